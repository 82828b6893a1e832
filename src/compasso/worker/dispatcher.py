"""Shares a worker's free slots among projects, claims actions for them, and hands those to the performer."""

import logging
import threading
from collections import Counter, defaultdict
from functools import partial
from weakref import WeakKeyDictionary

from compasso.core.run.outcomes import Outcome, Verdict
from compasso.engine.batch import Batch
from compasso.engine.claims import Claim
from compasso.engine.slots import Room, Share, Slot, reserve_of
from compasso.engine.writer import Job, Writer
from compasso.store.db.database import Unavailable
from compasso.worker.performer import Performer

log = logging.getLogger(__name__)

_Call = tuple[int, int]
"""An attempt in flight: the id of its step, and its number."""
_Claimed = tuple[list[tuple[Claim, Slot]], bool]
"""The claims with their slots, and whether results were queued for actions that may no longer go out."""


class Slots:
    """Shares a worker's slots among projects, so that a busy one does not starve another.

    Claims are made on the writer's threads, so every method takes a lock.
    """

    def __init__(self, total: int) -> None:
        self._total = total
        self._held = Counter[str]()
        self._waiting: dict[str, None] = {}
        """The projects that were given no slot when they last asked, longest waiting first."""
        self._lock = threading.Lock()

    def reserve(self, project_id: str, returning: int) -> Room:
        """Sets aside as many as the project may take now, given those that the same transaction gives back.

        A project that has its part already may still use the reserve, for lanes that have nothing in flight.
        """
        with self._lock:
            others = [id for id in self._waiting if id != project_id and not self._held[id]]
            if project_id in self._waiting:
                others = [id for id in list(self._waiting)[: list(self._waiting).index(project_id)] if id in others]
            part = max(1, self._total // len({project_id, *self._waiting, *+self._held}))
            within_part = part - self._held[project_id] + returning
            free = self._total - self._held.total() + returning
            granted = max(0, min(free - len(others), max(within_part, reserve_of(self._total))))
            if granted:
                self._waiting.pop(project_id, None)
            else:
                self._waiting[project_id] = None
            self._held[project_id] += granted
            return Room(granted=granted, within_part=within_part, free=free, total=self._total)

    def release(self, project_id: str, count: int) -> None:
        with self._lock:
            self._held[project_id] -= count

    def next_in_line(self) -> str | None:
        """Returns a project that was turned away, and holds nothing whose end would have it ask again."""
        with self._lock:
            if not self._waiting or self._held.total() >= self._total:
                return None
            return next((id for id in self._waiting if not self._held[id]), None)


class Dispatcher:
    """A slot is held until its result commits, so a crash leaves no more steps in doubt than there are slots."""

    def __init__(self, writer: Writer, performer: Performer, concurrency: int) -> None:
        self._writer = writer
        self._performer = performer
        self._slots = Slots(concurrency)
        self._in_use = defaultdict[str, dict[_Call, Slot]](dict)
        """The slots of each project's calls in flight."""
        self._bookmarks = defaultdict[str, dict[str, str]](dict)
        """For each project, where its claims have left off among the lanes of a workflow that has many."""
        self._returning = WeakKeyDictionary[Batch, dict[_Call, Verdict]]()
        """The results that each open batch holds. Their slots can be claimed again in that same commit."""

    def job(self, project_id: str) -> Job[_Claimed]:
        claimant, held = self._performer.new_claimant(), 0

        def keep(count: int) -> None:
            nonlocal held
            self._slots.release(project_id, held - count)
            held = count

        def work(batch: Batch) -> _Claimed:
            nonlocal held
            keep(0)
            returning, in_use = self._returning.get(batch, {}), self._in_use[project_id].copy()
            room, last_id = self._slots.reserve(project_id, len(returning)), batch.last_id
            held = room.granted
            share = Share(
                room,
                in_use=[slot for call, slot in in_use.items() if call not in returning],
                answered=[slot.lane for call, slot in in_use.items() if returning.get(call) is Verdict.DONE],
            )
            claims = self._performer.claim_share(batch, claimant, share, self._bookmarks[project_id])
            keep(len(claims))
            return list(zip(claims, share.taken, strict=True)), batch.last_id != last_id

        def on_commit(result: _Claimed) -> None:
            claims, has_queued_results = result
            for claim, slot in claims:
                call = claim.intent.id, claim.intent.attempt
                self._in_use[project_id][call] = slot
                task = self._performer.start(claim, partial(self._note_result, call))
                task.add_done_callback(partial(self._free, project_id, call))
            self._writer.promise(project_id, len(claims))
            if has_queued_results:
                self._writer.submit(project_id)
            self._serve_next()

        def on_error(error: Exception) -> None:
            if held and isinstance(error, Unavailable):
                self._performer.release_unsent(project_id, claimant)
            elif not isinstance(error, Unavailable):
                log.error("Could not claim actions", exc_info=error, extra={"project": project_id})
            keep(0)

        return Job(work, on_commit, on_error)

    def _note_result(self, call: _Call, batch: Batch, outcome: Outcome) -> None:
        self._returning.setdefault(batch, {})[call] = outcome.verdict

    def _free(self, project_id: str, call: _Call, _: object) -> None:
        self._in_use[project_id].pop(call, None)
        self._slots.release(project_id, 1)
        self._serve_next()

    def _serve_next(self) -> None:
        if project_id := self._slots.next_in_line():
            self._writer.submit(project_id)
