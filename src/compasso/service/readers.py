"""Runs the reads of requests on threads, which are shared so that slow reads hold up only their own project."""

import asyncio
import math
import time
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple, TypeVar

from compasso.store.db.database import Database
from compasso.store.db.transaction import Transaction
from compasso.store.installation import InstallationStore

T = TypeVar("T")

READS_PER_PROJECT = 3
LARGE_BYTES = 2**30
"""A smaller database is likely to be in memory, so reading ahead would gain nothing."""
_QUICK_THREADS = 4
_MOST_AHEAD = 4
_SIZE_SECONDS = 60


class _Asking(NamedTuple):
    answers: list[asyncio.Future[Any]]
    """These wait for the next query."""
    task: asyncio.Task[None]


class Readers:
    def __init__(self, database: Database) -> None:
        self._database = database
        # On PostgreSQL each thread takes one of the process's 20 connections, of which the writer needs up to 8.
        self._threads = ThreadPoolExecutor(32 if database.is_sqlite else 8, "reader")
        self._quick_threads = ThreadPoolExecutor(_QUICK_THREADS, "quick-reader")
        self._turns = defaultdict[str, asyncio.Semaphore](lambda: asyncio.Semaphore(READS_PER_PROJECT))
        self._asking: dict[tuple[object, str], _Asking] = {}
        self._ahead: list[Future[object]] = []
        self._is_large, self._sized_at = False, -math.inf

    async def read(self, project_id: str, query: Callable[[Transaction], T]) -> T:
        """Runs a query of any cost, in its turn among those of its project."""
        async with self._turns[project_id]:
            return await asyncio.wrap_future(self._threads.submit(self.read_here, project_id, query))

    async def read_quickly(self, project_id: str, query: Callable[[Transaction], T]) -> T:
        """Runs a query that reads a few rows by their keys, and so never waits behind a slow one."""
        return await asyncio.wrap_future(self._quick_threads.submit(self.read_here, project_id, query))

    async def look_up(self, project_id: str, query: Callable[[Transaction], T]) -> T:
        """Reads one row by its key. On SQLite that never waits, and takes less time than handing it to a thread."""
        if self._database.path:
            return self._database.look_up(project_id, query)
        return await self.read_quickly(project_id, query)

    async def look_up_together(self, find: Callable[[Transaction, str], T], key: str) -> T:
        """Shares a query among callers. It begins after each of them has asked, so none is given an old answer."""
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        if (find, key) not in self._asking:
            self._asking[find, key] = _Asking([], asyncio.create_task(self._answer(find, key)))
        self._asking[find, key].answers.append(answer)
        return await answer

    async def _answer(self, find: Callable[[Transaction, str], object], key: str) -> None:
        asking = self._asking[find, key]
        while answers := asking.answers.copy():
            asking.answers.clear()
            found, failure = None, None
            try:
                found = await self.look_up("", lambda tx: find(tx, key))
            except Exception as error:
                # Those who came meanwhile are told too, or each round would wait out the same outage in its turn.
                failure, answers = error, [*answers, *asking.answers]
                asking.answers.clear()
            for answer in answers:
                if not answer.cancelled():
                    answer.set_exception(failure) if failure else answer.set_result(found)
        del self._asking[find, key]

    def read_ahead(self, project_id: str, query: Callable[[Transaction], object]) -> None:
        """Begins a query whose only use is to bring pages from the disk, so that a write will not wait for them.

        It is left out if the database is small or several are under way, and nobody hears of it if it fails.
        """
        self._ahead = [read for read in self._ahead if not read.done()]
        if time.monotonic() > self._sized_at + _SIZE_SECONDS:
            self._sized_at = time.monotonic()
            self._threads.submit(self.read_here, "", self._note_size)
        if self._is_large and len(self._ahead) < _MOST_AHEAD:
            self._ahead.append(self._threads.submit(self.read_here, project_id, query))

    def _note_size(self, tx: Transaction) -> None:
        self._is_large = tx.use(InstallationStore).bytes_stored() >= LARGE_BYTES

    def read_here(self, project_id: str, query: Callable[[Transaction], T]) -> T:
        """Runs a query on the calling thread."""
        with self._database.reading(project_id) as tx:
            return query(tx)

    def close(self) -> None:
        self._threads.shutdown(wait=False)
        self._quick_threads.shutdown(wait=False)
