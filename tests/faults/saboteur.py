"""The faults. Each lasts a while and is then undone, and faults on different targets overlap."""

import random
import resource
import signal
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import psycopg

from tests.support.fleet import freeze_with_lock

_PAST_LEASE_SECONDS = 18
_SHARED = {"kill": 6, "terminate": 3, "freeze": 4, "slow_receiver": 2, "failing_receiver": 3, "silent_receiver": 2}
KINDS = {
    "sqlite": _SHARED | {"full_disk": 8, "freeze_past_lease": 0.3, "full_disk_past_lease": 0.3},
    "postgres": _SHARED
    | {"crash_database": 4, "freeze_with_lock": 1.5, "freeze_past_lease": 1, "crash_past_lease": 0.3},
}
"""With their weights."""


class Fault(NamedTuple):
    kind: str
    delay: float
    """Seconds after the journeys that are begun just before it."""
    seconds: float
    dice: float
    """Picks the process, and how full the disk is."""


def plan(db, count, seed):
    """Every kind comes once before any comes again. The long ones are left out of a plan that has no room for all."""
    chance, weights = random.Random(seed), KINDS[db]
    kinds = [kind for kind in weights if count >= len(weights) or not kind.endswith("past_lease")]
    chance.shuffle(kinds)
    kinds += chance.choices(list(weights), list(weights.values()), k=count)
    return [Fault(kind, chance.uniform(0, 1), chance.uniform(0.2, 2.5), chance.random()) for kind in kinds[:count]]


class Saboteur:
    def __init__(self, fleet, postgres, receiver, incidents):
        self.done = Counter()
        self._fleet, self._postgres, self._receiver, self._incidents = fleet, postgres, receiver, incidents
        self._busy = defaultdict(threading.Lock)
        self._threads = ThreadPoolExecutor(len(fleet.members) + 2)
        self._faults = []

    def __enter__(self):
        """On the way out, every fault has been undone."""
        return self

    def __exit__(self, *_):
        self._threads.shutdown()
        self.done.update(fault.result() for fault in self._faults)

    def commit(self, fault, stir):
        """Waits for a target that has got over its last fault, and has `stir` give Compasso something to lose."""
        targets = self._targets(fault)
        while not (target := next((one for one in targets if self._busy[one].acquire(blocking=False)), None)):
            time.sleep(0.05)
        stir()
        time.sleep(fault.delay)
        self._faults.append(self._threads.submit(self._strike, fault, target))

    def _targets(self, fault):
        if fault.kind.endswith("receiver"):
            return [self._receiver]
        if fault.kind.startswith("crash"):
            return [self._postgres]
        members = self._fleet.members
        first = int(fault.dice * len(members))
        return members[first:] + members[:first]

    def _strike(self, fault, target):
        """The kind of fault that it came to be."""
        kind, seconds = fault.kind, _PAST_LEASE_SECONDS if fault.kind.endswith("past_lease") else fault.seconds
        try:
            match kind:
                case "kill" | "terminate":
                    self._restart(target, signal.SIGKILL if kind == "kill" else signal.SIGTERM)
                case "freeze" | "freeze_past_lease":
                    self._freeze(target, seconds)
                case "freeze_with_lock" if self._catch_with_lock(target):
                    self._freeze(target, seconds * 5)
                case "freeze_with_lock":
                    self._freeze(target, seconds)
                    return "freeze"
                case "crash_database" | "crash_past_lease":
                    target.stop()
                    time.sleep(seconds)
                    target.start()
                case "full_disk" | "full_disk_past_lease":
                    self._fill_disk(target, seconds, fault.dice)
                case _:
                    target.mood = kind.removesuffix("_receiver")
                    time.sleep(seconds)
                    target.mood = "well"
            return kind
        finally:
            self._busy[target].release()

    def _restart(self, member, how):
        if (status := member.stop(how)) != (0 if how == signal.SIGTERM else -how):
            self._incidents.append(f"a process that was sent {how.name} ended with {status}: {member.lines[-3:]}")
        # As a supervisor would. A process that finds the database down as it starts says so and ends.
        while not member.start().comes_up():
            member.stop()
            if "database" not in member.lines[-1]:
                raise RuntimeError(f"a process does not start: {member.lines[-10:]}")

    def _freeze(self, member, seconds):
        member.freeze()
        time.sleep(seconds)
        member.thaw()

    def _catch_with_lock(self, member):
        try:
            return freeze_with_lock(member, self._fleet.db, seconds=3)
        except psycopg.OperationalError:
            return False

    def _fill_disk(self, member, seconds, dice):
        """Either no write succeeds, or none past some point in the log, which tears the commit that gets there."""
        cap = int(Path(f"{self._fleet.db}-wal").stat().st_size * max(0, dice * 2 - 1))
        before = resource.prlimit(member.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(member.process.pid, resource.RLIMIT_FSIZE, (cap, before[1]))
        time.sleep(seconds)
        resource.prlimit(member.process.pid, resource.RLIMIT_FSIZE, before)
