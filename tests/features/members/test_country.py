"""The project's country, which phones, money and the order of dates follow."""

import re
from pathlib import Path

import pytest

from compasso.base import countries
from compasso.base.errors import Invalid
from compasso.base.project import Project
from compasso.core.workflow.form_fields import FormField, read_answers


def change(app, **settings):
    return app.call("PATCH", "/v1/project", settings)["country"]


def imported(app, text):
    return app.post("/v1/members/import", text.encode(), headers={"Content-Type": "text/csv"})


def test_it_follows_the_locale_until_a_national_phone_has_been_stored(app):
    app.add_member("ana", phone="+55 11 98765-4321")
    app.add_member("bia", phone="")
    assert [change(app, locale=locale) for locale in ("en", "pt-BR")] == ["US", "BR"]
    assert app.get("/v1/project")["countryFollowsLocale"]

    app.call("PATCH", "/v1/members/bia", {"phone": "(21) 98765-4321"})
    assert change(app, locale="en") == "BR"
    assert change(app, country=None) == "BR"
    app.call("DELETE", "/v1/members/bia")
    assert change(app, locale="en") == "BR"
    assert change(app, country=None) == "US"


def test_a_country_that_was_given_stays_and_a_wrong_one_is_refused(app):
    assert change(app, country="pt") == "PT"
    assert change(app, locale="pt-BR") == "PT"
    [problem] = app.refusal(422, "PATCH", "/v1/project", {"country": "Brasil"})["details"]
    assert problem["path"] == "country"
    assert "two letters" in problem["message"]


@pytest.mark.parametrize(
    ("country", "written", "international"),
    [
        ("BR", "(11) 98765-4321", "+5511987654321"),
        ("BR", "(41) 3555-2671", "+554135552671"),
        ("GB", "07400 123456", "+447400123456"),
    ],
)
@pytest.mark.parametrize("is_erased", [False, True])
def test_a_change_of_country_loses_no_opt_out(app, country, written, international, is_erased):
    app.add_member("ana", phone=written, optedOut=["sms"])
    if is_erased:
        app.call("DELETE", "/v1/members/ana")
    change(app, country=country)
    assert app.add_member("again", phone=international)["optedOut"] == ["sms"]
    assert "optedOut" not in app.add_member("other", phone="+5511912345678")

    app.post("/v1/consent", {"subject": "again", "channel": "sms", "consent": "opted_in"})
    assert "optedOut" not in app.add_member("later", phone=written)


def test_an_import_reads_phones_money_and_dates_by_the_country_and_reads_its_own_export(app):
    change(app, country="GB", fieldTypes={"born": "date", "gift": "number"})
    assert imported(app, 'id,phone,born,gift\nana,07400 123456,03/04/1990,"£1,200.50"\n')["created"] == 1
    assert app.get("/v1/members/ana") == {"id": "ana", "phone": "+447400123456", "born": "1990-04-03", "gift": 1200.5}
    assert imported(app, app.request("GET", "/v1/members/export").text)["unchanged"] == 1


def test_a_task_reads_a_phone_by_the_country(app):
    change(app, locale="pt-BR", country="PT")
    app.save(
        {"ask": {"type": "manual", "assignee": "admin", "title": "?", "fields": [{"name": "tel", "type": "phone"}]}}
    )
    run = app.play()
    app.post(f"/v1/tasks/{app.get('/v1/tasks')[0]['id']}/complete", {"values": {"tel": "912 345 678"}})
    app.advance()
    assert app.steps(run)["ask"]["output"]["tel"] == "+351912345678"


@pytest.mark.parametrize(
    ("country", "typed", "example"),
    [("BR", "3/4/2027", "25/03/2027"), ("US", "4/3/2027", "03/25/2027"), ("JP", "2027/4/3", "2027/03/25")],
)
def test_a_form_reads_a_date_in_the_countrys_order(country, typed, example):
    project, fields = Project("p", "p", fixed_country=country), [FormField(name="day", type="date")]
    assert read_answers(fields, {"day": typed}, project) == {"day": "2027-04-03"}
    with pytest.raises(Invalid, match=example):
        read_answers(fields, {"day": "3/4/27"}, project)


def test_a_scenario_may_name_a_country(app):
    app.save({"sms": {"type": "send_message", "channel": "sms", "text": "Olá"}})
    scenario = {"members": [{"id": "ana", "phone": "912 345 678"}]}
    played = [
        str(app.post("/v1/simulations", {"workflow": "flow", **scenario, **more})) for more in ({}, {"country": "PT"})
    ]
    assert ["+351912345678" in text for text in played] == [False, True]


def test_every_country_has_its_conventions_and_is_offered_in_the_app():
    for country in countries.COUNTRIES:
        assert len(countries.currency_of(country)) == 3
        assert countries.date_order(country)
        assert countries.example_phone(country)
    offered = (Path(__file__).parents[3] / "web/src/ui/CountrySelect.tsx").read_text().split("`")[1]
    assert re.findall("[A-Z]{2}", offered) == countries.COUNTRIES
