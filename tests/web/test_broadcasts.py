import re

from playwright.sync_api import expect

from tests.support.providers import Meta


def test_a_secretary_writes_tests_sends_pauses_and_stops_a_broadcast(page, app, smtp):
    app.call("PUT", "/v1/connections/mail", smtp.connection | {"rate": "2/1h"})
    for id in ("ana", "bia", "caio"):
        app.add_member(id)
    app.add_member("davi", email=None)
    page.goto("/broadcasts")
    page.get_by_role("button", name="Novo comunicado").click()
    page.get_by_label("Assunto").fill("Culto")
    page.get_by_role("textbox", name="Mensagem", exact=True).fill("Olá, {{ member.name }}")
    forecast = page.get_by_role("region", name="Antes de enviar")
    expect(forecast).to_contain_text(re.compile("3 de 4 vão receber.*A última mensagem sai em.*Davi"))

    test = page.get_by_role("region", name="Prévia")
    expect(test).to_contain_text("Olá, Ana")
    test.get_by_text("Enviar um teste para mim").click()
    test.get_by_label("Seu e-mail").fill("office@example.org")
    test.get_by_role("button", name="Enviar o teste").click()
    expect(test).to_contain_text("Enviada")

    page.get_by_role("button", name="Enviar", exact=True).click()
    page.get_by_role("dialog", name="Enviar para 3 pessoas?").get_by_role("button", name="Enviar").click()
    rows = page.get_by_role("main").get_by_role("listitem")
    expect(rows).to_contain_text(["Enviada", "Aguardando", "Aguardando", "Não enviada"])
    page.get_by_role("button", name="Pausar").click()
    expect(page.get_by_role("button", name="Retomar")).to_be_visible()
    page.get_by_role("button", name="Interromper").click()
    page.get_by_role("dialog", name="Interromper este comunicado?").get_by_role("button", name="Interromper").click()
    expect(page.get_by_text("Interrompido", exact=True)).to_be_visible()
    app.advance("2h")
    page.reload()
    page.get_by_role("region", name="Por que alguns não receberam").get_by_role("button", name="interrompido").click()
    expect(rows).to_have_text([re.compile("Bia"), re.compile("Caio")])
    assert [envelope.rcpt_tos for envelope in smtp.envelopes] == [["office@example.org"], ["ana@example.org"]]


def test_a_held_connection_says_why_until_it_works(page, app, smtp):
    app.call("PUT", "/v1/connections/mail", smtp.connection)
    smtp.answer("DATA", "550 5.4.5 Daily user sending limit exceeded")
    app.save({"mail": {"type": "send_message", "channel": "email", "to": "lia@example.org", "text": "Olá"}})
    app.play()
    page.goto("/connections/mail")
    alert = page.get_by_role("alert").filter(has_text="Daily user sending limit")
    expect(alert).to_contain_text("cota")
    app.advance("1m")
    expect(alert).to_be_hidden()


def test_a_segment_is_enrolled_and_followed(page, app):
    app.add_member("ana", type="visitor")
    app.add_member("bia")
    app.call("PUT", "/v1/segments/new", {"name": "Visitantes", "all": [{"field": "type", "op": "is_not_empty"}]})
    app.save({"wait": {"type": "wait_delay", "duration": "7d"}}, name="Boas-vindas")
    page.goto("/broadcasts")
    page.get_by_role("link", name="Inscrições").click()
    page.get_by_role("button", name="Inscrever pessoas").click()
    page.get_by_role("dialog").get_by_label("Fluxo").select_option(label="Boas-vindas")
    page.get_by_label("Quem entra").select_option(label="Visitantes")
    page.get_by_role("button", name="Inscrever 1 pessoa").click()
    expect(page.get_by_role("main").get_by_role("listitem")).to_contain_text(re.compile("Visitantes.*Entraram: 1"))
    assert [run["subject"] for run in app.runs()] == ["ana"]
    with Meta() as whatsapp:
        whatsapp.connect(app)
        page.goto("/broadcasts/new")
        expect(page.get_by_label("Canal", exact=True)).to_have_value("whatsapp")


def test_a_state_and_a_closed_day_are_set_on_the_projects_page(page, app):
    app.call("PATCH", "/v1/project", {"country": "BR"})
    page.goto("/project")
    days = page.get_by_role("region", name="Dias úteis")
    days.get_by_label("Estado, para os feriados").first.fill("SP")
    page.get_by_role("option", name="SP", exact=True).click()
    days.get_by_label("Todo ano").check()
    days.get_by_label("Adicionar um dia sem expediente").fill("24/12/2027")
    expect(days.get_by_text("24 de dez.")).to_be_visible()
    with page.expect_response(lambda response: response.request.method == "PATCH"):
        page.get_by_role("button", name="Salvar").click()
    assert [app.get("/v1/project")[name] for name in ("state", "closedDays")] == ["SP", ["12-24"]]
