"""Defines what a feature may add to the engine, and where the engine calls it back.

The engine names no feature. Each one describes itself with a `Feature`, and `server.wiring` hands the engine the list.
Hooks are called in the order of that list, inside the transaction that made the change.
"""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Protocol, TypeVar, cast

from msgspec import Struct

from compasso.base.addresses import Channel
from compasso.base.errors import Problem
from compasso.base.i18n import Translatable
from compasso.base.json import JsonObject
from compasso.clients.outside import Outside
from compasso.core.run import world
from compasso.core.run.decisions import Skip
from compasso.core.run.state import Event, QueuedAction, Run
from compasso.core.workflow.node import Node
from compasso.core.workflow.references import Kind, Reference
from compasso.engine.batch import Batch
from compasso.engine.types import Types
from compasso.store.admissions import SkipReason
from compasso.store.db.schema import Table
from compasso.store.db.transaction import Transaction
from compasso.store.outages import Outage
from compasso.store.retention import Sweep
from compasso.store.tables import ENGINE_TABLES

H = TypeVar("H")


class TimedJob(NamedTuple):
    """A timed job is work that is done when the project's alarm rings.

    Whatever gives it earlier work calls `Batch.set_alarm`.
    """

    run: Callable[[Batch], int | None]
    """Makes one short pass, and returns when it is next due, if ever."""
    effect: Literal["changes_runs", "reports", "deletes"]
    """Jobs run in this order. A simulation runs only the first kind, and the last waits while the clock is in doubt."""


class Background(Protocol):
    """Gives a poller the outside world and the database. The service provides it."""

    outside: Outside

    async def read(self, project_id: str, query: Callable[[Transaction], H]) -> H: ...
    async def write(self, project_id: str, work: Callable[[Batch], H]) -> H: ...


class Poller(NamedTuple):
    """A poller fetches what the outside world does not send. Every worker runs it, outside any transaction."""

    run: Callable[[Background], Awaitable[None]]
    """Makes one pass over all projects."""
    seconds: float
    """The pause between passes, in real time."""
    follows_test_clock: bool = False
    """A move of the test clock also makes a pass, and waits for it."""


class BuiltInWorkflow(NamedTuple):
    """Describes a workflow that every project has, and that nobody can save, delete or start by hand."""

    id: str
    document: str
    connection: Callable[[Batch], str | None]
    """Chooses the connection that its actions go through, each time that one is queued."""
    is_for_staff: bool = False
    """Its actions go ahead of a connection's backlog."""


class VersionInUse(NamedTuple):
    """Describes a version of a workflow that a feature may still run, and that must therefore be kept and stay able to
    run.
    """

    workflow_id: str
    version: int
    path: str
    """Names the user in a refusal, like `apps.booking`."""
    if_deleted: str
    """Says why the workflow cannot be deleted."""
    if_harmed: Translatable
    """Says why something that the version refers to cannot be deleted. Its value `use` says how it refers to it."""


class Chat(NamedTuple):
    """A chat is one person's address, as it is reached through one connection."""

    connection: str
    channel: Channel
    address: str
    """It is empty if the provider hides it."""


class IncomingMessage(Struct, frozen=True):
    """Describes a message from a person, once it has been published and recorded."""

    id: int
    """This is the id of its row in the record of messages."""
    chat: Chat
    event: Event
    """This is its `message.received`."""
    written_at: int
    choice: int | None = None
    """This is the place among the question's choices of the one that was pressed."""

    @property
    def subject(self) -> str | None:
        return self.event.subject

    @property
    def text(self) -> str:
        return cast(str, self.event.data["text"])


class MessageFate(NamedTuple):
    """Says what became of a run's message, or that someone replied to it. It holds nothing about the person."""

    run_id: int
    id: int
    workflow_id: str
    step_id: int | None
    node: str | None
    direction: str
    status: str
    next_channel: str | None


class FadingEvents(NamedTuple):
    """Describes events that are about to be deleted or erased. Each has one of the subjects or keys."""

    subjects: Collection[str]
    keys: Collection[str] = ()
    names: Collection[str] | None = None
    """None stands for any."""


