"""Advances a run: given what just happened, takes every step that needs only the database.

A node is put on the agenda once all the links into it have settled. When its turn comes it runs, if one of them is
taken and none is broken, or else settles without a step; either way its own links settle in turn. The agenda is
always emptied, so it is never stored: only a loop yields, between passes.
"""

from collections import deque
from collections.abc import Callable

from compasso.base.errors import StepError
from compasso.base.i18n import msg
from compasso.base.json import Json, encode
from compasso.base.time.durations import DAY
from compasso.core.run.context import StepContext
from compasso.core.run.decisions import Act, Decision, Done, End, Repeat, Skip, Wait, expired
from compasso.core.run.lateness import LATE, note_wakeup
from compasso.core.run.ledger import Advancer, RunLedger, checked
from compasso.core.run.loops import Looping
from compasso.core.run.outside_actions import Acting
from compasso.core.run.state import (
    SAME_AS_PAYLOAD,
    Cause,
    Cursor,
    Failure,
    Frame,
    Mark,
    Phase,
    Run,
    RunStatus,
    Settled,
    StepStatus,
    Wakeup,
    latest,
)
from compasso.core.run.variables import set_variables
from compasso.core.run.world import World
from compasso.core.workflow.graph import Vertex, Via
from compasso.core.workflow.plan import Branch, Plan
from compasso.expressions.budget import STEP_WORK

SHARE = 200
"""The nodes that a run may visit in one go before its loops give way to other runs."""
_OVERDRAFT = 3 * SHARE
"""How far past its share a run may go before any step of it gives way, in a loop or not."""
_OPERATIONS_PER_NODE = 250
"""A step whose templates do much work counts as several."""
_CHARACTERS_PER_NODE = 64 * 1024
"""A turn keeps its steps in memory until it commits, so a large one counts as several."""

_NOT_TAKEN = Mark(Settled.NOT_TAKEN)
_BLOCKED = Mark(Settled.BLOCKED)


