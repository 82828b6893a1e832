"""Withdraws the fallbacks that are no longer wanted: those kept with a message, and those already waiting to leave."""

from collections.abc import Collection

import msgspec
from msgspec.structs import replace

from compasso.base.i18n import msg
from compasso.base.json import decode, encode
from compasso.core.run.decisions import Skip
from compasso.core.run.state import QueuedAction, Run, RunStatus
from compasso.engine.batch import Batch
from compasso.engine.deletion import erase_runs
from compasso.engine.restore import top_run
from compasso.features.messaging.fallback import FALLBACK_WORKFLOW, Fallback, key_of_fallbacks
from compasso.features.messaging.grounds import date_field_of
from compasso.features.messaging.record_store import MessageStore
from compasso.features.messaging.statuses import OUTDATED
from compasso.store.runs import RunFilter
from compasso.store.workflows import WorkflowStore


def why_outdated(batch: Batch, action: QueuedAction) -> Skip | None:
    if action.workflow_id != FALLBACK_WORKFLOW:
        return None
    run = batch.run(action.run_id)
    fallback = _sent_by(batch, run)
    origin, grounds = fallback.origin, fallback.grounds
    if origin.purpose == "workflow" and batch.tx.use(WorkflowStore).get(origin.workflow_id) is None:
        return Skip(OUTDATED, msg("its workflow has been deleted"))
    why = grounds and grounds.why_gone(batch, run.subject)
    return Skip(OUTDATED, why) if why else None


def withdraw_fallbacks(batch: Batch, run: Run) -> None:
    """Withdraws those of a run that was called off, and of the subflows that it had called."""
    _withdraw(batch, _with_subflows(batch, run))


def withdraw_replaced(batch: Batch, run: Run) -> None:
    """Withdraws those of the runs that one has restarted, if it leaves no history for them to find it by."""
    settings = batch.execution(run).plan.settings
    if settings.reentry == "restart" and run.status in settings.delete_history and run.subject and not run.parent_id:
        earlier = batch.tx.use(MessageStore).runs_that_wrote_to(run.subject, run.workflow_id, run.key)
        _withdraw(batch, [id for id in earlier if id < run.id])


def spare_from_own_change(batch: Batch, run: Run, collection: str, id: str, fields: Collection[str]) -> None:
    """A run that moves its date on, or deletes its record, meant what it had said until then."""
    top, store = top_run(batch, run), batch.tx.use(MessageStore)
    if not (top.state.record or date_field_of(batch, top)):
        return

    def spared(fallback: Fallback) -> str | None:
        left = fallback.grounds and fallback.grounds.but_for(collection, id, fields)
        return None if left == fallback.grounds else encode(replace(fallback, grounds=left))

    run_ids = _with_subflows(batch, top)
    for message in store.with_fallbacks(run_ids):
        if text := spared(msgspec.json.decode(message.fallback or "", type=Fallback)):
            store.put(replace(message, fallback=text))
    for sending in _sending_for(batch, run_ids):
        if not sending.state.forget and (text := spared(_sent_by(batch, sending))):
            batch.payloads.replace(sending.id, decode(text))


def erase_fallbacks_under_way(batch: Batch, run_ids: Collection[int]) -> None:
    """Ends and erases the runs that send what those runs wrote, unless that is about its recipient alone."""
    runs = [run for run in _sending_for(batch, run_ids) if not (run.state.forget or _sent_by(batch, run).is_personal)]
    for run in runs:
        run.state.forget = True
        _stop(batch, run, "member_deleted")
    if runs:
        erase_runs(batch, [run.id for run in runs])


def _withdraw(batch: Batch, run_ids: Collection[int]) -> None:
    batch.tx.use(MessageStore).drop_fallbacks(run_ids)
    for run in _sending_for(batch, run_ids):
        _stop(batch, run, "parent")


def _stop(batch: Batch, run: Run, reason: str) -> None:
    """One that had failed can then not be retried."""
    batch.execution(run).cut_short(RunStatus.CANCELLED, reason)
    run.state.closed = True
    batch.runs.save(run)


def _sending_for(batch: Batch, run_ids: Collection[int]) -> list[Run]:
    found = batch.runs.with_keys([key_of_fallbacks(id) for id in run_ids])
    return [run for run in found if run.workflow_id == FALLBACK_WORKFLOW]


def _sent_by(batch: Batch, run: Run) -> Fallback:
    return msgspec.convert(batch.payloads.get(run.id), Fallback)


def _with_subflows(batch: Batch, run: Run) -> list[int]:
    batch.runs.prefetch(ids := batch.runs.ids(RunFilter(parent_id=run.id)) if run.state.has_called else [])
    return [run.id, *(id for child in map(batch.run, ids) for id in _with_subflows(batch, child))]
