from playwright.sync_api import expect

from tests.support.client import until
from tests.support.mailbox import Mailbox
from tests.web.browsing import MARKUP, open_dialog, press


def test_a_tool_is_registered_linked_and_called(page, app):
    app.save({"end": {"type": "end", "output": "{{ pessoas + 1 }}"}}, name="Reserva")
    page.goto("/tools")
    press(page, "Nova ferramenta")
    page.get_by_label("Nome").fill("reservar")
    press(page, "Adicionar parâmetro")
    page.get_by_label("Parâmetro", exact=True).fill("pessoas")
    page.get_by_label("Tipo").select_option("integer")
    press(page, "Salvar")

    page.get_by_placeholder("Escolha um fluxo").click()
    page.get_by_role("option", name="Reserva").click()
    press(page, "Vincular")
    expect(page.get_by_role("link", name="Reserva")).to_be_visible()
    press(page, "Chamar")
    expect(page.get_by_text("Falta preencher 'pessoas'")).to_be_visible()
    page.get_by_role("textbox", name="pessoas").fill("4")
    press(page, "Chamar")
    expect(page.get_by_role("region", name="Testar uma chamada").get_by_role("status")).to_have_text(
        "ReservaConcluído5"
    )


def test_a_connection_is_saved_and_tested_and_keeps_a_secret_that_is_not_retyped(page, app):
    with Mailbox(login=("office", "s3gredo")) as smtp:
        page.goto("/connections")
        press(page, "Nova conexão")
        page.get_by_role("link", name="E-mail (SMTP)").click()
        typed = {"Servidor": "127.0.0.1", "Porta": str(smtp.port), "Remetente": "secretaria", "Usuário": "office"}
        for label, text in typed.items():
            page.get_by_role("textbox", name=label, exact=True).fill(text)
        page.get_by_label("Segurança", exact=True).select_option("none")
        password = page.get_by_label("Senha", exact=True)
        password.fill("s3gredo")
        press(page, "Salvar")
        expect(page.get_by_text("Informe um e-mail")).to_be_visible()
        page.get_by_label("Remetente").fill("secretaria@example.org")
        press(page, "Salvar")
        expect(page).to_have_url("/connections/email")
        expect(password).to_have_value("")

        page.get_by_role("switch", name="Enviar só em certos horários").check()
        press(page, "Adicionar limite")
        press(page, "Salvar")
        page.get_by_label("Enviar também uma mensagem para").fill("ana@example.org")
        press(page, "Testar esta conexão")
        expect(page.get_by_text("O serviço aceitou a mensagem")).to_be_visible()
        assert [message["To"] for message in smtp.messages] == ["ana@example.org"]
        saved = app.get("/v1/connections/email")
        assert (saved["hours"], saved["rate"]) == ("08:00-21:00", ["20/1m"])

        password.fill("errada")
        press(page, "Salvar")
        press(page, "Testar esta conexão")
        expect(page.get_by_text("O serviço recusou as credenciais")).to_be_visible()


def test_a_template_is_previewed_for_a_member_as_text(page, app):
    app.add_member("eva", name=MARKUP)
    page.goto("/templates")
    press(page, "Novo modelo")
    page.get_by_label("Nome").fill("Boas-vindas")
    page.get_by_role("textbox", name="Mensagem", exact=True).fill("Oi, {{ member.name }}")
    expect(page.get_by_role("region", name="Prévia")).to_contain_text(f"Oi, {MARKUP}")
    page.set_viewport_size({"width": 1440, "height": 400})  # The picker must also open far down a page.
    page.get_by_text("Modelo aprovado pela Meta").click()
    page.get_by_label("Nome na Meta").fill("oi")
    press(page, "Adicionar")
    page.get_by_role("button", name="Inserir variável").last.click()
    page.get_by_role("option", name="Primeiro nome").click()
    page.get_by_role("link", name="Membros").click()
    press(page, "Continuar editando")
    press(page, "Salvar")
    expect(page).to_have_url("/templates/boas-vindas")
    saved = app.get("/v1/message-templates/boas-vindas")
    assert saved["text"] == "Oi, {{ member.name }}"
    assert saved["whatsappTemplate"]["parameters"] == ["{{ member.name | first_name }}"]


def test_an_administrator_makes_a_key_invites_a_user_and_changes_the_project(page, app):
    page.goto("/keys")
    open_dialog(page, "Nova chave")
    page.get_by_label("Nome", exact=True).fill("Site")
    page.get_by_role("radio", name="Editor").check()
    press(page, "Criar")
    key = page.get_by_label("Chave", exact=True).input_value()
    assert app.get("/v1/session", key=key)["role"] == "editor"
    press(page, "Fechar")
    press(page.get_by_role("listitem").filter(has_text="Site"), "Revogar")
    assert key not in page.content()
    press(page.get_by_role("dialog"), "Revogar")
    expect(page.get_by_role("listitem")).to_have_count(1)
    app.refusal(401, "GET", "/v1/session", key=key)

    page.get_by_role("link", name="Usuários").click()
    open_dialog(page, "Convidar alguém")
    page.get_by_label("E-mail").fill("bia@example.org")
    page.get_by_role("combobox", name="Grupos").fill("recepção")
    page.keyboard.press("Tab")
    press(page, "Gerar convite")
    assert page.get_by_label("Link", exact=True).input_value().startswith(f"{app.url}/password#")
    assert app.get("/v1/users/bia@example.org")["groups"] == ["recepção"]
    press(page, "Fechar")

    page.get_by_role("link", name="Projeto").click()
    expect(page.get_by_role("heading", name="Projeto", exact=True)).to_be_visible()
    page.get_by_label("Nome").fill("Igreja Central")
    page.get_by_label("Dias em que").fill("7")
    press(page, "Salvar")
    expect(page.get_by_text("Deve ser no mínimo 30 dias")).to_be_visible()
    page.get_by_label("Dias em que").fill("90")
    page.get_by_role("combobox", name="País").fill("Portug")
    page.get_by_role("option", name="Portugal").click()
    press(page, "Salvar")
    expect(page.get_by_text("Salvo", exact=True)).to_be_visible()
    assert [app.get("/v1/project")[name] for name in ("name", "keepEventsFor", "country")] == [
        "Igreja Central",
        "90d",
        "PT",
    ]


def test_a_list_that_was_still_loading_when_it_was_added_to_shows_the_addition(page):
    held = []
    page.route("**/v1/keys?*", lambda route: held.append((route, route.fetch())), times=1)
    page.goto("/keys")
    open_dialog(page, "Nova chave")
    page.get_by_label("Nome", exact=True).fill("Site")
    until(lambda: page.title() and held)  # Playwright runs the route's handler only during a call to the page
    press(page, "Criar")
    expect(page.get_by_label("Chave", exact=True)).to_be_visible()
    press(page, "Fechar")
    [(route, from_before)] = held
    route.fulfill(response=from_before)
    expect(page.get_by_role("listitem").filter(has_text="Site")).to_be_visible()
