"""Stores the recent imports, and what it takes to undo each."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from compasso.features.records import records
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, id_column, metadata, param, project_column, unindexed
from compasso.store.db.transaction import Paging, Repository
from compasso.store.events import events
from compasso.store.runs import runs

imports = sa.Table(
    "imports",
    metadata,
    id_column(),
    project_column(),
    sa.Column("at", Instant, nullable=False),
    sa.Column("published", sa.Boolean, nullable=False),
    sa.Column("created", sa.Integer, nullable=False),
    sa.Column("updated", sa.Integer, nullable=False),
    sa.Column("undone_at", Instant),
    sa.Column("collection", Name),
    sa.Index("imports_in_order", "project_id", "id"),
)
import_reversals = sa.Table(
    "import_reversals",
    metadata,
    id_column(),
    project_column(),
    sa.Column("import_id", Id, nullable=False),
    sa.Column("member_id", Name, nullable=False),
    sa.Column("digest", sa.Text),
    sa.Column("changes", sa.Text),
    sa.Column("alias", sa.BigInteger()),
    sa.Column("record_id", Name),
    sa.Index("import_reversals_by_import", "import_id", "id"),
    sa.Index("import_reversals_by_member", "member_id"),
)

_COUNT = Prepared(
    imports.update()
    .filter_by(id=param("which"))
    .values(
        created=imports.c.created + param("more_created"),
        updated=imports.c.updated + param("more_updated"),
        undone_at=None,
    )
)


class StoredImport(Named, frozen=True):
    id: int
    at: int
    published: bool
    created: int
    updated: int
    undone_at: int | None
    collection: str | None
    """It is None for an import of members."""


class Reversal(Named, frozen=True):
    """Holds what one row did to one member, or to one record."""

    id: int
    member_id: str
    digest: str | None
    """It is set if the row created the member, and tells whether they have been edited since."""
    changes: str | None
    """Otherwise this is a JSON object with the former and the new value of each field that changed."""
    alias: int | None
    """It is the key of the id that the row made the member known by."""
    record_id: str | None = None


class ImportStore(Repository):
    def add(self, id: int, at: int, *, published: bool, collection: str | None = None) -> None:
        self.tx.insert(imports, [(id, self.tx.project_id, at, published, 0, 0, None, collection)])

    def count(self, id: int, created: int, updated: int) -> None:
        self.tx.change(_COUNT, which=id, more_created=created, more_updated=updated)

    def get(self, id: int) -> StoredImport | None:
        return StoredImport.maybe(self.tx.first(sa.select(imports).filter_by(project_id=self.tx.project_id, id=id)))

    def page(self, paging: Paging, collection: str | None) -> list[StoredImport]:
        mine = sa.select(imports).filter_by(project_id=self.tx.project_id, collection=collection)
        return StoredImport.each(self.tx.page(mine, imports.c.id, paging, newest_first=True))

    def note_undone(self, id: int, at: int) -> None:
        self.tx.execute(imports.update().filter_by(id=id, undone_at=None).values(undone_at=at))

    def add_reversals(self, import_id: int, reversals: Sequence[Reversal]) -> None:
        project = self.tx.project_id
        rows = [(r.id, project, import_id, r.member_id, r.digest, r.changes, r.alias, r.record_id) for r in reversals]
        self.tx.insert(import_reversals, rows)

    def take_reversals(self, import_id: int, most: int) -> list[Reversal]:
        """Removes an import's last few and returns them, the latest first."""
        query = sa.select(import_reversals).filter_by(import_id=import_id).order_by(import_reversals.c.id.desc())
        taken = Reversal.each(self.tx.rows(query.limit(most)))
        self.tx.each_chunk(import_reversals.delete().where(among(import_reversals.c.id)), [one.id for one in taken])
        return taken

    def with_history(self, import_id: int, member_ids: Collection[str]) -> set[str]:
        """Returns those who have a past that is not the import's doing.

        That is a record, a run or an event from before it, or an event other than of being a member or written to.
        """
        is_own = events.c.name.startswith("member.") | events.c.name.startswith("message.")
        by_event = sa.select(events.c.subject).where(among(events.c.subject), ~is_own | (events.c.id < import_id))
        by_run = sa.select(runs.c.subject).where(among(runs.c.subject), runs.c.id < import_id)
        by_record = sa.select(records.c.member_id.label("subject")).where(among(records.c.member_id))
        queries = (one.filter_by(project_id=self.tx.project_id).distinct() for one in (by_event, by_run, by_record))
        return {row.subject for query in queries for row in self.tx.each_chunk(query, member_ids)}

    def forget_member(self, member_id: str) -> None:
        self.tx.execute(self._deletion_of(member_id))

    def forget_creation(self, member_id: str) -> None:
        """Sees to it that no undoing deletes the member."""
        self.tx.execute(self._deletion_of(member_id).where(import_reversals.c.digest.is_not(None)))

    def oldest(self) -> StoredImport | None:
        query = sa.select(imports).filter_by(project_id=self.tx.project_id).order_by(imports.c.id).limit(1)
        return StoredImport.maybe(self.tx.first(query))

    def delete(self, id: int) -> None:
        self.tx.execute(imports.delete().filter_by(id=id))

    def _deletion_of(self, member_id: str) -> sa.Delete:
        in_project = unindexed(import_reversals.c.project_id) == self.tx.project_id
        return import_reversals.delete().where(import_reversals.c.member_id == member_id, in_project)
