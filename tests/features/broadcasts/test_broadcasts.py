import pytest

from compasso.features.segments import audience
from tests.support.client import at
from tests.support.providers import ANA

NEWS = {"channel": "email", "subject": "Culto", "text": "Amanhã às 10h"}
PERSONAL = NEWS | {"text": "Olá, {{ member.name }}"}


@pytest.fixture
def church(app, mailbox):
    for id in ("ana", "bia", "caio"):
        app.add_member(id)
    app.call("PUT", "/v1/segments/all", {"all": []})
    return app


def send(app, message=NEWS, **fields):
    """Returns the broadcast's address."""
    id = app.post("/v1/broadcasts", {"segment": "all", "message": message, **fields})["id"]
    app.advance()
    return f"/v1/broadcasts/{id}"


def reached(mailbox):
    return sorted(envelope.rcpt_tos[0].partition("@")[0].lower() for envelope in mailbox.envelopes)


def outcomes(app, broadcast, query=""):
    return {one["subject"]: (one["status"], one["reason"]) for one in app.get(f"{broadcast}/recipients{query}")}


def pace(app, mailbox, **settings):
    app.call("PUT", "/v1/connections/mail", mailbox.connection | settings)


def test_everyone_gets_it_and_the_others_have_a_reason_as_was_foreseen(church, mailbox):
    church.add_member("davi", email=None)
    church.add_member("eva", optedOut=["email"])
    church.add_member("fabi", name=None)
    church.add_member("gil", name="Ana", email="Ana@Example.org")
    reasons = {"davi": "no_address", "eva": "opted_out", "fabi": "missing_value", "gil": "duplicate"}
    forecast = church.post("/v1/broadcasts/preview", {"segment": "all", "message": PERSONAL})
    assert (forecast["members"], forecast["recipients"], forecast["channels"]) == (7, 3, {"email": 3})
    assert {one["members"][0]["id"]: one["reason"] for one in forecast["exclusions"]} == reasons
    church.advance()
    assert reached(mailbox) == []

    broadcast = send(church, PERSONAL)
    assert reached(mailbox) == ["ana", "bia", "caio"]
    view = church.get(broadcast)
    assert (view["status"], view["total"], view["counts"]["sent"], view["counts"]["skipped"]) == ("done", 7, 3, 4)
    assert {one["reason"] for one in view["reasons"] if one["detail"]} == set(reasons.values())
    assert outcomes(church, broadcast, "?status=skipped") == {id: ("skipped", why) for id, why in reasons.items()}
    assert church.get(f"{broadcast}/explain?subject=gil")["sameAs"] == "ana"
    church.add_member("hugo")
    assert church.get(f"{broadcast}/explain?subject=hugo")["reason"] == "not_in_segment"
    assert church.get("/v1/messages?subject=bia")[0]["purpose"] == "broadcast"


def test_relatives_get_the_same_text_once_and_their_own_texts_each(church, mailbox, monkeypatch):
    monkeypatch.setattr(audience, "MEMBERS_AT_ONCE", 2)
    church.add_member("zeca", email="ANA@example.org")
    send(church)
    assert reached(mailbox) == ["ana", "bia", "caio"]
    mailbox.envelopes.clear()
    send(church, PERSONAL)
    assert reached(mailbox) == ["ana", "ana", "bia", "caio"]


@pytest.mark.parametrize("is_late", [False, True])
def test_when_a_familys_phone_fails_each_of_their_mailboxes_gets_it_once(app, meta, mailbox, is_late):
    for id, email in (("bia", "bia@example.org"), ("caio", "Bia@example.org"), ("davi", "davi@example.org")):
        app.add_member(id, phone=ANA, email=email)
    for _ in range(0 if is_late else 4):
        meta.fail(400, meta.error(131026))
    broadcast = send(app, NEWS | {"channel": ["whatsapp", "email"]}, segment={"all": []})
    for accepted in meta.sent:  # The list grows as each relative takes over.
        meta.report_failure(accepted["id"])
        app.advance()
    assert reached(mailbox) == ["ana", "bia", "davi"]
    fates = outcomes(app, broadcast)
    assert [fates[id] for id in ("bia", "caio", "davi")] == [("sent", None), ("skipped", "duplicate"), ("sent", None)]


