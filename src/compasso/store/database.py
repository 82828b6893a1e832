"""Opens a database, SQLite or PostgreSQL, and its transactions."""

import secrets
import select
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from compasso.store.transaction import Transaction

MEMORY = ":memory:"

_BUSY_SECONDS = 15
_SQLITE_PRAGMAS = (
    "synchronous = FULL",
    "journal_size_limit = 67108864",
    "cache_size = -8192",
    "secure_delete = FAST",
)
_POSTGRES_SETTINGS = (
    # Takes its locks from a frozen process that has no lease, such as a command.
    "idle_in_transaction_session_timeout=15s",
    "jit=off",
    # The queue's tables swing between empty and huge, and a plan that was cached while one was small would scan it.
    "enable_seqscan=off",
    "enable_bitmapscan=off",
)
_POSTGRES_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}
"""Left to itself, TCP takes many minutes to give up on a host that has vanished. The URL may set others."""
_READ_ONLY = "25006"
"""What a former primary answers after a failover, and a hosted database whose disk is full."""


StatementError = sa.exc.SQLAlchemyError
"""What a statement raises inside a transaction, which cannot go on after it."""


class Unavailable(Exception):
    """The database cannot be reached or written just now. If a commit raised this, it may have gone through."""


class Database:
    def __init__(self, location: str) -> None:
        """`location` is a `postgresql://` URL, the path of a SQLite file, or `MEMORY`."""
        self.is_sqlite = not location.startswith(("postgresql://", "postgres://"))
        if self.is_sqlite and "://" in location:
            raise ValueError("the database must be the path of a SQLite file, or a postgresql:// URL")
        self.path = Path(location).expanduser().resolve() if self.is_sqlite and location != MEMORY else None
        self.client_name = f"compasso-{secrets.token_hex(4)}"
        """What PostgreSQL lists these connections as."""
        self._engine = _open_sqlite(self.path) if self.is_sqlite else _open_postgres(location, self.client_name)
        # SQLite's own busy handler sleeps between tries, so writers in one process take turns here instead.
        self._write_turn: AbstractContextManager[Any] = threading.RLock() if self.is_sqlite else nullcontext()
        self._read_turn = self._write_turn if location == MEMORY else nullcontext()

    def __str__(self) -> str:
        return str(self.path or self._engine.url.set(drivername="postgresql", query={}))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self, project_id: str = "") -> Iterator[Transaction]:
        with self._read_turn, self._connect() as connection:
            yield Transaction(connection, project_id)
            connection.commit()  # after a rollback, psycopg would forget every statement that it had prepared

    @contextmanager
    def writing(self, project_id: str = "") -> Iterator[Transaction]:
        with self._write_turn, self._connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            transaction = Transaction(connection, project_id)
            yield transaction
            transaction.flush()
            connection.commit()

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except sa.exc.TimeoutError as error:
            raise Unavailable("every connection to the database is busy") from error
        except sa.exc.DBAPIError as error:
            if error.connection_invalidated or _is_outage(error):
                raise Unavailable(str(error.orig).strip().partition("\n")[0]) from error
            raise


def _is_outage(error: sa.exc.DBAPIError) -> bool:
    """SQLite also calls a faulty statement an operational error, and PostgreSQL a value that is past its limits."""
    if not isinstance(error, sa.exc.OperationalError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR
    return not (getattr(error.orig, "sqlstate", None) or "").startswith("54")


def _open_sqlite(path: Path | None) -> sa.Engine:
    def connect() -> sqlite3.Connection:
        connection = sqlite3.connect(
            path or MEMORY, timeout=_BUSY_SECONDS, isolation_level=None, check_same_thread=False, cached_statements=512
        )
        _use_wal(connection)
        for pragma in _SQLITE_PRAGMAS:
            connection.execute(f"PRAGMA {pragma}")
        return connection

    if path is None:
        return sa.create_engine("sqlite://", creator=connect, poolclass=sa.StaticPool, hide_parameters=True)
    if not path.parent.is_dir():
        raise ValueError(f"there is no folder {path.parent} to hold the database")
    # Closing any descriptor of a file drops the locks that SQLite holds on it, so one that exists is left alone.
    if not path.exists():
        path.touch(mode=0o600)
    return sa.create_engine(
        "sqlite://", creator=connect, poolclass=sa.QueuePool, pool_use_lifo=True, max_overflow=-1, hide_parameters=True
    )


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


def _open_postgres(location: str, client_name: str) -> sa.Engine:
    # It quotes nothing, since any part of a malformed URL may be the password.
    malformed = ValueError("write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, with any @ in the password as %40")
    try:
        url = sa.make_url(location).set(drivername="postgresql+psycopg")
    except ValueError:
        raise malformed from None
    if "@" in (url.host or ""):
        raise malformed
    options = " ".join([*(f"-c {setting}" for setting in _POSTGRES_SETTINGS), *url.normalized_query.get("options", ())])
    engine = sa.create_engine(
        url.set(query={**_POSTGRES_DEFAULTS, **url.query}),
        connect_args={"options": options, "application_name": client_name, "client_encoding": "utf8"},
        isolation_level="READ COMMITTED",
        pool_size=10,
        pool_use_lifo=True,
        hide_parameters=True,
    )
    sa.event.listen(engine, "checkout", _refuse_closed)
    sa.event.listen(engine, "handle_error", _leave_read_only)
    return engine


def _refuse_closed(connection: Any, *_: object) -> None:
    """PostgreSQL writes to an idle connection only to close it, so this tells as much as a ping, with no round trip."""
    poll = select.poll()
    poll.register(connection.fileno(), select.POLLIN)
    if poll.poll(0):
        raise sa.exc.DisconnectionError


def _leave_read_only(context: sa.engine.ExceptionContext) -> None:
    """Connecting again finds the new primary."""
    if getattr(context.original_exception, "sqlstate", None) == _READ_ONLY:
        context.is_disconnect = True
