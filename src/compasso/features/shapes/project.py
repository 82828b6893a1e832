"""Works out the shapes that a project gives all its workflows: of members, records, tools and events."""

from functools import cached_property
from itertools import islice

from msgspec.structs import replace

from compasso.base.json import JsonObject
from compasso.base.time.instants import format_instant
from compasso.core.workflow.outputs import FILE
from compasso.features.records import MEMBERS, CollectionStore, FieldIndex, RecordStore, is_birth_field
from compasso.features.segments import SegmentStore
from compasso.features.shapes.cleaning import cleaned
from compasso.features.shapes.model import (
    UNKNOWN,
    Shape,
    ShapeType,
    filled,
    from_example,
    from_schema,
    merged,
    object_with,
)
from compasso.features.triggers import find_tool
from compasso.store.db.transaction import Paging, Transaction
from compasso.store.installation import InstallationStore
from compasso.store.projects import ProjectStore

SOME_MEMBERS = 500
"""What is said of members' fields is judged by this many, in order of id."""
PERSON = {
    "name": "Ana Souza",
    "email": "ana@example.org",
    "phone": "+5511987654321",
    "telegram": "700100200",
    "id": "example",
}
"""Examples show this made-up person, so that nothing which is tried with them can reach a real one."""

INCOMING = ("message.received", "message.unhandled")

_EXAMPLES = 50
_TYPES: dict[str, ShapeType] = {
    "number": "number",
    "money": "money",
    "boolean": "boolean",
    "date": "date",
    "datetime": "datetime",
}


def of_type(name: str) -> Shape:
    """Returns the shape of a field of a member, a record or a form, given the name of its type."""
    return from_schema(FILE) if name == "file" else Shape(_TYPES.get(name, "text"))


class ProjectShapes:
    def __init__(self, tx: Transaction) -> None:
        self.tx = tx
        self.project = tx.use(ProjectStore).get()
        self.now = tx.use(InstallationStore).now()
        self.instant = Shape("datetime", example=format_instant(self.now))
        self._recipients: dict[str | None, list[JsonObject]] = {}

    def some_members(self, segment: str | None = None) -> list[JsonObject]:
        if segment not in self._recipients:
            self._recipients[segment] = self._read_members(segment)
        return self._recipients[segment]

    def _read_members(self, segment: str | None) -> list[JsonObject]:
        records, segments = self.tx.use(RecordStore), self.tx.use(SegmentStore)
        if segment is None:
            return records.page(MEMBERS, Paging(SOME_MEMBERS))[:SOME_MEMBERS]
        group = segments.all().get(segment)
        ids = segments.sift(group, self.now, "", 4 * SOME_MEMBERS)[0][:SOME_MEMBERS] if group else []
        records.prefetch(MEMBERS, ids)
        return [member for id in ids if (member := records.get(MEMBERS, id))]

    @cached_property
    def member(self) -> Shape:
        project, members = self.project, self.some_members()
        fields = {name: Shape("text", example=value) for name, value in PERSON.items()}
        fields |= {"timezone": Shape("text"), "optedOut": Shape("list", item=Shape("text"))}
        for name in dict.fromkeys([*self.tx.use(FieldIndex).names(), *project.field_types, *project.field_labels]):
            if name not in fields:
                holders = islice((member for member in members if name in member), _EXAMPLES)
                values = [cleaned({name: member[name]}).get(name) for member in holders]
                seen = merged(from_example(value, name) for value in values)
                if declared := project.field_types.get(name):
                    is_price = (declared, seen.type) == ("number", "money")
                    seen = filled(of_type("money" if is_price else declared), seen)
                elif not values:
                    seen = of_type("date" if is_birth_field(name) else "text")
                elif seen.type in ("number", "money"):
                    # The app and spreadsheets give text for a field with no type, whatever the others hold.
                    seen = replace(seen, read_with="float")
                fields[name] = replace(seen, label=project.field_labels.get(name))
        return object_with(fields, "seen")

    def record(self, collection_id: str | None) -> Shape:
        if not (collection := collection_id and self.tx.use(CollectionStore).get(collection_id)):
            return UNKNOWN
        fields = {
            field.name: replace(of_type(field.type), label=field.label, options=field.options and list(field.options))
            for field in collection.fields
        }
        some = self.tx.use(RecordStore).page(str(collection_id), Paging(3))
        declared = replace(object_with(fields | {"id": Shape("text")}), label=collection.name or collection_id)
        return filled(declared, merged(from_example(cleaned(record)) for record in some))

    def arguments(self, tool: str) -> Shape:
        found = find_tool(self.tx, tool)
        shape = from_schema(found.parameters if found else None)
        return replace(shape, known="seen") if shape.fields and shape.known == "some" else shape

    def collection_of(self, event: str) -> str | None:
        """Returns the collection whose change an event or an action is named for."""
        id, _, what = event.rpartition(".")
        is_change = what.removesuffix("d") in ("create", "update", "delete")
        return id if is_change and self.tx.use(CollectionStore).get(id) else None

    def event_data(self, event: str) -> Shape:
        """Returns the shape of an event's data, if it is a person's message or a change of a member or a record."""
        if event in INCOMING:
            texts = dict.fromkeys(("text", "channel", "type"), Shape("text"))
            return object_with({**texts, "file": of_type("file")}, "some")
        collection, (whose, _, what) = self.collection_of(event), event.rpartition(".")
        if not collection and (whose != "member" or what not in ("created", "updated")):
            return UNKNOWN
        one = replace(self.record(collection), label=None) if collection else self.member
        return object_with({"changed": one, "previous": one}, "some") if what == "updated" else one
