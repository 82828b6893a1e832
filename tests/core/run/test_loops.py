import sqlalchemy as sa

from compasso.core.run import advance
from compasso.store.db.transaction import Transaction
from tests.support.client import at
from tests.support.nodes import assign, delay, each, fail, note, post, wait_for

STATE_SIZES = (
    "SELECT sum(length(state)) FROM runs",
    "SELECT sum(length(memo)) FROM steps",
    "SELECT sum(length(frame)) FROM passes",
)


def fails_for_missing_members(**fields):
    """A loop over ids, in which a pass fails while its member does not exist."""
    return {
        "loop": each("{{ ids }}", "check", next="done", **fields),
        "check": fail(member="{{ loop.current }}", next="say"),
        "say": note("{loop.current}"),
        "done": note("done {steps.loop.count} {steps.loop.failed}"),
    }


def test_the_list_is_frozen_on_entry_and_passes_wait_in_turn(app):
    say = note("{loop.index}/{loop.length} {loop.current}", next="wait")
    app.save({"loop": each("{{ xs }}", "clear"), "clear": assign("say", xs=[]), "say": say, "wait": delay("1h")})
    run = app.play(input={"xs": ["a", "b"]})
    app.restart().advance("2h")
    assert app.timeline() == [("0/2 a", at()), ("1/2 b", at("1h"))]
    assert [step["loop"] for step in app.all_steps(run) if step["node"] == "say"] == [[0], [1]]


def test_nested_loops_see_their_parents_and_their_own_passes_outputs(app):
    app.save(
        {
            "rows": each([["a", "b"], [], ["c"]], "row", concurrency=3, collect="steps.cells.results", next="end"),
            "row": assign("cells", n="{{ loop.index }}"),
            "cells": each("{{ loop.current }}", "wait", collect="steps.row.n ~ loop.current ~ loop.parent.index"),
            "wait": delay("1h"),
            "end": {"type": "end", "output": "{{ steps.rows }}"},
        }
    )
    run = app.play()
    app.advance("2h")
    assert app.run(run)["output"] == {"count": 3, "failed": 0, "results": [["0a0", "0b0"], [], ["2c2"]]}


def test_results_keep_the_order_of_the_list_whichever_pass_ends_first(app):
    app.save({"loop": each([3, 1, 2], "wait", concurrency=2, collect="now"), "wait": delay("{loop.current}h")})
    run = app.play()
    app.advance("3h")
    assert app.steps(run)["loop"]["output"]["results"] == [at("3h"), at("1h"), at("3h")]


def test_while_is_checked_before_each_pass(app):
    loop = each([1, 2, 3, 4], "add", **{"while": "total < 3"})
    app.save({"loop": loop, "add": assign(total="{{ total + loop.current }}")})
    counts = [app.steps(app.play(input={"total": total}))["loop"]["output"]["count"] for total in (0, 3)]
    assert counts == [2, 0]


def test_items_that_are_no_list_fail_the_loop(app):
    app.save({"loop": each("{{ xs }}", "a"), "a": note("a")})
    assert "expected a list, not text" in app.run(app.play(input={"xs": "abc"}))["error"]["message"]


def test_a_failed_pass_spares_the_rest_and_is_the_only_one_retried(app):
    app.add_member("ana")
    app.save(fails_for_missing_members())
    run = app.play(input={"ids": ["bia", "ana"]})
    assert (app.status(run), app.steps(run)["loop"]["output"]) == ("failed", {"count": 2, "failed": 1})
    app.add_member("bia")
    app.post(f"/v1/runs/{run}/retry")
    assert (app.status(run), app.notes()) == ("completed", ["ana", "bia", "done 2 0"])


def test_stop_on_error_begins_no_more_passes_until_a_retry(app):
    app.add_member("ana")
    app.save(fails_for_missing_members(stopOnError=True))
    run = app.play(input={"ids": ["bia", "ana"]})
    assert (app.status(run), app.notes()) == ("failed", [])
    app.add_member("bia")
    app.post(f"/v1/runs/{run}/retry")
    assert app.notes() == ["bia", "ana", "done 2 0"]


def test_an_end_in_a_pass_ends_the_run(app):
    found = {"type": "condition", "if": "loop.current == 'b'", "then": "end"}
    app.save({"loop": each(list("abc"), "if"), "if": found, "end": {"type": "end", "output": "{{ loop.index }}"}})
    run = app.play()
    assert (app.run(run)["output"], app.steps(run)["if"]["loop"]) == (1, [1])


def test_each_pass_takes_an_event_of_its_own(app):
    app.save({"loop": each([1, 2], "wait"), "wait": wait_for("paid", next="say"), "say": note("{steps.wait.data.n}")})
    app.play(subject="ana")
    app.post("/v1/events", [{"name": "paid", "subject": "ana", "data": {"n": n}} for n in "abc"])
    app.advance()
    assert app.notes() == ["a", "b"]


