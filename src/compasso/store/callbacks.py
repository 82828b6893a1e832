"""Stores the row where a callback and the step that waits for it meet. Whichever comes first makes the row."""

import sqlalchemy as sa

from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Name, metadata, param
from compasso.store.db.transaction import Repository

callbacks = sa.Table(
    "callbacks",
    metadata,
    sa.Column("run_id", Id, primary_key=True, autoincrement=False),
    sa.Column("place", Name, primary_key=True),  # the node and the loop pass
    sa.Column("step_id", Id),
    sa.Column("is_called", sa.Boolean, nullable=False),
    sa.Column("body", sa.Text),  # only until the step takes it
)

_GET = Prepared(sa.select(callbacks).where(callbacks.c.run_id == param("run"), callbacks.c.place == param("where")))


class StoredCallback(Named, frozen=True):
    step_id: int | None
    is_called: bool
    body: str | None


class CallbackStore(Repository):
    def get(self, run_id: int, place: str) -> StoredCallback | None:
        return StoredCallback.maybe(self.tx.first(_GET, run=run_id, where=place))

    def save(self, run_id: int, place: str, step_id: int | None, *, is_called: bool, body: str | None = None) -> None:
        self.tx.upsert(callbacks, [(run_id, place, step_id, is_called, body)])
