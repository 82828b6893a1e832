"""The index of members' fields, which segments read. It is written with the members, a changed field at a time."""

from collections import defaultdict
from collections.abc import Iterable

import sqlalchemy as sa

from compasso.core.facets import facets_of
from compasso.core.limits import MAX_NAME_LENGTH
from compasso.core.members import differing
from compasso.core.values import JsonObject
from compasso.store.schema import Instant, Name, among, metadata, param, project_column
from compasso.store.transaction import Repository

facets = sa.Table(
    "facets",
    metadata,
    project_column(primary_key=True),
    sa.Column("member_id", Name, primary_key=True),
    sa.Column("field", Name, primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("text", Name, nullable=False),
    sa.Column("number", sa.Double),
    sa.Column("day", sa.Integer),
    sa.Column("at", Instant),
    sqlite_with_rowid=False,
)
field_names = sa.Table(
    "field_names", metadata, project_column(primary_key=True), sa.Column("name", Name, primary_key=True)
)

_DELETE = facets.delete().where(
    facets.c.project_id == param("project"), among(facets.c.member_id), facets.c.field == param("name")
)


class Facets(Repository):
    def revise(self, changes: Iterable[tuple[JsonObject, JsonObject]]) -> None:
        """Each change is a member as it was, or empty if it is new, and as it is."""
        project_id, stale, rows, names = self.tx.project_id, defaultdict(list), [], set()
        for before, after in changes:
            id = after["id"]
            for field in filter(_is_indexed, differing(before, after)):
                if field in before:
                    stale[field].append(id)
                else:
                    names.add(field)
                rows += [(project_id, id, field, *facet) for facet in facets_of(after.get(field))]
        for field, ids in stale.items():
            self.tx.each_chunk(_DELETE, ids, project=project_id, name=field)
        self.tx.insert(facets, rows)
        self.tx.insert_new(field_names, [(project_id, name) for name in names])

    def delete(self, member_id: str) -> None:
        self.tx.execute(facets.delete().filter_by(project_id=self.tx.project_id, member_id=member_id))

    def names(self) -> list[str]:
        """Of every field that a member has had."""
        query = sa.select(field_names.c.name).filter_by(project_id=self.tx.project_id).order_by(field_names.c.name)
        return [row.name for row in self.tx.rows(query)]


def _is_indexed(field: str) -> bool:
    """No segment can name any other."""
    return 0 < len(field) <= MAX_NAME_LENGTH and "\0" not in field
