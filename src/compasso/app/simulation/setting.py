"""All that a simulation knows of a project. It comes from files, or is copied from a real one."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from compasso.app import workflows
from compasso.app.simulation.scenario import Scenario
from compasso.app.workflows import Draft
from compasso.core.node import Node
from compasso.core.project import Project
from compasso.core.values import JsonObject
from compasso.engine.catalog import plan_of
from compasso.store.connections import Connections
from compasso.store.installation import Installation
from compasso.store.members import Members
from compasso.store.projects import Projects
from compasso.store.transaction import Transaction
from compasso.store.workflows import Workflows

Place = tuple[str, str]
"""A workflow, and a node of it."""


@dataclass(frozen=True)
class Setting:
    workflow: Draft
    others: list[Draft]
    """Its subflows, and workflows that run beside it."""
    project: Project
    now: int
    members: dict[str, JsonObject] = field(default_factory=dict)
    """The real ones that the scenario names."""
    connections: list[tuple[str, str, str]] = field(default_factory=list)
    """The name, the type and the settings that anyone may read."""

    def nodes(self) -> dict[Place, Node]:
        plans = [draft.plan for draft in (self.workflow, *self.others)]
        return {(plan.id, id): vertex.node for plan in plans for id, vertex in plan.vertices.items()}

    def place(self, name: str) -> Place:
        """A scenario names a node by its id or, in another workflow, as `workflow.node`."""
        workflow_id, _, node = name.rpartition(".")
        return workflow_id or self.workflow.plan.id, node

    def name(self, place: Place) -> str:
        return place[1] if place[0] == self.workflow.plan.id else ".".join(place)


def copy_project(tx: Transaction, given: list[Draft], scenario: Scenario) -> Setting:
    """`given` is the workflow, and then those to run beside it."""

    def find(id: str) -> Draft | None:
        return saved(tx, id) if tx.use(Workflows).get(id) else None

    ids = [member for member in scenario.members if isinstance(member, str)]
    tx.use(Members).prefetch(ids)
    return Setting(
        given[0],
        with_subflows(given, find)[1:],
        tx.use(Projects).get(),
        tx.use(Installation).now(),
        {id: member for id in ids if (member := tx.use(Members).get(id))},
        [(row.name, row.type, row.shown) for row in tx.use(Connections).all()],
    )


def saved(tx: Transaction, id: str) -> Draft:
    document = workflows.require(tx, id).document
    return Draft(document, plan_of(document))


def with_subflows(drafts: Iterable[Draft], find: Callable[[str], Draft | None]) -> list[Draft]:
    """The workflows, and then all that they call, as far as `find` has them."""
    found = list(drafts)
    sought = {draft.plan.id for draft in found}
    for draft in found:
        for vertex in draft.plan.vertices.values():
            if (id := vertex.node.calls) and id not in sought:
                sought.add(id)
                found.extend(filter(None, [find(id)]))
    return found
