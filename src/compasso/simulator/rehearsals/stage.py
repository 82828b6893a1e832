"""Runs the real engine on a scratch copy of a project, doing what a worker and the clock would without waiting."""

import asyncio
import re
import time
from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol, TypeVar, cast

from compasso.base.errors import Invalid, Refusal
from compasso.base.i18n import msg
from compasso.clients.scripts import ScriptRunner
from compasso.core.run.outcomes import Outcome
from compasso.core.run.state import QueuedAction
from compasso.core.schedules import ScheduleError
from compasso.engine.batch import Batch
from compasso.engine.claims import Claim, claim, next_claim_at, report
from compasso.engine.definitions import DefinitionCache
from compasso.engine.engine import Engine
from compasso.engine.feature import Features
from compasso.engine.turns import take_turn
from compasso.engine.vault import Vault
from compasso.engine.world import WholeBatch
from compasso.features.messaging import MessageStore, StoredMessage
from compasso.features.rehearsals.store import Excerpts
from compasso.features.triggers import ScheduleTrigger
from compasso.features.triggers.operations import schedule_of
from compasso.integrations.script import Script
from compasso.store.actions import ActionStore, Claimant
from compasso.store.db.copying import snapshot
from compasso.store.db.scratch import Excerpt, scratch_database, size_of
from compasso.store.db.transaction import Transaction
from compasso.store.installation import InstallationStore
from compasso.store.projects import ProjectStore
from compasso.store.triggers import TriggerStore
from compasso.worker.timed_jobs import jobs_that_change_runs, run_due_jobs

T = TypeVar("T")

MAX_ROWS = 2_000_000
MAX_MEGABYTES = 500
MAX_FIRINGS = 50_000
MAX_SCRIPT_SECONDS = 60

FIRST_ID = 7_111_000_000_000_000_000
"""A stage draws its ids from here, far past any real one, so that they can be told in a text."""
SECRETS_BEGIN = "facade000"
"""So can the ids of the members and records that it creates, which end with this much of a secret."""

_URL = "https://rehearsal.invalid"
_LINK = re.compile(r"rehearsal\.invalid(?:/|%2F)[\w/%=.-]*[\w=-]")
_CLAIMANT = Claimant("rehearsal", 0)
_SLOTS = 200
_SLICE_SECONDS = 0.1

Playing = Generator[float, None, T]
"""The generator yields its progress, from 0 to 1, wherever it may be left to wait or be given up."""


@dataclass(frozen=True)
class Source:
    """Says how to read the real project. It is sent to the child process."""

    location: str
    project_id: str
    vault: Vault
    features: Callable[[], Features]

    @contextmanager
    def reading(self) -> Iterator[Transaction]:
        """Gives the project as it is at one instant, holding up no writer."""
        with snapshot(self.location) as found:
            yield Transaction(found.tx.session, self.project_id)


class Cue(NamedTuple):
    """A cue is something that comes from outside at an instant."""

    at: int
    happen: Callable[[Batch], object]


class Audience(Protocol):
    """Watches a play, and answers for the outside world."""

    def reply(self, batch: Batch, claim: Claim, message: StoredMessage | None) -> Outcome:
        """Takes an action that is leaving, with its row in the record if it is a message."""

    def watch(self, batch: Batch) -> None:
        """Looks at the runs and steps that are in memory, before they are let go."""


def past_limit(limit: str) -> Invalid:
    return Invalid.at("period", msg("it goes past the limit of {limit}; choose a shorter period", limit=limit))


def without_links(text: str) -> str:
    """Blanks the links that a stage made. Each holds a real token, which is another every time."""
    return _LINK.sub("…", text)


class _StageBatch(WholeBatch):
    stand_ins: Mapping[object, Callable[[Batch], Any]]
    queued = 0

    def use(self, kind: Callable[[Batch], T]) -> T:
        return cast(T, super().use(self.stand_ins.get(kind, kind)))

    def new_secret(self) -> str:
        return SECRETS_BEGIN + super().new_secret()[len(SECRETS_BEGIN) :]

    def queue_action(self, intent: QueuedAction) -> None:
        self.queued += 1
        super().queue_action(intent)

    def finish(self) -> None:
        """The stage keeps the project's last id and alarm, so its row is not written."""
        self._locked = self._locked._replace(last_id=self.last_id, alarm_at=self.alarm_at)
        super().finish()


