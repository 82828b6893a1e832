"""Connections. `shown` is what may be read back; `sealed` is the whole, encrypted."""

from collections.abc import Sequence

import sqlalchemy as sa

from compasso.store.schema import Name, metadata, project_column
from compasso.store.transaction import Paging, Query, Repository, Row

connections = sa.Table(
    "connections",
    metadata,
    project_column(primary_key=True),
    sa.Column("name", Name, primary_key=True),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("shown", sa.Text, nullable=False),
    sa.Column("sealed", sa.Text, nullable=False),
)


class Connections(Repository):
    def get(self, name: str) -> Row | None:
        return self.tx.first(self._mine().filter_by(name=name))

    def all(self) -> Sequence[Row]:
        return self.tx.rows(self._mine().order_by(connections.c.name))

    def page(self, paging: Paging) -> Sequence[Row]:
        return self.tx.page(self._mine(), connections.c.name, paging)

    def save(self, name: str, type: str, shown: str, sealed: str) -> None:
        self.tx.upsert(connections, [(self.tx.project_id, name, type, shown, sealed)])

    def delete(self, name: str) -> None:
        self.tx.execute(connections.delete().filter_by(project_id=self.tx.project_id, name=name))

    def _mine(self) -> Query:
        return sa.select(connections).filter_by(project_id=self.tx.project_id)
