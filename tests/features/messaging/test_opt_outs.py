"""An opt-out is heard in whatever way it comes, and counts from when it was asked for."""

import pytest

from compasso.base.time.instants import parse_instant
from compasso.features.messaging.consent_words import Wish, wish_in
from tests.support.client import at
from tests.support.marks import on_sqlite
from tests.support.messages import answers, asked, ending, events, message, step_of
from tests.support.providers import ANA

BOTH, SKIPPED = ["whatsapp", "sms"], ("skipped", "opted_out")
OUT, IN, NO_PROMOTIONS = Wish("opted_out"), Wish("opted_in"), Wish("opted_out", is_for_promotions=True)
SAIR = {"extendedTextMessage": {"text": "SAIR"}}


def opted_out(app):
    return app.get("/v1/members/ana").get("optedOut", [])


def left(app):
    return {(one["channel"], one["topic"]) for one in app.get("/v1/consent?subject=ana")["optOuts"]}


def seconds(offset):
    return parse_instant(at(offset)) // 1000


def write(provider, text, offset):
    """Ana writes at that time, however much later it is reported."""
    payload = provider.message(text, provider.address, None, provider.new_id())
    if "entry" in payload:
        payload["entry"][0]["changes"][0]["value"]["messages"][0]["timestamp"] = str(seconds(offset))
    elif "data" in payload:
        payload["data"]["messageTimestamp"] = seconds(offset)
    else:
        payload["message"]["date"] = seconds(offset)
    assert provider.call(payload).status_code == 200


def from_evolution(evolution, content, **key):
    payload = evolution.message("", ANA, None, evolution.new_id(), **key)
    payload["data"] |= {"message": {"messageContextInfo": {}, **content}, "messageType": next(iter(content))}
    assert evolution.call(payload).status_code == 200


def prefer(meta, value, offset="0s", **who):
    preference = {"category": "marketing_messages", "value": value, "timestamp": seconds(offset)}
    assert meta.call(meta.change(user_preferences=[preference | (who or {"wa_id": ANA[1:]})])).status_code == 200


@pytest.mark.parametrize(
    ("text", "wish"),
    [
        *((text, OUT) for text in ("Me exclua da lista", "Não me mande mais mensagens", "descadastrar-me")),
        *((text, OUT) for text in ("SAIR", " *Parar!* ", "/stop", "Cancelar inscrição.", "Sair da lista", "Quit")),
        *(
            (text, OUT)
            for text in ("Quero sair da lista, por favor", "Não quero mais receber mensagens", "STOP please")
        ),
        *((text, OUT) for text in ("BAJA", "darme de baja", "ARRÊT", "Abmelden")),
        *((text, OUT) for text in ("Oi, bom dia! Me tire da lista", "Não quero mais receber essas mensagens, obg")),
        *((text, OUT) for text in ("Pare de me enviar e-mails por favor, obrigada", "Por favor, não me mandem mais")),
        *((text, None) for text in ("Bom dia", "Oi, quero voltar", "Olá, vou sair da lista de espera", "Début")),
        ("Parar promoções", NO_PROMOTIONS),
        ("Stop promotions", NO_PROMOTIONS),
        ("voltar", IN),
        ("/start", IN),
        *((text, None) for text in ("cancelar", "CANCEL", "Não", "vou sair mais cedo", "quero voltar", "alto", "")),
    ],
)
def test_only_a_whole_and_unambiguous_word_changes_consent(text, wish):
    assert wish_in(text, "whatsapp", ANA) == wish


def test_some_words_count_only_in_their_country_and_a_mail_may_have_a_signature():
    american = "+12025550143"
    assert [wish_in("Cancel", *how) for how in (("sms", american), ("whatsapp", american), ("sms", ANA))] == [
        OUT,
        None,
        None,
    ]
    assert wish_in("ALTO", "whatsapp", "+5215512340001") == OUT
    assert wish_in("\nSair\r\n\r\nAna Souza", "email", "ana@example.org") == OUT
    assert wish_in("Bom dia, pastor,\n\nQuero sair da lista.\n\nAna", "email", "ana@example.org") == OUT
    assert wish_in("Bom dia,\nQual é o horário?\nSair", "email", "ana@example.org") is None
    assert wish_in("Début", "sms", american) == IN


