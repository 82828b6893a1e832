"""Stores a workflow's triggers: one for each trigger node of its current version, and those made through the API."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from compasso.base.i18n import pack
from compasso.base.json import encode
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, among, id_column, metadata, param, partial_index, project_column
from compasso.store.db.transaction import Paging, Query, Repository, Transaction

triggers = sa.Table(
    "triggers",
    metadata,
    id_column(),
    project_column(),
    sa.Column("workflow_id", Name, nullable=False),
    sa.Column("node", sa.Text),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("config", sa.Text, nullable=False),
    sa.Column("is_active", sa.Boolean, nullable=False),
    sa.Column("problem", sa.Text),  # JSON, since it may quote a NUL
    sa.Column("topic", Name),
    # From the workflow's current version, so that a schedule can fire without compiling it.
    sa.Column("version", sa.Integer),
    sa.Column("origin", sa.Text),
    sa.Column("zone", sa.Text),
    sa.Column("token_hash", sa.Text),
    sa.Column("sealed_token", sa.Text),
    sa.Column("due_at", Instant),
    sa.Column("fired_for", Instant),
    sa.Column("scanned_to", Name),  # the last record that a date trigger has looked at, in its present pass
    sa.Column("execution_count", sa.BigInteger, nullable=False),
    sa.Column("last_triggered_at", Instant),
    # A schedule that names no zone goes by UTC, and not by the project's zone. An upgrade sets it on those it finds.
    sa.Column("keeps_utc", sa.Boolean, nullable=False, server_default=sa.false()),
    # A schedule is never due for a minute that it has fired for, so it cannot fire for one twice.
    sa.CheckConstraint("due_at > fired_for", name="triggers_fire_once"),
    sa.Index("triggers_by_workflow", "project_id", "workflow_id"),
    partial_index("triggers_by_topic", "project_id", "type", "topic", where="topic IS NOT NULL"),
    partial_index("triggers_by_token", "token_hash", where="token_hash IS NOT NULL", unique=True),
    partial_index("triggers_due", "project_id", "type", "due_at", "id", where="due_at IS NOT NULL"),
)

_THESE = triggers.update().where(among(triggers.c.id))
_COUNT = Prepared(
    _THESE.values(execution_count=triggers.c.execution_count + param("more"), last_triggered_at=param("now"))
)
_MOVE = Prepared(
    _THESE.values(
        due_at=param("due"), fired_for=sa.func.coalesce(sa.cast(param("fired"), Instant), triggers.c.fired_for)
    )
)
_BY_TOKEN = Prepared(sa.select(triggers).where(triggers.c.token_hash == param("hash")))
_DUE = Prepared(
    sa.select(triggers)
    .filter_by(project_id=param("project"), type=param("kind"))
    .where(triggers.c.due_at <= param("now"))
    .order_by(triggers.c.due_at, triggers.c.id)
    .limit(param("most"))
)
_NEXT_DUE = Prepared(
    sa.select(sa.func.min(triggers.c.due_at))
    .filter_by(project_id=param("project"), type=param("kind"))
    .where(triggers.c.due_at.is_not(None))
)


class StoredTrigger(Named, frozen=True):
    id: int
    project_id: str
    workflow_id: str
    node: str | None
    type: str
    config: str
    is_active: bool
    problem: str | None
    topic: str | None
    version: int
    """It is set when the trigger is first configured, in the transaction that makes it."""
    origin: str | None
    zone: str | None
    token_hash: str | None
    sealed_token: str | None
    due_at: int | None
    fired_for: int | None
    scanned_to: str | None
    execution_count: int
    last_triggered_at: int | None
    keeps_utc: bool


class DueTrigger(StoredTrigger, frozen=True):
    due_at: int


class TriggerStore(Repository):
    defers = (triggers,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._firings = Counter[int]()
        self._fired_at = 0
        self._moves: dict[tuple[int | None, int | None], list[int]] = {}

    def get(self, id: int) -> StoredTrigger | None:
        return StoredTrigger.maybe(self.tx.first(self._mine(id=id)))

    def with_token(self, token_hash: str) -> StoredTrigger | None:
        """Returns the trigger that has this token, in any project."""
        return StoredTrigger.maybe(self.tx.first(_BY_TOKEN, hash=token_hash))

    def all(self, **wanted: str) -> list[StoredTrigger]:
        """Returns the project's triggers, oldest first. `wanted` may hold `workflow_id` and `type`."""
        return StoredTrigger.each(self.tx.rows(self._mine(**wanted).order_by(triggers.c.id)))

    def page(self, paging: Paging, **wanted: str | None) -> list[StoredTrigger]:
        given = {name: value for name, value in wanted.items() if value is not None}
        return StoredTrigger.each(self.tx.page(self._mine(**given), triggers.c.id, paging))

    def listening(self, type: str, topic: str) -> list[StoredTrigger]:
        return StoredTrigger.each(
            self.tx.rows(self._mine(type=type, topic=topic, is_active=True).order_by(triggers.c.id))
        )

    def due(self, type: str, now: int, most: int) -> list[DueTrigger]:
        self.flush()
        return DueTrigger.each(self.tx.rows(_DUE, project=self.tx.project_id, kind=type, now=now, most=most))

    def next_due(self, type: str) -> int | None:
        self.flush()
        at: int | None = self.tx.scalar(_NEXT_DUE, project=self.tx.project_id, kind=type)
        return at

    def add(self, id: int, workflow_id: str, node: str | None, type: str) -> StoredTrigger:
        """It is paused, and has yet to be given its config."""
        values = {"workflow_id": workflow_id, "node": node, "type": type, "config": "{}", "is_active": False}
        statement = triggers.insert().values(id=id, project_id=self.tx.project_id, execution_count=0, **values)
        return StoredTrigger.of(self.tx.execute(statement.returning(triggers)).one())

    def change(self, id: int, **values: Any) -> StoredTrigger:
        self.flush()
        return StoredTrigger.of(
            self.tx.execute(triggers.update().filter_by(id=id).values(values).returning(triggers)).one()
        )

    def stop(self, id: int, problem: str) -> None:
        self.change(id, due_at=None, problem=encode(pack(problem)))

    def move_on(self, id: int, due_at: int | None, fired_for: int | None) -> None:
        """Sets when a schedule is next due.

        Schedules that are due together mostly move on together, so each such group takes one statement.
        """
        self._moves.setdefault((due_at, fired_for), []).append(id)

    def hasten(self, id: int, due_at: int) -> None:
        """Has a trigger be due no later than this."""
        is_later = triggers.c.due_at.is_(None) | (triggers.c.due_at > due_at)
        self.tx.execute(triggers.update().filter_by(id=id).where(is_later).values(due_at=due_at))

    def delete(self, ids: Sequence[int]) -> None:
        self.tx.each_chunk(triggers.delete().where(among(triggers.c.id)), ids)

    def count_firing(self, id: int, now: int) -> None:
        self._firings[id] += 1
        self._fired_at = now

    def flush(self) -> None:
        for (due_at, fired_for), ids in self._moves.items():
            self.tx.each_chunk(_MOVE, ids, due=due_at, fired=fired_for)
        for more in set(self._firings.values()):
            ids = [id for id, count in self._firings.items() if count == more]
            self.tx.each_chunk(_COUNT, ids, more=more, now=self._fired_at)
        self._moves.clear()
        self._firings.clear()

    def _mine(self, **wanted: object) -> Query:
        self.flush()
        return sa.select(triggers).filter_by(project_id=self.tx.project_id, **wanted)
