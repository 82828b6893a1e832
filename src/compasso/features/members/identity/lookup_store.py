"""Finds who is filed under an address or a key, at a cost that does not grow with how many share it."""

from collections.abc import Collection, Iterator, Sequence

import sqlalchemy as sa

from compasso.base.addresses import ADDRESS_FIELDS
from compasso.base.json import encode
from compasso.features.members.identity.key_store import member_keys
from compasso.features.members.identity.keys import VARIANTS
from compasso.features.members.store import members
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import among, param, unindexed
from compasso.store.db.transaction import Query, Repository

Place = tuple[str, str | int]
"""A member is found at `("id", their id)`, at a kind of address with its key, and at `("key", one of their keys)`."""

CROWD = 20
"""No more than this many are read from one place."""

_MINE = members.c.project_id == param("project")
_AT: dict[str, Query] = {
    **{
        kind: sa.select(members.c[kind].label("at"), members.c.id).where(_MINE, among(members.c[kind]))
        for kind in ("id", *ADDRESS_FIELDS)
    },
    "key": sa.select(member_keys.c.key, member_keys.c.member_id).where(
        member_keys.c.project_id == param("project"), among(member_keys.c.key)
    ),
}
_SOME_AT = {kind: Prepared(query.limit(param("most"))) for kind, query in _AT.items()}


class MemberLookup(Repository):
    def at(self, places: Collection[Place]) -> Iterator[tuple[Place, str]]:
        """Yields each place with the id of each member there, up to `CROWD` for a place."""
        for kind in _AT:
            if values := [value for of, value in places if of == kind]:
                yield from (((kind, value), id) for value, id in self._at(kind, values))

    def _at(self, kind: str, values: Sequence[str | int]) -> Iterator[tuple[str | int, str]]:
        """Asks for many at once, and for each half apart if the answer is so long that it has a crowd in it."""
        most = CROWD + 2 * (len(values) - 1)
        rows = self.tx.rows(_SOME_AT[kind], project=self.tx.project_id, ids=encode(values), most=most)
        if len(rows) < most or len(values) == 1:
            yield from ((value, id) for value, id in rows)
        else:
            yield from self._at(kind, values[::2])
            yield from self._at(kind, values[1::2])

    def sharers(self, after: str, most: int) -> list[str]:
        """Returns, in order, the ids of the members who have an address, a name or a birthday's key with another."""
        other, own, theirs = members.alias(), member_keys.alias(), member_keys.alias()
        ways = [
            sa.exists().where(
                other.c.project_id == members.c.project_id,
                other.c[field] == members.c[field],
                other.c.id != members.c.id,
            )
            for field in ADDRESS_FIELDS
        ]
        first = own.c.key - own.c.key % VARIANTS
        by_key = sa.exists().where(
            own.c.member_id == members.c.id,
            unindexed(own.c.project_id) == members.c.project_id,
            theirs.c.project_id == members.c.project_id,
            theirs.c.key.between(first, first + (VARIANTS - 1)),
            theirs.c.member_id != members.c.id,
        )
        query = sa.select(members.c.id).where(_MINE, members.c.id > after, sa.or_(*ways, by_key))
        return [row.id for row in self.tx.rows(query.order_by(members.c.id).limit(most), project=self.tx.project_id)]
