"""Stores events, and the waits and exits that listen for them."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

import sqlalchemy as sa

from compasso.base.json import decode, encode
from compasso.core.run.state import Cursor, Event
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import (
    Id,
    Instant,
    Name,
    among,
    id_column,
    metadata,
    param,
    partial_index,
    project_column,
    unindexed,
)
from compasso.store.db.transaction import Paging, Query, Repository, Row, Transaction

_HAS_KEY_TEXT = "coalesce(length(substr(key, 1, 1)), 0)"
"""1 or 0, in a form that both databases can index and match."""

events = sa.Table(
    "events",
    metadata,
    id_column(),
    project_column(),
    sa.Column("at", Instant, nullable=False),
    sa.Column("name", Name, nullable=False),
    sa.Column("subject", Name),
    sa.Column("key", Name),
    sa.Column("given_id", Name),
    sa.Column("data", sa.Text, nullable=False),
    sa.Index("events_in_order", "project_id", "id"),
    partial_index(
        "events_by_subject",
        *("project_id", "subject", "name", sa.text(_HAS_KEY_TEXT), "at", "id"),
        where="subject IS NOT NULL",
    ),
    partial_index("events_by_key", "project_id", "key", "name", "subject", "at", "id", where="key IS NOT NULL"),
    # An event that is delivered twice is stored once.
    partial_index("events_once", "given_id", "project_id", where="given_id IS NOT NULL", unique=True),
)
listeners = sa.Table(
    "listeners",
    metadata,
    sa.Column("run_id", Id, primary_key=True),
    sa.Column("step_id", Id, primary_key=True),
    sa.Column("event", Name, primary_key=True),
    sa.Column("subject", Name, nullable=False),  # empty for a run that has only a key
    sa.Column("key", Name),
    project_column(),
    sa.Index("listeners_by_event", "project_id", "event", "subject", "key"),
    partial_index("listeners_by_key", "project_id", "key", "event", "subject", where="key IS NOT NULL"),
)

EXIT = 0
"""In place of a step: the event ends the run."""

_PAGE = 20
HAS_KEY = sa.literal_column(_HAS_KEY_TEXT, sa.Integer)
_ABOUT_SUBJECT = events.c.subject == param("who")
_UNKEYED, _KEYED = sa.literal_column("0") == HAS_KEY, sa.literal_column("1") == HAS_KEY
_WITH_KEY = events.c.key == param("which")


_CURSOR = sa.tuple_(sa.bindparam("when", type_=Instant), sa.bindparam("after", type_=Id))
_LATER = (
    sa.select(events)
    .filter_by(project_id=param("project"), name=param("what"))
    .where(sa.tuple_(events.c.at, events.c.id) > _CURSOR)
    # In the order of the narrow indexes, or PostgreSQL may take the one that has only the name.
    .order_by(events.c.subject, events.c.at, events.c.id)
)
_SOME = _LATER.limit(_PAGE)


def _first_of(*kinds: Query) -> Prepared:
    """Selects the first events of any of the kinds. Each kind is one range of an index, so no other event is read."""
    return Prepared(sa.union_all(*(sa.select(kind.subquery()) for kind in kinds)).order_by("at", "id").limit(_PAGE))


_SINCE_FOR_SUBJECT = _first_of(_SOME.where(_ABOUT_SUBJECT, _UNKEYED), _SOME.where(_ABOUT_SUBJECT, _KEYED))
_SINCE_FOR_KEY = _first_of(_LATER.where(_WITH_KEY))
_SINCE_FOR_BOTH = _first_of(
    _SOME.where(_ABOUT_SUBJECT, _UNKEYED),
    _SOME.where(_WITH_KEY, _ABOUT_SUBJECT),
    _SOME.where(_WITH_KEY, events.c.subject.is_(None)),
)
_KNOWN = Prepared(
    sa.select(events.c.given_id).where(among(events.c.given_id), unindexed(events.c.project_id) == param("project"))
)
_FOR_EVENT = sa.select(*listeners.c[:5]).filter_by(project_id=param("project"), event=param("what"))
_ANY_FOR_EVENT = Prepared(_FOR_EVENT.limit(1))
_WITH_SUBJECT = _FOR_EVENT.filter_by(subject=param("who"))
_FOR_SUBJECT = Prepared(_WITH_SUBJECT)
_FOR_KEY = Prepared(_FOR_EVENT.filter_by(key=param("which")))
_FOR_BOTH = Prepared(
    sa.union_all(
        _WITH_SUBJECT.filter_by(key=None),
        _WITH_SUBJECT.filter_by(key=param("which")),
        _FOR_EVENT.filter_by(subject="", key=param("which")),
    )
)
_OF_RUN = Prepared(sa.select(*listeners.c[:5]).filter_by(run_id=param("run"), event=param("what")))
_STOP = Prepared(listeners.delete().filter_by(run_id=param("run"), step_id=param("step")))
_WITHDRAW = Prepared(listeners.delete().where(among(listeners.c.run_id)))


class Listener(NamedTuple):
    run_id: int
    step_id: int
    event: str
    subject: str
    """It is empty if there is none."""
    key: str | None


class StoredEvent(Named, frozen=True):
    id: int
    at: int
    name: str
    subject: str | None
    key: str | None
    given_id: str | None
    data: str


class EventStore(Repository):
    defers = (events,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: list[tuple[object, ...]] = []

    def add(self, event: Event, given_id: str | None) -> None:
        row = (
            event.id,
            self.tx.project_id,
            event.at,
            event.name,
            event.subject,
            event.key,
            given_id,
            encode(event.data),
        )
        self._new.append(row)

    def already_seen(self, given_ids: Collection[str]) -> set[str]:
        if given_ids:
            self.flush()
        return {row.given_id for row in self.tx.each_chunk(_KNOWN, given_ids, project=self.tx.project_id)}

    def since(self, cursor: Cursor, name: str, subject: str | None, key: str | None) -> Iterator[Event]:
        """Yields the events after the cursor that have the subject or the key, and differ in neither."""
        self.flush()
        query = _SINCE_FOR_BOTH if subject and key else _SINCE_FOR_KEY if key else _SINCE_FOR_SUBJECT
        values = {"project": self.tx.project_id, "what": name, "who": subject, "which": key}
        at, id = cursor.at, cursor.id
        while True:
            rows = self.tx.rows(query, when=at, after=id, **values)
            yield from map(_event_of, rows)
            if len(rows) < _PAGE:
                return
            at, id = rows[-1].at, rows[-1].id

    def page(self, paging: Paging, **wanted: str | None) -> list[StoredEvent]:
        """Returns a page of events, newest first. `wanted` may hold `name` and `subject`."""
        given = {name: value for name, value in wanted.items() if value is not None}
        query = sa.select(events).filter_by(project_id=self.tx.project_id, **given)
        return StoredEvent.each(self.tx.page(query, events.c.id, paging, newest_first=True))

    def flush(self) -> None:
        self.tx.insert(events, self._new)
        self._new.clear()


class ListenerStore(Repository):
    defers = (listeners,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: list[Listener] = []
        self._stopped: list[tuple[int, int]] = []
        self._withdrawn: set[int] = set()
        self._is_heard: dict[str, bool] = {}
        """It says whether anything listens for each name.

        Most events have no listener at all, which one query tells for the whole batch.
        """

    def add(self, listener: Listener) -> None:
        self._new.append(listener)
        self._is_heard[listener.event] = True

    def stop(self, run_id: int, step_id: int) -> None:
        self._new = [new for new in self._new if (new.run_id, new.step_id) != (run_id, step_id)]
        self._stopped.append((run_id, step_id))

    def withdraw(self, run_id: int) -> None:
        self._new = [new for new in self._new if new.run_id != run_id]
        self._withdrawn.add(run_id)

    def of(self, event: Event) -> list[Listener]:
        """Returns the listeners that the event concerns, oldest run first."""
        if event.subject is None and event.key is None:
            return []
        values = {"project": self.tx.project_id, "what": event.name}
        if event.name not in self._is_heard:
            self._is_heard[event.name] = self.tx.first(_ANY_FOR_EVENT, **values) is not None
        if not self._is_heard[event.name]:
            return []
        self.flush()
        query = _FOR_BOTH if event.subject and event.key else _FOR_KEY if event.key else _FOR_SUBJECT
        return sorted(Listener(*row) for row in self.tx.rows(query, who=event.subject, which=event.key, **values))

    def of_run(self, run_id: int, name: str) -> list[Listener]:
        self.flush()
        return [Listener(*row) for row in self.tx.rows(_OF_RUN, run=run_id, what=name)]

    def flush(self) -> None:
        for run_id, step_id in self._stopped:
            self.tx.change(_STOP, run=run_id, step=step_id)
        self.tx.each_chunk(_WITHDRAW, self._withdrawn)
        self.tx.insert(listeners, [(*new, self.tx.project_id) for new in self._new])
        self._new.clear()
        self._stopped.clear()
        self._withdrawn.clear()


def _event_of(row: Row) -> Event:
    return Event(row.id, row.at, row.name, row.subject, row.key, decode(row.data))
