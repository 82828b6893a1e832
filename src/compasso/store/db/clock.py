"""Keeps real time: the system's, the offset that makes up for its jumps, and the stopwatch that notices them."""

import time
from typing import Any

import sqlalchemy as sa
from msgspec.structs import astuple
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from compasso.base.time.clock import LARGE_STEP, ClockState
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, id_column, metadata
from compasso.store.db.transaction import Repository

clock = sa.Table(
    "clock",
    metadata,
    id_column(),
    sa.Column("seen_at", Instant, nullable=False),
    sa.Column("correction", sa.BigInteger, nullable=False),
    sa.Column("held_until", Instant),
    sa.Column("leapt_from", Instant),
    sa.Column("leapt_to", Instant),
)

_MONOTONIC = getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC)
"""Linux's usual monotonic clock stops while the machine sleeps, so waking would look like a jump."""


class SystemTime(FunctionElement[int]):
    """Reads the database's own time, so that machines whose clocks disagree still share one."""

    type = Instant
    inherit_cache = True


@compiles(SystemTime, "sqlite")
def _on_sqlite(*_: Any, **__: Any) -> str:
    return "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)"


@compiles(SystemTime, "postgresql")
def _on_postgres(*_: Any, **__: Any) -> str:
    return "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)"


REAL_TIME = SystemTime() + sa.func.coalesce(
    sa.select(clock.c.correction).where(clock.c.id == sa.literal_column("1")).scalar_subquery(), sa.literal_column("0")
)
"""The system's time, without any jump that is being doubted."""

_REAL_TIME = Prepared(sa.select(REAL_TIME))
_ROW = sa.select(*clock.c[1:]).where(clock.c.id == 1)
_STATE = Prepared(_ROW)


class Stopwatch:
    """Keeps a process's own measure of real time. It is never set on a test clock."""

    def __init__(self) -> None:
        self._zero: int | None = None

    def set(self, now: int) -> None:
        self._zero = now - _elapsed()

    def read(self) -> int | None:
        return None if self._zero is None else self._zero + _elapsed()

    def confirms(self, now: int) -> bool:
        measured = self.read()
        return measured is not None and abs(now - measured) <= LARGE_STEP

    def checked(self, now: int) -> int:
        """Returns the time that the database gave, or its own if that has jumped and is yet to be reviewed."""
        measured = self.read()
        return now if measured is None or self.confirms(now) else measured


class ClockStore(Repository):
    @property
    def stopwatch(self) -> Stopwatch:
        stopwatch: Stopwatch = self.tx.connection.get_execution_options().get("stopwatch") or Stopwatch()
        return stopwatch

    def real_time(self) -> int:
        return self.stopwatch.checked(int(self.tx.scalar(_REAL_TIME)))

    def system_time(self) -> int:
        return int(self.tx.scalar(sa.select(SystemTime())))

    def state(self) -> ClockState | None:
        """Returns None until a process has served the database on real time."""
        row = self.tx.first(_STATE)
        return ClockState(*row) if row else None

    def lock(self) -> ClockState | None:
        row = self.tx.first(_ROW.with_for_update())
        return ClockState(*row) if row else None

    def begin(self, state: ClockState) -> None:
        self.tx.insert_new(clock, [(1, *astuple(state))])

    def save(self, state: ClockState) -> None:
        self.tx.upsert(clock, [(1, *astuple(state))])


def _elapsed() -> int:
    return time.clock_gettime_ns(_MONOTONIC) // 1_000_000
