"""Filters on names and phones."""

import re
from typing import Annotated

import phonenumbers
from phonenumbers import PhoneNumberFormat

from compasso.core.templates.filters.arguments import Text, as_text, one_of, unfit
from compasso.core.templates.filters.locales import locale_of
from compasso.core.templates.frame import Frame
from compasso.core.templates.scope import MISSING
from compasso.core.values import Json

_PARTICLES = frozenset({"da", "das", "de", "del", "der", "di", "do", "dos", "du", "e", "van", "von", "y"})
_NUMERALS = frozenset({"ii", "iii", "iv"})
_PIECE = re.compile("[^-.'\N{RIGHT SINGLE QUOTATION MARK}]+")
_PHONE_STYLES = {
    "national": PhoneNumberFormat.NATIONAL,
    "international": PhoneNumberFormat.INTERNATIONAL,
    "e164": PhoneNumberFormat.E164,
}


def name_case(frame: Frame, value: Text) -> str:
    frame.spend(len(value))
    return " ".join(_cased(word, leading=position == 0) for position, word in enumerate(value.split()))


def _cased(word: str, leading: bool) -> str:
    if not leading and word.lower() in _PARTICLES:
        return word.lower()
    if not leading and word.lower() in _NUMERALS:
        return word.upper()
    if word[0].isupper() and word[1:2].islower() and word[-1].islower():
        return word  # McDonald was typed with care.
    return _PIECE.sub(lambda piece: piece[0].capitalize(), word)


def first_name(frame: Frame, value: Text) -> Json:
    """A blank name is a missing one, so that `default` covers it."""
    return name_case(frame, words[0]) if (words := value.split(maxsplit=1)) else MISSING


def last_name(frame: Frame, value: Text) -> Json:
    return name_case(frame, words[-1]) if (words := value.rsplit(maxsplit=1)) else MISSING


def _as_country(value: Json) -> str:
    if (country := as_text(value).upper()) not in phonenumbers.SUPPORTED_REGIONS:
        raise unfit("a country code such as 'BR'", value)
    return country


def phone(
    frame: Frame,
    value: Text,
    style: Annotated[str | None, one_of(*_PHONE_STYLES)] = None,
    country: Annotated[str | None, _as_country] = None,
) -> str:
    """With no style, it is written as someone in the country would dial it."""
    country = country or str(locale_of(frame, None).territory)
    try:
        number = phonenumbers.parse(value, country)
    except phonenumbers.NumberParseException:
        raise unfit("a phone number", value) from None
    if phonenumbers.is_possible_number_with_reason(number) != phonenumbers.ValidationResult.IS_POSSIBLE:
        raise unfit("a phone number with its area code", value)
    at_home = number.country_code == phonenumbers.country_code_for_region(country)
    return phonenumbers.format_number(number, _PHONE_STYLES[style or ("national" if at_home else "international")])
