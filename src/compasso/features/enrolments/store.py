"""Stores enrolments, each with how far it has come."""

import sqlalchemy as sa
from msgspec.structs import astuple

from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import NOT_THE_CLOCKS, Id, Instant, Name, id_column, metadata, param, project_column
from compasso.store.db.transaction import Paging, Query, Repository

enrolments = sa.Table(
    "enrolments",
    metadata,
    id_column(),
    sa.Column("workflow_id", Name, nullable=False),
    sa.Column("segment_id", Name),
    sa.Column("definition", sa.Text, nullable=False),
    sa.Column("origin", sa.Text),
    sa.Column("key", Name),
    sa.Column("input", sa.Text, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("at", Instant, info=NOT_THE_CLOCKS),
    sa.Column("after", Name),
    sa.Column("last_run_id", Id),
    sa.Column("started", sa.Integer, nullable=False),
    sa.Column("skipped", sa.Integer, nullable=False),
    sa.Column("is_stopped", sa.Boolean, nullable=False),
    sa.Column("ended_at", Instant),
    project_column(),
    sa.Index("enrolments_by_end", "project_id", "ended_at"),
)


class StoredEnrolment(Named, frozen=True):
    """The fields are in the order of the table's columns."""

    id: int
    workflow_id: str
    segment_id: str | None
    definition: str
    origin: str | None
    key: str | None
    input: str
    created_at: int
    at: int | None
    """When it begins, if that is later than it was made."""
    after: str | None = ""
    """The id of the last member that it has looked at. It is None once it has ended."""
    last_run_id: int | None = None
    started: int = 0
    skipped: int = 0
    is_stopped: bool = False
    ended_at: int | None = None


_UNFINISHED = Prepared(
    sa.select(enrolments).filter_by(project_id=param("project"), ended_at=None).order_by(enrolments.c.id)
)


class EnrolmentStore(Repository):
    def get(self, id: int) -> StoredEnrolment | None:
        return StoredEnrolment.maybe(self.tx.first(self._mine().filter_by(id=id)))

    def save(self, enrolment: StoredEnrolment) -> None:
        self.tx.upsert(enrolments, [(*astuple(enrolment), self.tx.project_id)])

    def page(self, paging: Paging) -> list[StoredEnrolment]:
        return StoredEnrolment.each(self.tx.page(self._mine(), enrolments.c.id, paging, newest_first=True))

    def unfinished(self) -> list[StoredEnrolment]:
        return StoredEnrolment.each(self.tx.rows(_UNFINISHED, project=self.tx.project_id))

    def delete_of_workflow(self, workflow_id: str) -> None:
        self.tx.execute(enrolments.delete().filter_by(project_id=self.tx.project_id, workflow_id=workflow_id))

    def forget(self, until: int) -> int | None:
        """Deletes those that had ended by then, and returns when the first of the rest ended."""
        mine = enrolments.c.project_id == self.tx.project_id
        self.tx.execute(enrolments.delete().where(mine, enrolments.c.ended_at <= until))
        oldest: int | None = self.tx.scalar(sa.select(sa.func.min(enrolments.c.ended_at)).where(mine))
        return oldest

    def _mine(self) -> Query:
        return sa.select(enrolments).filter_by(project_id=self.tx.project_id)
