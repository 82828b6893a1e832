"""Events, and the waits and exits that listen for them."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from compasso.core.state import Cursor, Event
from compasso.core.values import decode, encode
from compasso.store.schema import (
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
from compasso.store.transaction import Paging, Repository, Row, Transaction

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
    partial_index("events_by_subject", "project_id", "subject", "name", "at", "id", where="subject IS NOT NULL"),
    # An event that is delivered twice is stored once.
    partial_index("events_once", "given_id", "project_id", where="given_id IS NOT NULL", unique=True),
)
listeners = sa.Table(
    "listeners",
    metadata,
    sa.Column("run_id", Id, primary_key=True),
    sa.Column("step_id", Id, primary_key=True),
    sa.Column("event", Name, primary_key=True),
    sa.Column("subject", Name, nullable=False),
    sa.Column("key", Name),
    project_column(),
    sa.Index("listeners_by_event", "project_id", "event", "subject"),
)

EXIT = 0
"""In place of a step: the event ends the run."""

_PAGE = 20
_SINCE = (
    sa.select(events)
    .filter_by(project_id=param("project"), subject=param("who"), name=param("what"))
    .where(
        sa.tuple_(events.c.at, events.c.id)
        > sa.tuple_(sa.bindparam("when", type_=Instant), sa.bindparam("after", type_=Id))
    )
    .order_by(events.c.at, events.c.id)
    .limit(_PAGE)
)
_SINCE_FOR_KEY = _SINCE.where(events.c.key.is_(None) | (events.c.key == param("which")))
_KNOWN = sa.select(events.c.given_id).where(
    among(events.c.given_id), unindexed(events.c.project_id) == param("project")
)
_FOR_EVENT = sa.select(*listeners.c[:5]).filter_by(project_id=param("project"), event=param("what"))
_ANY_FOR_EVENT = _FOR_EVENT.limit(1)
_FOR_SUBJECT = _FOR_EVENT.filter_by(subject=param("who"))
_STOP = listeners.delete().filter_by(run_id=param("run"), step_id=param("step"))
_WITHDRAW = listeners.delete().where(among(listeners.c.run_id))


class Listener(NamedTuple):
    run_id: int
    step_id: int
    event: str
    subject: str
    key: str | None


class Events(Repository):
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

    def since(self, cursor: Cursor, name: str, subject: str, key: str | None) -> Iterator[Event]:
        self.flush()
        query, values = (_SINCE, {}) if key is None else (_SINCE_FOR_KEY, {"which": key})
        at, id = cursor.at, cursor.id
        while True:
            rows = self.tx.rows(query, project=self.tx.project_id, who=subject, what=name, when=at, after=id, **values)
            yield from map(_event_of, rows)
            if len(rows) < _PAGE:
                return
            at, id = rows[-1].at, rows[-1].id

    def page(self, paging: Paging, **wanted: str | None) -> Sequence[Row]:
        """`wanted` may hold `name` and `subject`."""
        given = {name: value for name, value in wanted.items() if value is not None}
        query = sa.select(events).filter_by(project_id=self.tx.project_id, **given)
        return self.tx.page(query, events.c.id, paging, newest_first=True)

    def flush(self) -> None:
        self.tx.insert(events, self._new)
        self._new.clear()


class Listeners(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: list[Listener] = []
        self._stopped: list[dict[str, int]] = []
        self._withdrawn: set[int] = set()
        self._is_heard: dict[str, bool] = {}
        """By name. Most events have no listener at all, which one query tells for the whole batch."""

    def add(self, listener: Listener) -> None:
        self._new.append(listener)
        self._is_heard[listener.event] = True

    def stop(self, run_id: int, step_id: int) -> None:
        self._new = [new for new in self._new if new.step_id != step_id]
        self._stopped.append({"run": run_id, "step": step_id})

    def withdraw(self, run_id: int) -> None:
        self._new = [new for new in self._new if new.run_id != run_id]
        self._withdrawn.add(run_id)

    def of(self, event: Event) -> list[Listener]:
        """Those that the event concerns, oldest run first."""
        if event.subject is None:
            return []
        values = {"project": self.tx.project_id, "what": event.name}
        if event.name not in self._is_heard:
            self._is_heard[event.name] = self.tx.first(_ANY_FOR_EVENT, **values) is not None
        if not self._is_heard[event.name]:
            return []
        self.flush()
        found = (Listener(*row) for row in self.tx.rows(_FOR_SUBJECT, who=event.subject, **values))
        return sorted(one for one in found if one.key is None or event.key is None or one.key == event.key)

    def flush(self) -> None:
        if self._stopped:
            self.tx.connection.execute(_STOP, self._stopped)
        self.tx.each_chunk(_WITHDRAW, self._withdrawn)
        self.tx.insert(listeners, [(*new, self.tx.project_id) for new in self._new])
        self._new.clear()
        self._stopped.clear()
        self._withdrawn.clear()


def _event_of(row: Row) -> Event:
    return Event(row.id, row.at, row.name, row.subject, row.key, decode(row.data))
