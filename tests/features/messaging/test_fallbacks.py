"""What follows a failure that is reported late goes only while a queued message would, and survives others' erasure."""

import pytest

from tests.support.client import at
from tests.support.clinic import RECORDS, book, change, define
from tests.support.marks import on_sqlite
from tests.support.messages import fates, message, record
from tests.support.nodes import assign, delay, each, on
from tests.support.providers import ANA

BIA = "+5511961230002"
DUE = {"type": "date_trigger", "collection": "appointments", "field": "startsAt", "offset": "-1d"}


def says(text, **fields):
    return message(["whatsapp", "email"], subject="Oi", text=text, **fields)


def fail_late(app, meta, phone=ANA):
    meta.report_failure(next(one["id"] for one in reversed(meta.sent) if one["to"].endswith(phone[1:])))
    app.advance()


def mails(mailbox):
    return [one.get_body(("plain",)).get_content().strip() for one in mailbox.messages]


@pytest.fixture
def clinic(app, meta, mailbox):
    app.call("PATCH", "/v1/members/ana", {"name": "Ana", "email": "ana@example.org"})
    app.add_member("bia", name="Zuleica", phone=BIA)
    define(app)
    return app


def remind(app, nodes=None, *, settings=None, **fields):
    nodes = {"due": DUE | {"next": "say"}, "say": says("Room {{ record.notes }}", **fields), **(nodes or {})}
    app.save(nodes, **settings or {})
    book(app, "a1", "25h", notes="7")
    app.advance("1h")


# What is no longer wanted

CHANGES = {
    "moved": lambda app: change(app, "a1", startsAt=at("9d")),
    "deleted": lambda app: app.call("DELETE", f"{RECORDS}/a1"),
    "reassigned": lambda app: change(app, "a1", patient="bia"),
    "another room": lambda app: change(app, "a1", notes="8"),
    "exit": lambda app: app.emit("came", "ana"),
    "restart": lambda app: change(app, "a1", status="confirmed"),
    "no workflow": lambda app: app.call("DELETE", "/v1/workflows/flow"),
}
RESTARTS = {
    "changed": on("appointments.updated", when="trigger.data.changed.status", next="end"),
    "end": {"type": "end"},
}


@on_sqlite
@pytest.mark.parametrize("since", CHANGES)
def test_a_reminder_that_has_become_untrue_is_not_sent_by_the_next_channel(clinic, meta, mailbox, since):
    remind(clinic, RESTARTS, settings={"exitOn": ["came"], "reentry": "restart"})
    CHANGES[since](clinic)
    fail_late(clinic, meta)
    assert (mails(mailbox), fates(clinic, "subject=ana")[1:]) == ([], [("email", "skipped", "outdated")])


@pytest.mark.parametrize("since", ["moved", "restart"])
def test_nor_is_one_that_waits_for_the_morning_and_whose_runs_leave_no_history(clinic, meta, mailbox, since):
    remind(clinic, RESTARTS, settings={"reentry": "restart", "deleteHistory": ["completed"]})
    clinic.advance("14h")
    fail_late(clinic, meta)
    assert fates(clinic)[1:] == [("email", "held", "late")]
    CHANGES[since](clinic)
    clinic.advance("9h")
    assert (mails(mailbox), fates(clinic)[1][1]) == ([], "skipped")


def test_a_change_that_leaves_it_true_does_not_withdraw_it(clinic, meta, mailbox):
    remind(clinic, settings={"exitOn": ["came"], "reentry": "restart"})
    change(clinic, "a1", paid=True)
    clinic.emit("came", "bia")
    clinic.add_member("whole", name="Ana Maria", email="maria@example.org")
    clinic.post("/v1/members/whole/merge", {"from": "ana"})
    fail_late(clinic, meta)
    assert mails(mailbox) == ["Room 7"]


@on_sqlite
@pytest.mark.parametrize("own", [{"type": "delete_record"}, {"type": "update_record", "set": {"startsAt": at("30d")}}])
def test_nor_does_a_change_that_its_own_run_made(clinic, meta, mailbox, own):
    remind(clinic, {"own": own | {"collection": "appointments"}}, next="own")
    fail_late(clinic, meta)
    assert mails(mailbox) == ["Room 7"]


def test_nor_one_that_it_makes_while_the_fallback_waits_for_the_morning(clinic, meta, mailbox):
    own = {"type": "update_record", "collection": "appointments", "set": {"startsAt": at("30d")}}
    remind(clinic, {"wait": delay("16h", next="own"), "own": own}, next="wait")
    clinic.advance("14h")
    fail_late(clinic, meta)
    assert fates(clinic)[1:] == [("email", "held", "late")]
    clinic.advance("9h")
    assert mails(mailbox) == ["Room 7"]


@on_sqlite
@pytest.mark.parametrize(("by_itself", "sent"), [(False, []), (True, ["Tomorrow"])])
def test_a_date_of_the_member_counts_as_a_records_does(clinic, meta, mailbox, by_itself, sent):
    moved = {"returns": at("90d")}
    nodes = {
        "due": {"type": "date_trigger", "field": "returns", "offset": "-2h", "next": "say"},
        "say": says("Tomorrow"),
    }
    if by_itself:
        nodes |= {"say": says("Tomorrow", next="own"), "own": {"type": "update_member", "set": moved}}
    clinic.save(nodes)
    clinic.call("PATCH", "/v1/members/ana", {"returns": at("3h")})
    clinic.advance("1h")
    clinic.call("PATCH", "/v1/members/ana", moved)
    fail_late(clinic, meta)
    assert mails(mailbox) == sent


