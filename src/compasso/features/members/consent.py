"""Follows what people ask for by their address, and shows and changes the consent of a member."""

from typing import Annotated

from compasso.base.addresses import CHANNELS, FIELD_OF_CHANNEL, Channel, Consent
from compasso.base.errors import Conflict, Invalid
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject, parse_id
from compasso.base.text import name_of, quote
from compasso.base.time.instants import format_instant
from compasso.core.workflow.fields import Model, Name, ReadBy, parse_slug
from compasso.engine.batch import Batch
from compasso.features.members.consent_ledger import ConsentLedger, Origin, Scope, Seen
from compasso.features.members.consent_store import (
    EVERYTHING,
    OWN_WAYS,
    PROMOTIONS,
    ConsentChange,
    ConsentHistory,
    How,
    OptOutStore,
)
from compasso.features.members.operations import Members
from compasso.features.members.store import MemberStore
from compasso.features.topics import TopicStore
from compasso.service.views import Page, Paging, View, instant, page_of
from compasso.store.db.transaction import Transaction


class Consents:
    def __init__(self, batch: Batch) -> None:
        self._members = batch.use(Members)
        self._ledger = batch.use(ConsentLedger)
        self._opt_outs = batch.tx.use(OptOutStore)

    def opt_out(self, channel: Channel, address: str, origin: Origin, topic: str = EVERYTHING) -> None:
        """Opts an address out on every channel that reaches it, so that leaving WhatsApp also stops SMS."""
        for other in _channels_like(channel):
            self._ledger.opt_out(self._scope(other, address, topic), origin)
            self._members.show_consent(other, address, None)

    def opt_in(self, channel: Channel, address: str, origin: Origin, topic: str = EVERYTHING) -> None:
        """Opts an address in on that one channel. A person who comes back to everything also resumes promotions."""
        scope = self._scope(channel, address, topic)
        self._ledger.opt_in(scope, origin)
        promotions = scope._replace(topic=PROMOTIONS)
        if topic == EVERYTHING and origin.how in OWN_WAYS and self._ledger.held(promotions):
            self._ledger.opt_in(promotions, origin)
        self._members.show_consent(channel, address, None)

    def topics_left(self, channel: Channel, address: str) -> set[str]:
        """Returns what an address has opted out of on a channel: topics' ids, `PROMOTIONS` and `EVERYTHING`."""
        filed = self._opt_outs.under(self._opt_outs.digests(FIELD_OF_CHANNEL[channel], address))
        return {one.topic for one in filed if one.channel == channel}

    def has_left_topic(self, topic: str, addresses: JsonObject) -> bool:
        """Tells whether a person left a topic at any of their addresses, for then no other channel may carry it."""
        return any(one.topic == topic for one in self._opt_outs.under(self._opt_outs.digests_of(addresses)))

    # WhatsApp may hide who is asking. The request is then filed under a digest of the id that it gives instead.

    def follow_hidden(self, digest: str, consent: Consent, origin: Origin, topic: str) -> None:
        if consent == "opted_out":
            self._ledger.opt_out(Scope([digest], "whatsapp", topic), origin)
            return
        for one in dict.fromkeys((topic, PROMOTIONS)):
            self._ledger.opt_in(Scope([digest], "whatsapp", one), origin)

    def has_hidden(self, digest: str) -> bool:
        return bool(self._opt_outs.under([digest]))

    def reveal(self, digest: str, address: str, connection: str) -> None:
        """Moves the opt-outs of a hidden sender to their address, each with the time at which it was asked for."""
        for one in self._opt_outs.under([digest]):
            self._opt_outs.remove([digest], one.channel, one.topic)
            self.opt_out(one.channel, address, Origin("reply", connection, one.at or None), one.topic)

    def _scope(self, channel: Channel, address: str, topic: str) -> Scope:
        owners = self._members.sharing(FIELD_OF_CHANNEL[channel], address)
        return self._ledger.scope(channel, address, topic, owners[0]["id"] if len(owners) == 1 else None)


def _channels_like(channel: Channel) -> list[Channel]:
    return [other for other in CHANNELS if FIELD_OF_CHANNEL[other] == FIELD_OF_CHANNEL[channel]]


