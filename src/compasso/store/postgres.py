"""Connects to PostgreSQL, and tells when a connection is no longer of use."""

import select
from typing import Any

import sqlalchemy as sa

BEGIN = "BEGIN ISOLATION LEVEL READ COMMITTED"
"""Whatever the server's default, since a write must see all that committed before it got its lock."""

_SETTINGS = (
    # Takes its locks from a frozen process that has no lease, such as a command.
    "idle_in_transaction_session_timeout=15s",
    "jit=off",
    # The queue's tables swing between empty and huge, and a plan that was cached while one was small would scan it.
    "enable_seqscan=off",
    "enable_bitmapscan=off",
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


def open_engine(location: str, client_name: str) -> sa.Engine:
    # It quotes nothing, since any part of a malformed URL may be the password.
    malformed = ValueError("write it as postgresql://USER:PASSWORD@HOST:PORT/NAME, with any @ in the password as %40")
    try:
        url = sa.make_url(location).set(drivername="postgresql+psycopg")
    except ValueError:
        raise malformed from None
    if "@" in (url.host or ""):
        raise malformed
    options = " ".join([*(f"-c {setting}" for setting in _SETTINGS), *url.normalized_query.get("options", ())])
    engine = sa.create_engine(
        url.set(query={**_DEFAULTS, **url.query}),
        connect_args={"options": options, "application_name": client_name, "client_encoding": "utf8"},
        isolation_level="AUTOCOMMIT",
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
