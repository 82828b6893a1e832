"""WhatsApp through Meta's Cloud API."""

import hmac
import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack
from typing import ClassVar, Literal, cast
from urllib.parse import quote

from msgspec.structs import replace
from pydantic import Field

from compasso.base.addresses import Consent
from compasso.base.files import File
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject
from compasso.clients.channel import (
    Attachment,
    Delivery,
    FilledButton,
    FilledTemplate,
    Identified,
    IncomingMedia,
    Message,
    Parameters,
    Preferred,
    ProviderEvent,
    Reached,
    Received,
    Undelivered,
    require_match,
)
from compasso.clients.files.bodies import multipart
from compasso.clients.files.content import Content
from compasso.clients.http import HttpRequest
from compasso.clients.outside import Outside
from compasso.clients.payloads import dig, instant_at, list_at, text_at
from compasso.clients.redaction import excerpt
from compasso.core.run.outcomes import Fault, Outcome, Verdict
from compasso.core.workflow.captions import Caption
from compasso.integrations.http import BaseUrl
from compasso.integrations.provider import (
    WHATSAPP_MEDIA,
    Call,
    Provider,
    Secret,
    Unsendable,
    blamed,
    within,
    without_blanks,
)

# Meta asks that errors be told apart by code: a rate limit may come with 400.
_FAULTS = {
    **dict.fromkeys(("2", "131016", "131057", "133004"), Fault.UNREACHABLE),
    **dict.fromkeys(("4", "80007", "130429"), Fault.SLOW_DOWN),
    # The number's limit for poor quality has been reached, or the account's payment has failed.
    **dict.fromkeys(("131042", "131048"), Fault.QUOTA),
    # The token is wrong or lacks a permission.
    **dict.fromkeys(("0", "3", "10", "190", "131005", *map(str, range(200, 300))), Fault.LOGIN),
    # The number was deleted or is not registered, or the account is locked.
    **dict.fromkeys(("33", "368", "131031", "131045", "133010"), Fault.LOGIN),
}
_NO_SUCH_NUMBER = ("100", "33")
"""This code and subcode say that the `phoneNumberId` is wrong, or that the token may not use it."""
_TOO_MANY_TO_ONE_PERSON = "131056"
_RECIPIENT = {"131021": "bad_recipient", "131026": "bad_recipient", "131050": "opted_out"}
# Meta keeps a marketing message from someone who has had many, or who is in its control group.
_RECIPIENT |= dict.fromkeys(("130472", "131049"), "withheld")
_OUTSIDE_WINDOW = "131047"
_WINDOW_RULE = msg("only a whatsappTemplate reaches someone who has not written to you in the last 24 hours")
_NO_MESSAGES = ("system", "revoke", "request_welcome")
"""These types report that a number changed, that a message was deleted, and that a chat was opened."""
_PREFERENCES: dict[str, Consent] = {"stop": "opted_out", "resume": "opted_in"}
_TEXT_PATHS = (("body",), ("caption",), ("text",), ("emoji",), ("button_reply", "title"), ("list_reply", "title"))
_METAS_OWN = re.compile(r"https://([a-z0-9-]+\.)+(fbsbx\.com|facebook\.com|whatsapp\.net)/")
_MOST_BUTTONS, _LONGEST_BUTTON = 3, 20
_MOST_ROWS, _LONGEST_ROW = 10, 24
_LONGEST_INTERACTIVE = 1024


