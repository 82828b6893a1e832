"""Connects to PostgreSQL, and tells when a connection is no longer of use."""

import math
import select
import threading
from time import monotonic
from typing import Any

import sqlalchemy as sa
from sqlalchemy.pool import ConnectionPoolEntry

from compasso.base.i18n import msg

_SETTINGS = (
    "jit = off",
    # The queue's tables swing between empty and huge, and a plan that was cached while one was small would scan it.
    "enable_seqscan = off",
    "enable_bitmapscan = off",
    # Or the connections of a machine that was cut off would count against max_connections for two hours.
    "tcp_keepalives_idle = 15",
    "tcp_keepalives_interval = 5",
    "tcp_user_timeout = '30s'",
)
_DEFAULTS = {
    "connect_timeout": "5",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "tcp_user_timeout": "15000",
}
"""Left to itself, TCP takes many minutes to give up on a host that has vanished. The URL may set others."""
_READ_ONLY = "25006"
"""What a former primary answers after a failover, and a hosted database whose disk is full."""
_NOT_PREPARED = "26000"
_SLOW_SECONDS = 1


def open_engine(location: str, client_name: str) -> sa.Engine:
    # It quotes nothing, since any part of a malformed URL may be the password.
    malformed = ValueError(
        msg("write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, with any @ in the password as %40")
    )
    try:
        url = sa.make_url(location).set(drivername="postgresql+psycopg")
    except ValueError:
        raise malformed from None
    if "@" in (url.host or ""):
        raise malformed
    engine = sa.create_engine(
        url.set(query={**_DEFAULTS, **url.query}),
        connect_args={"application_name": client_name, "client_encoding": "utf8"},
        isolation_level="AUTOCOMMIT",
        pool_size=10,
        pool_use_lifo=True,
        hide_parameters=True,
    )
    sa.event.listen(engine, "do_connect", _Dialer().connect)
    sa.event.listen(engine, "connect", _set_up)
    checker = _Checker()
    sa.event.listen(engine, "connect", checker.note_opening)
    sa.event.listen(engine, "invalidate", checker.note_loss)
    sa.event.listen(engine, "checkout", checker.check)
    sa.event.listen(engine, "handle_error", _leave_unfit)
    return engine


class _Dialer:
    """Opens connections.

    While the server is slow to fail, one thread at a time waits for it, or requests would queue up to be refused.
    """

    def __init__(self) -> None:
        self._slow_failure: str | None = None
        self._trying = threading.Lock()

    def connect(self, dialect: Any, _: object, arguments: list[Any], options: dict[str, Any]) -> Any:
        is_first = self._trying.acquire(blocking=False)
        if not is_first and (failure := self._slow_failure):
            raise dialect.dbapi.OperationalError(failure)
        began = monotonic()
        try:
            connection = dialect.connect(*arguments, **options)
            self._slow_failure = None
            return connection
        except dialect.dbapi.OperationalError as error:
            self._slow_failure = str(error) if monotonic() - began > _SLOW_SECONDS else None
            raise
        finally:
            if is_first:
                self._trying.release()


class _Checker:
    """Refuses a pooled connection that the server has closed, or that is older than the last one to be lost.

    PostgreSQL writes to an idle connection only to close it, so a poll tells as much as a ping, with no round trip.
    """

    def __init__(self) -> None:
        self._lost_at = -math.inf

    def note_opening(self, _: object, entry: ConnectionPoolEntry) -> None:
        entry.info["opened_at"] = monotonic()

    def note_loss(self, _: object, __: object, error: BaseException | None) -> None:
        """Notes a loss that a session met. After one of its own statements, SQLAlchemy renews the pool by itself."""
        if isinstance(error, sa.exc.DBAPIError):
            self._lost_at = monotonic()

    def check(self, connection: Any, entry: ConnectionPoolEntry, _: object) -> None:
        poll = select.poll()
        poll.register(connection.fileno(), select.POLLIN)
        if entry.info["opened_at"] < self._lost_at or poll.poll(0):
            raise sa.exc.DisconnectionError


def _set_up(connection: Any, _: object) -> None:
    """Sets up a session, unless it is a pooler's.

    A pooler, which greets with a process id of its own making, may lend each transaction a different session.

    Nothing is left in such a session: another client's statement could be run under the name of one prepared here.
    """
    if connection.execute("SELECT pg_backend_pid()").fetchone() == (connection.info.backend_pid,):
        connection.execute("; ".join(f"SET {setting}" for setting in _SETTINGS))
    else:
        connection.prepare_threshold = None


def is_unfit(error: BaseException) -> bool:
    """Tells whether to connect again, to find the new primary or to prepare the statements that were dropped."""
    return getattr(error, "sqlstate", None) in (_READ_ONLY, _NOT_PREPARED)


def _leave_unfit(context: sa.engine.ExceptionContext) -> None:
    if is_unfit(context.original_exception):
        context.is_disconnect = True
