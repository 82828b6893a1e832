from typing import Literal, cast

from msgspec.structs import replace

from compasso.clients.connections.http import Http
from compasso.clients.http import HttpRequest
from compasso.clients.outside import Outside
from compasso.clients.payloads import dig, text_at
from compasso.clients.redaction import excerpt
from compasso.core.context import StepContext
from compasso.core.decisions import Act
from compasso.core.fields import NameTemplate, Text, Words
from compasso.core.outcomes import Outcome, Verdict
from compasso.core.values import Json, encode
from compasso.nodes.outside import Attempt, Performed


class GenerateText(Performed):
    """Asks an OpenAI-compatible service. The output is `text`, `model` and `usage`. An answer cut short is an error."""

    label = Words("Generate text", "Gerar texto")

    type: Literal["generate_text"]
    connection: NameTemplate
    """An HTTP connection, whose `baseUrl` is what comes before `/chat/completions`."""
    prompt: Text
    system: Text | None = None
    """Instructions that come before the prompt."""
    model: NameTemplate | None = None
    """Most services require it."""

    @property
    def needs_connection(self) -> tuple[str, str | None] | None:
        return ("http", self.connection.constant) if self.connection.constant else None

    def start(self, step: StepContext) -> Act:
        turns = {"system": self.system, "user": self.prompt}
        messages = [{"role": role, "content": text.render(step)} for role, text in turns.items() if text]
        model = {"model": self.model.render(step)} if self.model else {}
        return Act({**model, "messages": messages}, step.world.connections.choose("http", self.connection.render(step)))

    def is_harmless(self, request: Json) -> bool:
        return True

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        service = cast(Http, attempt.connection)
        headers = {"Content-Type": "application/json", "Idempotency-Key": attempt.key}
        url, body = service.locate("/chat/completions"), encode(attempt.request).encode()
        outcome = await outside.http.send(
            HttpRequest("POST", url, headers, body, service.headers), timeout=attempt.timeout
        )
        return _answer_in(outcome) if outcome.verdict is Verdict.DONE else outcome


def _answer_in(outcome: Outcome) -> Outcome:
    body = outcome.output["body"]
    choice = dig(body, "choices", 0)
    if refusal := text_at(choice, "message", "refusal"):
        return replace(outcome, verdict=Verdict.REFUSED, code="refused", message=f"The model said: {excerpt(refusal)}")
    if (reason := text_at(choice, "finish_reason")) in ("length", "content_filter"):
        return replace(outcome, verdict=Verdict.REFUSED, code="incomplete", message=f"The text was cut short: {reason}")
    if not (text := text_at(choice, "message", "content").strip()):
        return replace(outcome, verdict=Verdict.FAULTED, code="bad_reply", message="The reply holds no text")
    return replace(outcome, output={"text": text, "model": dig(body, "model"), "usage": dig(body, "usage")})
