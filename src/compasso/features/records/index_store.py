"""Indexes the value of each field of each record, so that filters and dates need not decode any."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple

import sqlalchemy as sa

from compasso.base.json import JsonObject
from compasso.base.limits import MAX_NAME_LENGTH
from compasso.features.records.model import MEMBERS
from compasso.features.records.values import differing, facets_of
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import (
    NOT_THE_CLOCKS,
    Instant,
    Name,
    among,
    metadata,
    param,
    partial_index,
    project_column,
)
from compasso.store.db.transaction import Repository

_HEAD_LENGTH = 60
"""Only so much of a text is indexed, since PostgreSQL limits the size of an index's row."""
_HEAD = f"substr(text, 1, {_HEAD_LENGTH})"
_MONTH_DAY = "substr(text, 6, 5)"
# Only a query that spells its condition so can be planned with these indexes. Without statistics, PostgreSQL would
# otherwise take one of them to find a single record's field.
_IS_ALONE, _IS_ITEM, _IS_DATE = "place + 0 = 0", "place + 0 > 0", "coalesce(day, at) IS NOT NULL"
_OF_FIELD = ("project_id", "collection", "field")

facets = sa.Table(
    "facets",
    metadata,
    project_column(primary_key=True),
    sa.Column("collection", Name, primary_key=True),
    sa.Column("record_id", Name, primary_key=True),
    sa.Column("field", Name, primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("text", Name, nullable=False),
    sa.Column("number", sa.Double),
    sa.Column("day", sa.Integer),
    sa.Column("at", Instant, info=NOT_THE_CLOCKS),
    partial_index("facets_by_day", "project_id", "collection", "field", "day", "record_id", where="day IS NOT NULL"),
    partial_index("facets_by_at", "project_id", "collection", "field", "at", "record_id", where="at IS NOT NULL"),
    partial_index("facets_by_number", *_OF_FIELD, "number", where="number IS NOT NULL"),
    partial_index("facets_by_text", *_OF_FIELD, sa.text(_HEAD), where=_IS_ALONE),
    partial_index("facets_by_item", *_OF_FIELD, sa.text(_HEAD), where=_IS_ITEM),
    partial_index("facets_by_month_day", *_OF_FIELD, sa.text(_MONTH_DAY), where=_IS_DATE),
    sqlite_with_rowid=False,
)
field_names = sa.Table(
    "field_names", metadata, project_column(primary_key=True), sa.Column("name", Name, primary_key=True)
)
"""Members may have any field, so the names of theirs are collected. A collection declares its own."""

_OF_RECORDS = (
    facets.delete().filter_by(project_id=param("project"), collection=param("of")).where(among(facets.c.record_id))
)
_DELETE = Prepared(_OF_RECORDS.where(facets.c.field == param("name")))


class ValueIndex(NamedTuple):
    """Describes one of the indexes that have a field's values in order, by its key and by the rows that it has."""

    key: str
    rows: str


TEXT, ITEM = ValueIndex(_HEAD, _IS_ALONE), ValueIndex(_HEAD, _IS_ITEM)
NUMBER, DAY, AT = (ValueIndex(name, f"{name} IS NOT NULL") for name in ("number", "day", "at"))
MONTH_DAY = ValueIndex(_MONTH_DAY, _IS_DATE)


class Span(NamedTuple):
    """A span is a stretch of one index. Both ends count, and either may be open."""

    of: ValueIndex
    low: Any = None
    high: Any = None

    @classmethod
    def of_texts(cls, index: ValueIndex, low: str, high: str) -> "Span":
        return cls(index, low[:_HEAD_LENGTH], high[:_HEAD_LENGTH])

    @property
    def key(self) -> sa.ColumnElement[Any]:
        return sa.literal_column(self.of.key, facets.c.get(self.of.key, facets.c.text).type)

    def to_find(self) -> sa.ColumnElement[bool]:
        """Builds the condition that a facet is in the span, for a query that is to go through the index."""
        low = [] if self.low is None else [self.key >= self.low]
        return sa.and_(sa.text(self.of.rows), *low, *([] if self.high is None else [self.key <= self.high]))

    def to_check(self) -> sa.ColumnElement[bool]:
        """Builds the same condition in a form that matches no index, for a query about one record."""
        return sa.case((self.to_find(), 1), else_=0) == 1


def has_text(text: str) -> sa.ColumnElement[bool]:
    """Builds the condition that a facet is a field's only value and has this text, in a form that is indexed."""
    return Span.of_texts(TEXT, text, text).to_find() & (facets.c.text == text)


class FieldIndex(Repository):
    def revise(self, collection: str, changes: Iterable[tuple[JsonObject, JsonObject]]) -> None:
        """Brings the index into step with changed records.

        Each change is a record as it was, or empty if it is new, and as it is.
        """
        project_id, stale, rows, names = self.tx.project_id, defaultdict(list), [], set()
        for before, after in changes:
            id = after["id"]
            for field in filter(_is_indexed, differing(before, after)):
                if field in before:
                    stale[field].append(id)
                elif collection == MEMBERS:
                    names.add(field)
                rows += [(project_id, collection, id, field, *facet) for facet in facets_of(after.get(field))]
        for field, ids in stale.items():
            self.tx.each_chunk(_DELETE, ids, project=project_id, of=collection, name=field)
        self.tx.insert(facets, rows)
        self.tx.insert_new(field_names, [(project_id, name) for name in names])

    def delete(self, collection: str, ids: Collection[str]) -> None:
        self.tx.each_chunk(_OF_RECORDS, ids, project=self.tx.project_id, of=collection)

    def names(self) -> list[str]:
        """Returns the name of every field that a member has had."""
        query = sa.select(field_names.c.name).filter_by(project_id=self.tx.project_id).order_by(field_names.c.name)
        return [row.name for row in self.tx.rows(query)]


def _is_indexed(field: str) -> bool:
    """Tells whether a field's name is one that a filter could use."""
    return 0 < len(field) <= MAX_NAME_LENGTH and "\0" not in field
