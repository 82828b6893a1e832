"""API keys, of which only a hash is stored."""

from collections.abc import Sequence

import sqlalchemy as sa

from compasso.store.schema import Instant, Name, metadata, param, project_column
from compasso.store.transaction import Paging, Repository, Row

api_keys = sa.Table(
    "api_keys",
    metadata,
    sa.Column("id", Name, primary_key=True),
    project_column(),
    sa.Column("hash", Name, nullable=False, unique=True),
    sa.Column("role", sa.Text, nullable=False),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("user_id", Name),
    sa.Column("created_at", Instant, nullable=False),
)

_BY_HASH = sa.select(api_keys).where(api_keys.c.hash == param("hash"))


class Keys(Repository):
    def add(self, id: str, hash: str, role: str, name: str, user_id: str | None, now: int) -> None:
        self.tx.insert(api_keys, [(id, self.tx.project_id, hash, role, name, user_id, now)])

    def find(self, hash: str) -> Row | None:
        """In any project."""
        return self.tx.first(_BY_HASH, hash=hash)

    def any_exists(self) -> bool:
        return self.tx.first(sa.select(api_keys.c.id).limit(1)) is not None

    def page(self, paging: Paging) -> Sequence[Row]:
        return self.tx.page(
            sa.select(api_keys).where(api_keys.c.project_id == self.tx.project_id), api_keys.c.id, paging
        )

    def delete(self, id: str) -> Row | None:
        return self.tx.first(api_keys.delete().filter_by(project_id=self.tx.project_id, id=id).returning(api_keys))

    def delete_of_user(self, user_id: str) -> None:
        self.tx.execute(api_keys.delete().filter_by(project_id=self.tx.project_id, user_id=user_id))
