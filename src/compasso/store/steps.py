"""Stores steps. Most are written once, already finished."""

from collections.abc import Collection, Sequence

import msgspec
import sqlalchemy as sa

from compasso.base.i18n import msg
from compasso.base.json import Json, decode, encode
from compasso.core.run.state import SAME_AS_PAYLOAD, Failure, Step, StepState, StepStatus
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import FIXED, Id, Instant, Name, among, id_column, metadata, param, partial_index
from compasso.store.db.transaction import Paging, Repository, Row, Transaction
from compasso.store.payloads import PayloadStore

steps = sa.Table(
    "steps",
    metadata,
    id_column(),
    sa.Column("run_id", Id, nullable=False, info=FIXED),
    sa.Column("node", sa.Text, nullable=False, info=FIXED),
    sa.Column("loop", sa.Text, info=FIXED),
    sa.Column("subject", Name),
    sa.Column("status", sa.Text, nullable=False),
    sa.Column("attempts", sa.Integer, nullable=False),
    sa.Column("started_at", Instant, nullable=False, info=FIXED),
    sa.Column("due_at", Instant),
    sa.Column("ended_at", Instant),
    sa.Column("memo", sa.Text),
    sa.Column("error", sa.Text),
    sa.Column("log", sa.Text),
    sa.Column("input", sa.Text),
    sa.Column("output", sa.Text),
    sa.Index("steps_by_run", "run_id", "id"),
    # Finds what a member left in runs that are not about them.
    partial_index("steps_by_subject", "subject", where="subject IS NOT NULL"),
)

_LOAD = Prepared(sa.select(steps).where(among(steps.c.id)))
_OUTPUT = Prepared(sa.select(steps.c.output).where(steps.c.id == param("step")))
_END_UNFINISHED = Prepared(
    steps.update()
    .where(steps.c.run_id == param("run"), steps.c.ended_at.is_(None), steps.c.status != param("spared"))
    .values(status=param("ending"), ended_at=param("now"), memo=None)
)
_STATUS_TEXT = {status: status.value for status in StepStatus}
"""It is quicker than `value`, which counts since a step is the row that is written most."""
_DAMAGED = Failure("internal", msg("what was stored of this step cannot be read"))
_decode_memo = msgspec.json.Decoder(StepState).decode
_decode_failure = msgspec.json.Decoder(Failure).decode


class StepStore(Repository):
    defers = (steps,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[int, Step] = {}
        self._changed: dict[int, Step] = {}

    def add(self, step: Step) -> None:
        self._known[step.id] = self._changed[step.id] = step

    def save(self, step: Step) -> None:
        self._changed[step.id] = step

    def get(self, id: int) -> Step | None:
        if id not in self._known:
            self.prefetch([id])
        return self._known.get(id)

    def prefetch(self, ids: Collection[int]) -> None:
        for row in self.tx.each_chunk(_LOAD, [id for id in ids if id not in self._known]):
            self._known[row[0]] = self._read(row)

    def output(self, id: int) -> Json:
        if step := self._known.get(id):
            return decode(step.output or "null")
        return self.tx.large_values.read(id, lambda: self.tx.scalar(_OUTPUT, step=id))

    def end_unfinished(self, run_id: int, status: StepStatus, now: int, *, spare_running: bool) -> None:
        """Ends a run's unfinished steps.

        Those that are not in memory are never read, since a wide loop may have very many.
        """
        for step in self._known.values():
            is_spared = spare_running and step.status is StepStatus.RUNNING
            if step.run_id == run_id and step.ended_at is None and not is_spared:
                step.status, step.ended_at, step.memo = status, now, None
                self.save(step)
        spared = StepStatus.RUNNING.value if spare_running else ""
        self.tx.change(_END_UNFINISHED, run=run_id, ending=status.value, now=now, spared=spared)

    def in_memory(self) -> Collection[Step]:
        return self._known.values()

    def drop(self, run_ids: Collection[int]) -> None:
        """Discards the unwritten steps of runs that are being deleted."""
        self._changed = {id: step for id, step in self._changed.items() if step.run_id not in run_ids}

    def page(self, run_id: int, paging: Paging) -> list[Step]:
        rows = self.tx.page(sa.select(steps).filter_by(run_id=run_id), steps.c.id, paging)
        return [self._read(row) for row in rows]

    def flush(self) -> None:
        self.tx.upsert(steps, [_row_of(step) for step in self._changed.values()])
        self._changed.clear()

    def _read(self, row: Row) -> Step:
        step = _step_of(row)
        if step.output == SAME_AS_PAYLOAD:
            step.output = self.tx.use(PayloadStore).text(step.run_id)
        return step


def _row_of(step: Step) -> Sequence[object]:
    return (
        step.id,
        step.run_id,
        step.node,
        encode(step.loop) if step.loop else None,
        step.subject,
        _STATUS_TEXT[step.status],
        step.attempts,
        step.started_at,
        step.due_at,
        step.ended_at,
        step.memo and encode(step.memo),
        step.error and encode(step.error),
        step.log,
        step.input,
        step.output,
    )


def _step_of(row: Row) -> Step:
    id, run_id, node, loop, subject, status, attempts, started_at, due_at, ended_at, *rest = row
    memo, error, log, input, output = rest
    step = Step(id, run_id, node, StepStatus.FAILED, started_at, (), subject, input, output, None, attempts, log)
    step.due_at, step.ended_at = due_at, ended_at
    try:
        step.status = StepStatus(status)
        step.loop = tuple(decode(loop)) if loop else ()
        step.error = _decode_failure(error) if error else None
        step.memo = _decode_memo(memo) if memo else None
    except (ValueError, msgspec.DecodeError):
        step.error = _DAMAGED  # its run is suspended when the step is due, and can be read and cancelled until then
    return step
