"""How client commands talk to a server. What goes wrong is a `Refusal`, which `main` prints."""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import islice
from typing import TYPE_CHECKING, Annotated, Any
from urllib.parse import quote

import typer

from compasso.app.options import DEFAULT_URL
from compasso.cli import remembered
from compasso.core.errors import Conflict, Invalid, NotFound, Problem, Refusal, TooLarge, Unauthorized, Unreadable

if TYPE_CHECKING:
    import httpx2

Url = Annotated[str | None, typer.Option("--url", metavar="URL", help="By default, the server that you started here.")]
ApiKey = Annotated[str | None, typer.Option("--api-key", metavar="KEY", help="By default, the one remembered for it.")]

_PAGE = 1_000
_CONNECT_SECONDS = 10
_REFUSALS = {kind.code: kind for kind in (Unreadable, NotFound, Conflict, TooLarge, Invalid)}


class Unreachable(Refusal):
    code = "unreachable"


def connect(url: str | None, api_key: str | None) -> "Client":
    """A remembered key only ever goes to the URL that it was remembered with."""
    url = url.rstrip("/") if url else None
    known = remembered.served_at(url) if url else remembered.nearest()
    if key := api_key or known.key:
        return Client(url or known.url or DEFAULT_URL, key.strip())
    if url := url or known.url:
        raise Unauthorized(f"no key is remembered for {url}; give --api-key, or make one with `compasso keys create`")
    raise Unreachable("you have started no server yet; run `compasso serve`, or give --url and --api-key")


def segment(name: str) -> str:
    """A user's text as one part of a path. Dots are escaped too, or `..` would lead to another call."""
    return quote(name, safe="", errors="surrogateescape").replace(".", "%2E")


class Client:
    """Each call gives the reply's `data`. Keywords make the query, without those that are None."""

    def __init__(self, url: str, key: str) -> None:
        import httpx2

        if not url.startswith(("http://", "https://")):
            raise Unreachable(f"--url must start with http:// or https://, like {DEFAULT_URL}")
        if not (key.isascii() and key.isprintable()):
            raise Unauthorized("--api-key has characters that no key has")
        self.url = url
        self._http = httpx2.Client(
            headers={"Authorization": f"Bearer {key}"},
            timeout=httpx2.Timeout(None, connect=_CONNECT_SECONDS),  # a sync run or an import takes what it takes
            trust_env=url.startswith("https://"),  # a proxy could read the key of a plain request
        )

    def get(self, path: str, **query: Any) -> Any:
        return self.call("GET", path, **query)

    def post(self, path: str, body: Any = None, **query: Any) -> Any:
        return self.call("POST", path, body, **query)

    def call(self, method: str, path: str, body: Any = None, **query: Any) -> Any:
        content = b"" if body is None else json.dumps(body, ensure_ascii=False).encode(errors="backslashreplace")
        return self.send(method, path, content, "application/json", **query)

    def send(self, method: str, path: str, content: bytes | Iterable[bytes], media_type: str, **query: Any) -> Any:
        """A body as it is, such as a file that is open for reading."""
        with self.stream(method, path, content, {"Content-Type": media_type}, **query) as response:
            return self._read(response)["data"]

    def items(self, path: str, limit: int | None = None, **query: Any) -> list[Any]:
        """A list, over as many pages as it has, or up to `limit`."""
        return list(islice(self._each(path, query | {"limit": min(limit or _PAGE, _PAGE)}), limit))

    @contextmanager
    def stream(
        self,
        method: str,
        path: str,
        content: bytes | Iterable[bytes] = b"",
        headers: dict[str, str] | None = None,
        **query: Any,
    ) -> Iterator["httpx2.Response"]:
        """A successful reply that is yet to be read."""
        import httpx2

        given = {name: value for name, value in query.items() if value is not None}
        try:
            request = self._http.build_request(method, self.url + path, params=given, content=content, headers=headers)
        except (httpx2.InvalidURL, UnicodeError) as error:
            raise Unreachable(f"cannot make a request to {self.url}: {error}") from None
        try:
            with closing(self._http.send(request, stream=True)) as response:
                if not response.is_success:
                    self._read(response)
                yield response
        except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
            raise Unreachable(f"cannot reach {self.url} ({error}); is `compasso serve` running?") from None
        except httpx2.HTTPError as error:
            raise Unreachable(f"{self.url} did not answer ({error}); it may have done what was asked") from None

    def _each(self, path: str, query: dict[str, Any]) -> Iterator[Any]:
        while True:
            with self.stream("GET", path, **query) as response:
                page = self._read(response)
            yield from page["data"]
            if not page["nextCursor"]:
                return
            query["cursor"] = page["nextCursor"]

    def _read(self, response: "httpx2.Response") -> Any:
        """The whole of a successful reply. Any other raises its refusal."""
        try:
            reply = json.loads(response.read())
        except ValueError:
            reply = None
        match reply:
            case {"data": _} if response.is_success:
                return reply
            case {"error": {"message": str(message)}} if response.status_code == 401:
                raise Unauthorized(f"{self.url}: {message}; give --api-key, or make one with `compasso keys create`")
            case {"error": {"code": str(code), "message": str(message), "details": list(details)}}:
                raise _REFUSALS.get(code, Refusal)(message, [Problem(one["path"], one["message"]) for one in details])
        raise Unreachable(f"{self.url} answered {response.status_code}, and not as Compasso does; check --url")
