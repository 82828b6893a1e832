"""Holds an HTTP reply, and works out what it means for the step that asked."""

import re
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from msgspec import Struct

from compasso.base.files import File
from compasso.base.i18n import msg
from compasso.base.json import Json, encode, parse_json
from compasso.clients.decoding import decode_body
from compasso.clients.files.content import Content
from compasso.clients.redaction import excerpt
from compasso.core.run.outcomes import Outcome, Verdict

_TRY_AGAIN = frozenset({408, 429, 503, 521, 523, 525, 526})
"""From 521 on, these are how Cloudflare says that it could not connect to the service."""
_GATEWAY_LOST_TRACK = frozenset({502, 504, 520, 522, 524, 527, 598, 599})
"""A gateway may have passed the request on, and got no usable answer. Those from 520 on are not standard."""
_LONGEST_RETRY_AFTER = 365 * 24 * 3600


class Reply(Struct, frozen=True):
    status: int
    headers: Mapping[str, str]
    """They are keyed by lower-case name, and `set-cookie` is redacted."""
    body: bytes
    url: str
    """This is the address that answered, after any redirects."""
    may_have_acted: bool = False
    """An earlier server may have carried the request out before it redirected, whatever this one says."""
    log: tuple[str, ...] = ()
    content: Content | None = None
    """It has the body, if that was taken as a file."""

    @property
    def content_type(self) -> str:
        return self.headers.get("content-type", "")

    def text(self) -> str:
        return decode_body(self.body, self.content_type)

    def value(self) -> Json:
        """Returns the body as JSON if it is labelled so or looks so, and otherwise as text.

        Many services mislabel their JSON, but plain text such as `1.10` has to stay text.
        """
        text = self.text()
        if "json" in self.content_type.lower() or text.lstrip().startswith(("{", "[")):
            with suppress(ValueError):
                return parse_json(text)
        return text

    def outcome(self, file: File | None = None) -> Outcome:
        body = file or self.value()
        output = {"status": self.status, "headers": self.headers, "body": body}
        if self.status < 400:
            return Outcome(Verdict.DONE, output, log=self.log)
        host = urlsplit(self.url).hostname
        message = msg("{host} answered {status}", host=host, status=self.status)
        if said := body.strip() if isinstance(body, str) else encode(body):
            message = msg("{host} answered {code}: {cause}", host=host, code=self.status, cause=excerpt(said))
        return Outcome(
            self._error_verdict(),
            output,
            code=f"http_{self.status}",
            message=message,
            retry_after=self._retry_after(),
            log=self.log,
        )

    def _error_verdict(self) -> Verdict:
        if self.may_have_acted or self.status in _GATEWAY_LOST_TRACK:
            return Verdict.UNKNOWN
        if self.status in _TRY_AGAIN:
            return Verdict.NOT_DONE
        return Verdict.REFUSED if self.status < 500 else Verdict.FAULTED

    def _retry_after(self) -> int | None:
        asked = self.headers.get("retry-after", "")
        if re.fullmatch(r"\d+(\.\d+)?", asked):
            seconds = float(asked)
        elif until := _http_date(asked):
            # Counted on the server's own clock where it tells the time, since ours may differ.
            seconds = (until - (_http_date(self.headers.get("date", "")) or datetime.now(UTC))).total_seconds()
        else:
            return None
        return round(min(max(seconds, 0), _LONGEST_RETRY_AFTER) * 1000)


def _http_date(text: str) -> datetime | None:
    try:
        instant = parsedate_to_datetime(text)
    except (ValueError, OverflowError):
        return None
    return instant if instant.tzinfo else instant.replace(tzinfo=UTC)
