"""Keeps a workflow's trigger rows in step with its current version."""

from compasso.core.plan import Plan
from compasso.engine.batch import Batch
from compasso.store.triggers import Triggers


def register(batch: Batch, plan: Plan) -> None:
    """A trigger keeps its row, and so its count, for as long as its node keeps its id and type."""
    triggers = batch.tx.use(Triggers)
    rows = {(row.node, row.type): row for row in triggers.of_workflow(plan.id)}
    for id, node in plan.triggers.items():
        if row := rows.pop((id, node.kind), None):
            triggers.set_topic(row.id, node.topic)
        else:
            triggers.add(batch.new_id(), plan.id, id, node.kind, node.topic)
    triggers.delete([row.id for row in rows.values()])


def unregister(batch: Batch, workflow_id: str) -> None:
    triggers = batch.tx.use(Triggers)
    triggers.delete([row.id for row in triggers.of_workflow(workflow_id)])
