"""Stores the queue, which has every start, timer, signal and result that a turn has yet to take."""

from collections.abc import Collection, Iterator
from heapq import heapify, heappop, heappush

import sqlalchemy as sa

from compasso.base.json import decode, encode
from compasso.core.run.state import Cause, Wakeup
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, id_column, metadata, param, partial_index, project_column
from compasso.store.db.transaction import Repository, Row, Transaction

wakeups = sa.Table(
    "wakeups",
    metadata,
    id_column(),
    project_column(),
    sa.Column("due_at", Instant, nullable=False),
    sa.Column("run_id", Id, nullable=False),
    sa.Column("cause", sa.SmallInteger, nullable=False),
    sa.Column("step_id", Id),
    sa.Column("payload", sa.Text),
    sa.Index("wakeups_in_order", "project_id", "due_at", "id"),
    sa.Index("wakeups_by_run", "run_id"),
)

kept_wakeups = sa.Table(
    "kept_wakeups",  # those of runs that are suspended or paused
    metadata,
    id_column(),
    *(sa.Column(column.name, column.type, nullable=column.nullable) for column in wakeups.c[1:]),
    sa.Column("paused_by", Name),
    sa.Index("kept_wakeups_by_run", "run_id"),
    partial_index("kept_wakeups_by_pause", "project_id", "paused_by", "due_at", "id", where="paused_by IS NOT NULL"),
)

_IN_ORDER = sa.select(wakeups).where(wakeups.c.due_at <= param("now")).order_by(wakeups.c.due_at, wakeups.c.id)
_DUE = Prepared(_IN_ORDER.where(wakeups.c.project_id == param("project")).limit(param("most")))
_DUE_FOR_RUNS = Prepared(_IN_ORDER.where(among(wakeups.c.run_id)))
_NEXT = Prepared(sa.select(sa.func.min(wakeups.c.due_at)).where(wakeups.c.project_id == param("project")))
_DELETE = Prepared(wakeups.delete().where(among(wakeups.c.id)))
_WITHDRAW = Prepared(wakeups.delete().where(among(wakeups.c.run_id), wakeups.c.cause != Cause.RESULT.value))


