"""Remembers what would have withdrawn a message while it was queued, so that it withdraws the message's fallback too.

A queued message goes with its run, which a change of its record, an `exitOn` event or a restart may end. A fallback
outlives the run, so it carries those *grounds* with it, and they are checked as it leaves. Its words are not rendered
again, so it also depends on each field of the record that they were made from.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from compasso.base.i18n import msg
from compasso.base.json import JsonObject
from compasso.core.run.context import StepContext
from compasso.core.run.state import Cursor, Run
from compasso.engine.batch import Batch
from compasso.expressions import Template
from compasso.expressions.uses import Keys, uses_in
from compasso.features.dates import DateTrigger
from compasso.features.records import MEMBERS, CollectionStore, RecordStore, is_same


class Facts(Struct, frozen=True):
    """Holds some fields of a record or a member, as they were."""

    collection: str
    id: str
    values: JsonObject


class Entry(Struct, frozen=True):
    """Names a run that an event or a newer run would have ended."""

    workflow_id: str
    run_id: int
    subject: str | None
    key: str | None
    exit_on: tuple[str, ...]
    restarts: bool


class Grounds(Struct, frozen=True):
    since: Cursor
    subject: str | None
    """Whom the message was about. A merge may give them another id."""
    facts: Facts | None
    entries: tuple[Entry, ...]
    """These are of the message's run, and of those that called it."""

    def but_for(self, collection: str, id: str, fields: Collection[str]) -> "Grounds":
        """Returns the same grounds, which no longer depend on those fields of a record."""
        if (facts := self.facts) is None or (facts.collection, facts.id) != (collection, id):
            return self
        values = {name: value for name, value in facts.values.items() if name not in fields}
        return replace(self, facts=replace(facts, values=values))

    def why_gone(self, batch: Batch, subject: str | None) -> str | None:
        """Says why the message is no longer wanted, given whom it is about now."""
        if self.facts and self._have_changed(batch, self.facts, subject):
            return msg("what it was about has been changed or deleted since it was written")
        for entry in self.entries:
            whose = subject if entry.subject == self.subject else entry.subject
            for event in entry.exit_on:
                if any(batch.events.since(self.since, event, whose, entry.key)):
                    return msg("{event} has happened since it was written", event=repr(event))
            if entry.restarts and batch.runs.has_entered_since(entry.workflow_id, whose, entry.key, entry.run_id):
                return msg("a newer run has taken the place of the one that wrote it")
        return None

    def _have_changed(self, batch: Batch, facts: Facts, subject: str | None) -> bool:
        id = subject or facts.id if facts.collection == MEMBERS else facts.id
        record = batch.tx.use(RecordStore).get(facts.collection, id) or {}
        return not all(
            is_same(record.get(name), value) or (value, record.get(name)) == (self.subject, subject)
            for name, value in facts.values.items()
        )


def grounds_of(batch: Batch, step: StepContext, templates: Iterable[Template]) -> Grounds | None:
    """Returns those of a message that is made from the templates, or None if nothing could withdraw it."""
    runs = [step.run]
    while parent := runs[-1].parent_id and batch.runs.get(runs[-1].parent_id):
        runs.append(parent)
    entries = tuple(filter(None, (_entry_of(batch, run) for run in runs)))
    facts = _facts(batch, step, runs[-1], templates)
    return Grounds(Cursor(step.now, step.row.id), step.subject, facts, entries) if entries or facts else None


def date_field_of(batch: Batch, run: Run) -> str | None:
    """Returns the field whose date started the run, if one did."""
    trigger = batch.definitions.plan(run.workflow_id, run.version).triggers.get(run.state.origin or "")
    return trigger.field if isinstance(trigger, DateTrigger) else None


def _entry_of(batch: Batch, run: Run) -> Entry | None:
    settings = batch.definitions.plan(run.workflow_id, run.version).settings
    restarts = settings.reentry == "restart" and run.parent_id is None
    if not ((run.subject or run.key) and (settings.exit_on or restarts)):
        return None
    return Entry(run.workflow_id, run.id, run.subject, run.key, tuple(settings.exit_on), restarts)


def _facts(batch: Batch, step: StepContext, top: Run, templates: Iterable[Template]) -> Facts | None:
    date_field = date_field_of(batch, top)
    if top.state.record is None:
        if not (date_field and top.subject and top.subject == step.subject):
            return None
        member = batch.members.get(top.subject)
        return Facts(MEMBERS, top.subject, {date_field: member.get(date_field)}) if member else None
    collection_id, id = top.state.record
    collection = batch.tx.use(CollectionStore).get(collection_id)
    record = batch.tx.use(RecordStore).get(collection_id, id)
    if record is None or collection is None:
        return None
    names = ["id", date_field, collection.member_field if collection.member_of(record) else None]
    for path in (path for one in templates if "record" in one.names for path in _paths_in(one) if path[0] == "record"):
        names += [str(path[1])] if len(path) > 1 else record
    return Facts(collection_id, id, {name: record.get(name) for name in names if name})


@lru_cache(maxsize=256)
def _paths_in(template: Template) -> list[Keys]:
    return [use.path for use in uses_in(template)]
