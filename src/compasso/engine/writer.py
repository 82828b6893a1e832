"""Shares commits: all the work that is waiting for a project goes into one transaction, on a thread.

A batch is whatever came in while the last one was being committed, and the work that the last one led to: the actions
that it claimed report, and those whom it answered call again. A transaction costs as much as several runs, so the
writer waits a moment for the reports. With none to come, it waits for the callers, but only on PostgreSQL: on SQLite,
another transaction costs less than the waiting. An idle system adds no delay. Work that would make a batch long is left
for the next, so that timers and other projects have their turn in between.
"""

import asyncio
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from compasso.engine.batch import Batch
from compasso.engine.engine import Engine
from compasso.store.db.database import Unavailable

T = TypeVar("T")

BATCH_SECONDS = 0.1
"""A batch that has worked for this long begins no more jobs but the closing ones."""

_MOST_JOBS = 500
_LONGEST_GATHERING_SECONDS = 0.02


@dataclass(slots=True)
class Job(Generic[T]):
    """A job is some work for a batch, with what to do once it has committed or failed.

    `work` may be run again after a rollback, so it must change nothing outside its batch.
    """

    work: Callable[[Batch], T]
    on_commit: Callable[[T], None]
    on_error: Callable[[Exception], None]
    """Both are called on the event loop, before the project's next transaction begins."""


_Ended = list[tuple[Job[Any], Any, Exception | None]]
_Group = list[tuple[int, Job[Any]]]
"""Jobs that are tried in one transaction, each with its place among all those of the batch."""


class _Queue:
    """Holds the jobs that wait for a project's next transaction."""

    def __init__(self) -> None:
        self.jobs: list[Job[Any]] = []
        self.is_called_for = False
        """The closing jobs have work, so a transaction is wanted at once, even if there is no other job."""
        self.promised = 0
        """How many jobs the last transaction has set on their way."""
        self._expected = 0
        self._gathered = asyncio.Event()

    def add(self, jobs: Sequence[Job[Any]]) -> None:
        self.jobs += jobs
        self.is_called_for |= not jobs
        if self.is_called_for or len(self.jobs) >= self._expected:
            self._gathered.set()

    async def gather(self, expected: int, seconds: float) -> None:
        """Returns once that many jobs are waiting, or the time has passed."""
        self._expected = expected
        self._gathered.clear()
        if not self.is_called_for and len(self.jobs) < expected:
            timer = asyncio.get_running_loop().call_later(seconds, self._gathered.set)
            await self._gathered.wait()
            timer.cancel()


class Writer:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.closing_jobs: Callable[[str], Sequence[Job[Any]]] = lambda project_id: ()
        """What a worker adds at the end of each of a project's transactions."""
        self._queues = defaultdict[str, _Queue](_Queue)
        self._draining: dict[str, asyncio.Task[None]] = {}
        self._threads = ThreadPoolExecutor(1 if engine.database.is_sqlite else 8, "writer")

    async def write(self, project_id: str, work: Callable[[Batch], T]) -> T:
        """Returns once the work is committed. If it raises, it has changed nothing."""
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self.submit(project_id, Job(work, partial(_settle, done), partial(_fail, done)))
        return await done

    def submit(self, project_id: str, *jobs: Job[Any]) -> None:
        """Queues jobs for the project's next transaction.

        With no jobs, it still has a transaction run, for the worker's closing jobs.
        """
        self._queues[project_id].add(jobs)
        if project_id not in self._draining:
            self._draining[project_id] = asyncio.create_task(self._drain(project_id))

    def promise(self, project_id: str, jobs: int) -> None:
        """Says, from an `on_commit`, that so many jobs are on their way, and worth a moment's wait."""
        self._queues[project_id].promised += jobs

    async def wait_for_round(self) -> None:
        """Returns once every transaction that has begun has ended, and its jobs have been told."""
        for project_id in list(self._draining):
            with suppress(Unavailable):
                await self.write(project_id, lambda batch: None)

    async def close(self) -> None:
        while self._draining:
            await asyncio.wait(self._draining.values())
        self._threads.shutdown()

    async def _drain(self, project_id: str) -> None:
        queue, clock = self._queues[project_id], asyncio.get_running_loop().time
        try:
            while queue.jobs or queue.is_called_for:
                queue.is_called_for, queue.promised, began = False, 0, clock()
                jobs, closing = queue.jobs[:_MOST_JOBS], self.closing_jobs(project_id)
                ended, begun = await asyncio.wrap_future(self._threads.submit(self._commit, project_id, jobs, closing))
                del queue.jobs[:begun]
                waiting = len(queue.jobs)
                for job, result, error in ended:
                    job.on_error(error) if error else job.on_commit(result)
                if begun == len(jobs):
                    coming = queue.promised or (0 if self.engine.database.is_sqlite else begun)
                    seconds = min(clock() - began, _LONGEST_GATHERING_SECONDS)
                    await queue.gather(min(waiting + coming, _MOST_JOBS), seconds)
        finally:
            del self._draining[project_id]

    def _commit(self, project_id: str, jobs: list[Job[Any]], closing: Sequence[Job[Any]]) -> tuple[_Ended, int]:
        """Commits the jobs in order, in as few transactions as it can. One that fails is left out, and fails alone.

        Returns how each ended, and how many of `jobs` there was time for, which is at least one.
        """
        ended: _Ended = []
        begun, ends_at = len(jobs), time.perf_counter() + BATCH_SECONDS
        groups = [list(enumerate([*jobs, *closing]))]

        def in_time(group: _Group) -> Iterator[tuple[int, Job[Any]]]:
            return ((place, job) for place, job in group if not begun <= place < len(jobs))

        while groups:
            group, results = list(in_time(groups.pop())), list[Any]()
            try:
                if group:
                    with self.engine.batch(project_id) as batch:
                        for place, job in in_time(group):
                            results.append(job.work(batch))
                            if time.perf_counter() > ends_at or batch.should_yield():
                                begun = min(begun, place + 1)
            except Exception as error:
                group, culprit = list(in_time(group)), len(results)
                if isinstance(error, Unavailable) or len(group) == 1:
                    ended += [(job, None, error) for _, job in group]
                elif culprit < len(group):
                    groups += [group[culprit + 1 :], [group[culprit]], group[:culprit]]
                else:
                    groups += [group[culprit // 2 :], group[: culprit // 2]]
            else:
                ended += [(job, result, None) for (_, job), result in zip(in_time(group), results, strict=True)]
        return ended, begun


def _settle(done: asyncio.Future[T], result: T) -> None:
    if not done.cancelled():
        done.set_result(result)


def _fail(done: asyncio.Future[T], error: Exception) -> None:
    if not done.cancelled():
        done.set_exception(error)
