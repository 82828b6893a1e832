"""Stores runs."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import msgspec
import sqlalchemy as sa

from compasso.base.json import encode
from compasso.core.run.state import Failure, Frame, Run, RunState, RunStatus
from compasso.store.db.named import Named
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
    unindexed,
    unindexed_null,
)
from compasso.store.db.transaction import Paging, Query, Repository, Row, Transaction

runs = sa.Table(
    "runs",
    metadata,
    id_column(),
    project_column(),
    sa.Column("workflow_id", Name, nullable=False, info=FIXED),
    sa.Column("version", sa.Integer, nullable=False, info=FIXED),
    sa.Column("subject", Name, info=FIXED),
    sa.Column("key", Name, info=FIXED),
    sa.Column("parent_id", Id, info=FIXED),
    sa.Column("triggered_at", Instant, nullable=False, info=FIXED),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("attention", sa.Boolean, nullable=False),
    sa.Column("parked", sa.Boolean, nullable=False),
    sa.Column("started_at", Instant),
    sa.Column("ended_at", Instant),
    sa.Column("delete_at", Instant),
    sa.Column("error", sa.Text),
    sa.Column("output", sa.Text),
    sa.Column("state", sa.Text, nullable=False),
    sa.Column("origin", sa.Text, nullable=False, server_default="", info=FIXED),  # empty for the whole workflow
    sa.Index("runs_by_project", "project_id", "id"),
    sa.Index("runs_by_workflow", "project_id", "workflow_id", "id"),
    # In this order, no query that has a better index can be planned with this one.
    sa.Index("runs_by_version", "version", "workflow_id", "project_id"),
    sa.Index("runs_by_status", "project_id", "status", "id"),
    partial_index("runs_unfinished", "project_id", "workflow_id", "id", where="ended_at IS NULL"),
    partial_index(
        "runs_by_branch",
        *("project_id", "workflow_id", "version", "origin", "triggered_at"),
        where="ended_at IS NULL AND NOT parked",
    ),
    partial_index("runs_needing_attention", "project_id", "id", where="attention"),
    partial_index("runs_in_doubt", "project_id", "ended_at", where="attention AND ended_at IS NULL"),
    partial_index("runs_by_subject", "subject", "project_id", "id", where="subject IS NOT NULL"),
    partial_index("runs_by_key", "key", "subject", "project_id", where="key IS NOT NULL"),
    partial_index("runs_by_parent", "parent_id", where="parent_id IS NOT NULL"),
    partial_index("runs_to_delete", "project_id", "delete_at", where="delete_at IS NOT NULL"),
)
NEEDS_ATTENTION: sa.ColumnElement[bool] = sa.literal_column("attention")
"""Bare, as its partial index has it: SQLite would not match `attention = 1`."""

_LOAD = Prepared(sa.select(runs).where(among(runs.c.id)))
_CHILDREN = sa.select(runs.c.id).where(runs.c.parent_id == param("parent"), unindexed_null(runs.c.ended_at))
_WITH_KEYS = sa.select(runs.c.id).where(among(runs.c.key), unindexed(runs.c.project_id) == param("project"))
_SHOWN = [column for column in runs.c if column.name not in ("state", "origin")]
_SHOW = Prepared(sa.select(*_SHOWN).where(runs.c.id == param("run"), unindexed(runs.c.project_id) == param("project")))
_decode_state = msgspec.json.Decoder(RunState).decode
_decode_failure = msgspec.json.Decoder(Failure).decode


@dataclass(frozen=True)
class RunFilter:
    workflow_id: str | None = None
    status: RunStatus | None = None
    subject: str | None = None
    key: str | None = None
    parent_id: int | None = None
    attention: bool | None = None


class ShownRun(Named, frozen=True):
    """Holds a run without its state, which people do not need and which may be large."""

    id: int
    workflow_id: str
    version: int
    subject: str | None
    key: str | None
    parent_id: int | None
    triggered_at: int
    status: str
    reason: str | None
    attention: bool
    started_at: int | None
    ended_at: int | None
    error: str | None
    output: str | None


class RunStore(Repository):
    defers = (runs,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[int, Run | None] = {}
        self._changed: dict[int, Run] = {}

    def add(self, run: Run) -> None:
        self._known[run.id] = self._changed[run.id] = run

    def save(self, run: Run) -> None:
        """Notes that a run has changed.

        A state that could not be read is left as it is stored, until its run ends or has to be erased.
        """
        state = run.state
        if self._known.get(run.id) and not (state.damaged and run.ended_at is None and not state.forget):
            self._changed[run.id] = run

    def forget(self, ids: Collection[int]) -> None:
        """Notes that these runs have been deleted."""
        self._known.update(dict.fromkeys(ids))

    def get(self, id: int) -> Run | None:
        if id not in self._known:
            self.prefetch([id])
        return self._known[id]

    def prefetch(self, ids: Collection[int]) -> None:
        wanted = [id for id in ids if id not in self._known]
        self._known.update(dict.fromkeys(wanted))
        for row in self.tx.each_chunk(_LOAD, wanted):
            if row[1] == self.tx.project_id:
                self._known[row[0]] = _run_of(row)

    def in_memory(self) -> list[Run]:
        return [run for run in self._known.values() if run]

    def unload(self, id: int) -> None:
        """Writes what has changed of the run, and has it read afresh, for when SQL is about to change its row."""
        self.flush()
        self._known.pop(id, None)

    def unfinished_children(self, parent_id: int) -> list[Run]:
        return self._load(_CHILDREN.params(parent=parent_id))

    def unfinished(self, filter: RunFilter, limit: int | None = None) -> list[Run]:
        return self._load(self._matching(filter, runs.c.id).where(runs.c.ended_at.is_(None)).limit(limit))

    def unfinished_with_key(self, key: str) -> list[Run]:
        broad = unindexed(runs.c.project_id) == self.tx.project_id, unindexed_null(runs.c.ended_at)
        return self._load(sa.select(runs.c.id).filter_by(key=key).where(*broad))

    def with_keys(self, keys: Collection[str]) -> list[Run]:
        self.flush()
        ids = sorted(row.id for row in self.tx.each_chunk(_WITH_KEYS, keys, project=self.tx.project_id))
        self.prefetch(ids)
        return [run for id in ids if (run := self._known[id])]

    def has_entered_since(self, workflow_id: str, subject: str | None, key: str | None, run_id: int) -> bool:
        """Tells whether the workflow has a later run for just this subject and key, other than as a subflow."""
        broad = unindexed(runs.c.project_id) == self.tx.project_id, unindexed(runs.c.workflow_id) == workflow_id
        query = sa.select(runs.c.id).filter_by(subject=subject, key=key).where(*broad, runs.c.id > run_id)
        return bool(self._load(query.where(unindexed_null(runs.c.parent_id)).limit(1)))

    def entered(
        self, workflow_id: str, subject: str | None, key: str | None, *, unfinished: bool, most: int | None = None
    ) -> list[Run]:
        """Returns the workflow's runs for just this subject and key."""
        broad = unindexed(runs.c.project_id) == self.tx.project_id, unindexed(runs.c.workflow_id) == workflow_id
        query = sa.select(runs.c.id).filter_by(subject=subject, key=key).where(*broad)
        return self._load((query.where(unindexed_null(runs.c.ended_at)) if unfinished else query).limit(most))

    def ids(self, filter: RunFilter, limit: int | None = None, after: int = -1) -> list[int]:
        self.flush()
        query = self._matching(filter, runs.c.id).where(runs.c.id > after).order_by(runs.c.id).limit(limit)
        return [row.id for row in self.tx.rows(query)]

    def ids_between(self, filter: RunFilter, after: int, up_to: int, most: int, *, failed: bool) -> list[int]:
        """Returns the ids of the matching runs that failed or are suspended or, without `failed`, of those that are
        unfinished.
        """
        query = self._matching(filter, runs.c.id).where(runs.c.id > after, runs.c.id <= up_to)
        stopped = runs.c.status.in_([RunStatus.FAILED.value, RunStatus.SUSPENDED.value])
        query = query.where(stopped if failed else runs.c.ended_at.is_(None))
        return [row.id for row in self.tx.rows(query.order_by(runs.c.id).limit(most))]

    def shown(self, id: int) -> ShownRun | None:
        return ShownRun.maybe(self.tx.first(_SHOW, run=id, project=self.tx.project_id))

    def page(self, filter: RunFilter, paging: Paging) -> list[ShownRun]:
        query = self._matching(replace(filter, workflow_id=None, status=None, attention=None), *_SHOWN)
        return ShownRun.each(self.tx.page(query.where(*_broad_terms(filter)), runs.c.id, paging, newest_first=True))

    def flush(self) -> None:
        self.tx.upsert(runs, [_row_of(run, self.tx.project_id) for run in self._changed.values()])
        self._changed.clear()

    def _matching(self, filter: RunFilter, *columns: sa.Column[object]) -> Query:
        wanted = {name: value for name, value in vars(filter).items() if value is not None}
        return sa.select(*columns).filter_by(project_id=self.tx.project_id, **wanted)

    def _load(self, ids: Query) -> list[Run]:
        self.flush()
        found = sorted(row.id for row in self.tx.rows(ids))
        self.prefetch(found)
        return [run for id in found if (run := self._known[id])]


