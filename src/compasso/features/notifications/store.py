"""Stores notifications to staff with who has read them, and the counts that the next digest will report."""

from collections import Counter
from collections.abc import Collection
from typing import Literal

import sqlalchemy as sa

from compasso.base.i18n import pack
from compasso.base.json import encode
from compasso.features.access import address_of, read_marks
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, id_column, metadata, param, partial_index, project_column
from compasso.store.db.transaction import Paging, Query, Repository, Transaction
from compasso.store.runs import runs

notifications = sa.Table(
    "notifications",
    metadata,
    id_column(),
    project_column(),
    sa.Column("at", Instant, nullable=False),
    sa.Column("recipient", Name, nullable=False),  # as it was written
    sa.Column("address", Name, nullable=False),
    sa.Column("run_id", Id),
    sa.Column("task_id", Id),
    sa.Column("subject", Name),
    sa.Column("read_by", sa.Text, nullable=False),  # users' ids, kept in the row so that they go when it does
    sa.Column("text", sa.Text, nullable=False),  # JSON, since it may hold a NUL
    sa.Column("topic", Name),  # of an alert, which later ones on the same topic may join
    sa.Column("count", sa.Integer, nullable=False, server_default="1"),
    partial_index("notifications_by_topic", "project_id", "topic", "id", where="topic IS NOT NULL"),
    sa.Index("notifications_in_order", "project_id", "id"),
    sa.Index("notifications_by_address", "project_id", "address", "id"),
    partial_index("notifications_by_subject", "project_id", "subject", where="subject IS NOT NULL"),
)


class StoredNotification(Named, frozen=True):
    id: int
    at: int
    recipient: str
    run_id: int | None
    task_id: int | None
    text: str
    count: int
    is_read: bool


