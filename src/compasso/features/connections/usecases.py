"""Saves and reads connections. Their secrets go in, and never come out."""

from typing import Annotated
from urllib.parse import quote

from msgspec.structs import replace

from compasso.base.addresses import FIELD_OF_CHANNEL
from compasso.base.errors import Conflict, Invalid, NotFound, Problem, StepError
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject, decode, encode
from compasso.base.time.instants import format_instant
from compasso.clients.channel import TwoWay
from compasso.clients.connection import Connection
from compasso.clients.redaction import REDACTED
from compasso.core.run.outcomes import Fault
from compasso.core.validation import unknown, validate
from compasso.core.workflow.fields import parse_slug
from compasso.engine.batch import Batch, Host
from compasso.engine.claims import recheck_opening_hours
from compasso.engine.definitions import serving
from compasso.engine.outages import Outages
from compasso.engine.vault import Vault, WrongKey
from compasso.features.references import Loss, Referrers, refuse_if_in_use
from compasso.integrations.connection_types import ConnectionTypes, class_of, read_connection
from compasso.integrations.signatures import WebhookCheck
from compasso.service.changes import Change, note_change
from compasso.service.views import Page, named, page_of
from compasso.store.connections import ConnectionStore, GrantStore, StoredConnection
from compasso.store.db.transaction import Paging, Transaction
from compasso.store.outages import Outage, OutageStore
from compasso.store.projects import ProjectStore

_READ_ONLY = ("name", "webhookUrl", "outage")
"""These are shown, and ignored when they are sent, so that what was read can be sent back."""


ConnectionView = Annotated[
    JsonObject,
    named(
        "ConnectionView",
        "A connection has these fields, and the settings of its type. Its secrets are masked.",
        properties={
            "name": {"type": "string"},
            "type": {"type": "string"},
            "default": {"const": True},
            "webhookUrl": {"type": "string"},
            "outage": {
                "type": "object",
                "description": "It is there while the connection is held, and its messages wait.",
                "properties": {
                    "fault": {"enum": [fault.value for fault in Fault]},
                    "message": {"type": "string"},
                    "since": {"type": "string"},
                    "nextTryAt": {"type": "string"},
                },
                "required": ["fault", "message", "since", "nextTryAt"],
            },
        },
        required=["name", "type"],
        additionalProperties=True,
    ),
]


def save(batch: Batch, name: str, settings: JsonObject, *, force: bool = False) -> ConnectionView:
    """Saves a whole connection. With `default: true` among the settings, it becomes its channel's default."""
    try:
        parse_slug(name)
    except ValueError as error:
        raise Invalid.at("name", str(error)) from None
    as_default = settings.get("default")
    settings = {field: value for field, value in settings.items() if field not in (*_READ_ONLY, "default")}
    types, type = batch.engine.types.connections, settings.get("type")
    if not isinstance(type, str) or type not in types:
        cause = unknown(msg("unknown type {name}"), str(type), ()) if type else msg("is required")
        raise Invalid.at("type", msg("{cause}; it is one of {choices}", cause=cause, choices=", ".join(types)))
    kind = types[type]
    validate(kind, settings, quotes=False)
    shown = encode(kind.without_secrets(settings))
    before = batch.tx.use(ConnectionStore).get(name)
    _check_default(batch, name, kind, as_default)
    if before and before.type != type:
        # Any check serves any webhook, but two providers of one channel do not carry the same messages.
        is_another_check = issubclass(kind, WebhookCheck) and issubclass(class_of(types, before.type), WebhookCheck)
        if not force and not is_another_check:
            _refuse_if_in_use(batch, before)
        if class_of(types, before.type).uses != kind.uses:
            _remove(batch, name)  # It is a newcomer to its channel, so it must not outrank the default there.
    if before and decode(before.shown).get("hours") not in (None, settings.get("hours")):
        recheck_opening_hours(batch, name)
    batch.tx.use(ConnectionStore).save(name, type, shown, batch.engine.vault.seal(settings))
    if as_default:
        batch.tx.use(ConnectionStore).put_first(name)
    batch.use(Outages).try_again(name)
    batch.revise()
    note_change(batch.tx, Change(name, {"type": type}))
    return get(batch.tx, batch.engine, name)


def update(batch: Batch, name: str, changes: JsonObject) -> ConnectionView:
    row = _row(batch.tx, name)
    if changes.get("type", row.type) != row.type:
        raise Invalid.at("type", msg("it cannot be changed; replace the connection with PUT"))
    before = _settings(row, batch.engine.vault)
    after = _merged(before, changes | dict.fromkeys((*_READ_ONLY, "default")))
    old = _read(batch.engine.types.connections, name, before)
    kind = type(old)
    new = validate(kind, after, quotes=False)
    moved = kind.spelled(*(field for field in kind.address_fields if getattr(old, field) != getattr(new, field)))
    if moved and (kept := _kept_secrets(kind, after, _merged({}, changes))):
        why = msg("{field} has changed, so send this secret again, or null to remove it", field=repr(moved[0]))
        raise Invalid.of([Problem(field, why) for field in kept])
    return save(batch, name, after | {"default": changes.get("default")})


def get(tx: Transaction, engine: Host, name: str) -> ConnectionView:
    return _view(engine, _row(tx, name), _defaults(tx, engine.types.connections), tx.use(OutageStore).get(name))