class WhatsappCloud(Provider):
    """WhatsApp through Meta's Cloud API."""

    label = msg("WhatsApp (Meta Cloud API)")
    summary = msg("Meta's official service.")
    webhook_help = msg(
        "In your Meta app, under Webhooks, give this address and your verify token, "
        'and subscribe to "messages" and "user_preferences".'
    )
    uses = ("whatsapp",)
    needs_templates = True
    secret_fields = ("access_token", "app_secret", "verify_token")
    id_path = ("messages", 0, "id")
    media_rules = WHATSAPP_MEDIA
    captions: ClassVar = {
        "baseUrl": Caption(msg("Address of the API"), msg("Left blank, the provider's own.")),
        "phoneNumberId": Caption(msg("Phone number ID"), msg("Meta's id for it, and not the number itself.")),
        "accessToken": Caption(msg("Access token"), msg("A permanent one, of a system user.")),
        "appSecret": Caption(msg("App secret"), msg("Without it no replies come in.")),
        "verifyToken": Caption(msg("Verify token"), msg("Make one up, and give Meta the same.")),
    }

    type: Literal["whatsapp_cloud"]
    base_url: BaseUrl = "https://graph.facebook.com/v24.0"
    phone_number_id: str = Field(pattern=r"^[0-9]{1,30}$")
    """Meta's id for the number, which is not the number itself."""
    access_token: Secret
    app_secret: Secret | None = None
    """Checks the signature of the webhook. Without it no replies or failures come in."""
    verify_token: Secret | None = None
    """Any text. Give Meta the same with the webhook's URL."""

    def credentials(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.access_token}"}

    def can_show_choices(self, message: Message) -> bool:
        return not message.whatsapp_template and _interactive(message) is not None

    def sending(self, message: Message) -> Call:
        envelope = {"messaging_product": "whatsapp", "recipient_type": "individual", "to": message.to}
        type, content = _content(message)
        return Call.of(f"/{self.phone_number_id}/messages", {**envelope, "type": type, type: content})

    async def send_file(self, message: Message, file: File, outside: Outside, timeout: float) -> Outcome:
        """Uploads the file first, so that Compasso needs no public address."""
        self.sending(message)  # What it would refuse is not worth uploading.
        async with outside.files.open(file) as content:
            if content.type.startswith("text/"):  # Meta knows no other type of text.
                content.type = "text/plain"
            form = multipart([("messaging_product", "whatsapp"), ("type", content.type), ("file", content)])
            uploaded = await self._call(Call.streaming(f"/{self.phone_number_id}/media", form), outside, timeout)
        if id := text_at(uploaded.output, "body", "id"):
            message = replace(message, media=replace(cast(Attachment, message.media), provider_id=id))
            return await self._call(self.sending(message), outside, timeout)
        if uploaded.verdict is Verdict.DONE:
            return Outcome(Verdict.NOT_DONE, code="bad_reply", message=msg("The reply named no file"))
        # Whatever became of the upload, no message has gone.
        is_in_doubt = uploaded.verdict in (Verdict.UNKNOWN, Verdict.FAULTED)
        return replace(uploaded, verdict=Verdict.NOT_DONE) if is_in_doubt else uploaded

    async def fetch_media(self, source: Json, outside: Outside, stack: ExitStack, *, timeout: float) -> Content:
        """Asks for the address at each try, since one lasts five minutes."""
        url = text_at(await self._ask(Call(f"/{quote(source, safe='')}"), outside, timeout), "url")
        credentials = self.credentials() if _METAS_OWN.match(url) or self._is_own(url) else {}
        return await self._download(HttpRequest("GET", url, {}, None, credentials), outside, stack, timeout)

    def checking(self) -> Call:
        return Call(f"/{self.phone_number_id}?fields=display_phone_number")

    def check_reply(self, body: Json) -> str | None:
        return None if text_at(body, "display_phone_number") else msg("The reply names no WhatsApp number")

    def judge(self, failure: Outcome, body: Json) -> Outcome:
        if not (number := text_at(body, "error", "code")):
            return failure
        code, message = _explained(body["error"])
        failure = replace(failure, code=code, message=message)
        if number in _FAULTS:
            return blamed(failure, _FAULTS[number])
        if (number, text_at(body, "error", "error_subcode")) == _NO_SUCH_NUMBER:
            return blamed(failure, Fault.LOGIN)
        if number == _TOO_MANY_TO_ONE_PERSON:
            return replace(failure, verdict=Verdict.NOT_DONE, fault=None)
        return replace(failure, verdict=Verdict.SKIPPED, fault=None) if number in _RECIPIENT else failure

    def greet(self, query: Mapping[str, str]) -> str:
        require_match("verifyToken", query.get("hub.verify_token"), self.verify_token)
        return query.get("hub.challenge", "")

    def read(self, delivery: Delivery) -> Iterator[ProviderEvent]:
        signature = self.app_secret and f"sha256={hmac.digest(self.app_secret.encode(), delivery.body, 'sha256').hex()}"
        require_match("appSecret", delivery.headers.get("x-hub-signature-256"), signature)
        for change in (change for entry in list_at(delivery.json(), "entry") for change in list_at(entry, "changes")):
            # One Meta app reports on all its numbers to the same URL.
            if text_at(change, "value", "metadata", "phone_number_id") == self.phone_number_id:
                yield from _notices(change["value"])


