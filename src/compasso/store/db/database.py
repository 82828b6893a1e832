"""Opens a database, SQLite or PostgreSQL, and its transactions."""

import secrets
import sqlite3
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa

from compasso.base.i18n import msg
from compasso.store.db import postgres, sqlite
from compasso.store.db.clock import Stopwatch
from compasso.store.db.session import Session, SqliteSession
from compasso.store.db.sqlite import MEMORY
from compasso.store.db.transaction import Transaction

T = TypeVar("T")

StatementError = sa.exc.SQLAlchemyError
"""What a statement raises inside a transaction, which cannot go on after it."""


class Unavailable(Exception):
    """The database cannot be reached or written just now. If a commit raised this, it may have gone through."""


class Database:
    def __init__(self, location: str) -> None:
        """Opens a database. `location` is a `postgresql://` URL, the path of a SQLite file, or `MEMORY`."""
        self.is_sqlite = not location.startswith(("postgresql://", "postgres://"))
        if self.is_sqlite and "://" in location:
            raise ValueError(msg("the database must be the path of a SQLite file, or a postgresql:// URL"))
        self.path = Path(location).expanduser().resolve() if self.is_sqlite and location != MEMORY else None
        self.client_name = f"compasso-{secrets.token_hex(4)}"
        """What PostgreSQL lists these connections as."""
        if self.is_sqlite:
            self._engine, self._writing_engine = sqlite.open_engines(self.path)
        else:
            self._engine = self._writing_engine = postgres.open_engine(location, self.client_name)
        self._session_type = SqliteSession if self.is_sqlite else _postgres_session_type()
        self._kept: Session | None = None
        self.stopwatch = Stopwatch()
        for engine in (self._engine, self._writing_engine):
            engine.update_execution_options(stopwatch=self.stopwatch)
        # SQLite's own busy handler sleeps between tries, so writers in one process take turns here instead.
        self._write_turn: AbstractContextManager[Any] = threading.RLock() if self.is_sqlite else nullcontext()
        self._read_turn = self._write_turn if location == MEMORY else nullcontext()

    def __str__(self) -> str:
        return str(self.path or self._engine.url.set(drivername="postgresql", query={}))

    def close(self) -> None:
        if kept := self._kept:
            self._kept = None
            kept.close()
        self._engine.dispose()
        self._writing_engine.dispose()

    @contextmanager
    def reading(self, project_id: str = "") -> Iterator[Transaction]:
        """Each statement stands alone and sees what has committed, so a read costs no BEGIN or COMMIT."""
        with self._read_turn, self._connect(self._engine) as session, closing(Transaction(session, project_id)) as tx:
            yield tx

    def look_up(self, project_id: str, query: Callable[[Transaction], T]) -> T:
        """Reads a row of a SQLite file by its key, through a connection that is kept for that. One thread may call it.

        Taking a connection from the pool and giving it back would be most of the cost.
        """
        try:
            self._kept = self._kept or SqliteSession(self._engine.connect())
            with closing(Transaction(self._kept, project_id)) as tx:
                return query(tx)
        except sa.exc.DBAPIError as error:
            if _is_outage(error):
                raise _unavailable(error) from error
            raise

    @contextmanager
    def at_one_instant(self, project_id: str = "") -> Iterator[Transaction]:
        """Every statement sees the database as the first did. It holds up no writer."""
        with self.reading(project_id) as transaction:
            transaction.session.begin_reading()
            yield transaction

    @contextmanager
    def writing(self, project_id: str = "") -> Iterator[Transaction]:
        with self._write_turn, self._connect(self._writing_engine) as session:
            session.begin_writing()
            with closing(Transaction(session, project_id)) as transaction:
                yield transaction
                transaction.flush()
            session.commit()

    @contextmanager
    def rewritten(self) -> Iterator[Transaction]:
        """Rebuilds a SQLite file from its live rows, and gives the first transaction after that. Writers wait."""
        with self._write_turn:
            if self.path:
                with self._connect(self._writing_engine) as session:
                    if not sqlite.rewrite(session.connection):
                        raise Unavailable("a long read, such as a backup, is using the log")
            with self.writing() as transaction:
                yield transaction

    @contextmanager
    def _connect(self, engine: sa.Engine) -> Iterator[Session]:
        try:
            with closing(self._session_type(_check_out(engine))) as session:
                yield session
        except sa.exc.DBAPIError as error:
            if error.connection_invalidated or _is_outage(error):
                raise _unavailable(error) from error
            raise


def _check_out(engine: sa.Engine) -> sa.Connection:
    try:
        return engine.connect()
    except sa.exc.TimeoutError as error:
        raise Unavailable("every connection to the database is busy") from error
    except sa.exc.InvalidRequestError as error:  # The pool gives up after two that were refused.
        raise Unavailable("the connections to the database keep being lost") from error


def _postgres_session_type() -> type[Session]:
    # A server on SQLite need not import PostgreSQL's driver.
    from compasso.store.db.pipeline import PostgresSession

    return PostgresSession


def _unavailable(error: sa.exc.DBAPIError) -> Unavailable:
    return Unavailable(str(error.orig).strip().partition("\n")[0])


def _is_outage(error: sa.exc.DBAPIError) -> bool:
    """Tells whether an error means that the database is unavailable.

    SQLite also calls a faulty statement an operational error, and PostgreSQL a value that is past its limits.
    """
    if not isinstance(error, sa.exc.OperationalError):
        return False
    if isinstance(error.orig, sqlite3.Error):
        return getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_ERROR
    return not (getattr(error.orig, "sqlstate", None) or "").startswith("54")