def test_an_uncertain_step_does_not_hold_up_the_other_passes(app, receiver):
    receiver.drop("/a")
    app.save({"loop": each([1, 2, 3], "a"), "a": post(receiver, "/a", {"n": "{{ loop.current }}"})})
    run = app.play()
    assert ([call.json["n"] for call in receiver.calls], app.status(run)) == ([1, 2, 3], "waiting")
    [step] = [step for step in app.all_steps(run) if step["status"] == "uncertain"]
    app.post(f"/v1/runs/{run}/steps/{step['id']}/resolve", {"outcome": "done"})
    assert app.status(run) == "completed"


def test_a_variable_that_was_erased_with_its_member_is_missing(app):
    app.add_member("ana")
    loop = each(["ana"], "keep", subject="{{ loop.current }}", next="wait")
    rest = {"wait": delay("1h", next="say"), "say": note("{{ name | default('gone') }}")}
    app.save({"loop": loop, "keep": assign(name="{{ member.name }}"), **rest})
    app.play()
    app.call("DELETE", "/v1/members/ana")
    app.advance("1h")
    assert app.notes() == ["gone"]


def test_results_past_the_limit_fail_the_loop_and_a_retry_does_not_lose_them_quietly(rig):
    rig.save({"loop": each([1, 2, 3], "a", collect="'x' * 4000000"), "a": assign()})
    run = rig.start()
    rig.settle()
    assert rig.run(run).error.code == "too_large"
    rig.retry(run)
    assert rig.run(run).error.code == "too_large"


def test_a_wide_loop_begins_all_its_passes_without_waiting_for_any_to_end(rig):
    width = advance.SHARE * 4
    rig.save({"loop": each(list(range(width)), "wait", concurrency=width), "wait": delay("1h")})
    run = rig.start()
    rig.settle()
    assert (len(rig.steps(run)), rig.run(run).status) == (width + 1, "waiting")


def test_a_long_loop_yields_to_a_later_run(rig):
    rig.save({"loop": each("{{ xs }}", "a"), "a": assign()})
    long, short = rig.start(input={"xs": [0] * 1000}), rig.start(input={"xs": [0]})
    rig.take_one()
    rig.take_one()
    assert (rig.run(long).status, rig.run(short).status) == ("running", "completed")


def test_a_loop_of_large_steps_yields_before_they_fill_the_memory(rig):
    rig.save({"loop": each([0] * 100, "a"), "a": assign(big="{{ 'x' * 2000000 }}")})
    run = rig.start()
    rig.take_one()
    assert len(rig.steps(run)) < 10


def test_the_state_and_the_queries_of_a_pass_stay_flat_in_a_long_loop(rig, monkeypatch):
    pause = {"type": "condition", "if": "loop.index < 10 or loop.index >= 9990", "then": "wait"}
    rig.save({"loop": each("{{ xs }}", "if"), "if": pause, "wait": delay("1m")})
    run = rig.start(input={"xs": list(range(10_000))})
    statements = []

    def cost_of_a_pass():
        statements.clear()
        rig.pass_time("1m")
        rig.settle()
        queries = len(statements)
        with rig.database.reading() as tx:
            return queries, sum(tx.scalar(sa.text(query)) or 0 for query in STATE_SIZES)

    catch_up = Transaction._catch_up  # which comes before every query
    monkeypatch.setattr(Transaction, "_catch_up", lambda tx, query: (statements.append(query), catch_up(tx, query)))
    rig.settle()
    costs = [cost_of_a_pass() for _ in range(20)]
    (early_queries, early_bytes), (late_queries, late_bytes) = costs[2], costs[16]
    assert 0 < late_queries <= early_queries
    assert late_bytes < early_bytes + 50  # ids and indexes have more digits
    assert rig.run(run).status == "completed"


def test_the_results_of_very_many_passes_are_gathered_over_several_turns_and_again_after_a_retry(app, monkeypatch):
    monkeypatch.setattr("compasso.core.run.loops.GATHERED_AT_ONCE", 3)
    app.save(
        {
            "loop": each(list(range(8)), "odd", collect="loop.current", next="end"),
            "odd": {"type": "condition", "if": "loop.current == 4", "then": "fail"},
            "fail": fail(),
            "end": {"type": "end", "output": "{{ steps.loop.results }}"},
        }
    )
    run = app.play()
    assert app.steps(run)["loop"]["output"]["results"] == [0, 1, 2, 3, None, 5, 6, 7]
    app.add_member("fixed")
    app.post(f"/v1/runs/{run}/retry")
    app.advance()
    assert (app.run(run)["output"], app.sql("SELECT id FROM passes")) == (list(range(8)), [])
