"""Stores the addresses that bounced, each under the alias by which the erasure of a member finds it."""

from collections.abc import Collection

import sqlalchemy as sa

from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, among, metadata, param, project_column
from compasso.store.db.transaction import Repository

bounces = sa.Table(
    "bounces",
    metadata,
    project_column(primary_key=True),
    sa.Column("alias", Name, primary_key=True),
    sa.Column("at", Instant, nullable=False),
    sa.Column("reason", sa.Text, nullable=False),
)

_MINE = bounces.c.project_id == param("project")
_FIND = Prepared(sa.select(*bounces.c[1:]).where(_MINE, among(bounces.c.alias)))
_SOME = Prepared(sa.select(bounces.c.alias).where(_MINE).limit(param("most")))
_DELETE = Prepared(bounces.delete().where(_MINE, among(bounces.c.alias)))


class StoredBounce(Named, frozen=True):
    alias: str
    at: int
    reason: str


class BounceStore(Repository):
    def find(self, aliases: Collection[str]) -> list[StoredBounce]:
        return StoredBounce.each(self.tx.each_chunk(_FIND, aliases, project=self.tx.project_id))

    def aliases(self, most: int) -> set[str]:
        return {row.alias for row in self.tx.rows(_SOME, project=self.tx.project_id, most=most)}

    def save(self, bounce: StoredBounce) -> None:
        self.tx.upsert(bounces, [(self.tx.project_id, bounce.alias, bounce.at, bounce.reason)])

    def delete(self, aliases: Collection[str]) -> None:
        self.tx.each_chunk(_DELETE, aliases, project=self.tx.project_id)