def parse_version(value: Json) -> int:
    if (version := 0 if value == "0" else parse_id(str(value))) is None:
        raise ValueError(msg("{value} is not a version that GET /v1/consent gave", value=quote(value)))
    return version


def seen_by_edit(batch: Batch, version: str | None) -> Seen:
    """Returns what the caller of an edit has seen. One that names no version may be sending back a copy of any age."""
    if version is None:
        return Seen(batch.new_id(), is_copy=True)
    try:
        return Seen(parse_version(version))
    except ValueError as error:
        raise Invalid.at("consentVersion", str(error)) from None


class OptOutView(View):
    channel: Channel
    topic: str | None
    """It is null for all messages, and `*` for all but those of essential topics."""
    at: str | None
    """It is null for an opt-out from before times were kept."""


class ConsentView(View):
    opt_outs: list[OptOutView]
    version: str
    """An edit that names this version lifts no opt-out that was heard after it."""


class ConsentChangeView(View):
    id: str
    channel: Channel
    topic: str | None
    consent: Consent
    changed: bool
    """It is false if consent was so already, or if a later request had been heard first."""
    at: str
    """This is when it was asked for."""
    heard_at: str
    how: How
    by: str | None
    """This names the connection, the user or API key, or the workflow."""


class ConsentRequest(Model):
    subject: Name
    """The member's id."""
    channel: Channel
    consent: Consent
    topic: Annotated[str, ReadBy(lambda value: value if value == PROMOTIONS else parse_slug(value))] | None = None
    """A topic's id, or `*` for all but essential topics. By default, all messages."""
    version: Annotated[int, ReadBy(parse_version)] | None = None
    """The version that the caller read. An opt-out that was heard since is not lifted."""


def get(tx: Transaction, subject: str) -> ConsentView:
    member, store = tx.use(MemberStore).require(subject), tx.use(OptOutStore)
    filed = store.under(store.digests_of(member))
    # A member with no address for a channel has its opt-out only in `optedOut`.
    times = {(channel, EVERYTHING): 0 for channel in member.get("optedOut", ())}
    times |= {(one.channel, one.topic): one.at for one in sorted(filed)}
    return ConsentView(
        opt_outs=[OptOutView(channel, topic or None, instant(at or None)) for (channel, topic), at in times.items()],
        version=str(max((one.version for one in filed), default=0)),
    )


def history(tx: Transaction, subject: str, paging: Paging) -> Page[ConsentChangeView]:
    digests = tx.use(OptOutStore).digests_of(tx.use(MemberStore).require(subject))
    return page_of(tx.use(ConsentHistory).page(subject, digests, paging), paging, _change_view, lambda one: one.id)


def change(batch: Batch, request: ConsentRequest) -> ConsentView:
    channel, topic, ledger = request.channel, request.topic or EVERYTHING, batch.use(ConsentLedger)
    address = batch.tx.use(MemberStore).require(request.subject).get(FIELD_OF_CHANNEL[channel], "")
    scope = ledger.scope(channel, address, topic, request.subject)
    if not scope.digests:
        raise Invalid.at("channel", msg("the member has no address for {channel}", channel=name_of(channel)))
    if request.consent == "opted_out":
        if topic not in (EVERYTHING, PROMOTIONS) and not batch.tx.use(TopicStore).document(topic):
            raise Invalid.at("topic", msg("there is no topic {id}", id=repr(topic)))
        ledger.opt_out(scope, ledger.origin_of_edit(None))
    else:
        if request.version is not None and (held := ledger.held(scope)) and held.version > request.version:
            raise Conflict(msg("the person has opted out since that version was read, so nothing was changed"))
        ledger.opt_in(scope, ledger.origin_of_edit(None))
    batch.use(Members).show_consent(channel, address, None)
    return get(batch.tx, request.subject)


def _change_view(one: ConsentChange) -> ConsentChangeView:
    return ConsentChangeView(
        id=str(one.id),
        channel=one.channel,
        topic=one.topic or None,
        consent="opted_out" if one.is_out else "opted_in",
        changed=one.has_effect,
        at=format_instant(one.at),
        heard_at=format_instant(one.created_at),
        how=one.how,
        by=one.actor,
    )
