"""Tells whether a message can hold nothing of any member but its recipient, so that another's erasure leaves it.

It follows what the message's templates read back to its *sources*: the steps of the run, and what the run began with.
A source may hold another member if Compasso filled it with people, as a search does, or if a step took people from it,
as `create_member` may from a form. Whatever cannot be told is taken to hold another.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import cast

from compasso.clients.payloads import dig
from compasso.core.run.context import StepContext
from compasso.core.workflow.graph import Vertex
from compasso.core.workflow.node import Loop, OutsideAction
from compasso.core.workflow.plan import Plan
from compasso.engine.batch import Batch
from compasso.expressions import Template
from compasso.expressions.uses import uses_in
from compasso.features.messaging.envelope import Envelope
from compasso.features.messaging.replies.questions import TakesMessages
from compasso.features.records import CollectionStore, RecordStore

_START = ""
"""This stands among the ids of nodes for what a run began with: its payload, its key and its record."""
_OF_NO_SOURCE = frozenset({"member", "loop", "steps", "now", "happened", "_context", "unsubscribe_url"})


class Sources:
    def __init__(self, batch: Batch, step: StepContext) -> None:
        self._batch, self._step, self._run = batch, step, step.run
        self._plan = batch.definitions.plan(step.run.workflow_id, step.run.version)
        self._loops = self._plan.vertices[step.row.node].loops

    def hold_nobody_else(self, templates: Iterable[Template], *, with_start: bool) -> bool:
        """`with_start` says that something of the run's start, such as its key, is kept beside the templates' text."""
        templates = [*self._plan.parsed_nodes[self._step.row.node].templates.values(), *templates]
        sources = _sources_of(self._plan, templates) | ({_START} if with_start else set())
        templates += (one for id in sources - {_START} for one in self._plan.parsed_nodes[id].templates.values())
        if self._loops and any("loop" in one.names for one in templates) and not self._is_item_its_own():
            return False
        return self._are_clear(sources, None)

    def _are_clear(self, sources: set[str], but_for_loop: str | None) -> bool:
        if sources and not sources.isdisjoint(_searched_for_people(self._plan, but_for_loop)):
            return False
        return all(self._is_start_clear() if id == _START else self._is_clear(id) for id in sources)

    def _is_clear(self, id: str) -> bool:
        vertex = self._plan.vertices[id]
        if not _only_computes(vertex):
            return False
        if vertex.loops:  # A variable that passes share may have been set in another's.
            return vertex.loops == self._loops and self._plan.sharing.private[vertex.loops[-1]] >= {*vertex.variables}
        reads_member = any("member" in one.names for one in self._plan.parsed_nodes[id].templates.values())
        return not reads_member or self._is_own(self._run.subject)

    def _is_start_clear(self) -> bool:
        run, trigger = self._run, self._plan.triggers.get(self._run.state.origin or "")
        if run.parent_id or run.state.tool or (trigger and trigger.subject) or not self._is_own(run.subject):
            return False
        if run.state.event_id and str(dig(self._step.payload, "name")).startswith("message."):
            return False  # It came from an address, which others may share.
        if run.state.record is None:
            return True
        return self._is_own_record(run.state.record[0], self._batch.tx.use(RecordStore).get(*run.state.record))

    def _is_item_its_own(self) -> bool:
        """The item of a pass is about its subject if it is that member, or their entry in a list that was given."""
        of, id = self._step.frame.of, self._loops[-1]
        if of is None or len(self._loops) > 1:
            return False
        loop = cast(Loop, self._plan.vertices[id].node)
        if of.is_member:
            return self._is_own(of.current)
        if not (loop.subject and _is_a_path(loop.items)):
            return False
        for searched in (one for step in loop.items.steps for one in self._plan.vertices[step].node.references):
            if searched.kind == "collection":
                return self._is_own_record(searched.constant or "", of.current)
        return self._are_clear(_sources_of(self._plan, [loop.items]), id)

    def _is_own_record(self, collection_id: str, record: object) -> bool:
        collection = self._batch.tx.use(CollectionStore).get(collection_id)
        return collection is not None and isinstance(record, dict) and self._is_own(collection.member_of(record))

    def _is_own(self, subject: str | None) -> bool:
        return subject in (None, self._step.subject)


def _sources_of(plan: Plan, templates: Iterable[Template]) -> set[str]:
    found, left = set[str](), list(templates)
    while left:
        template = left.pop()
        ids = set(template.steps)
        if names := template.names - _OF_NO_SOURCE:
            found.add(_START)  # A variable that has not been set is read from the input.
            ids.update(id for id, vertex in plan.vertices.items() if not names.isdisjoint(vertex.variables))
        for id in ids - found:
            found.add(_START if plan.vertices[id].is_trigger else id)
            left += () if plan.vertices[id].is_trigger else plan.parsed_nodes[id].templates.values()
    return found


def _only_computes(vertex: Vertex) -> bool:
    """Tells whether a node's output is made from its fields alone, here or by an outside service."""
    node = vertex.node
    return bool(vertex.variables) or (
        isinstance(node, OutsideAction) and not isinstance(node, Envelope | TakesMessages)
    )


@lru_cache(maxsize=256)
def _searched_for_people(plan: Plan, but_for_loop: str | None) -> set[str]:
    """Returns the sources from which some step may take a person, and which so may hold that person's data."""
    templates: list[Template] = []
    for id, vertex in plan.vertices.items():
        node, own = vertex.node, plan.parsed_nodes[id].templates
        if but_for_loop in (id, *vertex.loops):
            continue
        handles_people = node.category in ("member", "data") and not (_only_computes(vertex) or node.yields_members)
        if handles_people or any(one.kind == "workflow" for one in node.references):
            read = list(own.values())
        elif isinstance(node, Loop) and node.subject:
            read = [node.items]
        else:
            read = [own["to"]] if isinstance(node, Envelope) and "to" in own else []
        if any("loop" in one.names for one in read):
            read += (cast(Loop, plan.vertices[loop].node).items for loop in vertex.loops)
        templates += read
    return _sources_of(plan, templates)


@lru_cache(maxsize=256)
def _is_a_path(template: Template) -> bool:
    """A filter or a literal could put several people into one item."""
    return template.is_constant or [use.is_whole for use in uses_in(template)] == [True]