def _content(message: Message) -> tuple[str, JsonObject]:
    if message.whatsapp_template:
        return "template", _template(message.whatsapp_template, message.media)
    if message.choices and (interactive := _interactive(message)):
        return "interactive", interactive
    if not message.media:
        return "text", {"body": within(4096, message.text, msg("a WhatsApp message")), "preview_url": True}
    if message.media.type == "audio" and message.text:
        raise Unsendable("invalid_message", msg("audio on WhatsApp has no caption; send the text in another message"))
    return str(message.media.type), _media(message.media, within(1024, message.text, msg("a WhatsApp caption")))


def _interactive(message: Message) -> JsonObject | None:
    """Returns the choices as reply buttons or else as a list, or None if they are past the limits of both."""
    choices, media, text = message.choices, message.media, message.text or ""
    labels = {one.label for one in choices}
    if not 0 < _length(text) <= _LONGEST_INTERACTIVE or len(labels) < len(choices):
        return None
    longest, rows = max(map(_length, labels)), [{"id": one.id, "title": one.label} for one in choices]
    if len(rows) <= _MOST_BUTTONS and longest <= _LONGEST_BUTTON and not (media and media.type == "audio"):
        header = {"header": {"type": media.type, media.type: _media(media)}} if media else {}
        buttons = [{"type": "reply", "reply": row} for row in rows]
        return {"type": "button", **header, "body": {"text": text}, "action": {"buttons": buttons}}
    if len(rows) <= _MOST_ROWS and longest <= _LONGEST_ROW and not media:
        action = {"button": message.choices_title, "sections": [{"rows": rows}]}
        return {"type": "list", "body": {"text": text}, "action": action}
    return None


