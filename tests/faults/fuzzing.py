"""Runs Schemathesis against /openapi.json, looking for a 5xx or a hang.

The server never has a reason to connect anywhere: it has no worker, the connection test is left out, and made-up
workflows are saved last, when nothing is left that could start one.
"""

import json
import subprocess
import sys
from contextlib import contextmanager
from unittest.mock import patch

from compasso.clients.guard import Guard
from tests.support.nodes import assign, delay, fail, fork, note, on

_SAVES = r"^(PUT /v1/workflows/\{id\}|POST /v1/workflows/import)$"
_LEFT_OUT = r"^POST /v1/connections/\{name\}/test$"
_DELETES = "^DELETE "
_HANG_SECONDS = "30"


def fuzz(app, folder, examples, seed, *, thorough):
    """Yields the report of each pass that found something. `thorough` adds boundary values and made-up ids."""
    known = _furnish(app)
    app.restart(takes_work=False, allowed_networks=())
    harmless = ["--exclude-name-regex", "|".join([_SAVES, _DELETES, _LEFT_OUT])]
    passes = [(harmless, known)]
    if thorough:
        passes += [(harmless, {}), *((["--include-name-regex", names], {}) for names in (_DELETES, _SAVES))]
    for selection, ids in passes:
        (config := folder / "schemathesis.toml").write_text("\n".join(_override(*entry) for entry in ids.items()))
        command = [
            *(sys.executable, "-m", "schemathesis.cli", "--config-file", config, "run", f"{app.url}/openapi.json"),
            *("--header", f"Authorization: Bearer {app.new_key()}", "--checks", "not_a_server_error", *selection),
            *("--phases", "coverage,fuzzing" if thorough else "fuzzing", "--max-examples", str(examples)),
            *("--seed", str(seed), "--generation-database", "none", "--suppress-health-check", "all", "--no-shrink"),
            *("--request-timeout", _HANG_SECONDS, "--warnings", "off"),
        ]
        with _no_way_out():
            done = subprocess.run(command, cwd=folder, env={"NO_PROXY": "*"}, capture_output=True, text=True)
        print(done.stdout[-1500:])
        if done.returncode:
            yield done.stdout + done.stderr
        if ids:
            assert len(app.runs()) > 1, "no call got as far as starting a run"


@contextmanager
def _no_way_out():
    """In case a new call should give the server such a reason."""
    with (
        patch.object(Guard, "resolve", side_effect=OSError) as resolve,
        patch.object(Guard, "open_socket", side_effect=OSError) as open_socket,
    ):
        yield
    assert not resolve.called and not open_socket.called, "a call would connect somewhere; leave it out"


def _override(path, parameters):
    pairs = ", ".join(f'"path.{name}" = {json.dumps(value)}' for name, value in parameters.items())
    return f"[[operations]]\ninclude-path-regex = '^{path}'\nparameters = {{ {pairs} }}"


def _furnish(app):
    """Gives the project one of most things, so that calls get past their look-ups. Returns their ids, by path."""
    fields = [{"name": "a"}, {"name": "b", "type": "number"}]
    app.add_member("ana")
    app.call("PUT", "/v1/tools/tool", {"description": "A tool"})
    app.call("PUT", "/v1/segments/segment", {"all": [{"field": "name", "op": "is", "value": "Ana"}]})
    app.call("PUT", "/v1/connections/link", {"type": "http", "baseUrl": "http://127.0.0.1"})
    app.save(
        {
            "event": on("go"),
            "webhook": {"type": "webhook_trigger"},
            "form": {"type": "form_trigger", "fields": fields},
            "manual": {"type": "manual_trigger", "inputs": fields},
            "tool": {"type": "tool_trigger", "tool": "tool"},
            "schedule": {"type": "schedule_trigger", "rules": [{"kind": "days"}]},
            "url": assign("fork", url="{{ callback_url('callback') }}"),
            "fork": fork("wait", "task", "callback", "note", "fail"),
            "wait": delay("1h"),
            "task": {"type": "manual", "assignee": "admin", "title": "A task", "fields": fields},
            "callback": {"type": "wait_callback"},
            "note": note("{{ url }}"),
            "fail": fail(),
        }
    )
    run = app.play(subject="ana")
    triggers = {trigger["type"]: trigger for trigger in app.get("/v1/workflows/flow/triggers")}
    return {
        "/v1/workflows/": {"id": "flow", "version": "1"},
        "/v1/runs/": {"id": run, "stepId": app.steps(run)["wait"]["id"]},
        "/v1/workflow-triggers/[^/]+$": {"id": triggers["schedule"]["id"]},
        "/v1/workflow-triggers/.+/press": {"id": triggers["manual"]["id"]},
        "/v1/webhooks/": {"token": _token(triggers["webhook"]["webhookUrl"])},
        "/forms/": {"token": _token(triggers["form"]["formUrl"])},
        "/v1/callbacks/": {"token": _token(app.notes()[0])},
        "/v1/tasks/": {"id": app.get("/v1/tasks")[0]["id"]},
        "/v1/users/": {
            "id": app.post("/v1/users", {"email": "bia@example.org", "name": "Bia", "role": "editor"})["id"]
        },
        "/v1/members/": {"id": "ana"},
        "/v1/tools/": {"name": "tool"},
        "/v1/segments/": {"id": "segment"},
        "/v1/connections/": {"name": "link"},
    }


def _token(url):
    return url.rpartition("/")[2]
