"""Stores the definitions of segments, and finds their members in SQL."""

from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from compasso.base.json import JsonObject, decode, encode
from compasso.features.members import StoredMember, members
from compasso.features.records import MEMBERS, FilterCompiler, Has, at_most, joined, records
from compasso.features.segments.model import Did, Group, Owns, read_segment
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Name, among, metadata, param, project_column, unindexed
from compasso.store.db.transaction import Paging, Query, Repository
from compasso.store.events import events

segments = sa.Table(
    "segments",
    metadata,
    project_column(primary_key=True),
    sa.Column("id", Name, primary_key=True),
    sa.Column("definition", sa.Text, nullable=False),
)

_Clause = sa.ColumnElement[bool]
_FIRST_LIST = 250
_owned = records.alias("owned")
_ONWARD = sa.select(members.c.id).where(members.c.project_id == param("project"), members.c.id > param("after"))
_END_OF_SLICE = Prepared(_ONWARD.order_by(members.c.id).offset(param("others")).limit(1))


class Slice(NamedTuple):
    """Stands for the members whose ids are above `after`, and up to `last`. The last slice has no `last`."""

    after: str
    last: str | None
    only: set[str] | None = None
    """If it is given, no other member can be in the segment."""

    def of(self, query: Query) -> Query:
        if self.only is not None:
            return query.where(among(members.c.id)).params(ids=encode([id for id in self.only if id > self.after]))
        return query.where(members.c.id > self.after, sa.true() if self.last is None else members.c.id <= self.last)


class SegmentStore(Repository):
    def get(self, id: str) -> JsonObject | None:
        text = self.tx.scalar(sa.select(segments.c.definition).filter_by(project_id=self.tx.project_id, id=id))
        return decode(text) if text else None

    def save(self, definition: JsonObject) -> None:
        self.tx.upsert(segments, [(self.tx.project_id, definition["id"], encode(definition))])

    def delete(self, id: str) -> None:
        self.tx.execute(segments.delete().filter_by(project_id=self.tx.project_id, id=id))

    def page(self, paging: Paging) -> list[JsonObject]:
        rows = self.tx.page(sa.select(segments).filter_by(project_id=self.tx.project_id), segments.c.id, paging)
        return [decode(row.definition) for row in rows]

    def all(self) -> dict[str, Group]:
        saved = self.tx.rows(sa.select(segments).filter_by(project_id=self.tx.project_id).order_by(segments.c.id))
        return {row.id: read_segment(decode(row.definition)) for row in saved}

    def counted_events(self) -> dict[str, int]:
        """Returns, for each event that a saved segment asks about, the largest number of times that any asks for."""
        most: dict[str, int] = {}
        for part in (part for group in self.all().values() for part in group.conditions() if isinstance(part, Did)):
            most[part.event] = max(part.times, most.get(part.event, 0))
        return most

    def candidates(self, group: Group, now: int, most: int) -> set[str] | None:
        """Returns a list that has all who are in the segment, if the indexes give one of at most that many members.

        Ever longer lists are asked for, so that the work follows the narrowest condition.
        """
        fields, size = FilterCompiler(self.tx, MEMBERS, members.c.id, now), min(_FIRST_LIST, most)
        while (ids := fields.candidates(group, size, partial(self._candidates_for, now))) is None and size < most:
            size = min(4 * size, most)
        return ids

    def slice_after(self, after: str, size: int, candidates: set[str] | None = None) -> Slice:
        if candidates is not None:
            return Slice(after, None, candidates)
        return Slice(after, self.tx.scalar(_END_OF_SLICE, project=self.tx.project_id, after=after, others=size - 1))

    def count_in(self, part: Slice, group: Group, now: int) -> int:
        query = sa.select(sa.func.count()).select_from(members)
        return int(self.tx.scalar(part.of(query.where(self._holds(group, now)))))

    def members_in(self, part: Slice, group: Group, now: int, paging: Paging) -> list[StoredMember]:
        query = sa.select(members.c.id, members.c.fields).where(self._holds(group, now)).order_by(members.c.id)
        return StoredMember.each(self.tx.first_rows(part.of(query), paging))

    def sift(self, group: Group, now: int, after: str, most: int) -> tuple[list[str], str | None]:
        """Looks at `most` members, in order of id. Gives those who match, and where to go on from if there are more."""
        part = self.slice_after(after, most, None if after else self.candidates(group, now, most))
        query = sa.select(members.c.id).where(self._holds(group, now)).order_by(members.c.id)
        return list(self.tx.execute(part.of(query)).scalars()), part.last

    def _holds(self, group: Group, now: int) -> _Clause:
        fields = FilterCompiler(self.tx, MEMBERS, members.c.id, now)

        def clause(part: Has | Did | Owns) -> _Clause:
            if isinstance(part, Has):
                return fields.has(part)
            if isinstance(part, Did):
                query = self._events(part, now).filter_by(subject=members.c.id)
            else:
                passes = joined(part.where, FilterCompiler(self.tx, part.collection, _owned.c.id, now).has)
                # The collection is kept from the primary key, so that the index by member is used.
                theirs = _owned.c.member_id == members.c.id, unindexed(_owned.c.collection) == part.collection
                query = sa.select(_owned.c.id).where(_owned.c.project_id == self.tx.project_id, *theirs, passes)
            return fields.finds(query.offset(part.times - 1), holds=part.holds)

        return (members.c.project_id == self.tx.project_id) & joined(group, clause)

    def _candidates_for(self, now: int, part: Did | Owns, most: int) -> set[str] | None:
        if not part.holds:
            return None
        if isinstance(part, Did):
            return at_most(self.tx, self._events(part, now).order_by(events.c.at), most)
        owners = sa.select(records.c.member_id).filter_by(project_id=self.tx.project_id, collection=part.collection)
        ids = FilterCompiler(self.tx, part.collection, records.c.id, now).candidates(part.where, most)
        if ids is None:
            return at_most(self.tx, owners.order_by(records.c.id), most)
        return at_most(self.tx, owners.where(among(records.c.id)).params(ids=encode(list(ids))), most)

    def _events(self, part: Did, now: int) -> Query:
        query = sa.select(events.c.subject).filter_by(project_id=self.tx.project_id, name=part.event)
        return query if part.within is None else query.where(events.c.at >= now - part.within)
