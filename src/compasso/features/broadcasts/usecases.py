"""Makes broadcasts and their tests, and pauses, resumes and stops them."""

from msgspec.structs import replace

from compasso.base.errors import Conflict, Invalid, Problem
from compasso.base.i18n import msg
from compasso.base.json import JsonObject, encode
from compasso.core.workflow.fields import Model, Name
from compasso.engine.batch import Batch
from compasso.features import references, workflows
from compasso.features.broadcasts.following import require
from compasso.features.broadcasts.model import document_of
from compasso.features.broadcasts.operations import is_unfinished, set_state, start_run
from compasso.features.broadcasts.store import (
    BroadcastStore,
    RecipientStore,
    State,
    StoredBroadcast,
    StoredRecipient,
    workflow_of,
)
from compasso.features.segments import Audience, SegmentChoice, StartTime
from compasso.service.changes import Change, note_change
from compasso.store.workflows import WorkflowStore

_NAME_LENGTH = 60
_ONLY_IN_A_WORKFLOW = ("next", "onError", "position")
_NOT_IN_A_TEST = ("topic", "after", "expires")


class NewBroadcast(Model):
    segment: SegmentChoice
    """The id of a saved segment, or the conditions of one. `{"all": []}` is everyone."""
    message: JsonObject
    """The fields of a `send_message` node, such as `channel`, `subject` and `text`."""
    at: StartTime | None = None
    """When to begin. With no offset it is in the project's zone."""
    name: Name | None = None
    """By default, the start of the message."""

    def begins_at(self, batch: Batch) -> int:
        return max(batch.now, self.at.resolve(batch.now, batch.project.zone)) if self.at else batch.now


class BroadcastTest(Model):
    message: JsonObject
    member: Name
    """The member whose fields fill the message in."""
    to: Name | None = None
    """An address to send it to, in place of the member's."""


def checked(batch: Batch, message: JsonObject) -> workflows.Draft:
    """Returns the workflow that sends the message. Raises `Invalid` if it is, or names something that is missing."""
    foreign = [name for name in _ONLY_IN_A_WORKFLOW if name in message]
    foreign += ["type"] if message.get("type", "send_message") != "send_message" else []
    if foreign:
        raise Invalid.of([Problem(f"message.{name}", msg("this is no part of a message")) for name in foreign])
    try:
        draft = workflows.draft(batch.engine.types, document_of(message))
    except Invalid as invalid:
        raise Invalid.of([in_message(problem) for problem in invalid.problems]) from None
    if lacking := [in_message(problem) for problem in references.missing(batch, draft.plan)]:
        raise Invalid.of(lacking)
    return draft


def in_message(problem: Problem) -> Problem:
    return Problem(problem.path.removeprefix("nodes."), problem.message)


def create(batch: Batch, new: NewBroadcast) -> int:
    audience, at = Audience.of(batch, new.segment), new.begins_at(batch)
    broadcast = StoredBroadcast(
        id=batch.new_id(),
        name=encode(new.name or _name_of(new.message)),
        segment_id=audience.segment_id,
        definition=audience.definition,
        created_at=batch.now,
        at=at if at > batch.now else None,
        after="",
    )
    _add(batch, broadcast, new.message)
    batch.set_alarm(at)
    return broadcast.id


def send_test(batch: Batch, test: BroadcastTest) -> int:
    """A test is urgent and has no topic, so it leaves at once and uses up nobody's cap."""
    checked(batch, test.message)
    if batch.members.get(test.member) is None:
        raise Invalid.at("member", msg("there is no member {id}", id=repr(test.member)))
    message = {name: value for name, value in test.message.items() if name not in _NOT_IN_A_TEST} | {"urgent": True}
    broadcast = StoredBroadcast(
        id=batch.new_id(),
        name=encode(_name_of(message)),
        segment_id=None,
        definition=None,
        created_at=batch.now,
        at=None,
        after=None,
    )
    # The address is in the run, which erasure covers, and not in the workflow.
    _add(batch, broadcast, message | ({"to": "{{ to }}"} if test.to else {}))
    run_id = start_run(batch, broadcast, test.member, {"to": test.to})
    batch.tx.use(RecipientStore).put(broadcast.id, [StoredRecipient(test.member, run_id, None)])
    return broadcast.id


def pause(batch: Batch, id: int) -> int:
    return _change(batch, id, "paused")


def resume(batch: Batch, id: int) -> int:
    return _change(batch, id, "active")


def stop(batch: Batch, id: int) -> int:
    batch.set_alarm(batch.now)
    return _change(batch, id, "stopping")


def _change(batch: Batch, id: int, state: State) -> int:
    broadcast = require(batch.tx, id)
    # A paused one has not ended, even if all its runs have, since the pause also holds what follows a late failure.
    if not (broadcast.state == "paused" or (broadcast.state == "active" and is_unfinished(batch.tx, broadcast))):
        raise Conflict(msg("the broadcast {id} has already ended", id=id))
    after = "" if state == "stopping" else broadcast.after
    set_state(batch, replace(broadcast, state=state, after=after))
    note_change(batch.tx, Change(str(id)))
    return id


def _add(batch: Batch, broadcast: StoredBroadcast, message: JsonObject) -> None:
    batch.tx.use(WorkflowStore).add_version(workflow_of(broadcast.id), 1, checked(batch, message).document, batch.now)
    batch.tx.use(BroadcastStore).save(broadcast)
    batch.revise()
    note_change(batch.tx, Change(str(broadcast.id), {"segment": broadcast.segment_id}))


def _name_of(message: JsonObject) -> str:
    parts = map(message.get, ("subject", "text", "template"))
    name = " ".join(str(next(filter(None, parts), "…")).split())
    return name if len(name) <= _NAME_LENGTH else name[: _NAME_LENGTH - 1] + "…"
