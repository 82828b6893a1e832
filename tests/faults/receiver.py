"""A loopback receiver with moods. It keeps the one true record of what was done."""

import json
import random
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TIMEOUT_SECONDS = 2
"""What the workflows wait for a reply."""

_HANG_UP = None
_MOODS = {
    # Whether it acts, the most seconds that it takes, and its reply.
    "well": [(True, 0.1, 200)],
    "slow": [(True, 1.5, 200)],
    "failing": [(False, 0, 503), (False, 0, 429), (False, 0, _HANG_UP), (True, 0, _HANG_UP)],
    "silent": [(True, TIMEOUT_SECONDS * 2, _HANG_UP), (False, TIMEOUT_SECONDS * 2, _HANG_UP)],
}


class MoodyReceiver(ThreadingHTTPServer):
    request_queue_size = 1024

    def __init__(self, seed):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.mood = "well"
        self.arrivals = []
        self.chance = random.Random(seed)
        threading.Thread(target=self.serve_forever, args=[0.1], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def has_done(self, journey, send):
        return any((arrival["journey"], arrival["send"]) == (journey, send) for arrival in self.arrivals)


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def handle(self):
        with suppress(OSError):  # Senders are killed.
            super().handle()

    def _respond(self):
        server, length = self.server, int(self.headers.get("Content-Length", 0))
        body = self.rfile.read(length)
        self.close_connection = True
        if not body or len(body) < length:  # Its sender was killed half way.
            return
        acts, most_seconds, status = server.chance.choice(_MOODS[server.mood])
        if acts:
            server.arrivals.append({**json.loads(body), "key": self.headers["Idempotency-Key"]})
        time.sleep(server.chance.uniform(most_seconds / 2, most_seconds))
        if status is not _HANG_UP:
            self.send_response_only(status)
            self.send_header("Content-Length", "0")
            self.send_header("Connection", "close")
            self.end_headers()

    do_POST = do_PUT = _respond

    def log_message(self, *_):
        pass
