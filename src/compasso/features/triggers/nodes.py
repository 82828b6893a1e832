"""The triggers that a webhook, a person, a chatbot or an action sets off, and the node that answers a webhook."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from compasso.base.errors import Invalid, Problem, StepError
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject
from compasso.base.json_schemas import parse_tool_name
from compasso.base.text import quote
from compasso.base.time.durations import MINUTE
from compasso.clients.payloads import dig, list_at
from compasso.core.pace import Rate, parse_rates
from compasso.core.run.context import StepContext
from compasso.core.run.decisions import Done
from compasso.core.run.ledger import checked
from compasso.core.workflow.captions import Caption
from compasso.core.workflow.fields import Name, OptionalName, Parsed, ReadBy, Slug, Value, templated
from compasso.core.workflow.form_fields import FormField, FormFields, answers_schema, reserved_names
from compasso.core.workflow.node import Chained, Fallible, Trigger
from compasso.core.workflow.outputs import ANY, ANY_OBJECT, INTEGER, TEXT, object_of, or_null
from compasso.core.workflow.references import Reference
from compasso.expressions import Escape, Template, compile_text
from compasso.expressions.parsing import limited_code
from compasso.features.triggers.page_texts import mistakes_in, unseen_names
from compasso.integrations.http import Headers, escape_for

RateLimit = Annotated[Rate, ReadBy(lambda value: parse_rates([value])[0], format="rate", examples=["100/1m"])]

_HEADER_NAME = re.compile(r"[A-Za-z0-9_-]+")
_CONTROL = re.compile(r"[\x00-\x08\x0a-\x1f\x7f]")
_NOT_THE_WORKFLOWS = re.compile(
    r"""
    content-length | content-encoding | transfer-encoding | connection | keep-alive | upgrade | trailer  # the framing
    | content-security-policy | x-content-type-options                  # what keeps a reply from running as a page
    | set-cookie | clear-site-data | strict-transport-security | alt-svc | service-worker-allowed | nel | report-to
    """,
    re.VERBOSE | re.IGNORECASE,
)


class WebhookTrigger(Trigger):
    """Starts a run when its secret URL is called. The payload is `body`, `query`, `headers` and `path`."""

    label = msg("Webhook")
    summary = msg("When another system calls an address")
    kind = "webhook"
    captions: ClassVar = {
        "connection": Caption(msg("Signature check"), msg("A connection that every call must satisfy.")),
        "deliveryId": Caption(msg("Delivery id"), msg("A call that repeats it starts nothing.")),
        "rateLimit": Caption(msg("Rate limit"), msg("Whatever is over it is turned away.")),
    }
    output_schema = object_of({"body": ANY, "query": ANY_OBJECT, "headers": object_of({}, others=TEXT), "path": TEXT})

    type: Literal["webhook_trigger"]
    connection: Slug | None = None
    """The check of a signature or a token, which every call must pass."""
    delivery_id: OptionalName | None = None
    """A repeat of this within 30 days gives the first run. By default `webhook-id`, `svix-id` or `Idempotency-Key`."""
    rate_limit: RateLimit = Rate(10_000, MINUTE)
    """The most calls that one server takes."""

    @property
    def references(self) -> list[Reference]:
        return [Reference("connection", "connection", self.connection, "webhook")] if self.connection else []


def _parse_status(value: Json) -> int:
    if not re.fullmatch("[2-5][0-9][0-9]", str(value)):
        raise ValueError(msg("{value} is not an HTTP status from 200 to 599", value=quote(value)))
    return int(value)


class Respond(Fallible, Chained):
    """Sets the reply of a sync webhook, which is sent when the run ends."""

    label = msg("Respond")
    summary = msg("Sets the reply to a webhook")
    category = "flow"
    captions: ClassVar = {
        "status": Caption(msg("Status"), msg("By default 200.")),
        "headers": Caption(msg("Headers"), msg("Of the reply.")),
        "body": Caption(msg("Body"), msg("Text or JSON.")),
    }
    output_schema = object_of({"status": INTEGER, "headers": object_of({}, others=TEXT), "body": ANY})

    type: Literal["respond"]
    status: Annotated[Parsed[int], templated(_parse_status, ["integer", "string"])] | None = None
    """By default 200."""
    headers: Headers = Field(default_factory=dict)
    body: Value | None = None
    """Text is sent as it is, with its values escaped to suit a Content-Type header. Anything else is sent as JSON."""

    def problems(self) -> Iterator[Problem]:
        for name, value in self.headers.items():
            if not _HEADER_NAME.fullmatch(name):
                yield Problem(f"headers.{name}", msg("a header's name has only letters, digits, '-' and '_'"))
            elif _NOT_THE_WORKFLOWS.fullmatch(name):
                yield Problem(f"headers.{name}", msg("this header is the server's, and a workflow cannot set it"))
            elif name.lower() == "content-type" and not value.is_constant:
                yield Problem(f"headers.{name}", msg("it decides how values are escaped, so it cannot be a template"))

    @cached_property
    def _escaped_body(self) -> Template | None:
        """Compiles the body for its media type, if it is text that needs escaping."""
        declared = [header.source for name, header in self.headers.items() if name.lower() == "content-type"]
        escape = escape_for(declared[0]) if declared else Escape.NONE
        is_text = self.body and isinstance(self.body.source, str)
        return compile_text(self.body.source, escape) if self.body and is_text and escape is not Escape.NONE else None

    def start(self, step: StepContext) -> Done:
        headers = {name.lower(): value.render(step).strip() for name, value in self.headers.items()}
        for name, value in headers.items():
            if _CONTROL.search(value):
                raise StepError("invalid_value", msg("the header {name} holds a control character", name=repr(name)))
        body = self._escaped_body or self.body
        reply = {
            "status": self.status.render(step) if self.status else 200,
            "headers": headers,
            "body": body.render(step) if body else None,
        }
        checked(reply, "output")  # so that a reply which is too large is never the run's
        step.run.state.reply_step_id = step.row.id
        return Done(reply)


class ToolTrigger(Trigger):
    """Starts a run when a chatbot calls a tool. The arguments are the run's variables."""

    label = msg("Chatbot tool")
    summary = msg("When a chatbot calls a tool")
    kind = "tool"
    gives_input = True
    captions: ClassVar = {"tool": Caption(msg("Tool"), msg("Its arguments are variables."))}
    output_schema = ANY_OBJECT

    type: Literal["tool_trigger"]
    tool: Annotated[str, ReadBy(parse_tool_name)]

    @property
    def topic(self) -> str:
        return self.tool

    @property
    def references(self) -> list[Reference]:
        return [Reference("tool", "tool", self.tool)]


