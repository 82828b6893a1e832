"""Questions that an operator asks of many runs' steps. The engine asks none of them."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from compasso.core.state import StepStatus
from compasso.store.events import events
from compasso.store.runs import runs
from compasso.store.steps import steps
from compasso.store.transaction import Repository, Row


class Inquiries(Repository):
    def step_ids(
        self, run_ids: Collection[int], statuses: Collection[StepStatus], node: str | None, up_to: int
    ) -> list[int]:
        query = sa.select(steps.c.id).where(
            steps.c.run_id.in_(run_ids), steps.c.status.in_([status.value for status in statuses]), steps.c.id <= up_to
        )
        return sorted(row.id for row in self.tx.rows(query if node is None else query.filter_by(node=node)))

    def runs_about(self, workflow_id: str, subject: str, most: int) -> list[int]:
        """The newest runs that are about the subject, or have a pass of a loop that is."""
        own = sa.select(runs.c.id).filter_by(project_id=self.tx.project_id, subject=subject)
        looped = sa.select(steps.c.run_id).filter_by(subject=subject)
        # Joined to text, the workflow matches no index, so that of the subject is used: it is far narrower.
        query = sa.select(runs.c.id).where(
            runs.c.id.in_(sa.union(own, looped)),
            runs.c.project_id.concat("") == self.tx.project_id,
            runs.c.workflow_id.concat("") == workflow_id,
        )
        return [row.id for row in self.tx.rows(query.order_by(runs.c.id.desc()).limit(most))]

    def last_steps(self, run_id: int, subject: str) -> list[int]:
        """Each node's last step, leaving out the passes that are about someone else."""
        theirs = steps.c.subject.is_(None) | (steps.c.subject == subject)
        query = sa.select(sa.func.max(steps.c.id)).where(steps.c.run_id == run_id, theirs).group_by(steps.c.node)
        return sorted(row[0] for row in self.tx.rows(query))

    def last_events(self, subject: str, names: Collection[str]) -> Sequence[Row]:
        """`(name, at)` for each of the names that was ever published for the subject."""
        query = sa.select(events.c.name, sa.func.max(events.c.at).label("at")).filter_by(
            project_id=self.tx.project_id, subject=subject
        )
        return self.tx.rows(query.where(events.c.name.in_(names)).group_by(events.c.name))