@pytest.mark.parametrize("text", ["Please unsubscribe,\nJohn", "Olá,\n\nPor favor me descadastre,\nobrigada\nAna"])
def test_an_opt_out_that_ends_in_a_comma_is_no_greeting(text):
    assert wish_in(text, "email", "ana@example.org") == OUT


@on_sqlite
def test_a_menus_voltar_answers_it_and_brings_nobody_back(app, meta):
    app.call("PUT", "/v1/topics/service", {"essential": True})
    meta.say("Parar promoções")
    runs = asked(app, topic="service", choices=[{"id": "book", "label": "Agendar"}, {"id": "back", "label": "Voltar"}])
    meta.say("voltar")
    assert (answers(app, *runs), ("whatsapp", "*") in left(app)) == (["back"], True)
    asked(app, topic="service")
    meta.say("voltar")
    assert ("whatsapp", "*") not in left(app)


@on_sqlite
@pytest.mark.parametrize(
    "content",
    [
        {"ephemeralMessage": {"message": SAIR}},
        {"ephemeralMessage": {"message": {"viewOnceMessageV2": {"message": {"imageMessage": {"caption": "sair"}}}}}},
        {"editedMessage": {"message": {"protocolMessage": {"editedMessage": {"conversation": "sair"}}}}},
        {"interactiveResponseMessage": {"body": {"text": "Sair"}}},
    ],
)
def test_an_opt_out_is_found_inside_any_wrapper(app, evolution, content):
    from_evolution(evolution, content)
    assert opted_out(app) == BOTH


@on_sqlite
def test_an_edit_counts_only_if_it_opts_out(app, meta):
    for id, text in enumerate(("Sim", "Sair")):
        edit = {"message": {"type": "text", "text": {"body": text}}}
        meta.call(meta.change(messages=[{"from": ANA[1:], "id": str(id), "type": "edit", "edit": edit}]))
    assert (opted_out(app), [event["data"]["text"] for event in events(app)]) == (BOTH, ["Sair"])


@on_sqlite
def test_an_edit_on_telegram_is_no_repeat_of_its_message(app, telegram):
    telegram.say("Sai", id="7")
    edited = telegram.message("Sair", telegram.address, None, "7")["message"] | {"edit_date": seconds("0s")}
    telegram.call({"update_id": 8, "edited_message": edited})
    assert opted_out(app) == ["telegram"]


@on_sqlite
def test_what_is_said_in_a_group_or_is_no_message_changes_nothing(app, meta):
    said = {"from": ANA[1:], "id": "1", "type": "text", "text": {"body": "SAIR"}, "group_id": "Y2FwaV9ncm91cA"}
    others = [
        {"from": ANA[1:], "id": type, "type": type, type: {}} for type in ("revoke", "reaction", "request_welcome")
    ]
    meta.call(meta.change(messages=[said, *others]))
    assert (opted_out(app), events(app)) == ([], [])


@on_sqlite
def test_evolution_passes_over_groups_deletions_and_reactions_that_are_taken_back(app, evolution):
    from_evolution(evolution, SAIR, remoteJid="1203@g.us", participant=f"{ANA[1:]}@s.whatsapp.net")
    from_evolution(evolution, {"protocolMessage": {"type": "REVOKE"}})
    from_evolution(evolution, {"reactionMessage": {"text": ""}})
    assert (opted_out(app), events(app)) == ([], [])


@on_sqlite
@pytest.mark.parametrize(
    ("phone", "account"),
    [
        ("+52 55 1234 0001", "+5215512340001"),
        ("+52 1 55 1234 0001", "+525512340001"),
        ("+54 11 2345-0001", "+5491123450001"),
        ("+54 11 15 2345-0001", "+541123450001"),
        ("+55 31 98765-4321", "+553187654321"),
    ],
)
def test_every_spelling_of_a_number_is_one_address(app, meta, phone, account):
    app.call("PATCH", "/v1/members/ana", {"phone": phone})
    assert step_of(app, message())["status"] == "completed"
    meta.say("STOP", account)
    assert (opted_out(app), events(app)[0]["subject"], ending(step_of(app, message()))) == (BOTH, "ana", SKIPPED)


