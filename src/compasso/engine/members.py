"""Changes members, and publishes the events that say so."""

from typing import TYPE_CHECKING, Literal

from compasso.core.errors import Conflict, Invalid, NotFound
from compasso.core.members import changed, differing
from compasso.core.state import Run, RunStatus
from compasso.core.values import JsonObject, parse_name
from compasso.store.history import History
from compasso.store.members import Members
from compasso.store.runs import RunFilter

if TYPE_CHECKING:
    from compasso.engine.batch import Batch


class Roster:
    def __init__(self, batch: "Batch") -> None:
        self._batch = batch
        self._members = batch.tx.use(Members)
        self.started: list[Run] = []
        """The runs that the last change started."""

    def get(self, id: str) -> JsonObject | None:
        return self._members.get(id)

    def require(self, id: str) -> JsonObject:
        if member := self.get(id):
            return member
        raise NotFound(f"there is no member {id!r}")

    def find(self, field: Literal["email", "phone"], address: str) -> JsonObject | None:
        found = self._members.at_address(field, address)
        if len(found) > 1:
            raise Conflict(
                f"{len(found)} members have that {field}, among them {found[0]['id']!r} and {found[1]['id']!r}"
            )
        return found[0] if found else None

    def has_opted_out(self, channel: str, address: str) -> bool:
        """By address: one member's word holds for all who share it."""
        sharing = self._members.at_address("email" if channel == "email" else "phone", address)
        return any(channel in member.get("optedOut", ()) for member in sharing)

    def draft(self, fields: JsonObject) -> JsonObject:
        """The member that `create` would store."""
        try:
            id = self._batch.new_secret()[:20] if fields.get("id") is None else parse_name(fields["id"])
        except ValueError as error:
            raise Invalid.at("id", str(error)) from None
        if self.get(id):
            raise Conflict(f"there is already a member {id!r}")
        return changed({"id": id}, {**fields, "id": id})

    def create(self, fields: JsonObject, cause: Run | None) -> JsonObject:
        member = self.draft(fields)
        self._members.save(member)
        self._publish("member.created", member["id"], member, cause)
        return member

    def update(self, id: str, changes: JsonObject, cause: Run | None) -> JsonObject:
        before = self.require(id)
        after = changed(before, changes)
        self.started = []
        if fields := differing(before, after):
            self._members.save(after)
            data = {
                "changed": {name: after.get(name) for name in fields},
                "previous": {name: before.get(name) for name in fields},
            }
            self._publish("member.updated", id, data, cause)
        return after

    def delete(self, id: str, cause: Run | None) -> None:
        """The run that deletes a member goes on, with those that called it, and is erased when it ends."""
        batch = self._batch
        self.require(id)
        self._members.delete(id)
        spared = self._with_callers(cause)
        ids = batch.runs.ids(RunFilter(subject=id))
        batch.runs.prefetch(ids)
        for run in map(batch.run, ids):
            run.state.forget = True
            if run.id not in spared:
                batch.execution(run).cut_short(RunStatus.CANCELLED, "member_deleted")
                run.state.closed = True
            batch.runs.save(run)
        history = batch.tx.use(History)
        history.erase_runs([run_id for run_id in ids if run_id not in spared])
        history.erase_subject(id)
        batch.revise()  # which empties every process's cache of large values
        self._publish("member.deleted", id, {"id": id}, cause)

    def _with_callers(self, run: Run | None) -> set[int]:
        ids = set()
        while run:
            ids.add(run.id)
            run = self._batch.runs.get(run.parent_id) if run.parent_id else None
        return ids

    def _publish(self, name: str, id: str, data: JsonObject, cause: Run | None) -> None:
        self.started = self._batch.events.publish(name, id, None, data, cause).runs
