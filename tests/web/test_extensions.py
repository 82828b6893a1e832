import re

from playwright.sync_api import expect

from tests.support.nodes import on
from tests.support.packages import installed, unpack_example
from tests.web.building import button, card, document, field, open_builder, panel, save, wait_for_drawing


def test_a_custom_node_is_picked_from_the_palette_and_filled_in(app, page, tmp_path):
    with installed(unpack_example(tmp_path), app):
        open_builder(page, app, {"bought": on("order.paid")})
        button(page, "Adicionar etapa").first.click()
        page.get_by_role("option", name="Somar pontos").click()
        panel(page).get_by_label(re.compile("^(Points|Pontos)")).first.fill("{{ trigger.data.total }}")
        save(page)
    [added] = [node for node in document(app)["nodes"].values() if node["type"] == "add_points"]
    assert added["points"] == "{{ trigger.data.total }}"


def test_a_template_is_installed_from_the_gallery_in_the_users_language(app, page):
    page.goto("/workflows")
    button(page, "Usar um modelo").first.click()
    button(page, "Lembretes de consulta").click()
    expect(page.get_by_text("Falta configurar: uma conexão de WhatsApp que receba respostas")).to_be_visible()
    button(page, "Usar este modelo").click()
    expect(page).to_have_url("/workflows/appointment")
    expect(card(page, "ask")).to_contain_text("Pedir confirmação")
    wait_for_drawing(page, "call")
    card(page, "call").click()
    expect(field(page, "Mensagem")).to_contain_text("Nome não confirmou a consulta de startsAt · Data e hora")
    button(page, "Adicionar alguém").click()
    field(page, "Para 2").click()
    page.get_by_role("option", name="Marta Lima").click()
    save(page)
    assert document(app, "appointment")["nodes"]["call"]["to"] == ["reception", "admin@example.org"]
