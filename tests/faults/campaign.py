"""One campaign: starts Compasso, commits the faults of a seed while journeys run, and gathers the evidence."""

import re
import sqlite3
import time
from collections import Counter
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.faults.checker import Evidence
from tests.faults.journeys import User
from tests.faults.receiver import MoodyReceiver
from tests.faults.saboteur import Saboteur, plan
from tests.support.fleet import Fleet
from tests.support.postgres import Postgres

_COMMANDS = {"sqlite": ["serve"], "postgres": ["serve", "serve", "worker", "worker"]}
_JOURNEYS_PER_FAULT = 2
_STUCK_SECONDS = 90
"""With no run ending. It is longer than the recovery of a dead worker's actions, and than any back-off here."""
_ERROR = re.compile(r"Traceback|\bERROR\b|\"level\": ?\"error\"")


class Campaign(NamedTuple):
    evidence: Evidence
    faults: Counter
    uncertain: int


def wage(db, count, seed):
    incidents = []
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(durable=True)) if db == "postgres" else None
        location = postgres.create() if postgres else f"{stack.enter_context(TemporaryDirectory())}/compasso.db"
        receiver = stack.enter_context(MoodyReceiver(seed))
        fleet = stack.enter_context(Fleet(location))
        urls = [member.url for member in fleet.join(*_COMMANDS[db]) if member.url]
        user = stack.enter_context(User(urls, fleet.new_key(), incidents))
        user.set_up(receiver.url, count * _JOURNEYS_PER_FAULT)
        first_minute = user.schedule()["nextRunAt"]

        with Saboteur(fleet, postgres, receiver, incidents) as saboteur:
            for fault in plan(db, count, seed):
                saboteur.commit(fault, lambda: [user.begin_journey() for _ in range(_JOURNEYS_PER_FAULT)])

        user.wait_for_acknowledgements()
        next_minute = _pause_schedule(user)
        _let_finish(user, receiver)
        runs = user.everything("/v1/runs")
        for member in fleet.members:
            incidents += [
                "\n".join(member.lines[n : n + 30]) for n, line in enumerate(member.lines) if _ERROR.search(line)
            ]
            if member.process.poll() is not None:
                incidents.append(f"a process ended by itself: {member.lines[-3:]}")
        if not postgres:
            incidents += _damage_in(location)
        evidence = Evidence(
            accepted=user.accepted,
            runs=runs,
            counters={member["id"]: member["count"] for member in user.everything("/v1/members")},
            arrivals=receiver.arrivals,
            first_minute=first_minute,
            next_minute=next_minute,
            fired=[run["key"] for run in runs if run["workflowId"] == "tick"],
            skipped=[skip["at"] for skip in user.everything("/v1/workflows/tick/skips")],
            incidents=incidents,
        )
        return Campaign(evidence, saboteur.done, user.settled)


def _damage_in(path):
    with closing(sqlite3.connect(path)) as connection:
        return [
            f"the file is damaged: {line}" for (line,) in connection.execute("PRAGMA integrity_check") if line != "ok"
        ]


def _pause_schedule(user):
    """Gives it time to catch up first. Returns the first minute that had not begun by then."""
    now, deadline = datetime.now(UTC), time.monotonic() + _STUCK_SECONDS
    while datetime.fromisoformat((trigger := user.schedule())["nextRunAt"]) <= now and time.monotonic() < deadline:
        time.sleep(0.2)
    user.call("PATCH", f"/v1/workflow-triggers/{trigger['id']}", {"isActive": False})
    return datetime.fromtimestamp((now.timestamp() // 60 + 1) * 60, UTC).isoformat()


def _let_finish(user, receiver):
    before, changed_at = None, time.monotonic()
    while time.monotonic() - changed_at < _STUCK_SECONDS:
        time.sleep(1)  # first, so that whatever a thawed process still had to send has arrived
        user.settle(receiver)
        live = {run["id"] for run in user.everything("/v1/runs") if not run["endedAt"]}
        if not live:
            return
        if live != before:
            before, changed_at = live, time.monotonic()