@on_sqlite
def test_a_domain_with_accents_is_the_same_in_ascii(app, mailbox):
    app.add_member("ana", email="ana@paróquia.org", optedOut=["email"])
    assert ending(step_of(app, message("email", to="ana@xn--parquia-n0a.org", subject="Oi"))) == SKIPPED


@pytest.mark.parametrize("name", ["meta", "evolution", "telegram"])
def test_requests_count_in_the_order_in_which_they_were_written(app, request, name):
    provider = request.getfixturevalue(name)
    app.advance("1h")
    write(provider, "SAIR", "20m")
    write(provider, "VOLTAR", "10m")
    assert provider.channel in opted_out(app)
    write(provider, "VOLTAR", "40m")
    write(provider, "SAIR", "30m")
    assert provider.channel not in opted_out(app)
    write(provider, "SAIR", "300d")  # a clock that is ahead must not outrank all that follows
    app.advance("1m")
    write(provider, "VOLTAR", "61m")
    assert provider.channel not in opted_out(app)


def test_a_server_whose_clock_is_a_little_ahead_loses_no_opt_out(app, meta):
    app.advance("1h")
    app.post("/v1/consent", {"subject": "ana", "channel": "sms", "consent": "opted_in"})
    write(meta, "SAIR", "40m")
    assert opted_out(app) == ["whatsapp"]
    write(meta, "SAIR", "56m")
    assert opted_out(app) == ["whatsapp", "sms"]


def test_a_server_whose_clock_is_a_little_behind_loses_no_opt_out(app, meta):
    write(meta, "SAIR", "6m")
    app.advance("2m")
    write(meta, "VOLTAR", "5m")
    assert opted_out(app) == BOTH
    app.post("/v1/consent", {"subject": "ana", "channel": "sms", "consent": "opted_in"})
    write(meta, "VOLTAR", "7m")
    assert opted_out(app) == []

    app.advance("58m")
    app.post("/v1/consent", {"subject": "ana", "channel": "whatsapp", "consent": "opted_out"})
    app.advance("30m")
    write(meta, "VOLTAR", "64m")
    assert opted_out(app) == ["whatsapp"]
    write(meta, "VOLTAR", "75m")
    assert opted_out(app) == []


def test_metas_stop_button_leaves_all_but_essential_topics_until_it_is_resumed(app, meta):
    app.call("PUT", "/v1/topics/visits", {"essential": True})
    app.call("PUT", "/v1/topics/news", {})
    app.advance("1h")
    prefer(meta, "stop", "30m")
    prefer(meta, "resume", "10m")
    endings = [ending(step_of(app, message(topic=topic))) for topic in (None, "news", "visits")]
    assert (endings, opted_out(app), events(app)) == ([SKIPPED, SKIPPED, ("completed", None)], [], [])
    prefer(meta, "resume", "40m")
    assert step_of(app, message())["status"] == "completed"


@on_sqlite
def test_stopping_promotions_spares_essential_topics_and_leaving_does_not(app, meta):
    app.call("PUT", "/v1/topics/visits", {"essential": True})
    meta.say("Parar promoções")
    assert (ending(step_of(app, message())), step_of(app, message(topic="visits"))["status"]) == (SKIPPED, "completed")
    meta.say("Sair da lista")
    prefer(meta, "resume")
    assert ending(step_of(app, message(topic="visits"))) == SKIPPED
    meta.say("Parar promoções")
    meta.say("Voltar")
    assert left(app) == {("sms", None), ("sms", "*")}


@on_sqlite
def test_the_stop_button_of_a_hidden_number_is_kept_as_it_is_until_the_number_is_known(app, meta):
    prefer(meta, "stop", user_id="BR.77")
    meta.call(meta.hidden_message("Oi", None, "1", "77", ANA))
    assert left(app) == {("whatsapp", "*"), ("sms", "*")}


