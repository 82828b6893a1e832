"""Defines the one interface behind which every channel sends, and the events that a provider's webhook reports.

A *pseudonym* is an id by which WhatsApp names a person, beside their number or in place of it.
"""

import hmac
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from typing import ClassVar, Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from compasso.base.addresses import Consent
from compasso.base.errors import NotFound, Unauthorized, Unreadable
from compasso.base.files import File
from compasso.base.i18n import Translatable, msg
from compasso.base.json import Json, parse_json
from compasso.clients.choices import Option, with_choices
from compasso.clients.connection import Remote
from compasso.clients.files.content import Content
from compasso.clients.outside import Outside
from compasso.core.run.outcomes import Fault, Outcome

MediaType = Literal["image", "video", "audio", "document"]
ButtonType = Literal["url", "copy_code"]
Parameters = list[str] | dict[str, str]


class IncomingMedia(Struct, frozen=True):
    """Describes a file that someone sent, and that their provider still holds."""

    source: Json
    """This is what the connection's `fetch_media` needs in order to get it."""
    name: str
    type: str


class Received(Struct, frozen=True, tag_field="notice", tag="Received"):
    """Reports a message that someone sent to the connection."""

    id: str
    address: str
    """It is empty if the provider hides it."""
    text: str
    """This is what was typed, a caption, the label of the button that was pressed, or a reaction."""
    type: str
    name: str = ""
    quoted: str = ""
    """This is the provider's id of the message that it answers."""
    pseudonym: str = ""
    written_at: int | None = None
    """This is when the person wrote it, if the provider says. It may be days before the report."""
    consent: Consent | None = None
    """This is what the provider itself took the message to ask for, whatever its words."""
    is_edit: bool = False
    """It replaces the text of an earlier message, so it counts only if it opts out."""
    edits: str = ""
    """This is the provider's id of that message, where nothing else may say who wrote it."""
    button: str = ""
    """This is the id that we gave the button or the row of a list that was pressed."""
    media: tuple[IncomingMedia, ...] = ()
    files: tuple[File, ...] = ()
    """Compasso puts these in the place of `media`."""
    opens_chat: bool = False
    """The person's app sent it as they opened the chat, so it may start a run but answers nothing."""


class Preferred(Struct, frozen=True, tag_field="notice", tag="Preferred"):
    """Reports that someone changed their consent with a control of the provider's, and wrote no message."""

    id: str
    address: str
    consent: Consent
    is_for_promotions: bool = False
    name: str = ""
    pseudonym: str = ""
    written_at: int | None = None


class Reached(Struct, frozen=True, tag_field="notice", tag="Reached"):
    """Reports that a message has reached its recipient's device, or that they have read it."""

    id: str
    address: str
    status: Literal["delivered", "read"]


class Undelivered(Struct, frozen=True, tag_field="notice", tag="Undelivered"):
    """Reports a message that the provider accepted, and then could not deliver."""

    id: str
    address: str
    code: str
    message: str
    fault: Fault | None = None
    """It is set if the connection is to blame."""


class Identified(Struct, frozen=True, tag_field="notice", tag="Identified"):
    """Reports the pseudonym of a message's recipient, which came with the message's status."""

    id: str
    address: str
    pseudonym: str


ProviderEvent = Received | Preferred | Reached | Undelivered | Identified


class Attachment(Struct, frozen=True):
    url: str = ""
    """For a file, it is a signed link."""
    type: MediaType | None = None
    """By the time that a channel is given the message, it has been chosen."""
    filename: str | None = None
    file: File | None = None
    provider_id: str = ""
    """This is the id that a provider gave the file when it was uploaded."""


class MediaRule(NamedTuple):
    """Says what a provider takes as one type of media. With no `types`, it takes any."""

    most_bytes: int
    types: tuple[str, ...] = ()


class FilledButton(Struct, frozen=True):
    type: ButtonType
    value: str
    index: int


