"""The machine that Compasso runs on: its processes, which die and are started again, and the way to call its API."""

import asyncio
import json
import re
import sqlite3
from contextlib import closing, contextmanager
from contextvars import Context
from functools import cache
from types import SimpleNamespace
from typing import NamedTuple
from urllib.parse import urlsplit

from compasso.api.application import create_api
from compasso.clients.guard import not_sent, unanswered
from compasso.clients.http import HttpClient
from compasso.engine.engine import Engine
from compasso.engine.vault import Vault
from compasso.server.wiring import features
from compasso.service.options import Options
from compasso.service.service import Service
from compasso.store.db.database import Database, Unavailable
from tests.faults.simulated.mail import Mail
from tests.faults.simulated.scheduler import Killed, owner

URL = "https://compasso.test"
FILE = "compasso.db"

_VAULT = Vault("a key that is only ever used in tests")
_TOKEN = re.compile("(?<=/unsubscribe/).*")
"""It is left out of the trace, since its cipher has randomness of its own, which no seed decides."""
_api = cache(lambda: create_api(None))
_first_engines = []


class Response(NamedTuple):
    status: int
    body: bytes

    @property
    def data(self):
        return json.loads(self.body)["data"]


class Machine:
    def __init__(self, loop, disk, internet, evidence, *, has_second_worker):
        self.loop, self.disk, self.internet, self.evidence = loop, disk, internet, evidence
        self.key = ""
        self.processes = [None] * (1 + has_second_worker)
        """The first serves the API. The second only works, and shares the database as it would on PostgreSQL."""
        self.has_second_worker = has_second_worker
        self.lives = []
        """Every process is kept, or the garbage collector would shut one down, at a moment of its own choosing."""
        self._concurrency = loop.random.choice((1, 3, 64))

    async def keep_running(self):
        while True:
            self.disk.switch_on()
            await asyncio.gather(*map(self._supervise, range(len(self.processes))))

    def switch_off(self, *, cuts_power):
        self.disk.switch_off(lambda: not cuts_power or self.loop.random.random() < 0.8)
        for process in self.processes:
            process.kill()

    async def let_time_pass(self, seconds):
        """Leases are moved along, since live workers would have renewed them and a dead one's should still be felt."""
        await self.loop.skip(seconds)
        self.evidence.note(self.loop.time(), seconds, "seconds pass")
        if self.has_second_worker and self.disk.is_on:
            with closing(sqlite3.connect(self.disk.folder / FILE, isolation_level=None)) as connection:
                connection.execute("UPDATE workers SET expires_at = expires_at + ?", [seconds * 1000])

    async def _supervise(self, place):
        while self.disk.is_on:
            self.processes[place] = process = Process(self, self._concurrency, serves_api=place == 0)
            self.lives.append(process)
            try:
                await asyncio.wait([process.start(process.serve())])
            finally:
                process.kill()
                process.database.close()
            await asyncio.sleep(self.loop.delay(0.3))

    async def request(self, method, path, body=None, headers=None):
        """Makes one call, and returns None if no reply came."""
        await asyncio.sleep(self.loop.delay(0.005))
        if not (process := self.processes[0]).is_ready or process.is_dead:
            return None
        content = body if isinstance(body, bytes) else b"" if body is None else json.dumps(body).encode()
        headers = {"authorization": f"Bearer {self.key}", "content-type": "application/json", **(headers or {})}
        await asyncio.wait([call := process.start(process.answer(method, path, content, headers))])
        if process.is_dead or self.loop.strikes("api_reply_lost", 0.15):
            return None
        response = call.result()
        self.evidence.note(self.loop.time(), method, _TOKEN.sub("", path), *response)
        if response.status >= 500 and response.status != 503:
            self.evidence.errors.append(f"{method} {path} answered {response.status}")
        return response

    async def call(self, method, path, body=None, headers=None, *, may_be=()):
        """Calls until there is an answer, which must be a success or have one of the statuses in `may_be`."""
        pause = 0.2
        while not (response := await self.request(method, path, body, headers)) or response.status == 503:
            pause = min(pause * 2, 2)
            await asyncio.sleep(pause)
        if response.status >= 300 and response.status not in may_be:
            self.evidence.errors.append(f"{method} {path} was refused: {response.body.decode()}")
        return response

    async def all(self, path):
        return (await self.call("GET", f"{path}{'&' if '?' in path else '?'}limit=1000")).data


