"""Keeps the record of messages up to date with what providers report, and answers the questions that others ask of it.

`messaging.sending` writes a message's row until its provider has accepted it. From then on only reports change it.
"""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import Literal, NamedTuple, cast

from msgspec.structs import replace

from compasso.base.addresses import FIELD_OF_CHANNEL, Channel
from compasso.base.files import File
from compasso.base.i18n import pack
from compasso.base.json import JsonObject, encode
from compasso.base.time.durations import DAY, MINUTE, SECOND, parse_duration
from compasso.clients.channel import Message
from compasso.clients.payloads import text_at
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.engine.batch import Batch
from compasso.engine.feature import MessageFate, features_of
from compasso.features.members import Members, PersonalDataRefs
from compasso.features.messaging.fallback import start_fallback
from compasso.features.messaging.outbound import Messages
from compasso.features.messaging.record_store import MessageStore, StoredMessage
from compasso.features.messaging.statuses import SENDING, UNCERTAIN, Purpose, is_progress
from compasso.features.messaging.withdrawal import erase_fallbacks_under_way
from compasso.store.retention import Sweep

_ANSWERED_WITHIN = 30 * DAY
"""A message that quotes none is not taken to answer one that is older than this."""
_LONGEST_HOLD = 4 * DAY
_WINDOW = DAY - MINUTE
"""Meta's 24 hours, less the time that a message may take to get there."""
_MOST_FORGOTTEN = 2_000


class Recipient(NamedTuple):
    channel: Channel
    address: str
    member: JsonObject | None
    """It is None where the address was given in `to`."""
    topic: str | None
    purpose: Purpose


class Sent(NamedTuple):
    """Describes an outgoing message to whatever matches a reply or a report with it."""

    id: int
    at: int
    address: str
    run_id: int | None
    step_id: int | None
    subject: str | None
    key: str | None
    topic: str | None
    is_in_flight: bool
    is_accepted: bool
    """Its provider has given it an id."""
    has_left: bool
    """It may have reached the person."""


class Record:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._store = batch.tx.use(MessageStore)

    def contact(self, channel: str, address: str | None) -> str | None:
        """Returns the digest that stands for every spelling of an address."""
        return self._members.alias(FIELD_OF_CHANNEL[channel], address)

    def named(self, provider_id: str, connection: str, channel: str, address: str) -> Sent | None:
        """Finds the message that a provider's id names.

        The id alone is used where it is unique, since WhatsApp may report an address in a form of its own. Telegram
        numbers the messages of each chat apart.
        """
        found = self._store.by_provider_id(self._batch.use(Messages).digest(provider_id))
        if channel == "telegram":
            contacts = self._contacts(connection, channel, address)
            found = [one for one in found if one.contact in contacts and one.connection in (None, connection)]
        return self._sent(found[0]) if found else None

    def recipient_of(self, provider_id: str) -> str | None:
        """Returns the address that a mail went to, or None if the id is of no mail on record."""
        sent = self.named(provider_id, "", "email", "")
        return sent.address if sent else None

    def author_of(self, provider_id: str, connection: str) -> str:
        """Returns the address that an incoming message came from, or nothing if the id is of none on record."""
        found = self._store.by_provider_id(self._batch.use(Messages).digest(provider_id), "in")
        return next((one.address or "" for one in found if one.connection == connection), "")

    def recent(self, connection: str, channel: str, address: str) -> list[Sent]:
        """Returns the last few messages to an address through a connection, newest first."""
        contacts, since = self._contacts(connection, channel, address), self._batch.now - _ANSWERED_WITHIN
        return [self._sent(one) for one in self._store.sent_to(contacts, connection, since)]

    def has_mailed(self, connection: str, address: str, before: int) -> bool:
        """Tells whether a mail left for a person not long before then. A notice to staff or a test does not count."""
        sent = self._store.sent_to(self._contacts(connection, "email", address), connection, before - _ANSWERED_WITHIN)
        left = (one.sent_at or 0 for one in sent if one.purpose not in ("staff", "test"))
        return any(at - at % SECOND <= before for at in left)  # A mailbox gives its times in whole seconds.

    def has_held(self, connection: str, channel: str, address: str) -> bool:
        """Tells whether a message to an address is still waiting to leave."""
        return self._store.has_held(self._contacts(connection, channel, address), connection)

    def in_flight(self, since: int) -> list[Sent]:
        """Returns the last few chat messages that have left since then, and have no id from their provider yet."""
        return [self._sent(one) for one in self._store.in_flight(since - _LONGEST_HOLD, since)]

    def has_failed(self, connection: str, code: str, since: int) -> bool:
        return self._store.has_failed(connection, code, since)

    def times_sent(self, topic: str, recipient: Recipient, since: int) -> list[int]:
        """Returns, in order, when messages of a topic left for a person by any channel, but for those that failed."""
        member = recipient.member
        contacts = self._members.aliases(member or {FIELD_OF_CHANNEL[recipient.channel]: recipient.address})
        return self._store.times_sent(topic, member["id"] if member else None, contacts, since)

    def is_in_window(self, connection: str, address: str) -> bool:
        """Tells whether the person has written to a WhatsApp connection lately enough for free text to reach them."""
        contact, since = self.contact("whatsapp", address), self._batch.now - _WINDOW
        return contact is not None and (self._store.last_heard(contact, connection, since) or since) > since

    def receive(
        self,
        *,
        connection: str,
        channel: Channel,
        address: str,
        text: str,
        subject: str | None,
        answers: Sent | None,
        written_at: int | None = None,
        provider_id: str = "",
        files: Sequence[File] = (),
    ) -> int:
        """Records an incoming message, under the step of the one that it answers, and returns the id of its row."""
        batch, id = self._batch, self._batch.new_id()
        answered = self._store.get(answers.id) if answers else None
        self._store.put(
            StoredMessage(
                id=id,
                at=batch.now,
                direction="in",
                status="delivered",
                channel=channel,
                connection=connection,
                address=address or None,
                contact=self.contact(channel, address),
                subject=subject,
                is_of_member=subject is not None,
                workflow_id=answered.workflow_id if answered else None,
                run_id=answered.run_id if answered else None,
                step_id=answered.step_id if answered else None,
                node=answered.node if answered else None,
                sent_at=min(written_at or batch.now, batch.now),
                changed_at=batch.now,
                provider_id=batch.use(Messages).digest(provider_id) if provider_id else None,
                content=encode({"text": text, "attachments": files} if files else {"text": text}),
            )
        )
        return id

    def report(
        self,
        sent: Sent,
        status: Literal["delivered", "read", "failed"],
        code: str = "",
        message: str = "",
        *,
        is_fault: bool = False,
    ) -> bool:
        """Takes a provider's word on a message, and returns False if it is no news. A failure starts any fallback."""
        stored = self._store.get(sent.id)
        if stored is None or not is_progress(stored.status, status):
            return False
        next_channel = start_fallback(self._batch, stored, code, is_fault=is_fault) if status == "failed" else None
        self._store.put(
            replace(
                stored,
                status=status,
                reason=code or None,
                detail=encode(pack(message)) if message else None,
                changed_at=self._batch.now,
                next_channel=next_channel or stored.next_channel,
                fallback=None,
            )
        )
        if status == "failed" and next_channel != stored.channel:
            self.note_failed_channel(stored.workflow_id, stored.subject)
        return True

    def note_failed_channel(self, workflow_id: str | None, subject: str | None) -> None:
        if workflow_id and subject:
            for on_channel_failed in features_of(self._batch).on_channel_failed:
                on_channel_failed(self._batch, workflow_id, subject)

    def _contacts(self, connection: str, channel: str, address: str) -> list[str]:
        older = self._batch.use(Messages).conversation(connection, channel, address)
        return [older, *self._members.aliases({FIELD_OF_CHANNEL[channel]: address})]

    def _sent(self, stored: StoredMessage) -> Sent:
        sealed = stored.sealed_address
        return Sent(
            id=stored.id,
            at=stored.sent_at or stored.at,
            address=stored.address or (str(self._batch.engine.vault.unseal(sealed)) if sealed else ""),
            run_id=stored.run_id,
            step_id=stored.step_id,
            subject=stored.subject,
            key=stored.key,
            topic=stored.topic,
            is_in_flight=stored.reason == SENDING,
            is_accepted=stored.provider_id is not None,
            has_left=stored.sent_at is not None and stored.status not in ("failed", "skipped"),
        )

    @cached_property
    def _members(self) -> Members:
        return self._batch.use(Members)


