"""Opt-outs that were stored before a number had one key, and before they had topics, still hold."""

import hashlib

import pytest

pytestmark = pytest.mark.parametrize("format", ["0001"])


@pytest.mark.parametrize(
    ("filed", "phone"),
    [("5215512340001", "+525512340001"), ("5491123450001", "+541123450001"), ("541123450001", "+5491123450001")],
)
def test_a_hash_of_either_spelling_holds_for_both_until_it_is_lifted(stored, filed, phone):
    digest = hashlib.sha256(f"default\0phone\0{filed}".encode()).hexdigest()
    stored.sql(f"INSERT INTO opt_outs VALUES ('default', '{digest}', 'whatsapp')")
    fields = f'{{"id": "old", "phone": "+{filed}", "optedOut": ["whatsapp"]}}'
    stored.sql(
        "INSERT INTO members (project_id, id, phone, has_national_phone, fields) "
        f"VALUES ('default', 'old', '{filed}', false, '{fields}')"
    )
    app = stored.serve(takes_work=False)
    assert app.add_member("new", phone=phone)["optedOut"] == ["whatsapp"]
    app.post("/v1/consent", {"subject": "new", "channel": "whatsapp", "consent": "opted_in"})
    assert app.get("/v1/members/old")["optedOut"] == app.get("/v1/consent?subject=old")["optOuts"] == []


def test_the_opt_out_of_a_hidden_number_is_kept_under_its_pseudonym(stored):
    stored.sql("INSERT INTO pseudonyms (project_id, digest) VALUES ('default', 'hidden')")
    app = stored.serve(takes_work=False)
    assert app.sql("SELECT channel, topic FROM opt_outs WHERE digest = 'hidden'") == [("whatsapp", "")]
