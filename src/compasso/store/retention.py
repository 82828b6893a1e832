"""Finds and deletes what has grown old: skips and versions. It also keeps the record of the last sweep."""

from collections.abc import Collection, Sequence
from dataclasses import astuple, dataclass

import sqlalchemy as sa

from compasso.store.admissions import skips
from compasso.store.db.named import Dated, Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, among, metadata, param, project_column
from compasso.store.db.transaction import Repository, Row
from compasso.store.runs import runs
from compasso.store.workflows import versions, workflows

sweeps = sa.Table(
    "sweeps",
    metadata,
    project_column(primary_key=True),
    sa.Column("at", Instant, nullable=False),
    sa.Column("last_id", Id, nullable=False),
    sa.Column("due_at", Instant),
    sa.Column("event_id", Id, nullable=False),
)

_SWEEP = Prepared(sa.select(*sweeps.c[1:]).where(sweeps.c.project_id == param("project")))


@dataclass
class Sweep:
    """Records a project's last sweep."""

    at: int
    last_id: int
    """The project's, at that time. While it stays the same, nothing new has been stored."""
    due_at: int | None
    """It is when something that the sweep left grows old."""
    event_id: int
    """The events up to this one have been dealt with, but for those that are held."""


class OldSkips(Named, frozen=True):
    """Says where one workflow's skips begin."""

    id: str
    oldest_at: int
    excess_id: int | None


class Retention(Repository):
    def last_sweep(self) -> Sweep | None:
        row = self.tx.first(_SWEEP, project=self.tx.project_id)
        return Sweep(*row) if row else None

    def save(self, sweep: Sweep) -> None:
        self.tx.upsert(sweeps, [(self.tx.project_id, *astuple(sweep))])

    def skips_by_workflow(self, kept: int) -> list[OldSkips]:
        """Returns, for each workflow with skips, when its oldest was, and the newest before its last `kept`."""
        own = (skips.c.project_id == workflows.c.project_id) & (skips.c.workflow_id == workflows.c.id)
        oldest = sa.select(skips.c.at).where(own).order_by(skips.c.id).limit(1).scalar_subquery()
        excess = sa.select(skips.c.id).where(own).order_by(skips.c.id.desc()).offset(kept).limit(1).scalar_subquery()
        query = sa.select(workflows.c.id, oldest.label("oldest_at"), excess.label("excess_id"))
        return OldSkips.each(
            [row for row in self.tx.rows(query.where(self._mine(workflows))) if row.oldest_at is not None]
        )

    def first_skips(self, workflow_id: str, most: int) -> list[Dated]:
        return Dated.each(self._first(skips, most, workflow_id=workflow_id))

    def delete_skips(self, ids: Collection[int]) -> None:
        self._delete(skips, ids)

    def delete_unused_versions(self, kept: int, most: int, in_use: Sequence[tuple[str, int]]) -> int:
        """Deletes and counts those that no run has and that are not `in_use`, but for each workflow's last `kept`."""
        key = versions.c.workflow_id, versions.c.version
        own = (workflows.c.project_id == versions.c.project_id) & (workflows.c.id == versions.c.workflow_id)
        unused = sa.select(*key).where(
            self._mine(versions),
            own,
            versions.c.version <= workflows.c.version - kept,
            ~sa.exists().where(of_version(runs)),
        )
        if in_use:
            unused = unused.where(sa.tuple_(*key).not_in(in_use))
        if found := [tuple(row) for row in self.tx.rows(unused.limit(most))]:
            self.tx.execute(versions.delete().where(self._mine(versions), sa.tuple_(*key).in_(found)))
        return len(found)

    def _first(self, table: sa.Table, most: int, **wanted: str) -> Sequence[Row]:
        query = sa.select(table.c.id, table.c.at).filter_by(project_id=self.tx.project_id, **wanted)
        return self.tx.rows(query.order_by(table.c.id).limit(most))

    def _delete(self, table: sa.Table, ids: Collection[int]) -> None:
        self.tx.each_chunk(table.delete().where(among(table.c.id)), ids)

    def _mine(self, table: sa.Table) -> sa.ColumnElement[bool]:
        return table.c.project_id == self.tx.project_id


def of_version(table: sa.Table) -> sa.ColumnElement[bool]:
    return sa.and_(*(table.c[name] == versions.c[name] for name in ("project_id", "workflow_id", "version")))
