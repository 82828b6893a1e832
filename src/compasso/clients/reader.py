"""Fetches a page or a feed, and parses it in a child process.

Some markup takes quadratic time to parse, and a thread could not be stopped at the step's timeout.
"""

import asyncio
import pickle
import time
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import Callable
from contextlib import suppress

from compasso.clients.http import HttpClient, HttpRequest
from compasso.clients.replies import Reply
from compasso.clients.stoppable import COMMAND
from compasso.core.limits import MAX_BYTES, MAX_BYTES_TEXT
from compasso.core.outcomes import Outcome, Verdict
from compasso.core.values import Json, decode

Parse = Callable[[Reply], Json]
"""It must pickle. It raises ValueError for what it cannot read."""


class Reader:
    def __init__(self, http: HttpClient) -> None:
        self._http = http
        self._turn = asyncio.Lock()
        self._child: Process | None = None

    async def close(self) -> None:
        child, self._child = self._child, None
        if child:
            with suppress(ProcessLookupError):
                child.kill()
            await child.communicate()

    async def read(self, url: str, parse: Parse, *, timeout: float) -> Outcome:
        """The time spent waiting for the process is free, so that a page never fails for another's slowness."""
        began = time.monotonic()
        reply = await self._http.fetch(HttpRequest("GET", url, {}, None), timeout=timeout)
        if not isinstance(reply, Reply):
            return reply
        if reply.status >= 400:
            return reply.outcome()
        left = timeout - (time.monotonic() - began)
        async with self._turn:
            try:
                async with asyncio.timeout(left):
                    answer = await self._ask(pickle.dumps((parse, reply, timeout + 1)))
            except TimeoutError:
                return Outcome(Verdict.REFUSED, code="timeout", message="The page was not read within the timeout")
            except asyncio.LimitOverrunError:
                return Outcome(
                    Verdict.REFUSED, code="too_large", message=f"It gave more than {MAX_BYTES_TEXT}, the limit"
                )
            except (OSError, EOFError):
                return Outcome(
                    Verdict.FAULTED, code="unreadable", message="The process that read the page ended abruptly"
                )
        if "error" in answer:
            return Outcome(Verdict.REFUSED, code="unreadable", message=f"The page cannot be read: {answer['error']}")
        return Outcome(Verdict.DONE, answer["value"], log=reply.log)

    async def _ask(self, request: bytes) -> Json:
        if self._child is None or self._child.returncode is not None:
            self._child = await asyncio.create_subprocess_exec(
                *COMMAND, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, limit=MAX_BYTES, start_new_session=True
            )
        assert self._child.stdin and self._child.stdout
        try:
            self._child.stdin.write(request)
            await self._child.stdin.drain()
            return decode(await self._child.stdout.readuntil())
        except BaseException:
            await self.close()
            raise
