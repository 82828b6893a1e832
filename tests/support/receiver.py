"""A loopback HTTP server that records what it is sent and answers as the test says."""

import json
import threading
from collections import defaultdict, deque
from contextlib import suppress
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PATIENCE = 20
"""Seconds after which a wait fails the test."""

_DROP = object()


@dataclass(frozen=True)
class Call:
    """`path` and `query` are as they were on the wire. Header names match in any case."""

    method: str
    path: str
    query: str
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """Answers 200 `{"ok": true}` unless something else is queued for the path. `tls` is a server's SSLContext."""

    def __init__(self, tls=None):
        self.calls = []
        self._queued = defaultdict(deque)
        self._held = set()
        self._changed = threading.Condition()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.answer = self._answer
        if tls:
            self._server.socket = tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_address[1]
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.release()
        self._server.shutdown()
        self._server.server_close()

    def reply(self, path, status, headers=None, body=None):
        """Queues one reply. Bytes and text go as they are, anything else as JSON.

        A Content-Length that is larger than the body makes a reply that is cut short.
        """
        self._queued[path].append(_prepare(status, headers or {}, body))

    def drop(self, path):
        """Queues one closing of the connection, after the request was read, in place of a reply."""
        self._queued[path].append(_DROP)

    def hold(self, path):
        """Calls to the path are recorded at once, but answered only after `release`."""
        with self._changed:
            self._held.add(path)

    def release(self):
        with self._changed:
            self._held.clear()
            self._changed.notify_all()

    def wait_for(self, count):
        """Blocks until that many calls have come, and returns them."""
        with self._changed:
            arrived = self._changed.wait_for(lambda: len(self.calls) >= count, PATIENCE)
            assert arrived, f"expected {count} calls, got {len(self.calls)}"
            return list(self.calls)

    def _answer(self, call):
        with self._changed:
            self.calls.append(call)
            queued = self._queued[call.path]
            answer = queued.popleft() if queued else _prepare(200, {}, {"ok": True})
            self._changed.notify_all()
            self._changed.wait_for(lambda: call.path not in self._held)
            return answer


def _prepare(status, headers, body):
    match body:
        case None | bytes():
            content, own = body or b"", {}
        case str():
            content, own = body.encode(), {"Content-Type": "text/plain; charset=utf-8"}
        case _:
            content, own = json.dumps(body).encode(), {"Content-Type": "application/json"}
    given = {name.title(): str(value) for name, value in headers.items()}
    return status, {**own, "Content-Length": str(len(content)), **given}, content


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def handle(self):
        with suppress(OSError):  # Clients hang up on purpose: timeouts, cancels, kills.
            super().handle()

    def _respond(self):
        path, _, query = self.path.partition("?")
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        answer = self.server.answer(Call(self.command, path, query, self.headers, body))
        if answer is _DROP:
            self.close_connection = True
            return
        status, headers, content = answer
        self.send_response_only(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)
        if int(headers["Content-Length"]) != len(content):
            self.close_connection = True

    do_GET = do_HEAD = do_POST = do_PUT = do_PATCH = do_DELETE = do_OPTIONS = _respond

    def log_message(self, *_):
        pass
