"""What belongs to the whole database and to no project: its clock, its secret key's fingerprint and its fate."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.functions import FunctionElement

from compasso.store.schema import Instant, id_column, metadata, param
from compasso.store.transaction import Repository, Row

installation = sa.Table(
    "installation",
    metadata,
    id_column(),
    sa.Column("test_clock", Instant),
    sa.Column("on_real_time", sa.Boolean, nullable=False),
    sa.Column("key_check", sa.Text),
    sa.Column("moved_to", sa.Text),
)


class RealTime(FunctionElement[int]):
    """The database's own time, so that machines whose clocks disagree still share one."""

    type = Instant
    inherit_cache = True


@compiles(RealTime, "sqlite")
def _on_sqlite(*_: Any, **__: Any) -> str:
    return "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)"


@compiles(RealTime, "postgresql")
def _on_postgres(*_: Any, **__: Any) -> str:
    return "CAST(extract(epoch FROM statement_timestamp()) * 1000 AS BIGINT)"


NOW = sa.func.coalesce(sa.select(installation.c.test_clock).scalar_subquery(), RealTime(), type_=Instant)
"""The engine's time: the test clock's, if there is one."""

_NOW = sa.select(NOW)
_MOVE_CLOCK = (
    installation.update()
    .where(installation.c.test_clock.is_(None) | (installation.c.test_clock < param("instant")))
    .values(test_clock=param("instant"))
)


class Installation(Repository):
    def now(self) -> int:
        return int(self.tx.scalar(_NOW))

    def real_time(self) -> int:
        return int(self.tx.scalar(sa.select(RealTime())))

    def lock(self) -> Row:
        self.tx.insert_new(installation, [(1, None, False, None, None)])
        return self.tx.execute(sa.select(installation).with_for_update()).one()

    def serve_on_real_time(self) -> None:
        self.tx.execute(installation.update().values(on_real_time=True))

    def set_key_check(self, check: str | None) -> None:
        self.tx.execute(installation.update().values(key_check=check))

    def retire(self, moved_to: str | None) -> None:
        self.tx.execute(installation.update().values(moved_to=moved_to))

    def set_test_clock(self, instant: int) -> None:
        """It never goes back."""
        self.tx.execute(_MOVE_CLOCK, instant=instant)
