"""Keeps a workflow's triggers in step with its current version, and works out when each is next due."""

import hashlib
import secrets
from datetime import timedelta
from typing import Literal
from zoneinfo import ZoneInfo

from compasso.core.errors import Problem
from compasso.core.instants import to_datetime
from compasso.core.node import Trigger
from compasso.core.plan import Plan
from compasso.core.schedules import ScheduleError
from compasso.core.values import JsonObject, encode
from compasso.engine.batch import Batch
from compasso.engine.definitions import config_of, definition_of
from compasso.nodes.schedules import DateTrigger, ScheduleTrigger
from compasso.store.transaction import Row
from compasso.store.triggers import Triggers

State = Literal["active", "paused", "exhausted", "invalid"]

WITH_TOKEN = ("webhook", "form")


def register(batch: Batch, plan: Plan, nodes: JsonObject) -> None:
    """A trigger keeps its row, and so its count and its token, for as long as its node keeps its id and type."""
    triggers = batch.tx.use(Triggers)
    rows = triggers.all(workflow_id=plan.id)
    of_nodes = {(row.node, row.type): row for row in rows if row.node}
    for id, node in plan.triggers.items():
        row = of_nodes.pop((id, node.kind), None) or create(batch, plan.id, id, node.kind)
        configure(batch, row, config_of(nodes[id]), is_active=not isinstance(node, ScheduleTrigger) or node.active)
    triggers.delete([row.id for row in of_nodes.values()])
    for row in rows:
        if not row.node:
            configure(batch, row, row.config, is_active=row.is_active)


def unregister(batch: Batch, workflow_id: str) -> None:
    triggers = batch.tx.use(Triggers)
    triggers.delete([row.id for row in triggers.all(workflow_id=workflow_id)])


def follow_zone(batch: Batch) -> None:
    """For when the project's zone, which date triggers go by, has changed."""
    for row in batch.tx.use(Triggers).all(type=DateTrigger.kind):
        configure(batch, row, row.config, is_active=row.is_active)


def create(batch: Batch, workflow_id: str, node: str | None, type: str) -> Row:
    """It does nothing until it is configured."""
    row = batch.tx.use(Triggers).add(batch.new_id(), workflow_id, node, type)
    return give_token(batch, row) if type in WITH_TOKEN else row


def configure(batch: Batch, row: Row, config: str, *, is_active: bool) -> Row:
    (version, plan), node = batch.catalog.current(row.workflow_id), definition_of(row.type, config)
    problem, due_at = problem_of(plan, node), None
    if is_active and plan.settings.enabled and not problem:
        due_at = _due_at(batch, plan, node, row)
    if due_at is not None:
        batch.set_alarm(due_at)
    return batch.tx.use(Triggers).change(
        row.id,
        config=config,
        is_active=is_active,
        topic=node.topic,
        version=version,
        origin=_origin(plan, row),
        zone=_zone_name(plan),
        problem=encode(str(problem)) if problem else None,
        due_at=due_at,
        scanned_to=None,
    )


def problem_of(plan: Plan, node: Trigger) -> Problem | None:
    """Why the trigger cannot run."""
    if plan.is_sync and not node.fits_sync:
        return Problem("", f"a sync workflow cannot have a {node.kind}")
    try:
        if isinstance(node, ScheduleTrigger):
            node.schedule(_zone_name(plan))
    except ScheduleError as error:
        return Problem(error.path, error.reason)
    return None


def state_of(plan: Plan, row: Row) -> State:
    if row.problem:
        return "invalid"
    if not (row.is_active and plan.settings.enabled):
        return "paused"
    return "exhausted" if row.type == ScheduleTrigger.kind and row.due_at is None else "active"


def zone_of(batch: Batch, plan: Plan) -> ZoneInfo:
    return plan.settings.timezone or batch.project.zone


def give_token(batch: Batch, row: Row) -> Row:
    """It is found by its hash and shown from its sealed copy, so the database alone gives no one the URL."""
    token = secrets.token_hex(24)
    sealed = batch.engine.vault.seal(token)
    return batch.tx.use(Triggers).change(row.id, token_hash=hash_token(token), sealed_token=sealed)


def hash_token(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _origin(plan: Plan, row: Row) -> str | None:
    """The node whose branch it runs. One made through the API takes the node of its type, if there is just one."""
    nodes = [row.node] if row.node else [id for id, node in plan.triggers.items() if node.kind == row.type]
    return nodes[0] if len(nodes) == 1 else None


def _zone_name(plan: Plan) -> str | None:
    return plan.settings.timezone.key if plan.settings.timezone else None


def _due_at(batch: Batch, plan: Plan, node: Trigger, row: Row) -> int | None:
    """Strictly after now. But what was already due, and which no worker has taken yet, is not lost to a save."""
    if isinstance(node, ScheduleTrigger) and not node.is_exhausted(row.execution_count):
        schedule = node.schedule(_zone_name(plan))
        is_owed = row.due_at is not None and row.due_at <= batch.now and schedule.matches(row.due_at)
        return row.due_at if is_owed else schedule.next_after(batch.now)
    if isinstance(node, DateTrigger):
        zone = zone_of(batch, plan)
        day = to_datetime(batch.now, zone).date()
        if node.moment(day, zone) <= batch.now:
            day += timedelta(1)
        return node.moment(day if row.due_at is None else min(day, to_datetime(row.due_at, zone).date()), zone)
    return None
