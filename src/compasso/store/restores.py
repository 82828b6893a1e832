"""The hold on a restored project's outside actions, and the queries about what it holds."""

import msgspec
import sqlalchemy as sa

from compasso.base.json import encode
from compasso.store.actions import actions
from compasso.store.admissions import skips
from compasso.store.db.id_ranges import id_after_restore
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, metadata, param, project_column
from compasso.store.db.transaction import Paging, Repository
from compasso.store.projects import projects

restores = sa.Table("restores", metadata, project_column(primary_key=True), sa.Column("hold", sa.Text, nullable=False))
lost_firings = sa.Table(
    "lost_firings",
    metadata,
    project_column(primary_key=True),
    sa.Column("workflow_id", Name, primary_key=True),
    sa.Column("at", Instant, nullable=False),
)
"""When each workflow's schedule last came round between a backup and its restore, if the choice was to skip."""

_GET = Prepared(sa.select(restores.c.hold).where(restores.c.project_id == param("project")))


class Skipping(msgspec.Struct):
    """Records a choice to skip something, and how far it has been carried out."""

    chosen_id: int
    """The last id that had been drawn when it was chosen."""
    is_the_rule: bool
    """If not, the choice was to send, and only the exceptions are skipped."""
    exceptions: frozenset[int]
    """Runs that, with their subflows, get the opposite of the rule."""
    judged_to: int = 0
    """Each queued action up to this id has been skipped, or may go out."""
    last_read_id: int = 0
    """The last action in doubt that was let through because it only reads. More may follow from its result."""


class Hold(msgspec.Struct):
    backup_at: int
    """The time of the last change that the backup has."""
    caught_up: tuple[int, int] | None = None
    """The instant and the last id at which workers had taken all that was overdue."""
    skipping: Skipping | None = None


class HeldGroup(Named, frozen=True):
    workflow_id: str
    node: str
    in_doubt: bool
    count: int


class ActionOnHold(Named, frozen=True):
    id: int
    run_id: int
    workflow_id: str
    version: int
    node: str
    in_doubt: bool


class RestoreStore(Repository):
    has_ended = False
    """The hold was ended in this transaction, which may yet be rolled back."""

    def get(self) -> Hold | None:
        text = self.tx.scalar(_GET, project=self.tx.project_id)
        return None if text is None else msgspec.json.decode(text, type=Hold)

    def save(self, hold: Hold) -> None:
        self.tx.upsert(restores, [(self.tx.project_id, encode(hold))])

    def end(self) -> None:
        self.has_ended = True
        self.tx.execute(restores.delete().filter_by(project_id=self.tx.project_id))

    def begin(self, now: int, real_time: int) -> int:
        """Holds the project and moves its ids on. Returns one new id for the caller's own use."""
        mine = projects.c.id == self.tx.project_id
        row = self.tx.execute(sa.select(projects).where(mine).with_for_update()).one()
        id, earlier = id_after_restore(row.last_id, real_time), self.get()
        self.tx.execute(projects.update().where(mine).values(last_id=id, revision=id, alarm_at=now))
        # A project that was never changed has no time of its own.
        self.save(Hold(earlier.backup_at if earlier else row.clock if row.clock > 0 else now))
        return id

    def note_lost_firings(self, hold: Hold) -> None:
        """They are the minutes that were recorded as missed while catching up."""
        until, _ = hold.caught_up or (0, 0)
        query = sa.select(skips.c.project_id, skips.c.workflow_id, sa.func.max(skips.c.at))
        query = query.where(skips.c.project_id == self.tx.project_id, skips.c.reason == "missed")
        query = query.where(skips.c.at.between(hold.backup_at, until)).group_by(skips.c.project_id, skips.c.workflow_id)
        self.tx.upsert(lost_firings, [tuple(row) for row in self.tx.rows(query)])

    def last_lost_firing(self, workflow_id: str) -> int | None:
        query = sa.select(lost_firings.c.at).filter_by(project_id=self.tx.project_id, workflow_id=workflow_id)
        at: int | None = self.tx.scalar(query)
        return at

    def counts(self, hold: Hold) -> list[HeldGroup]:
        """Counts the queued actions of each node."""
        held = self._queued(hold).subquery()
        groups = held.c.workflow_id, held.c.node, held.c.in_doubt
        return HeldGroup.each(
            self.tx.rows(sa.select(*groups, sa.func.count().label("count")).group_by(*groups).order_by(*groups))
        )

    def page(self, hold: Hold, paging: Paging) -> list[ActionOnHold]:
        return ActionOnHold.each(self.tx.page(self._queued(hold), actions.c.id, paging))

    def has_action_up_to(self, id: int) -> bool:
        found = sa.exists().where(actions.c.project_id == self.tx.project_id, actions.c.id <= id)
        return bool(self.tx.scalar(sa.select(found)))

    def _queued(self, hold: Hold) -> sa.Select[tuple[object, ...]]:
        query = sa.select(actions, _in_doubt(hold).label("in_doubt"))
        return query.where(actions.c.project_id == self.tx.project_id, actions.c.worker_id.is_(None))


def _in_doubt(hold: Hold) -> sa.ColumnElement[bool]:
    """Builds the condition that an action is in doubt.

    An action may already have gone if it was queued by the time that workers had caught up.
    """
    at, id = hold.caught_up or (2**62, 2**62)
    return (actions.c.queued_at <= at) & (actions.c.id <= id)
