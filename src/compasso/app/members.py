"""Creates, reads, changes and deletes members."""

from collections.abc import Callable

from compasso.app.service import Service, started
from compasso.app.vetoes import Proposal, unless_vetoed
from compasso.app.views import Page, RunView, page_of
from compasso.core.errors import NotFound
from compasso.core.members import changed
from compasso.core.values import JsonObject
from compasso.engine.batch import Batch
from compasso.engine.members import Roster
from compasso.store.members import Members
from compasso.store.transaction import Paging, Transaction

_Change = Callable[[Roster], JsonObject]
_Changed = tuple[JsonObject, list[RunView]]


async def create(service: Service, project_id: str, fields: JsonObject) -> JsonObject:
    def propose(members: Roster) -> tuple[JsonObject, _Change]:
        draft = members.draft(fields)
        return draft, lambda members: members.create({**fields, "id": draft["id"]}, None)

    return await _change(service, project_id, "member.create", propose)


async def update(service: Service, project_id: str, id: str, changes: JsonObject) -> JsonObject:
    def propose(members: Roster) -> tuple[JsonObject, _Change]:
        return changed(members.require(id), changes), lambda members: members.update(id, changes, None)

    return await _change(service, project_id, "member.update", propose)


async def delete(service: Service, project_id: str, id: str) -> JsonObject:
    def remove(members: Roster) -> JsonObject:
        member = members.require(id)
        members.delete(id, None)
        return member

    return await _change(service, project_id, "member.delete", lambda members: (members.require(id), remove))


def get(tx: Transaction, id: str) -> JsonObject:
    if member := tx.use(Members).get(id):
        return member
    raise NotFound(f"there is no member {id!r}")


def page(tx: Transaction, paging: Paging) -> Page[JsonObject]:
    return page_of(tx.use(Members).page(paging), paging, lambda member: member, lambda member: member["id"])


async def _change(
    service: Service, project_id: str, action: str, propose: Callable[[Roster], tuple[JsonObject, _Change]]
) -> JsonObject:
    """`propose` gives the member as it would be, and the change that makes it so."""

    def proposal(batch: Batch) -> Proposal[_Changed]:
        member, change = propose(batch.members)

        def carry_out(batch: Batch) -> _Changed:
            return change(batch.members), started(batch, batch.members.started)

        return Proposal(member["id"], member, carry_out)

    member, runs = await unless_vetoed(service, project_id, action, proposal)
    await service.with_sync_ended(project_id, runs)
    return member
