"""Suspends and resumes runs in SQL alone, so that it works on rows which cannot be read."""

import sqlalchemy as sa

from compasso.base.json import encode
from compasso.core.run.state import Failure, RunStatus
from compasso.store.db.transaction import Repository
from compasso.store.queue import QueueStore, kept_wakeups
from compasso.store.runs import RunStore, runs

_IS_SUSPENDED = runs.c.status == RunStatus.SUSPENDED.value


class SuspensionStore(Repository):
    def suspend(self, run_id: int, failure: Failure) -> bool:
        """Returns False if the run has ended or was suspended already. Its wakeups are set aside either way."""
        self.tx.use(QueueStore).set_aside(run_id)
        self.tx.use(RunStore).unload(run_id)
        shown = {"status": RunStatus.SUSPENDED.value, "reason": failure.code, "error": encode(failure)}
        live = runs.update().where(runs.c.id == run_id, runs.c.ended_at.is_(None), ~_IS_SUSPENDED)
        return bool(self.tx.execute(live.values(attention=True, parked=True, **shown)).rowcount)

    def resume(self, run_id: int | None) -> None:
        """Resumes one run, or all of the project's. The turn that takes each one gives it its true status."""
        self.tx.use(QueueStore).take_back(run_id)
        mine = runs.update().filter_by(project_id=self.tx.project_id).where(_IS_SUSPENDED)
        chosen = mine if run_id is None else mine.filter_by(id=run_id)
        self.tx.execute(chosen.values(status=RunStatus.RUNNING.value, reason=None, error=None))

    def projects(self) -> list[str]:
        """Returns the projects that have a run to resume."""
        query = sa.select(kept_wakeups.c.project_id).filter_by(paused_by=None).distinct()
        return list(self.tx.execute(query).scalars())