class FormTrigger(Trigger):
    """Starts a run when its hosted form is submitted. The answers are the run's variables."""

    label = msg("Form")
    summary = msg("When someone fills in a form")
    kind = "form"
    gives_input = True
    literal_fields = ("fields",)
    captions: ClassVar = {
        "fields": Caption(msg("Questions"), msg("What the person fills in.")),
        "title": Caption(msg("Title"), msg("By default the workflow's name.")),
        "description": Caption(msg("Introduction"), msg("Above the questions.")),
        "thanks": Caption(msg("Thanks"), msg("Shown once it is sent.")),
        "access": Caption(
            msg("Who may use it"),
            msg("Others cannot open it."),
            choices={"public": msg("Anyone with the address"), "users": msg("Only the team, signed in")},
        ),
        "rateLimit": Caption(msg("Rate limit"), msg("Whatever is over it is turned away.")),
    }
    output_schema = ANY_OBJECT

    type: Literal["form_trigger"]
    fields: FormFields
    title: str | None = None
    """The page's heading. By default the workflow's name."""
    description: str | None = None
    """Shown above the fields."""
    thanks: str | None = None
    """Shown once the form has been sent. It sees the answers, and no step."""
    access: Literal["public", "users"] = "public"
    """Who may use it: anyone with its address, or only the project's signed-in users."""
    rate_limit: RateLimit = Rate(1_000, MINUTE)
    """The most submissions that one server takes."""

    def problems(self) -> Iterator[Problem]:
        return reserved_names(self.fields, "fields")

    def own_output_schema(self) -> JsonObject:
        """It has the answer to each of the `fields`, unless that was left blank."""
        return answers_schema(self.fields)

    @classmethod
    def as_saved(cls, source: JsonObject, *, is_import: bool) -> JsonObject:
        return _with_texts_checked(source, "fields", "title", "description", "thanks")

    def warnings(self) -> Iterator[Problem]:
        for path, text in (
            {"title": self.title, "description": self.description} | _labels(self.fields, "fields")
        ).items():
            yield from unseen_names(path, text, ())
        yield from unseen_names("thanks", self.thanks, [*(field.name for field in self.fields), "trigger", "run"])


class ManualTrigger(Trigger):
    """Starts a run when a person presses its button, alone or on a member. The inputs are the run's variables."""

    label = msg("Button")
    summary = msg("When someone on the team presses it")
    kind = "manual"
    gives_input = True
    literal_fields = ("inputs",)
    captions: ClassVar = {"inputs": Caption(msg("Questions"), msg("What the person fills in."))}
    output_schema = ANY_OBJECT

    type: Literal["manual_trigger"]
    inputs: FormFields = Field(default_factory=list)
    """What the person is asked for."""

    def problems(self) -> Iterator[Problem]:
        return reserved_names(self.inputs, "inputs")

    def own_output_schema(self) -> JsonObject:
        """It has the answer to each of the `inputs`, unless that was left blank."""
        return answers_schema(self.inputs)

    @classmethod
    def as_saved(cls, source: JsonObject, *, is_import: bool) -> JsonObject:
        return _with_texts_checked(source, "inputs")

    def warnings(self) -> Iterator[Problem]:
        for path, text in _labels(self.inputs, "inputs").items():
            yield from unseen_names(path, text, ())


class BeforeTrigger(Trigger):
    """Runs just before an action is done through the API or the app. A run that does not complete vetoes it."""

    label = msg("Before an action")
    summary = msg("Checks an action, and may stop it")
    kind = "before"
    forces_sync = True
    literal_fields = ("action",)
    captions: ClassVar = {"action": Caption(msg("Action"), msg("It is stopped unless the run completes."))}
    output_schema = object_of({"action": TEXT, "subject": or_null(TEXT), "data": ANY_OBJECT})

    type: Literal["before_trigger"]
    action: Name
    """`member.create`, `member.update`, `member.delete`, or a name of your own for `POST /v1/actions/NAME`."""

    @property
    def topic(self) -> str:
        return self.action


def _labels(fields: list[FormField], path: str) -> dict[str, str | None]:
    return {f"{path}.{index}.label": field.label for index, field in enumerate(fields)}


def _with_texts_checked(source: JsonObject, fields: str, *others: str) -> JsonObject:
    """Refuses a mistake in the label of one of its `fields`, or in one of the other texts that are named."""
    texts = {name: source.get(name) for name in others}
    texts |= {f"{fields}.{index}.label": dig(field, "label") for index, field in enumerate(list_at(source, fields))}
    with limited_code():
        problems = list(mistakes_in(texts))
    if problems:
        raise Invalid.of(problems)
    return source