def _length(text: str) -> int:
    """Meta does not say how it counts an emoji, so this takes the larger count, which is in units of UTF-16."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _media(media: Attachment, caption: str | None = None) -> JsonObject:
    filename = media.filename if media.type == "document" else None
    source = {"id": media.provider_id} if media.provider_id else {"link": media.url}
    return without_blanks({**source, "caption": caption, "filename": filename})


def _template(template: FilledTemplate, media: Attachment | None) -> JsonObject:
    if media and template.header:
        raise Unsendable("invalid_message", msg("a template has one header; give only one of 'media' and 'header'"))
    header = [{"type": media.type, media.type: _media(media)}] if media else _texts(template.header)
    parts = {"header": header, "body": _texts(template.parameters)}
    components = [{"type": type, "parameters": parameters} for type, parameters in parts.items() if parameters]
    components += map(_button, template.buttons)
    return without_blanks({"name": template.name, "language": {"code": template.language}, "components": components})


def _texts(parameters: Parameters) -> list[JsonObject]:
    if isinstance(parameters, dict):
        return [{"type": "text", "parameter_name": name, "text": text} for name, text in parameters.items()]
    return [{"type": "text", "text": text} for text in parameters]


def _button(button: FilledButton) -> JsonObject:
    kind = "coupon_code" if button.type == "copy_code" else "text"
    parameters = [{"type": kind, kind: button.value}]
    return {"type": "button", "sub_type": button.type, "index": button.index, "parameters": parameters}


def _explained(error: Json) -> tuple[str, str]:
    number = text_at(error, "code")
    if number == _OUTSIDE_WINDOW:
        return "outside_window", msg("WhatsApp error {number}: {cause}", number=number, cause=_WINDOW_RULE)
    said = filter(None, (text_at(error, "message") or text_at(error, "title"), text_at(error, "error_data", "details")))
    return _RECIPIENT.get(number, f"whatsapp_{number}"), msg(
        "WhatsApp error {number}: {cause}", number=number, cause=excerpt(": ".join(said))
    )


def _notices(value: Json) -> Iterator[ProviderEvent]:
    contacts = {
        id: one for one in list_at(value, "contacts") for by in ("wa_id", "user_id") if (id := text_at(one, by))
    }
    for message in list_at(value, "messages"):
        yield from _received(message, contacts)
    for preference in list_at(value, "user_preferences"):
        yield from _preferred(preference, contacts)
    for status in list_at(value, "statuses"):
        yield from _reported(status, contacts)


def _received(message: Json, contacts: JsonObject) -> Iterator[Received]:
    sender, pseudonym = text_at(message, "from"), text_at(message, "from_user_id")
    is_edit = text_at(message, "type") == "edit"
    content = dig(message, "edit", "message") if is_edit else message
    type = text_at(content, "type")
    text = next(filter(None, (text_at(content, type, *path) for path in _TEXT_PATHS)), "")
    # A reaction with no emoji takes an earlier one back.
    if type in _NO_MESSAGES or (type == "reaction" and not text) or text_at(message, "group_id"):
        return
    yield Received(
        id=text_at(message, "id"),
        address=sender and f"+{sender}",
        text=text,
        type="button" if type == "interactive" else type,
        name=_name_of(contacts, sender or pseudonym),
        quoted=text_at(content, "context", "id") or text_at(content, "reaction", "message_id"),
        pseudonym=pseudonym,
        written_at=instant_at(message, "timestamp"),
        is_edit=is_edit,
        media=_media_in(type, dig(content, type)),
        button=text_at(content, type, "button_reply", "id") or text_at(content, type, "list_reply", "id"),
    )


def _media_in(type: str, part: Json) -> tuple[IncomingMedia, ...]:
    if type not in (*WHATSAPP_MEDIA, "sticker") or not (id := text_at(part, "id")):
        return ()
    return (IncomingMedia(id, name=text_at(part, "filename") or type, type=text_at(part, "mime_type")),)


def _preferred(preference: Json, contacts: JsonObject) -> Iterator[Preferred]:
    """Reads a press of WhatsApp's own control, by which a person stops or resumes a business's marketing."""
    sender, pseudonym = text_at(preference, "wa_id"), text_at(preference, "user_id")
    consent = _PREFERENCES.get(text_at(preference, "value").lower())
    if consent and text_at(preference, "category") == "marketing_messages":
        yield Preferred(
            id=sender or pseudonym,
            address=sender and f"+{sender}",
            consent=consent,
            is_for_promotions=True,
            name=_name_of(contacts, sender or pseudonym),
            pseudonym=pseudonym,
            written_at=instant_at(preference, "timestamp"),
        )


def _reported(status: Json, contacts: JsonObject) -> Iterator[ProviderEvent]:
    id, recipient = text_at(status, "id"), text_at(status, "recipient_id")
    address = recipient and f"+{recipient}"
    if pseudonym := text_at(status, "recipient_user_id") or text_at(contacts, recipient, "user_id"):
        yield Identified(id, address, pseudonym)
    match text_at(status, "status"):
        case "delivered":
            yield Reached(id, address, "delivered")
        case "read" | "played":
            yield Reached(id, address, "read")
        case "failed":
            error = dig(status, "errors", 0)
            yield Undelivered(id, address, *_explained(error), fault=_FAULTS.get(text_at(error, "code")))


def _name_of(contacts: JsonObject, id: str) -> str:
    return text_at(contacts, id, "profile", "name") or text_at(contacts, id, "profile", "username")
