"""A member's values in the forms that segments compare. They are worked out here, so both databases agree on them."""

import re
import sys
import unicodedata
from typing import NamedTuple

from compasso.core.instants import from_datetime, parse_iso
from compasso.core.values import Json, encode

_NUMERAL = re.compile(r"(?!-?[1-9][0-9]{0,2}\.[0-9]{3}$)-?[0-9]+(?:\.[0-9]+)?")
"""Not `1.234`, which is one number in English and another in Portuguese."""


class Facet(NamedTuple):
    place: int
    """0 for a field's only value; the items of a list count from 1."""
    text: str
    number: float | None = None
    day: int | None = None
    """The ordinal of a date, or of a date and time with no offset."""
    at: int | None = None
    """An instant, whose day depends on the project's zone."""


class _Folded(dict[int, str]):
    """Letter by letter, since normalising a long run of accents takes quadratic time."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", chr(code)).casefold())
        self[code] = "".join(part for part in parts if code and not unicodedata.combining(part))
        return self[code]


_FOLDED = _Folded()


def fold(text: str) -> str:
    """In lower case, with single spaces, and with no accent or NUL."""
    return " ".join(text.translate(_FOLDED).split())


def text_of(value: str | float) -> str:
    if isinstance(value, str):
        return fold(value)
    return encode(int(value) if isinstance(value, float) and value.is_integer() else value)


def number_of(value: Json) -> float | None:
    if isinstance(value, str):
        value = float(value) if _NUMERAL.fullmatch(value) else None
    if value is None or isinstance(value, bool):
        return None
    return float(max(-sys.float_info.max, min(value, sys.float_info.max)))


def facets_of(value: Json) -> list[Facet]:
    """Null, blank text, an empty object and a list of those have none: the field is empty."""
    items = enumerate(value, 1) if isinstance(value, list) else [(0, value)]
    return [facet for place, item in items if (facet := _facet(place, item))]


def _facet(place: int, value: Json) -> Facet | None:
    if value is None or isinstance(value, dict | list):
        return Facet(place, "") if value else None
    if not (text := text_of(value)):
        return None
    if not isinstance(value, str):
        return Facet(place, text, number_of(value))
    if text[0] not in "-0123456789":
        return Facet(place, text)
    try:
        moment = parse_iso(value)
    except ValueError:
        moment = None
    if moment is None:
        return Facet(place, text, number_of(text))
    return Facet(place, text, at=from_datetime(moment)) if moment.tzinfo else Facet(place, text, day=moment.toordinal())
