from collections.abc import Iterator
from typing import Annotated, Literal, cast

from compasso.clients.connections.base import Channel as ChannelConnection
from compasso.clients.connections.base import Message
from compasso.clients.outside import Outside
from compasso.core.context import StepContext
from compasso.core.decisions import Act, Skip
from compasso.core.errors import Problem
from compasso.core.fields import NameTemplate, Text, Words, text_for
from compasso.core.members import Channel
from compasso.core.outcomes import Outcome
from compasso.core.templates import Escape, Template
from compasso.core.values import Json, JsonObject
from compasso.core.world import World
from compasso.nodes.outside import Attempt, Performed

_ADDRESS_FIELDS = {"email": "email", "whatsapp": "phone", "sms": "phone", "telegram": "telegram"}


class SendMessage(Performed):
    """Sends a message. A recipient who opted out, was deleted or has no address is skipped, and the branch goes on."""

    label = Words("Send message", "Enviar mensagem")

    type: Literal["send_message"]
    channel: Channel
    text: Text | None = None
    subject: Annotated[Template, text_for(Escape.HEADER)] | None = None
    html: Annotated[Template, text_for(Escape.HTML)] | None = None
    to: Text | None = None
    """An address. By default the member's, as it is at the moment of sending."""
    connection: NameTemplate | None = None
    """Needed only if the channel has several."""

    @property
    def needs_connection(self) -> tuple[str, str | None] | None:
        name = self.connection.constant if self.connection else None
        return (self.channel, name) if name or not self.connection else None

    def problems(self) -> Iterator[Problem]:
        if not self.text and not self.html:
            yield Problem("text", "is required")

    def warnings(self) -> Iterator[Problem]:
        if self.channel == "email" and not self.subject:
            yield Problem("subject", "an e-mail with no subject is likely to be taken for spam")

    def start(self, step: StepContext) -> Act | Skip:
        name = self.connection.render(step) if self.connection else None
        connection = step.world.connections.choose(self.channel, name)
        if self.to:
            recipient = {"to": self.to.render(step).strip()}
        else:
            recipient = {"member": step.require_subject("there is no member to write to; give 'to'")}
        # Before the text, which would fail on the name of a member who is gone.
        request = self.confirm(recipient, step.world)
        if isinstance(request, Skip):
            return request
        parts = {"subject": self.subject, "text": self.text, "html": self.html}
        return Act(request | {name: part.render(step) for name, part in parts.items() if part}, connection)

    def confirm(self, request: Json, world: World) -> JsonObject | Skip:
        has_opted_out = False
        if id := request.get("member"):
            member = world.members.get(id)
            if member is None:
                return Skip("no_member", f"there is no member {id!r}, who may have been deleted")
            request = {**request, "to": str(member.get(_ADDRESS_FIELDS[self.channel], "")).strip()}
            has_opted_out = self.channel in member.get("optedOut", ())
        if has_opted_out or world.members.has_opted_out(self.channel, request["to"]):
            return Skip("opted_out", f"the recipient has opted out of {self.channel}")
        if not request["to"]:
            return Skip("no_address", f"the recipient has no address for {self.channel}")
        return cast(JsonObject, request)

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        parts = {name: attempt.request.get(name) for name in ("text", "subject", "html")}
        message = Message(self.channel, attempt.request["to"], attempt.key, attempt.at, **parts)
        return await cast(ChannelConnection, attempt.connection).send(message, outside, timeout=attempt.timeout)
