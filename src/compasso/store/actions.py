"""Stores outside actions that are queued or claimed, and the sends that count against a connection's rate.

Queued actions are read by lane (see `core.run.lanes`): first the head of each, and then more of those that are served.
So a backlog which is held back is never scanned.
"""

from collections import Counter, deque
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

import sqlalchemy as sa
from msgspec.structs import astuple

from compasso.core.run.lanes import lane_of, split_lane
from compasso.core.run.state import QueuedAction
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import (
    FIXED,
    Id,
    Instant,
    Name,
    among,
    id_column,
    metadata,
    param,
    partial_index,
    project_column,
    unindexed_null,
)
from compasso.store.db.transaction import Query, Repository, Row, Transaction

actions = sa.Table(
    "actions",
    metadata,
    id_column(),
    sa.Column("run_id", Id, nullable=False, info=FIXED),
    sa.Column("workflow_id", Name, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("node", sa.Text, nullable=False),
    sa.Column("place", Id, nullable=False),
    sa.Column("attempt", sa.Integer, nullable=False),
    sa.Column("key", sa.Text, nullable=False),
    sa.Column("timeout", sa.Integer, nullable=False),
    sa.Column("connection", Name),
    sa.Column("expires_at", Instant),
    sa.Column("deadline", Instant),
    sa.Column("queued_at", Instant, nullable=False),
    sa.Column("waits_for_connection", sa.Boolean, nullable=False, server_default=sa.true()),
    sa.Column("is_late", sa.Boolean, nullable=False, server_default=sa.false()),
    project_column(),
    sa.Column("lane", Name, nullable=False),
    sa.Column("worker_id", Name),
    sa.Column("ticket", sa.BigInteger),
    partial_index("actions_queued", "project_id", "lane", "place", "id", where="worker_id IS NULL"),
    partial_index("actions_claimed", "project_id", "worker_id", where="worker_id IS NOT NULL"),
    sa.Index("actions_by_run", "run_id"),
)
sends = sa.Table(
    "sends",
    metadata,
    project_column(primary_key=True),
    sa.Column("connection", Name, primary_key=True),
    sa.Column("number", sa.BigInteger, primary_key=True),
    sa.Column("at", Instant, nullable=False),
    sa.Index("sends_by_time", "project_id", "connection", "at", "number"),
)

_FIELDS = len(QueuedAction.__struct_fields__)
_MINE = actions.c.project_id == param("project")
_QUEUED = actions.c.worker_id.is_(None)
_CLAIMED = actions.c.worker_id.is_not(None)
MOST_LANES = 100
"""How many of one workflow's lanes a claim looks at. If it has more, they take turns."""


def _head_ids() -> Query:
    """Hops through the index from each lane to the next, starting at `first`, for at most `most` lanes."""

    def first_lane(bound: sa.ColumnElement[bool]) -> sa.ScalarSelect[str]:
        lanes = sa.select(actions.c.lane).where(_MINE, _QUEUED, bound).correlate_except(actions)
        return lanes.order_by(actions.c.lane).limit(_ONE).scalar_subquery()

    start = sa.select(first_lane(actions.c.lane >= param("first")).label("lane"), _ONE.label("number"))
    hops = start.cte("hops", recursive=True)
    onward = sa.select(first_lane(actions.c.lane > hops.c.lane), hops.c.number + _ONE)
    hops = hops.union_all(onward.where(hops.c.lane.is_not(None), hops.c.number < param("most")))
    head = sa.select(actions.c.id).where(_MINE, _QUEUED, actions.c.lane == hops.c.lane).correlate_except(actions)
    return sa.select(head.order_by(actions.c.place, actions.c.id).limit(_ONE).scalar_subquery()).select_from(hops)


_ONE = sa.literal_column("1", sa.Integer)
_HEADS = Prepared(sa.select(actions).where(actions.c.id.in_(_head_ids())))
# PostgreSQL may answer IN with a join that reads the whole table.
_HEADS_ON_POSTGRES = Prepared(
    sa.select(actions).where(actions.c.id == sa.any_(sa.func.array(_head_ids().scalar_subquery())))
)
_BEHIND = Prepared(
    sa.select(actions)
    .where(_MINE, _QUEUED, actions.c.lane == param("of_lane"))
    .where(
        sa.tuple_(actions.c.place, actions.c.id)
        > sa.tuple_(*(sa.bindparam(name, type_=sa.BigInteger) for name in ("after_place", "after_id")))
    )
    .order_by(actions.c.place, actions.c.id)
    .limit(param("most"))
)
_OF_RUNS = Prepared(sa.select(actions).where(among(actions.c.run_id), unindexed_null(actions.c.worker_id)))
_IN_FLIGHT = Prepared(
    sa.select(actions.c.workflow_id, sa.func.count()).where(_MINE, _CLAIMED).group_by(actions.c.workflow_id)
)
_IN_FLIGHT_THROUGH = Prepared(sa.select(actions.c.connection).where(_MINE, _CLAIMED).distinct())
_WAITING = sa.select(actions).where(
    _MINE, _QUEUED, actions.c.connection == param("name"), actions.c.waits_for_connection
)
_CLAIM = Prepared(actions.update().where(among(actions.c.id)).values(worker_id=param("worker"), ticket=param("drawn")))
_DELETE_THESE = actions.delete().where(among(actions.c.id))
_DELETE = Prepared(_DELETE_THESE)
_RELEASE = Prepared(_DELETE_THESE.where(actions.c.worker_id == param("worker"), actions.c.attempt == param("number")))
_WITHDRAW = Prepared(actions.delete().where(among(actions.c.run_id), unindexed_null(actions.c.worker_id)))


class Claimant(NamedTuple):
    worker_id: str
    ticket: int
    """Drawn for each transaction that claims, so that a worker can later ask whether that one committed."""


class Lane:
    """Reads the queued actions of one lane, in the order of sending. Stored ones are read as needed."""

    def __init__(
        self, tx: Transaction, name: str, in_memory: list[QueuedAction], stored_head: QueuedAction | None
    ) -> None:
        self.name = name
        self.front = deque[QueuedAction]()
        """The first actions that have not been taken from here, with none missing between them."""
        self._tx = tx
        self._last_read = stored_head
        """The stored action behind which there may be more."""
        self._known = in_memory
        self._extend_front([stored_head] if stored_head else [])

    def read_ahead(self, count: int) -> None:
        """Makes `front` at least `count` long, if the lane is."""
        if self._last_read and (missing := count - len(self.front)) > 0:
            after = {"after_place": self._last_read.place, "after_id": self._last_read.id}
            rows = self._tx.rows(_BEHIND, project=self._tx.project_id, of_lane=self.name, most=missing, **after)
            stored = [_intent_of(row) for row in rows]
            self._last_read = stored[-1] if len(stored) == missing else None
            self._extend_front(stored)

    def _extend_front(self, stored: list[QueuedAction]) -> None:
        known = sorted([*self._known, *stored], key=lambda intent: (intent.place, intent.id))
        certain = known.index(self._last_read) + 1 if self._last_read else len(known)
        self.front.extend(known[:certain])
        self._known = known[certain:]


class ActionStore(Repository):
    """Stores queued and claimed actions. One that is queued and claimed in one transaction is written once."""

    defers = (actions,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: dict[int, tuple[QueuedAction, str]] = {}
        self._claimed: dict[Claimant, list[int]] = {}
        self._released: dict[tuple[str, int], list[int]] = {}
        self._dropped: list[int] = []
        self._withdrawn: set[int] = set()

    def queue(self, intent: QueuedAction, request: str | None) -> None:
        """Queues an action. `request` is the step's input, which tells where the action goes."""
        self._new[intent.id] = intent, lane_of(intent, request)

    def claim(self, id: int, claimant: Claimant) -> None:
        self._claimed.setdefault(claimant, []).append(id)

    def release(self, intent: QueuedAction, worker_id: str) -> None:
        """Does nothing if the action has been taken from that worker, or its step has gone on to another attempt."""
        self._released.setdefault((worker_id, intent.attempt), []).append(intent.id)

    def drop(self, id: int) -> None:
        if self._new.pop(id, None) is None:
            self._dropped.append(id)

    def drop_claimed(self) -> None:
        """Drops the claims that are not yet written, for a rehearsal, which reports in the transaction that claims."""
        for ids in self._claimed.values():
            for id in ids:
                self.drop(id)
        self._claimed.clear()

    def withdraw(self, run_id: int) -> None:
        """Removes those of a run's actions that no worker has claimed."""
        if self._claimed:
            self.flush()
        self._withdrawn.add(run_id)
        for id in [id for id, (intent, _) in self._new.items() if intent.run_id == run_id]:
            del self._new[id]

    def set_deadline(self, run_id: int, deadline: int | None) -> None:
        for intent, _ in self._new.values():
            if intent.run_id == run_id:
                intent.deadline = deadline
        self.tx.execute(actions.update().filter_by(run_id=run_id).values(deadline=deadline))

    def lanes(self, bookmarks: dict[str, str]) -> list[Lane]:
        """Returns the lanes that have queued actions.

        For each workflow with more than `MOST_LANES`, `bookmarks` keeps the lane where the last claim left off.
        """
        self._write_removals()
        heads, new = {row.lane: _intent_of(row) for row in self._heads(bookmarks)}, dict[str, list[QueuedAction]]()
        for intent, lane in self._new.values():
            new.setdefault(lane, []).append(intent)
        # A new action must not overtake the stored ones of a lane whose turn it is not.
        names = {*heads, *(name for name in new if split_lane(name)[0] not in bookmarks)}
        return [Lane(self.tx, name, new.get(name, []), heads.get(name)) for name in names]

    def lanes_of_runs(self, run_ids: Collection[int]) -> list[Lane]:
        """Returns the lanes as they would be if they held only the actions of these runs."""
        self._write_removals()
        queued = [(_intent_of(row), row.lane) for row in self.tx.each_chunk(_OF_RUNS, run_ids)]
        queued += [(intent, lane) for intent, lane in self._new.values() if intent.run_id in run_ids]
        by_lane: dict[str, list[QueuedAction]] = {}
        for intent, lane in queued:
            by_lane.setdefault(lane, []).append(intent)
        return [Lane(self.tx, name, intents, None) for name, intents in by_lane.items()]

    def in_flight(self) -> Counter[str]:
        """Counts the claimed actions of each workflow."""
        self._write_removals()
        return Counter({row[0]: row[1] for row in self.tx.rows(_IN_FLIGHT, project=self.tx.project_id)})

    def busy_connections(self) -> set[str | None]:
        """Returns the connections that have an action in flight."""
        self._write_removals()
        return {row.connection for row in self.tx.rows(_IN_FLIGHT_THROUGH, project=self.tx.project_id)}

    def is_any_waiting(self, connection: str) -> bool:
        self.flush()
        return self.tx.first(_WAITING.limit(1), project=self.tx.project_id, name=connection) is not None

    def overdue(self, connection: str, now: int, queued_by: int | None, most: int) -> list[QueuedAction]:
        """Returns some actions that wait for a connection, and have expired or else were queued by that time."""
        self.flush()
        is_old = sa.false() if queued_by is None else actions.c.queued_at <= queued_by
        query = _WAITING.where((actions.c.expires_at <= now) | is_old).limit(most)
        return [_intent_of(row) for row in self.tx.rows(query, project=self.tx.project_id, name=connection)]

    def next_expiry(self, connection: str) -> int | None:
        self.flush()
        query = _WAITING.with_only_columns(sa.func.min(actions.c.expires_at))
        at: int | None = self.tx.scalar(query, project=self.tx.project_id, name=connection)
        return at

    def mark_late(self, connection: str, queued_before: int) -> None:
        self.flush()
        behind = actions.update().filter_by(project_id=self.tx.project_id, connection=connection, is_late=False)
        self.tx.execute(behind.where(_QUEUED, actions.c.queued_at < queued_before).values(is_late=True))

    def claimed_by(self, worker_id: str, ticket: int | None = None) -> list[QueuedAction]:
        self.flush()
        query = sa.select(actions).filter_by(project_id=self.tx.project_id, worker_id=worker_id)
        query = query if ticket is None else query.filter_by(ticket=ticket)
        return [_intent_of(row) for row in self.tx.rows(query.order_by(actions.c.place, actions.c.id))]

    def flush(self) -> None:
        self._delete()
        owners = {id: claimant for claimant, ids in self._claimed.items() for id in ids}
        for (worker_id, ticket), ids in self._claimed.items():
            self.tx.each_chunk(_CLAIM, [id for id in ids if id not in self._new], worker=worker_id, drawn=ticket)
        rows = [
            (*astuple(intent), self.tx.project_id, lane, *owners.get(id, (None, None)))
            for id, (intent, lane) in self._new.items()
        ]
        self.tx.insert(actions, rows)
        self._new.clear()
        self._claimed.clear()

    def _write_removals(self) -> None:
        """Makes the table hold, as queued, only what still is."""
        if self._claimed:
            self.flush()
        self._delete()

    def _delete(self) -> None:
        for (worker_id, attempt), ids in self._released.items():
            self.tx.each_chunk(_RELEASE, ids, worker=worker_id, number=attempt)
        self.tx.each_chunk(_DELETE, self._dropped)
        self.tx.each_chunk(_WITHDRAW, self._withdrawn)
        self._released.clear()
        self._dropped.clear()
        self._withdrawn.clear()

    def _heads(self, bookmarks: dict[str, str]) -> Iterator[Row]:
        left_off, first = dict(bookmarks), ""
        bookmarks.clear()
        while len(rows := self._heads_from(first)) > MOST_LANES:
            workflow_id = split_lane(rows[-1].lane)[0]
            first = f"{workflow_id}/"
            if not rows[0].lane.startswith(first):
                yield from (row for row in rows if not row.lane.startswith(first))
                continue
            if workflow_id in left_off:
                onward = self._heads_from(left_off[workflow_id] + " ")
                rows = [row for row in onward if row.lane.startswith(first)] or rows
            bookmarks[workflow_id] = rows[-1].lane
            yield from rows
            first = f"{workflow_id}0"  # "0" is the character after "/"
        yield from rows

    def _heads_from(self, first: str) -> list[Row]:
        query = _HEADS if self.tx.is_sqlite else _HEADS_ON_POSTGRES
        rows = self.tx.rows(query, project=self.tx.project_id, first=first, most=MOST_LANES + 1)
        return sorted(rows, key=lambda row: row.lane)


class SendStore(Repository):
    """Stores when each connection has sent.

    Sends are numbered, so the number in a window is a difference of two index look-ups.
    """

    def last_number(self, connection: str) -> int:
        return int(self.tx.scalar(sa.select(sa.func.max(sends.c.number)).where(self._of(connection))) or 0)

    def time_of(self, connection: str, number: int) -> int | None:
        at: int | None = self.tx.scalar(sa.select(sends.c.at).where(self._of(connection), sends.c.number == number))
        return at

    def first_after(self, connection: str, instant: int) -> int | None:
        query = sa.select(sends.c.number).where(self._of(connection), sends.c.at > instant)
        number: int | None = self.tx.scalar(query.order_by(sends.c.at, sends.c.number).limit(1))
        return number

    def add(self, connection: str, numbers: Sequence[int], now: int, *, forget_until: int) -> None:
        self.tx.insert(sends, [(self.tx.project_id, connection, number, now) for number in numbers])
        self.tx.execute(sends.delete().where(self._of(connection), sends.c.at <= forget_until))

    def take_back(self, connection: str) -> None:
        """Counts one send fewer."""
        self.tx.execute(sends.delete().where(self._of(connection), sends.c.number == self.last_number(connection)))

    def _of(self, connection: str) -> sa.ColumnElement[bool]:
        return (sends.c.project_id == self.tx.project_id) & (sends.c.connection == connection)


def _intent_of(row: Row) -> QueuedAction:
    return QueuedAction(*row[:_FIELDS])
