import pytest

from tests.support.client import at
from tests.support.marks import on_sqlite
from tests.support.sheets import ACCOUNT, ID, LINK, PATH, TITLE, Sheets, day, shown

GOOGLE = "/v1/connections/google"
WRITE = f"{PATH}:batchUpdate"


@pytest.fixture
def sheet(app):
    with Sheets() as sheets:
        yield sheets.connect(app, rate="1000/m")


def step(app, type, **fields):
    app.save({"it": {"type": type, "spreadsheet": LINK, **fields}})
    return app.steps(app.play())["it"]


def members(app):
    return {member["name"]: member for member in app.get("/v1/members")}


@on_sqlite
def test_rows_are_read_with_their_types_whatever_the_sheet_shows(app, sheet):
    sheet.rows = [
        ["Visitors of March"],
        ["Name", "Code", "Born", "Gift", "Baptised"],
        ["Ana", "00100", day("1990-04-03"), shown(1234.5, "R$ 1.234,50", "CURRENCY"), True],
        [],
        ["Bia", shown(42, "00042", "NUMBER", "00000"), None, 0, False],
    ]
    assert app.post(f"{GOOGLE}/test")["ok"] and "PRIVATE" not in str(app.get(GOOGLE))
    assert step(app, "read_sheet", spreadsheet=ID)["output"]["rows"] == [
        {"Name": "Ana", "Code": "00100", "Born": "1990-04-03", "Gift": 1234.5, "Baptised": True},
        {"Name": "Bia", "Code": "00042", "Born": None, "Gift": 0, "Baptised": False},
    ]
    assert step(app, "read_sheet", sheet="Anas list")["error"]["code"] == "no_sheet"
    assert ACCOUNT in step(app, "read_sheet", spreadsheet="not-shared-with-it")["error"]["message"]
    assert "it.spreadsheet" in str(app.problems({"it": {"type": "read_sheet", "spreadsheet": "../../drive"}}))


@on_sqlite
def test_an_added_row_follows_its_headers_and_its_text_is_never_a_formula(app, sheet):
    app.call("PATCH", "/v1/project", {"timezone": "America/Sao_Paulo"})
    texts = {"A": "=IMPORTXML(1)", "B": "+5511999990000", "C": "-1", "D": "@ana", "Código": "00100"}
    step(app, "append_sheet_row", values=texts)
    assert sheet.rows == [list(texts), list(texts.values())]

    sheet.rows = [["Title"], ["When", "Notes", " código", "Gift"], [None, "x", "1", shown(1, "$1", "CURRENCY")], []]
    step(app, "append_sheet_row", values={"Gift": 2.5, "Codigo": "7", "When": "2027-03-01T15:00:00Z"})
    assert sheet.rows[-1] == [shown(46447.5, "46447.5", "DATE_TIME"), None, "7", shown(2.5, "2.5", "CURRENCY")]
    failure = step(app, "append_sheet_row", values={"Gifts": 1, "Notes": "y"})["error"]
    assert failure["code"] == "no_column" and "'Gift'" in failure["message"] and len(sheet.rows) == 5


@on_sqlite
def test_a_quota_or_an_outage_makes_a_row_wait_and_an_unknown_outcome_never_doubles_it(app, sheet):
    sheet.rows = [["Name"]]
    sheet.reply(WRITE, 429, body={"error": {"message": "Quota exceeded", "status": "RESOURCE_EXHAUSTED"}})
    sheet.drop(PATH)
    step(app, "append_sheet_row", values={"Name": "Ana"})
    app.advance("50s")
    assert app.get(GOOGLE)["outage"]["fault"] == "slow_down"
    app.advance("5m")
    assert sheet.rows == [["Name"], ["Ana"]]

    sheet.drop(WRITE)
    sheet.reply(WRITE, 503)
    for _ in range(2):
        assert step(app, "append_sheet_row", values={"Name": "Bia"})["status"] == "uncertain"
    app.advance("1h")
    assert len(sheet.bearers(WRITE)) == 4

    app.call("PATCH", GOOGLE, {"rate": None})
    app.save({"it": {"type": "append_sheet_row", "spreadsheet": ID, "values": {"Name": "Cida"}}})
    for _ in range(26):
        app.start()
    app.advance()
    assert sheet.rows.count(["Cida"]) == 25


