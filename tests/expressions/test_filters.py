import re
from pathlib import Path

import pytest

from compasso.expressions.filters import FILTERS, TESTS
from tests.expressions.support import failure, value

PEOPLE = [{"name": "bia", "age": 30, "tags": ["a"]}, {"name": "Álvaro", "age": 17}, {"name": "Caio", "age": 41}]
BRAZIL = {"locale": "pt-BR", "zone": "America/Sao_Paulo"}


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("' Ação ' | trim | upper", "AÇÃO"),
        ("'ana-maria d' | title ~ 'ÉBANO' | capitalize ~ 'É' | lower", "Ana-Maria DÉbanoé"),
        ("'São João' | unaccent", "Sao Joao"),
        ("'123.456-7' | digits", "1234567"),
        ("'a-b-c' | replace('-', '+', 1)", "a+b-c"),
        ("'one two three' | truncate(10)", "one two..."),
        ("'one two three' | truncate(6, true, '…')", "one t…"),
        ("'a, b' | split(',') | map('trim') | list", ["a", "b"]),
        ("' a b ' | wordcount", 2),
        ("42 | zfill(5)", "00042"),
        ("{'a': [1]} | tojson(2)", '{\n  "a": [\n    1\n  ]\n}'),
        ("'{\"a\": 9007199254740993}' | fromjson", {"a": 9007199254740993}),
        ("people | sort(attribute='name') | join(', ', attribute='name')", "Álvaro, bia, Caio"),
        ("people | selectattr('age', '>=', 18) | map(attribute='name') | reverse", ["Caio", "bia"]),
        ("people | rejectattr('tags') | length", 2),
        ("people | selectattr('tags', 'defined') | length", 1),
        ("people | map(attribute='tags.0', default='-') | join", "a--"),
        ("people | sum(attribute='age')", 88),
        ("[(people | min(attribute='age')).age, (people | max(attribute='name')).age]", [17, 41]),
        ("[1, 2, 3, none] | select('odd') | last", 3),
        ("[1, 1.0, true, 'a', 'A', {'a': 1, 'b': 2}, {'b': 2, 'a': 1}] | unique", [1, True, "a", {"a": 1, "b": 2}]),
        ("{'b': 1, 'a': 2} | dictsort", [["a", 2], ["b", 1]]),
        ("[{'b': 1} | keys, {'b': 1} | values, 'ab' | list]", [["b"], [1], ["a", "b"]]),
        ("[] | first | default('none')", "none"),
        ("[2.5 | round, -2.5 | round, 1.005 | round(2), 1.01 | round(1, 'ceil'), -3 | abs]", [3, -3, 1.01, 1.1, 3]),
        ("['007' | int, ' 1.9 ' | int, '1.5' | float, 'x' | int(0)]", [7, 1, 1.5, 0]),
        ("['+55' is startswith '+', 'a.org' is endswith('.com'), 9 is divisibleby 3]", [True, False, True]),
    ],
)
def test_everyday_filters(expression, expected):
    assert repr(value(expression, people=PEOPLE)) == repr(expected)


@pytest.mark.parametrize(
    ("expression", "in_english", "in_brazil"),
    [
        ("t | date", "3/2/26", "01/03/2026"),
        ("t | data('long')", "March 2, 2026", "1 de março de 2026"),
        ("t | time", "1:30 AM", "22:30"),
        ("t | datetime", "3/2/26, 1:30 AM", "01/03/2026 22:30"),
        ("t | weekday", "Monday", "domingo"),
        ("t | date(\"d MMM 'às' HH:mm\", zone='Asia/Tokyo')", "2 Mar às 10:30", "2 mar. às 10:30"),
        ("'2026-03-02' | date('dd/MM')", "02/03", "02/03"),
        ("'2026-03-02T09:00' | date_add('1h')", "2026-03-02T10:00:00Z", "2026-03-02T13:00:00Z"),
        ("t | days_until('2026-03-05')", 3, 4),
        ("['a', 'b', 'c'] | of_the_day(t)", "a", "c"),
        ("[] | do_dia(t) | default('none')", "none", "none"),
        ("'2008-03-02' | age(t)", 18, 17),
        ("1234.565 | money", "$1,234.57", "R$ 1.234,57"),
        ("'-5' | moeda('EUR')", "-€5.00", "-€ 5,00"),
        ("1234.5 | money('BRL', 'pt-BR')", "R$ 1.234,50", "R$ 1.234,50"),
        ("1234.56789 | number", "1,234.56789", "1.234,56789"),
        ("[2.5 | number(0), 2 | numero(2)]", ["3", "2.00"], ["3", "2,00"]),
        ("(10 ** 30 + 1) | number | digits", str(10**30 + 1), str(10**30 + 1)),
        ("'1.234' | parse_number", 1.234, 1234),
        ("'+5511987654321' | phone", "+55 11 98765-4321", "(11) 98765-4321"),
        ("'(11) 98765-4321' | telefone('e164', 'BR')", "+5511987654321", "+5511987654321"),
    ],
)
def test_filters_follow_the_zone_and_locale(expression, in_english, in_brazil):
    t = "2026-03-02T01:30:00Z"
    assert (value(expression, t=t), value(expression, t=t, **BRAZIL)) == (in_english, in_brazil)


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("'2026-03-07T14:00:00Z' | date_add('1d')", "2026-03-08T14:00:00Z"),
        ("'2026-03-07T14:00:00Z' | date_add(days=1)", "2026-03-08T13:00:00Z"),
        ("'2026-11-01T06:30:00Z' | date_subtract('30 minutos')", "2026-11-01T06:00:00Z"),
        ("'2026-01-31' | date_add(months=1)", "2026-02-28"),
        ("'2024-02-29' | subtrair_data(years=1)", "2023-02-28"),
        ("'2026-03-01' | somar_data('2 semanas')", "2026-03-15"),
        ("'2008-02-29' | idade('2026-02-28')", 18),
        ("'2026-03-01T00:00:00Z' | timestamp | from_timestamp", "2026-03-01T00:00:00Z"),
    ],
)
def test_durations_are_elapsed_time_and_days_follow_the_calendar(expression, expected):
    assert value(expression, zone="America/New_York") == expected


@pytest.mark.parametrize(
    ("name", "cased", "first"),
    [
        ("  MARIA  DAS DORES E SILVA ", "Maria das Dores e Silva", "Maria"),
        ("joão d'ávila De souza-lima iii", "João D'Ávila de Souza-Lima III", "João"),
        ("di McDonald", "Di McDonald", "Di"),
        (" ", "", "friend"),
    ],
)
def test_names(name, cased, first):
    assert value("[name | name_case, name | primeiro_nome | default('friend')]", name=name) == [cased, first]


@pytest.mark.parametrize(
    "expression",
    [
        "'1,250' | float",
        "'nan' | float",
        "'abc' | int",
        "'12.50' | parse_number",
        "'03/04/2026' | date",
        "'2026-02-30' | date",
        "'2026-01-01' | date_add(years=99999)",
        "'98765' | phone",
        "[1] | upper",
        "['one'] | sum",
        "'NaN' | fromjson",
    ],
)
def test_a_filter_refuses_what_it_would_have_to_guess(expression):
    assert failure(value, expression, **BRAZIL).startswith(f"template: {expression}: ")


def test_the_manual_lists_every_filter_and_test():
    manual = (Path(__file__).parents[2] / "docs/templates.md").read_text(encoding="utf-8")
    assert {*FILTERS, *TESTS} - set(re.findall(r"`([\w<>=!]+)[`(]", manual)) == set()
