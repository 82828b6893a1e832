"""Stores members, as records that are also found by address and by name."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from typing import cast

import sqlalchemy as sa

from compasso.base.addresses import ADDRESS_FIELDS, AddressField, address_key
from compasso.base.errors import NotFound
from compasso.base.i18n import msg
from compasso.base.json import JsonObject, decode
from compasso.base.limits import MAX_NAME_LENGTH
from compasso.base.phones import former_keys, is_national
from compasso.base.project import Project
from compasso.features.members.identity.key_store import KeyStore, member_keys
from compasso.features.members.identity.keys import keys_of
from compasso.features.members.identity.rule import Person, person_of
from compasso.features.records import MEMBERS, Filing, RecordStore, records
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import (
    among,
    param,
)
from compasso.store.db.transaction import Paging, Repository, Transaction
from compasso.store.projects import ProjectStore

members = sa.select(records).where(records.c.collection == sa.literal_column(f"'{MEMBERS}'")).subquery("members")
"""The records that are members. Both databases merge it into the query that selects from it."""

_MINE = sa.select(members.c.id, members.c.fields).where(members.c.project_id == param("project"))
_BY_ADDRESS = {
    field: Prepared(_MINE.add_columns(members.c[field]).where(among(members.c[field]))) for field in ADDRESS_FIELDS
}
_NATIONAL = _MINE.where(members.c.has_national_phone)


class StoredMember(Named, frozen=True):
    """Holds a member whose fields have not been decoded."""

    id: str
    fields: str


class MemberStore(Repository):
    defers = (member_keys,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._records = self.tx.use(RecordStore)
        self._filing = KeyStore(self.tx)
        self._known = self._records.known(MEMBERS)
        self._changed: dict[str, JsonObject] = {}
        self._stored: dict[str, JsonObject] = {}
        """Each changed member as they are still filed; empty for a new one."""
        self._keys: dict[tuple[AddressField, str], str | None] = {}
        self._at: dict[tuple[AddressField, str | None], set[str]] = {}
        """For each address that has been looked up, the ids of all who have it."""

    @cached_property
    def _project(self) -> Project:
        return self.tx.use(ProjectStore).get()

    def key(self, field: AddressField, address: str | None) -> str | None:
        if not address:
            return None
        if (field, address) not in self._keys:
            self._keys[field, address] = address_key(field, address, self._project.country)
        return self._keys[field, address]

    def person(self, fields: JsonObject) -> Person:
        """Returns what the rule of who is who needs to know of a member, or of fields that may be a member's."""
        return person_of(fields, self._address_keys(fields))

    def _address_keys(self, fields: JsonObject) -> dict[str, str]:
        return {field: key for field in ADDRESS_FIELDS if field in fields and (key := self.key(field, fields[field]))}

    def former_keys(self, field: AddressField, address: str) -> set[str]:
        """Returns the keys that the address may have had before the project's country was changed."""
        if field != "phone" or not self._project.former_countries:
            return set()
        return former_keys(address[:MAX_NAME_LENGTH], self._project.country, self._project.former_countries)

    def has_national_phones(self) -> bool:
        return self.tx.first(_NATIONAL.limit(1), project=self.tx.project_id) is not None

    def get(self, id: str) -> JsonObject | None:
        return self._records.get(MEMBERS, id)

    def require(self, id: str) -> JsonObject:
        if member := self.get(id):
            return member
        raise NotFound(msg("there is no member {id}", id=repr(id)))

    def prefetch(self, ids: Collection[str]) -> None:
        self._records.prefetch(MEMBERS, ids)

    def note_absent(self, id: str) -> None:
        """Spares a query for an id that the caller knows nobody to have."""
        self._known.setdefault(id, None)

    def at_address(self, field: AddressField, address: str) -> list[JsonObject]:
        if (place := (field, self.key(field, address))) not in self._at:
            self.prefetch_addresses(field, [address])
        return [cast(JsonObject, self._known[id]) for id in sorted(self._at.get(place, ()))]

    def prefetch_addresses(self, field: AddressField, addresses: Iterable[str]) -> None:
        keys = {key for address in addresses if (key := self.key(field, address)) and (field, key) not in self._at}
        self._at.update(((field, key), set()) for key in keys)
        for id, fields, key in self.tx.each_chunk(_BY_ADDRESS[field], keys, project=self.tx.project_id):
            self._known[id] = decode(fields)
            self._at[field, key].add(id)

    def save(self, member: JsonObject) -> None:
        self._stored.setdefault(member["id"], self.get(member["id"]) or {})
        self._readdress(member["id"], member)
        self._changed[member["id"]] = member
        filing = Filing(**self._address_keys(member), has_national_phone=is_national(member.get("phone", "")))
        self._records.save(MEMBERS, member, filing)

    def delete(self, id: str) -> None:
        self._readdress(id, None)
        self._changed.pop(id, None)
        self._stored.pop(id, None)
        self._filing.take(id)
        self._records.delete(MEMBERS, [id])

    def reread_phones(self) -> list[str]:
        """Files each number that has no country code under the project's present country. Gives whose they are."""
        self.flush()
        self._project = self.tx.use(ProjectStore).get()
        self._keys.clear()
        self._at.clear()
        found = [decode(fields) for _, fields in self.tx.rows(_NATIONAL, project=self.tx.project_id)]
        for member in found:
            self.save(member)
        return [member["id"] for member in found]

    def refresh_statistics(self) -> None:
        """Has PostgreSQL measure the members' tables.

        Until it knows that a project has grown, PostgreSQL reads all its members in order to find a few.
        """
        if not self.tx.is_sqlite:
            self.tx.execute(sa.text("ANALYZE (SKIP_LOCKED) opt_outs, member_keys"))
        self._records.refresh_statistics()

    def page(self, paging: Paging) -> list[JsonObject]:
        return self._records.page(MEMBERS, paging)

    def flush(self) -> None:
        def keys(members: Iterable[JsonObject]) -> set[tuple[int, str]]:
            return {(key, member["id"]) for member in members if member for key in keys_of(self.person(member))}

        before, after = keys(self._stored.values()), keys(self._changed.values())
        self._filing.remove(before - after)
        self._filing.add(after - before)
        self._changed.clear()
        self._stored.clear()

    def _readdress(self, id: str, member: JsonObject | None) -> None:
        if self._at:
            for ids in self._sharers(self._known.get(id)):
                ids.discard(id)
            for ids in self._sharers(member):
                ids.add(id)

    def _sharers(self, member: JsonObject | None) -> Iterator[set[str]]:
        if member:
            places = ((field, self.key(field, member[field])) for field in ADDRESS_FIELDS if field in member)
            yield from (self._at[place] for place in places if place in self._at)
