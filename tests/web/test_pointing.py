"""A shop's order becomes an e-mail, built by someone who types no expression."""

from playwright.sync_api import expect

from tests.support.sheets import LINK, Sheets
from tests.support.shop import ORDER
from tests.web.browsing import open_dialog
from tests.web.building import button, card, document, field, panel, picker

WITHIN = "\N{SINGLE RIGHT-POINTING ANGLE QUOTATION MARK}"


def test_a_webhooks_items_are_compared_and_mailed_by_pointing_alone(page, app, mailbox):
    app.call("PATCH", "/v1/project", {"locale": "pt-BR"})

    def choose(name):
        page.get_by_role("option", name=name).first.click()

    def add(after, name, way="Adicionar etapa"):
        card(page, after).get_by_role("button", name=way).first.click()
        choose(name)

    def point(label, name, then=""):
        picker(page, label).click()
        choose(name)
        expect(field(page, label)).to_be_focused()
        page.keyboard.type(then)

    page.goto("/workflows")
    open_dialog(page, "Novo fluxo")
    field(page, "Nome").fill("Loja")
    button(page, "Criar").click()
    choose("Quando outro sistema chama")
    button(page, "Aguardar uma chamada de teste").click()
    expect(panel(page)).to_contain_text("Peça ao outro sistema")
    [trigger] = app.get("/v1/workflows/loja/triggers")
    address = f"/v1/{trigger['webhookUrl'].partition('/v1/')[2]}"
    app.post(address, ORDER, key="")
    expect(panel(page)).to_contain_text("pedido, pago, criadoEm, cliente, itens")

    panel(page).get_by_text("Mais opções").click()
    field(page, "Período").select_option(label="a cada 1 hora")
    field(page, "No máximo").fill("500")

    add("webhook_trigger", "Repete etapas")
    point("Lista", "itens")
    add("for_each", "Condição", "(cada item)")
    button(page, "Adicionar condição").click()
    button(page, "Escolher entre todos os valores").click()
    choose("preco R$ 39,90")
    field(page, "Comparação").select_option(label="é maior que")
    field(page, "Valor").fill("1.000,00")

    add("condition", "Enviar mensagem", "(verdadeiro)")
    point("Destinatário", "email lia@example.org")
    point("Assunto", "nome Caneca")
    point("Mensagem", "preco", " em ")
    point("Mensagem", "criadoEm")
    field(page, "Mensagem").get_by_text("criadoEm").click()
    field(page, "Escrever como").select_option(label="Data")
    field(page, "Mensagem").press("End")
    page.keyboard.type(". Pago: ")
    point("Mensagem", "pago Sim")
    expect(field(page, "Mensagem")).to_have_text("preco · Dinheiro em criadoEm · Data. Pago: pago · Sim ou não")
    expect(page.get_by_role("region", name="Prévia")).to_contain_text("R$ 39,90 em 01/03/2027. Pago: sim")

    button(page, "Simular").click()
    outcome = page.get_by_role("list", name="O que acontece")
    expect(outcome).to_contain_text("R$ 1.234,56 em 01/03/2027. Pago: sim")
    expect(outcome).to_contain_text("→ falso")
    field(page, f"itens {WITHIN} preco").fill("2.000,5")
    expect(outcome).to_contain_text("R$ 2.000,50")
    button(page, "Simular").click()
    card(page, "condition").click()
    expect(field(page, "O que verificar")).to_have_value(f"Para cada: Item atual {WITHIN} preco")
    expect(field(page, "Comparação")).to_have_value("above")
    field(page, "Valor").fill("1.500")
    button(page, "Simular").click()
    expect(outcome).not_to_contain_text("R$ 1.234,56")
    expect(outcome).to_contain_text("R$ 2.000,50")

    page.get_by_role("switch", name="Fluxo ligado").click()
    expect(page.get_by_text("Fluxo salvo e ligado")).to_be_visible()
    assert document(app, "loja")["nodes"]["webhook_trigger"]["rateLimit"] == "500/3600s"
    assert app.post("/v1/workflows/check", document(app, "loja"))["warnings"] == []
    items = [{"nome": "Forno", "preco": 1999.9}, {"nome": "Pano", "preco": "9.90"}, {"nome": "Brinde"}]
    app.post(address, ORDER | {"pago": False, "itens": items}, key="")
    app.advance()
    assert [(mail["To"], mail["Subject"], mail.get_content().strip()) for mail in mailbox.messages] == [
        ("lia@example.org", "Forno", "R$ 1.999,90 em 01/03/2027. Pago: não")
    ]
    assert [run["status"] for run in app.runs("loja")] == ["completed"]

    with Sheets(["Data", "Produto"]) as sheet:
        sheet.connect(app)
        button(page, "Simular").click()
        add("condition", "Adicionar linha no Google", "(falso)")
        field(page, "Planilha").fill(LINK)
        button(panel(page), "Adicionar").click()
        choose("Produto")
        expect(field(page, "Nome")).to_have_value("Produto")