@dataclass(frozen=True, kw_only=True)
class Feature:
    nodes: Sequence[type[Node]] = ()
    tables: Sequence[Table] = ()
    """Backups, simulations and the rewinding of a wrong clock cover these. Each also needs a migration."""
    timed_jobs: Sequence[TimedJob] = ()
    pollers: Sequence[Poller] = ()
    workflows: Sequence[BuiltInWorkflow] = ()
    incoming_events: Sequence[str] = ()
    """These events are messages from people. What a run sends in reply goes ahead of a connection's backlog."""

    members: Callable[[Batch], world.Members] | None = None
    """Provides `world.members`. Exactly one feature does."""
    staff: Callable[[Batch], world.Staff] | None = None
    """Provides `world.staff`. Exactly one feature does."""
    record_of: Callable[[Batch, Run], JsonObject | None] | None = None
    """Provides `world.record_of`. Exactly one feature does."""

    on_run_ended: Callable[[Batch, Run], None] | None = None
    """A run has ended, though it may yet be retried."""
    on_run_closed: Callable[[Batch, Run], None] | None = None
    """A run was stopped before its branches had ended, so whatever its steps were waiting for is to be withdrawn."""
    on_move_runs: Callable[[Batch, Collection[int]], None] | None = None
    """The runs are moving to another version. Their rows still have the one that they leave."""
    on_change_by_run: Callable[[Batch, Run, str, str, Collection[str]], None] | None = None
    """A run has changed its own record or member. It is given the collection, the id and the fields that differ."""
    on_skip: Callable[[Batch, str, SkipReason, int], None] | None = None
    """That many runs of a workflow did not start, for that reason."""

    is_with_staff: Callable[[Batch, Chat], bool] | None = None
    """Tells whether a person on the staff has a chat, so that what is written there ends no wait."""
    is_taken_from: Callable[[Batch, Chat, Run], bool] | None = None
    """Tells whether a person has a chat that this run did not hand over, so that the run may not answer there."""
    on_message_for_staff: Callable[[Batch, IncomingMessage, Run | None], None] | None = None
    """Staff have the message's chat, or no workflow took the message, or that run could not understand it."""
    on_channel_failed: Callable[[Batch, str, str], None] | None = None
    """A workflow's message to a subject was on its way, has surely not arrived, and will not go by that channel."""

    why_stale: Callable[[Batch, QueuedAction], Skip | None] | None = None
    """Says why an action that is about to leave is no longer wanted. It is asked of every one, so must be quick."""
    on_user_moved: Callable[[Transaction, str, str | None], None] | None = None
    """A user's e-mail has changed from the first to the second, which is None if they were removed."""

    on_outage: Callable[[Batch, Outage], None] | None = None
    """A connection has been held for long enough that staff should know. It is called at most once for an outage."""
    on_outage_ended: Callable[[Batch, Outage], None] | None = None
    """A connection of whose outage `on_outage` was told works again."""

    on_delete_runs: Callable[[Batch, Collection[int]], None] | None = None
    on_delete_workflow: Callable[[Batch, str], None] | None = None
    on_erase_runs: Callable[[Batch, Collection[int]], None] | None = None
    """The runs stay, and all that they read or said must go."""
    on_erase_subject: Callable[[Batch, str, Sequence[str]], None] | None = None
    """All that is about a subject must go. The last argument has the aliases that stand for their addresses."""
    on_merge_subject: Callable[[Batch, str, str], None] | None = None
    """Two subjects were one person. All that is about the first must be about the second."""
    on_forget_events: Callable[[Batch, FadingEvents], None] | None = None
    """It is called while the events can still be read."""
    on_forget_messages: Callable[[Batch, Sequence[MessageFate]], None] | None = None
    """Those messages have been deleted from the record."""
    on_sweep: Callable[[Batch, Sweep], int | None] | None = None
    """Deletes some of what has grown old, about once a day at most. Returns when there is more to delete."""

    on_rewind: Callable[[Batch, int], None] | None = None
    """The project's clock was that far ahead. Instants of the past are mended by the engine, after this."""
    on_clock_set_back: Callable[[Transaction, int, int], None] | None = None
    """The same for what goes by real time in all projects, given the present and how far ahead the clock was."""

    versions_in_use: Callable[[Transaction], Iterable[VersionInUse]] | None = None
    uses: Callable[[Batch, Kind, str], Iterable[Problem]] | None = None
    """Says what it still needs a thing of that kind and name for, other than in a workflow's nodes."""
    missing: Mapping[Kind, Callable[[Batch, Reference], str | None]] = field(default_factory=dict)
    """For each kind of thing that it keeps and that nodes refer to: says what a reference lacks, if anything."""


