"""Stores message templates, early reports and WhatsApp's ids of people."""

import sqlalchemy as sa

from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, metadata, param, project_column
from compasso.store.db.transaction import Repository
from compasso.store.documents import DocumentStore, document_table

message_templates = document_table("message_templates")
early_notices = sa.Table(
    "early_notices",
    metadata,
    project_column(primary_key=True),
    sa.Column("event_id", Name, primary_key=True),
    sa.Column("place", Id, nullable=False),
    sa.Column("at", Instant, nullable=False),
    sa.Column("subject", Name),
    sa.Column("report", sa.Text, nullable=False),
)


class MessageTemplateStore(DocumentStore):
    table = message_templates


_EARLY = Prepared(sa.select(early_notices).filter_by(project_id=param("project")).order_by(early_notices.c.place))


class EarlyReport(Named, frozen=True):
    event_id: str
    at: int
    report: str


class EarlyReportStore(Repository):
    def add(self, event_id: str, place: int, at: int, subject: str | None, report: str) -> None:
        self.tx.insert_new(early_notices, [(self.tx.project_id, event_id, place, at, subject, report)])

    def all(self) -> list[EarlyReport]:
        return EarlyReport.each(self.tx.rows(_EARLY, project=self.tx.project_id))

    def delete(self, event_id: str) -> None:
        self.tx.execute(early_notices.delete().filter_by(project_id=self.tx.project_id, event_id=event_id))

    def move(self, subject: str, to: str) -> None:
        self.tx.execute(
            early_notices.update().filter_by(project_id=self.tx.project_id, subject=subject).values(subject=to)
        )

    def delete_about(self, subject: str) -> None:
        self.tx.execute(early_notices.delete().filter_by(project_id=self.tx.project_id, subject=subject))


pseudonyms = sa.Table(
    "pseudonyms",
    metadata,
    project_column(primary_key=True),
    sa.Column("digest", Name, primary_key=True),
    sa.Column("linked_at", Instant),
    sa.Column("alias", Name),  # of the address, by which a member's erasure finds it
    sa.Column("sealed_address", sa.Text),
    sa.Index("pseudonyms_by_age", "project_id", "linked_at"),
    sa.Index("pseudonyms_by_alias", "project_id", "alias"),
)

_MINE = pseudonyms.c.project_id == param("project")
_GET = Prepared(sa.select(pseudonyms).where(_MINE, pseudonyms.c.digest == param("which")))
_OLD = Prepared(
    sa.select(pseudonyms.c.digest).where(_MINE, pseudonyms.c.linked_at <= param("until")).limit(param("most"))
)
_DELETE = Prepared(pseudonyms.delete().where(_MINE, among(pseudonyms.c.digest)))
_OLDEST = Prepared(sa.select(sa.func.min(pseudonyms.c.linked_at)).where(_MINE))


class WhatsappUser(Named, frozen=True):
    sealed_address: str | None


class WhatsappUserIds(Repository):
    def get(self, digest: str) -> WhatsappUser | None:
        return WhatsappUser.maybe(self.tx.first(_GET, project=self.tx.project_id, which=digest))

    def link(self, digest: str, at: int, alias: str, sealed_address: str) -> None:
        self.tx.upsert(pseudonyms, [(self.tx.project_id, digest, at, alias, sealed_address)])

    def unlink(self, alias: str) -> None:
        self.tx.execute(pseudonyms.delete().filter_by(project_id=self.tx.project_id, alias=alias))

    def delete(self, *digests: str) -> None:
        self.tx.each_chunk(_DELETE, digests, project=self.tx.project_id)

    def forget(self, until: int, most: int) -> int | None:
        """Deletes some of those last linked by then, and gives when the oldest of the rest was."""
        self.delete(*(row.digest for row in self.tx.rows(_OLD, project=self.tx.project_id, until=until, most=most)))
        oldest: int | None = self.tx.scalar(_OLDEST, project=self.tx.project_id)
        return oldest