class Stage:
    """Holds the copy. Nothing else writes to it, so many batches share one transaction and what that has in memory."""

    def __init__(self, source: Source, engine: Engine, tx: Transaction, scripts: "_Scripts") -> None:
        self.features = engine.features
        self.stand_ins: dict[object, Callable[[Batch], Any]] = {}
        """It has, for a class that works within a batch, another to use in its place."""
        self._source, self._engine, self._tx, self._scripts = source, engine, tx, scripts
        self._timed_jobs = jobs_that_change_runs(self.features)
        self._member_ids = set[str]()

    def fill(self, real: Transaction, excerpts: Sequence[Excerpt]) -> None:
        left = MAX_ROWS
        for excerpt in excerpts:
            if (left := left - excerpt.size(real, left + 1)) < 0:
                raise _too_large(msg("{limit:,} rows", limit=MAX_ROWS))
        for excerpt in excerpts:
            for _ in excerpt.copy(real, self._tx):
                if size_of(self._tx) > MAX_MEGABYTES * 2**20:
                    raise _too_large(msg("{limit} MB", limit=MAX_MEGABYTES))
        self._member_ids = self._tx.use(Excerpts).member_ids()
        self._tx.use(InstallationStore).lock()

    def shows_someone_erased(self) -> bool:
        with self._source.reading() as real:
            return not self._member_ids <= real.use(Excerpts).member_ids()

    def begin(self, now: int) -> None:
        self._tx.use(InstallationStore).set_test_clock(now)
        locked = self._tx.use(ProjectStore).lock()
        self._locked = locked._replace(now=now, last_id=max(locked.last_id, FIRST_ID), alarm_at=now)
        self._cache = DefinitionCache(locked.revision)

    @contextmanager
    def batch(self) -> Iterator[_StageBatch]:
        batch = _StageBatch(self._engine, self._tx, self._locked, self._cache)
        batch.stand_ins = self.stand_ins
        yield batch
        batch.finish()
        self._cache = batch.definitions.cache
        self._locked = self._locked._replace(project=batch.project, last_id=batch.last_id, alarm_at=batch.alarm_at)

    def flush(self) -> None:
        self._tx.flush()
        self._tx = Transaction(self._tx.session, self._tx.project_id)

    def play(self, end: int, cues: Sequence[Cue], audience: Audience) -> Playing[None]:
        """Goes from each instant at which something is due to the next, up to and including `end`."""
        start, ahead = self._locked.now, list(reversed(cues))
        self._check_schedules(start, end)
        due_at: int | None = start
        claim_at: int | None = start
        pause_at = self._seconds() + _SLICE_SECONDS
        while True:
            now = self._locked.now
            with self.batch() as batch:
                # What is due at an instant is seen through before a cue of that instant comes.
                if _is_due(due_at, now):
                    take_turn(batch)
                elif _is_due(batch.alarm_at, now):
                    run_due_jobs(batch, self._timed_jobs)
                    claim_at = now
                elif ahead and ahead[-1].at <= now and not _is_due(claim_at, now):
                    ahead.pop().happen(batch)
                    take_turn(batch)
                if batch.queued or _is_due(claim_at, now):
                    claim_at = self._act(batch, audience, claim_at)
                if any(run.delete_at is not None for run in batch.stats.ended):
                    audience.watch(batch)  # The end of this batch may delete its history.
            due_at = batch.queue.next_due()
            times = (due_at, claim_at, batch.alarm_at, ahead[-1].at if ahead else None)
            now = max(now, min((at for at in times if at is not None), default=end + 1))
            self._locked = self._locked._replace(now=min(now, end))
            if now > end or self._seconds() > pause_at:
                audience.watch(batch)
                self.flush()
                if now > end:
                    return
                if size_of(self._tx) > MAX_MEGABYTES * 2**20:
                    raise past_limit(msg("{limit} MB", limit=MAX_MEGABYTES))
                yield 1 - len(ahead) / len(cues) if cues else (now - start) / (end - start)
                pause_at = self._seconds() + _SLICE_SECONDS

    def _seconds(self) -> float:
        return time.process_time() + self._scripts.seconds

    def _act(self, batch: _StageBatch, audience: Audience, claim_at: int | None) -> int | None:
        """Claims some actions, and takes their runs on from the replies. Returns when to claim again, if ever."""
        claims = claim(batch, _CLAIMANT, _SLOTS)
        batch.tx.use(ActionStore).drop_claimed()
        is_all, batch.queued = claim_at is None and len(claims) == batch.queued, 0
        record = batch.tx.use(MessageStore)
        for one in claims:
            if isinstance(one.node, Script):
                outcome = self._scripts.run(one.node, one)
            else:
                outcome = audience.reply(batch, one, record.as_put(_record_id(one)) if one.node.is_message else None)
            report(batch, one.intent, _CLAIMANT.worker_id, outcome)
        if not claims:
            return next_claim_at(batch)
        take_turn(batch)
        return None if is_all and not batch.queued else batch.now

    def _check_schedules(self, start: int, end: int) -> None:
        """Refuses the likeliest runaway at once, since the calendar shows it."""
        firings = 0
        for row in self._tx.use(TriggerStore).due(ScheduleTrigger.kind, end, MAX_FIRINGS):
            with suppress(Refusal, ScheduleError):
                firings += schedule_of(self._locked.project, row).count(start, end)
            if firings > MAX_FIRINGS:
                raise past_limit(msg("{limit:,} firings of schedules", limit=MAX_FIRINGS))


class _Scripts:
    """Runs scripts for real. Its loop is made when the first is run, so that a fork shares none."""

    def __init__(self) -> None:
        self._loop: asyncio.AbstractEventLoop | None = None
        self._runner = ScriptRunner()
        self.seconds = 0.0

    def run(self, node: Script, claim: Claim) -> Outcome:
        if self.seconds > MAX_SCRIPT_SECONDS:
            raise past_limit(msg("{limit} seconds of scripts", limit=MAX_SCRIPT_SECONDS))
        self._loop, began = self._loop or asyncio.new_event_loop(), time.monotonic()
        outcome = self._loop.run_until_complete(node.run(claim.attempt.request, self._runner, claim.attempt.timeout))
        self.seconds += time.monotonic() - began
        return outcome

    def close(self) -> None:
        if self._loop:
            with closing(self._loop):
                self._loop.run_until_complete(self._runner.close())


@contextmanager
def empty_stage(source: Source) -> Iterator[Stage]:
    features = source.features()
    with (
        closing(scratch_database(features.tables)) as database,
        database.writing(source.project_id) as tx,
        closing(_Scripts()) as scripts,
    ):
        yield Stage(source, Engine(database, source.vault, _URL, features), tx, scripts)


def _is_due(at: int | None, now: int) -> bool:
    return at is not None and at <= now


def _record_id(claim: Claim) -> int:
    return int(claim.attempt.request.get("record", claim.intent.id))


def _too_large(limit: str) -> Invalid:
    return Invalid.at("", msg("the project is too large to be played on a copy, whose limit is {limit}", limit=limit))
