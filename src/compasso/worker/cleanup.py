"""Deletes what is no longer needed, a little at a time."""

from compasso.engine.batch import Batch
from compasso.store.history import History

_MOST_RUNS = 200


def clean_up(batch: Batch) -> int | None:
    history = batch.tx.use(History)
    history.delete_runs(history.due_for_deletion(batch.now, _MOST_RUNS))
    return history.next_deletion()