def test_it_shows_who_read_it_and_counts_a_member_once_over_two_channels(app, meta, mailbox):
    app.add_member("bia", phone="+5511988887777")
    app.add_member("caio")
    broadcast = send(app, NEWS | {"channel": ["whatsapp", "email"]}, segment={"all": []})
    assert reached(mailbox) == ["caio"]
    ids = {run["subject"]: run["id"] for run in app.get(f"/v1/runs?workflowId={app.get(broadcast)['workflowId']}")}
    given = {subject: app.steps(id)["message"]["output"]["messageId"] for subject, id in ids.items()}
    meta.call(meta.change(statuses=[{"id": given["bia"], "status": "read", "recipient_id": "5511988887777"}]))
    meta.report_failure(given["ana"])
    app.advance()
    assert reached(mailbox) == ["ana", "caio"]
    found = [(one["subject"], one["channel"], one["status"]) for one in app.get(f"{broadcast}/recipients")]
    assert found == [("ana", "email", "sent"), ("bia", "whatsapp", "read"), ("caio", "email", "sent")]


def test_a_topics_cap_is_foreseen(church):
    church.call("PUT", "/v1/topics/news", {"cap": "1/3d"})
    capped = NEWS | {"topic": "news"}
    send(church, capped)
    church.advance("1d")
    assert church.post("/v1/broadcasts/preview", {"segment": "all", "message": capped})["lastLeavesAt"] == at("3d")
    broadcast = send(church, capped)
    church.advance("3d")
    assert max(one["sentAt"] for one in church.get(f"{broadcast}/recipients")) == at("3d")


def test_the_last_leaves_when_it_was_foreseen(church, mailbox):
    pace(church, mailbox, rate="1/8h", hours="08:00-17:00")
    assert church.post("/v1/broadcasts/preview", {"segment": "all", "message": NEWS})["lastLeavesAt"] == at("30h")
    broadcast = send(church)
    church.advance("2d")
    assert max(one["sentAt"] for one in church.get(f"{broadcast}/recipients")) == at("30h")


def test_a_pause_keeps_the_rest_and_a_stop_withdraws_it(church, mailbox):
    pace(church, mailbox, rate="1/10m")
    broadcast = send(church)
    assert church.post(f"{broadcast}/pause")["status"] == "paused"
    church.restart()
    church.advance("30m")
    assert reached(mailbox) == ["ana"]
    assert church.post(f"{broadcast}/resume")["status"] == "sending"
    church.advance()
    assert church.post(f"{broadcast}/stop")["status"] == "stopped"
    church.advance("1d")
    assert reached(mailbox) == ["ana", "bia"]
    assert outcomes(church, broadcast)["caio"] == ("skipped", "stopped")
    church.refusal(409, "POST", f"{broadcast}/resume")


@pytest.mark.parametrize(("order", "status", "mailed"), [("resume", "done", ["ana"]), ("stop", "stopped", [])])
def test_a_pause_that_outlasts_every_run_keeps_a_fallback_until_staff_decide(app, meta, mailbox, order, status, mailed):
    app.add_member("bia", phone="+5511988887777")
    app.call("PATCH", "/v1/connections/whatsapp", {"rate": "1/10m"})
    broadcast = send(app, NEWS | {"channel": ["whatsapp", "email"]}, segment={"all": []})
    app.post(f"{broadcast}/pause")
    app.call("DELETE", "/v1/members/bia")  # which ends its last run
    meta.report_failure(meta.sent[0]["id"])
    app.advance("1m")
    assert (app.get(broadcast)["status"], reached(mailbox)) == ("paused", [])
    app.post(f"{broadcast}/{order}")
    app.advance("1m")
    assert (app.get(broadcast)["status"], reached(mailbox)) == (status, mailed)
    assert outcomes(app, broadcast)["ana"] == (("sent", None) if mailed else ("skipped", "outdated"))


def test_a_later_one_keeps_what_it_needs_until_it_has_gone(church, mailbox):
    church.call("PUT", "/v1/message-templates/news", {"subject": "Culto", "text": "Oi"})
    broadcast = send(church, {"channel": "email", "template": "news"}, at="2027-03-02T09:00")
    needed = ("/v1/segments/all", "/v1/message-templates/news", "/v1/connections/mail")
    assert church.get(broadcast)["status"] == "scheduled"
    for path in needed:
        assert church.refusal(409, "DELETE", path)["details"][0]["path"] == broadcast[4:].replace("/", ".")
    church.add_member("davi")
    church.advance("22h")
    assert reached(mailbox) == []
    church.advance("1h")
    assert reached(mailbox) == ["ana", "bia", "caio", "davi"]
    for path in needed:
        church.call("DELETE", path)


