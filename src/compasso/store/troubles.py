"""Counts of what went wrong since the last digest. They outlive the runs and skips that they count."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

import sqlalchemy as sa

from compasso.store.schema import Instant, Name, metadata, param, project_column
from compasso.store.transaction import Repository, Row, Transaction

Trouble = Literal["failed", "missed", "overlap"]

troubles = sa.Table(
    "troubles",
    metadata,
    project_column(primary_key=True),
    sa.Column("workflow_id", Name, primary_key=True),
    sa.Column("kind", Name, primary_key=True),
    sa.Column("times", sa.BigInteger, nullable=False),
    sa.Column("first_at", Instant, nullable=False),
)

_MINE = troubles.c.project_id == param("project")
_FIRST_AT = sa.select(sa.func.min(troubles.c.first_at)).where(_MINE)
_COUNT = (
    troubles.update()
    .where(_MINE, troubles.c.workflow_id == param("workflow"), troubles.c.kind == param("what"))
    .values(times=troubles.c.times + param("more"))
)


class Troubles(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new = Counter[tuple[str, Trouble]]()
        self._now = 0

    @property
    def has_new(self) -> bool:
        return bool(self._new)

    def count(self, workflow_id: str, kind: Trouble, now: int, times: int) -> None:
        self._new[workflow_id, kind] += times
        self._now = now

    def first_at(self) -> int | None:
        self.flush()
        at: int | None = self.tx.scalar(_FIRST_AT, project=self.tx.project_id)
        return at

    def take(self) -> Sequence[Row]:
        return self.tx.rows(troubles.delete().where(_MINE).returning(troubles), project=self.tx.project_id)

    def flush(self) -> None:
        project_id = self.tx.project_id
        self.tx.insert_new(troubles, [(project_id, *key, 0, self._now) for key in self._new])
        for (workflow_id, kind), more in self._new.items():
            self.tx.execute(_COUNT, project=project_id, workflow=workflow_id, what=kind, more=more)
        self._new.clear()
