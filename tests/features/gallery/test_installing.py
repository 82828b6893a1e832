import json

import pytest
from typer.testing import CliRunner

from compasso.base.documents import read_document
from compasso.cli.main import build
from compasso.features.gallery.catalogue import TEMPLATES
from tests.support.marks import on_sqlite
from tests.support.nodes import note
from tests.support.providers import ANA, Evolution, Meta


def install(app, template, **body):
    return app.post(f"/v1/templates/{template}/install", body)


def test_all_install_side_by_side_and_none_starts_by_the_calendar(app):
    app.add_member("ana", birthday="1990-03-03")
    templates = app.get("/v1/templates?locale=pt-BR", key=app.new_key("viewer"))
    assert len(templates) == len(TEMPLATES)
    for template in templates:
        saved = install(app, template["id"], locale="pt-BR")
        assert (saved["id"], saved["document"]["name"]) == (template["id"], template["name"])
        assert "Falta configurar: " in saved["document"]["description"]
        assert all(warning["path"].endswith(".connection") for warning in saved["warnings"])
    app.advance("8d")
    assert app.get("/v1/runs") == []


def test_a_template_speaks_the_projects_language_and_keeps_its_hours(app):
    app.call("PATCH", "/v1/project", {"timezone": "America/Sao_Paulo", "locale": "pt-BR"})
    assert app.get("/v1/templates/weekly-report")["name"] == "Relatório semanal"
    install(app, "weekly-report")
    app.add_member("ana")
    [schedule] = app.get("/v1/workflows/weekly-report/triggers")
    app.call("PATCH", f"/v1/workflow-triggers/{schedule['id']}", {"isActive": True})
    app.advance("1d")
    text = "Semana até 01/03/2027\nNovos membros: 1\nPessoas presentes: 0 (0 na semana anterior)"
    assert app.timeline() == [(text, "2027-03-01T11:00:00Z")]


def test_an_install_replaces_nothing_and_borrows_nothing(app):
    theirs = app.save({"a": note("mine")}, id="purchase-approval-order")["document"]
    everyone = app.call("PUT", "/v1/segments/absent", {"all": []})
    assert install(app, "absence")["document"]["nodes"]["absent"]["segment"] == "absent-2"
    purchase = install(app, "purchase-approval", id="purchase-approval-order-2", locale="pt-BR")
    assert purchase["document"]["nodes"]["order"]["workflow"] == "purchase-approval-order-3"
    assert app.get("/v1/workflows/purchase-approval-order-3")["document"]["name"] == "Fazer uma encomenda"

    assert "already a workflow 'absence'" in app.refusal(409, "POST", "/v1/templates/absence/install")["message"]
    assert [segment["id"] for segment in app.get("/v1/segments")] == ["absent", "absent-2"]
    assert app.get("/v1/segments/absent") == everyone
    assert app.get("/v1/workflows/purchase-approval-order")["document"] == theirs
    assert app.get("/v1/templates/absence")["document"]["nodes"]["absent"]["segment"] == "absent"


def test_a_refused_install_leaves_nothing(app):
    path = "/v1/templates/absence/install"
    app.refusal(403, "POST", path, key=app.new_key("viewer"))
    assert "did you mean 'welcome'" in app.refusal(404, "POST", "/v1/templates/welcom/install")["message"]
    assert app.refusal(422, "POST", path, {"locale": "fr"})["details"][0]["path"] == "locale"
    assert app.refusal(422, "POST", path, {"id": "a b"})["details"][0]["path"] == "id"
    assert app.get("/v1/segments") == app.get("/v1/workflows") == []


def test_the_command_lists_shows_and_installs(app):
    def templates(*arguments):
        return CliRunner().invoke(build(), ["templates", *arguments], catch_exceptions=False)

    assert "Carrinho abandonado" in templates("list", "--locale", "pt-BR").stdout
    assert json.loads(templates("list", "--json").stdout) == app.get("/v1/templates")
    shown = read_document(templates("show", "welcome").stdout_bytes, is_json=False)
    installed = templates("install", "welcome", "--id", "hello", "--url", app.url, "--api-key", app.key)
    shown["nodes"]["signed_up"]["when"] = "member.type == 'Visitor' or member.type == 'visitor'"
    assert app.get("/v1/workflows/hello")["document"] == shown | {"id": "hello"}
    assert "\nTo set up: a WhatsApp or an e-mail connection" in installed.stdout
    assert "there is no connection for email" in installed.stderr


