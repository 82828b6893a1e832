"""Notifications to staff."""

from collections.abc import Collection, Sequence

import sqlalchemy as sa

from compasso.core.values import encode
from compasso.store.schema import Id, Instant, Name, id_column, metadata, partial_index, project_column
from compasso.store.transaction import Paging, Repository, Row, Transaction

notifications = sa.Table(
    "notifications",
    metadata,
    id_column(),
    project_column(),
    sa.Column("at", Instant, nullable=False),
    sa.Column("recipient", Name, nullable=False),
    sa.Column("run_id", Id),
    sa.Column("subject", Name),
    sa.Column("text", sa.Text, nullable=False),  # JSON, since it may hold a NUL
    sa.Index("notifications_in_order", "project_id", "id"),
    partial_index("notifications_by_subject", "project_id", "subject", where="subject IS NOT NULL"),
)


class Notifications(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: list[tuple[object, ...]] = []

    def add(self, id: int, at: int, to: str, text: str, run_id: int | None, subject: str | None) -> None:
        self._new.append((id, self.tx.project_id, at, to, run_id, subject, encode(text)))

    def page(self, paging: Paging, recipients: Collection[str] | None) -> Sequence[Row]:
        """To those recipients, or to anyone."""
        query = sa.select(notifications).filter_by(project_id=self.tx.project_id)
        if recipients is not None:
            query = query.where(notifications.c.recipient.in_(recipients))
        return self.tx.page(query, notifications.c.id, paging, newest_first=True)

    def flush(self) -> None:
        self.tx.insert(notifications, self._new)
        self._new.clear()
