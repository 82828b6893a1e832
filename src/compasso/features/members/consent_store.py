"""Stores who asked not to be written to, and the history of those requests.

Only a hash of the address is kept, so that an opt-out can outlive an erased member.
"""

import hashlib
from collections.abc import Collection, Iterable, Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa

from compasso.base.addresses import ADDRESS_FIELDS, FIELD_OF_CHANNEL, AddressField, Channel, mailbox_key, other_keys
from compasso.base.json import JsonObject
from compasso.features.members.store import MemberStore
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, id_column, metadata, param, partial_index, project_column
from compasso.store.db.transaction import Paging, Query, Repository, Transaction

EVERYTHING = ""
"""This stands in place of a topic's id, for an opt-out of all messages."""
PROMOTIONS = "*"
"""This stands in place of a topic's id, for an opt-out of all messages but those of essential topics."""

How = Literal["reply", "provider", "link", "edit", "import", "workflow"]
OWN_WAYS: tuple[How, ...] = ("reply", "provider", "link")
"""These are the ways in which a person changes their own consent."""

opt_outs = sa.Table(
    "opt_outs",
    metadata,
    project_column(primary_key=True),
    sa.Column("digest", Name, primary_key=True),
    sa.Column("channel", Name, primary_key=True),
    sa.Column("topic", Name, primary_key=True),
    sa.Column("at", Instant, nullable=False),
    sa.Column("version", Id, nullable=False),
    sa.Column("is_own", sa.Boolean, nullable=False),
)
consent_changes = sa.Table(
    "consent_changes",
    metadata,
    id_column(),
    sa.Column("digest", Name, nullable=False),
    sa.Column("subject", Name),
    sa.Column("channel", Name, nullable=False),
    sa.Column("topic", Name, nullable=False),
    sa.Column("is_out", sa.Boolean, nullable=False),
    sa.Column("has_effect", sa.Boolean, nullable=False),
    sa.Column("at", Instant, nullable=False),
    sa.Column("created_at", Instant, nullable=False),
    sa.Column("how", Name, nullable=False),
    sa.Column("actor", sa.Text),
    project_column(),
    sa.Index("consent_changes_by_digest", "project_id", "digest"),
    partial_index("consent_changes_by_subject", "project_id", "subject", where="subject IS NOT NULL"),
)

_LOAD = Prepared(sa.select(*opt_outs.c[1:]).where(opt_outs.c.project_id == param("project"), among(opt_outs.c.digest)))


class OptOut(NamedTuple):
    channel: Channel
    topic: str
    at: int
    """This is when it was last asked for."""
    version: int
    """This is an id that was drawn when it was last heard, which an edit that began earlier cannot have seen."""
    is_own: bool
    """The person asked for it themselves, or it followed them to a new address. No copy of a list lifts it."""


