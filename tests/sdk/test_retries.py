from email.utils import formatdate
from time import time
from types import SimpleNamespace

import httpx2
import pytest

from compasso import sdk
from compasso.sdk import drivers
from tests.support.nodes import on
from tests.support.postgres import free_port

ACCEPTED = {"data": {"id": "1", "runs": []}}
BUSY = {"error": {"code": "unavailable", "message": "try again shortly", "details": []}}


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    asked = []

    async def pause(seconds):
        asked.append(seconds)

    monkeypatch.setattr(drivers, "time", SimpleNamespace(sleep=asked.append))
    monkeypatch.setattr(drivers, "_sleep", pause)
    return asked


class LosingFirstReply(httpx2.HTTPTransport):
    """The server does what was asked, and the client never hears of it."""

    has_lost = False

    def handle_request(self, request):
        response = super().handle_request(request)
        if self.has_lost:
            return response
        self.has_lost = True
        response.read()
        raise httpx2.ReadError("the connection was reset")


@pytest.mark.parametrize(
    "send",
    [
        lambda client: client.events.publish("go"),
        lambda client: client.events.publish_many([sdk.NewEvent("go")]),
        lambda client: client.tools.call("book"),
    ],
)
def test_an_event_or_a_tool_call_whose_reply_is_lost_happens_once(app, pauses, send):
    app.call("PUT", "/v1/tools/book", {"description": "Books"})
    app.save({"go": on("go"), "tool": {"type": "tool_trigger", "tool": "book"}})
    with sdk.Compasso(app.url, app.key, transport=LosingFirstReply()) as client:
        send(client)
    assert (len(pauses), len(app.runs())) == (1, 1)


def test_a_run_whose_reply_is_lost_is_not_started_again(app):
    app.save({"done": {"type": "end"}})
    with sdk.Compasso(app.url, app.key, transport=LosingFirstReply()) as client, pytest.raises(sdk.Uncertain):
        client.runs.start("flow")
    assert len(app.runs()) == 1


@pytest.mark.parametrize("status", [500, 502, 503, 504, 200])
def test_no_doubtful_reply_repeats_a_write_that_is_not_safe(connect, receiver, status):
    receiver.reply("/v1/members", status, {"Retry-After": 1}, BUSY)
    with pytest.raises(sdk.Uncertain, match="may have done"):
        connect(receiver.url, "key").members.create({"name": "Ana"})
    assert len(receiver.calls) == 1


def test_a_write_that_was_turned_away_is_sent_again_when_the_server_says(connect, receiver, pauses):
    receiver.reply("/v1/actions/go", 429, {"Retry-After": 7}, "Slow down")
    receiver.reply("/v1/actions/go", 429, {"Retry-After": formatdate(time() + 50, usegmt=True)}, BUSY)
    receiver.reply("/v1/actions/go", 429, {"Retry-After": "whenever"}, BUSY)
    receiver.reply("/v1/actions/go", 202, body=ACCEPTED)
    assert connect(receiver.url, "key").events.attempt("go").id == "1"
    assert pauses == [7, pytest.approx(40, abs=10), pytest.approx(1.75, abs=0.25)]


def test_a_long_retry_after_is_left_to_the_caller(connect, receiver, pauses):
    receiver.reply("/v1/events", 429, {"Retry-After": 3600}, BUSY)
    with pytest.raises(sdk.TooMany) as raised:
        connect(receiver.url, "key").events.publish("go")
    assert (raised.value.retry_after, pauses) == (3600, [])


def test_a_read_is_tried_a_few_times_with_growing_pauses(connect, receiver, pauses):
    receiver.drop("/v1/runs/1")
    for _ in range(5):
        receiver.reply("/v1/runs/1", 503, body=BUSY)
    with pytest.raises(sdk.Unavailable, match="try again shortly"):
        connect(receiver.url, "key").runs.get("1")
    assert len(receiver.calls) == 4
    assert pauses[0] < pauses[1] < pauses[2]


def test_a_write_that_never_left_is_tried_again_and_is_not_uncertain(connect, pauses):
    with pytest.raises(sdk.Unavailable, match="cannot reach"):
        connect(f"http://127.0.0.1:{free_port()}", "key", attempts=2).runs.start("flow")
    assert len(pauses) == 1


def test_doubt_outlasts_a_later_refusal(connect, receiver):
    receiver.drop("/v1/events")
    receiver.reply("/v1/events", 401, body=BUSY)
    with pytest.raises(sdk.Uncertain):
        connect(receiver.url, "key").events.publish("go")


def test_a_redirect_does_not_take_the_key_elsewhere(connect, receiver):
    receiver.reply("/v1/runs/1", 307, {"Location": "/elsewhere"})
    with pytest.raises(sdk.Unavailable, match="answered 307"):
        connect(receiver.url, "key").runs.get("1")
    assert len(receiver.calls) == 1
