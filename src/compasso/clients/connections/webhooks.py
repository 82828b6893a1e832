"""The checks that a webhook's calls can be held to. Each is made on the raw bytes, and on real time."""

import base64
import hmac
import re
import time
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator
from standardwebhooks.webhooks import EmptyWebhookSecretError, Webhook, WebhookVerificationError

from compasso.clients.connections.base import Connection
from compasso.core.errors import Unauthorized
from compasso.core.fields import Words

TOLERANCE_SECONDS = 5 * 60

_HeaderName = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]+$"), AfterValidator(str.lower)]


@dataclass(frozen=True, slots=True)
class Received:
    headers: Mapping[str, str]
    """By their names in lower case."""
    query: Mapping[str, str]
    body: bytes

    def header(self, name: str) -> str:
        if value := self.headers.get(name):
            return value
        raise Unauthorized(f"the call has no {name} header")


class WebhookCheck(Connection):
    uses = ("webhook",)

    def verify(self, call: Received) -> None:
        """Raises `Unauthorized`, with the cause."""
        raise NotImplementedError

    @property
    def carrier(self) -> str | None:
        """The header or query parameter that holds the proof, where the user names it."""
        return None


def _checked_secret(secret: str) -> str:
    try:
        Webhook(secret)
    except (ValueError, EmptyWebhookSecretError):
        raise ValueError("expected the provider's secret, which is whsec_ followed by base64") from None
    return secret


class StandardWebhooks(WebhookCheck):
    """Checks a signature as the Standard Webhooks specification defines it."""

    label = Words("Standard Webhooks signature", "Assinatura Standard Webhooks")
    secret_fields = ("secret",)

    type: Literal["standard_webhooks"]
    secret: Annotated[str, AfterValidator(_checked_secret)] = Field(repr=False)
    """It starts with `whsec_`."""

    def verify(self, call: Received) -> None:
        signed = {name: call.header(name) for name in ("webhook-id", "webhook-timestamp", "webhook-signature")}
        try:
            Webhook(self.secret).verify(call.body, signed, json_parse=False)
        except WebhookVerificationError as error:
            raise Unauthorized(f"the signature is refused: {str(error).lower()}") from None


class WebhookHmac(WebhookCheck):
    """Checks an HMAC of the body, which the provider sends in a header."""

    label = Words("Webhook HMAC signature", "Assinatura HMAC de webhook")
    secret_fields = ("secret",)

    type: Literal["webhook_hmac"]
    secret: str = Field(min_length=1, repr=False)
    header: _HeaderName
    """It may hold several signatures, of which one must match."""
    prefix: str = ""
    """What comes just before a signature, such as `sha256=` or `v1=`."""
    algorithm: Literal["sha256", "sha512", "sha1"] = "sha256"
    encoding: Literal["hex", "base64"] = "hex"
    signs: Annotated[str, Field(pattern=r"^([^{}]|\{timestamp\})*\{body\}$")] = "{body}"
    """What is signed. It ends with `{body}`, and may hold a `{timestamp}`, which must be within 5 minutes of now."""
    timestamp_header: _HeaderName | None = None
    """Where the timestamp is, in seconds. By default, after `t=` or `ts=` beside the signature."""

    @model_validator(mode="after")
    def _check_timestamp_is_signed(self) -> Self:
        if self.timestamp_header and "{timestamp}" not in self.signs:
            raise ValueError("a timestamp that is not signed proves nothing; put {timestamp} in 'signs'")
        return self

    @property
    def carrier(self) -> str:
        return self.header

    def verify(self, call: Received) -> None:
        before_body = self.signs.removesuffix("{body}")
        if "{timestamp}" in before_body:
            before_body = before_body.replace("{timestamp}", self._timestamp(call))
        digest = hmac.digest(self.secret.encode(), before_body.encode() + call.body, self.algorithm)
        expected = digest.hex() if self.encoding == "hex" else base64.b64encode(digest).decode()
        offered = re.findall(rf"(?:^|[,; ]){re.escape(self.prefix)}([^,; ]+)", call.header(self.header))
        if not any(_is_same(expected, one.lower() if self.encoding == "hex" else one) for one in offered):
            raise Unauthorized(f"the signature in {self.header} does not match the body")

    def _timestamp(self, call: Received) -> str:
        pattern = "^([0-9]{1,12})$" if self.timestamp_header else r"(?:^|[,; ])ts?=([0-9]{1,12})\b"
        header = self.timestamp_header or self.header
        if not (found := re.search(pattern, call.header(header))):
            raise Unauthorized(f"there is no timestamp, in seconds, in {header}")
        if abs(time.time() - int(found[1])) > TOLERANCE_SECONDS:
            raise Unauthorized(f"the timestamp is more than {TOLERANCE_SECONDS // 60} minutes from now")
        return found[1]


class WebhookToken(WebhookCheck):
    """Checks a fixed token, which the provider sends in a header or in the query."""

    label = Words("Webhook token", "Token de webhook")
    secret_fields = ("token",)

    type: Literal["webhook_token"]
    token: str = Field(min_length=1, repr=False)
    header: _HeaderName = "authorization"
    """The token may follow `Bearer`."""
    query: str | None = Field(None, min_length=1)
    """The query parameter that holds it, in place of a header."""

    @property
    def carrier(self) -> str:
        return self.query or self.header

    def verify(self, call: Received) -> None:
        offered = call.query.get(self.query, "") if self.query else call.header(self.header)
        if not any(_is_same(self.token, one) for one in (offered, re.sub("(?i)^bearer +", "", offered))):
            raise Unauthorized(f"the token in {self.carrier} is wrong")


def _is_same(expected: str, offered: str) -> bool:
    return hmac.compare_digest(expected.encode(), offered.encode())
