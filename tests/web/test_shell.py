from playwright.sync_api import expect

from tests.support.client import at
from tests.web.browsing import PHONE


def test_the_language_is_the_browsers_until_another_is_chosen(browse):
    page = browse(locale="en-US")
    page.goto("/")
    expect(page.get_by_role("link", name="Workflows", exact=True)).to_be_visible()

    page.get_by_role("button", name="Language").click()
    page.get_by_role("menuitem", name="Português").click()
    page.reload()

    expect(page.get_by_role("link", name="Fluxos", exact=True)).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "pt-BR")


def test_the_theme_is_the_systems_until_the_other_is_chosen(browse):
    page = browse(color_scheme="dark")
    page.goto("/")
    page.get_by_role("button", name="Tema claro").click()
    page.reload()
    expect(page.get_by_role("button", name="Tema escuro")).to_be_visible()


def test_the_test_clock_is_moved_from_the_header(page, app):
    page.goto("/")
    page.get_by_role("button", name="Relógio de teste").click()
    page.get_by_role("button", name="+ 1 dia").click()

    expect(page.get_by_role("button", name="Relógio de teste")).to_contain_text("2 de mar.")
    assert app.get("/v1/clock")["now"] == at("1d")


def test_the_header_fits_the_narrowest_phone_with_the_test_clock(browse):
    page = browse(viewport={"width": 320, "height": 640})
    page.goto("/inbox")
    expect(page.get_by_role("button", name="Relógio de teste")).to_be_visible()
    expect(page.get_by_role("banner").get_by_role("button").last).to_be_in_viewport(ratio=1)


def test_on_a_phone_the_menu_opens_and_closes_on_a_choice(browse):
    page = browse(**PHONE)
    page.goto("/nowhere")
    expect(page.get_by_text("Esta página não existe")).to_be_visible()

    page.get_by_role("button", name="Menu").click()
    page.get_by_role("link", name="Fluxos", exact=True).click()

    expect(page.get_by_role("navigation")).not_to_be_in_viewport()
    expect(page).to_have_url("/workflows")


def test_a_visitor_is_sent_to_sign_in_with_the_way_back(browse):
    page = browse(None)
    with page.expect_event("framenavigated", lambda frame: frame.url.endswith("/login?next=%2Fworkflows%3Fq%3D1")):
        page.goto("/workflows?q=1")