def test_a_template_brings_a_collection_of_its_own_and_withdraws_a_reminder_that_is_held(app, mailbox, smtp):
    app.call("PUT", "/v1/collections/appointments", {"fields": []})
    app.call("PUT", "/v1/connections/mail", smtp.connection | {"hours": "18:00-20:00"})
    document = install(app, "reminder")["document"]
    document["nodes"]["remind"] = {"type": "send_message", "channel": "email", "subject": "Hi", "text": "Tomorrow"}
    app.call("PUT", "/v1/workflows/reminder", document | {"enabled": True})
    app.add_member("ana")
    records = "/v1/collections/appointments-2/records"
    app.post(records, {"id": "a1", "patient": "ana", "startsAt": "2027-03-02T11:00:00Z"})
    app.advance("2h")
    app.call("PATCH", f"{records}/a1", {"startsAt": "2027-04-02T11:00:00Z"})
    app.advance("2d")
    assert ([run["status"] for run in app.runs("reminder")], mailbox.messages) == (["cancelled", "completed"], [])


SHEET = "Nome;E-mail;TIPO;Pastor;Nascimento\nVera;vera@casa.test;visitante;rui@igreja.test;25/03/1991\n"


@pytest.mark.parametrize("is_sheet_first", [True, False])
def test_a_template_reads_the_fields_of_the_projects_own_sheet(app, mailbox, smtp, is_sheet_first):
    app.call("PATCH", "/v1/project", {"locale": "pt-BR"})
    app.call("PUT", "/v1/connections/mail", smtp.connection)
    if is_sheet_first:
        app.post("/v1/members/import", SHEET.replace("Vera;vera", "Ivo;ivo").encode())
    install(app, "welcome")
    birthday = install(app, "birthday")["document"]["nodes"]["birthday"]
    app.post("/v1/members/import?publishEvents=true", SHEET.encode())
    app.post("/v1/attendance/newcomers", {"event": "Culto", "day": "2027-03-01", "name": "Caio"})
    app.advance("38d")
    assert len(app.runs("welcome")) == 2
    assert [one["Subject"] for one in mailbox.messages if one["To"] == "rui@igreja.test"] == ["Ligue para Vera."]
    assert app.get("/v1/member-search?q=vera")[0][birthday["field"]] == "1991-03-25"


def test_every_step_of_a_template_uses_the_collection_that_it_brought(app):
    app.call("PUT", "/v1/collections/appointments", {"fields": []})
    nodes = install(app, "confirmation")["document"]["nodes"].values()
    assert {node["collection"] for node in nodes if "collection" in node} == {"appointments-2"}
    assert app.get("/v1/collections/appointments-2")["name"] == "Appointments 2"


@on_sqlite
@pytest.mark.parametrize("provider", [Meta, Evolution])
def test_a_church_with_only_whatsapp_uses_the_templates_as_they_are(app, provider):
    with provider() as whatsapp:
        whatsapp.connect(app)
        assert [install(app, id, locale="pt-BR")["warnings"] for id in ("welcome", "birthday", "feed-digest")] == [
            []
        ] * 3
        app.post("/v1/members", {"name": "Ana Souza", "phone": ANA, "type": "visitor"})
        app.add_member("bia", type="visitor")
        app.advance("38d")
    said = ["boas_vindas", "venha_de_novo"] if provider is Meta else ["Olá, Ana!", "No próximo domingo"]
    assert [words in str(sent) for words, sent in zip(said, whatsapp.sent, strict=True)] == [True, True]
    assert sorted(app.notes()) == ["Ligue para Ana Souza.", "Ligue para Bia."]


@on_sqlite
def test_a_template_keeps_the_channels_that_the_project_has(app, smtp):
    app.call("PUT", "/v1/connections/mail", smtp.connection)
    by_mail = install(app, "welcome")
    assert (by_mail["document"]["nodes"]["hello"]["channel"], by_mail["warnings"]) == ("email", [])
    with Meta() as whatsapp:
        whatsapp.connect(app)
        assert install(app, "welcome", id="both")["document"]["nodes"]["hello"]["channel"] == ["whatsapp", "email"]