class QueueStore(Repository):
    """Stores wakeups. A wakeup that is added and taken within one transaction is never written."""

    defers = (wakeups,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: dict[int, Wakeup] = {}
        self._removed: set[int] = set()
        self._withdrawn: set[int] = set()
        self._fresh: list[Wakeup] = []

    def add(self, wakeup: Wakeup) -> None:
        self._new[wakeup.id] = wakeup
        self._fresh.append(wakeup)

    def remove(self, id: int) -> None:
        if self._new.pop(id, None) is None:
            self._removed.add(id)

    def withdraw(self, run_id: int) -> None:
        """Removes all that a run waits for, but for results, which are recorded however late."""
        self._withdrawn.add(run_id)
        for id in [id for id, new in self._new.items() if new.run_id == run_id and new.cause is not Cause.RESULT]:
            del self._new[id]

    def due(self, now: int, most: int, run_ids: Collection[int] | None = None) -> "Due":
        """Returns the first wakeups that are due, of all runs or of some."""
        self._delete()
        if run_ids is None:
            rows = list(self.tx.rows(_DUE, project=self.tx.project_id, now=now, most=most))
        else:
            rows = self.tx.each_chunk(_DUE_FOR_RUNS, run_ids, now=now)
        self._fresh = list(self._new.values())
        horizon = (rows[-1].due_at, rows[-1].id) if len(rows) >= most and run_ids is None else (now, 2**63)
        return Due(self, [_wakeup_of(row) for row in rows], horizon, run_ids, is_all=horizon[1] == 2**63)

    def first_run(self, now: int) -> int | None:
        """Returns the run that is next in turn, found without reading anything that could be damaged."""
        self.flush()
        row = self.tx.first(_DUE, project=self.tx.project_id, now=now, most=1)
        return row.run_id if row else None

    def set_aside(self, run_id: int) -> None:
        """Takes a run's wakeups out of the queue, without reading them."""
        self._move(wakeups, kept_wakeups, wakeups.c.run_id == run_id)

    def keep(self, wakeup: Wakeup, paused_by: str | None = None) -> None:
        """Sets aside one that has been taken, for a pause or else for its run's suspension."""
        self.tx.insert_new(kept_wakeups, [(*_row_of(wakeup, self.tx.project_id), paused_by)])

    def release(self, paused_by: str, most: int) -> int:
        """Returns to the queue the first of those that were kept for a pause, and says how many."""
        kept = kept_wakeups.c
        first = sa.select(kept.id).filter_by(project_id=self.tx.project_id, paused_by=paused_by)
        ids = [row.id for row in self.tx.rows(first.order_by(kept.due_at, kept.id).limit(most))]
        self._move(kept_wakeups, wakeups, kept.id.in_(ids))
        return len(ids)

    def take_back(self, run_id: int | None) -> None:
        """Returns to the queue those that suspension set aside, of one run or of the whole project."""
        kept = kept_wakeups.c
        whose = kept.run_id == run_id if run_id else kept.project_id == self.tx.project_id
        self._move(kept_wakeups, wakeups, whose & kept.paused_by.is_(None))

    def next_due(self) -> int | None:
        self.flush()
        due_at: int | None = self.tx.scalar(_NEXT, project=self.tx.project_id)
        return due_at

    def flush(self) -> None:
        self._delete()
        self.tx.insert(wakeups, [_row_of(wakeup, self.tx.project_id) for wakeup in self._new.values()])
        self._new.clear()

    def _move(self, source: sa.Table, target: sa.Table, chosen: sa.ColumnElement[bool]) -> None:
        self.flush()
        names = wakeups.c.keys()
        self.tx.execute(
            target.insert().from_select(names, sa.select(*(source.c[name] for name in names)).where(chosen))
        )
        self.tx.execute(source.delete().where(chosen))

    def _delete(self) -> None:
        self.tx.each_chunk(_DELETE, self._removed)
        self.tx.each_chunk(_WITHDRAW, self._withdrawn)
        self._removed.clear()
        self._withdrawn.clear()


class Due:
    """Yields stored wakeups and those added meanwhile, in one order, up to the last stored one that was read."""

    def __init__(
        self,
        queue: QueueStore,
        stored: list[Wakeup],
        horizon: tuple[int, int],
        run_ids: Collection[int] | None,
        *,
        is_all: bool,
    ) -> None:
        self._queue = queue
        self._horizon = horizon
        self._run_ids = run_ids
        self._is_all = is_all
        self._heap = [(wakeup.due_at, wakeup.id, wakeup) for wakeup in stored]
        heapify(self._heap)
        self._merge()

    @property
    def has_more(self) -> bool:
        self._merge()
        return bool(self._heap) or not self._is_all

    def peek(self, most: int) -> list[Wakeup]:
        return [wakeup for _, _, wakeup in sorted(self._heap)[:most]]

    def __iter__(self) -> Iterator[Wakeup]:
        """Takes each off the queue. One that was withdrawn meanwhile may still come, and is ignored by its run."""
        while self._heap:
            wakeup = heappop(self._heap)[2]
            self._queue.remove(wakeup.id)
            yield wakeup
            self._merge()

    def _merge(self) -> None:
        fresh = self._queue._fresh
        while fresh:
            wakeup = fresh.pop()
            if (wakeup.due_at, wakeup.id) <= self._horizon and (
                self._run_ids is None or wakeup.run_id in self._run_ids
            ):
                heappush(self._heap, (wakeup.due_at, wakeup.id, wakeup))


def _row_of(wakeup: Wakeup, project_id: str) -> tuple[object, ...]:
    payload = None if wakeup.payload is None else encode(wakeup.payload)
    return wakeup.id, project_id, wakeup.due_at, wakeup.run_id, wakeup.cause.value, wakeup.step_id, payload


def _wakeup_of(row: Row) -> Wakeup:
    id, _, due_at, run_id, cause, step_id, payload = row
    return Wakeup(due_at, id, run_id, Cause(cause), step_id, payload and decode(payload))
