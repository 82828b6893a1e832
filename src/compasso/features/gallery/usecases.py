"""Lists the templates of the gallery, and installs one with all that it needs."""

from collections.abc import Callable
from itertools import chain, count

from compasso.base.errors import Conflict, NotFound
from compasso.base.i18n import msg
from compasso.base.json import JsonObject
from compasso.base.project import Language
from compasso.core.validation import unknown
from compasso.core.workflow.fields import Model, Slug
from compasso.engine.batch import Batch
from compasso.features import collections, segments, workflows
from compasso.features.gallery import catalogue
from compasso.features.gallery.fitting import fit_to_connections, fit_to_members
from compasso.features.records import CollectionStore
from compasso.features.segments import SegmentStore
from compasso.features.workflows import WorkflowView
from compasso.service.views import View, WorkflowDocument
from compasso.store.workflows import WorkflowStore


class TemplateView(View):
    id: str
    name: str
    description: str
    """What it does and, in a second paragraph, what is left to set up."""
    document: WorkflowDocument


class Install(Model):
    id: Slug | None = None
    """The id of the new workflow. By default the template's."""
    locale: Language | None = None
    """By default the project's."""


def get(id: str, locale: Language) -> TemplateView:
    if id not in catalogue.TEMPLATES:
        raise NotFound(unknown(msg("unknown template {name}"), id, catalogue.TEMPLATES))
    document = catalogue.workflow(id, locale)
    return TemplateView(id=id, name=document["name"], description=document["description"], document=document)


def every(locale: Language) -> list[TemplateView]:
    return [get(id, locale) for id in catalogue.TEMPLATES]


def install(batch: Batch, template_id: str, wanted: Install) -> WorkflowView:
    locale, id = wanted.locale or batch.project.locale, wanted.id or template_id
    document = fit_to_connections(batch, get(template_id, locale).document)
    if batch.tx.use(WorkflowStore).get(id):
        raise Conflict(msg("there is already a workflow {id}; give the new one another id", id=repr(id)))
    return _save(batch, fit_to_members(batch, document, locale) | {"id": id}, locale)


def _save(batch: Batch, document: JsonObject, locale: Language) -> WorkflowView:
    """Saves a document with its own segments, collections and subflows, since one with that id may be another."""
    for node in document["nodes"].values():
        match node:
            case {"type": "find_members_by_segment", "segment": id}:
                node["segment"] = _free(id, batch.tx.use(SegmentStore).get)
                segments.save(batch, node["segment"], catalogue.segment(id, locale))
            case {"type": "date_trigger", "collection": id}:
                node["collection"] = _free(id, batch.tx.use(CollectionStore).get)
                brought = catalogue.collection(id, locale)
                brought["name"] += node["collection"].removeprefix(id).replace("-", " ")
                collections.save(batch, node["collection"], brought)
                _rename_collection(document, id, node["collection"])
            case {"type": "subflow", "workflow": id}:
                node["workflow"] = _free(id, lambda id: id == document["id"] or batch.tx.use(WorkflowStore).get(id))
                _save(batch, catalogue.workflow(id, locale) | {"id": node["workflow"]}, locale)
    return workflows.save(batch, workflows.draft(batch.engine.types, document, is_import=True))


def _rename_collection(document: JsonObject, collection_id: str, new_id: str) -> None:
    for node in document["nodes"].values():
        if node.get("collection") == collection_id:
            node["collection"] = new_id
        if node.get("event", "").startswith(f"{collection_id}."):
            node["event"] = new_id + node["event"].removeprefix(collection_id)


def _free(id: str, is_taken: Callable[[str], object]) -> str:
    return next(one for one in chain([id], (f"{id}-{number}" for number in count(2))) if not is_taken(one))
