"""Starts a broadcast's runs. Each slice commits with the broadcast's place, so a crash repeats and loses nobody."""

from collections.abc import Iterator
from typing import cast

from msgspec.structs import replace

from compasso.base.errors import Problem
from compasso.base.i18n import Translatable, msg
from compasso.base.json import JsonObject, decode
from compasso.base.time.durations import DAY, parse_duration
from compasso.core.run.decisions import Skip
from compasso.core.run.lateness import LATE
from compasso.core.run.state import QueuedAction, Run, RunStatus
from compasso.core.workflow.references import Kind
from compasso.engine.admission import Start, admit, propose
from compasso.engine.batch import Batch
from compasso.engine.deletion import delete_workflow_records
from compasso.engine.feature import VersionInUse
from compasso.engine.pauses import Pauses
from compasso.features.broadcasts.addressing import Addressing
from compasso.features.broadcasts.model import NODE
from compasso.features.broadcasts.store import (
    BroadcastStore,
    DeliveryQueries,
    RecipientStore,
    StoredBroadcast,
    StoredRecipient,
    broadcast_of,
    workflow_of,
)
from compasso.features.messaging import FALLBACK_WORKFLOW, OUTDATED, SendMessage
from compasso.features.segments import Audience, has_started
from compasso.store.db.transaction import Transaction
from compasso.store.retention import Sweep
from compasso.store.runs import RunFilter, RunStore
from compasso.store.workflows import WorkflowStore

WAS_STOPPED = msg("the broadcast was stopped before it left")

_CANCELLED_AT_ONCE = 200
_TESTS_KEPT_FOR = 7 * DAY


def send_broadcasts(batch: Batch) -> int | None:
    """Takes one slice of each broadcast that is being stopped, and of the oldest that is due."""
    store, waiting = batch.tx.use(BroadcastStore), list[StoredBroadcast]()
    for broadcast in (with_work := store.with_work()):
        if broadcast.state == "stopping":
            _cancel_some(batch, broadcast)
        else:
            waiting.append(broadcast)
    due = next((one for one in waiting if (one.at or 0) <= batch.now), None)
    if due and has_started(batch, due.last_run_id):
        store.save(_with_next_slice(batch, due))
    if due or len(waiting) < len(with_work):
        return batch.now
    return min((one.begins_at for one in waiting), default=None)


def start_run(batch: Batch, broadcast: StoredBroadcast, member: str | None, input: JsonObject | None = None) -> int:
    start = Start(input or {}, member, has_input=True, is_late=batch.now - broadcast.begins_at > LATE)
    return admit(batch, propose(batch, workflow_of(broadcast.id), start, None)).id


def set_state(batch: Batch, broadcast: StoredBroadcast) -> None:
    """Saves a broadcast whose state has changed. Its workflow is paused while nothing of it may leave."""
    batch.tx.use(BroadcastStore).save(broadcast)
    pauses = batch.use(Pauses)
    (pauses.pause if broadcast.state in ("paused", "stopping") else pauses.resume)(workflow_of(broadcast.id))


def is_unfinished(tx: Transaction, broadcast: StoredBroadcast) -> bool:
    of_it = RunFilter(workflow_id=workflow_of(broadcast.id))
    return broadcast.after is not None or bool(tx.use(RunStore).unfinished(of_it, limit=1))


def why_stopped(batch: Batch, action: QueuedAction) -> Skip | None:
    """Withdraws what would follow the late failure of a stopped broadcast's message."""
    callers = batch.run(action.run_id).state.callers if action.workflow_id == FALLBACK_WORKFLOW else ()
    if not callers or (id := broadcast_of(callers[0])) is None:
        return None
    broadcast = batch.tx.use(BroadcastStore).get(id)
    return Skip(OUTDATED, WAS_STOPPED) if broadcast and broadcast.state in ("stopping", "stopped") else None


def pass_to_relatives(batch: Batch, run: Run) -> None:
    """Sends a deleted member's message, if it has not left, to a relative who was counting on it."""
    if run.reason != "member_deleted" or (id := broadcast_of(run.workflow_id)) is None:
        return
    broadcast, own = batch.tx.use(BroadcastStore).get(id), batch.tx.use(DeliveryQueries).of(id, run.subject or "")
    if not (broadcast and own and own.digest) or own.sent_at or broadcast.state in ("stopping", "stopped"):
        return
    _start_relative(batch, broadcast, own.digest)


