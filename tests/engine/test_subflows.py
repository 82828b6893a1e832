"""Subflows and scripts."""

import pytest

from tests.support.nodes import delay, each, fail, note, post


def subflow(workflow="child", **fields):
    return {"type": "subflow", "workflow": workflow, **fields}


def script(code, **fields):
    return {"type": "script", "code": code, **fields}


def test_a_subflow_is_about_the_same_subject_and_its_result_is_the_output(app):
    end = {"type": "end", "output": "{run.subject}{n}"}
    app.save({"wait": delay("1h", next="end"), "end": end}, "child", enabled=False)
    app.save({"loop": each([1, 2], "s", collect="steps.s"), "s": subflow(input={"n": "{{ loop.current }}"})})
    run = app.play(subject="ana")
    assert (app.status(run), app.runs("child")[0]["parentId"]) == ("waiting", run)
    app.advance("2h")
    assert app.steps(run)["loop"]["output"]["results"] == ["ana1", "ana2"]


@pytest.mark.parametrize("ending", ["failed", "cancelled", "aborted"])
def test_any_ending_but_completed_fails_the_step(app, ending):
    app.save({"wait": delay("1h", next="bad"), "bad": fail()}, "child", timeout="1m" if ending == "aborted" else 0)
    app.save({"s": subflow(onError="told"), "told": note("{steps.s.error.message}")})
    run = app.play()
    if ending == "cancelled":
        app.post(f"/v1/runs/{app.runs('child')[0]['id']}/cancel")
    app.advance("1h")
    assert (app.status(run), f"ended as {ending}" in app.notes()[0]) == ("completed", True)


@pytest.mark.parametrize(("how", "status"), [("cancel", "cancelled"), ("exit", "cancelled"), ("timeout", "aborted")])
def test_a_parents_ending_reaches_every_live_subflow_below_it(app, how, status):
    app.save({"wait": delay("2h", next="a"), "a": note("a")}, "grandchild")
    app.save({"s": subflow("grandchild")}, "child")
    app.save({"s": subflow()}, timeout="2h", exitOn=["exit"])
    run = app.play(subject="ana")
    app.post(f"/v1/runs/{run}/cancel") if how == "cancel" else app.emit(how, "ana")
    app.advance("3h")
    below = [(run["status"], run["reason"]) for id in ("child", "grandchild") for run in app.runs(id)]
    assert (below, app.notes()) == ([(status, "parent")] * 2, [])


def test_subflows_past_the_limit_fail_with_the_chain_named(app):
    app.save({"s": subflow("flow")})
    run = app.play()
    runs = app.runs()
    assert (app.status(run), len(runs)) == ("failed", 21)
    assert "20 deep: flow -> flow" in app.run(run)["error"]["message"]


def test_a_missing_workflow_fails_the_step_and_a_sync_one_cannot_call_an_async_one(app):
    app.save({"s": subflow()})
    assert "'child'" in app.run(app.play())["error"]["message"]
    app.save({"a": note("a")}, "child")
    assert "async" in app.problems({"s": subflow()}, mode="sync")["nodes.s.workflow"]


def test_retrying_a_parent_repeats_nothing_that_its_subflow_had_done(app):
    app.save({"a": note("a", next="bad"), "bad": fail(next="b"), "b": note("b")}, "child")
    app.save({"s": subflow(next="c"), "c": note("c")}, timeout="1h")
    run = app.play()
    app.advance("2h")
    app.add_member("fixed")
    app.post(f"/v1/runs/{run}/retry")
    app.advance()
    assert (app.notes(), len(app.runs("child"))) == (["a", "b", "c"], 1)


def test_a_subflow_that_is_retried_by_itself_is_free_of_its_parents_old_deadline(app, receiver):
    receiver.reply("/a", 400)
    app.save({"a": post(receiver, "/a")}, "child")
    app.save({"s": subflow()}, timeout="1h")
    run = app.play()
    app.advance("2h")
    child = app.runs("child")[0]["id"]
    app.post(f"/v1/runs/{child}/retry")
    app.advance()
    assert (app.status(child), app.status(run)) == ("completed", "failed")
    app.post(f"/v1/runs/{run}/retry")
    app.advance()
    assert (app.status(run), len(receiver.calls)) == ("completed", 2)


def test_a_parent_goes_on_once_after_a_crash_just_past_its_childs_last_commit(rig):
    rig.save({"a": note("a")}, "child", deleteHistory=["completed"])
    rig.save({"s": subflow(next="b"), "b": note("b")})
    run = rig.start()
    rig.take_one()
    rig.take_one()
    assert (rig.trail(run), rig.commit(lambda batch: batch.runs.unfinished_children(run))) == ([("s", "waiting")], [])
    rig.restart()
    rig.settle()
    assert rig.trail(run) == [("s", "completed"), ("b", "completed")]


def test_a_script_sees_its_input_is_no_template_and_has_its_log_kept(app):
    app.save({"js": script("console.log('hi'); return [input.n * 2, '{{ n }}']", input={"n": "{{ n }}"})})
    step = app.steps(app.play(input={"n": 2}))["js"]
    assert (step["output"], step["log"][0]["lines"]) == ([4, "{{ n }}"], ["hi"])


def test_a_script_that_throws_or_never_ends_fails_only_its_own_step(app):
    endless = script("for (;;) {}", timeout="0.2s")
    app.save({"throws": script("throw new Error('boom')"), "endless": endless, "fine": script("return 1")})
    run = app.play()
    assert app.statuses(run) == {"throws": "failed", "endless": "failed", "fine": "completed"}
    assert "boom" in app.steps(run)["throws"]["error"]["message"]


def test_a_sync_run_that_no_request_waits_for_is_deleted_as_it_ends(app):
    app.save({"t": {"type": "event_trigger", "event": "x"}}, id="child", mode="sync", deleteHistory=["completed"])
    app.save({"call": subflow(), "emit": {"type": "emit_event", "event": "x"}})
    app.play()
    assert (app.runs("child"), app.get("/v1/workflows/child")["runCount"]) == ([], 2)
