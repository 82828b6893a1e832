"""A run that Compasso cannot go on with is set aside whole, and goes on once the fault is mended."""

import pytest

from compasso.nodes.set_variable import SetVariable
from tests.support.nodes import assign, delay, fork, note, on, wait_for

pytestmark = pytest.mark.logs_errors

JOURNEY = {"t": on("go", next="wait"), "wait": delay("1h", next="a"), "a": assign(x="{{ trigger.name }}")}


@pytest.fixture
def bug(monkeypatch):
    """Breaks `set_variable`, until it is undone."""
    monkeypatch.setattr(SetVariable, "start", lambda self, step: 1 / 0)
    return monkeypatch


@pytest.mark.parametrize(
    ("table", "column", "broken"),
    [
        ("runs", "state", "{broken"),
        ("runs", "version", 9),
        ("steps", "memo", "[]"),
        ("payloads", "value", "{broken"),
        ("wakeups", "cause", 99),
        ("steps", "status", "broken"),
    ],
)
def test_a_damaged_run_stops_no_other_and_goes_on_once_it_can_be_read(app, table, column, broken):
    app.save(JOURNEY)
    app.post("/v1/events", [{"name": "go"}] * 100)
    app.advance()
    run = app.runs()[3]["id"]
    where = {"runs": f"id = {run}", "steps": f"run_id = {run} AND node = 'wait'"}.get(table, f"run_id = {run}")
    [(sound,)] = app.sql(f"SELECT {column} FROM {table} WHERE {where}")
    app.sql(f"UPDATE {table} SET {column} = :value WHERE {where}", value=broken)
    app.advance("1h")
    statuses = [one["status"] for one in app.runs()]
    assert (statuses.pop(3), statuses) == ("suspended", ["completed"] * 99)
    assert [concern["run"]["id"] for concern in app.get("/v1/attention")] == [run]

    app.shut_down()
    app.sql(f"UPDATE {table.replace('wakeups', 'kept_wakeups')} SET {column} = :value WHERE {where}", value=sound)
    app.boot().advance()
    assert (app.status(run), app.run(run)["error"], app.get("/v1/attention")) == ("completed", None, [])


def test_runs_that_meet_a_bug_wait_for_the_mended_version_and_lose_nothing_meanwhile(app, bug):
    app.save(
        {
            "t": on("go", next="both"),
            "both": fork("wait", "reply"),
            "wait": delay("1h", next="a"),
            "a": assign(x=1, next="done"),
            "reply": wait_for("replied", next="done"),
            "done": note("done {{ run.subject }}"),
        }
    )
    runs = [run for name in ("ana", "bia", "caio") for run in app.emit("go", name)]
    app.advance("1h")
    assert [app.status(run) for run in runs] == ["suspended"] * 3
    assert app.run(runs[0])["error"]["message"] == "Compasso could not go on with it: ZeroDivisionError"
    assert [(told["count"], told["text"][:20]) for told in app.get("/v1/notifications")] == [
        (3, "3 runs are suspended")
    ]
    assert "suspended" in [found["code"] for found in app.get("/v1/workflows/flow/explain?subject=ana")["findings"]]

    app.emit("replied", "ana")
    app.restart().advance("1d")
    assert [app.status(run) for run in runs] == ["suspended"] * 3
    bug.undo()
    app.restart().advance()
    assert [app.status(run) for run in runs] == ["completed", "waiting", "waiting"]
    assert app.notes().count("done ana") == 1


def test_a_suspended_run_can_be_retried_cancelled_or_left_by_its_exit_event(app, bug):
    app.save(JOURNEY, exitOn=["paid"])
    retried, cancelled, paid, with_others = (run for name in "abcd" for run in app.emit("go", name))
    app.advance("1h")
    app.post(f"/v1/runs/{cancelled}/cancel")
    app.emit("paid", "c")
    wait = app.steps(retried)["wait"]["id"]
    assert "suspended" in app.refusal(409, "POST", f"/v1/runs/{retried}/steps/{wait}/end-wait")["message"]
    bug.undo()
    app.post(f"/v1/runs/{retried}/retry")
    assert app.post("/v1/runs/retry", {"all": True})["changed"] == 1
    app.advance()
    ended = [(app.status(run), app.run(run)["reason"]) for run in (retried, cancelled, paid, with_others)]
    assert ended == [("completed", None), ("cancelled", None), ("completed", "exit"), ("completed", None)]
    assert app.sql("SELECT id FROM kept_wakeups") == []


@pytest.mark.parametrize("damage", ["state = '{broken'", "version = 9"])
def test_a_run_that_can_never_be_read_can_be_cancelled(app, damage):
    app.save(JOURNEY)
    [run] = app.emit("go")
    app.sql(f"UPDATE runs SET {damage}")
    app.advance("1h")
    assert app.post(f"/v1/runs/{run}/cancel")["status"] == "cancelled"


def test_a_sync_run_that_meets_a_bug_fails_since_its_caller_needs_an_answer(app, bug):
    app.save({"a": assign(x=1)}, mode="sync")
    run = app.post("/v1/workflows/flow/runs", {})
    assert (run["status"], run["reason"]) == ("failed", "internal")
