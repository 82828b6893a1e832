import pytest

from tests.channels.support import ending, on_sqlite, step_of

pytestmark = on_sqlite

PATH = "/v1/chat/completions"
NODE = {
    "type": "generate_text",
    "connection": "ai",
    "model": "small",
    "system": "Be brief.",
    "prompt": "On {{ topic }}",
}


@pytest.fixture(autouse=True)
def _connect(app, receiver):
    settings = {"type": "http", "baseUrl": f"{receiver.url}/v1", "headers": {"Authorization": "Bearer sk-the-key"}}
    app.call("PUT", "/v1/connections/ai", settings)


def completion(content, finish_reason="stop", **message):
    choice = {
        "index": 0,
        "message": {"role": "assistant", "content": content, **message},
        "finish_reason": finish_reason,
    }
    return {"object": "chat.completion", "model": "small-1", "choices": [choice], "usage": {"total_tokens": 12}}


def ask(app, receiver, status, body):
    receiver.reply(PATH, status, body=body)
    return step_of(app, NODE, input={"topic": '"hope"'})


def test_the_prompt_is_sent_as_a_chat_and_the_answer_is_the_text(app, receiver):
    step = ask(app, receiver, 200, completion("Esperança.\n"))
    assert step["output"] == {"text": "Esperança.", "model": "small-1", "usage": {"total_tokens": 12}}
    [call] = receiver.calls
    messages = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": 'On "hope"'}]
    assert (call.json, call.headers["Authorization"]) == ({"model": "small", "messages": messages}, "Bearer sk-the-key")


def test_only_a_whole_answer_completes_the_step_and_a_fault_is_retried(app, receiver):
    for status, body, expected in [
        (200, completion("Esper", "length"), ("failed", "incomplete")),
        (200, completion(None, refusal="I cannot."), ("failed", "refused")),
        (200, {"choices": []}, ("waiting", "bad_reply")),
        (500, {"error": {"message": "Oops"}}, ("waiting", "http_500")),
    ]:
        assert ending(ask(app, receiver, status, body)) == expected


def test_a_key_that_the_service_echoes_is_not_kept(app, receiver):
    step = ask(app, receiver, 401, {"error": {"message": "Incorrect API key provided: sk-the-key"}})
    assert (ending(step), "sk-the-key" in str(step)) == (("failed", "http_401"), False)
