"""Stores the audit log, which says who changed what."""

import sqlalchemy as sa

from compasso.base.json import JsonObject, encode
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, metadata, param, project_column
from compasso.store.db.transaction import Paging, Repository

audit = sa.Table(
    "audit",
    metadata,
    project_column(primary_key=True),
    sa.Column("number", Id, primary_key=True),
    sa.Column("at", Instant, nullable=False),
    sa.Column("actor", Name, nullable=False),
    sa.Column("action", Name, nullable=False),
    sa.Column("target", Name),
    sa.Column("details", sa.Text, nullable=False),
    sa.Index("audit_by_time", "project_id", "at"),
)

_MINE = audit.c.project_id == param("project")
_LAST = sa.select(sa.func.max(audit.c.number)).where(_MINE)
_FIRST_AT = sa.select(sa.func.min(audit.c.at)).where(_MINE)
_OLD = sa.select(audit.c.number).where(_MINE, audit.c.at <= param("until")).limit(param("most")).correlate(None)
_DELETE_OLD = audit.delete().where(_MINE, audit.c.number.in_(_OLD))
_AMEND = Prepared(audit.update().where(_MINE, audit.c.number == param("which")).values(details=param("new")))


class StoredEntry(Named, frozen=True):
    number: int
    at: int
    actor: str
    action: str
    target: str | None
    details: str


class AuditStore(Repository):
    def add(self, at: int, actor: str, action: str, target: str | None, details: JsonObject, number: int = 0) -> int:
        """Adds an entry, and needs the project's lock.

        Returns the entry's number, which is the next unless a higher one is given.
        """
        number = max(number, int(self.tx.scalar(_LAST, project=self.tx.project_id) or 0) + 1)
        self.tx.insert(audit, [(self.tx.project_id, number, at, actor, action, target, encode(details))])
        return number

    def amend(self, number: int, details: JsonObject) -> None:
        self.tx.change(_AMEND, project=self.tx.project_id, which=number, new=encode(details))

    def page(self, paging: Paging, **wanted: str) -> list[StoredEntry]:
        query = sa.select(audit).filter_by(project_id=self.tx.project_id, **wanted)
        return StoredEntry.each(self.tx.page(query, audit.c.number, paging, newest_first=True))

    def first_at(self) -> int | None:
        at: int | None = self.tx.scalar(_FIRST_AT, project=self.tx.project_id)
        return at

    def delete_until(self, instant: int, most: int) -> None:
        self.tx.execute(_DELETE_OLD, project=self.tx.project_id, until=instant, most=most)
