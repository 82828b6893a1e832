"""Changes of consent have a history, and no edit that began before an opt-out undoes it."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.client import at
from tests.support.marks import on_sqlite
from tests.support.nodes import post
from tests.support.providers import ANA

ANAS = "/v1/members/ana"


def history(app, subject="ana", *fields):
    changes = app.get(f"/v1/consent/history?subject={subject}")[::-1]
    return [tuple(one[field] for field in fields or ("consent", "channel", "how")) for one in changes]


def opted_out(app):
    return sorted(app.get(ANAS).get("optedOut", []))


def test_the_history_says_who_changed_consent_when_and_how(app, meta):
    app.advance("1h")
    meta.say("SAIR")
    app.post("/v1/consent", {"subject": "ana", "channel": "whatsapp", "consent": "opted_in"})
    app.save({"clear": {"type": "update_member", "set": {"optedOut": []}}})
    app.play(subject="ana")
    app.post("/v1/members/import", b"id,optedOut\nana,whatsapp\n")
    [(key,)] = set(history(app, "ana", "by")[2::2])
    assert history(app, "ana", "consent", "channel", "how", "by", "at", "heardAt") == [
        ("opted_out", "whatsapp", "reply", "whatsapp", at("0s"), at("1h")),
        ("opted_out", "sms", "reply", "whatsapp", at("0s"), at("1h")),
        ("opted_in", "whatsapp", "edit", key, at("1h"), at("1h")),
        ("opted_in", "sms", "workflow", "flow", at("1h"), at("1h")),
        ("opted_out", "whatsapp", "import", key, at("1h"), at("1h")),
    ]
    assert key == app.get("/v1/audit")[0]["actor"]


def test_the_history_follows_a_member_to_a_new_address_and_goes_with_the_last_who_had_it(app):
    app.add_member("ana", phone=ANA, optedOut=["email", "sms"])
    app.add_member("bia", phone=ANA)
    app.call("PATCH", ANAS, {"email": "new@example.org", "optedOut": ["sms"]})
    assert history(app) == [("opted_out", "email", "edit"), ("opted_out", "sms", "edit")]
    app.call("DELETE", ANAS)
    assert app.sql("SELECT channel, subject FROM consent_changes") == [("sms", None)]
    assert history(app, "bia") == [("opted_out", "sms", "edit")]
    app.call("DELETE", "/v1/members/bia")
    assert (app.sql("SELECT * FROM consent_changes"), len(app.sql("SELECT * FROM opt_outs"))) == ([], 2)


def test_an_edit_lifts_no_opt_out_that_came_after_the_version_that_it_read(app, meta):
    def version():
        return app.get("/v1/consent?subject=ana")["version"]

    app.call("PATCH", ANAS, {"optedOut": ["email"]})
    before = version()
    meta.say("SAIR")
    edited = app.call("PATCH", f"{ANAS}?consentVersion={before}", {"name": "Ana Maria", "optedOut": []})
    assert (edited["name"], opted_out(app)) == ("Ana Maria", ["sms", "whatsapp"])
    before = version()
    meta.say("SAIR")
    lifting = {"subject": "ana", "channel": "sms", "consent": "opted_in"}
    app.refusal(409, "POST", "/v1/consent", lifting | {"version": before})
    app.post("/v1/consent", lifting | {"version": version()})
    assert opted_out(app) == ["whatsapp"]
    app.call("PATCH", f"{ANAS}?consentVersion={version()}", {"name": "Ana", "optedOut": []})
    assert opted_out(app) == []


@pytest.mark.parametrize("others", [{}, {"name": "Ana Maria"}, {"phone": "+5511961230099"}, {"phone": None}])
def test_a_list_that_is_sent_back_with_no_version_lifts_only_what_its_sender_entered(app, meta, others):
    app.call("PATCH", ANAS, {"email": "ana@example.org", "optedOut": ["email"]})
    meta.say("SAIR")
    for _ in range(2):
        app.advance("1d")
        assert app.call("PATCH", ANAS, {"optedOut": [], **others})["optedOut"] == ["whatsapp", "sms"]


@on_sqlite
@pytest.mark.parametrize("was_entered", [False, True])
def test_a_sync_lifts_no_opt_out_that_other_staff_took_down_even_at_a_new_address(app, was_entered):
    crm = app.new_key("editor")
    app.add_member("ana", email="ana@example.org")
    app.call("PATCH", ANAS, {"optedOut": ["email"] * was_entered}, key=crm)
    consent = {"subject": "ana", "channel": "email"}
    app.post("/v1/consent", consent | {"consent": "opted_out"})
    for changes in ({"optedOut": []}, {"email": "new@example.org"}, {"optedOut": None}):
        assert app.call("PATCH", ANAS, changes, key=crm)["optedOut"] == ["email"]
    app.post("/v1/consent", consent | {"consent": "opted_in"}, key=crm)
    assert opted_out(app) == []


@on_sqlite
@pytest.mark.parametrize(
    ("fields", "left"),
    [
        ({"optedOut": "{{ row.optedOut }}"}, ["sms", "whatsapp"]),
        ("{{ row }}", ["sms", "whatsapp"]),
        ({"optedOut": [], "name": "{{ row.name }}"}, []),
        ({"optedOut": "{{ member.optedOut[:1] }}"}, ["whatsapp"]),
    ],
)
def test_a_run_that_copies_the_list_from_outside_lifts_none_that_the_person_asked_for(app, meta, fields, left):
    meta.say("SAIR")
    app.save({"sync": {"type": "update_member", "set": fields}})
    run = app.play(subject="ana", input={"row": {"name": "Ana", "optedOut": []}})
    assert (app.status(run), opted_out(app)) == ("completed", left)


@on_sqlite
def test_a_run_lifts_no_opt_out_that_came_after_its_start(app, meta):
    clear = {"type": "update_member", "set": {"optedOut": [], "stage": "done"}}
    app.save({"wait": {"type": "wait_delay", "duration": "1h", "next": "clear"}, "clear": clear})
    app.play(subject="ana")
    meta.say("SAIR")
    app.advance("1h")
    assert (app.get(ANAS)["stage"], opted_out(app)) == ("done", ["sms", "whatsapp"])


@on_sqlite
def test_an_edit_that_is_being_checked_lifts_no_opt_out_that_came_meanwhile(app, meta, receiver):
    app.call("PATCH", ANAS, {"optedOut": ["email"]})
    check = {"type": "before_trigger", "action": "member.update", "next": "ask"}
    app.save({"check": check, "ask": post(receiver, "/check")}, mode="sync")
    receiver.hold("/check")
    with ThreadPoolExecutor() as pool:
        edit = pool.submit(app.call, "PATCH", ANAS, {"optedOut": []})
        receiver.wait_for(1)
        meta.say("SAIR")
        receiver.release()
        assert edit.result()["optedOut"] == ["whatsapp", "sms"]


@on_sqlite
def test_a_bad_request_names_its_place(app):
    app.add_member("ana")
    leaving = {"subject": "ana", "channel": "email", "consent": "opted_out"}
    for place, value in (("channel", "sms"), ("topic", "nothing"), ("topic", "a b"), ("version", "x")):
        refusal = app.request("POST", "/v1/consent", leaving | {place: value}).json()["error"]
        assert [problem["path"] for problem in refusal["details"]] == [place]
    assert "consentVersion" in app.request("PATCH", f"{ANAS}?consentVersion=x", {"name": "A"}).text
    app.refusal(404, "GET", "/v1/consent?subject=nobody")
