"""Creates, reads, finds, changes and deletes members, and puts names to subjects."""

from collections.abc import Callable
from functools import partial

from pydantic import Field

from compasso.base.json import JsonObject
from compasso.core.workflow.fields import Model, Name
from compasso.engine.batch import Batch
from compasso.features.members.consent import seen_by_edit
from compasso.features.members.model import changed
from compasso.features.members.operations import Members
from compasso.features.members.search_store import MemberSearch, cursor_of
from compasso.features.members.store import MemberStore
from compasso.features.records import FieldIndex
from compasso.features.triggers import Proposal, unless_vetoed
from compasso.service.changes import Change, note_change
from compasso.service.service import Service
from compasso.service.views import Member, Page, page_of, stored
from compasso.store.db.transaction import Paging, Transaction


async def create(service: Service, project_id: str, fields: JsonObject) -> Member:
    return await unless_vetoed(service, project_id, partial(creation, fields))


async def update(
    service: Service, project_id: str, id: str, changes: JsonObject, consent_version: str | None = None
) -> Member:
    return await unless_vetoed(service, project_id, partial(amendment, id, changes, consent_version=consent_version))


async def delete(service: Service, project_id: str, id: str) -> Member:
    return await unless_vetoed(service, project_id, partial(deletion, id))


def creation(fields: JsonObject, batch: Batch) -> Proposal[Member]:
    draft = batch.use(Members).draft(fields)
    return _proposal("member.create", draft, lambda members: members.create({**fields, "id": draft["id"]}, None))


def amendment(id: str, changes: JsonObject, batch: Batch, consent_version: str | None = None) -> Proposal[Member]:
    seen = seen_by_edit(batch, consent_version)
    after = changed(batch.use(Members).require(id), changes, batch.project)
    return _proposal("member.update", after, lambda members: members.update(id, changes, None, seen))


def deletion(id: str, batch: Batch) -> Proposal[Member]:
    def remove(batch: Batch) -> Member:
        member = batch.use(Members).require(id)
        batch.use(Members).delete(id, None)
        note_change(batch.tx, Change(member_id=id))
        return member

    return Proposal(action="member.delete", subject=id, data=batch.use(Members).require(id), carry_out=remove)


def get(tx: Transaction, id: str) -> Member:
    return tx.use(MemberStore).require(id)


def page(tx: Transaction, paging: Paging) -> Page[Member]:
    return page_of(tx.use(MemberStore).page(paging), paging, lambda member: member, lambda member: member["id"])


def _proposal(action: str, as_it_would_be: Member, make: Callable[[Members], Member]) -> Proposal[Member]:
    return Proposal(
        action=action,
        subject=as_it_would_be["id"],
        data=as_it_would_be,
        carry_out=lambda batch: make(batch.use(Members)),
    )


class Subjects(Model):
    ids: list[Name] = Field(max_length=1_000)


def field_names(tx: Transaction) -> list[str]:
    return tx.use(FieldIndex).names()


def names_of(tx: Transaction, subjects: Subjects, *, or_address: bool = True) -> dict[str, str]:
    members = tx.use(MemberStore)
    members.prefetch(subjects.ids)
    found = filter(None, map(members.get, subjects.ids))
    fields = ("name", "email", "phone", "id") if or_address else ("name", "id")
    return {one["id"]: next(filter(None, map(one.get, fields))) for one in found}


def search(tx: Transaction, text: str, paging: Paging) -> Page[Member]:
    return page_of(tx.use(MemberSearch).page(text.strip(), paging), paging, lambda row: stored(row.fields), cursor_of)