@on_sqlite
def test_an_update_finds_its_row_by_key_in_the_sheet_as_it_is(app, sheet):
    ana, bia = ["Ana", "(11) 99999-0001", "00100"], ["Bia", "(11) 99999-0002", 100]
    app.call("PATCH", "/v1/project", {"country": "BR"})
    sheet.rows = [["Name", "Phone", "Code", "Came"], bia, [], ana]
    assert step(app, "update_sheet_row", where={"Code": "00100"}, values={"Came": "=1"})["output"]["row"] == 4
    step(app, "update_sheet_row", where={"Phone": "+5511999990002"}, values={"Came": True, "Name": None})
    assert (ana[3], bia[0], bia[3]) == ("=1", None, True)

    for where, code in (({"Code": "1"}, "no_row"), ({"Code": " "}, "invalid_value"), ({"Cod": 1}, "no_column")):
        assert step(app, "update_sheet_row", where=where, values={"Came": 1})["error"]["code"] == code
    app.save(
        {
            "it": {"type": "update_sheet_row", "spreadsheet": ID, "ifMissing": "add"}
            | {"where": {"Name": "Cida"}, "values": {"Came": 1}}
        }
    )
    for _ in range(3):
        app.start()
    app.advance()
    assert sheet.rows[4:] == [["Cida", None, None, 1]]
    assert (
        step(app, "update_sheet_row", where={"Name": "Di"}, values={"Came": 1}, ifMissing="skip")["status"] == "skipped"
    )

    sheet.rows.append(["ANA"])
    assert "4, 6" in step(app, "update_sheet_row", where={"Name": "ana"}, values={"Came": 1})["error"]["message"]
    sheet.before_write = lambda: sheet.rows.insert(1, ["Eva"])
    assert step(app, "update_sheet_row", where={"Code": 100}, values={"Came": 2})["error"]["code"] == "sheet_changed"


def test_members_follow_a_sheet_that_changes_and_nobody_is_lost_resubscribed_or_brought_back(app, sheet):
    header = ["Name", "E-mail", "Born", "Subscribed", "Choir"]
    ana, bia = ["Ana Prado", "home@example.org", day("1990-04-03"), "yes", "no"], ["Bia Prado", "home@example.org"]
    cida, eva = ["Cida Reis", "cida@example.org", None, "yes", "no"], ["Eva Lima", "eva@example.org"]
    sheet.rows = [header, ana, bia, cida, eva, ["Gil", "not an address"]]
    first = step(app, "sync_sheet")["output"]
    assert (first["created"], first["failed"], first["errors"][0]["row"]) == (4, 1, 6)
    ids = {name[:3]: member["id"] for name, member in members(app).items()}
    assert members(app)["Ana Prado"]["Born"] == "1990-04-03"

    app.call("PATCH", f"/v1/members/{ids['Ana']}", {"optedOut": ["email"]})
    app.call("PATCH", f"/v1/members/{ids['Bia']}", {"email": "bia@example.org"})
    app.call("DELETE", f"/v1/members/{ids['Eva']}")
    ana[4], cida[3:] = "yes", ["no", "yes"]
    sheet.rows = [[*row[1:], *[None] * (5 - len(row)), row[0]] for row in (header, *sheet.rows[:0:-1])]
    sheet.rows.insert(3, [])
    second, now = step(app, "sync_sheet")["output"], members(app)
    assert (second["created"], second["updated"], sorted(now)) == (0, 2, ["Ana Prado", "Bia Prado", "Cida Reis"])
    assert now["Ana Prado"]["Choir"] is True and now["Ana Prado"]["optedOut"] == ["email"]
    assert now["Bia Prado"]["email"] == "bia@example.org" and now["Cida Reis"]["optedOut"]
    assert len(app.notes()) == 1

    del sheet.rows[1:]
    assert step(app, "sync_sheet")["output"]["updated"] == 0 and members(app) == now