class NotificationStore(Repository):
    defers = (notifications,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: list[tuple[object, ...]] = []

    def add(
        self,
        id: int,
        at: int,
        to: str,
        text: str,
        run_id: int | None,
        task_id: int | None,
        subject: str | None,
        topic: str | None = None,
    ) -> None:
        about = run_id, task_id, subject
        self._new.append((id, self.tx.project_id, at, to, address_of(to), *about, "", encode(pack(text)), topic, 1))

    def open_alert(self, topic: str, since: int) -> tuple[int, int] | None:
        """Returns the id and the count of the topic's latest alert, if its last run still waits for a person."""
        self.flush()
        latest = sa.select(notifications).filter_by(project_id=self.tx.project_id, topic=topic)
        alert = latest.order_by(notifications.c.id.desc()).limit(1).subquery()
        query = sa.select(alert.c.id, alert.c["count"]).join(runs, runs.c.id == alert.c.run_id)
        row = self.tx.first(query.where(alert.c.at > since, runs.c.attention, runs.c.ended_at.is_(None)))
        return (row[0], row[1]) if row else None

    def recount(self, id: int, count: int, text: str, run_id: int) -> None:
        """An alert for several runs is about no one member."""
        values = {"count": count, "text": encode(pack(text)), "run_id": run_id, "subject": None}
        self.tx.execute(notifications.update().filter_by(id=id).values(values))

    def get(self, id: int, addresses: Collection[str] | None, user_id: str) -> StoredNotification | None:
        return StoredNotification.maybe(self.tx.first(self._seen(addresses, user_id).where(notifications.c.id == id)))

    def page(
        self,
        paging: Paging,
        addresses: Collection[str] | None,
        user_id: str | None,
        *,
        is_read: bool | None,
        of_tasks: bool = True,
    ) -> list[StoredNotification]:
        """Returns a page of the notifications to those addresses, or with None to anyone.

        A row's `is_read` is that user's.
        """
        query = self._seen(addresses, user_id)
        if not of_tasks:
            query = query.where(notifications.c.task_id.is_(None))
        if is_read is not None:
            query = query.where(_is_read(user_id) if is_read else ~_is_read(user_id))
        return StoredNotification.each(self.tx.page(query, notifications.c.id, paging, newest_first=True))

    def mark_read(self, id: int, user_id: str) -> None:
        read_by = notifications.c.read_by
        unread = notifications.update().where(notifications.c.id == id, ~read_by.contains(user_id))
        self.tx.execute(unread.values(read_by=read_by + f" {user_id}"))

    def mark_read_through(self, id: int, user_id: str) -> None:
        self.tx.upsert(read_marks, [(user_id, id)])

    def delete_of_runs(self, run_ids: Collection[int]) -> None:
        """Deletes those of the runs, but for what a pass of a loop said about its own subject."""
        self.flush()
        subject = sa.select(runs.c.subject).where(runs.c.id == notifications.c.run_id).scalar_subquery()
        theirs = notifications.c.subject.is_(None) | (notifications.c.subject == subject)
        mine = notifications.delete().filter_by(project_id=self.tx.project_id)
        self.tx.each_chunk(mine.where(among(notifications.c.run_id), theirs), run_ids)

    def delete_about(self, subject: str) -> None:
        self.flush()
        self.tx.execute(notifications.delete().filter_by(project_id=self.tx.project_id, subject=subject))

    def move(self, old: str, new: str) -> None:
        self.flush()
        self.tx.execute(
            notifications.update().filter_by(project_id=self.tx.project_id, subject=old).values(subject=new)
        )

    def readdress(self, old: str, new: str) -> None:
        self.flush()
        theirs = notifications.update().filter_by(project_id=self.tx.project_id, address=old)
        self.tx.execute(theirs.values(address=new, recipient=new))

    def delete_until(self, instant: int, most: int) -> int | None:
        """Looks at the oldest few, deletes those that are from then or before, and returns when the first was."""
        self.flush()
        query = sa.select(notifications.c.id, notifications.c.at).filter_by(project_id=self.tx.project_id)
        oldest = self.tx.rows(query.order_by(notifications.c.id).limit(most))
        self.tx.each_chunk(
            notifications.delete().where(among(notifications.c.id)), [id for id, at in oldest if at <= instant]
        )
        return min((at for _, at in oldest), default=None)

    def flush(self) -> None:
        self.tx.insert(notifications, self._new)
        self._new.clear()

    def _seen(self, addresses: Collection[str] | None, user_id: str | None) -> Query:
        query = sa.select(notifications, _is_read(user_id).label("is_read"))
        query = query.where(notifications.c.project_id == self.tx.project_id)
        return query if addresses is None else query.where(notifications.c.address.in_(addresses))


def _is_read(user_id: str | None) -> sa.ColumnElement[bool]:
    if user_id is None:
        return sa.false()
    through = sa.select(read_marks.c.through_id).filter_by(user_id=user_id).scalar_subquery()
    return (notifications.c.id <= sa.func.coalesce(through, 0)) | notifications.c.read_by.contains(user_id)


DigestKind = Literal["failed", "missed", "overlap"]

troubles = sa.Table(
    "troubles",
    metadata,
    project_column(primary_key=True),
    sa.Column("workflow_id", Name, primary_key=True),
    sa.Column("kind", Name, primary_key=True),
    sa.Column("times", sa.BigInteger, nullable=False),
    sa.Column("first_at", Instant, nullable=False),
)

_MY_COUNTS = troubles.c.project_id == param("project")
_FIRST_AT = Prepared(sa.select(sa.func.min(troubles.c.first_at)).where(_MY_COUNTS))
_COUNT = Prepared(
    troubles.update()
    .where(_MY_COUNTS, troubles.c.workflow_id == param("workflow"), troubles.c.kind == param("what"))
    .values(times=troubles.c.times + param("more"))
)


class DigestCount(Named, frozen=True):
    workflow_id: str
    kind: DigestKind
    times: int


class DigestCounts(Repository):
    defers = (troubles,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new = Counter[tuple[str, DigestKind]]()
        self._now = 0

    @property
    def has_new(self) -> bool:
        return bool(self._new)

    def count(self, workflow_id: str, kind: DigestKind, now: int, times: int) -> None:
        self._new[workflow_id, kind] += times
        self._now = now

    def first_at(self) -> int | None:
        self.flush()
        at: int | None = self.tx.scalar(_FIRST_AT, project=self.tx.project_id)
        return at

    def take(self) -> list[DigestCount]:
        return DigestCount.each(
            self.tx.rows(troubles.delete().where(_MY_COUNTS).returning(troubles), project=self.tx.project_id)
        )

    def flush(self) -> None:
        project_id = self.tx.project_id
        self.tx.insert_new(troubles, [(project_id, *key, 0, self._now) for key in self._new])
        for (workflow_id, kind), more in self._new.items():
            self.tx.change(_COUNT, project=project_id, workflow=workflow_id, what=kind, more=more)
        self._new.clear()