def _broad_terms(filter: RunFilter) -> Iterator[sa.ColumnElement[bool]]:
    """Leaves only the narrowest term to an index, since SQLite cannot tell which that is."""
    is_narrow = bool(filter.subject or filter.key or filter.parent_id or filter.attention)
    is_usual = filter.status in (None, RunStatus.COMPLETED, RunStatus.WAITING)
    by_workflow = not is_narrow and is_usual and filter.workflow_id is not None
    if filter.attention is not None:
        yield NEEDS_ATTENTION if filter.attention else ~runs.c.attention
    if filter.workflow_id is not None:
        yield (runs.c.workflow_id if by_workflow else unindexed(runs.c.workflow_id)) == filter.workflow_id
    if filter.status is not None:
        yield (unindexed(runs.c.status) if is_narrow or by_workflow else runs.c.status) == filter.status.value
    if by_workflow and filter.status is RunStatus.WAITING:
        yield runs.c.ended_at.is_(None)


def _row_of(run: Run, project_id: str) -> tuple[object, ...]:
    return (
        run.id,
        project_id,
        run.workflow_id,
        run.version,
        run.subject,
        run.key,
        run.parent_id,
        run.triggered_at,
        run.status.value,
        run.reason,
        run.attention,
        run.state.root.parked or run.status is RunStatus.SUSPENDED,
        run.started_at,
        run.ended_at,
        run.delete_at,
        run.error and encode(run.error),
        run.output,
        encode(run.state),
        run.state.origin or "",
    )


def _run_of(row: Row) -> Run:
    id, _, workflow_id, version, subject, key, parent_id, triggered_at, status, reason, _, _, *rest = row
    started_at, ended_at, delete_at, error, output, stored, _ = rest
    try:
        state = _decode_state(stored)
    except msgspec.DecodeError:
        state = RunState(Frame(), damaged=True, closed=True, has_called=True)
    failure = _decode_failure(error) if error else None
    return Run(
        *(id, workflow_id, version, RunStatus(status), triggered_at, state, subject, key, parent_id),
        *(reason, output, failure, started_at, ended_at, delete_at),
    )
