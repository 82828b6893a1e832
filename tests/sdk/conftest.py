import asyncio
from collections.abc import AsyncIterator
from inspect import iscoroutine

import pytest

from compasso.sdk import AsyncCompasso, Compasso
from compasso.sdk.resource import Resource


@pytest.fixture
def db(sqlite_db):
    """The SDK speaks only HTTP, so one database is enough."""
    return sqlite_db


class Awaited:
    """Lets a test that is written for the blocking client drive the other."""

    def __init__(self, resource, runner):
        self._resource, self._runner = resource, runner

    def __getattr__(self, name):
        found = getattr(self._resource, name)
        if isinstance(found, Resource):
            return Awaited(found, self._runner)
        return lambda *args, **kwargs: self._finish(found(*args, **kwargs))

    def _finish(self, result):
        if iscoroutine(result):
            return self._runner.run(result)
        assert isinstance(result, AsyncIterator)

        async def step():
            return await anext(result, None)

        return iter(lambda: self._runner.run(step()), None)


@pytest.fixture(params=["blocking", "awaiting"])
def connect(request):
    opened = []

    def client(*args, **options):
        is_blocking = request.param == "blocking"
        opened.append(Compasso(*args, **options) if is_blocking else Awaited(AsyncCompasso(*args, **options), runner))
        return opened[-1]

    with asyncio.Runner() as runner:
        yield client
        for one in opened:
            one.close()


@pytest.fixture
def client(app, connect):
    return connect(app.url, app.key)
