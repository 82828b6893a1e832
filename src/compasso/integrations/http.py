"""HTTP services: the type of connection that names one, and the node that calls one."""

import re
from collections.abc import Iterator
from contextlib import AsyncExitStack
from functools import cached_property
from itertools import accumulate
from typing import Annotated, ClassVar, Literal, cast
from urllib.parse import quote, urlencode

from msgspec.structs import replace
from pydantic import AfterValidator, Field
from yarl import URL

from compasso.base.errors import Problem
from compasso.base.files import is_file, parse_file
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject, encode
from compasso.base.limits import MAX_BYTES
from compasso.clients.connection import Remote
from compasso.clients.files.bodies import Body, multipart
from compasso.clients.files.content import Content
from compasso.clients.http import HttpRequest
from compasso.clients.outside import Outside
from compasso.clients.redirects import SAFE_TO_REPEAT, is_under
from compasso.core.run.context import StepContext
from compasso.core.run.decisions import Act
from compasso.core.run.ledger import render_each, too_large
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.run.state import Run, Step
from compasso.core.run.world import World
from compasso.core.workflow.captions import Caption
from compasso.core.workflow.fields import NameTemplate, Object, Parsed, Text, Value, parse_text, templated, text_for
from compasso.core.workflow.outputs import ANY, INTEGER, TEXT, object_of
from compasso.core.workflow.references import Reference
from compasso.expressions import Escape, Scope, Template, compile_template, compile_text
from compasso.integrations.paging import PAGED_FIELDS, Pager, Paging
from compasso.nodes.performed import Attempt, Performed, Url

_ABSOLUTE = re.compile(r"\s*[A-Za-z][A-Za-z0-9+.-]*://")

_METHODS = ("GET", "HEAD", "OPTIONS", "PUT", "DELETE", "POST", "PATCH")
_CREDENTIALS = ("authorization", "x-api-key", "api-key", "apikey")
_JSON, _FORM, _PLAIN = "application/json", "application/x-www-form-urlencoded", "text/plain; charset=utf-8"
_LOOKS_LIKE_JSON = re.compile(r'\{\s*".*\}|\[.*\]', re.DOTALL)
_ONE_VALUE = re.compile(r"\{\{((?!\}\}).)*\}\}", re.DOTALL)
_REPLY = {"status": INTEGER, "headers": object_of({}, others=TEXT)}
_ESCAPES = {"json": Escape.JSON, "urlencoded": Escape.FORM, "xml": Escape.XML, "html": Escape.HTML}

Headers = dict[str, Annotated[Template, text_for(Escape.HEADER)]]


def _checked_base_url(text: str) -> str:
    url = URL(text)
    if url.scheme not in ("http", "https") or not url.host:
        raise ValueError(msg("must start with http:// or https:// and name a host"))
    if url.user or url.password or url.query_string or url.fragment:
        raise ValueError(
            msg("must have no user, password or query; credentials go in 'headers', which are kept secret")
        )
    return text.rstrip("/")


BaseUrl = Annotated[str, AfterValidator(_checked_base_url)]


class Http(Remote):
    """A web service, for `http_request` and `generate_text`. Its headers are secret, and go only to its `baseUrl`."""

    label = msg("HTTP service")
    summary = msg("An API or an AI model, with its key.")
    uses = ("http",)
    secret_fields: ClassVar[tuple[str, ...]] = ("headers",)
    address_fields: ClassVar[tuple[str, ...]] = ("base_url",)
    captions: ClassVar = {
        "baseUrl": Caption(msg("Base address"), msg("The headers are sent nowhere else.")),
        "headers": Caption(msg("Headers"), msg("Such as Authorization. Their values are secret.")),
    }

    type: Literal["http"]
    base_url: BaseUrl
    headers: dict[str, str] = Field(default_factory=dict)

    def locate(self, url: str) -> str:
        """Returns the whole URL, starting a relative one from the base. Raises ValueError for one not under it."""
        if not _ABSOLUTE.match(url):
            url = self.base_url + (url if url[:1] in ("", "/", "?") else f"/{url}")
        if not is_under(self.base_url, url):
            raise ValueError(msg("the URL is not under the connection's baseUrl, {url}", url=self.base_url))
        return url

    async def check(self, outside: Outside, *, timeout: float) -> Outcome:
        outcome = await outside.http.send(HttpRequest("GET", self.base_url, {}, None, self.headers), timeout=timeout)
        # Many services have nothing at their base, and saying so is an answer.
        return Outcome(Verdict.DONE) if outcome.code in ("http_404", "http_405") else outcome


def escape_for(media_type: str) -> Escape:
    return next((escape for hint, escape in _ESCAPES.items() if hint in media_type.lower()), Escape.NONE)


