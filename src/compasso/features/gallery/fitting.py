"""Fits a template to a project: to its channels, and to the fields that a spreadsheet may have named in its own way."""

import re

from msgspec.structs import replace

from compasso.base.i18n import msg, translate
from compasso.base.json import JsonObject, decode, encode
from compasso.base.project import Language
from compasso.engine.batch import Batch
from compasso.features.records import FieldIndex, fold, is_birth_field
from compasso.store.projects import ProjectStore

_LABELS = {
    "type": msg("Type", context="of member"),
    "pastor": msg("Pastor"),
    "birthday": msg("Birthday"),
}
"""These are the fields that templates read and that are not built in."""
_TYPE_BESIDE_THEIRS = msg("Type of member")
_IS_VISITOR = "member.type == 'visitor'"
_VISITOR = msg("Visitor", context="type of member")

_ONLY_FOR = {"email": "subject", "whatsapp": "whatsappTemplate"}


def fit_to_connections(batch: Batch, document: JsonObject) -> JsonObject:
    """Returns the document with only those of a message's channels that have a connection, if any of them has."""

    def fitted(node: JsonObject) -> JsonObject:
        listed = node["channel"] if isinstance(node.get("channel"), list) else []
        if not (kept := [channel for channel in listed if batch.definitions.connections_for(channel)]):
            return node
        unsent = {part for channel, part in _ONLY_FOR.items() if channel not in kept}
        rest = {name: value for name, value in node.items() if name not in unsent}
        return rest | {"channel": kept if len(kept) > 1 else kept[0]}

    return document | {"nodes": {id: fitted(node) for id, node in document["nodes"].items()}}


def fit_to_members(batch: Batch, document: JsonObject, locale: Language) -> JsonObject:
    """Returns the document as it reads the project's own fields.

    A field that the project lacks is given a label, so that the app's forms offer it and an import fills it.
    """
    nodes, labels = encode(document["nodes"]), {}
    for name, caption in _LABELS.items():
        as_read, as_date = rf"\bmember\.{name}\b", f'"field":"{name}"'
        if not re.search(as_read, nodes) and as_date not in nodes:
            continue
        label = translate(caption, locale)
        field = _theirs(batch, name, label) or name
        if name == "type":
            # The attendance page writes `type: visitor`, whatever the project's own field is called.
            nodes = nodes.replace(_IS_VISITOR, _is_visitor(field, locale))
            labels[name] = label if field == name else translate(_TYPE_BESIDE_THEIRS, locale)
        elif field == name:
            labels[name] = label
        else:
            nodes = re.sub(as_read, f"member.{field}", nodes).replace(as_date, f'"field":{encode(field)}')
    batch.project = replace(batch.project, field_labels=labels | batch.project.field_labels)
    batch.tx.use(ProjectStore).save(batch.project)
    return document | {"nodes": decode(nodes)}


def _theirs(batch: Batch, name: str, label: str) -> str | None:
    """Finds the project's field that means the same and has another name."""
    fields, project = batch.tx.use(FieldIndex).names(), batch.project
    for field in dict.fromkeys([*fields, *project.field_types]):
        is_same = field.isidentifier() and fold(field) in (name, fold(label))
        is_birthday = name == "birthday" and name not in fields and is_birth_field(field)
        if field != name and (is_same or is_birthday):
            return field
    return None


def _is_visitor(field: str, locale: Language) -> str:
    """The project's own word comes first, since a simulation makes up its person from the first row."""
    word = translate(_VISITOR, locale)
    return " or ".join(dict.fromkeys([*(f"member.{field} == '{one}'" for one in (word, word.lower())), _IS_VISITOR]))
