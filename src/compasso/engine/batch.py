"""A batch is one transaction under a project's lock.

It is the core's `World`, and all that the engine and features do takes one.

The methods that are abstract here need the rest of the engine, which imports this module. `engine.world` has them.
"""

import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Protocol, TypeVar
from zoneinfo import ZoneInfo

from compasso.base.errors import NotFound, Refusal
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject, encode
from compasso.base.time.durations import DAY
from compasso.core.run import world
from compasso.core.run.advance import Execution
from compasso.core.run.outcomes import Outcome
from compasso.core.run.state import Cause, Cursor, QueuedAction, Run, RunStatus, Wakeup
from compasso.core.workflow.plan import Plan
from compasso.engine.definitions import DefinitionCache, Definitions
from compasso.engine.types import Types
from compasso.engine.vault import Vault
from compasso.store.db.transaction import Transaction
from compasso.store.loops import ListStore, PassStore
from compasso.store.payloads import PayloadStore
from compasso.store.projects import Locked, ProjectStore
from compasso.store.queue import QueueStore
from compasso.store.runs import RunStore
from compasso.store.steps import StepStore

T = TypeVar("T")

_IDS_PER_SWEEP = 50_000
_HURRIED_SECONDS = 0.005
_HURRIED_PART = 5


def slice_size(usual: int, *, is_timer_near: bool) -> int:
    """Is like `Batch.slice_size`, for work that is cut up before its batch begins."""
    return max(1, usual // _HURRIED_PART) if is_timer_near else usual


def sweep_at(since: int, since_id: int, last_id: int) -> int:
    """Returns when to sweep, once ids have been drawn and so something may have been stored.

    That is in a day, or at once after very many.
    """
    return since + DAY if since_id // _IDS_PER_SWEEP == last_id // _IDS_PER_SWEEP else since


@dataclass(slots=True)
class BatchStats:
    """Records what a batch did. Metrics and logs are told of it only once it has committed."""

    project_id: str
    ended: list[Run] = field(default_factory=list)
    outcomes: list[tuple[QueuedAction, Outcome]] = field(default_factory=list)
    lateness: list[int] = field(default_factory=list)
    """It has how late each timer was when it was taken."""


class Host(Protocol):
    """Describes what a batch may ask of the engine that opened it."""

    vault: Vault
    public_url: str
    is_timer_near: bool

    @property
    def types(self) -> Types: ...
    def definitions(self, tx: Transaction, cache: DefinitionCache) -> Definitions: ...


class Batch(ABC):
    def __init__(self, engine: Host, tx: Transaction, locked: Locked, cache: DefinitionCache) -> None:
        self.engine = engine
        self.tx = tx
        self.project = locked.project
        self.now = locked.now
        self.last_id = locked.last_id
        self.alarm_at = locked.alarm_at
        self.has_rung = False
        """The project's timed jobs have run in it."""
        self.definitions = engine.definitions(tx, cache)
        self.runs = tx.use(RunStore)
        self.payloads = tx.use(PayloadStore)
        self.steps = tx.use(StepStore)
        self.passes = tx.use(PassStore)
        self.lists = tx.use(ListStore)
        self.queue = tx.use(QueueStore)
        self.stats = BatchStats(self.project.id)
        self.admitted: list[Run] = []
        """The runs that it has admitted, in order. See `new_runs`."""
        self._is_hurried = engine.is_timer_near
        self._began = time.perf_counter()
        self._locked = locked
        self._parts: dict[Callable[[Batch], object], Any] = {}
        self._executions: dict[int, Execution] = {}

    def use(self, kind: Callable[["Batch"], T]) -> T:
        """Returns this batch's one instance of a class that works within it, such as a feature's operations."""
        if kind not in self._parts:
            self._parts[kind] = kind(self)
        part: T = self._parts[kind]
        return part

    def slice_size(self, usual: int) -> int:
        """Returns how many items of some long work to take on, which is fewer while a timer is near."""
        return slice_size(usual, is_timer_near=self._is_hurried)

    def should_yield(self, times_put_off: int = 0) -> bool:
        """Tells whether a timer is near, and the batch has worked for so long that it should leave work for the next.

        Each time that some work has been put off, it is allowed to begin three times as late, so its turn does come.
        """
        return self._is_hurried and time.perf_counter() - self._began > _HURRIED_SECONDS * 3.0**times_put_off

    @contextmanager
    def new_runs(self) -> Iterator[list[Run]]:
        """Returns a list that, once the block has ended, holds every run that was admitted within it."""
        before, runs = len(self.admitted), list[Run]()
        yield runs
        runs += self.admitted[before:]

    @property
    @abstractmethod
    def events(self) -> world.Events: ...

    @property
    @abstractmethod
    def subflows(self) -> world.Subflows: ...

    @property
    @abstractmethod
    def callbacks(self) -> world.Callbacks: ...

    @property
    @abstractmethod
    def members(self) -> world.Members: ...

    @property
    @abstractmethod
    def staff(self) -> world.Staff: ...

    @abstractmethod
    def record_of(self, run: Run) -> JsonObject | None: ...

    @abstractmethod
    def is_overdue(self, run: Run) -> bool: ...

    @abstractmethod
    def waits_from(self, run: Run, cursor: Cursor) -> int: ...

    @abstractmethod
    def callback_url(self, run: Run, node: str, indexes: tuple[int, ...]) -> str: ...

    @abstractmethod
    def queue_action(self, intent: QueuedAction) -> None: ...

    @abstractmethod
    def is_incoming(self, event: str) -> bool: ...

    @abstractmethod
    def after_end(self, run: Run) -> None: ...

    @property
    def connections(self) -> Definitions:
        return self.definitions

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id

    def new_secret(self) -> str:
        return secrets.token_hex(16)

    def run(self, id: int) -> Run:
        if run := self.runs.get(id):
            return run
        raise NotFound(msg("there is no run {value}", value=id))

    def execution(self, run: Run) -> Execution:
        """There is one for each run, so that whatever ends a run finds the work that it has in hand."""
        if (execution := self._executions.get(run.id)) is None:
            execution = self._executions[run.id] = Execution(self._plan_for(run), run, self)
        return execution

    def change_version(self, run: Run, version: int, origin: str | None) -> None:
        """Has the run go on by another plan. The caller has made it fit that plan, and stores the change."""
        run.version, run.state.origin = version, origin
        self._executions.pop(run.id, None)

    def _plan_for(self, run: Run) -> Plan:
        """A suspended run can only be ended, for which it needs nothing of a plan that may be at fault."""
        try:
            plan = self.definitions.plan(run.workflow_id, run.version)
            plan.branch(run.state.origin)
        except (Refusal, LookupError):
            if run.status is not RunStatus.SUSPENDED:
                raise
            run.state.origin = None
            return self.engine.types.plan_of(encode({"id": run.workflow_id, "nodes": {}}))
        return plan

    def signal(self, run_id: int, step_id: int, payload: Json = None) -> None:
        """Has a waiting step's node resumed, in its turn."""
        self.queue.add(Wakeup(self.now, self.new_id(), run_id, Cause.SIGNAL, step_id, payload))

    def current_timeout(self, workflow_id: str) -> int:
        return self.definitions.current(workflow_id).plan.timeout

    def zone_of(self, workflow_id: str, version: int) -> ZoneInfo:
        return self.definitions.plan(workflow_id, version).settings.timezone or self.project.zone

    def set_alarm(self, at: int) -> None:
        """Has the project's timed jobs run no later than this."""
        self.alarm_at = at if self.alarm_at is None else min(at, self.alarm_at)

    def revise(self) -> None:
        """Makes the cached definitions stale.

        Call it as soon as anything that they hold has been written. Every process then reads it afresh.
        """
        self.definitions = self.engine.definitions(self.tx, DefinitionCache(self.new_id()))

    def finish(self) -> None:
        """Saves the project's last id and alarm.

        A batch that drew no id leaves the project's row alone, so looking for work writes nothing.
        """
        if self.last_id != self._locked.last_id:
            self.set_alarm(sweep_at(self.now, self._locked.last_id, self.last_id))
        if (self.last_id, self.alarm_at) != (self._locked.last_id, self._locked.alarm_at):
            self.tx.use(ProjectStore).tick(self.last_id, self.now, self.definitions.cache.revision, self.alarm_at)

    def close(self) -> None:
        """Lets go of the parts that refer back to it, so that all that it holds is freed as soon as it is dropped.

        The garbage collector would otherwise stop every thread to free dozens of batches at a time.
        """
        self._parts.clear()
        self._executions.clear()
