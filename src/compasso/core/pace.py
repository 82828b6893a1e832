"""Parses the pace that a connection can set: how many actions in any window, and between which hours."""

import re
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from compasso.base.i18n import msg
from compasso.base.json import Json
from compasso.base.time.durations import DAY, format_duration, parse_duration
from compasso.base.time.instants import from_datetime, to_datetime

_RATE = re.compile(r"\s*([0-9]{1,9})\s*/\s*(\S.{0,40})")
_HOURS = re.compile(r"\s*([0-9]{1,2}):([0-5][0-9])\s*-\s*([0-9]{1,2}):([0-5][0-9])\s*")
_LONGEST_WINDOW = 366 * DAY


class Rate(NamedTuple):
    """Allows `limit` actions in any `window` of that many milliseconds."""

    limit: int
    window: int

    def written(self) -> str:
        return f"{self.limit}/{format_duration(self.window)}"


class Hours(NamedTuple):
    """Lasts from `opens` up to but not including `closes`, which may be on the next day."""

    opens: time
    closes: time

    def next_opening(self, now: int, zone: ZoneInfo) -> int | None:
        """Returns the instant at which the hours next begin, or None if `now` is within them."""
        local = to_datetime(now, zone)
        if self._includes(local.time()):
            return None
        days = (local.date() + timedelta(days=ahead) for ahead in range(3))
        openings = (datetime.combine(day, self.opens.replace(fold=fold), zone) for day in days for fold in (0, 1))
        return min(instant for instant in map(from_datetime, openings) if instant > now)

    def overlaps(self, other: "Hours") -> bool:
        return self._includes(other.opens) or other._includes(self.opens)

    def _includes(self, moment: time) -> bool:
        if self.opens < self.closes:
            return self.opens <= moment < self.closes
        return moment >= self.opens or moment < self.closes


def parse_rates(value: Json) -> tuple[Rate, ...]:
    return tuple(map(_parse_rate, value if isinstance(value, list) else [value]))


def _parse_rate(value: Json) -> Rate:
    if isinstance(value, str) and (found := _RATE.fullmatch(value)):
        rate = Rate(int(found[1]), parse_duration(found[2] if found[2][0].isdigit() else f"1 {found[2]}"))
        if rate.limit and 0 < rate.window <= _LONGEST_WINDOW:
            return rate
    raise ValueError(
        msg("{value} is not a rate; write it like 20/s or 2000/24h, with a window of up to 366 days", value=repr(value))
    )


def parse_hours(value: Json) -> Hours:
    if isinstance(value, str) and (found := _HOURS.fullmatch(value)):
        opens, closes = (int(found[1]), int(found[2])), (int(found[3]), int(found[4]))
        if opens < (24, 0) and closes <= (24, 0) and opens != closes:
            return Hours(time(*opens), time(closes[0] % 24, closes[1]))
    raise ValueError(msg("{value} is not a range of hours; write it like 08:00-21:00", value=repr(value)))
