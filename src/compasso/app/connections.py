"""Saves and reads connections. Their secrets go in, and never come out."""

from compasso.app.views import Page, page_of
from compasso.clients.connections import CONNECTION_TYPES
from compasso.core.errors import Invalid, NotFound
from compasso.core.fields import parse_slug
from compasso.core.validation import unknown, validate
from compasso.core.values import JsonObject, decode, encode
from compasso.engine.batch import Batch
from compasso.store.connections import Connections
from compasso.store.transaction import Paging, Row, Transaction


def save(batch: Batch, name: str, settings: JsonObject) -> JsonObject:
    try:
        parse_slug(name)
    except ValueError as error:
        raise Invalid.at("name", str(error)) from None
    type = settings.get("type")
    if not isinstance(type, str) or type not in CONNECTION_TYPES:
        known = f"it is one of {', '.join(CONNECTION_TYPES)}"
        raise Invalid.at("type", f"{unknown('type', str(type), ())}; {known}" if type else f"is required; {known}")
    kind = CONNECTION_TYPES[type]
    validate(kind, settings, quotes=False)
    shown = encode(kind.without_secrets(settings))
    batch.tx.use(Connections).save(name, type, shown, batch.engine.vault.seal(settings))
    batch.revise()
    return get(batch.tx, name)


def get(tx: Transaction, name: str) -> JsonObject:
    if row := tx.use(Connections).get(name):
        return _view(row)
    raise NotFound(f"there is no connection {name!r}")


def page(tx: Transaction, paging: Paging) -> Page[JsonObject]:
    return page_of(tx.use(Connections).page(paging), paging, _view, lambda row: row.name)


def delete(batch: Batch, name: str) -> JsonObject:
    view = get(batch.tx, name)
    batch.tx.use(Connections).delete(name)
    batch.revise()
    return view


def _view(row: Row) -> JsonObject:
    return {"name": row.name, **decode(row.shown)}
