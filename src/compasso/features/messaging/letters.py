"""Works out what one step has to send. A *letter* is that, before it has a recipient's address or a channel."""

from abc import ABC, abstractmethod
from contextlib import suppress
from typing import cast

import msgspec
from pydantic.alias_generators import to_camel

from compasso.base.addresses import FIELD_OF_CHANNEL, Channel
from compasso.base.errors import StepError
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject
from compasso.base.text import name_of
from compasso.core.run.context import Context, StepContext
from compasso.core.run.state import Run, Step
from compasso.core.run.world import World
from compasso.engine.batch import Batch
from compasso.engine.feature import Chat
from compasso.features.members import Members
from compasso.features.messaging.design import lay_out
from compasso.features.messaging.envelope import Envelope
from compasso.features.messaging.fallback import FALLBACK_WORKFLOW, Fallback, Origin
from compasso.features.messaging.grounds import Grounds, grounds_of
from compasso.features.messaging.model import PARTS, Part, says_something, templates_in
from compasso.features.messaging.outbound import Messages
from compasso.features.messaging.replies.senders import sender_of
from compasso.features.messaging.sources import Sources
from compasso.features.messaging.statuses import Purpose
from compasso.features.notifications import NOTIFICATION_WORKFLOW

UNSUBSCRIBE_URL = "unsubscribe_url"
BROADCAST_PREFIX = "_broadcast:"
REPLY_WORKFLOW = "_reply"


class Letter(ABC):
    channels: tuple[Channel, ...]
    unsubscribe: bool
    expires_at: int | None = None
    """When it is too late to send, where that is not the node's own `expires`."""
    falls_back_later = True
    """A failure that is reported after its step has gone on is followed up by a run of its own."""
    waits_until: int | None = None
    """When it stops waiting for its connection, if it has been sent before."""

    @abstractmethod
    def recipients(self) -> list[str] | None:
        """Returns the addresses that were given, or None for the step's subject."""

    @abstractmethod
    def connection(self) -> str | None: ...

    @abstractmethod
    def topic(self) -> str | None: ...

    @abstractmethod
    def content(self, channel: Channel, address: str) -> JsonObject:
        """Renders the parts that a channel carries, by their names in a document."""

    @abstractmethod
    def footing(self) -> tuple[Grounds | None, bool]:
        """Returns what would withdraw its fallback, and whether that holds nothing of any member but its subject."""


