"""Stores tasks, with their answers."""

from collections.abc import Collection
from dataclasses import dataclass

import msgspec
import sqlalchemy as sa

from compasso.base.json import decode, encode
from compasso.features.tasks.model import Answer, Task, TaskStatus, TaskType
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, id_column, metadata, param, partial_index, project_column
from compasso.store.db.transaction import Paging, Repository, Row, Transaction

tasks = sa.Table(
    "tasks",
    metadata,
    id_column(),
    project_column(),
    sa.Column("run_id", Id, nullable=False),
    sa.Column("workflow_id", Name, nullable=False),
    sa.Column("node", sa.Text, nullable=False),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("subject", Name),
    sa.Column("assignees", sa.Text, nullable=False),  # each between two line breaks, so that LIKE finds one
    sa.Column("rule", sa.Text, nullable=False),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("reason", sa.Text),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("due_at", Instant),
    sa.Column("closed_at", Instant),
    sa.Column("fields", sa.Text, nullable=False),
    sa.Column("wording", sa.Text),  # its title and details
    sa.Column("answers", sa.Text),
    sa.Index("tasks_in_order", "project_id", "id"),
    sa.Index("tasks_by_status", "project_id", "status", "id"),
    sa.Index("tasks_by_run", "run_id"),
    partial_index("tasks_by_subject", "project_id", "subject", where="subject IS NOT NULL"),
)

_BLANK = tasks.update().values(wording=None, answers=None)
"""Takes away all that a task could say about a member."""

_GET = Prepared(sa.select(tasks).where(tasks.c.id == param("task"), tasks.c.project_id == param("project")))
_DELETE_OF_RUNS = Prepared(tasks.delete().where(among(tasks.c.run_id)))
_WITHDRAW = Prepared(
    tasks.update()
    .where(among(tasks.c.run_id), tasks.c.closed_at.is_(None))
    .values(status="cancelled", reason="run_ended", closed_at=param("now"))
)
_decode_answers = msgspec.json.Decoder(tuple[Answer, ...]).decode


@dataclass(frozen=True)
class TaskFilter:
    status: TaskStatus | None = None
    type: TaskType | None = None
    workflow_id: str | None = None
    run_id: int | None = None
    subject: str | None = None


class TaskStore(Repository):
    defers = (tasks,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._changed: dict[int, Task] = {}
        self._withdrawn: set[int] = set()
        self._withdrawn_at = 0

    def save(self, task: Task) -> None:
        self._changed[task.id] = task

    def withdraw(self, run_id: int, now: int) -> None:
        """Cancels the run's open tasks."""
        self._withdrawn.add(run_id)
        self._withdrawn_at = now

    def get(self, id: int) -> Task | None:
        self.flush()
        row = self.tx.first(_GET, task=id, project=self.tx.project_id)
        return _task_of(row) if row else None

    def page(self, filter: TaskFilter, addresses: Collection[str] | None, paging: Paging) -> list[Task]:
        """Returns a page of the tasks that are assigned to one of the addresses, or with None to anyone."""
        self.flush()
        wanted = {name: value for name, value in vars(filter).items() if value is not None}
        query = sa.select(tasks).filter_by(project_id=self.tx.project_id, **wanted)
        if addresses is not None:
            named = (tasks.c.assignees.contains(f"\n{address}\n", autoescape=True) for address in addresses)
            query = query.where(sa.or_(sa.false(), *named))
        return [_task_of(row) for row in self.tx.page(query, tasks.c.id, paging, newest_first=True)]

    def closed_approvals(self, run_ids: Collection[int]) -> list[Task]:
        """Returns the approvals of a page of runs that are not open, oldest first."""
        self.flush()
        query = sa.select(tasks).filter_by(project_id=self.tx.project_id, type="approval")
        query = query.where(tasks.c.run_id.in_(run_ids), tasks.c.status != "open").order_by(tasks.c.id)
        return [_task_of(row) for row in self.tx.rows(query)]

    def delete_of_runs(self, run_ids: Collection[int]) -> None:
        self.flush()
        self.tx.each_chunk(_DELETE_OF_RUNS, run_ids)

    def blank_of_runs(self, run_ids: Collection[int]) -> None:
        self.flush()
        self.tx.each_chunk(_BLANK.where(among(tasks.c.run_id)), run_ids)

    def move(self, old: str, new: str) -> None:
        self.flush()
        self.tx.execute(tasks.update().filter_by(project_id=self.tx.project_id, subject=old).values(subject=new))

    def reassign(self, old: str, new: str | None) -> None:
        """Moves the open tasks of a user whose e-mail was `old`."""
        self.flush()
        query = sa.select(tasks).filter_by(project_id=self.tx.project_id, status="open")
        for row in self.tx.rows(query.where(tasks.c.assignees.contains(f"\n{old}\n", autoescape=True))):
            task = _task_of(row)
            task.reassign(old, new)
            self.save(task)

    def blank_about(self, subject: str) -> None:
        self.flush()
        self.tx.execute(_BLANK.filter_by(project_id=self.tx.project_id, subject=subject))

    def rewind(self, now: int, by: int) -> None:
        """Moves back the timeouts of the tasks that were opened while the clock was `by` ahead."""
        ahead = tasks.update().where(tasks.c.project_id == self.tx.project_id, tasks.c.created_at > now)
        self.tx.execute(ahead.values(due_at=tasks.c.due_at - sa.literal(by, sa.BigInteger)))

    def flush(self) -> None:
        self.tx.upsert(tasks, [_row_of(task, self.tx.project_id) for task in self._changed.values()])
        self.tx.each_chunk(_WITHDRAW, self._withdrawn, now=self._withdrawn_at)
        self._changed.clear()
        self._withdrawn.clear()


def _row_of(task: Task, project_id: str) -> tuple[object, ...]:
    return (
        *(task.id, project_id, task.run_id, task.workflow_id, task.node, task.type, task.subject),
        *("\n".join(("", *task.assignees, "")), task.rule, task.status, task.reason),
        *(task.created_at, task.due_at, task.closed_at),
        *(encode(task.fields), encode([task.title, task.details]), encode(task.answers)),
    )


def _task_of(row: Row) -> Task:
    title, details = decode(row.wording) if row.wording else (row.node, None)
    return Task(
        id=row.id,
        run_id=row.run_id,
        workflow_id=row.workflow_id,
        node=row.node,
        type=row.type,
        subject=row.subject,
        title=title,
        details=details,
        fields=decode(row.fields),
        assignees=tuple(row.assignees.split("\n")[1:-1]),
        rule=row.rule,
        created_at=row.created_at,
        due_at=row.due_at,
        status=row.status,
        reason=row.reason,
        closed_at=row.closed_at,
        answers=_decode_answers(row.answers or "[]"),
    )
