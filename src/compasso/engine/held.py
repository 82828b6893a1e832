"""Has the actions that wait for a connection's opening time judged again, after its hours have changed."""

from compasso.core.durations import DAY
from compasso.core.state import Phase
from compasso.engine.batch import Batch
from compasso.store.connections import Connections

_FARTHEST_OPENING = 2 * DAY


def review_held(batch: Batch, connection: str) -> None:
    ids = batch.tx.use(Connections).untried_steps_due_by(batch.now + _FARTHEST_OPENING)
    batch.steps.prefetch(ids)
    steps = filter(None, map(batch.steps.get, ids))
    held = [step for step in steps if step.memo and step.memo.order and step.memo.order.connection == connection]
    batch.runs.prefetch({step.run_id for step in held})
    for step in held:
        execution = batch.execution(batch.run(step.run_id))
        execution.move(execution.revisit(step), Phase.BACKING_OFF, batch.now)
