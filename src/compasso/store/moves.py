"""Finds the runs that are behind their workflow's latest version, and changes the version of those that move."""

from collections.abc import Collection

import sqlalchemy as sa

from compasso.store.actions import actions
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import among, param
from compasso.store.db.transaction import Repository
from compasso.store.runs import RunFilter, runs
from compasso.store.steps import steps

_VERSION = runs.c.version + sa.literal_column("0", sa.Integer)
"""In this form no index can serve it, so that the one of unfinished runs is used."""
_GOING_STEPS = Prepared(sa.select(steps.c.id).where(among(steps.c.run_id), steps.c.memo.is_not(None)))
_MOVE_RUNS = Prepared(runs.update().where(among(runs.c.id)).values(version=param("to"), origin=param("branch")))
_MOVE_ACTIONS = Prepared(actions.update().where(among(actions.c.run_id)).values(version=param("to")))


class RunsOnVersion(Named, frozen=True):
    version: int
    runs: int


class MoveStore(Repository):
    def behind(
        self, filter: RunFilter, latest: int, *, version: int | None, node: str | None, after: int, most: int
    ) -> list[int]:
        """Returns the ids of the first matching runs after that one which are unfinished and on an earlier version."""
        wanted = {name: value for name, value in vars(filter).items() if value is not None}
        query = sa.select(runs.c.id).filter_by(project_id=self.tx.project_id, **wanted)
        query = query.where(runs.c.ended_at.is_(None), runs.c.id > after, latest > _VERSION)
        if version is not None:
            query = query.where(_VERSION.in_([version]))
        if node is not None:
            query = query.where(
                sa.exists().where(steps.c.run_id == runs.c.id, steps.c.node == node, steps.c.ended_at.is_(None))
            )
        return [row.id for row in self.tx.rows(query.order_by(runs.c.id).limit(most))]

    def count_behind(self, workflow_id: str, latest: int) -> list[RunsOnVersion]:
        query = sa.select(_VERSION.label("version"), sa.func.count().label("runs")).where(
            runs.c.project_id == self.tx.project_id, runs.c.workflow_id == workflow_id, runs.c.ended_at.is_(None)
        )
        return RunsOnVersion.each(self.tx.rows(query.where(latest > _VERSION).group_by(_VERSION).order_by(_VERSION)))

    def going_steps(self, run_ids: Collection[int]) -> list[int]:
        """Returns the ids of the runs' steps that are unfinished, or that failed and could be retried."""
        return sorted(row.id for row in self.tx.each_chunk(_GOING_STEPS, run_ids))

    def set_version(self, run_ids: Collection[int], version: int, origin: str | None) -> None:
        self.tx.each_chunk(_MOVE_RUNS, run_ids, to=version, branch=origin or "")
        self.tx.each_chunk(_MOVE_ACTIONS, run_ids, to=version)
