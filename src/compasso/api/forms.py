"""The hosted page of a `form_trigger`. It needs no script, and every refusal is a page too."""

import asyncio
import secrets
import time
from collections.abc import Sequence
from functools import cache
from typing import get_args

from fastapi import Response
from fastapi.responses import HTMLResponse, RedirectResponse
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from compasso.api.access import identify
from compasso.api.bodies import read_body
from compasso.api.calls import Anyone, Visit
from compasso.api.routes import Routes
from compasso.app import forms
from compasso.app.forms import Declined, Form
from compasso.core import errors
from compasso.core.errors import Forbidden, Invalid, Problem, Refusal, TooMany, Unreadable
from compasso.core.fields import Words
from compasso.core.forms import read_answers
from compasso.core.project import Locale
from compasso.core.values import JsonObject

routes = Routes("Forms")

_TICKET = "_ticket"
_FORM: JsonObject = {"application/x-www-form-urlencoded": {"type": "object"}}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; form-action 'self'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Robots-Tag": "noindex",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}
_REFUSALS: dict[type[Refusal], tuple[int, Words]] = {
    errors.Unreadable: (400, Words("The answers could not be read.", "Não foi possível ler as respostas.")),
    errors.Unauthorized: (
        401,
        Words("Sign in, then reload this page.", "Entre na sua conta e recarregue a página."),
    ),
    errors.Forbidden: (403, Words("Your account cannot use this form.", "Sua conta não pode usar este formulário.")),
    errors.NotFound: (404, Words("There is no form at this address.", "Não há formulário neste endereço.")),
    errors.Conflict: (409, Words("This form is not taking answers.", "Este formulário não está aceitando respostas.")),
    errors.TooLarge: (413, Words("The answers are too long.", "As respostas são longas demais.")),
    errors.Invalid: (422, Words("Check these answers:", "Confira estas respostas:")),
    Declined: (422, Words("Your answers were not accepted.", "Suas respostas não foram aceitas.")),
    errors.TooMany: (
        429,
        Words("The form is busy. Try again shortly.", "Há muitos envios. Tente de novo em breve."),
    ),
}


@routes.on("GET /forms/{token}", public=True)
async def show_form(visit: Anyone, token: str, lang: Locale | None = None, sent: bool = False) -> Response:
    """In the language of `lang`, else the browser's, else the project's."""
    page = _Page(visit, lang)
    try:
        await page.open(token, is_sent=sent)
    except Refusal as refusal:
        return page.refuse(refusal)
    return page.render(is_sent=sent)


@routes.on("POST /forms/{token}", status=303, body=_FORM, public=True)
async def submit_form(visit: Anyone, token: str, lang: Locale | None = None) -> Response:
    """Starts a run, and leads on to a page of thanks. Wrong answers give the form again, as it was filled in."""
    page = _Page(visit, lang)
    try:
        form = await page.open(token)
        typed = await asyncio.to_thread(read_body, visit.request.headers.get("content-type", ""), await visit.bytes())
        if not isinstance(typed, dict):
            raise Unreadable("expected a form")
        page.typed = typed
        visit.service.rate_limits.take(form.trigger.id, form.node.rate_limit, time.monotonic())
        answers = read_answers(form.node.fields, typed, form.locale, page.language)
        await forms.submit(visit.service, form, token, answers, typed.get(_TICKET))
    except Refusal as refusal:
        return page.refuse(refusal)
    return RedirectResponse(f"?sent=true&lang={page.language}", 303, _HEADERS)


class _Page:
    def __init__(self, visit: Visit, asked: Locale | None) -> None:
        self.typed: JsonObject = {}
        self._visit = visit
        self._form: Form | None = None
        """Only once the visitor may see it."""
        self._wanted = asked or _browser_language(visit.request.headers.get("accept-language", ""))
        self.language: Locale = self._wanted or "en"

    async def open(self, token: str, *, is_sent: bool = False) -> Form:
        form = await forms.find(self._visit.service, token)
        self.language = self._wanted or form.locale
        if form.node.access == "users":
            caller = await identify(self._visit.request, self._visit.service)
            if caller.project_id != form.trigger.project_id:
                raise Forbidden("the form is another project's")
        if not (form.is_open or is_sent):
            raise errors.Conflict("the form is closed")
        self._form = form
        return form

    def refuse(self, refusal: Refusal) -> Response:
        status, words = next(found for kind, found in _REFUSALS.items() if isinstance(refusal, kind))
        notice = (isinstance(refusal, Declined) and refusal.message) or words.say(self.language)
        response = self.render(status, notice, refusal.problems if isinstance(refusal, Invalid) else ())
        if isinstance(refusal, TooMany):
            response.headers["Retry-After"] = str(refusal.retry_after)
        return response

    def render(
        self, status: int = 200, notice: str = "", problems: Sequence[Problem] = (), *, is_sent: bool = False
    ) -> Response:
        html = _template().render(
            form=self._form,
            language=self.language,
            say=lambda en, pt: Words(en, pt).say(self.language),
            notice=notice,
            problems={problem.path: problem.message for problem in problems},
            typed={name: value for name, value in self.typed.items() if isinstance(value, str)},
            ticket=(_TICKET, secrets.token_hex(16)),
            is_sent=is_sent,
            must_sign_in=status == 401,
        )
        may_be_framed = self._form and self._form.node.access == "public"
        return HTMLResponse(html, status, _HEADERS | ({} if may_be_framed else {"X-Frame-Options": "DENY"}))


def _browser_language(accepted: str) -> Locale | None:
    """Browsers list their languages in order of preference."""
    ours: dict[str, Locale] = {locale[:2]: locale for locale in get_args(Locale)}
    return next(filter(None, (ours.get(language.strip()[:2].lower()) for language in accepted.split(","))), None)


@cache
def _template() -> Template:
    environment = Environment(
        loader=PackageLoader(__package__, "."), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    return environment.get_template("form.html")
