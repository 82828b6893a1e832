"""Short ways to work the builder."""

from playwright.sync_api import expect

from tests.support.nodes import delay, mail, note, on

WELCOME = {
    "signed_up": on("member.created", when="member.type == 'visitante'", next="settle"),
    "settle": delay("1h", next="hello"),
    "hello": mail("Bem-vindo", "Olá {{ member.name | first_name }}! Que alegria ter você aqui.", next="week"),
    "week": delay("7d", next="came_back"),
    "came_back": {
        "type": "condition",
        "if": "happened('culto', since=run.triggeredAt)",
        "then": "glad",
        "else": "invite",
    },
    "glad": mail("Obrigado", "Que bom te ver de volta!", next="month"),
    "invite": mail("Convite", "Venha neste domingo.", next="month"),
    "month": delay("30d", next="hand_over"),
    "hand_over": note("Ligue para {{ member.name }}."),
}


def open_builder(page, app, nodes, **settings):
    """Saves a workflow and opens it."""
    app.save(nodes, **settings)
    page.goto("/workflows/flow")
    wait_for_drawing(page, next(iter(nodes)))


def wait_for_drawing(page, id):
    """Cards are first drawn in a corner, so this waits until they have moved."""
    expect(card(page, id)).to_be_visible()
    expect(page.locator(".react-flow__viewport")).not_to_have_css("transform", "matrix(1, 0, 0, 1, 0, 0)")


def card(page, id):
    return page.locator(f'.react-flow__node[data-id="{id}"]')


def selected(page):
    return page.locator(".react-flow__node.selected")


def panel(page):
    return page.get_by_role("complementary")


def button(within, name):
    return within.get_by_role("button", name=name, exact=True)


def field(within, label):
    return within.get_by_label(label, exact=True).and_(within.locator("input, textarea, select, [role=textbox]"))


def picker(page, label):
    """The button that inserts a value into the field."""
    box = panel(page).locator("div:has(> div > .cm-editor)").filter(has=page.get_by_label(label, exact=True))
    return button(box, "Inserir variável")


def save(page):
    button(page, "Salvar").click()
    expect(button(page, "Salvo")).to_be_visible()


def type_yaml(page, text):
    """In place of all that is there."""
    page.get_by_text("YAML", exact=True).click()
    page.get_by_role("textbox", name="YAML").press("Control+A")
    page.keyboard.type(text[0])
    page.keyboard.insert_text(text[1:])


def document(app, id="flow"):
    return app.get(f"/v1/workflows/{id}")["document"]


def drag(page, source, x, y):
    """From the middle of an element to a point of the window."""
    source.hover()
    page.mouse.down()
    page.mouse.move(x, y, steps=4)
    page.mouse.up()


def middle(element):
    """Returns the middle of an element, once that has stopped moving."""
    element.element_handle().wait_for_element_state("stable")
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
