"""Stores records, each as one JSON object, and the definitions of their collections."""

from collections import defaultdict
from collections.abc import Collection as Ids
from functools import lru_cache
from typing import NamedTuple

import sqlalchemy as sa

from compasso.base.addresses import ADDRESS_FIELDS
from compasso.base.json import JsonObject, decode, encode
from compasso.core.validation import validate
from compasso.features.records.index_store import FieldIndex, facets, field_names
from compasso.features.records.model import Collection
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Name, among, metadata, param, partial_index, project_column
from compasso.store.db.transaction import Paging, Query, Repository, Transaction

collections = sa.Table(
    "collections",
    metadata,
    project_column(primary_key=True),
    sa.Column("id", Name, primary_key=True),
    sa.Column("definition", sa.Text, nullable=False),
    # While its records are being brought into step with a changed definition: the last that has been.
    sa.Column("converted_to", Name),
)
records = sa.Table(
    "records",
    metadata,
    project_column(primary_key=True),
    sa.Column("collection", Name, primary_key=True),
    sa.Column("id", Name, primary_key=True),
    sa.Column("member_id", Name),
    *(sa.Column(field, Name) for field in ADDRESS_FIELDS),
    sa.Column("has_national_phone", sa.Boolean, nullable=False),
    sa.Column("fields", sa.Text, nullable=False),
    partial_index("records_by_member", "project_id", "member_id", "collection", "id", where="member_id IS NOT NULL"),
    *(
        partial_index(f"records_by_{field}", "project_id", "collection", field, where=f"{field} IS NOT NULL")
        for field in ADDRESS_FIELDS
    ),
)

_IN_COLLECTION = (records.c.project_id == param("project")) & (records.c.collection == param("of"))
_ALL = sa.select(records.c.id, records.c.fields).where(_IN_COLLECTION)
_LOAD = Prepared(_ALL.where(among(records.c.id)))
_DELETE = Prepared(records.delete().where(_IN_COLLECTION, among(records.c.id)))


class Filing(NamedTuple):
    """Says what a record is found by, besides its id: whose it is or, if it is a member, their addresses' keys."""

    member_id: str | None = None
    email: str | None = None
    phone: str | None = None
    telegram: str | None = None
    has_national_phone: bool = False


class _Unwritten(NamedTuple):
    stored: JsonObject
    """The record as the database still has it, which is empty for a new one."""
    record: JsonObject
    filing: Filing


class RecordStore(Repository):
    defers = (records, facets, field_names)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._index = FieldIndex(self.tx)
        self._known = defaultdict[str, dict[str, JsonObject | None]](dict)
        self._unwritten = defaultdict[str, dict[str, _Unwritten]](dict)

    def known(self, collection: str) -> dict[str, JsonObject | None]:
        """Returns the records that this transaction has read or written, by id. A caller may add what it reads."""
        return self._known[collection]

    def get(self, collection: str, id: str) -> JsonObject | None:
        if id not in self._known[collection]:
            self.prefetch(collection, [id])
        return self._known[collection][id]

    def has(self, collection: str, id: str) -> bool:
        return self.get(collection, id) is not None

    def prefetch(self, collection: str, ids: Ids[str]) -> None:
        known = self._known[collection]
        wanted = [id for id in ids if id not in known]
        known.update(dict.fromkeys(wanted))
        for id, fields in self.tx.each_chunk(_LOAD, wanted, project=self.tx.project_id, of=collection):
            known[id] = decode(fields)

    def page(self, collection: str, paging: Paging) -> list[JsonObject]:
        self.flush()
        rows = self.tx.page(_ALL.params(project=self.tx.project_id, of=collection), records.c.id, paging)
        return [decode(row.fields) for row in rows]

    def save(self, collection: str, record: JsonObject, filing: Filing) -> None:
        id, unwritten = record["id"], self._unwritten[collection]
        stored = unwritten[id].stored if id in unwritten else self.get(collection, id) or {}
        unwritten[id] = _Unwritten(stored, record, filing)
        self._known[collection][id] = record

    def delete(self, collection: str, ids: Ids[str]) -> None:
        for id in ids:
            self._known[collection][id] = None
            self._unwritten[collection].pop(id, None)
        self._index.delete(collection, ids)
        self.tx.each_chunk(_DELETE, ids, project=self.tx.project_id, of=collection)

    def refresh_statistics(self) -> None:
        """Has PostgreSQL measure the tables, since until it knows that they have grown it reads all to find a few."""
        if not self.tx.is_sqlite:
            filed = "records (project_id, collection, id, member_id, email, phone, telegram)"
            indexed = "facets (project_id, collection, record_id, field)"
            self.tx.execute(sa.text(f"ANALYZE (SKIP_LOCKED) {filed}, {indexed}"))

    def flush(self) -> None:
        for collection, changes in self._unwritten.items():
            rows = [
                (self.tx.project_id, collection, id, *one.filing, encode(one.record)) for id, one in changes.items()
            ]
            self.tx.upsert(records, rows)
            self._index.revise(collection, ((one.stored, one.record) for one in changes.values()))
        self._unwritten.clear()


_CONVERTING = Prepared(
    sa.select(collections.c.id, collections.c.converted_to)
    .where(collections.c.project_id == param("project"), collections.c.converted_to.is_not(None))
    .order_by(collections.c.id)
)


class CollectionStore(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._texts: dict[str, str | None] = {}

    def get(self, id: str) -> Collection | None:
        return _compiled(text) if (text := self._text(id)) else None

    def written(self, id: str) -> JsonObject | None:
        """Returns the definition as its author wrote it."""
        return decode(text) if (text := self._text(id)) else None

    def all(self) -> dict[str, Collection]:
        return {row.id: _compiled(row.definition) for row in self.tx.rows(self._mine().order_by(collections.c.id))}

    def page(self, paging: Paging) -> list[JsonObject]:
        return [decode(row.definition) for row in self.tx.page(self._mine(), collections.c.id, paging)]

    def save(self, definition: JsonObject, converted_to: str | None) -> None:
        text = self._texts[definition["id"]] = encode(definition)
        self.tx.upsert(collections, [(self.tx.project_id, definition["id"], text, converted_to)])

    def delete(self, id: str) -> None:
        self._texts[id] = None
        self.tx.execute(collections.delete().filter_by(project_id=self.tx.project_id, id=id))

    def converting(self) -> dict[str, str]:
        """Returns the collections whose records are being converted, each with the last record that has been."""
        rows = self.tx.rows(_CONVERTING, project=self.tx.project_id)
        return {row.id: row.converted_to for row in rows}

    def note_converted(self, id: str, to: str | None) -> None:
        self.tx.execute(collections.update().filter_by(project_id=self.tx.project_id, id=id).values(converted_to=to))

    def _text(self, id: str) -> str | None:
        if id not in self._texts:
            row = None if "\0" in id else self.tx.first(self._mine().filter_by(id=id))
            self._texts[id] = row.definition if row else None
        return self._texts[id]

    def _mine(self) -> Query:
        return sa.select(collections).filter_by(project_id=self.tx.project_id)


@lru_cache(maxsize=256)
def _compiled(definition: str) -> Collection:
    return validate(Collection, decode(definition))
