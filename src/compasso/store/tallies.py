"""Counts over many runs. Each reads a bounded number of the latest, so it needs no counter for the engine to keep."""

from collections.abc import Sequence

import sqlalchemy as sa

from compasso.core.values import encode
from compasso.store.runs import runs
from compasso.store.schema import among
from compasso.store.steps import steps
from compasso.store.transaction import Query, Repository, Row


class Tallies(Repository):
    def latest_runs(self, workflow_id: str, most: int, *, unfinished: bool) -> list[int]:
        """Newest first."""
        query = self._latest(workflow_id, runs.c.id).limit(most)
        return [row.id for row in self.tx.rows(query.where(runs.c.ended_at.is_(None)) if unfinished else query)]

    def run_past_steps(self, run_ids: Sequence[int], most_steps: int) -> int | None:
        """Going from the newest run to the oldest, the one in which their steps come to more than that."""
        query = sa.select(steps.c.run_id).where(among(steps.c.run_id)).order_by(steps.c.run_id.desc())
        run_id: int | None = self.tx.scalar(query.offset(most_steps).limit(1), ids=encode(run_ids))
        return run_id

    def runs_by_node(self, run_ids: Sequence[int]) -> Sequence[Row]:
        """`(node, status, runs)`. A run counts once, however many passes of a loop it made."""
        query = sa.select(steps.c.node, steps.c.status, sa.func.count(steps.c.run_id.distinct()))
        query = query.where(among(steps.c.run_id)).group_by(steps.c.node, steps.c.status)
        return self.tx.rows(query, ids=encode(run_ids))

    def runs_by_time(self, workflow_id: str | None, most: int, since: int, width: int) -> Sequence[Row]:
        """`(slot, status, runs)` of the latest, in slots of that width from `since`. Slot -1 has all earlier ones."""
        latest = self._latest(workflow_id, runs.c.triggered_at, runs.c.status).limit(most).subquery()
        age = latest.c.triggered_at - sa.literal(since, sa.BigInteger)
        slots = sa.select(sa.case((age < 0, -1), else_=age // width).label("slot"), latest.c.status).subquery()
        return self.tx.rows(sa.select(*slots.c, sa.func.count()).group_by(*slots.c))

    def _latest(self, workflow_id: str | None, *columns: sa.Column[object]) -> Query:
        query = sa.select(*columns).filter_by(project_id=self.tx.project_id).order_by(runs.c.id.desc())
        return query if workflow_id is None else query.filter_by(workflow_id=workflow_id)
