"""Claims outside actions and takes their results. The claim is the intent: once it commits, the action may be done."""

import heapq
import logging
from collections.abc import Collection, Iterator
from itertools import islice
from typing import cast

from msgspec import Struct

from compasso.base.errors import StepError
from compasso.base.files import FILE_ID, ID_PREFIX
from compasso.base.i18n import msg
from compasso.base.json import decode, encode
from compasso.base.time.durations import DAY
from compasso.core.run.attempts import Result
from compasso.core.run.decisions import Hold, Skip, expired
from compasso.core.run.lanes import is_ahead
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.run.state import Cause, Phase, QueuedAction, Step, StepStatus, Wakeup
from compasso.engine.batch import Batch
from compasso.engine.feature import features_of
from compasso.engine.outages import Outages, given_up
from compasso.engine.pauses import Pauses
from compasso.engine.slots import Share
from compasso.engine.suspension import suspend
from compasso.engine.throttle import Throttle
from compasso.engine.timing import Timing
from compasso.nodes.performed import Attempt, Performed
from compasso.store.actions import ActionStore, Claimant, Lane
from compasso.store.connections import ConnectionStore
from compasso.store.db.database import StatementError
from compasso.store.files.catalogue import FileStore

log = logging.getLogger(__name__)

_AHEAD_OF_ALL = -(2**62)
"""A result's place in the queue. Its run has been served already, and there are never more results than slots."""
_ERASED = Skip("member_deleted", msg("the member that it was about has been deleted"))

_Rank = tuple[bool, int, int, int]
"""Whether a lane's first action is ordinary, the lane's load, and that action's place and id. The lowest wins."""

_FARTHEST_OPENING = 2 * DAY


class Claim(Struct, frozen=True):
    project_id: str
    worker_id: str
    intent: QueuedAction
    node: Performed
    attempt: Attempt


def claim(batch: Batch, claimant: Claimant, most: int, run_ids: Collection[int] | None = None) -> list[Claim]:
    """Claims up to `most` actions, of the whole queue or of some runs, without regard to a worker's slots."""
    actions = batch.tx.use(ActionStore)
    lanes = actions.lanes({}) if run_ids is None else actions.lanes_of_runs(run_ids)
    return claim_from(batch, claimant, lanes, Share.plain(most))


def claim_from(batch: Batch, claimant: Claimant, lanes: list[Lane], share: Share) -> list[Claim]:
    """Deals with as many actions as the share allows. Those that may no longer go out are dropped, and not claimed."""
    actions, throttle, claims = batch.tx.use(ActionStore), Throttle(batch), []
    for lane, intent in _unheld(batch, throttle, lanes, share):
        step = batch.steps.get(intent.id)
        verdict = _prepare(batch, throttle, intent, step) if step else None
        if step and isinstance(verdict, tuple):
            throttle.count(intent)
            share.take(lane)
            actions.claim(intent.id, claimant)
            step.status, step.attempts = StepStatus.RUNNING, intent.attempt - (step.memo.uncounted if step.memo else 0)
            batch.steps.save(step)
            claims.append(Claim(batch.project.id, claimant.worker_id, intent, *verdict))
            continue
        actions.drop(intent.id)
        if isinstance(verdict, Result):
            _deliver(batch, intent, verdict)
    throttle.record()
    return claims


def report(batch: Batch, intent: QueuedAction, worker_id: str, outcome: Outcome) -> None:
    """Frees the action's slot. The run decides whether the result still counts."""
    batch.tx.use(ActionStore).release(intent, worker_id)
    _deliver(batch, intent, Result(intent.attempt, batch.use(Outages).learn(intent, outcome)))


def give_up(batch: Batch, worker_id: str, outcome: Outcome, ticket: int | None = None) -> None:
    """Reports one outcome for all of a worker's claims, or for those of one ticket."""
    for intent in batch.tx.use(ActionStore).claimed_by(worker_id, ticket):
        report(batch, intent, worker_id, outcome)