class Written(Letter):
    """This is the letter that a node describes. In a run that a message started, it goes back to the sender."""

    def __init__(self, envelope: Envelope, step: StepContext) -> None:
        self._envelope, self._step = envelope, step
        self.channels, self.unsubscribe = envelope.channel, envelope.unsubscribe
        self._reply_to: list[str] | None = None
        self._reply_through: str | None = None
        sender = None if envelope.to else sender_of(cast(Batch, step.world), step)
        if sender and sender.channel in self.channels:
            self._write_back(sender)

    def _write_back(self, sender: Chat) -> None:
        """A member is written to as one, and so by any other channel too. Anyone else has only that address."""
        batch, field = cast(Batch, self._step.world), FIELD_OF_CHANNEL[sender.channel]
        others = [one for one in self.channels if one != sender.channel]
        if all(owner["id"] != self._step.subject for owner in batch.use(Members).sharing(field, sender.address)):
            self._reply_to, others = [sender.address], [one for one in others if FIELD_OF_CHANNEL[one] == field]
        if sender.connection in batch.definitions.connections_for(sender.channel):
            self._reply_through = sender.connection
        self.channels = (sender.channel, *others)

    def recipients(self) -> list[str] | None:
        return self._envelope.to.render(self._step) if self._envelope.to else self._reply_to

    def connection(self) -> str | None:
        return self._envelope.connection.render(self._step) if self._envelope.connection else self._reply_through

    def topic(self) -> str | None:
        return self._envelope.topic.render(self._step) if self._envelope.topic else None

    def content(self, channel: Channel, address: str) -> JsonObject:
        scope = _Mailing(self._step, address, self.topic()) if channel == "email" else self._step
        content: JsonObject = {_CAMEL[name]: part.render(scope) for name, part in self._parts(channel).items()}
        if "design" in content:
            project = cast(Batch, self._step.world).project
            content |= lay_out(content.pop("design"), project, unsubscribe=self.unsubscribe)
        return content

    def footing(self) -> tuple[Grounds | None, bool]:
        batch, step, envelope = cast(Batch, self._step.world), self._step, self._envelope
        parts = list(envelope.parts(_CAMEL).values())
        if envelope.template:
            with suppress(StepError):  # It has been deleted, so the fallback has nothing of it.
                parts += batch.use(Messages).template(envelope.template.render(step)).parts(_CAMEL).values()
        grounds = grounds_of(batch, step, templates := list(templates_in(parts)))
        with_start = bool(step.run.key or step.run.state.record)
        return grounds, Sources(batch, step).hold_nobody_else(templates, with_start=with_start)

    def _parts(self, channel: Channel) -> dict[str, Part]:
        envelope = self._envelope
        if not envelope.template:
            return envelope.parts_for(channel, None)
        id = envelope.template.render(self._step)
        parts = envelope.parts_for(channel, self._step.world.use(Messages).template(id))
        if not says_something(parts):
            raise StepError(
                "no_template",
                msg(
                    "the message template {name} has nothing to send by {channel}",
                    name=repr(id),
                    channel=name_of(channel),
                ),
            )
        return parts


class _Forwarded(Letter):
    """This is what is left of a letter whose message failed after its step had ended."""

    def __init__(self, fallback: Fallback) -> None:
        self._fallback = fallback
        self.channels, self.unsubscribe = tuple(fallback.contents), fallback.unsubscribe
        self.expires_at, self.waits_until = fallback.expires_at, fallback.waits_until

    def recipients(self) -> list[str] | None:
        return None if self._fallback.to is None else [self._fallback.to]

    def connection(self) -> str | None:
        return self._fallback.connection

    def topic(self) -> str | None:
        return self._fallback.topic

    def content(self, channel: Channel, address: str) -> JsonObject:
        return self._fallback.contents[channel]

    def footing(self) -> tuple[Grounds | None, bool]:
        return self._fallback.grounds, self._fallback.is_personal


def letter_of(envelope: Envelope, step: StepContext) -> Letter:
    if step.run.workflow_id == FALLBACK_WORKFLOW:
        return _Forwarded(msgspec.convert(step.payload, Fallback))
    return Written(envelope, step)


def origin_of(run: Run, row: Step, world: World) -> Origin:
    if run.workflow_id == FALLBACK_WORKFLOW:
        return msgspec.convert(world.payloads.get(run.id)["origin"], Origin)
    purpose = "broadcast" if run.workflow_id.startswith(BROADCAST_PREFIX) else "workflow"
    purpose = "staff" if run.workflow_id.startswith(NOTIFICATION_WORKFLOW) else purpose
    purpose = "reply" if run.workflow_id == REPLY_WORKFLOW else purpose
    return Origin(run.workflow_id, run.id, row.id, row.node, run.key, cast(Purpose, purpose))


_CAMEL = {name: to_camel(name) for names in PARTS.values() for name in names}
CONTENT = (*_CAMEL.values(), "choices")
"""The keys of a request that hold what the message says."""


class _Mailing(Context):
    """Gives templates the step's scope, and the recipient's link as `unsubscribe_url`."""

    def __init__(self, step: StepContext, to: str, topic: str | None) -> None:
        super().__init__(step.ledger, step.frame)
        self._to, self._topic = to, topic

    def lookup(self, name: str) -> Json:
        if name == UNSUBSCRIBE_URL:
            return self.world.use(Messages).unsubscribe_url(self._to, self._topic)
        return super().lookup(name)
