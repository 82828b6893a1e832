import re

from playwright.sync_api import expect

from tests.support.nodes import mail


def test_the_secretary_sees_who_got_a_message_and_why_another_did_not(page, app, mailbox):
    app.add_member("ana", name=None)
    app.add_member("bia", email=None)
    app.save({"hello": mail("Culto", "Venha")}, name="Aviso")
    app.play(subject="ana")
    app.play(subject="bia")
    page.goto("/messages")
    rows = page.get_by_role("main").get_by_role("listitem")
    expect(rows).to_contain_text(
        [re.compile("Bia.*não tem contato.*Pulada"), re.compile("^ana@example.org.*Culto — Venha.*Aviso.*Enviada")]
    )
    page.get_by_text("Pulada · 1").click()
    expect(rows).to_have_count(1)
    rows.get_by_role("link", name="Bia").click()
    expect(page).to_have_url("/members/bia")
    expect(page.get_by_text("E-mail não enviado")).to_be_visible()


def test_a_second_channel_is_chosen_in_the_builder(page, app):
    app.save({"hello": {"type": "send_message", "channel": "whatsapp", "text": "Oi"}})
    page.goto("/workflows/flow")
    page.get_by_text("WhatsApp · Oi").click()
    page.get_by_role("combobox", name="Se não der certo").click()
    page.get_by_role("option", name="E-mail").click()
    expect(page.get_by_label("Assunto", exact=True)).to_be_visible()
    expect(page.get_by_text("WhatsApp → E-mail · Oi")).to_be_visible()