def _parse_method(value: Json) -> str:
    if (method := parse_text(value).upper()) not in _METHODS:
        raise ValueError(msg("{value} is not one of {choices}", value=repr(value), choices=", ".join(_METHODS)))
    return method


class HttpRequestNode(Performed):
    """Calls a web service. The output is `status`, `headers` and `body`; any status from 400 is an error."""

    label = msg("HTTP request")
    summary = msg("Calls another system")
    captions: ClassVar = {
        "url": Caption(msg("Address"), msg("Whole, or relative to the connection.")),
        "method": Caption(msg("Method"), msg("By default GET.")),
        "query": Caption(msg("Parameters"), msg("Added to the address.")),
        "headers": Caption(msg("Headers"), msg("Keep secrets in a connection.")),
        "json": Caption(msg("JSON body"), msg("Values are escaped for you.")),
        "form": Caption(msg("Form body"), msg("In place of JSON. It may hold files.")),
        "body": Caption(msg("Raw body"), msg("Text or a file, in place of JSON.")),
        "asFile": Caption(msg("Keep the reply as a file"), msg("Even if it is text, such as CSV or XML.")),
        "connection": Caption(msg("Connection"), msg("It holds the credentials.")),
        "paging": Caption(msg("Pages"), msg("Fetches every page of a list, and gives its items.")),
    }
    binding_fields = frozenset({"paging"})
    output_schema = object_of(_REPLY, optional={"body": ANY, **PAGED_FIELDS})

    type: Literal["http_request"]
    url: Url
    """With a connection, it may be relative to the connection's `baseUrl`."""
    method: Annotated[Parsed[str], templated(_parse_method, examples=list(_METHODS))] | None = None
    """By default GET."""
    query: Object | None = None
    """Added to the URL, and spelled as a `form` is."""
    headers: Headers = Field(default_factory=dict)
    json_: Value | None = Field(None, alias="json")
    form: Object | None = None
    """In place of JSON. A list repeats its name, and what is nested is sent as `customer[name]`.

    With a file in it, it is sent as `multipart/form-data`.
    """
    body: Text | None = None
    """A file, or raw text. Values in text are escaped to suit the Content-Type header."""
    as_file: bool = False
    """Makes the reply's `body` a file even if it is text. One that is not text always is."""
    connection: NameTemplate | None = None
    paging: Paging | None = None
    """Follows the pages of a list. The output then has `items`, `count` and `pages` in place of `body`."""

    def own_output_schema(self) -> JsonObject:
        """It has `body` or, with `paging`, the other three."""
        return object_of(_REPLY | (PAGED_FIELDS if self.paging else {"body": ANY}))

    @property
    def references(self) -> list[Reference]:
        return [Reference("connection", "connection", self.connection, "http")] if self.connection else []

    def problems(self) -> Iterator[Problem]:
        if sum(body is not None for body in (self.json_, self.form, self.body)) > 1:
            yield Problem("", msg("give only one of 'json', 'form' and 'body'"))
        if self.paging and self.as_file:
            yield Problem("paging", msg("give only one of 'paging' and 'asFile'"))
        if not self.connection and self.url.is_constant and not re.match(r"(?i)\s*https?://", self.url.source):
            yield Problem(
                "url",
                msg(
                    "{expression} must start with http:// or https://, unless there is a connection",
                    expression=repr(self.url.source),
                ),
            )

    def warnings(self) -> Iterator[Problem]:
        if not self.method and (self.json_ or self.form or self.body):
            yield Problem("method", msg("there is a body but no method, so it is sent with GET"))
        for name in self.headers:
            if name.lower() in _CREDENTIALS and self.headers[name].is_constant:
                yield Problem(
                    f"headers.{name}", msg("anyone who can read the workflow can read this; put it in a connection")
                )

    @cached_property
    def _raw_body(self) -> tuple[Template, str]:
        """Returns the body, compiled for its media type, and that type."""
        source = cast(Template, self.body).source
        declared = [header.source for name, header in self.headers.items() if name.lower() == "content-type"]
        media_type = declared[0] if declared else _JSON if _LOOKS_LIKE_JSON.fullmatch(source.strip()) else _PLAIN
        return compile_text(source, escape_for(media_type)), media_type

    @cached_property
    def _whole_body(self) -> Template | None:
        """Returns the body as a value, if it is one expression and so may be a file."""
        source = cast(Template, self.body).source.strip()
        return compile_template(source) if _ONE_VALUE.fullmatch(source) else None

    def start(self, step: StepContext) -> Act:
        request = self.request_in(step)
        connection = step.world.connections.choose("http", self.connection.render(step)) if self.connection else None
        return Act(Pager(self.paging, step).begin(request) if self.paging else request, connection)

    def proceed(self, step: StepContext, outcome: Outcome) -> Act | Outcome:
        return Pager(self.paging, step).proceed(outcome) if self.paging else outcome

    def track(self, run: Run, row: Step, world: World, hold: Outcome | None = None) -> None:
        if self.paging and row.ended_at is not None:
            world.lists.drop(run.id, row.id)

    def request_in(self, scope: Scope) -> JsonObject:
        request: JsonObject = {
            "method": self.method.render(scope) if self.method else "GET",
            "url": self.url.render(scope),
        }
        if self.query and (query := _urlencoded(_bounded(self.query.render(scope)))):
            url = request["url"].partition("#")[0]
            request["url"] = f"{url}{'&' if '?' in url else '?'}{query}"
        if self.headers:
            request["headers"] = render_each(self.headers, scope)
        if self.json_:
            request["json"] = self.json_.render(scope)
        elif self.form:
            request["form"] = _bounded(self.form.render(scope))
        elif self.body and self._whole_body and is_file(file := self._whole_body.render(scope)):
            request["file"] = parse_file(file)
        elif self.body:
            request["body"] = self._raw_body[0].render(scope)
        return request

    def reads_files(self, request: Json) -> bool:
        return "file" in request or "form" in request

    def is_harmless(self, request: Json) -> bool:
        return bool(request) and request["method"] in SAFE_TO_REPEAT

    def only_reads(self, request: Json) -> bool:
        return self.is_harmless(request) and (not request or request.get("method") in (None, "GET", "HEAD", "OPTIONS"))

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        request, connection = attempt.request, cast("Http | None", attempt.connection)
        try:
            url = connection.locate(request["url"]) if connection else request["url"]
        except ValueError as error:
            return Outcome(Verdict.REFUSED, code="invalid_request", message=str(error))
        async with AsyncExitStack() as stack:
            headers, body = await self._content(request, outside, stack)
            headers = {"Idempotency-Key": attempt.key, **headers}
            sent = HttpRequest(request["method"], url, headers, body, connection.headers if connection else {})
            outcome = await outside.http.send(sent, timeout=attempt.timeout, files=outside.files, as_file=self.as_file)
        if self.paging and outcome.verdict is Verdict.DONE:
            return replace(outcome, output=outcome.output | {"url": url.strip()})  # A page's link is relative to it.
        return outcome

    async def _content(
        self, request: JsonObject, outside: Outside, stack: AsyncExitStack
    ) -> tuple[dict[str, str], bytes | Body | None]:
        """Returns the request's headers and its body. The files in that stay open as long as the stack."""

        async def opened(file: Json) -> Content:
            return await stack.enter_async_context(outside.files.open(parse_file(file)))

        headers: dict[str, str] = request.get("headers", {})
        if "json" in request:
            return {"Content-Type": _JSON, **headers}, encode(request["json"]).encode()
        if "body" in request:
            return {"Content-Type": self._raw_body[1], **headers}, request["body"].encode()
        if "file" in request:
            content = await opened(request["file"])
            return headers, Body(content.type, content)
        if "form" not in request:
            return headers, None
        pairs = [(name, value) for name, value in _pairs(request["form"]) if value is not None]
        declared = next((value for name, value in headers.items() if name.lower() == "content-type"), "")
        if not (declared.lower().startswith("multipart/form-data") or any(is_file(value) for _, value in pairs)):
            return {"Content-Type": _FORM, **headers}, _urlencoded(request["form"]).encode()
        fields = [(name, await opened(value) if is_file(value) else _spelled(value)) for name, value in pairs]
        # The type must name the boundary, which the workflow cannot know.
        return {name: value for name, value in headers.items() if name.lower() != "content-type"}, multipart(fields)