class Execution(Advancer):
    __slots__ = ("_agenda", "_branch", "node_in_hand")

    def __init__(self, plan: Plan, run: Run, world: World) -> None:
        RunLedger.__init__(self, plan, run, world)
        self._agenda: deque[tuple[Frame, Vertex, int]] = deque()
        self._branch = plan.branch(run.state.origin)
        self.share = SHARE
        self.members_read = {}
        self.node_in_hand: str | None = None
        """The node that was started last."""

    def advance(self, wakeup: Wakeup) -> None:
        if self.run.state.damaged and self.run.ended_at is None:
            raise LookupError(msg("the stored state of run {id} cannot be read", id=self.run.id))
        self.enforce_deadline()
        row = self.step(wakeup.step_id) if wakeup.step_id else None
        if wakeup.cause is Cause.RESULT and row:
            Acting(self).take_result(row, wakeup.payload)
        elif self.run.ended_at is not None:
            return
        elif wakeup.cause is Cause.START:
            self.run.state.is_late |= self.world.now - wakeup.due_at > LATE
            self.run.state.root.place = self.world.new_id()
            self.begin(self.run.state.root, self._branch.first)
        elif row and row.ended_at is None:
            step = self.revisit(row)
            if is_timer := wakeup.id == step.memo.timer_id:
                step.memo.timer_id = None
            if is_timer or (wakeup.cause is Cause.SIGNAL and step.memo.phase is Phase.WAITING):
                note_wakeup(step, self.plan.vertices[row.node].node, wakeup)
                self.wake(step, Cursor(wakeup.due_at, 0 if is_timer else wakeup.id), wakeup.payload)
        self.go_on()

    def go_on(self) -> None:
        """Empties the agenda, and says where that leaves the run."""
        run, agenda, root = self.run, self._agenda, self.run.state.root
        while agenda and run.ended_at is None:
            frame, vertex, step_id = agenda.popleft()
            self.share -= 1
            self._visit(frame, vertex, step_id)
            if frame.of:
                self.review(frame)
        self.share = SHARE
        if run.ended_at is not None:
            return
        self.world.runs.save(run)
        if not root.open:
            self._leave_pending()
            self._end(RunStatus.FAILED if root.failure else RunStatus.COMPLETED, None, root.failure)
        elif run.started_at is None:
            run.status = RunStatus.PENDING
        else:
            run.status = RunStatus.RUNNING if run.state.busy else RunStatus.WAITING
            self._park(root.stalled == root.open and not run.state.put_off)

    def _park(self, is_parked: bool) -> None:
        """Tells a subflow's caller when it begins or ceases to wait only on uncertain steps.

        A subflow that waits only on uncertain steps holds up no more of its caller than they would.
        """
        run, state = self.run, self.run.state
        if is_parked != state.root.parked and run.parent_id and state.parent_step_id:
            self.world.signal(run.parent_id, state.parent_step_id, {"id": run.id, "parked": is_parked})
        state.root.parked = is_parked

    # The graph

    def begin(self, frame: Frame, vertices: list[Vertex]) -> None:
        for vertex in vertices:
            frame.open.add(vertex.id)
            self._agenda.append((frame, vertex, 0))

    def reopen(self, frame: Frame) -> None:
        """Has the frame's unhandled failed steps, and what they blocked, run again."""
        frame.failure = None
        broken = {id: frame.marks.pop(id) for id, mark in list(frame.marks.items()) if mark.how >= Settled.FAILED}
        for id, mark in broken.items():
            if mark.how is Settled.FAILED or self._is_reached(frame, self.plan.vertices[id]):
                frame.open.add(id)
                self._agenda.append((frame, self.plan.vertices[id], mark.step_id))

    def review(self, frame: Frame) -> None:
        """Tells a pass's loop that its frame has changed. Call it after any change in a frame."""
        if frame.of and self.run.ended_at is None:
            Looping(self).review(frame)

    def _visit(self, frame: Frame, vertex: Vertex, step_id: int) -> None:
        if step_id:
            step = self.revisit(self.step(step_id))
            step.row.error = step.row.ended_at = None
            self.keep_output(step.row, None, None)
            self._start(step, vertex)
        elif isinstance(arrived := arrival(frame, vertex, self._branch), Mark):
            self._settle(frame, vertex, arrived)
        elif done := frame.done.pop(vertex.id, None):
            self._settle(frame, vertex, Mark(done.how, done.step_id, done.taken, latest(done.cursor, arrived)))
        else:
            self._start(self.open(frame, vertex.id, arrived), vertex)

    def _settle(self, frame: Frame, vertex: Vertex, mark: Mark) -> None:
        marks, covered = frame.marks, self._branch.nodes
        marks[vertex.id] = mark
        frame.open.remove(vertex.id)
        for successor in vertex.successors_by(mark.taken) if len(mark.taken) > 1 else vertex.successors:
            # In a run that was moved, a successor may have begun before this node came to lead into it.
            is_new = successor.id not in marks and successor.id not in frame.open
            if is_new and (covered is None or successor.id in covered) and self._is_reached(frame, successor):
                frame.open.add(successor.id)
                self._agenda.append((frame, successor, 0))

    def _is_reached(self, frame: Frame, vertex: Vertex) -> bool:
        """Tells whether every link into the node has settled."""
        marks, covered = frame.marks, self._branch.nodes
        for link in reversed(vertex.inputs):
            if link.source not in marks and (covered is None or link.source in covered):
                return False
        return True

    # Steps

    def charge(self, next_limit: int = STEP_WORK) -> None:
        """Takes what templates have done out of the run's share, and gives the next ones a new budget."""
        self.share -= self.budget.renew() // _OPERATIONS_PER_NODE
        self.budget.limit = next_limit

    def _start(self, step: StepContext, vertex: Vertex) -> None:
        if self.share < -_OVERDRAFT and not step.memo.progress:
            self.move(step, Phase.YIELDED, step.now)
            return
        self.node_in_hand = vertex.id
        try:
            if vertex.timed and vertex.timed.after and step.memo.phase is not Phase.DELAYED:
                due_at = self.run.triggered_at + vertex.timed.after.render(step)
                if due_at > step.now:
                    self.move(step, Phase.DELAYED, due_at)
                    return
            if self.run.started_at is None and not vertex.is_trigger:
                self._leave_pending()
            expires_at = vertex.timed.expires_at(step) if vertex.timed else None
            if step.memo.progress:
                Looping(self).redo(step)
            elif expires_at is not None and step.now >= expires_at:
                self._apply(step, vertex, expired(expires_at))
            else:
                step.row.attempts += not vertex.is_outside
                self._apply(step, vertex, vertex.node.start(step))
        except StepError as error:
            self.fail(step, Failure(error.code, error.message))
        self.share -= (len(step.row.input or "") + len(step.row.output or "")) // _CHARACTERS_PER_NODE
        self.charge()

    def wake(self, step: StepContext, when: Cursor, signal: Json = None) -> None:
        """Goes on with a step that was held or waiting until `when`."""
        vertex, memo = self.plan.vertices[step.row.node], step.memo
        if memo.phase is Phase.BACKING_OFF:
            Acting(self).queue(step)
        elif memo.phase is Phase.YIELDED and memo.progress:
            Looping(self).fill(step)
        elif memo.phase is Phase.YIELDED:
            self.move(step, Phase.STARTING)
            self._start(step, vertex)
        elif memo.phase is Phase.DELAYED:
            self._leave_wait(step, when)
            self._start(step, vertex)
        else:
            self.decide(step, lambda: self._resume(step, vertex, when, signal))
        self.review(step.frame)

    def _resume(self, step: StepContext, vertex: Vertex, when: Cursor, signal: Json) -> Decision:
        decision = vertex.node.resume(step, signal)
        if isinstance(decision, Done) and decision.event:
            when = Cursor(decision.event.at, decision.event.id)
        elif step.row.due_at is not None and when.at > step.row.due_at:
            when = Cursor(step.row.due_at, 0)
        if not isinstance(decision, Wait):
            self._leave_wait(step, when, moves_cursor=vertex.node.waits)
        return decision

    def _leave_wait(self, step: StepContext, when: Cursor, *, moves_cursor: bool = True) -> None:
        if moves_cursor:
            step.memo.cursor = latest(step.cursor, when)
        if when.at - step.row.started_at >= DAY:
            self.run.state.chain = ()

    def decide(self, step: StepContext, decision: Callable[[], Decision]) -> None:
        try:
            self._apply(step, self.plan.vertices[step.row.node], decision())
        except StepError as error:
            self.fail(step, Failure(error.code, error.message))
        self.charge()

    def _apply(self, step: StepContext, vertex: Vertex, decision: Decision) -> None:
        row = step.row
        match decision:
            case Done():
                self._complete(step, vertex, decision)
            case Skip(code=code, message=message):
                output = {"skipped": True, "reason": code}
                self.keep_output(row, output, encode(output))
                self.close(step, StepStatus.SKIPPED, Failure(code, message))
                self._take(step, vertex, Settled.DONE, tuple(vertex.node.skip_port))
            case Wait(until=until, input=input):
                if input is not None:
                    row.input = checked(input, "input")
                if step.memo.phase is not Phase.WAITING:
                    row.due_at = None
                    self.move(step, Phase.WAITING, until)
            case Act():
                Acting(self).order(step, decision)
            case Repeat(items=items):
                Looping(self).enter(step, items)
            case End(status=status, output=output, error=error, reason=reason):
                self.run.output = checked(output, "output")
                self.keep_output(row, output, self.run.output)
                self.close(step, StepStatus.COMPLETED)
                if status is None and self.run.state.failing:
                    status, error = RunStatus.FAILED, self.run.state.root.failure or _LOOP_FAILED
                self.stop(status or RunStatus.COMPLETED, reason, error)

    def _complete(self, step: StepContext, vertex: Vertex, done: Done) -> None:
        row, output = step.row, done.output
        if event := done.event:
            if event.at < step.cursor.at:  # The cursor goes back, and will no longer show the branch's waits.
                self.run.state.ahead_of = self.run.state.reminds_of(step.memo.cursor)
            taken = step.cursor.taken | {event.id} if self.plan.remembers_events else frozenset()
            step.memo.cursor = Cursor(event.at, event.id, taken)
            if self.world.is_incoming(event.name):
                step.frame.heard_at = event.at
        if not vertex.is_trigger:
            text = checked(output, "output")
        else:  # it passed the limits as a request, and its wrapping must not push it over them
            text = SAME_AS_PAYLOAD if self.world.payloads.is_large(self.run.id) else encode(output)
        if done.input is not None:
            row.input = text if done.input is output else checked(done.input, "input")
        self.keep_output(row, output, text)
        if vertex.variables:
            set_variables(self.plan, step, vertex.variables, output)
        self.close(step, StepStatus.COMPLETED)
        self._take(step, vertex, Settled.DONE, vertex.usual_port if done.take is None else tuple(done.take))

    def _take(self, step: StepContext, vertex: Vertex, how: Settled, port: tuple[str, ...]) -> None:
        self._settle(step.frame, vertex, Mark(how, step.row.id, port, step.memo.cursor))

    def fail(self, step: StepContext, failure: Failure) -> None:
        vertex, frame = self.plan.vertices[step.row.node], step.frame
        self._leave_pending()
        self.close(step, StepStatus.FAILED, failure)
        if port := vertex.node.error_port:
            self._take(step, vertex, Settled.HANDLED, tuple(port))
            return
        step.row.memo = step.memo  # for a retry of the run
        frame.failure = frame.failure or Failure(failure.code, failure.message, vertex.id)
        self.run.state.failing.add(frame.id)
        self.run.state.is_dismissed = False
        self._take(step, vertex, Settled.FAILED, ())

    # The run's beginning and end

    def _leave_pending(self) -> None:
        if self.run.started_at is None:
            self.run.started_at = self.world.now
            self.set_deadline()

    def set_deadline(self) -> None:
        timeout, state = self.world.current_timeout(self.run.workflow_id), self.run.state
        state.deadline = self.world.now + timeout if timeout else None
        if state.deadline is not None:
            state.deadline_set_at = self.world.now
            self.world.queue.add(Wakeup(state.deadline, self.world.new_id(), self.run.id, Cause.DEADLINE))

    def enforce_deadline(self) -> None:
        """Comes before all else, so that whatever is due at the very deadline loses."""
        state = self.run.state
        if self.run.ended_at is None and state.earliest_deadline is not None and self.world.is_overdue(self.run):
            self.stop(RunStatus.ABORTED, "parent" if state.earliest_deadline == state.parent_deadline else "timeout")

    def cut_short(self, status: RunStatus, reason: str) -> None:
        """Stops the run, unless it has ended or its deadline came first."""
        self.enforce_deadline()
        if self.run.ended_at is None:
            self.stop(status, reason)

    def stop(self, status: RunStatus, reason: str | None, error: Failure | None = None) -> None:
        """Ends the run before its branches have. An action in flight is left to report its result, unless aborted."""
        is_abort = status is RunStatus.ABORTED
        if self.run.status is RunStatus.SUSPENDED:
            self.world.queue.take_back(self.run.id)  # results are recorded however late
        for frame, vertex, step_id in self._agenda:
            if not step_id and not isinstance(arrival(frame, vertex, self._branch), Mark):
                self.close(self.open(frame, vertex.id, None), StepStatus.SKIPPED)
        self._agenda.clear()
        ending = StepStatus.ABORTED if is_abort else StepStatus.SKIPPED
        self.world.steps.end_unfinished(self.run.id, ending, self.world.now, spare_running=not is_abort)
        state = self.run.state
        state.closed = True
        if error:
            is_refusal = error.code == "ended" and (self.plan.is_sync or state.has_visitor)
            state.is_dismissed = is_refusal and not (state.failing or state.uncertain)
        self._end(status, reason, error)

    def _end(self, status: RunStatus, reason: str | None, error: Failure | None) -> None:
        run, state = self.run, self.run.state
        run.status, run.reason, run.error, run.ended_at = status, reason, error, self.world.now
        state.busy = state.uncertain = state.put_off = 0
        if run.parent_id and not all(state.reminds_of(mark.cursor) for mark in state.root.marks.values()):
            state.ahead_of = None  # Its caller learns from this that it waited until then.
        if state.closed or status is RunStatus.COMPLETED:
            state.root = Frame(subject=run.subject)  # only a retry would need the marks
            state.variables = {}
        self.world.runs.save(run)
        self.world.after_end(run)


_LOOP_FAILED = Failure("loop_failed", msg("a pass of a loop had failed when the run was ended"))


def arrival(frame: Frame, vertex: Vertex, branch: Branch) -> Mark | Cursor | None:
    """Returns the cursor that the node runs with or, if it is not to run, its mark."""
    cursor, is_taken = None, False
    for link in vertex.inputs:
        mark = frame.marks.get(link.source, _NOT_TAKEN)  # no mark: it is outside the run's branch
        if mark.how >= Settled.FAILED:
            return _BLOCKED
        if link.via is Via.PORT:
            if link.named not in mark.taken:
                continue
        elif mark.how is Settled.NOT_TAKEN or (mark.how is Settled.HANDLED and link.via is Via.MAPPING):
            continue
        is_taken = is_taken or link.via is not Via.ORDER
        cursor = latest(cursor, mark.cursor)
    if is_taken:
        return cursor
    if vertex.is_start or vertex.id in branch.origins:
        return latest(cursor, frame.of.cursor if frame.of else None)
    return _NOT_TAKEN
