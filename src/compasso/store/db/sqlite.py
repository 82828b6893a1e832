"""Connects to a SQLite file, or to a database in memory."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from types import NoneType
from typing import Any

import sqlalchemy as sa

from compasso.base.i18n import msg
from compasso.store.db.checkpoints import Checkpoints

MEMORY = ":memory:"

_BUSY_SECONDS = 15
_READER_SECONDS = 0.5
"""How long a rewrite, which holds up every writer, waits for readers."""
_READER_KIB = 4 * 1024
_WRITER_KIB = 24 * 1024
"""It holds the inner pages of the indexes of ten million runs."""
_PRAGMAS = (
    "synchronous = FULL",
    "journal_size_limit = 67108864",
    "secure_delete = FAST",
)

# The driver passes only numbers and text straight on. For any other value it searches for an adapter, and that
# search, when it finds none, is a third of the cost of writing a row.
sqlite3.register_adapter(NoneType, {None: None}.__getitem__)
sqlite3.register_adapter(bool, int)


def open_engines(path: Path | None) -> tuple[sa.Engine, sa.Engine]:
    """Returns an engine for reading and one for writing.

    A connection forgets all the pages that it holds whenever another has written. So all writes take turns on one.
    """
    if path is None:
        engine = _engine(partial(_connect, MEMORY, _WRITER_KIB), poolclass=sa.StaticPool)
        return engine, engine
    if not path.parent.is_dir():
        raise ValueError(msg("there is no folder {folder} to hold the database", folder=path.parent))
    # Closing any descriptor of a file drops the locks that SQLite holds on it, so one that exists is left alone.
    if not path.exists():
        path.touch(mode=0o600)
    connect_reader = partial(_connect, path, _READER_KIB)
    reading = _engine(connect_reader, poolclass=sa.QueuePool, pool_use_lifo=True, max_overflow=-1)
    writing = _engine(partial(_connect, path, _WRITER_KIB), poolclass=sa.QueuePool, pool_size=1, max_overflow=-1)
    checkpoints = Checkpoints(connect_reader)
    sa.event.listen(writing, "checkin", checkpoints.count_changes)
    sa.event.listen(writing, "engine_disposed", lambda _: checkpoints.close())
    return reading, writing


def _engine(connect: Callable[[], sqlite3.Connection], **pooling: Any) -> sa.Engine:
    return sa.create_engine("sqlite://", creator=connect, hide_parameters=True, **pooling)


def _connect(location: Path | str, cache_kib: int) -> sqlite3.Connection:
    connection = sqlite3.connect(
        location, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, cached_statements=512
    )
    _use_wal(connection)
    for pragma in (*_PRAGMAS, f"cache_size = -{cache_kib}"):
        connection.execute(f"PRAGMA {pragma}")
    return connection


def rewrite(connection: sa.Connection) -> bool:
    """Rebuilds the file and empties its log. Returns False if a reader kept the old pages from being replaced."""
    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_READER_SECONDS * 1000:.0f}")
    try:
        if not _empty_log(connection):  # which spares a rebuild that could not be finished
            return False
        connection.exec_driver_sql("VACUUM")
        return _empty_log(connection)
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000}")


def _empty_log(connection: sa.Connection) -> bool:
    """Empties the log, and returns whether it could.

    A checkpoint on another thread turns this one away without waiting, so it is tried again.
    """
    deadline = time.monotonic() + _READER_SECONDS
    while connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one().busy:
        if time.monotonic() > deadline:
            return False
        time.sleep(0.01)
    return True


def _use_wal(connection: sqlite3.Connection) -> None:
    """Switches the file to a write-ahead log.

    Of several that switch a new file at once, SQLite turns some away without waiting, to avoid a deadlock.
    """
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
