"""Stores the processes that are at work, their leases, and where there is work for them. These span all projects."""

import sqlalchemy as sa

from compasso.base.time.durations import SECOND
from compasso.store.actions import actions
from compasso.store.db.clock import SystemTime
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, metadata, param
from compasso.store.db.transaction import Repository
from compasso.store.installation import NOW
from compasso.store.projects import IS_TEST, projects
from compasso.store.queue import wakeups

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", Name, primary_key=True),
    sa.Column("expires_at", Instant, nullable=False),
    sa.Column("takes_work", sa.Boolean, nullable=False),
)

_FIRST_DUE = sa.select(sa.func.min(wakeups.c.due_at)).where(wakeups.c.project_id == projects.c.id).scalar_subquery()
_FIRST_LANE = (
    sa.select(sa.func.min(actions.c.lane))
    .where(actions.c.project_id == projects.c.id, actions.c.worker_id.is_(None))
    .scalar_subquery()
)
_HAS_WORK = (_FIRST_DUE <= NOW) | (projects.c.alarm_at <= NOW) | _FIRST_LANE.is_not(None)
_NEXT_DUE = _FIRST_DUE.where(wakeups.c.due_at > NOW)
_SOON = NOW + param("within")
_OUTLOOK = Prepared(
    sa.select(projects.c.id, _HAS_WORK, _NEXT_DUE, projects.c.alarm_at, NOW, IS_TEST).where(
        (_FIRST_DUE <= _SOON) | (projects.c.alarm_at <= _SOON) | _FIRST_LANE.is_not(None)
    )
)
_ORPHANED = Prepared(
    sa.select(actions.c.project_id, actions.c.worker_id)
    .where(actions.c.worker_id.is_not(None), actions.c.worker_id.not_in(sa.select(workers.c.id)))
    .distinct()
)


class LostWorker(Named, frozen=True):
    project_id: str
    worker_id: str


class Outlook(Named, frozen=True):
    project_ids: list[str]
    """These have work now."""
    next_in: int | None
    """How long it is until the next timer or alarm, if that is soon. A test clock comes to none by itself."""


class WorkerStore(Repository):
    def live(self) -> list[bool]:
        """Returns, for each process that holds a lease, whether it takes work."""
        return [
            row[0] for row in self.tx.rows(sa.select(workers.c.takes_work).where(workers.c.expires_at >= SystemTime()))
        ]

    def at_work(self) -> list[str]:
        """Returns the id of each process that holds a lease and takes work."""
        query = sa.select(workers.c.id).where(workers.c.takes_work, workers.c.expires_at >= SystemTime())
        return [row.id for row in self.tx.rows(query)]

    def orphaned(self) -> list[LostWorker]:
        """Returns each worker that is gone, with each project in which it still has claims."""
        return LostWorker.each(self.tx.rows(_ORPHANED))

    def outlook(self, within: int) -> Outlook:
        """Finds the work that there is now, and when there will be more, if it is within that time."""
        project_ids, waits = [], []
        for id, has_work, due_at, alarm_at, now, is_test in self.tx.rows(_OUTLOOK, within=within):
            project_ids += [id] if has_work else []
            waits += [at - now for at in (due_at, alarm_at) if at and 0 < at - now <= within and not is_test]
        return Outlook(project_ids, min(waits, default=None))


LEASE_SECONDS = 15

_EXPIRED = sa.select(workers.c.id).where(workers.c.expires_at < SystemTime()).with_for_update(skip_locked=True)
"""A row that is locked is being renewed, or evicted by another process."""
_ROLL_BACK_SILENT = sa.text("""
    SELECT workers.id, pg_terminate_backend(pid)
    FROM pg_stat_activity JOIN workers ON starts_with(workers.id, application_name || '-')
    WHERE datname = current_database() AND usename = session_user
        AND backend_xid IS NOT NULL AND wait_event_type = 'Client'
        AND state_change < now() - :silence * interval '1 ms'
        AND workers.expires_at - :lease + :silence < extract(epoch FROM now()) * 1000
""")


class LeaseStore(Repository):
    def join(self, id: str, lease: int, *, takes_work: bool) -> None:
        self.tx.execute(workers.insert().values(id=id, expires_at=SystemTime() + lease, takes_work=takes_work))

    def renew(self, id: str, lease: int) -> bool:
        """Renews a lease, or returns False if the worker has been given up for dead.

        Its row is then gone for good, which is the fence.
        """
        return bool(self.tx.execute(workers.update().filter_by(id=id).values(expires_at=SystemTime() + lease)).rowcount)

    def extend_all(self) -> None:
        """Gives every process time to renew after the clock has jumped, which ends all leases or makes them endless."""
        self.tx.execute(workers.update().values(expires_at=SystemTime() + LEASE_SECONDS * SECOND))

    def shorten_overlong(self) -> None:
        """Cuts back a lease from before a small step back of the clock, which would outlive its process by as much."""
        is_overlong = workers.c.expires_at > SystemTime() + 2 * LEASE_SECONDS * SECOND
        overlong = sa.select(workers.c.id).where(is_overlong).with_for_update(skip_locked=True)
        cut_back = workers.update().values(expires_at=SystemTime() + LEASE_SECONDS * SECOND)
        self.tx.execute(cut_back.where(workers.c.id.in_(overlong)))

    def leave(self, id: str) -> None:
        self.tx.execute(workers.delete().filter_by(id=id))

    def evict(self, *, everyone: bool = False) -> None:
        self.tx.execute(workers.delete() if everyone else workers.delete().where(workers.c.id.in_(_EXPIRED)))

    def roll_back_silent(self, lease: int, silence: int) -> list[str]:
        """Ends each write on PostgreSQL whose process has neither gone on with it nor renewed its lease for a while.

        A worker's id starts with the name that its connections go by.
        """
        return [row.id for row in self.tx.rows(_ROLL_BACK_SILENT, lease=lease, silence=silence)]
