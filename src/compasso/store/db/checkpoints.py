"""Copies SQLite's log into its database on a thread, so that commits have less of that to do.

The larger the database, the more scattered are the pages that a batch changes, and the longer they take to write.
"""

import sqlite3
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor

from sqlalchemy.pool import ConnectionPoolEntry

ROWS_PER_CHECKPOINT = 2_500
"""After fewer, a checkpoint's two syncs would cost the commits more than it saves them."""
_USUAL_LOG_PAGES = 1_000
_MOST_LOG_PAGES = 12_000
_FILE_TO_LOG = 20


class Checkpoints:
    """Takes checkpoints on a thread. SQLite's own checkpoints stay on, so one of these may fail with no harm done.

    Under a steady load only SQLite's let the log restart. They hold up a commit, so a larger file gets a longer log.
    """

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        self._connect = connect
        self._connections: list[sqlite3.Connection] = []
        self._thread = ThreadPoolExecutor(1, "checkpoint")
        self._latest: Future[None] | None = None
        self._rows = 0
        self._log_pages = _USUAL_LOG_PAGES

    def count_changes(self, connection: sqlite3.Connection | None, entry: ConnectionPoolEntry) -> None:
        """Counts what a connection has changed, as it goes back to the pool.

        Only one thread at a time has changed anything.
        """
        if connection is None or connection.total_changes == (counted := entry.info.get("changes", 0)):
            return
        entry.info["changes"] = connection.total_changes
        self._rows += connection.total_changes - counted
        if self._rows >= ROWS_PER_CHECKPOINT and (self._latest is None or self._latest.done()):
            connection.execute(f"PRAGMA wal_autocheckpoint = {self._log_pages}")
            self._rows, self._latest = 0, self._thread.submit(self._take)

    def close(self) -> None:
        self._thread.shutdown()
        for connection in self._connections:
            connection.close()

    def _take(self) -> None:
        """Takes one checkpoint.

        Before SQLite 3.51.3, a checkpoint can corrupt the file if a commit restarts the log just as it begins.

        A reader rules that out. If the log holds anything new, no commit may restart it while the reader is there;
        if it does not, the reader is on the file itself, and no checkpoint may write to that.
        """
        reader, copier = self._connections = self._connections or [self._connect(), self._connect()]
        with reader:
            reader.execute("BEGIN")
            [(pages,)] = reader.execute("PRAGMA page_count")
            copier.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()
        self._log_pages = min(max(pages // _FILE_TO_LOG, _USUAL_LOG_PAGES), _MOST_LOG_PAGES)
