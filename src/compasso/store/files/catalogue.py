"""Stores each file's name and type, and which content it has. A person's media has none until it has been fetched."""

from collections.abc import Collection
from typing import Self

import sqlalchemy as sa
from msgspec.structs import replace

from compasso.base.files import File
from compasso.base.i18n import msg, unpack
from compasso.base.json import decode
from compasso.base.time.durations import HOUR, SECOND
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, among, metadata, partial_index, project_column
from compasso.store.db.transaction import Repository
from compasso.store.files.contents import file_contents

files = sa.Table(
    "files",
    metadata,
    project_column(primary_key=True),
    sa.Column("id", Name, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("size", sa.BigInteger),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("content_id", Name),
    sa.Column("is_new", sa.Boolean, nullable=False),
    sa.Column("subject", Name),
    sa.Column("source", sa.Text),
    sa.Column("fetch_at", Instant),
    sa.Column("problem", sa.Text),
    sa.Index("files_by_content", "content_id"),
    partial_index("files_by_subject", "project_id", "subject", where="subject IS NOT NULL"),
    partial_index("files_to_fetch", "fetch_at", where="fetch_at IS NOT NULL"),
)

_ANY_TO_FETCH = Prepared(sa.select(sa.exists().where(files.c.fetch_at.is_not(None))))


class StoredFile(Named, frozen=True):
    project_id: str
    id: str
    name: str
    type: str
    size: int | None
    created_at: int
    content_id: str | None = None
    is_new: bool = True
    """What will refer to it may not have been stored yet, so it is kept for a while even if nothing does."""
    subject: str | None = None
    """This is who sent it. It is erased with them, whatever else refers to it."""
    source: str | None = None
    """This tells how to fetch it from a provider, until it has been."""
    fetch_at: int | None = None
    problem: str | None = None
    """This is why the last try at fetching it failed."""

    @property
    def reference(self) -> File:
        return File(id=self.id, name=self.name, type=self.type, size=self.size)

    def awaiting(self, source: str) -> Self:
        return replace(self, source=source, fetch_at=self.next_try(self.created_at))

    def next_try(self, now: int) -> int:
        """The longer that it has been awaited, the longer the pause."""
        return now + min(max((now - self.created_at) // 4, 10 * SECOND), HOUR)

    def why_not_fetched(self) -> str:
        name = repr(self.name)
        if not self.problem:
            return msg("the file {name} is still being fetched from its provider", name=name)
        cause = unpack(decode(self.problem))
        return msg("the file {name} could not be fetched from its provider: {cause}", name=name, cause=cause)


class FileStore(Repository):
    def get(self, id: str) -> StoredFile | None:
        return StoredFile.maybe(self.tx.first(sa.select(files).filter_by(project_id=self.tx.project_id, id=id)))

    def add(self, file: StoredFile) -> None:
        self.tx.insert_new(files, [tuple(file)])

    def change(self, ids: Collection[str], **values: object) -> None:
        self.tx.each_chunk(files.update().where(self._mine, among(files.c.id)).values(values), ids)

    def delete(self, ids: Collection[str]) -> None:
        self.tx.each_chunk(files.delete().where(self._mine, among(files.c.id)), ids)

    def delete_of(self, subject: str) -> None:
        self.tx.execute(files.delete().where(self._mine, files.c.subject == subject))

    def move(self, subject: str, into: str) -> None:
        self.tx.execute(files.update().where(self._mine, files.c.subject == subject).values(subject=into))

    def settled_ids(self, new_since: int) -> set[str]:
        """Returns the files that are needed only if something refers to them."""
        query = sa.select(files.c.id).where(self._mine, ~files.c.is_new | (files.c.created_at <= new_since))
        return set(self.tx.execute(query).scalars())

    def unused_contents(self, ids: Collection[str] | None = None) -> list[str]:
        """Returns the whole contents, of all or of some, that no file has."""
        query = sa.select(file_contents.c.id).filter_by(project_id=self.tx.project_id, state="whole")
        query = query.where(~sa.exists().where(files.c.content_id == file_contents.c.id))
        rows = self.tx.rows(query) if ids is None else self.tx.each_chunk(query.where(among(file_contents.c.id)), ids)
        return [row.id for row in rows]

    def awaited(self, ids: Collection[str]) -> list[StoredFile]:
        """Returns those of the files that are still to be fetched."""
        query = sa.select(files).where(self._mine, among(files.c.id), files.c.source.is_not(None))
        return StoredFile.each(self.tx.each_chunk(query, ids))

    def has_any_to_fetch(self) -> bool:
        return bool(self.tx.scalar(_ANY_TO_FETCH))

    def to_fetch(self, now: int, too_far: int, most: int) -> list[StoredFile]:
        """Returns the files of every project that are due. One that is too far ahead was set by a wrong clock."""
        is_due = files.c.fetch_at.is_not(None) & ((files.c.fetch_at <= now) | (files.c.fetch_at > too_far))
        return StoredFile.each(self.tx.rows(sa.select(files).where(is_due).order_by(files.c.fetch_at).limit(most)))

    def claim(self, file: StoredFile, until: int) -> bool:
        """Puts off the next try at fetching a file, and returns False if another worker has just done so."""
        mine = files.update().filter_by(project_id=file.project_id, id=file.id, fetch_at=file.fetch_at)
        return bool(self.tx.execute(mine.values(fetch_at=until)).rowcount)

    @property
    def _mine(self) -> sa.ColumnElement[bool]:
        return files.c.project_id == self.tx.project_id