def test_one_that_downtime_made_late_waits_for_the_morning(church, mailbox):
    send(church, at=at("8h"))
    church.restart(at("17h"))
    church.advance()
    assert reached(mailbox) == []
    church.advance("5h")
    assert reached(mailbox) == ["ana", "bia", "caio"]


def test_an_erased_member_leaves_it_and_their_relative_still_gets_the_message(church, mailbox):
    church.add_member("zeca", email="caio@example.org")
    pace(church, mailbox, rate="1/10m")
    broadcast = send(church)
    for id in ("ana", "caio"):
        church.call("DELETE", f"/v1/members/{id}")
    church.advance("1h")
    assert reached(mailbox) == ["ana", "bia", "caio"]
    assert outcomes(church, broadcast) == {"bia": ("sent", None), "zeca": ("sent", None)}


def test_a_repeat_with_its_key_sends_nothing(church, mailbox):
    body, headers = {"segment": "all", "message": NEWS}, {"Idempotency-Key": "k1"}
    assert len({church.post("/v1/broadcasts", body, headers=headers)["id"] for _ in range(2)}) == 1
    church.advance()
    assert reached(mailbox) == ["ana", "bia", "caio"]


def test_a_test_goes_to_one_address_at_any_hour_and_is_not_listed(church, mailbox):
    pace(church, mailbox, hours="20:00-21:00")
    test = church.post("/v1/broadcasts/test", {"message": PERSONAL, "member": "bia", "to": "office@example.org"})
    church.advance()
    assert reached(mailbox) == ["office"]
    assert mailbox.messages[0].get_content().strip() == "Olá, Bia"
    assert church.get(f"/v1/broadcasts/{test['id']}")["counts"]["sent"] == 1
    assert church.get("/v1/broadcasts") == []


def test_its_workflow_is_nobodys_to_list_run_or_delete_and_goes_with_it(church):
    church.call("PATCH", "/v1/project", {"keepMessagesFor": "40d"})
    broadcast = send(church)
    workflow = f"/v1/workflows/{church.get(broadcast)['workflowId']}"
    assert church.get("/v1/workflows") == []
    church.refusal(404, "POST", f"{workflow}/runs", {"subject": "ana"})
    church.refusal(404, "DELETE", workflow)
    church.advance("35d")
    assert (church.get("/v1/runs"), church.get(broadcast)["counts"]["sent"]) == ([], 3)
    church.advance("7d")
    church.refusal(404, "GET", broadcast)
    church.refusal(404, "GET", workflow)


def test_a_mistake_is_refused_at_its_place(church):
    for message, path in [
        ({"channel": "email"}, "message.text"),
        (NEWS | {"text": "{{ member.name"}, "message.text"),
        (NEWS | {"channel": "sms"}, "message.connection"),
        (NEWS | {"template": "none"}, "message.template"),
        (NEWS | {"next": "message"}, "message.next"),
        (NEWS | {"type": "http_request"}, "message.type"),
    ]:
        refusal = church.refusal(422, "POST", "/v1/broadcasts", {"segment": "all", "message": message})
        assert refusal["details"][0]["path"] == path
    assert church.get("/v1/broadcasts") == []


def test_an_outage_holds_it_and_each_recipient_shows_why(church, mailbox):
    mailbox.answer_data(421, "4.3.2 Shutting down")
    pace(church, mailbox, rate="1/s")
    broadcast = send(church)
    assert "is down" in church.get(f"{broadcast}/explain?subject=caio")["detail"]
    church.advance("10m")
    assert (reached(mailbox), church.get(broadcast)["status"]) == (["ana", "bia", "caio"], "done")


def test_a_topic_is_honoured_and_kept(church, mailbox):
    church.call("PUT", "/v1/topics/news", {"name": "Novidades", "cap": "1/1d"})
    send(church, NEWS | {"topic": "news"})
    second = send(church, NEWS | {"topic": "news"})
    assert (len(mailbox.messages), church.get(second)["counts"]["held"]) == (3, 3)
    church.refusal(409, "DELETE", "/v1/topics/news")
    church.advance("25h")
    assert len(mailbox.messages) == 6


def test_members_who_are_merged_keep_one_place_in_it(church):
    church.add_member("abel", email="bia@example.org")
    broadcast = send(church)
    assert outcomes(church, broadcast)["bia"] == ("skipped", "duplicate")
    church.post("/v1/members/bia/merge", {"from": "abel"})
    assert outcomes(church, broadcast) == dict.fromkeys(("ana", "bia", "caio"), ("sent", None))
