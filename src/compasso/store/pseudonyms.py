"""The address behind each of WhatsApp's pseudonyms, and the opt-outs that wait to learn theirs."""

import sqlalchemy as sa

from compasso.store.schema import Instant, Name, among, metadata, param, project_column
from compasso.store.transaction import Repository, Row

pseudonyms = sa.Table(
    "pseudonyms",
    metadata,
    project_column(primary_key=True),
    sa.Column("digest", Name, primary_key=True),
    # The rest is null for someone who has opted out and whose address is unknown, so such a row never expires.
    sa.Column("linked_at", Instant),
    sa.Column("alias", Name),  # of the address, by which a member's erasure finds it
    sa.Column("sealed_address", sa.Text),
    sa.Index("pseudonyms_by_age", "project_id", "linked_at"),
    sa.Index("pseudonyms_by_alias", "project_id", "alias"),
)

_MINE = pseudonyms.c.project_id == param("project")
_GET = sa.select(pseudonyms).where(_MINE, pseudonyms.c.digest == param("which"))
_OLD = sa.select(pseudonyms.c.digest).where(_MINE, pseudonyms.c.linked_at <= param("until")).limit(param("most"))
_DELETE = pseudonyms.delete().where(_MINE, among(pseudonyms.c.digest))
_OLDEST = sa.select(sa.func.min(pseudonyms.c.linked_at)).where(_MINE)


class Pseudonyms(Repository):
    def get(self, digest: str) -> Row | None:
        return self.tx.first(_GET, project=self.tx.project_id, which=digest)

    def link(self, digest: str, at: int, alias: str, sealed_address: str) -> None:
        self.tx.upsert(pseudonyms, [(self.tx.project_id, digest, at, alias, sealed_address)])

    def unlink(self, alias: str) -> None:
        self.tx.execute(pseudonyms.delete().filter_by(project_id=self.tx.project_id, alias=alias))

    def keep_opt_out(self, digest: str) -> None:
        self.tx.upsert(pseudonyms, [(self.tx.project_id, digest, None, None, None)])

    def delete(self, *digests: str) -> None:
        self.tx.each_chunk(_DELETE, digests, project=self.tx.project_id)

    def forget(self, until: int, most: int) -> int | None:
        """Deletes some of those last linked by then, and gives when the oldest of the rest was."""
        self.delete(*(row.digest for row in self.tx.rows(_OLD, project=self.tx.project_id, until=until, most=most)))
        oldest: int | None = self.tx.scalar(_OLDEST, project=self.tx.project_id)
        return oldest
