"""The runs that a person should look at."""

from collections.abc import Sequence

import sqlalchemy as sa

from compasso.core.state import RunStatus, StepStatus
from compasso.store.runs import NEEDS_ATTENTION, runs
from compasso.store.steps import steps
from compasso.store.transaction import Paging, Repository, Row


class Attention(Repository):
    def page(self, failed_since: int, paging: Paging) -> Sequence[Row]:
        """Unfinished runs with a failed or uncertain step, and runs that have failed since then.

        A subflow that failed is left to its caller, which has either handled that or failed too.
        """
        has_just_failed = (runs.c.status == RunStatus.FAILED.value) & (runs.c.ended_at >= failed_since)
        query = sa.select(*(column for column in runs.c if column.name != "state"))
        query = query.filter_by(project_id=self.tx.project_id).where(NEEDS_ATTENTION)
        query = query.where(runs.c.ended_at.is_(None) | (has_just_failed & runs.c.parent_id.is_(None)))
        return self.tx.page(query, runs.c.id, paging, newest_first=True)

    def culprit(self, run_id: int) -> Row | None:
        """An uncertain step or else one that failed and was not handled, which is why it keeps its memo."""
        query = sa.select(steps.c.id, steps.c.node, steps.c.status, steps.c.subject, steps.c.error)
        query = query.where(steps.c.run_id == run_id, steps.c.memo.is_not(None))
        uncertain = query.filter_by(status=StepStatus.UNCERTAIN.value).order_by(steps.c.id)
        # The last, since a loop that fails began before the step in it that did.
        failed = query.filter_by(status=StepStatus.FAILED.value).order_by(steps.c.id.desc())
        return self.tx.first(uncertain.limit(1)) or self.tx.first(failed.limit(1))
