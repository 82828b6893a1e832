"""Connects to a SQLite file, or to a database in memory."""

import sqlite3
import time
from pathlib import Path

import sqlalchemy as sa

from compasso.store.checkpoints import Checkpoints

MEMORY = ":memory:"
BEGIN = "BEGIN IMMEDIATE"

_BUSY_SECONDS = 15
_PRAGMAS = (
    "synchronous = FULL",
    "journal_size_limit = 67108864",
    "cache_size = -8192",
    "secure_delete = FAST",
)


def open_engine(path: Path | None) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            path or MEMORY, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, cached_statements=512
        )
        _use_wal(connection)
        for pragma in _PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    if path is None:
        return sa.create_engine("sqlite://", creator=connect, poolclass=sa.StaticPool, hide_parameters=True)
    if not path.parent.is_dir():
        raise ValueError(f"there is no folder {path.parent} to hold the database")
    # Closing any descriptor of a file drops the locks that SQLite holds on it, so one that exists is left alone.
    if not path.exists():
        path.touch(mode=0o600)
    engine = sa.create_engine(
        "sqlite://", creator=connect, poolclass=sa.QueuePool, pool_use_lifo=True, max_overflow=-1, hide_parameters=True
    )
    checkpoints = Checkpoints(connect)
    sa.event.listen(engine, "checkin", checkpoints.count_changes)
    sa.event.listen(engine, "engine_disposed", lambda _: checkpoints.close())
    return engine


def _use_wal(connection: sqlite3.Connection) -> None:
    """Of several that switch a new file at once, SQLite turns some away without waiting, to avoid a deadlock."""
    deadline = time.monotonic() + _BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