def _bounded(fields: JsonObject) -> JsonObject:
    """Refuses small fields that stand for a huge request, as they can since each nested value repeats its name."""
    if any(size > MAX_BYTES for size in accumulate(len(name) for name, _ in _pairs(fields))):
        raise too_large("request")
    return fields


def _urlencoded(fields: JsonObject) -> str:
    return urlencode([(name, _spelled(value)) for name, value in _pairs(fields) if value is not None], quote_via=quote)


def _spelled(value: Json) -> str:
    return value if isinstance(value, str) else encode(value)


def _pairs(fields: JsonObject) -> Iterator[tuple[str, Json]]:
    """A list of plain values repeats its name. Anything deeper is spelled with brackets, as in `items[0][price]`."""
    for name, value in fields.items():
        if isinstance(value, list) and not any(map(_is_nested, value)):
            yield from ((name, one) for one in value)
        else:
            yield from _bracketed(name.removesuffix("[]") if isinstance(value, list) else name, value)


def _bracketed(name: str, value: Json) -> Iterator[tuple[str, Json]]:
    if value and _is_nested(value):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _bracketed(f"{name}[{key}]", inner)
    else:
        yield name, None if _is_nested(value) else value


def _is_nested(value: Json) -> bool:
    return isinstance(value, dict | list) and not is_file(value)
