"""Does the bookkeeping of one run: its frames and steps, and the counts and timers that must agree with them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import cast
from zoneinfo import ZoneInfo

from compasso.base.errors import StepError
from compasso.base.i18n import msg, plain
from compasso.base.json import Json, JsonObject, check_nesting, encode
from compasso.base.limits import MAX_BYTES, MAX_BYTES_TEXT, MAX_NESTING
from compasso.base.text import name_of
from compasso.core.run.context import Context, StepContext
from compasso.core.run.decisions import Decision
from compasso.core.run.state import (
    Cause,
    Cursor,
    Failure,
    Frame,
    Mark,
    Phase,
    Run,
    Settled,
    Step,
    StepState,
    StepStatus,
    Wakeup,
)
from compasso.core.run.world import World
from compasso.core.workflow.graph import Vertex
from compasso.core.workflow.node import OutsideAction
from compasso.core.workflow.plan import Plan
from compasso.expressions import Budget, Scope, Template
from compasso.expressions.budget import STEP_WORK

_STATUS = {
    Phase.STARTING: StepStatus.RUNNING,
    Phase.DELAYED: StepStatus.SCHEDULED,
    Phase.WAITING: StepStatus.WAITING,
    Phase.ACTING: StepStatus.SCHEDULED,  # until a worker claims it
    Phase.BACKING_OFF: StepStatus.WAITING,
    Phase.UNCERTAIN: StepStatus.UNCERTAIN,
    Phase.LOOPING: StepStatus.WAITING,
    Phase.YIELDED: StepStatus.WAITING,
}
_BUSY = (Phase.ACTING, Phase.YIELDED)


class RunLedger:
    __slots__ = ("_outputs", "budget", "plan", "run", "world")

    def __init__(self, plan: Plan, run: Run, world: World) -> None:
        self.plan = plan
        self.run = run
        self.world = world
        self.budget = Budget()
        """The work that the templates of the step in hand may still do."""
        self._outputs: dict[int, Json] = {}

    @property
    def zone(self) -> ZoneInfo:
        return self.plan.settings.timezone or self.world.project.zone

    def frame(self, id: int) -> Frame:
        return self.world.passes.get(id) if id else self.run.state.root

    def step(self, id: int) -> Step:
        step = self.world.steps.get(id)
        if step is None:
            raise LookupError(msg("step {step} of run {run} is missing", step=id, run=self.run.id))
        return step

    def output(self, step_id: int) -> Json:
        if step_id not in self._outputs:
            self._outputs[step_id] = self.world.steps.output(step_id)
        return self._outputs[step_id]

    def depth(self, node: str) -> int:
        """Returns how many loops the node is inside."""
        return len(self.plan.vertices[node].loops)

    def updates(self, node: str, variable: str) -> bool:
        """Tells whether the node reads the variable on the way to its own next value."""
        return variable in self.plan.sharing.updates.get(node, ())

    def updated_by(self, setter: str) -> Mapping[str, Mapping[str, Template]]:
        """Returns the variables that the node computes from themselves, each with those through which it does so."""
        return self.plan.sharing.updated_by.get(setter, {})

    def present(self, context: Context, node: str, mark: Mark) -> Json:
        """Returns what templates see of a settled node's step, as `steps.ID`."""
        vertex = self.plan.vertices[node]
        output = context.payload if vertex.is_trigger else self.output(mark.step_id)
        if mark.how is Settled.DONE:
            return vertex.node.present(context, mark.step_id, output)
        error = self.step(mark.step_id).error
        failure = {"code": error.code, "message": plain(error.message)} if error else None
        return {**(output if isinstance(output, dict) else {}), "error": failure}

    def open(self, frame: Frame, node: str, cursor: Cursor | None) -> StepContext:
        world, memo = self.world, StepState(frame.id, cursor)
        row = Step(world.new_id(), self.run.id, node, StepStatus.RUNNING, world.now, memo=memo)
        if frame.of:
            row.loop = frame.of.indexes
            row.subject = frame.subject if frame.subject != self.run.subject else None
        world.steps.add(row)
        return StepContext(self, frame, row, memo)

    def revisit(self, row: Step) -> StepContext:
        """Returns the context of a step from an earlier turn, which is about to change."""
        if row.memo is None:
            raise LookupError(msg("step {step} of run {run} cannot go on", step=row.id, run=self.run.id))
        self.world.steps.save(row)
        return StepContext(self, self.frame(row.memo.frame_id), row, row.memo)

    def move(self, step: StepContext, phase: Phase, due_at: int | None = None) -> None:
        """Puts the step in a phase, with a timer if it is due at some time."""
        memo, state = step.memo, self.run.state
        state.busy += (phase in _BUSY) - (memo.phase in _BUSY)
        if phase is Phase.UNCERTAIN:
            state.uncertain += 1
            step.frame.stalled.add(step.row.node)
        elif memo.phase is Phase.UNCERTAIN:
            state.uncertain -= 1
            step.frame.stalled.discard(step.row.node)
        elif memo.phase is Phase.BACKING_OFF and step.row.node in step.frame.stalled:
            state.put_off -= 1
            step.frame.stalled.remove(step.row.node)
        memo.phase = phase
        step.row.status = _STATUS[phase]
        self.world.steps.save(step.row)
        if memo.timer_id is not None:
            self.world.queue.remove(memo.timer_id)
            memo.timer_id = None
        if due_at is not None:
            step.row.due_at = due_at
            memo.timer_id = self.world.new_id()
            self.world.queue.add(Wakeup(due_at, memo.timer_id, self.run.id, Cause.TIMER, step.row.id))

    def hurry(self, row: Step) -> None:
        """Has the timer of a step that was put off ring now. The step goes on in its turn."""
        memo, world = cast(StepState, row.memo), self.world
        if memo.timer_id is not None:
            world.queue.remove(memo.timer_id)
        row.due_at, memo.timer_id = world.now, world.new_id()
        world.queue.add(Wakeup(world.now, memo.timer_id, self.run.id, Cause.TIMER, row.id))
        world.steps.save(row)

    def keep_output(self, row: Step, output: Json, text: str | None) -> None:
        row.output = text
        self._outputs[row.id] = output

    def close(self, step: StepContext, status: StepStatus, error: Failure | None = None) -> None:
        if step.memo.phase is not Phase.STARTING:
            self.move(step, Phase.STARTING)
        row = step.row
        row.status, row.error, row.ended_at, row.memo = status, error, step.now, None
        self.world.steps.save(row)
        if (vertex := self.plan.vertices[row.node]).is_outside:
            cast(OutsideAction, vertex.node).track(self.run, row, self.world)


