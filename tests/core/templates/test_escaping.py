import json
from urllib.parse import parse_qs

import pytest

from compasso.core.templates import Escape
from tests.core.templates.support import failure, render, text

V = "A'B & <C>"
IN_HTML = "A&#x27;B &amp; &lt;C&gt;"
IN_URL = "A%27B%20%26%20%3CC%3E"


@pytest.mark.parametrize("evaluate", [render, text])
@pytest.mark.parametrize(
    ("escape", "source", "expected"),
    [
        (Escape.NONE, "{v}!", f"{V}!"),
        (Escape.HEADER, "{v}!", f"{V}!"),
        (Escape.HTML, "<p>{v}</p>", f"<p>{IN_HTML}</p>"),
        (Escape.HTML, "{{ v }}", IN_HTML),
        (Escape.HTML, "{{ v | e }}", IN_HTML),
        (Escape.HTML, "{{ v | e | e | trim | string }}", IN_HTML),
        (Escape.HTML, "{% set w = v | escape %}{{ w ~ v }}", IN_HTML * 2),
        (Escape.HTML, "{{ [v, v] | map('e') | join('<br>' | safe) }}", f"{IN_HTML}<br>{IN_HTML}"),
        (Escape.HTML, "{{ v | safe }}", V),
        (Escape.HTML, "{{ '<b>x</b>' | safe | replace('x', v) }}", f"<b>{IN_HTML}</b>"),
        (Escape.HTML, "{{ (v ~ '\\n') | nl2br }}", f"{IN_HTML}<br>\n"),
        (Escape.HTML, "{{ v | urlencode }}", IN_URL),
        (Escape.HTML, "{{ v | tojson }}", f"&quot;{IN_HTML}&quot;"),
        (Escape.HTML, "{{ '</script>' | tojson | safe }}", '"\\u003c/script\\u003e"'),
        (Escape.URL, "https://x.test/{v}?q={v}", f"https://x.test/{IN_URL}?q={IN_URL}"),
        (Escape.URL, "https://x.test/?q={{ v | urlencode }}", f"https://x.test/?q={IN_URL}"),
        (Escape.URL, "https://x.test/?{{ {'q': v, 'n': [1, 2]} | urlencode }}", f"https://x.test/?q={IN_URL}&n=1&n=2"),
        (Escape.URL, "{base}/{{ 'b/c?d#e' }}", "https://x.test/a/b%2Fc%3Fd%23e"),
        (Escape.URL, "{{ base ~ '?q=' ~ v | urlencode }}", f"https://x.test/a?q={IN_URL}"),
        (Escape.URL, "{% if v %}{base}{% endif %}/{{ 'b/c' | safe }}", "https://x.test/a/b/c"),
        (Escape.URL, "{base}/../a{{ '..' }}?up=/{{ '..' }}", "https://x.test/a/../a..?up=/.."),
    ],
)
def test_a_value_is_escaped_once_for_where_it_lands(evaluate, escape, source, expected):
    result = evaluate(source, escape, v=V, base="https://x.test/a")
    assert (type(result), result) == (str, expected)


@pytest.mark.parametrize("path", ["{two}/b", "{one}", "{one}{one}/", ".{one}?q", "{{ two | urlencode }}", "..{empty}"])
def test_a_value_cannot_climb_a_path(path):
    assert "'..'" in failure(text, f"https://x.test/a/{path}", Escape.URL, one=".", two="..", empty="")


@pytest.mark.parametrize("source", ["{v}", "{{ v | safe }}", "{{ '' }}{v}"])
@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\r", "\u2028", "\x85"])
def test_a_line_break_never_splits_a_header(source, line_break):
    assert render({"X": source}, Escape.HEADER, v=f"a{line_break}Bcc: b") == {"X": "a Bcc: b"}


def test_a_whole_object_is_escaped_throughout():
    assert render("{v}", Escape.HEADER, v={"a\n": ["b\nc", 1]}) == {"a ": ["b c", 1]}


@pytest.mark.parametrize("v", ['say "hi"\\\n\0 ção', '", "admin": true, "x": "', 9007199254740993, [False, None]])
def test_a_raw_json_body_stays_json(v):
    source = '{"bare": {{ v }}, "q\\"": "<{v}>", "encoded": {{ v | tojson }}, "null": {{ w | default(none) }}}'
    body = json.loads(text(source, Escape.JSON, v=v))
    assert body == {"bare": v, 'q"': text("<{v}>", v=v), "encoded": v, "null": None}


def test_json_strings_are_followed_through_branches():
    source = '[{% for x in xs %}{% if loop.first %}"{x}", {% else %}{x}{% endif %}{% endfor %}]'
    assert json.loads(text(source, Escape.JSON, xs=['"', '"'])) == ['"', '"']
    assert "backslash" in failure(text, '"\\{v}"', Escape.JSON, v='"')


def test_a_raw_form_body_keeps_its_fields():
    v = "a&b=c+d é"
    assert parse_qs(text("x={v}&y={{ v | urlencode }}", Escape.FORM, v=v)) == {"x": [v], "y": [v]}
