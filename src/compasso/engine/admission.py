"""Admits runs, or records why one did not start."""

from typing import NamedTuple

from msgspec import Struct

from compasso.base.errors import Conflict, Invalid, StepError
from compasso.base.i18n import msg
from compasso.base.json import Json
from compasso.core.run.context import Context
from compasso.core.run.ledger import RunLedger
from compasso.core.run.state import Cause, Frame, Lineage, Run, RunState, RunStatus, Wakeup
from compasso.core.workflow.node import Trigger
from compasso.core.workflow.plan import Plan
from compasso.engine.batch import Batch
from compasso.engine.cascades import MOST_PATHS, leading_to, take_path
from compasso.engine.feature import features_of
from compasso.expressions import TRIGGER_WORK, Budget
from compasso.store.admissions import EntryStore, SkipReason, SkipStore
from compasso.store.events import EXIT, Listener, ListenerStore
from compasso.store.triggers import StoredTrigger, TriggerStore
from compasso.store.workflows import WorkflowStore

_DOES_NOT_HOLD = msg("this does not hold: {condition}")


class Start(Struct, frozen=True):
    """Holds what a run starts with."""

    payload: Json
    subject: str | None = None
    key: str | None = None
    has_input: bool = False
    at: int | None = None
    """A later moment to start at."""
    event_id: int | None = None
    chain: tuple[str, ...] = ()
    """The workflows whose runs caused it."""
    lineage: Lineage | None = None
    """The way to the step that caused it."""
    tool: dict[str, str] | None = None
    chatbot_id: str | None = None
    is_late: bool = False
    """It was due more than an hour ago, or a late run caused it."""
    heard_at: int | None = None
    """When the incoming message came, if one caused it."""
    record: tuple[str, str] | None = None
    """The collection and the id of the record that it is about."""
    ahead_of: int | None = None
    """The instant that it reminds of."""


class Skipped(NamedTuple):
    """Says why a run did not start."""

    reason: SkipReason
    message: str


def fire(batch: Batch, trigger: StoredTrigger, start: Start) -> Run | None:
    """Starts a run from a trigger's row, unless something turns it away."""
    run = offer(batch, trigger, start)
    return run if isinstance(run, Run) else None


def offer(batch: Batch, trigger: StoredTrigger, start: Start, fault: StepError | None = None) -> Run | Skipped | None:
    """Starts a run as `fire` does, but returns the recorded skip if something turns it away.

    Returns None if the trigger is paused or its workflow disabled.

    `fault` is one that the caller met in the payload. It counts unless the trigger's `when` filters that payload out.
    """
    try:
        plan, definition = (
            batch.definitions.current(trigger.workflow_id).plan,
            batch.engine.types.trigger_of(trigger.type, trigger.config),
        )
    except Invalid as error:
        skipped = Skipped("error", msg("its document is not valid: {cause}", cause=error))
        record_skip(batch, trigger.workflow_id, trigger.node, start.subject, skipped)
        return skipped
    if not (trigger.is_active and plan.settings.enabled):
        return None
    run = propose(batch, plan.id, start, trigger.origin)
    refusal = _screen(batch, plan, run, definition, fault)
    if not refusal and plan.id in start.chain:
        refusal = Skipped(
            "recursion", msg("its own run caused this: {chain}", chain=" -> ".join((*start.chain, plan.id)))
        )
    if not refusal and run.state.lineage and not take_path(batch, run.state.lineage):
        chain = " -> ".join((*start.chain, plan.id))
        refusal = Skipped(
            "cascade",
            msg("its cause had already started runs in {limit} other ways: {chain}", limit=MOST_PATHS, chain=chain),
        )
    if refusal := refusal or reenter(batch, plan, run):
        record_skip(batch, plan.id, trigger.node, run.subject, refusal)
        return refusal
    batch.tx.use(TriggerStore).count_firing(trigger.id, batch.now)
    return admit(batch, run)


def fire_minute(batch: Batch, trigger: StoredTrigger, payload: Json, *, is_late: bool = False) -> Run | None:
    """Starts the run of a schedule that is due.

    Most have nothing to screen, and thousands may be due, so those compile no plan.
    """
    start = Start(payload, is_late=is_late)
    if _screens(batch.engine.types.trigger_of(trigger.type, trigger.config)):
        return fire(batch, trigger, start)
    batch.tx.use(TriggerStore).count_firing(trigger.id, batch.now)
    return admit(batch, propose(batch, trigger.workflow_id, start, trigger.origin, trigger.version))


def scope_of(batch: Batch, workflow_id: str, start: Start) -> Context:
    """Returns what a trigger's templates see before there is a run."""
    run = propose(batch, workflow_id, start, None)
    return Context(RunLedger(batch.definitions.current(workflow_id).plan, run, batch), run.state.root)


