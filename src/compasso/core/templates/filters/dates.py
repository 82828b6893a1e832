"""Filters on dates. A date alone is the same day in every zone, and a time with no offset is on the zone's clock."""

import calendar
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, time, timedelta
from typing import Annotated, TypeVar
from zoneinfo import ZoneInfo

from babel.dates import format_date, format_datetime, format_time

from compasso.core.durations import DAY, parse_duration
from compasso.core.instants import format_instant, from_datetime, parse_iso, parse_zone, to_datetime
from compasso.core.templates.faults import Fault
from compasso.core.templates.filters.arguments import Amount, Locale, Whole, as_text, unfit
from compasso.core.templates.filters.locales import locale_of, plain_spaces
from compasso.core.templates.frame import Frame
from compasso.core.values import Json

T = TypeVar("T")

_STYLES = ("short", "medium", "long", "full")


def parsed_by(parse: Callable[[str], T]) -> Callable[[Json], T]:
    def convert(value: Json) -> T:
        try:
            return parse(str(as_text(value)))
        except ValueError as error:
            raise Fault(str(error)) from None

    return convert


def _as_moment(value: Json) -> date:
    if not isinstance(value, str) or (moment := parsed_by(parse_iso)(value)) is None:
        raise unfit("a date such as '2026-03-01' or '2026-03-01T09:00:00Z'", value)
    return moment if ":" in value else moment.date()


def _as_format(value: Json) -> str:
    pattern = str(as_text(value))
    if pattern in _STYLES:
        return pattern
    # Y and D are legal, but mean the year of the week and the day of the year: nearly always a slip.
    if 0 < len(pattern) <= 200 and not re.search("[%YD]", re.sub("'[^']*'", "", pattern)):
        try:
            format_datetime(to_datetime(0), pattern, locale="en")
            return pattern
        except (ValueError, LookupError, TypeError, NotImplementedError):
            pass
    raise unfit(f"{', '.join(_STYLES)} or a pattern such as 'dd/MM/yyyy HH:mm'", value)


Moment = Annotated[date, _as_moment]
Format = Annotated[str, _as_format]
Zone = Annotated[ZoneInfo | None, parsed_by(parse_zone)]
Duration = Annotated[int, parsed_by(parse_duration)]


@contextmanager
def _within_calendar() -> Iterator[None]:
    try:
        yield
    except (ValueError, OverflowError):
        raise Fault("the date is outside the calendar") from None


def _local(frame: Frame, moment: date, zone: ZoneInfo | None) -> datetime:
    zone = zone or frame.scope.zone
    if not isinstance(moment, datetime):
        return datetime.combine(moment, time(), zone)
    with _within_calendar():
        return moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)


def _formatter(in_style: Callable[..., str]) -> Callable[..., str]:
    def write(frame: Frame, value: Moment, format: Format = "short", zone: Zone = None, locale: Locale = None) -> str:
        moment, language = _local(frame, value, zone), locale_of(frame, locale)
        with _within_calendar():
            return plain_spaces((in_style if format in _STYLES else format_datetime)(moment, format, locale=language))

    return write


write_date = _formatter(format_date)
write_time = _formatter(format_time)
write_datetime = _formatter(format_datetime)


def weekday(frame: Frame, value: Moment, zone: Zone = None, locale: Locale = None) -> str:
    return write_date(frame, value, "EEEE", zone, locale)


def _shifter(sign: int) -> Callable[..., str]:
    def shift(
        frame: Frame,
        value: Moment,
        duration: Duration = 0,
        days: Whole = 0,
        months: Whole = 0,
        years: Whole = 0,
        zone: Zone = None,
    ) -> str:
        """A duration is elapsed time. Days, months and years move along the calendar and keep the time of day."""
        moment = _local(frame, value, zone)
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


def days_until(frame: Frame, value: Moment, other: Moment, zone: Zone = None) -> int:
    return (_local(frame, other, zone).date() - _local(frame, value, zone).date()).days


def age(frame: Frame, value: Moment, on: Moment, zone: Zone = None) -> int:
    born, today = _local(frame, value, zone), _local(frame, on, zone)
    years = today.year - born.year
    return years - (_add_months(born, 12 * years).date() > today.date())


def timestamp(frame: Frame, value: Moment, zone: Zone = None) -> int:
    moment = _local(frame, value, zone)
    with _within_calendar():
        return from_datetime(moment) // 1000


def from_timestamp(frame: Frame, value: Amount) -> str:
    with _within_calendar():
        return format_instant(round(value * 1000))
