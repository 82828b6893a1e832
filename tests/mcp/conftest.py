import json
from contextlib import ExitStack, asynccontextmanager

import httpx2
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

from tests.support.servers import COMPASSO


@pytest.fixture
def db(sqlite_db):
    """MCP speaks only HTTP to the server, so one database is enough."""
    return sqlite_db


class Assistant:
    """The official client, for a test that does not await."""

    def __init__(self, portal, client):
        self._portal, self._client = portal, client

    def tools(self):
        return {tool.name: tool for tool in self._portal.call(self._client.list_tools).tools}

    def call(self, tool, /, **arguments):
        return self._result(tool, arguments, is_error=False)

    def error(self, tool, /, **arguments):
        return self._result(tool, arguments, is_error=True)["error"]

    def problems(self, tool, /, **arguments):
        return {problem["path"]: problem["message"] for problem in self.error(tool, **arguments)["details"]}

    def _result(self, tool, arguments, is_error):
        result = self._portal.call(self._client.call_tool, tool, arguments)
        [content] = result.content
        assert result.is_error == is_error, content.text
        if result.structured_content is None:
            return content.text
        assert json.loads(content.text) == result.structured_content
        return result.structured_content


@pytest.fixture
def assist(app, tmp_path):
    """Connects over HTTP in a `mode` of the client's, or over stdio with that `env`."""

    @asynccontextmanager
    async def over_http(key, mode):
        headers = {"Authorization": f"Bearer {key}", "Host": "compasso.example.org"}
        async with (
            httpx2.AsyncClient(headers=headers, timeout=100, trust_env=False) as http,
            Client(streamable_http_client(f"{app.url}/mcp", http_client=http), mode=mode) as client,
        ):
            yield client

    def connect(key=None, mode="auto", env=None):
        if env is None:
            client = over_http(key or app.key, mode)
        else:
            env = {"XDG_CONFIG_HOME": str(tmp_path / "config"), **env}
            client = Client(StdioServerParameters(command=COMPASSO[0], args=[*COMPASSO[1:], "mcp"], env=env), mode=mode)
        return Assistant(portal, opened.enter_context(portal.wrap_async_context_manager(client)))

    with start_blocking_portal() as portal, ExitStack() as opened:
        yield connect


@pytest.fixture
def assistant(assist):
    return assist()
