"""The short form of the fault harness, and proof that its checker can fail."""

import copy

import pytest

from tests.faults.campaign import wage
from tests.faults.checker import COUNTS, SENDS, Evidence, violations
from tests.faults.saboteur import KINDS, plan

MINUTES = [f"2027-03-01T10:0{minute}:00Z" for minute in range(3)]


@pytest.mark.parametrize("db", KINDS)
def test_one_of_each_short_fault_leaves_nothing_lost_repeated_or_stuck(db):
    count = sum(not kind.endswith("past_lease") for kind in KINDS[db])
    evidence, faults, _ = wage(db, count, seed=1)
    assert violations(evidence) == []
    assert faults.total() == count <= len(evidence.accepted)


@pytest.mark.parametrize("db", KINDS)
def test_a_seed_gives_one_plan_with_every_kind_of_fault(db):
    assert plan(db, 20, seed=7) == plan(db, 20, seed=7) != plan(db, 20, seed=8)
    assert {fault.kind for fault in plan(db, 20, seed=7)} == set(KINDS[db])


def run(id, workflow, key, status="completed"):
    return {"id": id, "workflowId": workflow, "key": key, "status": status, "error": None}


def arrival(send, key=None, journey="j0"):
    return {"journey": journey, "send": send, "key": key or f"key of {send}"}


SOUND = Evidence(
    accepted={"j0": {"member": "m0", "runs": ["1"]}},
    runs=[run("1", "journey", "j0"), run("2", "child", "j0"), run("3", "tick", MINUTES[0])],
    counters={"m0": COUNTS, "clock": 1},
    arrivals=[*map(arrival, SENDS), arrival("sync"), arrival("tick", journey=MINUTES[0])],
    first_minute=MINUTES[0],
    next_minute=MINUTES[2],
    fired=[MINUTES[0]],
    skipped=[MINUTES[1]],
    incidents=[],
)
PLANTED = {
    "j0 has 0 runs of journey": lambda e: e.runs.pop(0),
    "j0 has 2 runs of journey": lambda e: e.runs.append(run("4", "journey", "j0")),
    "j0 has 2 runs of child": lambda e: e.runs.append(run("4", "child", "j0")),
    "was acknowledged as run": lambda e: e.runs[0].update(id="4"),
    "j1 has a run of journey, but was never accepted": lambda e: e.runs.append(run("4", "journey", "j1")),
    "the counter of m0 is 4": lambda e: e.counters.update(m0=COUNTS - 1),
    "the counter of m0 is 6": lambda e: e.counters.update(m0=COUNTS + 1),
    "the counter of clock is 2": lambda e: e.counters.update(clock=2),
    "but ['item-0', 'item-1', 'child'": lambda e: e.arrivals.pop(0),
    "but ['item-0', 'hello'": lambda e: e.arrivals.insert(1, e.arrivals.pop(0)),
    "hello of j0 arrived 2 times": lambda e: e.arrivals.append(arrival("hello")),
    "j1 should have sent []": lambda e: e.arrivals.append(arrival("hello", "new", "j1")),
    "repeated under another idempotency key": lambda e: e.arrivals.append(arrival("sync", "new")),
    "was used for several sends": lambda e: e.arrivals[1].update(key="key of hello"),
    "10:00 was fired or recorded as skipped 2 times": lambda e: e.skipped.append(MINUTES[0]),
    "10:01 was fired or recorded as skipped 0 times": lambda e: e.skipped.clear(),
    "run 1 of journey is waiting": lambda e: e.runs[0].update(status="waiting"),
    "a process ended by itself": lambda e: e.incidents.append("a process ended by itself"),
}


@pytest.mark.parametrize("message", PLANTED)
def test_the_checker_names_a_planted_fault(message):
    evidence = copy.deepcopy(SOUND)
    assert violations(evidence) == []
    PLANTED[message](evidence)
    [violation] = violations(evidence)
    assert message in violation
