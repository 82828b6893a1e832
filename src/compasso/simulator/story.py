"""Makes a scenario's cues happen, through the same use cases as the API, less the checks of who is calling."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from compasso.base.errors import Conflict, Invalid, NotFound
from compasso.base.i18n import msg
from compasso.core.run.state import Run
from compasso.core.validation import unknown
from compasso.core.workflow.form_fields import check_answers
from compasso.engine.batch import Batch
from compasso.engine.callbacks import Callbacks
from compasso.engine.types import definition
from compasso.features.access.keys import Caller
from compasso.features.access.model import address_of
from compasso.features.collections import usecases as records
from compasso.features.events import usecases as events
from compasso.features.events import vetoable as actions
from compasso.features.members import usecases as members
from compasso.features.runs import usecases as runs
from compasso.features.tasks import usecases as tasks
from compasso.features.tasks.store import TaskFilter, TaskStore
from compasso.features.triggers import forms, tools, webhooks
from compasso.features.triggers.before import BeforeChecks, Proposal, raise_if_vetoed, start_checks
from compasso.features.triggers.nodes import FormTrigger
from compasso.service.views import RunView
from compasso.simulator.chat import write_in
from compasso.simulator.desk import close_conversation
from compasso.simulator.mishaps import begin_outage, report_undelivered
from compasso.simulator.scenario import CallbackCue, Cue, TaskAnswer, ToolCue
from compasso.simulator.setting import Place, Setting
from compasso.simulator.timeline import MAX_STEPS
from compasso.store.db.transaction import Paging
from compasso.store.runs import RunFilter
from compasso.store.triggers import StoredTrigger, TriggerStore

Move = Callable[[Batch], object]
"""A move may return another, which is made once the runs that it started have gone on."""


def play_cue(setting: Setting, cue: Cue, batch: Batch) -> object:
    workflow_id = setting.workflow.plan.id
    if cue.event:
        return events.store(batch, [cue.event])
    if cue.run:
        return runs.admit(batch, workflow_id, cue.run)
    if cue.webhook:
        call = cue.webhook
        headers = {name.lower(): value for name, value in call.headers.items()}
        payload = {"body": call.body, "query": call.query, "headers": headers, "path": call.path}
        return webhooks.admit(batch, _trigger(batch, workflow_id, "webhook", call.node), payload)
    if cue.form:
        trigger = _trigger(batch, workflow_id, "form", cue.form.node)
        answers = check_answers(definition(FormTrigger, trigger).fields, cue.form.values, batch.project)
        return forms.admit(batch, trigger, answers, None)
    if cue.tool:
        return _call_tool(batch, setting, cue.tool)
    if cue.answer:
        return _answer(batch, _place(setting, cue.answer.node, "manual", "approval"), cue.answer)
    if cue.callback:
        return _call_back(batch, _place(setting, cue.callback.node, "wait_callback"), cue.callback)
    if cue.close_conversation:
        close_conversation(batch, cue.close_conversation)
        return None
    if cue.message:
        write_in(batch, setting, cue.message)
        return None
    if cue.outage:
        begin_outage(batch, cue.outage)
        return None
    if cue.undelivered:
        report_undelivered(batch, cue.undelivered)
        return None
    proposal = _proposal(batch, cue)
    return partial(_unless_vetoed, start_checks(batch, proposal), proposal)


def _proposal(batch: Batch, cue: Cue) -> Proposal[Any]:
    if cue.action:
        return actions.publication(cue.action)
    if cue.create_member is not None:
        return members.creation(cue.create_member, batch)
    if new := cue.create_record:
        return records.creation(new.collection, new.set, batch)
    if change := cue.update_record:
        return records.amendment(change.collection, change.id, change.set, batch)
    if gone := cue.delete_record:
        return records.deletion(gone.collection, gone.id, batch)
    if cue.update_member:
        # It stands for staff who have the member's page before them, and so may lift any opt-out.
        return members.amendment(cue.update_member["id"], cue.update_member, batch, str(batch.new_id()))
    return members.deletion(cue.delete_member or "", batch)


def _unless_vetoed(checks: BeforeChecks, proposal: Proposal[Any], batch: Batch) -> object:
    raise_if_vetoed(checks, [RunView.of(batch.run(int(run.id))) for run in checks.runs])
    return proposal.carry_out(batch)


def _trigger(batch: Batch, workflow_id: str, type: str, node: str | None) -> StoredTrigger:
    found = [
        row for row in batch.tx.use(TriggerStore).all(workflow_id=workflow_id, type=type) if node in (None, row.node)
    ]
    if len(found) > 1:
        raise Invalid.at(
            "node",
            msg("say which {type}_trigger: {choices}", type=type, choices=", ".join(str(row.node) for row in found)),
        )
    if not found:
        raise NotFound(
            msg("the workflow has no {type}_trigger {node}", type=type, node=repr(node))
            if node
            else msg("the workflow has no {type}_trigger", type=type)
        )
    return found[0]


def _place(setting: Setting, name: str, *types: str) -> Place:
    known = [place for place, node in setting.nodes().items() if node.type in types]
    if (place := setting.place(name)) not in known:
        sentence = msg("unknown {types} node {name}").with_values(types=" or ".join(types))
        raise NotFound(unknown(sentence, name, map(setting.name, known)))
    return place


def _call_tool(batch: Batch, setting: Setting, call: ToolCue) -> object:
    """Calls a tool. A tool that is not registered takes any arguments."""
    if not batch.definitions.listening("tool", call.name):
        raise NotFound(msg("no tool_trigger listens for {name}", name=repr(call.name)))
    tool = setting.tools.get(call.name) or tools.draft(call.name, tools.NewTool(description=""))
    tools.check_arguments(tool.parameters, call.arguments)
    return tools.admit(batch, tool, call)


def _answer(batch: Batch, place: Place, answer: TaskAnswer) -> object:
    """Answers the node's oldest open task, as an administrator who acts for the assignee."""
    filter = TaskFilter("open", workflow_id=place[0], subject=answer.subject)
    assignee = answer.assignee and address_of(answer.assignee)
    for task in reversed(batch.tx.use(TaskStore).page(filter, None, Paging(MAX_STEPS))):
        if task.node == place[1] and assignee in (None, *task.waiting_for):
            caller = Caller(batch.project.id, "admin", assignee or task.waiting_for[0])
            return tasks.complete(batch, caller, task.id, answer)
    raise Conflict(
        msg("{node} has no open task for {assignee}", node=answer.node, assignee=answer.assignee)
        if answer.assignee
        else msg("{node} has no open task", node=answer.node)
    )


def _call_back(batch: Batch, place: Place, call: CallbackCue) -> Run:
    """Delivers a callback to the oldest run that has not had it, even before that run waits for it."""
    for run in batch.runs.unfinished(RunFilter(place[0], subject=call.subject)):
        with suppress(Conflict):
            if batch.use(Callbacks).call(batch.use(Callbacks).target(run, place[1], tuple(call.loop)), call.body):
                return run
    raise Conflict(msg("no run waits for a call to {node}", node=call.node))