class Process:
    """One life of `compasso serve` or `worker`. Once it is dead, none of its code reaches the disk or the network."""

    def __init__(self, machine, concurrency, *, serves_api):
        self.machine, self.loop = machine, machine.loop
        self.is_ready = self.is_dead = False
        self.is_cut_off = False
        """It cannot reach the database, though it still reaches the internet."""
        self._serves_api = serves_api
        self.database = _Database(self)
        self._options = Options(public_url=URL, concurrency=concurrency)
        self._tasks = {}

    def start(self, coroutine):
        context = Context()
        context.run(owner.set, self)
        return self.loop.create_task(coroutine, context=context)

    def adopt(self, task):
        self._tasks[task] = None
        task.add_done_callback(self._tasks.pop)
        if self.is_dead:
            task.cancel()

    def kill(self, *, cuts_power=False):
        if not self.is_dead:
            self.is_dead = True
            self.machine.evidence.note(self.loop.time(), "killed", "server" if self._serves_api else "worker")
            if self.machine.disk.is_on and (cuts_power or not self.machine.has_second_worker):
                self.machine.switch_off(cuts_power=cuts_power)
            for task in list(self._tasks):
                task.cancel()

    async def serve(self):
        service = Service(Engine(self.database, _VAULT, URL, features()), self._options)
        service.outside.http, service.outside.mail = _Http(self), Mail(self)
        if self.machine.has_second_worker:
            _share_database(service.worker._lease)
        if self._serves_api:
            _api().state.service = service
        self._running = service.running()
        await self._running.__aenter__()  # It is never left, since a process that is killed does not shut down.
        self.is_ready = True
        await self.loop.create_future()

    async def answer(self, method, target, content, headers):
        path, _, query = target.partition("?")
        scope = {
            "type": "http",
            "asgi": {"spec_version": "2.4"},
            "method": method,
            "scheme": "https",
            "path": path,
            "query_string": query.encode(),
            "headers": [(name.encode(), value.encode()) for name, value in headers.items()],
        }
        sent = []

        async def receive():
            return {"type": "http.request", "body": content}

        async def send(message):
            sent.append(message)

        await _api()(scope, receive, send)
        return Response(sent[0]["status"], b"".join(message["body"] for message in sent[1:]))

    def may_die(self, fault, chance):
        if self.loop.strikes(fault, chance):
            self.kill(cuts_power=fault.startswith("power_cut"))
        return self.is_dead


def _share_database(lease):
    """Has a lease reckon with other workers, as on PostgreSQL. Transactions are whole here, so none holds a lock."""
    database = lease._database
    lease._database = SimpleNamespace(is_sqlite=False, client_name=database.client_name, writing=database.writing)
    lease._unlock = lambda: None


class _Database(Database):
    def __init__(self, process):
        super().__init__(str(process.machine.disk.folder / FILE))
        self._process = process
        # Compiling every statement again would be most of what a restart costs.
        _first_engines[:] = [first := (_first_engines or [self._engine])[0]]
        for engine in (self._engine, self._writing_engine):
            engine.dialect, engine._compiled_cache = first.dialect, first._compiled_cache

    def _fails(self, fault, chance):
        """A process that met one of these as it started would only exit, as it does in a crash."""
        return self._process.is_ready and self._process.loop.strikes(fault, chance)

    @contextmanager
    def reading(self, project_id=""):
        if self._process.is_dead or self._process.is_cut_off or self._fails("read_fails", 0.02):
            raise Unavailable("a read failed")
        with super().reading(project_id) as tx:
            yield tx

    def look_up(self, project_id, query):
        with self.reading(project_id):  # which may fail
            return super().look_up(project_id, query)

    @contextmanager
    def writing(self, project_id=""):
        process, disk = self._process, self._process.machine.disk
        if process.is_dead:
            raise Killed
        if process.is_cut_off:
            raise Unavailable("the database is out of reach")
        with super().writing(project_id) as tx:
            yield tx
            if process.may_die("crash_before_commit", 0.003):
                raise Killed
            if self._fails("commit_fails", 0.1):
                raise Unavailable("the commit failed")
            disk.fails_at_next_sync = process.loop.strikes("power_cut_in_commit", 0.003)
        if disk.fails_at_next_sync:
            process.kill(cuts_power=True)
        if process.is_dead or process.may_die("crash_after_commit", 0.003):
            raise Killed
        if process.may_die("power_cut_after_commit", 0.003):
            raise Killed
        if self._fails("commit_reply_lost", 0.1):
            raise Unavailable("the commit went through, and its reply was lost")


def service_of(url):
    return urlsplit(url).hostname.removesuffix(".test")


class _Http(HttpClient):
    """Carries requests to the simulated internet, and breaks at each point on the way there and back."""

    def __init__(self, process):
        self._process = process

    async def _fetch(self, request, timeout, download):
        with self._process.loop.occupied():
            return await self._exchange(request, timeout, download)

    async def _exchange(self, request, timeout, download):
        loop, internet, began = self._process.loop, self._process.machine.internet, self._process.loop.time()
        await self._travel("crash_before_send")
        if internet.is_unreachable(service_of(request.url)) or loop.strikes("connection_refused", 0.05):
            return not_sent("outside.test", ConnectionRefusedError(111, "Connection refused"))
        if loop.strikes("request_lost", 0.04):
            return unanswered("outside.test", ConnectionResetError())
        reply = await internet.serve(request, began, download)
        await self._travel("crash_after_send")
        if loop.strikes("reply_lost", 0.06):
            return unanswered("outside.test", ConnectionResetError())
        if loop.strikes("reply_never_comes", 0.005):
            await asyncio.sleep(timeout)
            return unanswered("outside.test", TimeoutError())
        return reply

    async def _travel(self, fault):
        await asyncio.sleep(self._process.loop.delay(0.03))
        if self._process.may_die(fault, 0.02):
            raise asyncio.CancelledError