class OptOutStore(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._members = transaction.use(MemberStore)
        self._filed: dict[str, dict[tuple[str, str], OptOut]] = {}
        """It has the opt-outs of each digest, by channel and topic."""
        self._expected: list[str] = []
        self._digests: dict[tuple[str, ...], list[str]] = {}

    def has(self, channel: str, address: str) -> bool:
        self._load(digests := self.digests(FIELD_OF_CHANNEL[channel], address))
        return any((channel, EVERYTHING) in self._filed[digest] for digest in digests)

    def under(self, digests: Sequence[str]) -> list[OptOut]:
        self._load(digests)
        return [one for digest in digests for one in self._filed[digest].values()]

    def put(self, digest: str, opt_out: OptOut) -> None:
        self._load([digest])
        self._filed[digest][opt_out.channel, opt_out.topic] = opt_out
        self.tx.upsert(opt_outs, [(self.tx.project_id, digest, *opt_out)])

    def remove(self, digests: Sequence[str], channel: str, topic: str) -> None:
        for digest in digests:
            self._filed.pop(digest, None)
            mine = {"project_id": self.tx.project_id, "digest": digest}
            self.tx.execute(opt_outs.delete().filter_by(**mine, channel=channel, topic=topic))

    def shown_on(self, member: JsonObject) -> JsonObject:
        """Returns the member, with every channel in `optedOut` that one of their addresses has opted out of."""
        shown = member.get("optedOut", [])
        left = {one.channel for one in self.under(self.digests_of(member)) if one.topic == EVERYTHING}
        missing = sorted(left.difference(shown))
        return {**member, "optedOut": shown + missing} if missing else member

    def prefetch(self, members: Iterable[JsonObject]) -> None:
        self._load(digest for member in members for digest in self.digests_of(member))

    def expect(self, member_ids: Iterable[str]) -> None:
        """Has the next query for opt-outs read those of these members too, since a mailing will soon ask for them."""
        self._expected += member_ids

    def digests_of(self, member: JsonObject) -> list[str]:
        return [digest for field in ADDRESS_FIELDS if field in member for digest in self.digests(field, member[field])]

    def digests(self, field: AddressField, address: str) -> list[str]:
        """Returns the address's digest, and then the others that an opt-out of it may have been filed under.

        They do not use the installation's secret key, since opt-outs must hold even if that is lost.
        """
        if not (key := self._members.key(field, address)):
            return []
        former = self._members.former_keys(field, address)
        if (known := (field, key, *former)) not in self._digests:
            keys = dict.fromkeys([mailbox_key(field, key), key, *former])
            keys |= {other: None for one in keys for other in other_keys(field, one)}
            texts = (f"{self.tx.project_id}\0{field}\0{one}" for one in keys)
            self._digests[known] = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
        return self._digests[known].copy()

    def _load(self, digests: Iterable[str]) -> None:
        if wanted := {digest for digest in digests if digest not in self._filed}:
            expected, self._expected = filter(None, map(self._members.get, self._expected)), []
            wanted.update(digest for one in expected for digest in self.digests_of(one) if digest not in self._filed)
            self._filed.update((digest, {}) for digest in wanted)
            for digest, *values in self.tx.each_chunk(_LOAD, wanted, project=self.tx.project_id):
                opt_out = OptOut(*values)
                self._filed[digest][opt_out.channel, opt_out.topic] = opt_out


class ConsentChange(NamedTuple):
    id: int
    digest: str
    subject: str | None
    """This is a member who had the address, and in whose history the change stays when they get another."""
    channel: Channel
    topic: str
    is_out: bool
    has_effect: bool
    at: int
    """This is when it was asked for."""
    created_at: int
    how: How
    actor: str | None

    @property
    def is_by_our_clock(self) -> bool:
        """No provider said when it was asked for."""
        return self.at == self.created_at


class ConsentHistory(Repository):
    defers = (consent_changes,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: list[ConsentChange] = []
        self._mine = consent_changes.c.project_id == self.tx.project_id

    def add(self, change: ConsentChange) -> None:
        self._new.append(change)

    def since(self, digests: Collection[str], channel: str, since: int, *, is_out: bool) -> list[ConsentChange]:
        self.flush()
        query = self._query(consent_changes.c.digest.in_(digests)).where(consent_changes.c.at >= since)
        return [ConsentChange(*row) for row in self.tx.rows(query.filter_by(channel=channel, is_out=is_out))]

    def last_change(self, subject: str | None, digests: Collection[str], channel: str) -> ConsentChange | None:
        """Returns the last that took effect on all of a channel's messages, for a member or else for an address."""
        self.flush()
        query = self._query(consent_changes.c.subject == subject if subject else consent_changes.c.digest.in_(digests))
        query = query.filter_by(channel=channel, topic=EVERYTHING, has_effect=True)
        return max((ConsentChange(*row) for row in self.tx.rows(query)), key=lambda one: one.id, default=None)

    def page(self, subject: str, digests: Collection[str], paging: Paging) -> list[ConsentChange]:
        """Returns the changes to a member and to their addresses, with the last that was heard first."""
        self.flush()
        query = self._query(consent_changes.c.digest.in_(digests) | (consent_changes.c.subject == subject))
        return [ConsentChange(*row) for row in self.tx.page(query, consent_changes.c.id, paging, newest_first=True)]

    def move(self, subject: str, to: str | None) -> None:
        self.flush()
        self.tx.execute(consent_changes.update().where(self._mine).filter_by(subject=subject).values(subject=to))

    def erase(self, subject: str, digests: Collection[str], shared: Collection[str]) -> None:
        """Deletes the changes to a member and to their addresses, but for the addresses that others share."""
        self.flush()
        about = consent_changes.c.digest.in_(digests) | (consent_changes.c.subject == subject)
        self.tx.execute(consent_changes.delete().where(self._mine, about, consent_changes.c.digest.not_in(shared)))
        self.move(subject, None)

    def flush(self) -> None:
        self.tx.insert(consent_changes, [(*change, self.tx.project_id) for change in self._new])
        self._new.clear()

    def _query(self, condition: sa.ColumnElement[bool]) -> Query:
        return sa.select(*consent_changes.c[:-1]).where(self._mine, condition)
