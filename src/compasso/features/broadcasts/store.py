"""Stores broadcasts and whom each is for. What became of a recipient's message is read from the record of messages."""

from collections.abc import Collection, Sequence
from typing import Literal

import sqlalchemy as sa
from msgspec.structs import astuple

from compasso.base.addresses import Channel
from compasso.base.json import parse_id
from compasso.features.messaging import BROADCAST_PREFIX, DUPLICATE, MessageStatus, messages
from compasso.store.actions import actions, sends
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import (
    NOT_THE_CLOCKS,
    Id,
    Instant,
    Name,
    among,
    id_column,
    metadata,
    param,
    partial_index,
    project_column,
)
from compasso.store.db.transaction import Paging, Query, Repository
from compasso.store.runs import runs

State = Literal["active", "paused", "stopping", "stopped"]

STOPPED = "stopped"

broadcasts = sa.Table(
    "broadcasts",
    metadata,
    id_column(),
    sa.Column("name", sa.Text, nullable=False),  # JSON, since it may hold a NUL
    sa.Column("segment_id", Name),
    sa.Column("definition", sa.Text),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("at", Instant, info=NOT_THE_CLOCKS),
    sa.Column("after", Name),
    sa.Column("last_run_id", Id),
    sa.Column("state", sa.Text, nullable=False),
    project_column(),
    sa.Index("broadcasts_by_project", "project_id", "id"),
    partial_index("broadcasts_with_work", "project_id", "id", where="after IS NOT NULL"),
)
recipients = sa.Table(
    "broadcast_recipients",
    metadata,
    sa.Column("broadcast_id", Id, primary_key=True, autoincrement=False),
    sa.Column("subject", Name, primary_key=True),
    sa.Column("run_id", Id),
    sa.Column("digest", Name),
    project_column(),
    partial_index("broadcast_recipients_by_digest", "broadcast_id", "digest", where="digest IS NOT NULL"),
)


def workflow_of(broadcast_id: int) -> str:
    return f"{BROADCAST_PREFIX}{broadcast_id}"


def broadcast_of(workflow_id: str) -> int | None:
    return parse_id(workflow_id.removeprefix(BROADCAST_PREFIX)) if workflow_id.startswith(BROADCAST_PREFIX) else None


class StoredBroadcast(Named, frozen=True):
    """The fields are in the order of the table's columns."""

    id: int
    name: str
    segment_id: str | None
    definition: str | None
    """The segment's conditions. A test has none."""
    created_at: int
    at: int | None
    """When it begins, if that is later than it was made."""
    after: str | None
    """The id of the last member that it has looked at. It is None once the timed job has no more to do for it."""
    last_run_id: int | None = None
    state: State = "active"

    @property
    def begins_at(self) -> int:
        return self.at or self.created_at


class StoredRecipient(Named, frozen=True):
    subject: str
    run_id: int | None
    """It is None if a relative with the same digest gets the message instead."""
    digest: str | None
    """Stands for the channel, the address and the text. Only those who share an address have one, until it fails."""


class Delivery(Named, frozen=True):
    """Holds a recipient with their latest message."""

    subject: str
    run_id: int | None
    digest: str | None
    status: MessageStatus
    reason: str | None
    message_id: int | None
    channel: Channel | None
    address: str | None
    sent_at: int | None
    held_until: int | None


class DeliveryCount(Named, frozen=True):
    status: MessageStatus
    reason: str | None
    count: int
    first: str
    """The id of the first of those members."""


_WITH_WORK = Prepared(
    sa.select(broadcasts)
    .where(broadcasts.c.project_id == param("project"), broadcasts.c.after.is_not(None))
    .order_by(broadcasts.c.id)
)
_WITH_DIGESTS = Prepared(
    sa.select(recipients)
    .where(
        recipients.c.broadcast_id == param("broadcast"), recipients.c.digest.is_not(None), among(recipients.c.digest)
    )
    .order_by(recipients.c.subject)
)


class BroadcastStore(Repository):
    def get(self, id: int) -> StoredBroadcast | None:
        return StoredBroadcast.maybe(self.tx.first(self._mine().filter_by(id=id)))

    def save(self, broadcast: StoredBroadcast) -> None:
        self.tx.upsert(broadcasts, [(*astuple(broadcast), self.tx.project_id)])

    def page(self, paging: Paging) -> list[StoredBroadcast]:
        listed = self._mine().where(broadcasts.c.definition.is_not(None))
        return StoredBroadcast.each(self.tx.page(listed, broadcasts.c.id, paging, newest_first=True))

    def all(self) -> list[StoredBroadcast]:
        return StoredBroadcast.each(self.tx.rows(self._mine().order_by(broadcasts.c.id)))

    def with_work(self) -> list[StoredBroadcast]:
        return StoredBroadcast.each(self.tx.rows(_WITH_WORK, project=self.tx.project_id))

    def delete(self, id: int) -> None:
        self.tx.execute(recipients.delete().filter_by(broadcast_id=id))
        self.tx.execute(broadcasts.delete().filter_by(id=id))

    def _mine(self) -> Query:
        return sa.select(broadcasts).filter_by(project_id=self.tx.project_id)


