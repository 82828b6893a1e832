"""Stores the record of messages: one row for each, in or out, on any channel."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from msgspec.structs import astuple

from compasso.base.addresses import Channel
from compasso.engine.feature import MessageFate
from compasso.features.members import mentions
from compasso.features.messaging.statuses import RUN_ENDED, SENDING, UNCERTAIN, Direction, MessageStatus, Purpose
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import (
    FIXED,
    Id,
    Instant,
    Name,
    among,
    id_column,
    metadata,
    param,
    partial_index,
    project_column,
    unindexed,
)
from compasso.store.db.transaction import Paging, Query, Repository, Row, Transaction

messages = sa.Table(
    "messages",
    metadata,
    id_column(),
    sa.Column("at", Instant, nullable=False, info=FIXED),
    sa.Column("direction", sa.Text, nullable=False, info=FIXED),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("channel", sa.Text),
    sa.Column("connection", Name),
    sa.Column("address", sa.Text),
    sa.Column("contact", Name),
    sa.Column("subject", Name, info=FIXED),
    sa.Column("is_of_member", sa.Boolean, nullable=False),
    sa.Column("purpose", sa.Text),
    sa.Column("topic", Name),
    sa.Column("workflow_id", Name, info=FIXED),
    sa.Column("run_id", Id, info=FIXED),
    sa.Column("step_id", Id, info=FIXED),
    sa.Column("node", sa.Text, info=FIXED),
    sa.Column("key", Name),
    sa.Column("reason", sa.Text),
    sa.Column("detail", sa.Text),
    sa.Column("held_until", Instant),
    sa.Column("sent_at", Instant),
    sa.Column("changed_at", Instant),
    sa.Column("provider_id", Name),
    sa.Column("next_channel", sa.Text),
    sa.Column("sealed_address", sa.Text),
    sa.Column("fallback", sa.Text),
    sa.Column("content", sa.Text),
    project_column(),
    sa.Index("messages_by_age", "project_id", "at", "id"),
    partial_index("messages_by_contact", "contact", "at", where="contact IS NOT NULL"),
    partial_index("messages_by_provider", "provider_id", where="provider_id IS NOT NULL"),
    partial_index("messages_by_subject", "subject", "at", where="subject IS NOT NULL"),
    partial_index("messages_by_run", "run_id", "at", where="run_id IS NOT NULL"),
)


class StoredMessage(Named, frozen=True):
    """Holds a row of the record. The fields are in the order of the table's columns."""

    id: int
    """The first message of a step has the step's id."""
    at: int
    """When it was queued or received."""
    direction: Direction
    status: MessageStatus
    channel: Channel | None = None
    """It is unknown for a message from before the record whose run had been deleted."""
    connection: str | None = None
    address: str | None = None
    contact: str | None = None
    """The digest that all spellings of the address share, which is also a member's alias in erasure."""
    subject: str | None = None
    is_of_member: bool = False
    """The address is the subject's own, and was not given in `to`."""
    purpose: Purpose | None = None
    topic: str | None = None
    workflow_id: str | None = None
    run_id: int | None = None
    step_id: int | None = None
    node: str | None = None
    key: str | None = None
    reason: str | None = None
    detail: str | None = None
    """The reason as a packed sentence, in JSON."""
    held_until: int | None = None
    sent_at: int | None = None
    """When it left, or was written by the person. A held message has one while it is in flight or in doubt."""
    changed_at: int | None = None
    provider_id: str | None = None
    """A provider's id may spell out a phone number, so it is kept only as a digest."""
    next_channel: Channel | None = None
    """The channel that was tried in its place."""
    sealed_address: str | None = None
    """A message from before the record has its address encrypted, and the digest of its conversation as `contact`."""
    fallback: str | None = None
    """What to send by the other channels if it is reported as failed, in JSON."""
    content: str | None = None


class MessageCount(Named, frozen=True):
    status: MessageStatus
    reason: str | None
    count: int