class FilledTemplate(Struct, frozen=True):
    name: str
    language: str
    parameters: Parameters
    header: Parameters
    buttons: list[FilledButton]


class Message(Struct, frozen=True, rename="camel"):
    to: str
    """This is an e-mail address, a phone number in E.164, or the id of a Telegram chat."""
    key: str
    """It is the same for every attempt."""
    at: int
    text: str | None = None
    subject: str | None = None
    html: str | None = None
    media: Attachment | None = None
    whatsapp_template: FilledTemplate | None = None
    reply_to: str | None = None
    unsubscribe_url: str | None = None
    webhook_url: str | None = None
    """This is where the provider is to report a failure."""
    choices: tuple[Option, ...] = ()
    """A channel is given these only if it has said that it can show them."""
    choices_title: str = ""
    """This is the label of the button that opens a list of them."""

    def with_choices_in_text(self) -> "Message":
        return replace(self, text=with_choices(self.text, [one.label for one in self.choices]), choices=())

    attachments: tuple[File, ...] = ()


class Channel(Remote):
    """A channel is a connection that delivers messages."""

    def can_show_choices(self, message: Message) -> bool:
        """Tells whether the message's choices fit the provider's buttons. Otherwise they are numbered in its text."""
        return False

    takes_attachments: ClassVar[bool] = False
    takes_templates: ClassVar[bool] = True
    """A provider that does not is given the text of a message that has a `whatsappTemplate` too."""
    needs_templates: ClassVar[bool] = False
    """Its provider delivers free text only to those who wrote in the last 24 hours, so a save warns of such a text."""
    media_rules: ClassVar[Mapping[MediaType, MediaRule]] = {}

    async def send(self, message: Message, outside: Outside, *, timeout: float) -> Outcome:
        """Sends the message once. If it is done, the outcome's output has `messageId` and `to`."""
        raise NotImplementedError


@dataclass(frozen=True, slots=True)
class Delivery:
    """Holds one call from a provider to a connection's webhook."""

    url: str
    """This is the public URL, with the query as it was sent."""
    headers: Mapping[str, str]
    body: bytes

    def json(self) -> Json:
        try:
            return parse_json(self.body)
        except ValueError as error:
            raise Unreadable(msg("the body cannot be read: {cause}", cause=error)) from None


class TwoWay(Channel):
    """A two-way channel is one whose provider reports replies and late failures to a webhook."""

    webhook_help: ClassVar[Translatable | None] = None
    """Tells an administrator what to do with the webhook's address."""
    acknowledgement: ClassVar[tuple[str, str]] = ("{}", "application/json")
    """This is the body that the provider expects back, and its media type."""

    def acknowledge(self, delivery: Delivery) -> tuple[str, str]:
        """Returns the acknowledgement of a call that has been read, for a provider at which it depends on the call."""
        return self.acknowledgement

    def read(self, delivery: Delivery) -> Iterator[ProviderEvent]:
        """Yields the events that a call reports. It raises `Unauthorized` unless the provider sent the call."""
        raise NotImplementedError

    async def fetch_media(self, source: Json, outside: Outside, stack: ExitStack, *, timeout: float) -> Content:
        """Fetches a file that `read` reported, which is to last as long as the stack. It may raise `FileError`."""
        raise NotImplementedError

    def greet(self, query: Mapping[str, str]) -> str:
        """Returns the answer to a GET, for a provider that makes one before it accepts the webhook's URL."""
        raise NotFound(msg("this webhook takes only POST"))


def require_match(what: str, given: str | None, *expected: str | None) -> None:
    """Raises `Unauthorized` unless a call gave one of the expected secrets.

    A connection that lacks the secret matches nothing.
    """
    if not any(one and hmac.compare_digest((given or "").encode(), one.encode()) for one in expected):
        raise Unauthorized(msg("the call does not prove that it knows the connection's {secret}", secret=what))