def start_by_hand(batch: Batch, workflow_id: str, start: Start, origin: str | None) -> Run | Conflict:
    """Starts a run, or returns the refusal whose skip it has recorded."""
    run = propose(batch, workflow_id, start, origin)
    if refusal := reenter(batch, batch.definitions.current(workflow_id).plan, run):
        record_skip(batch, workflow_id, origin, run.subject, refusal)
        return Conflict(msg("the workflow's reentry rule turned the run away: {cause}", cause=refusal.message))
    return admit(batch, run)


def propose(batch: Batch, workflow_id: str, start: Start, origin: str | None, version: int | None = None) -> Run:
    """Returns a run that is not stored until it is admitted. `version` is by default the current one."""
    state = RunState(
        Frame(subject=start.subject, heard_at=start.heard_at),
        origin=origin,
        event_id=start.event_id,
        has_input=start.has_input,
        tool=start.tool,
        chatbot_id=start.chatbot_id,
        chain=(*start.chain, workflow_id),
        is_late=start.is_late,
        record=start.record,
        ahead_of=start.ahead_of,
    )
    at = batch.now if start.at is None else max(start.at, batch.now)
    status = RunStatus.SCHEDULED if at > batch.now else RunStatus.PENDING
    version = version or batch.definitions.current(workflow_id).number
    run = Run(batch.new_id(), workflow_id, version, status, at, state, start.subject, start.key)
    state.lineage = start.lineage and leading_to(start.lineage, run)
    batch.payloads.propose(run.id, start.payload)
    return run


def admit(batch: Batch, run: Run) -> Run:
    batch.runs.add(run)
    batch.admitted.append(run)
    batch.payloads.add(run.id)
    batch.queue.add(Wakeup(run.triggered_at, batch.new_id(), run.id, Cause.START))
    batch.tx.use(WorkflowStore).count_run(run.workflow_id)
    listen_for_exits(batch, run)
    return run


def listen_for_exits(batch: Batch, run: Run) -> None:
    if run.subject or run.key:
        for event in set(batch.definitions.plan(run.workflow_id, run.version).settings.exit_on):
            batch.tx.use(ListenerStore).add(Listener(run.id, EXIT, event, run.subject or "", run.key))


def record_skip(
    batch: Batch,
    workflow_id: str,
    node: str | None,
    subject: str | None,
    skipped: Skipped,
    at: int | None = None,
    times: int = 1,
) -> None:
    """Records why a run did not start.

    `at` is when the run was due, if that is not now. The one record may stand for several `times`.
    """
    at = batch.now if at is None else at
    batch.tx.use(SkipStore).add(batch.new_id(), workflow_id, at, skipped.reason, node, subject, skipped.message)
    for on_skip in features_of(batch).on_skip:
        on_skip(batch, workflow_id, skipped.reason, times)


def _screens(trigger: Trigger) -> bool:
    return bool(trigger.when or trigger.subject or trigger.key)


def _screen(batch: Batch, plan: Plan, run: Run, trigger: Trigger, fault: StepError | None) -> Skipped | None:
    """Works out the run's subject and key, and then the trigger's `when`."""
    if not (_screens(trigger) or fault):
        return None
    context = Context(RunLedger(plan, run, batch), run.state.root)
    context.ledger.budget = Budget(TRIGGER_WORK)
    try:
        if trigger.subject:
            run.subject = run.state.root.subject = trigger.subject.render(context)
        if trigger.key:
            run.key = trigger.key.render(context)
    except StepError as error:
        fault = error  # it is no fault in a payload that `when` turns away
    try:
        if trigger.when and not trigger.when.render(context):
            return Skipped("filtered", _DOES_NOT_HOLD.with_values(condition=trigger.when.source))
    except StepError as error:
        fault = fault or error
    return Skipped("error", fault.message) if fault else None


def reenter(batch: Batch, plan: Plan, run: Run) -> Skipped | None:
    """Applies the workflow's `reentry`, which is per subject and key, and so passes a run that has neither."""
    rule, who = plan.settings.reentry, (plan.id, run.subject, run.key)
    if rule == "always" or (run.subject is None and run.key is None):
        return None
    if rule == "once":
        entries = batch.tx.use(EntryStore)
        has_entered = entries.has(*who) or bool(batch.runs.entered(*who, unfinished=False, most=1))
        entries.add(*who)
        return Skipped("reentry", msg("it has entered before, and may enter only once")) if has_entered else None
    for earlier in batch.runs.entered(*who, unfinished=True):
        execution = batch.execution(earlier)
        execution.enforce_deadline()
        if earlier.ended_at is None and rule == "when_finished":
            return Skipped("reentry", msg("run {id} has not finished", id=earlier.id))
        execution.cut_short(RunStatus.CANCELLED, "restart")
    return None


def condition_in(message: str) -> str:
    """Returns the condition that a `filtered` skip names. It reads the English, since an older skip has no values."""
    return message.removeprefix(_DOES_NOT_HOLD.with_values(condition=""))