@on_sqlite
@pytest.mark.parametrize("has_failed", [False, True])
def test_cancelling_a_run_withdraws_the_fallbacks_of_its_subflows_too(clinic, meta, mailbox, has_failed):
    clinic.save({"say": says("Oi")}, id="inner")
    clinic.save({"call": {"type": "subflow", "workflow": "inner", "next": "wait"}, "wait": delay("7d")})
    run = clinic.play(subject="ana")
    clinic.advance("15h")
    if has_failed:
        fail_late(clinic, meta)
    clinic.post(f"/v1/runs/{run}/cancel")
    fail_late(clinic, meta)
    clinic.advance("1d")
    assert (mails(mailbox), fates(clinic, "status=held")) == ([], [])


# The erasure of another member

FIND = {"type": "find_members_by_segment", "segment": "all", "next": "each"}
EVERYONE = "{{ steps.find.members | selectattr('phone') }}"
SEARCH = {"type": "find_records", "collection": "appointments", "next": "each"}
PEOPLE = [{"id": "ana", "role": "piano"}, {"id": "bia", "role": "Zuleica's harp"}]
GIVEN = each("{{ people }}", "say", subject="{{ loop.current.id }}")


def visits(whose):
    return {"find": SEARCH, "each": each("{{ steps.find.records }}", "say", subject=f"{{{{ loop.current.{whose} }}}}")}


def mail_everyone(app, nodes):
    app.call("PUT", "/v1/segments/all", {"all": []})
    app.call("PUT", "/v1/message-templates/all", {"text": "{{ names }}"})
    book(app, "a1", notes="fasting", doctor="bia")
    book(app, "b1", patient="bia", notes="Zuleica's exams", doctor="ana")
    app.save(nodes)
    assert app.status(app.play(input={"title": "Culto", "people": PEOPLE})) in ("completed", "waiting")


def traces(app):
    rows = [app.sql(f"SELECT * FROM {table}") for table in ("messages", "payloads", "steps", "runs")]
    return str(rows).count("Zuleica")


def to_all(say, **more):
    return {"find": FIND, "each": each(EVERYONE, "say"), "say": say, **more}


PERSONAL = {
    "a member": (to_all(says("{{ title }}, {{ member.name }}")), "Culto, Ana"),
    "a variable": (
        to_all(says("{{ hello }}"), each=each(EVERYONE, "set"), set=assign("say", hello="Oi {{ loop.current.name }}")),
        "Oi Ana",
    ),
    "a record": (visits("patient") | {"say": says("{{ loop.current.notes }}")}, "fasting"),
    "an entry": ({"each": GIVEN, "say": says("{{ loop.current.role }}")}, "piano"),
}
NAMES = "{{ steps.find.members | map(attribute='name') | join(', ') }}"
SHARED = {
    "the list": to_all(says(NAMES)),
    "a template": to_all(says(None, template="all"), find=FIND | {"next": "set"}, set=assign("each", names=NAMES)),
    "another pass": to_all(
        says("{{ seen }}"),
        each=each("{{ steps.find.members | reverse }}", "set"),
        set=assign("say", seen="{{ seen | default('') }} {{ member.name }}"),
    ),
    "her record": visits("doctor") | {"say": says("{{ loop.current.notes }}")},
    "the entries": {"each": GIVEN, "say": says("{{ people | map(attribute='role') | join }}")},
    "what found her": to_all(
        says("{{ people[1].role }}"), who={"type": "find_member", "member": "{{ people[1].id }}", "next": "find"}
    ),
}


@on_sqlite
@pytest.mark.parametrize("case", PERSONAL)
def test_the_others_in_a_loop_keep_their_fallbacks_when_one_is_erased(clinic, meta, mailbox, case):
    nodes, text = PERSONAL[case]
    mail_everyone(clinic, nodes)
    clinic.call("DELETE", "/v1/members/bia")
    fail_late(clinic, meta)
    assert (mails(mailbox), traces(clinic)) == ([text], 0)


@on_sqlite
@pytest.mark.parametrize("case", SHARED)
def test_a_fallback_that_may_tell_of_the_erased_member_goes_with_her(clinic, meta, mailbox, case):
    mail_everyone(clinic, SHARED[case])
    assert "Zuleica" in record(clinic, "subject=ana")[0]["text"]
    clinic.call("DELETE", "/v1/members/bia")
    fail_late(clinic, meta)
    assert (mails(mailbox), traces(clinic)) == ([], 0)


@pytest.mark.parametrize(("text", "sent"), [("Oi {{ member.name }}", ["Oi Ana"]), (NAMES, [])])
def test_the_same_holds_of_one_that_waits_to_leave_while_its_run_goes_on(clinic, meta, mailbox, text, sent):
    mail_everyone(clinic, to_all(says(text), each=each(EVERYONE, "say", next="wait"), wait=delay("16h")))
    clinic.advance("15h")
    fail_late(clinic, meta)
    clinic.call("DELETE", "/v1/members/bia")
    clinic.advance("1d")
    assert (mails(mailbox), traces(clinic)) == (sent, 0)


@on_sqlite
def test_a_text_that_is_sent_again_after_an_erasure_still_has_its_words(clinic, meta):
    mail_everyone(clinic, to_all(message()))
    clinic.call("DELETE", "/v1/members/bia")
    meta.report_failure(meta.sent[0]["id"], 131042)
    clinic.advance("1h")
    assert [one["text"]["body"] for one in meta.sent[2:]] == ["Olá, Ana!"]