class Advancer(RunLedger, ABC):
    """Declares what loops and outside actions may ask of their `Execution`, which documents each."""

    __slots__ = ("members_read", "share")

    share: int
    members_read: dict[int, int]
    """For the step of each loop over members, the index up to which this batch has read them ahead."""

    @abstractmethod
    def begin(self, frame: Frame, vertices: list[Vertex]) -> None: ...
    @abstractmethod
    def reopen(self, frame: Frame) -> None: ...
    @abstractmethod
    def review(self, frame: Frame) -> None: ...
    @abstractmethod
    def charge(self, next_limit: int = STEP_WORK) -> None: ...
    @abstractmethod
    def decide(self, step: StepContext, decision: Callable[[], Decision]) -> None: ...
    @abstractmethod
    def fail(self, step: StepContext, failure: Failure) -> None: ...


def render_each(templates: Mapping[str, Template], step: Scope) -> JsonObject:
    """Each template is within the limit by itself, so this gives up as soon as they are past it together."""
    values, size = {}, 0
    for name, template in templates.items():
        values[name] = value = template.render(step)
        if len(templates) > 1:
            size += len(value if isinstance(value, str) else encode(value))
            if size > MAX_BYTES:
                raise too_large("input")
    return values


def too_large(what: str) -> StepError:
    return StepError(
        "too_large",
        msg("the step's {part} is larger than the limit of {limit}", part=name_of(what), limit=MAX_BYTES_TEXT),
    )


def checked(value: Json, what: str) -> str | None:
    """Returns the value as JSON text, if it is within the limits."""
    if value is None:
        return None
    text = encode(value)
    if len(text) > 2 * MAX_NESTING:
        if len(text) * 4 > MAX_BYTES and len(text.encode()) > MAX_BYTES:
            raise too_large(what)
        try:
            check_nesting(value)
        except ValueError as error:
            raise StepError(
                "too_large", msg("in the step's {part}, {cause}", part=name_of(what), cause=error)
            ) from None
    return text
