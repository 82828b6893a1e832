"""Looks back over the events, for workflows that report on them."""

import operator
from collections.abc import Collection
from functools import cache
from typing import Any

import sqlalchemy as sa

from compasso.base.json import decode, encode
from compasso.base.limits import MAX_BYTES
from compasso.core.run.state import Event
from compasso.features.events.model import EventSearch, EventsFound, Moment
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import among, param
from compasso.store.db.transaction import Paging, Repository
from compasso.store.events import HAS_KEY, events
from compasso.store.runs import runs

sa.Index("events_by_name", events.c.project_id, events.c.name, events.c.at)

EVENTS_AT_ONCE = 2_000
"""This is about what fits in a turn."""

_later = events.alias("later")
_LATER_HAS_KEY = sa.literal_column("coalesce(length(substr(later.key, 1, 1)), 0)", sa.Integer)
"""It is spelled as the index `events_by_subject` has it."""
_MOMENT = sa.tuple_(events.c.at, events.c.id)


@cache
def _touching(table: sa.Table, *, is_sqlite: bool) -> Prepared:
    """Seeks one entry for each subject, in terms that only the table's index by subject can serve."""
    ids = sa.bindparam("ids", type_=sa.Text)
    each = sa.func.json_each(ids) if is_sqlite else sa.func.json_array_elements_text(sa.cast(ids, sa.JSON))
    subjects = each.table_valued("value")
    about = sa.select(table.c.subject).where(table.c.subject == subjects.c.value)
    if table is events:
        about = about.where(events.c.project_id == param("project")).order_by(events.c.name, HAS_KEY, events.c.at)
    return Prepared(sa.select(sa.func.count(about.limit(1).scalar_subquery())).select_from(subjects))


class SubjectIndexes(Repository):
    """Reads the pages of the two indexes by subject that new events, and their runs, will be entered in.

    Each has a query of its own, so that they can wait for the disk side by side.
    """

    def touch_events(self, subjects: Collection[str]) -> None:
        self.tx.each_chunk(_touching(events, is_sqlite=self.tx.is_sqlite), subjects, project=self.tx.project_id)

    def touch_runs(self, subjects: Collection[str]) -> None:
        self.tx.each_chunk(_touching(runs, is_sqlite=self.tx.is_sqlite), subjects)


class EventQueries(Repository):
    def search(self, search: EventSearch) -> EventsFound:
        """Adds one slice of events to what the search has found so far."""
        found = search.so_far
        wanted = [events.c.project_id == self.tx.project_id, events.c.name == search.name]
        wanted += [] if search.since is None else [events.c.at >= search.since]
        wanted += [events.c.subject == search.subject] if search.subject else []
        if found.reached:
            wanted.append(_literal(found.reached) > _MOMENT)
        elif search.until is not None:
            wanted.append(events.c.at < search.until)
        latest = sa.select(events.c.at, events.c.id).where(*wanted)
        # The sum matches no index, so that for one subject the narrower index is used, and not that of the name.
        latest = latest.order_by((events.c.at + 0 if search.subject else events.c.at).desc(), events.c.id.desc())
        if not (rows := self.tx.rows(latest.limit(EVENTS_AT_ONCE))):
            return found._replace(reached=None)
        ids, newest = [row.id for row in rows], found.newest or (rows[0].at, rows[0].id)
        return EventsFound(
            total=found.total + len(ids),
            subjects=found.subjects + self._count_latest_of_subjects(ids, newest),
            ids=tuple(sorted([*found.ids, *ids[: search.limit - len(found.ids)]])),
            newest=newest,
            reached=(rows[-1].at, rows[-1].id) if len(rows) == EVENTS_AT_ONCE else None,
        )

    def events(self, ids: Collection[int]) -> dict[int, Event]:
        """Returns the first of these events that fit in the size of a page."""
        query = sa.select(events).where(among(events.c.id)).order_by(events.c.id).params(ids=encode(list(ids)))
        rows = self.tx.first_rows(query, Paging(len(ids), most_bytes=MAX_BYTES))
        return {row.id: Event(row.id, row.at, row.name, row.subject, row.key, decode(row.data)) for row in rows}

    def _count_latest_of_subjects(self, ids: list[int], newest: Moment) -> int:
        """Each subject is counted at its latest event, so that no list of subjects is kept between slices."""
        is_latest = [self._next_of_subject(has_key, newest).is_(None) for has_key in "01"]
        query = sa.select(sa.func.count(events.c.subject)).where(among(events.c.id), *is_latest)
        return sum(count for (count,) in self.tx.each_chunk(query, ids))

    def _next_of_subject(self, has_key: str, newest: Moment) -> sa.ScalarSelect[int]:
        """Finds the event that follows another of its subject and name, among those with a key or those without."""
        kind = [_later.c.subject, _later.c.name, _LATER_HAS_KEY]
        wanted: list[sa.ColumnElement[Any]] = [events.c.subject, events.c.name, sa.literal_column(has_key)]
        moment, place = sa.tuple_(_later.c.at, _later.c.id), [*kind, _later.c.at, _later.c.id]
        is_next = sa.and_(*map(operator.eq, kind, wanted), moment > _MOMENT, moment <= _literal(newest))
        mine = sa.select(_later.c.id).where(_later.c.project_id == events.c.project_id).correlate(events).limit(1)
        if self.tx.is_sqlite:
            return mine.where(is_next).scalar_subquery()
        # Until it has statistics, PostgreSQL would take the index of the name for any query that fixes the name.
        onward = mine.where(_later.c.subject.is_not(None), sa.tuple_(*place) > sa.tuple_(*wanted, *_MOMENT.clauses))
        return onward.order_by(*place).with_only_columns(sa.case((is_next, _later.c.id))).scalar_subquery()


def _literal(moment: Moment) -> sa.Tuple:
    return sa.tuple_(*(sa.literal(part, sa.BigInteger) for part in moment))