def pass_on_failure(batch: Batch, workflow_id: str, subject: str) -> None:
    """Gives the next relative a run once the address that they share has failed, since they may have another."""
    if (id := broadcast_of(workflow_id)) is None or (broadcast := batch.tx.use(BroadcastStore).get(id)) is None:
        return
    if broadcast.state in ("stopping", "stopped") or len(_node_of(batch, broadcast).channel) == 1:
        return
    if (own := batch.tx.use(DeliveryQueries).of(id, subject)) and own.digest:
        batch.tx.use(RecipientStore).put(id, [StoredRecipient(subject, own.run_id, None)])
        _start_relative(batch, broadcast, own.digest)


def _start_relative(batch: Batch, broadcast: StoredBroadcast, digest: str) -> None:
    store = batch.tx.use(RecipientStore)
    if heir := next((one for one in store.with_digests(broadcast.id, [digest]) if one.run_id is None), None):
        store.put(broadcast.id, [replace(heir, run_id=start_run(batch, broadcast, heir.subject))])


def _node_of(batch: Batch, broadcast: StoredBroadcast) -> SendMessage:
    return cast(SendMessage, batch.definitions.current(workflow_of(broadcast.id)).plan.vertices[NODE].node)


def versions_being_sent(tx: Transaction) -> Iterator[VersionInUse]:
    for broadcast in tx.use(BroadcastStore).all():
        if is_unfinished(tx, broadcast):
            path, need = _need_of(broadcast)
            yield VersionInUse(workflow_of(broadcast.id), 1, path, if_deleted=need, if_harmed=need)


def uses(batch: Batch, kind: Kind, name: str) -> Iterator[Problem]:
    for broadcast in batch.tx.use(BroadcastStore).with_work():
        if (kind, name) == ("segment", broadcast.segment_id):
            yield Problem(*_need_of(broadcast))


def forget_broadcasts(batch: Batch, sweep: Sweep) -> int | None:
    """Deletes one broadcast whose messages the record no longer keeps."""
    store, kept_for = batch.tx.use(BroadcastStore), parse_duration(batch.project.keep_messages_for)
    later = []
    for broadcast in store.all():
        expires_at = broadcast.begins_at + (kept_for if broadcast.definition else _TESTS_KEPT_FOR)
        if expires_at > batch.now:
            later.append(expires_at)
        elif not is_unfinished(batch.tx, broadcast):
            delete_workflow_records(batch, workflow_of(broadcast.id))
            batch.tx.use(WorkflowStore).delete(workflow_of(broadcast.id))
            store.delete(broadcast.id)
            return batch.now
    return min(later, default=None)


def _need_of(broadcast: StoredBroadcast) -> tuple[str, Translatable]:
    message = msg("the broadcast {name} has yet to be sent with it; stop that", name=repr(decode(broadcast.name)))
    return f"broadcasts.{broadcast.id}", message


def _with_next_slice(batch: Batch, broadcast: StoredBroadcast) -> StoredBroadcast:
    audience, store = Audience(broadcast.segment_id, broadcast.definition or ""), batch.tx.use(RecipientStore)
    audience = audience if broadcast.after else audience.as_it_stands(batch)
    members, after = audience.slice_after(batch, broadcast.after or "")
    merged_in = store.listed_among(broadcast.id, members)
    digests = Addressing(batch, _node_of(batch, broadcast), members).shared_digests()
    taken = {one.digest for one in store.with_digests(broadcast.id, set(digests.values())) if one.run_id}
    listed, last_run_id = [], None
    for member in (member for member in members if member not in merged_in):
        digest = digests.get(member)
        run_id = None if digest and digest in taken else start_run(batch, broadcast, member)
        taken.add(digest)
        listed.append(StoredRecipient(member, run_id, digest))
        last_run_id = run_id or last_run_id
    store.put(broadcast.id, listed)
    return replace(broadcast, definition=audience.definition, after=after, last_run_id=last_run_id)


def _cancel_some(batch: Batch, broadcast: StoredBroadcast) -> None:
    most = batch.slice_size(_CANCELLED_AT_ONCE)
    runs = batch.runs.unfinished(RunFilter(workflow_id=workflow_of(broadcast.id)), most)
    for run in runs:
        batch.execution(run).stop(RunStatus.CANCELLED, None)
    if len(runs) < most:
        set_state(batch, replace(broadcast, state="stopped", after=None))
