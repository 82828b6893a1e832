"""Claims actions for the worker's free slots, and hands them to the performer."""

import logging
from functools import partial
from weakref import WeakKeyDictionary

from compasso.engine.batch import Batch
from compasso.engine.claims import Claim
from compasso.engine.writer import Job, Writer
from compasso.store.database import Unavailable
from compasso.worker.actions import Performer
from compasso.worker.slots import Slots

log = logging.getLogger(__name__)


class Dispatcher:
    """A slot is held until its result commits, so a crash leaves no more steps in doubt than there are slots."""

    def __init__(self, writer: Writer, performer: Performer, concurrency: int) -> None:
        self._writer = writer
        self._performer = performer
        self._slots = Slots(concurrency)
        self._returning = WeakKeyDictionary[Batch, int]()
        """How many results each open batch holds. Their slots can be claimed again in that same commit."""

    def job(self, project_id: str) -> Job[tuple[list[Claim], bool]]:
        claimant, held = self._performer.new_claimant(), 0

        def keep(count: int) -> None:
            nonlocal held
            self._slots.release(project_id, held - count)
            held = count

        def work(batch: Batch) -> tuple[list[Claim], bool]:
            nonlocal held
            keep(0)
            held, last_id = self._slots.reserve(project_id, self._returning.get(batch, 0)), batch.last_id
            claims = self._performer.claim(batch, claimant, held)
            keep(len(claims))
            return claims, batch.last_id != last_id

        def on_commit(result: tuple[list[Claim], bool]) -> None:
            claims, has_queued_results = result
            for claim in claims:
                self._performer.start(claim, self._count_result).add_done_callback(partial(self._free, project_id))
            if has_queued_results:
                self._writer.submit(project_id)
            self._serve_next()

        def on_error(error: Exception) -> None:
            if held and isinstance(error, Unavailable):
                self._performer.disown(project_id, claimant)
            elif not isinstance(error, Unavailable):
                log.error("Could not claim actions", exc_info=error, extra={"project": project_id})
            keep(0)

        return Job(work, on_commit, on_error)

    def _count_result(self, batch: Batch) -> None:
        self._returning[batch] = self._returning.get(batch, 0) + 1

    def _free(self, project_id: str, _: object) -> None:
        self._slots.release(project_id, 1)
        self._serve_next()

    def _serve_next(self) -> None:
        if project_id := self._slots.next_in_line():
            self._writer.submit(project_id)
