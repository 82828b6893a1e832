"""Claims outside actions and takes their results. The claim is the intent: once it commits, the action may be done."""

import logging
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import cast

from compasso.core.attempts import Result
from compasso.core.decisions import Skip, expired
from compasso.core.errors import StepError
from compasso.core.instants import parse_zone
from compasso.core.outcomes import Outcome, Verdict
from compasso.core.state import Cause, Intent, Step, StepStatus, Wakeup
from compasso.core.values import decode, encode
from compasso.engine.batch import Batch
from compasso.engine.throttle import Throttle
from compasso.nodes.outside import Attempt, Performed
from compasso.store.actions import Actions, Claimant
from compasso.store.database import StatementError

log = logging.getLogger(__name__)

_AHEAD_OF_ALL = -(2**62)
"""A result's place in the queue. Its run has been served already, and there are never more results than slots."""
_ERASED = Skip("member_deleted", "the member that it was about has been deleted")


@dataclass(frozen=True, slots=True)
class Claim:
    project_id: str
    worker_id: str
    intent: Intent
    node: Performed
    attempt: Attempt


def claim(batch: Batch, claimant: Claimant, most: int, run_ids: Collection[int] | None = None) -> list[Claim]:
    """Deals with the first `most` actions that no limit holds back. Those that may no longer go out are not claimed."""
    actions, throttle, claims = batch.tx.use(Actions), Throttle(batch), []
    for intent in _unheld(batch, throttle, most, run_ids):
        step = batch.steps.get(intent.id)
        verdict = _prepare(batch, intent, step) if step else None
        if step and isinstance(verdict, tuple):
            throttle.count(intent)
            actions.claim(intent.id, claimant)
            step.status, step.attempts = StepStatus.RUNNING, intent.attempt
            batch.steps.save(step)
            claims.append(Claim(batch.project.id, claimant.worker_id, intent, *verdict))
            continue
        actions.drop(intent.id)
        if isinstance(verdict, Result):
            _deliver(batch, intent, verdict)
    throttle.record()
    return claims


def report(batch: Batch, intent: Intent, worker_id: str, outcome: Outcome) -> None:
    """Frees the action's slot. The run decides whether the result still counts."""
    batch.tx.use(Actions).release(intent.id, worker_id)
    _deliver(batch, intent, Result(intent.attempt, outcome))


def give_up(batch: Batch, worker_id: str, outcome: Outcome, ticket: int | None = None) -> None:
    """Reports one outcome for all of a worker's claims, or for those of one ticket."""
    for intent in batch.tx.use(Actions).claimed_by(worker_id, ticket):
        report(batch, intent, worker_id, outcome)


def next_claim_at(batch: Batch) -> int | None:
    """When an action could be claimed, if there is one that only time holds back."""
    throttle = Throttle(batch)
    return batch.now if any(_unheld(batch, throttle, 1, None)) else throttle.opens_at


def _unheld(batch: Batch, throttle: Throttle, most: int, run_ids: Collection[int] | None) -> Iterator[Intent]:
    heads = batch.tx.use(Actions).heads(most, run_ids)
    is_fetched = False
    for place, intent in enumerate(heads):
        # One that is past its deadline is withdrawn by the turn that aborts its run.
        if throttle.holds(intent) or (intent.deadline is not None and batch.now >= intent.deadline):
            continue
        if not is_fetched:
            batch.steps.prefetch([head.id for head in heads[place : place + throttle.room(intent, most)]])
            is_fetched = True
        yield intent
        if not (most := most - 1):
            return


def _prepare(batch: Batch, intent: Intent, step: Step) -> tuple[Performed, Attempt] | Result:
    try:
        return _check(batch, intent, step)
    except StepError as error:
        return Result(None, Outcome(Verdict.REFUSED, code=error.code, message=error.message))
    except StatementError:
        raise
    except Exception as error:
        place = {"project": batch.project.id, "run": intent.run_id, "step": intent.id}
        log.exception("Could not prepare an action", extra=place)
        return Result(None, Outcome(Verdict.REFUSED, code="internal", message=f"it could not be prepared: {error!r}"))


def _check(batch: Batch, intent: Intent, step: Step) -> tuple[Performed, Attempt] | Result:
    """Expiry, consent and the connection's hours, as they are at the moment of sending."""
    node = cast(Performed, batch.catalog.plan(intent.workflow_id, intent.version).vertices[intent.node].node)
    if intent.expires_at is not None and batch.now >= intent.expires_at:
        return _skipped(expired(intent.expires_at))
    if step.input is None:
        return _skipped(_ERASED)
    stored = decode(step.input)
    request = node.confirm(stored, batch)
    if isinstance(request, Skip):
        return _skipped(request)
    connection = batch.catalog.connection(intent.connection) if intent.connection else None
    if connection and connection.hours and not node.urgent:
        subject = step.subject or batch.run(intent.run_id).subject
        zone = ((subject and batch.members.get(subject)) or {}).get("timezone", batch.project.timezone)
        if opens_at := connection.hours.next_opening(batch.now, parse_zone(zone)):
            return Result(None, Outcome(Verdict.NOT_DONE), held_until=opens_at)
    if request is not stored:
        step.input = encode(request)
    return node, Attempt(node.depart(request, intent, batch), intent.key, intent.timeout / 1000, batch.now, connection)


def _skipped(skip: Skip) -> Result:
    return Result(None, Outcome(Verdict.SKIPPED, code=skip.code, message=skip.message))


def _deliver(batch: Batch, intent: Intent, result: Result) -> None:
    if result.held_until is None:
        batch.tally.outcomes.append((intent, result.outcome))
    batch.queue.add(Wakeup(_AHEAD_OF_ALL, batch.new_id(), intent.run_id, Cause.RESULT, intent.id, result))
