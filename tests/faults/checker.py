"""Holds what the receiver saw against what Compasso acknowledged and shows. It imports nothing of Compasso's."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import datetime, timedelta

SENDS = ("hello", "item-0", "item-1", "child", "sync", "goodbye")
"""Those of one journey, in order."""
SAFE_TO_REPEAT = {"sync"}
COUNTS = 5
"""How often one journey adds 1 to its member's counter."""


@dataclass
class Evidence:
    """Plain data, taken when the faults are over and each uncertain step has been settled by asking the receiver."""

    accepted: dict[str, dict]
    """By journey: its `member`, and the `runs` that the acknowledgement named, which for a repeat are none."""
    runs: list[dict]
    counters: dict[str, int]
    arrivals: list[dict]
    """The requests that the receiver acted on, in order: `journey`, `send` and the idempotency `key`."""
    first_minute: str
    next_minute: str
    """The schedule had to deal with every minute from the first up to, but not including, this one."""
    fired: list[str]
    skipped: list[str]
    incidents: list[str]
    """Errors in a log, exits that nobody asked for, and replies that were neither a success nor 503."""


def violations(evidence):
    checks = (_triggers, _counters, _sends, _minutes, _stuck)
    return [*(found for check in checks for found in check(evidence)), *evidence.incidents]


def _triggers(evidence):
    for workflow in ("journey", "child"):
        runs = _grouped((run for run in evidence.runs if run["workflowId"] == workflow), "key", "id")
        for journey, accepted in evidence.accepted.items():
            if len(found := runs.pop(journey, [])) != 1:
                yield f"{journey} has {len(found)} runs of {workflow}"
            elif workflow == "journey" and accepted["runs"] not in ([], found):
                yield f"{journey} was acknowledged as run {accepted['runs']}, but is run {found}"
        for journey in runs:
            yield f"{journey} has a run of {workflow}, but was never accepted"


def _counters(evidence):
    expected = Counter(accepted["member"] for accepted in evidence.accepted.values() for _ in range(COUNTS))
    expected["clock"] = len(evidence.fired)
    for member, count in expected.items():
        if evidence.counters.get(member) != count:
            yield f"the counter of {member} is {evidence.counters.get(member)}, not {count}"


def _sends(evidence):
    expected = dict.fromkeys(evidence.accepted, SENDS) | dict.fromkeys(evidence.fired, ("tick",))
    arrived = defaultdict(list)
    for arrival in evidence.arrivals:
        arrived[arrival["journey"]].append(arrival)
    for journey in {**expected, **arrived}:
        keys, sends = _grouped(arrived[journey], "send", "key"), expected.get(journey, ())
        if _stages(keys) != _stages(sends) or set(keys) != set(sends):
            yield f"{journey} should have sent {list(sends)}, but {list(keys)} arrived"
        for send, used in keys.items():
            if len(used) > 1 and send not in SAFE_TO_REPEAT:
                yield f"{send} of {journey} arrived {len(used)} times"
            elif len(set(used)) > 1:
                yield f"{send} of {journey} was repeated under another idempotency key"
    uses = {(arrival["key"], arrival["journey"], arrival["send"]) for arrival in evidence.arrivals}
    for key, count in Counter(key for key, *_ in uses).items():
        if count > 1:
            yield f"the idempotency key {key} was used for several sends"


def _minutes(evidence):
    records = Counter(map(datetime.fromisoformat, [*evidence.fired, *evidence.skipped]))
    first, end = map(datetime.fromisoformat, (evidence.first_minute, evidence.next_minute))
    due = (first + timedelta(minutes=n) for n in range((end - first) // timedelta(minutes=1)))
    for minute in sorted({*due, *records}):
        if records[minute] != 1:
            yield f"the minute {minute:%H:%M} was fired or recorded as skipped {records[minute]} times"


def _stuck(evidence):
    for run in evidence.runs:
        if run["status"] != "completed":
            yield f"run {run['id']} of {run['workflowId']} is {run['status']}: {run['error']}"


def _stages(sends):
    """A pass of the loop may overtake one that is uncertain."""
    return [send.partition("-")[0] for send in sends]


def _grouped(rows, by, field):
    groups = defaultdict(list)
    for row in rows:
        groups[row[by]].append(row[field])
    return groups
