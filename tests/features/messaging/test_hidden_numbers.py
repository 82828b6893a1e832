import pytest

from tests.support.marks import on_sqlite
from tests.support.messages import addressed, ending, events, message, step_of
from tests.support.providers import ANA

ANAS, ANOTHERS = "1747881233", "9990001112"
BOTH = ["whatsapp", "sms"]


@pytest.fixture(params=["meta", "evolution"])
def whatsapp(request, app):
    return request.getfixturevalue(request.param)


def say(provider, text, pseudonym=ANAS, *, quoting=None, number=None):
    payload = provider.hidden_message(text, quoting, provider.new_id(), pseudonym, number)
    assert provider.call(payload).status_code == 200


def report_delivery(provider):
    assert provider.call(provider.delivery(provider.sent[-1]["id"], ANAS)).status_code == 200


def opted_out(app):
    return app.get("/v1/members/ana").get("optedOut", [])


def test_a_status_links_a_pseudonym_for_replies_and_for_an_opt_out_months_later(app, whatsapp):
    step_of(app, message(), key="visit")
    report_delivery(whatsapp)
    say(whatsapp, "Sim")
    say(whatsapp, "Sim", ANOTHERS)
    app.advance("90d")
    say(whatsapp, "PARAR")
    assert ending(step_of(app, message())) == ("skipped", "opted_out")
    assert (opted_out(app), set(app.notes()), len(whatsapp.sent)) == (BOTH, {"A conversation waits for an answer"}, 1)
    assert addressed(app) == [("ana", "visit"), (None, None), ("ana", None)]
    say(whatsapp, "VOLTAR")
    assert opted_out(app) == ["sms"]


def test_an_opt_out_with_no_link_is_shown_to_staff_once_and_holds_from_the_first_link(app, whatsapp):
    for _ in range(2):
        say(whatsapp, "PARAR")
    [note] = app.notes()
    assert "Someone (Ana) asked whatsapp for no more messages" in note
    assert [(event["data"]["from"], event["data"]["consent"]) for event in events(app)] == [(None, "opted_out")] * 2
    step_of(app, message())
    report_delivery(whatsapp)
    assert opted_out(app) == BOTH
    for channel in BOTH:
        app.post("/v1/consent", {"subject": "ana", "channel": channel, "consent": "opted_in"})
    report_delivery(whatsapp)
    assert opted_out(app) == []


def test_a_status_that_comes_before_the_result_is_committed_still_links(app, whatsapp):
    app.save({"ask": message()})
    whatsapp.hold(whatsapp.send_path)
    app.start(subject="ana")
    whatsapp.wait_for(1)
    report_delivery(whatsapp)
    say(whatsapp, "PARAR")
    whatsapp.release()
    app.advance()
    assert opted_out(app) == BOTH


@on_sqlite
def test_a_message_links_its_pseudonym_to_the_number_that_it_shows_or_quotes(app, whatsapp):
    other = "+5521999990000"
    step_of(app, message(to=other))
    say(whatsapp, "Oi", number=ANA)
    say(whatsapp, "Oi", ANOTHERS, quoting=whatsapp.sent[0]["id"])
    for pseudonym in (ANAS, ANOTHERS):
        say(whatsapp, "STOP", pseudonym)
    assert (opted_out(app), ending(step_of(app, message(to=other)))) == (BOTH, ("skipped", "opted_out"))


@on_sqlite
def test_meta_may_give_the_pseudonym_among_its_contacts_and_show_another_form_of_the_number(app, meta):
    step_of(app, message())
    shown = "5211987654321"
    status = {"id": meta.sent[0]["id"], "status": "sent", "recipient_id": shown}
    meta.call(meta.change(contacts=[{"wa_id": shown, "user_id": f"BR.{ANAS}"}], statuses=[status]))
    say(meta, "PARAR", number=f"+{shown}")
    assert opted_out(app) == BOTH


@on_sqlite
def test_an_opt_out_with_no_link_can_be_taken_back(app, meta):
    say(meta, "PARAR")
    say(meta, "VOLTAR")
    say(meta, "Oi", number=ANA)
    assert opted_out(app) == []


def test_a_link_is_kept_unreadable_for_400_days_and_an_opt_out_for_ever(app, meta):
    say(meta, "PARAR")
    say(meta, "Oi", ANOTHERS, number="+5521999990000")
    app.advance("399d")
    rows = app.sql("SELECT * FROM pseudonyms")
    assert len(rows) == 1 and not [text for text in (ANAS, ANOTHERS, "999990000") if text in str(rows)]
    app.advance("2d")
    assert app.sql("SELECT * FROM pseudonyms") == []
    say(meta, "Oi", number=ANA)
    assert opted_out(app) == BOTH


def test_a_link_goes_with_its_member_and_a_late_status_does_not_bring_it_back(app, meta):
    step_of(app, message())
    report_delivery(meta)
    assert app.sql("SELECT * FROM pseudonyms")
    app.call("DELETE", "/v1/members/ana")
    report_delivery(meta)
    assert app.sql("SELECT * FROM pseudonyms") == []
