"""Fires the schedules that are due. A schedule moves on to its next minute in the transaction that admits its run."""

from itertools import islice

from compasso.core.durations import MINUTE
from compasso.core.errors import Refusal
from compasso.core.instants import format_instant
from compasso.core.schedules import Schedule, ScheduleError
from compasso.engine.admission import Skipped, fire_minute, record_skip
from compasso.engine.batch import Batch
from compasso.engine.definitions import definition
from compasso.engine.upkeep import note_trouble
from compasso.nodes.schedules import ScheduleTrigger
from compasso.store.transaction import Row
from compasso.store.triggers import Triggers

MOST_SCHEDULES = 1_000
MOST_MISSED = 20
"""Recorded one by one. The rest of a long downtime share one record."""

_WHILE_DOWN = "no worker was running at the time"
_OVERLAP = Skipped("overlap", "an earlier run of the workflow had not finished")


def fire_schedules(batch: Batch) -> int | None:
    triggers = batch.tx.use(Triggers)
    due = triggers.due(ScheduleTrigger.kind, batch.now, MOST_SCHEDULES)
    busy_since = triggers.oldest_runs({row.workflow_id for row in due})
    for row in due:
        try:
            node = definition(ScheduleTrigger, row)
            schedule = node.schedule(row.zone)
        except (Refusal, ScheduleError) as error:
            triggers.stop(row.id, str(error))
            continue
        minute = schedule.latest(row.due_at, batch.now) or row.due_at
        # A worker always comes a little late, so a minute is on time for as long as it lasts.
        is_in_time = batch.now - minute <= max(node.catch_up, MINUTE - 1)
        _record_missed(batch, row, schedule, until=minute - 1 if is_in_time else minute)
        is_blocked = node.overlap == "skip" and busy_since.get(row.workflow_id, minute) < minute
        if is_in_time and is_blocked:
            record_skip(batch, row.workflow_id, row.node, None, _OVERLAP, minute)
        has_fired = is_in_time and not is_blocked and _fire(batch, row, minute)
        if has_fired:
            busy_since[row.workflow_id] = min(minute, busy_since.get(row.workflow_id, minute))
        is_exhausted = node.is_exhausted(row.execution_count + has_fired)
        triggers.move_on(row.id, None if is_exhausted else schedule.next_after(minute), minute if has_fired else None)
    return triggers.next_due(ScheduleTrigger.kind)


def _fire(batch: Batch, row: Row, minute: int) -> bool:
    previous = None if row.fired_for is None else format_instant(row.fired_for)
    return fire_minute(batch, row, {"timestamp": format_instant(minute), "previous": previous}) is not None


def _record_missed(batch: Batch, row: Row, schedule: Schedule, until: int) -> None:
    if until < row.due_at:
        return
    minutes = list(islice(schedule.firings(row.due_at - 1, until), MOST_MISSED))
    for minute in minutes:
        record_skip(batch, row.workflow_id, row.node, None, Skipped("missed", _WHILE_DOWN), minute)
    if minutes and (last := schedule.latest(minutes[-1], until)):
        more = schedule.count(minutes[-1], until)
        note_trouble(batch, row.workflow_id, "missed", more - 1)  # their one record counts for the last
        span = f"{more:,} more minutes, up to this one, were missed"
        record_skip(batch, row.workflow_id, row.node, None, Skipped("missed", f"{span}: {_WHILE_DOWN}"), last)