@on_sqlite
def test_no_change_to_a_sheet_or_its_mapping_brings_back_someone_who_was_erased(app, sheet):
    sheet.rows = [
        ["Name", "E-mail", "Group"],
        ["Ana Prado", "home@example.org", "a"],
        ["Eva Lima", "e@example.org", "b"],
    ]
    step(app, "sync_sheet")
    app.call("DELETE", f"/v1/members/{members(app)['Ana Prado']['id']}")
    for row, place, value, node in [(0, 2, "Team", {}), (1, 2, "c", {}), (0, 2, "Team", {"mapping": {"Team": "room"}})]:
        sheet.rows[row][place] = value
        assert [error["row"] for error in step(app, "sync_sheet", **node)["output"]["errors"]] == [2]
    sheet.rows.append(["Bia Prado", "home@example.org", "c"])
    step(app, "sync_sheet")
    assert sorted(members(app)) == ["Bia Prado", "Eva Lima"] and members(app)["Eva Lima"]["room"] == "b"
    assert step(app, "sync_sheet", everyRow=True)["output"]["created"] == 1


@on_sqlite
def test_a_simulation_keeps_to_the_default_rate(app):
    with Sheets() as sheets:
        sheets.connect(app)
    add = {"type": "append_sheet_row", "spreadsheet": LINK, "values": {"A": "b"}}
    workflow = {"id": "flow", "nodes": {f"add{number}": add for number in range(26)}}
    [run] = app.post("/v1/simulations", {"workflow": workflow})["runs"]
    assert run["endedAt"] == at("1m")


@on_sqlite
def test_a_collection_follows_a_sheet(app, sheet):
    fields = [{"name": "code", "type": "text"}, {"name": "amount", "type": "money"}]
    app.call("PUT", "/v1/collections/orders", {"fields": fields})
    sheet.rows = [["Order", "Amount"], ["00100", 10], ["00101", 20]]
    node = {"collection": "orders", "matchBy": ["code"], "mapping": {"Order": "code"}}

    def synced(**more):
        assert step(app, "sync_sheet", **node, **more)["output"]["failed"] == 0
        return {record["code"]: record for record in app.get("/v1/collections/orders/records")}

    app.call("PATCH", f"/v1/collections/orders/records/{synced()['00100']['id']}", {"amount": 11})
    sheet.rows[1:] = [["00101", 25], ["00100", 10]]
    assert {code: record["amount"] for code, record in synced().items()} == {"00100": 11, "00101": 25}
    assert synced(everyRow=True)["00100"]["amount"] == 10
    sheet.rows[0][0] = "Number"
    assert "Order" in step(app, "sync_sheet", **node)["error"]["message"]


def names(app, **asked):
    return app.post("/v1/sheet-names", {"spreadsheet": LINK, **asked})


@on_sqlite
def test_the_builder_is_offered_the_headers_that_a_step_then_finds(app, sheet):
    assert names(app) == {"tabs": [TITLE], "columns": [], "message": None}
    sheet.rows = [["Visitors of March"], [], ["Name", None, " Last\nvisit", day("2027-03-07")], ["Ana", None, "x"]]
    columns = names(app)["columns"]
    assert columns == ["Name", "Last visit", "3/7/2027"]
    step(app, "append_sheet_row", values=dict(zip(columns, "abc", strict=True)))
    assert sheet.rows[-1] == ["a", None, "b", "c"]


@on_sqlite
def test_the_builder_is_told_why_a_sheet_has_no_headers_to_offer(app, sheet):
    misnamed = names(app, sheet="Anas list")
    assert (misnamed["tabs"], misnamed["columns"]) == ([TITLE], []) and "unknown sheet" in misnamed["message"]
    assert ACCOUNT in names(app, spreadsheet="not-shared-with-it")["message"]
    sheet.reply(PATH, 429)
    assert "429" in names(app)["message"] and not app.get(GOOGLE).get("outage")

    app.call("PUT", "/v1/connections/shop", {"type": "http", "baseUrl": sheet.url})
    calls = len(sheet.calls)
    for field, value in {"spreadsheet": "not a link", "connection": "shop"}.items():
        refusal = app.refusal(422, "POST", "/v1/sheet-names", {"spreadsheet": LINK, field: value})
        assert refusal["details"][0]["path"] == field
    app.refusal(403, "POST", "/v1/sheet-names", {"spreadsheet": LINK}, key=app.new_key("viewer"))
    assert len(sheet.calls) == calls
