"""Publishes a version of a workflow as an app, and withdraws it."""

from collections.abc import Iterator
from typing import Literal

from pydantic import Field

from compasso.base.errors import Invalid, NotFound, Problem
from compasso.base.i18n import msg
from compasso.base.json import decode, encode
from compasso.base.time.durations import MINUTE
from compasso.base.time.instants import format_instant
from compasso.core.pace import Rate
from compasso.core.workflow.fields import Model, Slug, parse_slug
from compasso.core.workflow.form_fields import FormField, FormFields, reserved_names
from compasso.core.workflow.plan import RESERVED_NAMES, Plan
from compasso.engine.batch import Batch
from compasso.engine.feature import VersionInUse
from compasso.engine.types import Types
from compasso.features.apps.store import AppStore, StoredApp
from compasso.features.triggers import FormTrigger, ManualTrigger, RateLimit
from compasso.service.changes import Change, note_change
from compasso.service.views import FormFieldView, Page, View, page_of
from compasso.store.db.transaction import Paging, Transaction
from compasso.store.workflows import StoredVersion, WorkflowStore


class AppSettings(Model):
    title: str | None = None
    """The page's heading. By default the workflow's name."""
    description: str | None = None
    """Shown above the fields."""
    inputs: FormFields | None = None
    """All that a caller can give. By default the fields of its forms and buttons; a `name` alone picks one."""
    access: Literal["users", "public"] = "users"
    """Who may use it: only the project's signed-in users and keys, or anyone."""
    rate_limit: RateLimit = Rate(60, MINUTE)
    """The most runs that one server starts. By default `60/1m`."""


class Publication(AppSettings):
    workflow_id: Slug
    version: int | None = Field(None, ge=1, lt=2**31)
    """By default the current one."""


class AppView(View, omit_defaults=True):
    slug: str
    url: str
    """The address of its page. Its endpoint is this followed by `/runs`."""
    workflow_id: str
    version: int
    published_at: str
    title: str
    description: str | None
    inputs: list[FormFieldView]
    access: Literal["users", "public"]
    rate_limit: str
    warnings: list[Problem] | None = None
    """Only in the reply to a publication, if there are any."""


class AppCheck(View):
    warnings: list[Problem]


def check(tx: Transaction, types: Types, wanted: Publication) -> AppCheck:
    """Warns of each value that the workflow needs and that the app would not ask for."""
    plan = types.plan_of(_version(tx, wanted).document)
    asked = {field.name for field in _inputs(plan, wanted.inputs)}
    declared = {field.name: field for field in _inputs(plan, None)}
    known = RESERVED_NAMES.union(["record"], *(vertex.node.variables for vertex in plan.vertices.values()))
    read = {
        name
        for id, parsed in plan.parsed_nodes.items()
        if id not in plan.triggers
        for template in parsed.templates.values()
        for name in template.names.difference(known, plan.vertices[id].node.own_names)
    }
    # A workflow is written to do without a field that its own form calls optional.
    needed = {name: field.label or name for name, field in declared.items() if field.required}
    needed |= {name: name for name in sorted(read.difference(declared))}
    warning = msg("the workflow needs {field}, which the app does not ask for, so visitors may get a failure")
    return AppCheck(
        [
            Problem("inputs", warning.with_values(field=repr(label)))
            for name, label in needed.items()
            if name not in asked
        ]
    )


def publish(batch: Batch, slug: str, wanted: Publication) -> AppView:
    try:
        parse_slug(slug)
    except ValueError as error:
        raise Invalid.at("slug", str(error)) from None
    tx, workflow_id = batch.tx, wanted.workflow_id
    version = _version(tx, wanted)
    plan = batch.engine.types.plan_of(version.document)
    if plan.settings.delete_history and not (plan.settings.keep_for or plan.is_sync):
        raise Invalid.at(
            "version", msg("it deletes runs as they end, before a caller can read the result; set 'keepFor'")
        )
    settings = {
        "title": wanted.title or plan.settings.name or workflow_id,
        "description": wanted.description or None,
        "inputs": [field.model_dump(exclude_none=True) for field in _inputs(plan, wanted.inputs)],
        "access": wanted.access,
        "rateLimit": wanted.rate_limit.written(),
    }
    earlier = tx.use(AppStore).get(slug)
    id = earlier.id if earlier else batch.new_id()
    tx.use(AppStore).save(slug, id, workflow_id, version.version, batch.now, encode(settings))
    note_change(tx, Change(slug, {"workflowId": workflow_id, "version": version.version}))
    view = get(tx, batch.engine.public_url, slug)
    view.warnings = check(tx, batch.engine.types, wanted).warnings or None
    return view


def withdraw(batch: Batch, slug: str) -> AppView:
    view = get(batch.tx, batch.engine.public_url, slug)
    batch.tx.use(AppStore).delete(slug)
    note_change(batch.tx, Change(slug, {"workflowId": view.workflow_id, "version": view.version}))
    return view


def get(tx: Transaction, public_url: str, slug: str) -> AppView:
    return _view(public_url, require(tx, slug))


def require(tx: Transaction, slug: str) -> StoredApp:
    if row := tx.use(AppStore).get(slug):
        return row
    raise NotFound(msg("there is no app {slug}", slug=repr(slug)))


def page(tx: Transaction, public_url: str, paging: Paging) -> Page[AppView]:
    return page_of(tx.use(AppStore).page(paging), paging, lambda row: _view(public_url, row), lambda row: row.slug)


def published_versions(tx: Transaction) -> Iterator[VersionInUse]:
    for app in tx.use(AppStore).all():
        slug = repr(app.slug)
        yield VersionInUse(
            workflow_id=app.workflow_id,
            version=app.version,
            path=f"apps.{app.slug}",
            if_deleted=msg("it is published as the app {slug}; withdraw that", slug=slug),
            if_harmed=msg(
                "{use}, and the app {slug} runs that version; publish another, or withdraw the app"
            ).with_values(slug=slug),
        )


def _version(tx: Transaction, wanted: Publication) -> StoredVersion:
    workflow_id = wanted.workflow_id
    if (workflow := tx.use(WorkflowStore).listed(workflow_id)) is None:
        raise Invalid.at("workflowId", msg("there is no workflow {workflow}", workflow=repr(workflow_id)))
    if (version := tx.use(WorkflowStore).version(workflow_id, wanted.version or workflow.version)) is None:
        raise Invalid.at(
            "version",
            msg("the workflow {workflow} has no version {version}", workflow=repr(workflow_id), version=wanted.version),
        )
    return version


def _inputs(plan: Plan, chosen: list[FormField] | None) -> list[FormField]:
    declared: dict[str, FormField] = {}
    for node in plan.triggers.values():
        if isinstance(node, FormTrigger | ManualTrigger):
            declared |= {field.name: field for field in (node.fields if isinstance(node, FormTrigger) else node.inputs)}
    if chosen is None:
        return list(declared.values())
    if problems := list(reserved_names(chosen, "inputs")):
        raise Invalid.of(problems)
    return [declared.get(field.name, field) if field.model_fields_set == {"name"} else field for field in chosen]


def _view(public_url: str, row: StoredApp) -> AppView:
    settings = decode(row.settings)
    return AppView(
        slug=row.slug,
        url=f"{public_url}/apps/{row.project_id}/{row.slug}",
        workflow_id=row.workflow_id,
        version=row.version,
        published_at=format_instant(row.published_at),
        title=settings["title"],
        description=settings["description"],
        inputs=settings["inputs"],
        access=settings["access"],
        rate_limit=settings["rateLimit"],
    )
