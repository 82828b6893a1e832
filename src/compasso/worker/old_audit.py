"""Deletes the entries of the audit log that have grown old."""

from compasso.core.durations import DAY
from compasso.engine.batch import Batch
from compasso.store.audit import Audit

KEPT_FOR = 400 * DAY

_MOST_DELETED = 1_000


def forget_audit(batch: Batch) -> int | None:
    audit = batch.tx.use(Audit)
    if (first_at := audit.first_at()) is None:
        return None
    if (due_at := forgotten_at(first_at)) <= batch.now:
        audit.delete_until(batch.now - KEPT_FOR, _MOST_DELETED)
    return due_at


def forgotten_at(at: int) -> int:
    """With the other entries of its day, so that each does not cost a transaction of its own."""
    return at + -at % DAY + KEPT_FOR