def follow_outages(batch: Batch) -> int | None:
    """Tells staff of each held connection, and ends the actions that can wait for it no longer, as a timed job."""
    outages = batch.use(Outages)
    due = [outages.settle(outage) for outage in list(outages.remembered.values())]
    for outage in outages.current.values():
        for intent in outages.take_overdue(outage):
            if intent.expires_at is not None and batch.now >= intent.expires_at:
                _deliver(batch, intent, _skipped(expired(intent.expires_at)))
            else:
                _deliver(batch, intent, Result(None, given_up(outage)))
        due += outages.tell_staff(outage), outage.review_at
    return min((at for at in due if at is not None), default=None)


def next_claim_at(batch: Batch) -> int | None:
    """Returns when an action could be claimed, if there is one that only time holds back."""
    throttle, lanes = Throttle(batch), batch.tx.use(ActionStore).lanes({})
    return batch.now if any(_unheld(batch, throttle, lanes, Share.plain(1))) else throttle.opens_at


def _unheld(batch: Batch, throttle: Throttle, lanes: list[Lane], share: Share) -> Iterator[tuple[str, QueuedAction]]:
    """Yields each action whose turn it is, with its lane. The caller counts it before asking for the next."""

    def rank(lane: Lane, intent: QueuedAction) -> _Rank:
        return not is_ahead(intent), share.load(lane.name), intent.place, intent.id

    # A lane's rank only grows, so the one in the heap is a lower bound that is put right when it comes to the top.
    lanes = throttle.with_second_opinions([lane for lane in lanes if _is_open(lane, throttle, share)])
    heap = [(rank(lane, lane.front[0]), lane) for lane in lanes]
    heapq.heapify(heap)
    left, fetched = share.granted, set[int]()
    while heap and left:
        known_rank, lane = heapq.heappop(heap)
        part = -(-left // (len(heap) + 1))
        if not lane.front and share.allows(lane.name):
            lane.read_ahead(part)
        if not _is_open(lane, throttle, share):
            continue
        intent = lane.front[0]
        if rank(lane, intent) == known_rank:
            if intent.id not in fetched:
                lane.read_ahead(part := throttle.room(intent, part))
                others = (other.front[0] for _, other in heapq.nsmallest(left - part, heap) if other.front)
                coming = [*islice(lane.front, part), *others]
                fetched.update(one.id for one in coming)
                _prefetch(batch, coming)
            lane.front.popleft()
            left -= 1
            # One that is past its deadline is withdrawn by the turn that aborts its run.
            if intent.deadline is None or batch.now < intent.deadline:
                yield lane.name, intent
        heapq.heappush(heap, (rank(lane, lane.front[0] if lane.front else intent), lane))


def _prefetch(batch: Batch, intents: list[QueuedAction]) -> None:
    """Reads in a few queries what claiming the actions needs. A message is rendered as it leaves, so it needs more."""
    batch.steps.prefetch([intent.id for intent in intents])
    steps = [step for intent in intents if intent.connection and (step := batch.steps.get(intent.id))]
    if steps:
        batch.runs.prefetch({step.run_id for step in steps})
        batch.passes.prefetch(steps)
        subjects = (step.subject or (run.subject if (run := batch.runs.get(step.run_id)) else None) for step in steps)
        batch.members.prefetch({subject for subject in subjects if subject})


def _is_open(lane: Lane, throttle: Throttle, share: Share) -> bool:
    return bool(lane.front) and share.allows(lane.name) and not throttle.holds(lane.front[0])


def _prepare(batch: Batch, throttle: Throttle, intent: QueuedAction, step: Step) -> tuple[Performed, Attempt] | Result:
    try:
        return _check(batch, throttle, intent, step)
    except StepError as error:
        return Result(None, Outcome(Verdict.REFUSED, code=error.code, message=error.message))
    except StatementError:
        raise
    except Exception as error:
        place = {"project": batch.project.id, "run": intent.run_id, "step": intent.id}
        log.exception("Could not prepare an action", extra=place)
        suspend(batch, intent.run_id, type(error).__name__)
        return Result(None, Outcome(Verdict.NOT_DONE), held_until=batch.now)


def _check(batch: Batch, throttle: Throttle, intent: QueuedAction, step: Step) -> tuple[Performed, Attempt] | Result:
    """Checks expiry, consent and the time of day at the moment of sending, and prepares the attempt."""
    node = cast(Performed, batch.definitions.plan(intent.workflow_id, intent.version).vertices[intent.node].node)
    if intent.expires_at is not None and batch.now >= intent.expires_at:
        return _skipped(expired(intent.expires_at))
    if step.input is None:
        return _skipped(_ERASED)
    for why_stale in features_of(batch).why_stale:
        if stale := why_stale(batch, intent):
            return _skipped(stale)
    if hold := batch.use(Pauses).objection(intent, lambda: node.only_reads(decode(step.input or "null"))):
        return _held(hold, intent, is_still_waiting=True)
    timing = Timing(batch, node, step, is_late=intent.is_late or (node.is_message and throttle.has_delayed(intent)))
    if hold := timing.distance():
        return _held(hold, intent)
    stored = decode(step.input)
    request = node.refresh(stored, step, batch)
    if isinstance(request, Skip):
        return _skipped(request)
    if isinstance(request, Hold):
        return _held(request, intent)
    if ID_PREFIX in step.input and node.reads_files(request) and (hold := _wait_for_files(batch, step.input)):
        return _held(hold, intent)
    connection = batch.definitions.connection(intent.connection) if intent.connection else None
    if hold := timing.time_of_day(connection.hours if connection else None):
        return _held(hold, intent, is_still_waiting=timing.is_late)
    timing.note_departure()
    batch.use(Pauses).renew_deadline(intent)
    if request is not stored:
        step.input = encode(request)
    return node, Attempt(node.depart(request, intent, batch), intent.key, intent.timeout / 1000, batch.now, connection)


def _wait_for_files(batch: Batch, request: str) -> Hold | None:
    """Holds an action for as long as a file that a person sent is being fetched from their provider."""
    for file in batch.tx.use(FileStore).awaited(FILE_ID.findall(request)):
        return Hold(file.next_try(batch.now), "not_fetched", file.why_not_fetched())
    return None


def _skipped(skip: Skip) -> Result:
    return Result(None, Outcome(Verdict.SKIPPED, code=skip.code, message=skip.message))


def _held(hold: Hold, intent: QueuedAction, *, is_still_waiting: bool = False) -> Result:
    until = hold.until if intent.expires_at is None else min(hold.until, intent.expires_at)
    reason = Outcome(Verdict.NOT_DONE, code=hold.code, message=hold.message)
    return Result(None, reason, held_until=until, is_still_waiting=is_still_waiting)


def _deliver(batch: Batch, intent: QueuedAction, result: Result) -> None:
    if result.held_until is None:
        batch.stats.outcomes.append((intent, result.outcome))
    batch.queue.add(Wakeup(_AHEAD_OF_ALL, batch.new_id(), intent.run_id, Cause.RESULT, intent.id, result))


def recheck_opening_hours(batch: Batch, connection: str) -> None:
    ids = batch.tx.use(ConnectionStore).untried_steps_due_by(batch.now + _FARTHEST_OPENING)
    batch.steps.prefetch(ids)
    steps = filter(None, map(batch.steps.get, ids))
    held = [step for step in steps if step.memo and step.memo.order and step.memo.order.connection == connection]
    batch.runs.prefetch({step.run_id for step in held})
    for step in held:
        execution = batch.execution(batch.run(step.run_id))
        execution.move(execution.revisit(step), Phase.BACKING_OFF, batch.now)
