"""Two custom nodes for a shop: one that touches only the database, and one that acts on the outside world."""

import json
from typing import ClassVar, Literal, cast

from pydantic import Field

from compasso.plugin import (
    Act,
    Action,
    Attempt,
    Caption,
    Done,
    Http,
    HttpRequest,
    Json,
    NameTemplate,
    Outcome,
    Outside,
    Performed,
    StepContext,
    StepError,
    Value,
    Words,
)


def _whole(value: Json) -> int:
    """What is typed in the builder, or imported from a spreadsheet, is text."""
    try:
        return int(str(value))
    except ValueError:
        raise StepError("invalid_value", f"points are a whole number, not {value!r}") from None


class AddPoints(Action):
    """Adds to the member's `points`. The output is the new `total`."""

    label = Words("Add points", "Somar pontos")
    summary = Words("Rewards a member", "Recompensa um membro")
    category = "member"
    captions: ClassVar = {"points": Caption("Points | Pontos", "A whole number. | Um número inteiro.")}

    type: Literal["add_points"]
    points: Value

    def start(self, step: StepContext) -> Done:
        id = step.require_subject("there is nobody to give points to")
        if (member := step.world.members.get(id)) is None:
            raise StepError("no_member", f"there is no member {id!r}")
        points, before = _whole(self.points.render(step)), _whole(member.get("points", 0))
        step.world.members.update(id, {"points": before + points}, step.run)
        return Done({"total": before + points}, {"points": points})


class IssueCoupon(Performed):
    """Asks the shop for a coupon for the member. The output is its `code`."""

    label = Words("Issue coupon", "Emitir cupom")
    summary = Words("Asks the shop for a discount", "Pede um desconto à loja")
    captions: ClassVar = {
        "connection": Caption("Shop | Loja", "An HTTP connection. | Uma conexão HTTP."),
        "percent": Caption("Discount | Desconto", "In percent. | Em porcentagem."),
    }

    type: Literal["issue_coupon"]
    connection: NameTemplate
    percent: int = Field(10, ge=1, le=100)

    def start(self, step: StepContext) -> Act:
        request = {"customer": step.require_subject("there is nobody to give a coupon to"), "percent": self.percent}
        return Act(request, step.world.connections.choose("http", self.connection.render(step)))

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        shop, body = cast(Http, attempt.connection), json.dumps(attempt.request).encode()
        headers = {"Content-Type": "application/json", "Idempotency-Key": attempt.key}
        request = HttpRequest("POST", shop.locate("/coupons"), headers, body, shop.headers)
        return await outside.http.send(request, timeout=attempt.timeout)

    def conclude(self, step: StepContext, output: Json) -> Json:
        match output["body"]:
            case {"code": str(code)}:
                return {"code": code}
        raise StepError("bad_reply", "the shop's reply has no coupon's code")
