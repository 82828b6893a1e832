"""Hosted forms: what a page shows, and the run that a submission starts."""

from typing import NamedTuple

from compasso.app.service import Service, started
from compasso.app.views import RunView
from compasso.app.webhooks import with_token
from compasso.app.workflows import require
from compasso.core.errors import Conflict, Refusal
from compasso.core.project import Locale
from compasso.core.state import Run, RunStatus
from compasso.core.values import JsonObject
from compasso.engine.admission import Start, offer
from compasso.engine.batch import Batch
from compasso.engine.catalog import plan_of
from compasso.engine.definitions import definition
from compasso.engine.receipts import recall, remember
from compasso.nodes.callers import FormTrigger
from compasso.store.projects import Projects
from compasso.store.receipts import key_of
from compasso.store.transaction import Row, Transaction


class Form(NamedTuple):
    trigger: Row
    node: FormTrigger
    title: str
    locale: Locale
    """The project's, by which numbers and phones are read."""
    is_open: bool


class Declined(Refusal):
    """The workflow did not take a submission. The message is its author's, for the visitor, or else empty."""

    code = "declined"


async def find(service: Service, token: str) -> Form:
    trigger = await service.read("", lambda tx: with_token(tx, "form", token))

    def read(tx: Transaction) -> Form:
        node, settings = definition(FormTrigger, trigger), plan_of(require(tx, trigger.workflow_id).document).settings
        title = node.title or settings.name or settings.id
        return Form(trigger, node, title, tx.use(Projects).get().locale, trigger.is_active and settings.enabled)

    return await service.read(trigger.project_id, read)


async def submit(service: Service, form: Form, token: str, answers: JsonObject, ticket: str | None) -> None:
    """Raises `Declined` if a sync run does not complete."""
    project_id = form.trigger.project_id
    run = await service.write(
        project_id, lambda batch: admit(batch, with_token(batch.tx, "form", token), answers, ticket)
    )
    if isinstance(run, Refusal):
        raise run
    if run and run.is_sync and (ended := (await service.finish(project_id, run)).run).status is not RunStatus.COMPLETED:
        raise Declined(ended.error.message if ended.error and ended.error.code == "ended" else "")


def admit(batch: Batch, trigger: Row, answers: JsonObject, ticket: str | None) -> RunView | Refusal | None:
    """`ticket` tells one showing of the page from another, so the same answers from it start only one run.

    The refusal is returned and not raised, so that its record commits.
    """
    key = key_of("form", trigger.id, ticket, answers)
    if ticket and (ids := recall(batch, key)):
        first = batch.runs.get(ids[0])
        return started(batch, [first])[0] if first else None
    run = offer(batch, trigger, Start(answers, has_input=True))
    if run is None:
        return Conflict("the form is paused or its workflow disabled")
    if not isinstance(run, Run):
        return Declined("") if run.reason == "error" else None
    if ticket:
        remember(batch, key, [run])
    return started(batch, [run])[0]