def opened(tx: Transaction, engine: Host, name: str) -> Connection:
    """Returns a connection with its secrets."""
    return _read(engine.types.connections, name, _settings(_row(tx, name), engine.vault))


def page(tx: Transaction, engine: Host, paging: Paging) -> Page[ConnectionView]:
    rows, defaults = tx.use(ConnectionStore).page(paging), _defaults(tx, engine.types.connections)
    outages = tx.use(OutageStore).all()
    return page_of(rows, paging, lambda row: _view(engine, row, defaults, outages.get(row.name)), lambda row: row.name)


def delete(batch: Batch, name: str, *, force: bool = False) -> ConnectionView:
    view = get(batch.tx, batch.engine, name)
    if not force:
        _refuse_if_in_use(batch, _row(batch.tx, name))
    _remove(batch, name)
    batch.revise()
    note_change(batch.tx, Change(name, {"type": view["type"]}))
    return view


def _remove(batch: Batch, name: str) -> None:
    batch.tx.use(ConnectionStore).delete(name)
    batch.tx.use(GrantStore).delete(name)
    batch.use(Outages).forget(name)
    if batch.project.notify_through == name:
        batch.project = replace(batch.project, notify_through=None)
        batch.tx.use(ProjectStore).save(batch.project)


def _refuse_if_in_use(batch: Batch, row: StoredConnection) -> None:
    name, uses, others = row.name, class_of(batch.engine.types.connections, row.type).uses, []
    if batch.project.notify_through == name:
        message = msg("mail to staff goes through it; choose another connection in the project's settings")
        others.append(Problem("project.notifyThrough", message))
    if action := batch.tx.use(Referrers).action_through(name):
        message = msg(
            "runs such as {run} have actions queued for it; let those go out, or cancel the runs", run=action.run_id
        )
        others.append(Problem(f"runs.{action.run_id}", message))
    default_for = tuple(use for use in uses if batch.definitions.connections_for(use)[0] == name)
    # The uses of a type whose package has been removed are unknown, so whatever names the connection counts.
    loss = Loss(
        kind="connection",
        name=name,
        harms=lambda reference, _: not uses or reference.use in (None, *uses),
        default_for=default_for,
    )
    refuse_if_in_use(batch, loss, *others)


def _check_default(batch: Batch, name: str, kind: type[Connection], as_default: Json) -> None:
    if as_default is not None and not isinstance(as_default, bool):
        raise Invalid.at("default", msg("it must be true or false"))
    if as_default and not _channels(kind):
        raise Invalid.at("default", msg("only a connection that sends messages can be a default"))
    if as_default is False and any(
        _defaults(batch.tx, batch.engine.types.connections).get(one, name) == name for one in _channels(kind)
    ):
        raise Invalid.at("default", msg("a channel always has a default; make another connection the default instead"))


def _channels(kind: type[Connection]) -> list[str]:
    return [use for use in kind.uses if use in FIELD_OF_CHANNEL]


def _defaults(tx: Transaction, types: ConnectionTypes) -> dict[str, str]:
    """Gives the name of each channel's default connection."""
    rows = tx.use(ConnectionStore).all()
    return {channel: found[0].name for channel in FIELD_OF_CHANNEL if (found := serving(types, rows, channel))}


def _merged(settings: Json, changes: JsonObject) -> JsonObject:
    """Applies a JSON merge patch, in which the mark that is shown in place of a secret changes nothing."""
    merged = dict(settings) if isinstance(settings, dict) else {}
    for name, value in changes.items():
        if value is None:
            merged.pop(name, None)
        elif value != REDACTED:
            merged[name] = _merged(merged.get(name), value) if isinstance(value, dict) else value
    return merged


def _kept_secrets(kind: type[Connection], settings: JsonObject, sent: JsonObject) -> list[str]:
    return [field for field in kind.spelled(*kind.secret_fields) if settings.get(field) not in (sent.get(field), {})]


def _row(tx: Transaction, name: str) -> StoredConnection:
    if row := tx.use(ConnectionStore).get(name):
        return row
    raise NotFound(msg("there is no connection {name}", name=repr(name)))


def _settings(row: StoredConnection, vault: Vault) -> Json:
    try:
        return vault.unseal(row.sealed)
    except WrongKey:
        raise Conflict(
            msg("the secret key does not open the connection {name}; replace it with PUT", name=repr(row.name))
        ) from None


def _read(types: ConnectionTypes, name: str, settings: Json) -> Connection:
    try:
        return read_connection(types, name, settings)
    except StepError as error:
        raise Conflict(error.message) from None


def _view(engine: Host, row: StoredConnection, defaults: dict[str, str], outage: Outage | None) -> ConnectionView:
    view = {"name": row.name, **decode(row.shown)}
    if row.name in defaults.values():
        view["default"] = True
    if issubclass(class_of(engine.types.connections, row.type), TwoWay):
        view["webhookUrl"] = webhook_url(engine.public_url, row.project_id, row.name)
    if outage:
        view["outage"] = {
            "fault": outage.fault.value,
            "message": outage.message,
            "since": format_instant(outage.started_at),
            "nextTryAt": format_instant(outage.probe_at),
        }
    return view


def webhook_url(public_url: str, project_id: str, connection: str) -> str:
    """Returns the address at which a connection's provider reports."""
    return f"{public_url}/v1/inbound/{quote(project_id, safe='')}/{connection}"
