"""Performs claimed actions, outside any transaction, and reports how each ended."""

import asyncio
import logging
import secrets
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from msgspec.structs import replace

from compasso.base.errors import StepError
from compasso.base.i18n import msg
from compasso.clients.files.content import FileError, NoRoom
from compasso.clients.oauth.signing import act_through
from compasso.clients.outside import Outside
from compasso.clients.redaction import redact
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.run.state import QueuedAction
from compasso.engine.batch import Batch
from compasso.engine.claims import Claim, claim, claim_from, give_up, report
from compasso.engine.slots import Share
from compasso.engine.writer import Writer
from compasso.store.actions import ActionStore, Claimant
from compasso.store.db.database import Unavailable
from compasso.worker.lease import Lease

log = logging.getLogger(__name__)

_RETRY_SECONDS = 0.5
_NOT_SENT = Outcome(
    Verdict.NOT_DONE, code="not_sent", message=msg("the worker lost touch with the database before sending")
)
_INTERRUPTED = Outcome(
    Verdict.UNKNOWN, code="interrupted", message=msg("the run's deadline came while it was in flight")
)


class Performer:
    def __init__(self, writer: Writer, lease: Lease, outside_of: Callable[[str], Outside]) -> None:
        self._writer = writer
        self._lease = lease
        self._outside_of = outside_of
        self._tasks: set[asyncio.Task[None]] = set()
        self._interruptible: dict[asyncio.Timeout, QueuedAction] = {}

    @property
    def has_deadlines(self) -> bool:
        return bool(self._interruptible)

    def new_claimant(self) -> Claimant:
        return Claimant(self._lease.worker_id, secrets.randbits(62))

    def claim(self, batch: Batch, claimant: Claimant, most: int, run_ids: Collection[int] | None = None) -> list[Claim]:
        return claim(batch, claimant, most, run_ids) if most and self._lease.covers(claimant.worker_id) else []

    def claim_share(self, batch: Batch, claimant: Claimant, share: Share, bookmarks: dict[str, str]) -> list[Claim]:
        if not (share.granted and self._lease.covers(claimant.worker_id)):
            return []
        lanes = batch.tx.use(ActionStore).lanes(bookmarks)
        if self._lease.others:
            lanes = [lane for lane in lanes if lane.front and self._may_perform(batch, lane.front[0])]
        return claim_from(batch, claimant, lanes, share) if lanes else []

    def start(self, claim: Claim, on_report: Callable[[Batch, Outcome], None] | None = None) -> asyncio.Task[None]:
        """The task ends once the result is committed. `on_report` is called in that transaction."""
        return self._spawn(asyncio.create_task(self._see_through(claim, on_report)))

    def release_unsent(self, project_id: str, claimant: Claimant) -> None:
        """Releases the actions of a claim whose commit may or may not have gone through.

        Nothing was sent, so it is safe to retry.
        """
        work = partial(give_up, worker_id=claimant.worker_id, outcome=_NOT_SENT, ticket=claimant.ticket)
        self._spawn(asyncio.create_task(self._write_until_available(project_id, work)))

    def interrupt(self, is_late: Callable[[QueuedAction], bool]) -> None:
        for timeout, intent in self._interruptible.items():
            if is_late(intent) and not timeout.expired():
                timeout.reschedule(0)

    async def drain(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _may_perform(self, batch: Batch, intent: QueuedAction) -> bool:
        """Leaves an account whose sessions are limited to one worker, so that the limit holds over all of them."""
        try:
            account = batch.definitions.connection(intent.connection).limited_account if intent.connection else None
        except StepError:
            return True  # Any worker can fail the action with that cause.
        return account is None or self._lease.is_chosen_for(account)

    def _spawn(self, task: asyncio.Task[None]) -> asyncio.Task[None]:
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _see_through(self, claim: Claim, on_report: Callable[[Batch, Outcome], None] | None) -> None:
        def record(outcome: Outcome, batch: Batch) -> None:
            report(batch, claim.intent, claim.worker_id, outcome)
            if on_report:
                on_report(batch, outcome)

        outcome = await self._attempt(claim)
        try:
            await self._write_until_available(claim.project_id, partial(record, outcome))
        except Exception:
            log.exception("Could not store the result of step %s", claim.intent.id, extra=_place(claim))
            bare = Outcome(outcome.verdict, code="internal", message=msg("its result could not be stored"))
            await self._write_until_available(claim.project_id, partial(record, bare))

    async def _attempt(self, claim: Claim) -> Outcome:
        if not self._lease.covers(claim.worker_id):
            return _NOT_SENT
        connection, perform = claim.attempt.connection, partial(claim.node.perform, claim.attempt)
        try:
            acting = act_through(claim.intent.connection, connection, self._outside_of(claim.project_id), perform)
            outcome = await (acting if claim.intent.deadline is None else self._until_interrupted(claim.intent, acting))
        except FileError as error:
            is_futile = isinstance(error, NoRoom) and claim.node.is_harmless(claim.attempt.request)
            outcome = replace(error.outcome, verdict=Verdict.REFUSED) if is_futile else error.outcome
        except Exception as error:
            # Only its type: the text of an error that nobody foresaw could hold a secret.
            log.error("Step %s broke with %s", claim.intent.id, type(error).__name__, extra=_place(claim))
            return Outcome(
                Verdict.UNKNOWN,
                code="internal",
                message=msg("the action broke with {exception}", exception=type(error).__name__),
            )
        return redact(outcome, list(connection.secrets())) if connection else outcome

    async def _until_interrupted(self, intent: QueuedAction, acting: Awaitable[Outcome]) -> Outcome:
        timeout = asyncio.timeout(None)
        try:
            async with timeout:
                self._interruptible[timeout] = intent
                return await acting
        except Exception:
            if timeout.expired():
                return _INTERRUPTED
            raise
        finally:
            self._interruptible.pop(timeout, None)

    async def _write_until_available(self, project_id: str, work: Callable[[Batch], None]) -> None:
        """Rides out an outage. Reporting twice is harmless."""
        while True:
            try:
                return await self._writer.write(project_id, work)
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)


def _place(claim: Claim) -> dict[str, object]:
    return {"project": claim.project_id, "run": claim.intent.run_id, "step": claim.intent.id}
