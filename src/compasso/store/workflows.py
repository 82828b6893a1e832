"""Stores workflows and their versions, which never change."""

from collections import Counter

import sqlalchemy as sa

from compasso.base.errors import NotFound
from compasso.base.i18n import msg
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import FIXED, Instant, Name, metadata, param, project_column
from compasso.store.db.transaction import Paging, Query, Repository, Transaction

workflows = sa.Table(
    "workflows",
    metadata,
    project_column(primary_key=True),
    sa.Column("id", Name, primary_key=True),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("run_count", sa.BigInteger, nullable=False, info=FIXED),
)
versions = sa.Table(
    "versions",
    metadata,
    project_column(primary_key=True),
    sa.Column("workflow_id", Name, primary_key=True),
    sa.Column("version", sa.Integer, primary_key=True),
    sa.Column("saved_at", Instant, nullable=False),
    sa.Column("document", sa.Text, nullable=False),
)

_CURRENT = sa.select(workflows, versions.c.saved_at, versions.c.document).join(
    versions,
    (versions.c.project_id == workflows.c.project_id)
    & (versions.c.workflow_id == workflows.c.id)
    & (versions.c.version == workflows.c.version),
)
_THIS = (workflows.c.project_id == param("project")) & (workflows.c.id == param("workflow"))
_GET = Prepared(_CURRENT.where(_THIS))
_COUNT = Prepared(workflows.update().where(_THIS).values(run_count=workflows.c.run_count + param("more")))


_UNLISTED_MARK = ":"
IS_LISTED = ~workflows.c.id.contains(_UNLISTED_MARK)


def is_listed(workflow_id: str) -> bool:
    """Tells a user's workflow from one that a feature keeps for itself, whose id has a colon, as no saved id can."""
    return _UNLISTED_MARK not in workflow_id


class StoredWorkflow(Named, frozen=True):
    """Holds a workflow, with its current version."""

    id: str
    version: int
    run_count: int
    saved_at: int
    document: str


class StoredVersion(Named, frozen=True):
    version: int
    saved_at: int
    document: str


class WorkflowStore(Repository):
    def any_version_has(self, text: str) -> bool:
        has_text = versions.c.document.contains(text, autoescape=True)
        return bool(self.tx.scalar(sa.select(sa.exists().where(versions.c.project_id == self.tx.project_id, has_text))))

    defers = (workflows,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new_runs = Counter[str]()

    def get(self, id: str) -> StoredWorkflow | None:
        if id in self._new_runs:
            self.flush()
        return StoredWorkflow.maybe(self.tx.first(_GET, project=self.tx.project_id, workflow=id))

    def require(self, id: str) -> StoredWorkflow:
        if workflow := self.get(id):
            return workflow
        raise NotFound(msg("there is no workflow {workflow}", workflow=repr(id)))

    def listed(self, id: str) -> StoredWorkflow | None:
        return self.get(id) if is_listed(id) else None

    def require_listed(self, id: str) -> StoredWorkflow:
        """Returns a workflow that users may start, change or delete."""
        if workflow := self.listed(id):
            return workflow
        raise NotFound(msg("there is no workflow {workflow}", workflow=repr(id)))

    def page(self, paging: Paging) -> list[StoredWorkflow]:
        return StoredWorkflow.each(
            self.tx.page(
                _CURRENT.where(workflows.c.project_id == self.tx.project_id, IS_LISTED), workflows.c.id, paging
            )
        )

    def version(self, id: str, version: int) -> StoredVersion | None:
        return StoredVersion.maybe(self.tx.first(self._versions(id).filter_by(version=version)))

    def page_versions(self, id: str, paging: Paging) -> list[StoredVersion]:
        return StoredVersion.each(self.tx.page(self._versions(id), versions.c.version, paging, newest_first=True))

    def add_version(self, id: str, version: int, document: str, now: int) -> None:
        self.tx.insert(versions, [(self.tx.project_id, id, version, now, document)])
        self.tx.upsert(workflows, [(self.tx.project_id, id, version, 0)])

    def delete(self, id: str) -> None:
        self._new_runs.pop(id, None)
        self.tx.execute(versions.delete().filter_by(project_id=self.tx.project_id, workflow_id=id))
        self.tx.execute(workflows.delete().filter_by(project_id=self.tx.project_id, id=id))

    def count_run(self, id: str) -> None:
        self._new_runs[id] += 1

    def flush(self) -> None:
        for id, more in self._new_runs.items():
            self.tx.change(_COUNT, project=self.tx.project_id, workflow=id, more=more)
        self._new_runs.clear()

    def _versions(self, id: str) -> Query:
        return sa.select(versions).filter_by(project_id=self.tx.project_id, workflow_id=id)
