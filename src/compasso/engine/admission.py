"""Admits runs, or records why one did not start."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from compasso.core.context import Context
from compasso.core.errors import Conflict, Invalid, StepError
from compasso.core.node import Trigger
from compasso.core.plan import Plan
from compasso.core.record import Record
from compasso.core.state import Cause, Frame, Run, RunState, RunStatus, Wakeup
from compasso.core.values import Json
from compasso.store.admissions import Entries, SkipReason, Skips
from compasso.store.events import EXIT, Listener, Listeners
from compasso.store.transaction import Row
from compasso.store.triggers import Triggers
from compasso.store.workflows import Workflows

if TYPE_CHECKING:
    from compasso.engine.batch import Batch


@dataclass(frozen=True, slots=True)
class Start:
    """What a run starts with."""

    payload: Json
    subject: str | None = None
    key: str | None = None
    has_input: bool = False
    at: int | None = None
    """A later moment to start at."""
    event_id: int | None = None
    chain: tuple[str, ...] = ()
    """The workflows whose runs caused it."""
    tool: dict[str, str] | None = None
    chatbot_id: str | None = None


def fire(batch: "Batch", trigger: Row, start: Start, *, node: str | None = None) -> Run | None:
    """Starts a run from a trigger's row, unless something turns it away. `node` is for a trigger that has none."""
    node = trigger.node or node
    try:
        plan = batch.catalog.current(trigger.workflow_id).plan
    except Invalid as error:
        record_skip(batch, trigger.workflow_id, "error", node, start.subject, f"its document is not valid: {error}")
        return None
    if not plan.settings.enabled:
        return None
    run = propose(batch, plan.id, start, node)
    refusal = _screen(batch, plan, run, plan.triggers[trigger.node]) if trigger.node else None
    if not refusal and plan.id in start.chain:
        refusal = "recursion", f"its own run caused this: {' -> '.join((*start.chain, plan.id))}"
    if refusal := refusal or _reenter(batch, plan, run):
        record_skip(batch, plan.id, refusal[0], node, run.subject, refusal[1])
        return None
    batch.tx.use(Triggers).count_firing(trigger.id, batch.now)
    return admit(batch, run)


def start_by_hand(batch: "Batch", workflow_id: str, start: Start, origin: str | None) -> Run | Conflict:
    """The refusal is returned and not raised, so that its record commits."""
    run = propose(batch, workflow_id, start, origin)
    if refusal := _reenter(batch, batch.catalog.current(workflow_id).plan, run):
        record_skip(batch, workflow_id, refusal[0], origin, run.subject, refusal[1])
        return Conflict(f"the workflow's reentry rule turned the run away: {refusal[1]}")
    return admit(batch, run)


def propose(batch: "Batch", workflow_id: str, start: Start, origin: str | None) -> Run:
    """A run that is not stored until it is admitted."""
    state = RunState(
        Frame(subject=start.subject),
        origin=origin,
        event_id=start.event_id,
        has_input=start.has_input,
        tool=start.tool,
        chatbot_id=start.chatbot_id,
        chain=(*start.chain, workflow_id),
    )
    at = batch.now if start.at is None else max(start.at, batch.now)
    status = RunStatus.SCHEDULED if at > batch.now else RunStatus.PENDING
    version = batch.catalog.current(workflow_id).number
    run = Run(batch.new_id(), workflow_id, version, status, at, state, start.subject, start.key)
    batch.runs.propose(run, start.payload)
    return run


def admit(batch: "Batch", run: Run) -> Run:
    batch.runs.add(run)
    batch.queue.add(Wakeup(run.triggered_at, batch.new_id(), run.id, Cause.START))
    batch.tx.use(Workflows).count_run(run.workflow_id)
    listen_for_exits(batch, run)
    return run


def listen_for_exits(batch: "Batch", run: Run) -> None:
    if run.subject is not None:
        for event in set(batch.catalog.plan(run.workflow_id, run.version).settings.exit_on):
            batch.tx.use(Listeners).add(Listener(run.id, EXIT, event, run.subject, run.key))


def record_skip(
    batch: "Batch", workflow_id: str, reason: SkipReason, node: str | None, subject: str | None, message: str
) -> None:
    batch.tx.use(Skips).add(batch.new_id(), workflow_id, batch.now, reason, node, subject, message)


def _screen(batch: "Batch", plan: Plan, run: Run, trigger: Trigger) -> tuple[SkipReason, str] | None:
    """Works out the run's subject and key, and then the trigger's `when`."""
    if not (trigger.when or trigger.subject or trigger.key):
        return None
    context = Context(Record(plan, run, batch), run.state.root)
    unnamed = None
    try:
        if trigger.subject:
            run.subject = run.state.root.subject = trigger.subject.render(context)
        if trigger.key:
            run.key = trigger.key.render(context)
    except StepError as error:
        unnamed = error  # it is no fault in a payload that `when` turns away
    try:
        if trigger.when and not trigger.when.render(context):
            return "filtered", f"this does not hold: {trigger.when.source}"
    except StepError as error:
        return "error", (unnamed or error).message
    return ("error", unnamed.message) if unnamed else None


def _reenter(batch: "Batch", plan: Plan, run: Run) -> tuple[SkipReason, str] | None:
    """Applies the workflow's `reentry`, which is per subject and key, and so passes a run that has neither."""
    rule, who = plan.settings.reentry, (plan.id, run.subject, run.key)
    if rule == "always" or (run.subject is None and run.key is None):
        return None
    if rule == "once":
        entries = batch.tx.use(Entries)
        has_entered = entries.has(*who) or bool(batch.runs.entered(*who, unfinished=False))
        entries.add(*who)
        return ("reentry", "it has entered before, and may enter only once") if has_entered else None
    for earlier in batch.runs.entered(*who, unfinished=True):
        execution = batch.execution(earlier)
        execution.enforce_deadline()
        if earlier.ended_at is None and rule == "when_finished":
            return "reentry", f"run {earlier.id} has not finished"
        execution.cut_short(RunStatus.CANCELLED, "restart")
    return None
