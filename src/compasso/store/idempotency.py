"""Stores keys for what must not be done twice, each with a list of numbers, until they expire.

For a webhook's delivery, a tool's call, a form or a member's date, the numbers are the ids of the runs that it started.
For a cause of a cascade they stand for the paths that have been counted (`engine.cascades`).
"""

import hashlib
from collections.abc import Collection, Sequence

import sqlalchemy as sa

from compasso.base.json import Json, decode, encode
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, among, metadata, param, project_column
from compasso.store.db.transaction import Repository, Transaction

receipts = sa.Table(
    "receipts",
    metadata,
    project_column(primary_key=True),
    sa.Column("key", Name, primary_key=True),
    sa.Column("run_ids", sa.Text, nullable=False),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Index("receipts_by_expiry", "project_id", "expires_at"),
)

_MINE = receipts.c.project_id == param("project")
_LOAD = Prepared(sa.select(receipts).where(_MINE, among(receipts.c.key), receipts.c.expires_at > param("now")))
_EXPIRED = Prepared(sa.select(receipts.c.key).where(_MINE, receipts.c.expires_at <= param("now")).limit(param("most")))
_DELETE = Prepared(receipts.delete().where(_MINE, among(receipts.c.key)))
_FIRST_EXPIRY = Prepared(sa.select(sa.func.min(receipts.c.expires_at)).where(_MINE))


def key_of(*parts: Json) -> str:
    """Returns a hash of the parts, so that a key is short and holds nothing of a member who is later erased."""
    return hashlib.sha256(encode(parts).encode()).hexdigest()


class IdempotencyKeys(Repository):
    defers = (receipts,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: dict[str, tuple[list[int], int]] = {}

    def find(self, keys: Collection[str], now: int) -> dict[str, list[int]]:
        """Returns the numbers of each key that is known."""
        rows = self.tx.each_chunk(_LOAD, keys, project=self.tx.project_id, now=now)
        stored = {row.key: decode(row.run_ids) for row in rows}
        return stored | {key: self._new[key][0] for key in keys if key in self._new}

    def add(self, key: str, numbers: Sequence[int], expires_at: int) -> None:
        self._new[key] = list(numbers), expires_at

    def delete_expired(self, now: int, most: int) -> None:
        self.flush()
        rows = self.tx.rows(_EXPIRED, project=self.tx.project_id, now=now, most=most)
        self.tx.each_chunk(_DELETE, [row.key for row in rows], project=self.tx.project_id)

    def first_expiry(self) -> int | None:
        at: int | None = self.tx.scalar(_FIRST_EXPIRY, project=self.tx.project_id)
        return at

    def flush(self) -> None:
        rows = [(self.tx.project_id, key, encode(numbers), at) for key, (numbers, at) in self._new.items()]
        self.tx.upsert(receipts, rows)
        self._new.clear()