@dataclass(frozen=True, kw_only=True)
class MessageFilter:
    subject: str | None = None
    """Mail to staff about the subject is left out, unless `purpose` asks for it."""
    workflow_id: str | None = None
    run_id: int | None = None
    status: MessageStatus | None = None
    reason: str | None = None
    direction: Direction | None = None
    channel: Channel | None = None
    purpose: Purpose | None = None
    topic: str | None = None
    since: int | None = None
    until: int | None = None
    is_final: bool = False
    """Leaves out the messages in whose place another channel was tried, so that each recipient counts once."""


_EXACT = ("subject", "workflow_id", "run_id", "status", "reason", "direction", "channel", "purpose", "topic")
_RECENT = 50
_C = messages.c
_MINE = unindexed(_C.project_id) == param("project")
"""For a query that has a far narrower index than the project's."""
_OUT = _C.direction == "out"
_NEWEST_FIRST = (_C.at.desc(), _C.id.desc())
_BY_ID = Prepared(sa.select(messages).where(_MINE, _C.id == param("which")))
_BY_PROVIDER = Prepared(
    sa.select(messages).where(_MINE, _C.direction == param("way"), _C.provider_id == param("given"))
)
_LAST_HEARD = Prepared(
    sa.select(sa.func.max(_C.sent_at)).where(
        _MINE,
        _C.contact == param("who"),
        _C.at > param("since"),
        _C.direction == "in",
        _C.connection == param("through"),
    )
)
_OF_TOPIC = sa.select(_C.id, _C.sent_at).where(
    _MINE, _OUT, _C.topic == param("about"), _C.sent_at > param("since"), _C.status.not_in(("failed", "skipped"))
)
_OF_TOPIC_TO_MEMBER = Prepared(_OF_TOPIC.where(_C.subject == param("who"), _C.is_of_member))
_OF_TOPIC_TO_CONTACT = Prepared(_OF_TOPIC.where(_C.contact == param("who")))
_OF_TOPIC_TO_ADDRESS = Prepared(_OF_TOPIC.where(_C.contact == param("who"), ~_C.is_of_member))
FATE_COLUMNS = [_C[name] for name in MessageFate._fields]
_DELETE = messages.delete().returning(*FATE_COLUMNS)
_WITH_FALLBACKS = among(_C.run_id), _C.fallback.is_not(None)
_HAS_PERSONAL_FALLBACK = sa.func.coalesce(_C.fallback, "").endswith(',"is_personal":true}', autoescape=True)
_WITH_MESSAGES = Prepared(sa.select(_C.run_id).where(among(_C.run_id)).distinct())