class Features(Types):
    """Holds all the features of a process, with each kind of hook gathered in the order of the list."""

    def __init__(self, features: Sequence[Feature]) -> None:
        """Raises `BrokenPlugin`."""
        self.built_in = {workflow.id: workflow for feature in features for workflow in feature.workflows}
        documents = {id: workflow.document for id, workflow in self.built_in.items()}
        super().__init__([node for feature in features for node in feature.nodes], documents)
        self.tables = (*ENGINE_TABLES, *(table for feature in features for table in feature.tables))
        self.timed_jobs = [job for feature in features for job in feature.timed_jobs]
        self.pollers = [poller for feature in features for poller in feature.pollers]
        self.incoming_events = {event for feature in features for event in feature.incoming_events}
        [self.members] = _given(feature.members for feature in features)
        [self.staff] = _given(feature.staff for feature in features)
        [self.record_of] = _given(feature.record_of for feature in features)
        self.on_run_ended = _given(feature.on_run_ended for feature in features)
        self.on_run_closed = _given(feature.on_run_closed for feature in features)
        self.on_move_runs = _given(feature.on_move_runs for feature in features)
        self.on_change_by_run = _given(feature.on_change_by_run for feature in features)
        self.on_skip = _given(feature.on_skip for feature in features)
        self.is_with_staff = _given(feature.is_with_staff for feature in features)
        self.is_taken_from = _given(feature.is_taken_from for feature in features)
        self.on_message_for_staff = _given(feature.on_message_for_staff for feature in features)
        self.on_channel_failed = _given(feature.on_channel_failed for feature in features)
        self.why_stale = _given(feature.why_stale for feature in features)
        self.on_user_moved = _given(feature.on_user_moved for feature in features)
        self.on_outage = _given(feature.on_outage for feature in features)
        self.on_outage_ended = _given(feature.on_outage_ended for feature in features)
        self.on_delete_runs = _given(feature.on_delete_runs for feature in features)
        self.on_delete_workflow = _given(feature.on_delete_workflow for feature in features)
        self.on_erase_runs = _given(feature.on_erase_runs for feature in features)
        self.on_erase_subject = _given(feature.on_erase_subject for feature in features)
        self.on_merge_subject = _given(feature.on_merge_subject for feature in features)
        self.on_forget_events = _given(feature.on_forget_events for feature in features)
        self.on_forget_messages = _given(feature.on_forget_messages for feature in features)
        self.on_sweep = _given(feature.on_sweep for feature in features)
        self.on_rewind = _given(feature.on_rewind for feature in features)
        self.on_clock_set_back = _given(feature.on_clock_set_back for feature in features)
        self.versions_in_use = _given(feature.versions_in_use for feature in features)
        self.uses = _given(feature.uses for feature in features)
        self.missing = {kind: check for feature in features for kind, check in feature.missing.items()}


def features_of(batch: Batch) -> Features:
    """Returns the features of a batch's engine.

    A batch knows them only as its `Types`, since their hooks take a batch and it cannot import them.
    """
    return cast(Features, batch.engine.types)


def versions_in_use(batch: Batch) -> list[VersionInUse]:
    return [version for find in features_of(batch).versions_in_use for version in find(batch.tx)]


def _given(hooks: Iterable[H | None]) -> list[H]:
    return [hook for hook in hooks if hook is not None]
