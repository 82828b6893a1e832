"""Lists every filter, test and function that a template can use, under each of its names.

Each is a Python function that takes the `EvalState` and then its arguments, whose annotations say how they are checked
(see `arguments`). The filters are in `text`, `lists`, `numbers`, `dates` and `people`, the tests in `predicates`, and
the functions in `functions`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from inspect import Signature, signature

from compasso.base.json import Json
from compasso.expressions.comparison import COMPARISONS
from compasso.expressions.data import is_absent, is_list, is_number
from compasso.expressions.filters import dates, functions, lists, numbers, people, predicates, text
from compasso.expressions.filters.predicates import that
from compasso.expressions.scope import MISSING

_FRACTIONS = 25
_LIBRARY = 70
"""These are the costs, in operations, of exact arithmetic and of a call to Babel, phonenumbers or the store."""


@dataclass(frozen=True, slots=True)
class Routine:
    """Describes one filter, test or function, with the checks of its arguments and its cost."""

    function: Callable[..., Json]
    parameters: Signature
    converters: Mapping[str, Callable[[Json], Json]]
    cost: int
    keeps_escaping: bool
    """Text that was escaped before this filter is not escaped again after it."""
    objection_to: Callable[[str, Json], str | None] | None = None
    """Given a parameter and the argument that is written out for it, this says why a save is refused, if it is."""

    @classmethod
    def of(cls, function: Callable[..., Json], cost: int = 1, keeps_escaping: bool = False) -> "Routine":
        _state, *parameters = signature(function).parameters.values()
        converters = {
            parameter.name: parameter.annotation.__metadata__[0]
            for parameter in parameters
            if hasattr(parameter.annotation, "__metadata__")
        }
        return cls(
            function, parameters=Signature(parameters), converters=converters, cost=cost, keeps_escaping=keeps_escaping
        )

    def convert(self, parameter: str, value: Json) -> Json:
        return self.converters[parameter](value) if parameter in self.converters else value


def _named(table: Mapping[str, Callable[..., Json]], cost: int = 1, keeps_escaping: bool = False) -> dict[str, Routine]:
    return {
        name: Routine.of(function, cost, keeps_escaping) for names, function in table.items() for name in names.split()
    }


def _formatting(
    names: str, function: Callable[..., Json], objection_to: Callable[[str, Json], str | None]
) -> dict[str, Routine]:
    return dict.fromkeys(names.split(), replace(Routine.of(function, _FRACTIONS), objection_to=objection_to))


FILTERS = {
    **_named(
        {
            "upper maiusculas": text.upper,
            "lower minusculas": text.lower,
            "capitalize": text.capitalize,
            "trim": text.trim,
            "replace": text.replace,
            "truncate": text.truncate,
        },
        keeps_escaping=True,
    ),
    **_named(
        {
            "title": text.title,
            "unaccent sem_acentos": text.unaccent,
            "digits digitos": text.digits,
            "split": text.split,
            "wordcount": text.wordcount,
            "zfill": text.zfill,
            "string": text.string,
            "yes_no sim_nao": text.yes_no,
            "safe": text.safe,
            "escape e": text.escape,
            "nl2br": text.nl2br,
            "urlencode": text.urlencode,
            "tojson": text.tojson,
            "fromjson": text.fromjson,
            "length count": lists.length,
            "first": lists.first,
            "last": lists.last,
            "reverse": lists.reverse,
            "list": lists.to_list,
            "keys": lists.keys,
            "values": lists.values,
            "items": lists.items,
            "dictsort": lists.dictsort,
            "join": lists.join,
            "sum": lists.total,
            "sort": lists.sort,
            "min": lists.least,
            "max": lists.greatest,
            "unique": lists.unique,
            "name_case nome_proprio": people.name_case,
            "first_name primeiro_nome": people.first_name,
            "last_name ultimo_nome": people.last_name,
        }
    ),
    **_named(
        {
            "int": numbers.to_int,
            "float": numbers.to_float,
            "abs": numbers.absolute,
            "round": numbers.rounded,
            "parse_number ler_numero": numbers.parse_number,
            "date_add somar_data": dates.date_add,
            "date_subtract subtrair_data": dates.date_subtract,
            "days_until dias_ate": dates.days_until,
            "age idade": dates.age,
            "of_the_day do_dia": dates.of_the_day,
            "parse_date ler_data": dates.parse_date,
            "weekday dia_da_semana": dates.weekday,
            "timestamp": dates.timestamp,
            "from_timestamp": dates.from_timestamp,
        },
        _FRACTIONS,
    ),
    **_named(
        {
            "number numero": numbers.number,
            "money moeda": numbers.money,
            "phone telefone": people.phone,
        },
        _LIBRARY,
    ),
    **_formatting("date data", dates.write_date, dates.objection_to_date),
    **_formatting("time hora", dates.write_time, dates.objection_to_time),
    **_formatting("datetime data_hora", dates.write_datetime, dates.objection_to_date),
}

TESTS = _named(
    {
        "defined": that(lambda value: value is not MISSING),
        "undefined": that(lambda value: value is MISSING),
        "none null": that(is_absent),
        "true": that(lambda value: value is True),
        "false": that(lambda value: value is False),
        "truthy": that(lambda value: value is not MISSING and bool(value)),
        "boolean": that(lambda value: isinstance(value, bool)),
        "number": that(is_number),
        "integer": that(lambda value: type(value) is int),
        "float": that(lambda value: type(value) is float),
        "string": that(lambda value: isinstance(value, str)),
        "list": that(is_list),
        "mapping": that(lambda value: isinstance(value, dict)),
        "sequence iterable": that(lambda value: isinstance(value, str | dict) or is_list(value)),
        "odd": predicates.odd,
        "even": predicates.even,
        "divisibleby": predicates.divisibleby,
        "startswith": predicates.startswith,
        "endswith": predicates.endswith,
        "== eq equalto": COMPARISONS["=="],
        "!= ne": COMPARISONS["!="],
        "< lt lessthan": COMPARISONS["<"],
        "<= le": COMPARISONS["<="],
        "> gt greaterthan": COMPARISONS[">"],
        ">= ge": COMPARISONS[">="],
        "in": COMPARISONS["in"],
    }
)

FUNCTIONS = {
    **_named({"happened": functions.happened, "callback_url": functions.callback_url}, _LIBRARY),
    **_named({"range": functions.number_range}),
}
