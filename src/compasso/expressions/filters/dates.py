"""Has the filters on dates.

A date alone is the same day in every zone, and a time with no offset is on the zone's clock.
"""

import calendar
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Annotated, TypeVar
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_datetime, format_skeleton, format_time

from compasso.base.countries import date_order
from compasso.base.i18n import msg
from compasso.base.json import Json
from compasso.base.time.durations import DAY, parse_duration
from compasso.base.time.instants import format_instant, from_datetime, parse_iso, parse_zone, to_datetime
from compasso.base.time.written_dates import parse_yearless
from compasso.expressions.data import item_at
from compasso.expressions.eval_state import EvalState
from compasso.expressions.faults import Fault
from compasso.expressions.filters.arguments import Amount, Items, Locale, Whole, as_text, unfit
from compasso.expressions.filters.date_patterns import read_pattern
from compasso.expressions.filters.locales import country_of, date_locale, plain_spaces

T = TypeVar("T")

_STYLES = ("short", "medium", "long", "full")
_IN_FIGURES = {"day/month/year": "dd/MM/yyyy", "month/day/year": "MM/dd/yyyy", "year/month/day": "yyyy-MM-dd"}
_WITHOUT_YEAR = {"short": "Md", "medium": "MMMd", "long": "MMMMd", "full": "MMMMd"}
_YEAR_IN_PATTERN = re.compile(r"^y+\W*|(?:[ ,./-]|'[^']*')*y+(?=(?:[^']*'[^']*')*[^']*$)")
_TYPED_DATE = re.compile(
    r"(\d{1,4})[-/.](\d\d?)[-/.](\d{1,4})(?:[, ]+(\d\d?)[:h](\d\d)(?::(\d\d))? ?(?:([ap])m)?)?",
    re.ASCII | re.IGNORECASE,
)


def parsed_by(parse: Callable[[str], T]) -> Callable[[Json], T]:
    def convert(value: Json) -> T:
        try:
            return parse(str(as_text(value)))
        except ValueError as error:
            raise Fault(str(error)) from None

    return convert


class _Yearless(date):
    """A day with no year, such as a birthday. Its own year means nothing."""


def as_moment(value: Json) -> date:
    if day := parse_yearless(value):
        return _Yearless(day.year, day.month, day.day)
    if not isinstance(value, str) or (moment := parsed_by(parse_iso)(value)) is None:
        raise unfit(msg("a date such as '2026-03-01' or '2026-03-01T09:00:00Z'"), value)
    return moment if ":" in value else moment.date()


def _as_format(value: Json) -> str:
    """Accepts any legal Unicode pattern, which a stored template may hold. `objection_to_time` is stricter."""
    typed = str(as_text(value))
    if not 0 < len(typed) <= 200 or (_unicode_pattern(typed) is None and not _is_unicode_pattern(typed)):
        raise _unfit_format(typed)
    return typed


def _unfit_format(typed: str) -> Fault:
    return unfit(msg("{choices} or a pattern such as 'dd/MM/yyyy HH:mm'", choices=", ".join(_STYLES)), typed)


@lru_cache(maxsize=1024)
def _unicode_pattern(typed: str) -> str | None:
    try:
        pattern = typed if typed in _STYLES else read_pattern(typed).unicode
    except ValueError:
        return None
    return pattern if typed in _STYLES or _is_unicode_pattern(pattern) else None


def _is_unicode_pattern(pattern: str) -> bool:
    try:
        format_datetime(to_datetime(0), pattern, locale="en")
    except (ValueError, LookupError, TypeError, NotImplementedError):
        return False
    return True


def objection_to_time(parameter: str, argument: Json) -> str | None:
    is_unreadable = parameter == "format" and _unicode_pattern(typed := as_text(argument)) is None
    return _unfit_format(typed).message if is_unreadable else None


def objection_to_date(parameter: str, argument: Json) -> str | None:
    if (objection := objection_to_time(parameter, argument)) or parameter != "format" or argument in _STYLES:
        return objection
    if read_pattern(as_text(argument)).has_lone_minutes:
        return msg("mm alone could be the month or the minutes; write date('MM') for the month, or time('mm')")
    return None


Moment = Annotated[date, as_moment]
Format = Annotated[str, _as_format]
Zone = Annotated[ZoneInfo | None, parsed_by(parse_zone)]
Duration = Annotated[int, parsed_by(parse_duration)]


@contextmanager
def _within_calendar() -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError):
        raise Fault(msg("the date is outside the calendar")) from None


def local(state: EvalState, moment: date, zone: ZoneInfo | None) -> datetime:
    zone = zone or state.scope.zone
    if isinstance(moment, _Yearless):
        moment = _next_time(moment, local(state, as_moment(state.scope.lookup("now")), zone).date())
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time(), zone)
    with _within_calendar():
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _next_time(day: date, today: date) -> date:
    """Returns when a day with no year next comes, which may be today. 29 February is the 28th in other years."""
    years = (today.year, today.year + 1)
    days = (date(year, day.month, min(day.day, calendar.monthrange(year, day.month)[1])) for year in years)
    return next(one for one in days if one >= today)


def _without_year(state: EvalState, day: date, pattern: str, locale: str | None) -> str:
    """Writes a day with no year, leaving out the year that the style or the pattern asks for."""
    language = date_locale(state, locale)
    if pattern == "short" and not locale:
        return format_date(day, _YEAR_IN_PATTERN.sub("", _IN_FIGURES[date_order(state.scope.country)]), locale=language)
    if pattern in _STYLES:
        return format_skeleton(_WITHOUT_YEAR[pattern], datetime.combine(day, time()), locale=language)
    if not (pattern := _YEAR_IN_PATTERN.sub("", pattern)):
        raise Fault(msg("this date has no year"))
    moment = local(state, day, None) if re.search("[Eec]", re.sub("'[^']*'", "", pattern)) else day
    return format_datetime(datetime.combine(moment, time()), pattern, locale=language)


