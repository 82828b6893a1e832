"""One guarded HTTP request, sent once."""

import asyncio
import re
import socket
from collections.abc import Mapping
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote

import aiohttp
from aiohttp.abc import AbstractResolver, ResolveResult
from aiohttp.connector import Connection
from msgspec.structs import replace
from yarl import URL

from compasso.clients.guard import Guard
from compasso.clients.network import not_sent, tls_context, unanswered
from compasso.clients.redaction import REDACTED
from compasso.clients.replies import Reply
from compasso.core.limits import MAX_BYTES, MAX_BYTES_TEXT
from compasso.core.outcomes import Outcome, Verdict

_MAX_REDIRECTS = 10
_MAX_HEADER_BYTES = 64 * 1024
_KEEP_ALIVE_SECONDS = 1
"""Below the idle limit of common servers: a request that meets a closing connection has an unknown outcome."""

_REDIRECTS = frozenset({301, 302, 303, 307, 308})
_SAFE_TO_REPEAT = frozenset({"GET", "HEAD", "OPTIONS", "PUT", "DELETE"})
_FRAMING_HEADERS = frozenset({"content-length", "transfer-encoding"})
_ORIGIN_HEADERS = frozenset({"authorization", "proxy-authorization", "cookie", "host"})

_TOKEN = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)
_NOT_IN_HEADER = re.compile(r"[\x00-\x08\x0a-\x1f\x7f\ud800-\udfff]")
_NOT_IN_URL = re.compile(r"[^\w!$&'()*+,./:;=?@\[\]~%-]+|%(?![0-9A-Fa-f]{2})", re.ASCII)
_ORIGIN_AND_TARGET = re.compile(r"(https?://[^/?#]*)([^#]*)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class HttpRequest:
    method: str
    url: str
    """Its percent-escapes are kept as they are; only what cannot be in a URL is encoded."""
    headers: Mapping[str, str]
    body: bytes | None
    private_headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    """A connection's credentials. They override `headers`, and never follow a redirect to another origin."""


class HttpClient:
    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._session: aiohttp.ClientSession | None = None

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def send(self, request: HttpRequest, *, timeout: float) -> Outcome:
        reply = await self.fetch(request, timeout=timeout)
        return reply.outcome() if isinstance(reply, Reply) else reply

    async def fetch(self, request: HttpRequest, *, timeout: float) -> Reply | Outcome:
        """The last reply, whatever its status, or the outcome of getting none. The timeout covers every redirect."""
        try:
            exchange = _Exchange(request)
        except ValueError as error:
            return Outcome(Verdict.REFUSED, code="invalid_request", message=str(error))
        self._session = self._session or _open_session(self._guard)
        token = _exchange.set(exchange)
        try:
            async with asyncio.timeout(timeout):
                return await exchange.run(self._session)
        except (aiohttp.ClientError, aiohttp.http.HttpProcessingError, OSError, ValueError) as error:
            return exchange.broken(error)
        finally:
            _exchange.reset(token)


class _Exchange:
    """A request on its way through redirects, and how far it has got."""

    def __init__(self, request: HttpRequest) -> None:
        if not _TOKEN.fullmatch(request.method):
            raise ValueError(f"{request.method!r} is not an HTTP method")
        self.method = request.method.upper()
        self.url = _parse_url(request.url)
        self.headers = _merge_headers(request)
        self.private_headers = request.private_headers
        self.body = request.body
        self.may_have_acted = False
        self.log: tuple[str, ...] = ()
        self.connected = False
        self.response: aiohttp.ClientResponse | None = None

    async def run(self, session: aiohttp.ClientSession) -> Reply | Outcome:
        for _ in range(_MAX_REDIRECTS + 1):
            self.connected, self.response = False, None
            url = self.url.with_user(None) if "authorization" in self.headers else self.url
            async with session.request(
                self.method, url, headers=self.headers.values(), data=self.body, allow_redirects=False
            ) as response:
                self.response = response
                if response.status not in _REDIRECTS or "location" not in response.headers:
                    return await self._read(response)
            try:
                self._redirect(response.status, response.headers["location"])
            except ValueError:
                return self._refuse("bad_redirect", f"{self.url.host} redirected to something that is not an HTTP URL")
        return self._refuse("too_many_redirects", f"Gave up at {self.url.host} after {_MAX_REDIRECTS} redirects")

    def broken(self, error: Exception) -> Reply | Outcome:
        host = self.url.host_port_subcomponent or ""
        if self.response and self.response.status >= 400:
            return self._reply(self.response, b"")
        if self.connected:
            return replace(unanswered(host, error), log=self.log)
        if not isinstance(error, OSError):
            return self._refuse("invalid_request", f"The URL for {host} has a host or a user that is not valid")
        outcome = replace(not_sent(host, error), log=self.log)
        if self.may_have_acted and outcome.verdict is Verdict.NOT_DONE:
            message = f"The request was received, but its redirect could not be followed. {outcome.message}"
            return replace(outcome, verdict=Verdict.UNKNOWN, message=message)
        return outcome

    def _redirect(self, status: int, location: str) -> None:
        target = _parse_url(str(self.url.join(URL(location, encoded=True))))
        self.log += (f"{self.url.host} redirected the {self.method} to {target.host} with {status}",)
        # Only 307 and 308 promise that the request was not carried out, so after the others it is not sent again.
        acted = status < 307 and self.method not in _SAFE_TO_REPEAT
        if acted or (status == 303 and self.method not in ("GET", "HEAD")):
            self.may_have_acted |= acted
            self.method, self.body = "GET", None
            self.headers = {key: header for key, header in self.headers.items() if not key.startswith("content-")}
            self.log += ("The redirect was followed with a GET, without the body",)
        if (target.scheme, target.host, target.port) != (self.url.scheme, self.url.host, self.url.port):
            for name in (*_ORIGIN_HEADERS, *self.private_headers):
                self.headers.pop(name.lower(), None)
        self.url = target

    async def _read(self, response: aiohttp.ClientResponse) -> Reply | Outcome:
        body = bytearray()
        while chunk := await response.content.readany():
            body += chunk
            if len(body) > MAX_BYTES:
                if response.status >= 400:
                    return self._reply(response, b"")
                message = f"{self.url.host} answered {response.status} with more than the limit of {MAX_BYTES_TEXT}"
                return self._refuse("reply_too_large", message)
        return self._reply(response, bytes(body))

    def _reply(self, response: aiohttp.ClientResponse, body: bytes) -> Reply:
        headers: dict[str, str] = {}
        for raw_name, raw_value in response.raw_headers:
            name, value = raw_name.decode(errors="replace").lower(), raw_value.decode(errors="replace")
            headers[name] = f"{headers[name]}, {value}" if name in headers else value
        if "set-cookie" in headers:
            headers["set-cookie"] = REDACTED
        return Reply(response.status, headers, body, str(response.url), self.may_have_acted, self.log)

    def _refuse(self, code: str, message: str) -> Outcome:
        return Outcome(Verdict.REFUSED, code=code, message=message, log=self.log)


def _parse_url(text: str) -> URL:
    parts = _ORIGIN_AND_TARGET.match(text.strip())
    if not parts:
        raise ValueError("The URL must start with http:// or https://")
    try:
        origin = URL(parts[1])
        target = _NOT_IN_URL.sub(lambda found: quote(found[0], errors="surrogateescape"), parts[2])
        url = URL(f"{origin}{target}", encoded=True)
        if url.host:
            return url
    except ValueError:
        pass  # Its text may quote a password.
    raise ValueError("The URL has no valid host and port")


def _merge_headers(request: HttpRequest) -> dict[str, tuple[str, str]]:
    """Each header as it was spelled, by its lower-case name."""
    headers = {}
    for name, value in (*request.headers.items(), *request.private_headers.items()):
        if not _TOKEN.fullmatch(name):
            raise ValueError(f"{name!r} is not a valid name for a header")
        if _NOT_IN_HEADER.search(value := value.strip()):
            raise ValueError(f"The header {name} has a line break or another control character")
        if (key := name.lower()) not in _FRAMING_HEADERS:
            headers[key] = (name, value)
    return headers


_exchange: ContextVar[_Exchange] = ContextVar("exchange")


class _Connector(aiohttp.TCPConnector):
    """Notes the moment from which bytes may have left: the line between "not done" and "unknown"."""

    async def connect(self, *args: Any, **kwargs: Any) -> Connection:
        connection = await super().connect(*args, **kwargs)
        _exchange.get().connected = True
        return connection


class _Resolver(AbstractResolver):
    """Leaves refused addresses out, so that a host with a permitted one is judged by how that one answers."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard

    async def resolve(self, host: str, port: int = 0, family: int = socket.AF_UNSPEC) -> list[ResolveResult]:
        return [
            ResolveResult(hostname=host, host=address[0], port=port, family=found_family, proto=protocol, flags=0)
            for found_family, _, protocol, _, address in await self._guard.resolve(host, port)
        ]

    async def close(self) -> None:
        pass


def _open_session(guard: Guard) -> aiohttp.ClientSession:
    session = aiohttp.ClientSession(
        connector=_Connector(
            resolver=_Resolver(guard),
            socket_factory=guard.open_socket,
            ssl=tls_context(),
            limit=0,
            keepalive_timeout=_KEEP_ALIVE_SECONDS,
        ),
        headers={"User-Agent": "Compasso"},
        cookie_jar=aiohttp.DummyCookieJar(),
        timeout=aiohttp.ClientTimeout(),
        max_field_size=_MAX_HEADER_BYTES,
    )
    # aiohttp resends a GET, PUT or DELETE whose connection drops, and has no public switch for that.
    session._retry_connection = False
    return session
