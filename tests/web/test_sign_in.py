from functools import partial
from urllib.parse import urlsplit

import httpx2
from playwright.sync_api import expect

from tests.support.sheets import LINK, Sheets
from tests.web.browsing import press
from tests.web.building import card, document, field, open_builder, panel, save


def redirect_as(provider, route):
    reply = httpx2.get(f"{provider.url}/authorize?{urlsplit(route.request.url).query}", trust_env=False)
    route.fulfill(status=reply.status_code, headers={"Location": reply.headers["location"]})


def test_google_is_connected_with_a_button_and_a_row_is_added_from_the_builder(page, app):
    with Sheets(["Nome"]) as google:
        # The browser may not leave the app's origin, so the provider's page is shown there.
        page.route(lambda url: urlsplit(url).path == "/authorize", partial(redirect_as, google))
        page.goto("/connections/~new?type=google_sheets")
        expect(field(page, "Endereço de redirecionamento")).to_have_value(f"{app.url}/oauth/callback")
        page.get_by_role("textbox", name="Nome").fill("google")
        typed = {
            "ID do cliente": "church",
            "Segredo do cliente": "client-secret",
            "Endereço base": google.url,
            "Endereço de tokens": f"{google.url}/token",
            "Endereço de autorização": f"{app.url}/authorize",
        }
        for label, value in typed.items():
            field(page, label).fill(value)
        press(page, "Salvar")
        expect(page.get_by_text("Nenhuma conta foi conectada ainda.")).to_be_visible()
        press(page, "Conectar")
        expect(page.get_by_text("Há uma conta conectada.")).to_be_visible()
        expect(page).to_have_url("/connections/google")

        page.goto("/oauth/callback?error=access_denied&state=google.x")
        expect(page.get_by_text("O provedor não autorizou o acesso.")).to_be_visible()

        open_builder(page, app, {"add": {"type": "append_sheet_row", "spreadsheet": LINK, "values": {"Nome": "Ana"}}})
        card(page, "add").click()
        field(panel(page), "Aba").fill("Ana's list")
        page.keyboard.press("Enter")
        save(page)
        assert document(app)["nodes"]["add"]["sheet"] == "Ana's list"
        app.play()
        assert google.rows == [["Nome"], ["Ana"]]