class RecipientStore(Repository):
    def put(self, broadcast_id: int, some: Sequence[StoredRecipient]) -> None:
        self.tx.upsert(recipients, [(broadcast_id, *one, self.tx.project_id) for one in some])

    def with_digests(self, broadcast_id: int, digests: Collection[str]) -> list[StoredRecipient]:
        return StoredRecipient.each(self.tx.each_chunk(_WITH_DIGESTS, digests, broadcast=broadcast_id))

    def listed_among(self, broadcast_id: int, subjects: Collection[str]) -> set[str]:
        query = sa.select(recipients.c.subject).filter_by(broadcast_id=broadcast_id).where(among(recipients.c.subject))
        return {row.subject for row in self.tx.each_chunk(query, subjects)}

    def delete_about(self, subject: str) -> None:
        self.tx.execute(recipients.delete().where(self._about(subject)))

    def move(self, subject: str, to: str) -> None:
        """Gives one member's places to another. Where both had one, that with a run of its own is kept."""
        both = recipients.alias()
        for loser, winner, is_worse in [(to, subject, recipients.c.run_id.is_(None)), (subject, to, sa.true())]:
            has_other = sa.exists().where(both.c.broadcast_id == recipients.c.broadcast_id, both.c.subject == winner)
            self.tx.execute(recipients.delete().where(self._about(loser), has_other, is_worse))
        self.tx.execute(recipients.update().where(self._about(subject)).values(subject=to))

    def _about(self, subject: str) -> sa.ColumnElement[bool]:
        """Goes through the project's broadcasts, which are few, so that recipients need no index by member."""
        mine = sa.select(broadcasts.c.id).filter_by(project_id=self.tx.project_id)
        return recipients.c.broadcast_id.in_(mine) & (recipients.c.subject == subject)


def _deliveries() -> sa.Subquery:
    """Joins each recipient with the last message of their run, which is that of the last channel tried."""
    other = messages.alias()
    latest = sa.select(sa.func.max(other.c.id)).where(other.c.run_id == recipients.c.run_id, other.c.direction == "out")
    run = sa.select(runs.c.status).where(runs.c.id == recipients.c.run_id).scalar_subquery()
    has_none = messages.c.id.is_(None)
    cases = [
        (recipients.c.run_id.is_(None), "skipped", DUPLICATE),
        (messages.c.next_channel.is_not(None), "held", "queued"),
        (messages.c.reason == "run_ended", "skipped", STOPPED),
        (has_none & run.in_(["pending", "running", "waiting", "suspended"]), "held", "queued"),
        (has_none & (run == "failed"), "failed", "error"),
        (has_none, "skipped", STOPPED),
    ]
    status = sa.case(*((when, status) for when, status, _ in cases), else_=messages.c.status)
    reason = sa.case(*((when, reason) for when, _, reason in cases), else_=messages.c.reason)
    shown = messages.c.id.label("message_id"), *messages.c["channel", "address", "sent_at", "held_until"]
    joined = recipients.outerjoin(messages, messages.c.id == latest.correlate(recipients).scalar_subquery())
    return sa.select(recipients, status.label("status"), reason.label("reason"), *shown).select_from(joined).subquery()


_DELIVERIES = _deliveries()


class DeliveryQueries(Repository):
    def of(self, broadcast_id: int, subject: str) -> Delivery | None:
        query = sa.select(_DELIVERIES).filter_by(broadcast_id=broadcast_id, subject=subject)
        return Delivery.maybe(self.tx.first(query))

    def page(self, broadcast_id: int, paging: Paging, status: str | None, reason: str | None) -> list[Delivery]:
        given = {name: value for name, value in {"status": status, "reason": reason}.items() if value}
        query = sa.select(_DELIVERIES).filter_by(broadcast_id=broadcast_id, **given)
        query = query.where(_DELIVERIES.c.subject > (paging.after or "")).order_by(_DELIVERIES.c.subject)
        return Delivery.each(self.tx.first_rows(query, paging))

    def counts(self, broadcast_id: int) -> list[DeliveryCount]:
        outcome, count = _DELIVERIES.c["status", "reason"], sa.func.count().label("count")
        query = sa.select(*outcome, count, sa.func.min(_DELIVERIES.c.subject).label("first"))
        query = query.where(_DELIVERIES.c.broadcast_id == broadcast_id).group_by(*outcome)
        return DeliveryCount.each(self.tx.rows(query.order_by(count.desc(), *outcome)))


class ConnectionLoad(Repository):
    def past_sends(self, connection: str) -> list[int]:
        """Returns, in order, the times of the sends that may still count against the connection's rate."""
        query = sa.select(sends.c.at).filter_by(project_id=self.tx.project_id, connection=connection)
        return list(self.tx.execute(query.order_by(sends.c.number)).scalars())

    def queued(self, connection: str) -> int:
        query = sa.select(sa.func.count()).select_from(actions)
        return int(
            self.tx.scalar(query.filter_by(project_id=self.tx.project_id, connection=connection, worker_id=None))
        )