@on_sqlite
@pytest.mark.parametrize("is_late", [False, True])
@pytest.mark.parametrize(("name", "code", "topic"), [("meta", 131050, "*"), ("twilio", 21610, None)])
def test_a_message_that_is_refused_for_an_opt_out_records_it(app, request, name, code, topic, is_late):
    provider = request.getfixturevalue(name)
    if not is_late:
        provider.fail(400, provider.error(code))
    step_of(app, message(provider.channel))
    if is_late:
        provider.report_failure(provider.sent[0]["id"], code)
    assert left(app) == {("whatsapp", topic), ("sms", topic)}
    assert {(one["how"], one["by"]) for one in app.get("/v1/consent/history?subject=ana")} == {
        ("provider", provider.channel)
    }


@on_sqlite
def test_twilios_own_reading_of_a_message_counts_whatever_its_words(app, twilio):
    twilio.call(twilio.message("Chega", ANA, None, "SM1") | {"OptOutType": "STOP"})
    assert opted_out(app) == BOTH
    twilio.call(twilio.message("Yes", ANA, None, "SM2") | {"OptOutType": "START"})
    assert opted_out(app) == ["whatsapp"]


@on_sqlite
def test_blocking_a_telegram_bot_opts_out_until_it_is_started_again(app, telegram):
    def kick(chat):
        change = {"chat": {"id": int(telegram.address), "type": chat}, "new_chat_member": {"status": "kicked"}}
        telegram.call({"update_id": 90, "my_chat_member": change})

    kick("group")
    assert opted_out(app) == []
    kick("private")
    assert opted_out(app) == ["telegram"]
    telegram.say("/start")
    telegram.fail(403, telegram.error(403, "Forbidden: bot was blocked by the user"))
    assert (ending(step_of(app, message("telegram"))), opted_out(app)) == (("skipped", "bad_recipient"), ["telegram"])


@on_sqlite
def test_an_opt_out_does_not_stop_mail_about_ones_own_work(app, mailbox):
    app.add_member("ana", optedOut=["email"])
    step_of(app, {"type": "send_notification", "to": "ana@example.org", "text": "Call Bia"})
    assert [mail["To"] for mail in mailbox.messages] == ["ana@example.org"]


@pytest.mark.parametrize("name", ["meta", "evolution", "twilio"])
def test_receipts_reach_the_record_and_a_late_one_takes_nothing_back(app, request, name):
    provider = request.getfixturevalue(name)
    step_of(app, message(provider.channel))
    id, statuses = provider.sent[0]["id"], []
    for status in ("delivered", "read", "delivered"):
        if name == "meta":
            payload = provider.change(statuses=[{"id": id, "status": status, "recipient_id": ANA[1:]}])
        elif name == "evolution":
            payload = provider.delivery(id, "77")
            payload["data"]["status"] = "READ" if status == "read" else "DELIVERY_ACK"
        else:
            payload = {"MessageSid": id, "MessageStatus": status, "To": ANA}
        provider.call(payload)
        statuses += [one["status"] for one in app.get("/v1/messages")]
    assert statuses == ["delivered", "read", "read"]


@on_sqlite
def test_an_opt_out_holds_for_every_spelling_of_a_gmail_address_and_of_no_other(app, mailbox):
    for id, email in (("lia", "Lia.Reis+coral@gmail.com"), ("rui", "rui.reis@example.org")):
        app.add_member(id, email=email, optedOut=["email"])
    to = ["liareis@gmail.com", "l.ia.reis+x@googlemail.com", "ruireis@example.org", "lia@gmail.com"]
    step = step_of(app, message("email", subject="Oi", text="Olá", to=to))
    assert [one["status"] for one in step["output"]["recipients"]] == ["skipped", "skipped", "sent", "sent"]


@on_sqlite
def test_an_edit_that_evolution_reports_apart_opts_out_whoever_wrote_the_original(app, evolution):
    def edit(id):
        key = {"remoteJid": "551130000000@s.whatsapp.net", "fromMe": True, "id": id}
        data = {"key": key, "type": "MESSAGE_EDIT", "editedMessage": SAIR, "timestampMs": str(seconds("0s") * 1000)}
        evolution.call({"event": "messages.edited", "instance": "Minha Igreja", "data": data})
        app.advance()

    step_of(app, message())
    evolution.say("Sari", id="hers")
    edit(evolution.sent[0]["id"])
    assert (opted_out(app), len(events(app))) == ([], 1)
    edit("hers")
    assert opted_out(app) == BOTH