def record_trial(batch: Batch, connection: str, message: Message, outcome: Outcome) -> None:
    """Records the message by which an administrator tried a connection out."""
    is_in_doubt = outcome.verdict is Verdict.UNKNOWN
    channel = cast(Channel, batch.definitions.connection(connection).uses[0])
    has_left, provider_id = is_in_doubt or outcome.verdict is Verdict.DONE, text_at(outcome.output, "messageId")
    batch.tx.use(MessageStore).put(
        StoredMessage(
            id=batch.new_id(),
            at=batch.now,
            direction="out",
            status="sent" if has_left else "failed",
            channel=channel,
            connection=connection,
            address=message.to,
            contact=batch.use(Record).contact(channel, message.to),
            purpose="test",
            reason=UNCERTAIN if is_in_doubt else outcome.code or None,
            detail=encode(pack(outcome.message)) if outcome.message else None,
            sent_at=batch.now if has_left else None,
            changed_at=batch.now,
            provider_id=batch.use(Messages).accepted(provider_id) if provider_id else None,
            content=encode({"text": message.text}),
        )
    )


def erase_record(batch: Batch, subject: str, aliases: Sequence[str]) -> None:
    """Deletes a member's messages, and what was said by runs that mention them, whose history may be gone."""
    store = batch.tx.use(MessageStore)
    _announce(batch, store.delete_about(subject, aliases))
    erase_messages_of(batch, store.mentioning([subject, *aliases]))


def erase_messages_of(batch: Batch, run_ids: Collection[int]) -> None:
    erase_fallbacks_under_way(batch, run_ids)
    _announce(batch, batch.tx.use(MessageStore).erase_runs(run_ids))


def _announce(batch: Batch, deleted: Sequence[MessageFate]) -> None:
    for on_forget_messages in features_of(batch).on_forget_messages:
        on_forget_messages(batch, deleted)


def forget_mentions(batch: Batch, run_ids: Collection[int]) -> None:
    """Forgets whom deleted runs mentioned, unless a message of theirs remains that an erasure would have to find."""
    batch.tx.use(PersonalDataRefs).forget_runs(set(run_ids) - batch.tx.use(MessageStore).runs_among(run_ids))


def forget_record(batch: Batch, sweep: Sweep) -> int | None:
    kept_for = parse_duration(batch.project.keep_messages_for)
    deleted, oldest = batch.tx.use(MessageStore).forget(batch.now - kept_for, _MOST_FORGOTTEN)
    _announce(batch, deleted)
    batch.runs.prefetch(run_ids := {fate.run_id for fate in deleted})
    forget_mentions(batch, [id for id in run_ids if batch.runs.get(id) is None])
    return None if oldest is None else oldest + kept_for