def _in_figures(state: EvalState, moment: datetime, with_time: bool) -> str:
    """Writes the day and the month in the order of the project's country, whatever its language."""
    language, order = date_locale(state, None), date_order(state.scope.country)
    if (state.scope.locale, order) in (("en", "month/day/year"), ("pt-BR", "day/month/year")):
        return (format_datetime if with_time else format_date)(moment, "short", locale=language)
    day = format_date(moment, _IN_FIGURES[order], locale=language)
    return f"{day} {format_time(moment, 'short', locale=language)}" if with_time else day


def _formatter(in_style: Callable[..., str]) -> Callable[..., str]:
    def write(
        state: EvalState, value: Moment, format: Format = "short", zone: Zone = None, locale: Locale = None
    ) -> str:
        if (pattern := _unicode_pattern(format)) is None:
            raise _unfit_format(format)
        # The names of zones are slow to find.
        has_zone = format in ("long", "full") and in_style is not format_date
        state.spend(
            15 + 40 * has_zone if format in _STYLES else 2 * len(pattern) + 30 * len(re.findall("[zvV]+", pattern))
        )
        if isinstance(value, _Yearless) and in_style is not format_time:
            return plain_spaces(_without_year(state, value, pattern, locale))
        moment, language = local(state, value, zone), date_locale(state, locale)
        with _within_calendar():
            if format == "short" and in_style is not format_time and not locale:
                return plain_spaces(_in_figures(state, moment, with_time=in_style is format_datetime))
            return plain_spaces((in_style if format in _STYLES else format_datetime)(moment, pattern, locale=language))

    return write


write_date = _formatter(format_date)
write_time = _formatter(format_time)
write_datetime = _formatter(format_datetime)


def weekday(state: EvalState, value: Moment, zone: Zone = None, locale: Locale = None) -> str:
    return write_date(state, value, "EEEE", zone, locale)


def parse_date(state: EvalState, value: Json, locale: Locale = None) -> str:
    """Reads a date as people of the country type it, and gives it in ISO 8601. An ISO date is left as it is."""
    order, text = date_order(country_of(state, locale)), as_text(value).strip()
    if parse_yearless(text) or parsed_by(parse_iso)(text):
        return text
    if found := _TYPED_DATE.fullmatch(text):
        names = "year/month/day" if len(found[1]) == 4 else order
        parts = dict(zip(names.split("/"), found.groups(), strict=False))
        hour = int(found[4] or 0) % 12 + 12 * (found[7] in "pP") if found[7] else int(found[4] or 0)
        clock = f"T{hour:02}:{found[5]}:{found[6] or '00'}" if found[4] else ""
        with suppress(ValueError):
            if parse_iso(iso := f"{parts['year']}-{parts['month']:0>2}-{parts['day']:0>2}{clock}"):
                return iso
    raise unfit(
        msg(
            "a date such as {format_date}", format_date=format_date(date(2026, 3, 25), _IN_FIGURES[order], locale="en")
        ),
        value,
    )


def _shifter(sign: int) -> Callable[..., str]:
    def shift(
        state: EvalState,
        value: Moment,
        duration: Duration = 0,
        days: Whole = 0,
        months: Whole = 0,
        years: Whole = 0,
        zone: Zone = None,
    ) -> str:
        """Moves a date forward or back.

        A duration is elapsed time. Days, months and years move along the calendar and keep the time of day.
        """
        moment = local(state, value, zone)
        with _within_calendar():
            if days or months or years:
                moment = _add_months(moment, sign * (12 * years + months)) + timedelta(days=sign * days)
            if isinstance(value, datetime) or duration % DAY:
                return format_instant(from_datetime(moment) + sign * duration)
            return (moment.date() + timedelta(milliseconds=sign * duration)).isoformat()

    return shift


date_add = _shifter(1)
date_subtract = _shifter(-1)


def _add_months(moment: datetime, months: int) -> datetime:
    year, month = divmod(moment.year * 12 + moment.month - 1 + months, 12)
    first = moment.replace(year=year, month=month + 1, day=1)
    return first.replace(day=min(moment.day, calendar.monthrange(year, month + 1)[1]))


def days_until(state: EvalState, value: Moment, other: Moment, zone: Zone = None) -> int:
    return (local(state, other, zone).date() - local(state, value, zone).date()).days


def age(state: EvalState, value: Moment, on: Moment, zone: Zone = None) -> int | None:
    if isinstance(value, _Yearless):
        return None
    born, today = local(state, value, zone), local(state, on, zone)
    years = today.year - born.year
    return years - (_add_months(born, 12 * years).date() > today.date())


def of_the_day(state: EvalState, value: Items, on: Moment, zone: Zone = None) -> Json:
    """Returns one item for each day of the calendar, in turn. An empty list has none."""
    day = (local(state, on, zone).date() - date(1970, 1, 1)).days
    return item_at(value, day % max(len(value), 1))


def timestamp(state: EvalState, value: Moment, zone: Zone = None) -> int:
    moment = local(state, value, zone)
    with _within_calendar():
        return from_datetime(moment) // 1000


def from_timestamp(state: EvalState, value: Amount) -> str:
    with _within_calendar():
        return format_instant(round(value * 1000))
