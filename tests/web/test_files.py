import wave
from io import BytesIO

from playwright.sync_api import expect

from tests.support.client import until
from tests.support.files import PNG, upload
from tests.support.nodes import mail, note
from tests.web.building import button, card, document, open_builder, panel, save


def silence():
    with wave.open(data := BytesIO(), "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
        sound.writeframes(bytes(8000))
    return data.getvalue()


def choose(page, within, name, data):
    with page.expect_file_chooser() as chooser:
        button(within, "Enviar um arquivo").click()
    chooser.value.set_files({"name": name, "mimeType": "image/png", "buffer": data})
    expect(within.get_by_role("link", name=name).first).to_be_visible()


def test_a_logo_is_uploaded_in_the_builder_a_task_takes_a_photo_and_messages_show_and_play_them(page, app, mailbox):
    app.add_member("ana")
    task = {"type": "manual", "assignee": "admin", "fields": [{"name": "foto", "type": "file"}], "next": "hello"}
    link = {"type": "link_file", "file": upload(app, PNG, "raio x.png"), "next": ["task", "tell"]}
    task["details"] = "Veja: {{ steps.link.url }}."
    tell = note(task["details"])
    open_builder(
        page,
        app,
        {"link": link, "task": task, "tell": tell, "hello": mail("Oi", attachments=["{{ [voice, steps.task.foto] }}"])},
    )
    card(page, "hello").click()
    choose(page, panel(page), "logo.png", PNG)
    expect(panel(page).get_by_role("region", name="Prévia").get_by_role("link", name="logo.png")).to_be_visible()
    save(page)
    assert document(app)["nodes"]["hello"]["attachments"][0]["name"] == "logo.png"

    app.play(subject="ana", input={"voice": upload(app, silence(), "recado.wav", "audio/wav")})
    page.goto(f"/tasks/{app.get('/v1/tasks')[0]['id']}")
    expect(page.get_by_role("img", name="raio x.png")).to_have_js_property("naturalWidth", 1)
    choose(page, page.get_by_role("main"), "foto.png", PNG)
    page.get_by_role("main").locator("button[type=submit]").click()
    [sent] = until(lambda: [one for one in mailbox.messages if one["To"] == "ana@example.org"])
    assert [one.get_filename() for one in sent.iter_attachments()] == ["logo.png", "recado.wav", "foto.png"]

    page.goto("/inbox?view=notifications")
    expect(page.get_by_role("img", name="raio x.png")).to_have_js_property("naturalWidth", 1)
    page.goto("/messages")
    expect(page.get_by_role("img", name="logo.png")).to_have_js_property("naturalWidth", 1)
    expect(page.locator("audio")).to_have_js_property("duration", 1)
