"""Creates, reads, changes and deletes members."""

from collections.abc import Callable

from compasso.app.service import Service, started
from compasso.app.views import Page, RunView, page_of
from compasso.core.errors import NotFound
from compasso.core.values import JsonObject
from compasso.engine.batch import Batch
from compasso.engine.members import Roster
from compasso.store.members import Members
from compasso.store.transaction import Paging, Transaction


async def create(service: Service, project_id: str, fields: JsonObject) -> JsonObject:
    return await _change(service, project_id, lambda members: members.create(fields, None))


async def update(service: Service, project_id: str, id: str, changes: JsonObject) -> JsonObject:
    return await _change(service, project_id, lambda members: members.update(id, changes, None))


async def delete(service: Service, project_id: str, id: str) -> JsonObject:
    def remove(members: Roster) -> JsonObject:
        member = members.require(id)
        members.delete(id, None)
        return member

    return await _change(service, project_id, remove)


def get(tx: Transaction, id: str) -> JsonObject:
    if member := tx.use(Members).get(id):
        return member
    raise NotFound(f"there is no member {id!r}")


def page(tx: Transaction, paging: Paging) -> Page[JsonObject]:
    return page_of(tx.use(Members).page(paging), paging, lambda member: member, lambda member: member["id"])


async def _change(service: Service, project_id: str, change: Callable[[Roster], JsonObject]) -> JsonObject:
    def work(batch: Batch) -> tuple[JsonObject, list[RunView]]:
        return change(batch.members), started(batch, batch.members.started)

    member, runs = await service.write(project_id, work)
    await service.with_sync_ended(project_id, runs)
    return member
