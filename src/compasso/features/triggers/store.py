"""Stores the tools that chatbots can call, and finds which branches of a workflow have unfinished runs."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Name, among, metadata, param, project_column
from compasso.store.db.transaction import Paging, Query, Repository
from compasso.store.runs import runs
from compasso.store.workflows import workflows

tools = sa.Table(
    "tools",
    metadata,
    project_column(primary_key=True),
    sa.Column("name", Name, primary_key=True),
    sa.Column("description", sa.Text, nullable=False),  # JSON, since it may hold a NUL
    sa.Column("parameters", sa.Text, nullable=False),
)


class StoredTool(Named, frozen=True):
    name: str
    description: str
    parameters: str


class ToolStore(Repository):
    def get(self, name: str) -> StoredTool | None:
        return StoredTool.maybe(self.tx.first(sa.select(tools).filter_by(project_id=self.tx.project_id, name=name)))

    def page(self, paging: Paging) -> list[StoredTool]:
        return StoredTool.each(
            self.tx.page(sa.select(tools).filter_by(project_id=self.tx.project_id), tools.c.name, paging)
        )

    def save(self, name: str, description: str, parameters: str) -> None:
        self.tx.upsert(tools, [(self.tx.project_id, name, description, parameters)])

    def delete(self, name: str) -> None:
        self.tx.execute(tools.delete().filter_by(project_id=self.tx.project_id, name=name))


class BusyBranch(NamedTuple):
    version: int
    origin: str | None
    """The node that its runs began from, or None for the whole workflow."""
    since: int
    """It is when the oldest of them was triggered."""


def _oldest_of_each_branch() -> Query:
    """Hops along the index `runs_by_branch`, from the oldest run of one branch to that of the next."""
    run, last = runs.alias("run"), runs.alias("last")

    def first(workflow_id: sa.ColumnElement[str], *beyond: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
        # `parked` is bare, as the index has it: SQLite would not match `parked = 0`.
        is_busy = run.c.ended_at.is_(None), sa.text("NOT run.parked")
        query = sa.select(run.c.id).where(run.c.project_id == param("project"), run.c.workflow_id == workflow_id)
        query = query.where(*is_busy, *beyond).order_by(run.c.version, run.c.origin, run.c.triggered_at)
        return query.limit(sa.literal_column("1")).scalar_subquery()

    wanted = workflows.c.project_id == param("project"), among(workflows.c.id)
    oldest = sa.select(first(workflows.c.id).label("id")).where(*wanted).cte("oldest", recursive=True)
    following = sa.func.coalesce(
        first(last.c.workflow_id, run.c.version == last.c.version, run.c.origin > last.c.origin),
        first(last.c.workflow_id, run.c.version > last.c.version),
    )
    oldest = oldest.union_all(sa.select(following).join_from(oldest, last, last.c.id == oldest.c.id))
    columns = runs.c.workflow_id, runs.c.version, runs.c.origin, runs.c.triggered_at
    return sa.select(*columns).where(runs.c.id.in_(sa.select(oldest.c.id)))


_OLDEST = Prepared(_oldest_of_each_branch())


class BusyBranches(Repository):
    def of(self, workflow_ids: Collection[str]) -> defaultdict[str, list[BusyBranch]]:
        """Returns each workflow's busy branches. Runs that only wait on uncertain steps do not count."""
        found = defaultdict[str, list[BusyBranch]](list)
        for row in self.tx.each_chunk(_OLDEST, workflow_ids, project=self.tx.project_id):
            found[row.workflow_id].append(BusyBranch(row.version, row.origin or None, row.triggered_at))
        return found
