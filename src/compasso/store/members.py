"""Members: each is one JSON object, found by id or by address."""

from collections.abc import Collection
from typing import Literal

import sqlalchemy as sa

from compasso.core.members import address_key
from compasso.core.values import JsonObject, decode, encode
from compasso.store.schema import Name, among, metadata, param, partial_index, project_column
from compasso.store.transaction import Paging, Repository, Transaction

members = sa.Table(
    "members",
    metadata,
    project_column(primary_key=True),
    sa.Column("id", Name, primary_key=True),
    sa.Column("email", Name),
    sa.Column("phone", Name),
    sa.Column("fields", sa.Text, nullable=False),
    partial_index("members_by_email", "project_id", "email", where="email IS NOT NULL"),
    partial_index("members_by_phone", "project_id", "phone", where="phone IS NOT NULL"),
)

_MINE = sa.select(members.c.id, members.c.fields).where(members.c.project_id == param("project"))
_LOAD = _MINE.where(among(members.c.id))
_BY_ADDRESS = {field: _MINE.where(members.c[field] == param("address")) for field in ("email", "phone")}


class Members(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[str, JsonObject | None] = {}
        self._changed: dict[str, JsonObject] = {}

    def get(self, id: str) -> JsonObject | None:
        if id not in self._known:
            self.prefetch([id])
        return self._known[id]

    def prefetch(self, ids: Collection[str]) -> None:
        wanted = [id for id in ids if id not in self._known]
        self._known.update(dict.fromkeys(wanted))
        for id, fields in self.tx.each_chunk(_LOAD, wanted, project=self.tx.project_id):
            self._known[id] = decode(fields)

    def at_address(self, field: Literal["email", "phone"], address: str) -> list[JsonObject]:
        if (key := address_key(field, address)) is None:
            return []
        self.flush()
        rows = self.tx.rows(_BY_ADDRESS[field], project=self.tx.project_id, address=key)
        return [decode(fields) for _, fields in sorted(rows)]

    def save(self, member: JsonObject) -> None:
        self._known[member["id"]] = self._changed[member["id"]] = member

    def delete(self, id: str) -> None:
        self._known[id] = None
        self._changed.pop(id, None)
        self.tx.execute(members.delete().filter_by(project_id=self.tx.project_id, id=id))

    def page(self, paging: Paging) -> list[JsonObject]:
        return [
            decode(row.fields) for row in self.tx.page(_MINE.params(project=self.tx.project_id), members.c.id, paging)
        ]

    def flush(self) -> None:
        project_id = self.tx.project_id
        rows = [
            (project_id, id, address_key("email", m.get("email")), address_key("phone", m.get("phone")), encode(m))
            for id, m in self._changed.items()
        ]
        self.tx.upsert(members, rows)
        self._changed.clear()