class MessageStore(Repository):
    """Sending only writes whole rows, and reads none, so a batch of any number of messages costs a few statements."""

    defers = (messages,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._changed: dict[int, StoredMessage] = {}

    def put(self, message: StoredMessage) -> None:
        self._changed[message.id] = message

    def flush(self) -> None:
        self.tx.upsert(messages, [(*astuple(one), self.tx.project_id) for one in self._changed.values()])
        self._changed.clear()

    # Reading for people

    def get(self, id: int) -> StoredMessage | None:
        return next(iter(self._read(_BY_ID, which=id)), None)

    def as_put(self, id: int) -> StoredMessage | None:
        """Returns a row that this transaction has just put, with no query unless it has been written since."""
        return self._changed.get(id) or self.get(id)

    def page(self, filter: MessageFilter, before: tuple[int, int] | None, paging: Paging) -> list[StoredMessage]:
        """Returns a page, newest first. `before` is the `at` and id of the last row of the page before."""
        query = self._matching(filter, messages)
        if before:
            query = query.where(sa.tuple_(_C.at, _C.id) < sa.tuple_(*(sa.literal(n, sa.BigInteger) for n in before)))
        return StoredMessage.each(self.tx.first_rows(query.order_by(*_NEWEST_FIRST), paging))

    def counts(self, filter: MessageFilter) -> list[MessageCount]:
        query = self._matching(filter, _C.status, _C.reason, (count := sa.func.count().label("count")))
        query = query.group_by(_C.status, _C.reason).order_by(count.desc(), _C.status, _C.reason.nulls_first())
        return MessageCount.each(self.tx.rows(query))

    def _matching(self, filter: MessageFilter, *columns: sa.Table | sa.ColumnElement[Any]) -> Query:
        self.flush()
        project = unindexed(_C.project_id) if filter.subject or filter.run_id else _C.project_id
        terms = [_C[name] == value for name in _EXACT if (value := getattr(filter, name)) is not None]
        if filter.subject and not filter.purpose:
            terms.append(_C.purpose.is_distinct_from("staff"))
        if filter.since is not None:
            terms.append(_C.at >= filter.since)
        if filter.until is not None:
            terms.append(_C.at < filter.until)
        if filter.is_final:
            terms.append(_C.next_channel.is_(None))
        return sa.select(*columns).select_from(messages).where(project == self.tx.project_id, *terms)

    # Reading for replies, reports and caps

    def by_provider_id(self, provider_id: str, direction: Direction = "out") -> list[StoredMessage]:
        return self._read(_BY_PROVIDER, given=provider_id, way=direction)

    def of_workflow_to(self, workflow_id: str, contact: str) -> list[StoredMessage]:
        """Returns a workflow's messages to an address that have left or are still to."""
        query = sa.select(messages).where(_MINE, _OUT, _C.contact == contact, _C.workflow_id == workflow_id)
        return self._read(query.where(_C.status.not_in(("failed", "skipped"))))

    def sent_to(self, contacts: Sequence[str], connection: str, since: int) -> list[StoredMessage]:
        """Returns the last few messages that left for an address through a connection."""
        through = _C.connection.is_(None) | (_C.connection == connection)
        query = sa.select(messages).where(_MINE, _OUT, _C.contact.in_(contacts), through, _C.sent_at >= since)
        return self._read(query.order_by(_C.sent_at.desc(), _C.id.desc()).limit(_RECENT))

    def has_held(self, contacts: Sequence[str], connection: str) -> bool:
        query = sa.select(messages).where(_MINE, _OUT, _C.contact.in_(contacts), _C.sent_at.is_(None))
        return bool(self._read(query.filter_by(connection=connection, status="held").limit(1)))

    def in_flight(self, queued_since: int, since: int) -> list[StoredMessage]:
        query = sa.select(messages).where(_C.project_id == param("project"), _C.at >= queued_since)
        query = query.where(_C.reason == SENDING, _C.sent_at >= since, _C.channel != "email")
        return self._read(query.order_by(*_NEWEST_FIRST).limit(_RECENT))

    def has_failed(self, connection: str, reason: str, since: int) -> bool:
        """Tells whether a message that was queued since then was accepted, and then failed for that reason."""
        query = sa.select(messages).where(_C.project_id == param("project"), _C.at > since, _C.provider_id.is_not(None))
        return bool(self._read(query.filter_by(connection=connection, status="failed", reason=reason).limit(1)))

    def last_heard(self, contact: str, connection: str, since: int) -> int | None:
        self.flush()
        values = {"project": self.tx.project_id, "who": contact, "through": connection, "since": since}
        at: int | None = self.tx.scalar(_LAST_HEARD, **values)
        return at

    def times_sent(self, topic: str, member: str | None, contacts: Sequence[str], since: int) -> list[int]:
        """Returns when messages left for a person. Those to a relative at the same address are not a member's."""
        self.flush()
        asked = [(_OF_TOPIC_TO_ADDRESS if member else _OF_TOPIC_TO_CONTACT, contact) for contact in contacts]
        asked += [(_OF_TOPIC_TO_MEMBER, member)] if member else []
        values = {"project": self.tx.project_id, "about": topic, "since": since}
        return sorted(row.sent_at for query, who in asked for row in self.tx.rows(query, who=who, **values))

    def runs_among(self, run_ids: Collection[int]) -> set[int]:
        """Returns those of the runs that have a message on record."""
        self.flush()
        return {row.run_id for row in self.tx.each_chunk(_WITH_MESSAGES, run_ids)}

    def with_fallbacks(self, run_ids: Collection[int]) -> list[StoredMessage]:
        self.flush()
        return StoredMessage.each(self.tx.each_chunk(sa.select(messages).where(*_WITH_FALLBACKS), run_ids))

    def runs_that_wrote_to(self, subject: str, workflow_id: str, key: str | None) -> list[int]:
        """Returns those of a workflow's runs whose messages have a fallback, or have had it started."""
        query = sa.select(_C.run_id).filter_by(subject=subject, workflow_id=workflow_id, key=key).distinct()
        self.flush()
        query = query.where(_MINE, _C.fallback.is_not(None) | _C.next_channel.is_not(None))
        return [row.run_id for row in self.tx.rows(query, project=self.tx.project_id)]

    def mentioning(self, names: Sequence[str]) -> set[int]:
        """Returns the runs that mention a member, under their id or an alias."""
        query = sa.select(mentions.c.run_id).filter_by(project_id=self.tx.project_id)
        return {row.run_id for row in self.tx.rows(query.where(mentions.c.subject.in_(names)))}

    def _read(self, query: Query | Prepared, **values: object) -> list[StoredMessage]:
        self.flush()
        return StoredMessage.each(self.tx.rows(query, project=self.tx.project_id, **values))

    # Changing many rows

    def end_held(self, run_id: int, step_id: int | None, now: int, reason: str = RUN_ENDED) -> None:
        """Ends the held messages of a run, or of one step of it. One that is in flight, or in doubt, may have left."""
        self.flush()
        held = messages.update().filter_by(run_id=run_id, status="held").values(held_until=None, changed_at=now)
        held = held if step_id is None else held.filter_by(step_id=step_id)
        self.tx.execute(held.where(_C.sent_at.is_(None)).values(status="skipped", reason=reason, detail=None))
        self.tx.execute(held.values(status="sent", reason=UNCERTAIN))

    def drop_fallbacks(self, run_ids: Collection[int]) -> None:
        self.flush()
        self.tx.each_chunk(messages.update().where(*_WITH_FALLBACKS).values(fallback=None), run_ids)

    def move(self, subject: str, to: str) -> None:
        """Gives one subject's messages to another."""
        self.flush()
        query = messages.update().where(_MINE, _C.subject == subject).values(subject=to)
        self.tx.execute(query, project=self.tx.project_id)

    def delete_about(self, subject: str, contacts: Sequence[str]) -> list[MessageFate]:
        """Deletes what is about a subject or came from their addresses, and what went there but to a relative."""
        self.flush()
        at_address = _C.contact.in_(contacts) & ((_C.direction == "in") | ~_C.is_of_member)
        deletions = (_DELETE.where(_MINE, about) for about in (_C.subject == subject, at_address))
        return _fates(row for deletion in deletions for row in self.tx.rows(deletion, project=self.tx.project_id))

    def erase_runs(self, ids: Collection[int]) -> list[MessageFate]:
        """Takes out what the runs said, and any address that they gave. A member still shows that one was sent.

        A message that may yet need its fallback stays whole, if it is about its recipient alone.
        """
        self.flush()
        of_runs = among(_C.run_id) & _OUT & ~_HAS_PERSONAL_FALLBACK
        deleted = self.tx.each_chunk(_DELETE.where(of_runs, ~_C.is_of_member), ids)
        self.tx.each_chunk(messages.update().where(of_runs).values(content=None, fallback=None, key=None), ids)
        return _fates(deleted)

    def forget(self, until: int, most: int) -> tuple[list[MessageFate], int | None]:
        """Deletes some of the messages from before then. Returns their fates, and the time of the oldest one left."""
        self.flush()
        mine = _C.project_id == self.tx.project_id
        old = self.tx.rows(sa.select(*FATE_COLUMNS).where(mine, _C.at <= until).limit(most))
        self.tx.each_chunk(messages.delete().where(among(_C.id)), [row.id for row in old])
        return _fates(old), self.tx.scalar(sa.select(sa.func.min(_C.at)).where(mine))


def _fates(rows: Iterable[Row]) -> list[MessageFate]:
    """Only a run's messages have one."""
    return [MessageFate(*row) for row in rows if row.run_id]
