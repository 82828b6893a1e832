"""API keys. Each belongs to one project and has one role."""

import hashlib
import secrets
from dataclasses import dataclass

from pydantic import Field

from compasso.app.views import Page, View, page_of
from compasso.core.errors import Forbidden, NotFound
from compasso.core.fields import Model
from compasso.core.instants import format_instant
from compasso.core.project import ROLES, Role
from compasso.store.installation import Installation
from compasso.store.keys import Keys
from compasso.store.transaction import Paging, Row, Transaction


@dataclass(frozen=True, slots=True)
class Caller:
    project_id: str
    role: Role
    name: str
    """Who it is, for the record."""

    def require(self, role: Role) -> None:
        if ROLES.index(self.role) < ROLES.index(role):
            raise Forbidden(f"this needs the role {role}, and the caller's is {self.role}")


class NewKey(Model):
    role: Role = "viewer"
    name: str = Field("", max_length=100, pattern=r"^[^\x00-\x1f]*$")


class KeyView(View, omit_defaults=True):
    id: str
    role: Role
    name: str
    created_at: str
    key: str | None = None
    """Only in the reply that creates it."""


def create(tx: Transaction, new: NewKey) -> KeyView:
    id, key, now = secrets.token_hex(6), f"cpk_{secrets.token_urlsafe(32)}", tx.use(Installation).real_time()
    tx.use(Keys).add(id, _hash(key), new.role, new.name, now)
    return KeyView(id, new.role, new.name, format_instant(now), key)


def authenticate(tx: Transaction, key: str) -> Caller | None:
    row = tx.use(Keys).find(_hash(key))
    return Caller(row.project_id, row.role, f"key {row.name or row.id}") if row else None


def page(tx: Transaction, paging: Paging) -> Page[KeyView]:
    return page_of(tx.use(Keys).page(paging), paging, _view, lambda row: row.id)


def revoke(tx: Transaction, id: str) -> KeyView:
    if row := tx.use(Keys).delete(id):
        return _view(row)
    raise NotFound(f"there is no key {id!r}")


def _view(row: Row) -> KeyView:
    return KeyView(row.id, row.role, row.name, format_instant(row.created_at))


def _hash(key: str) -> str:
    """A key is 256 random bits, so a fast hash is as good as a slow one."""
    return hashlib.sha256(key.encode()).hexdigest()
