"""A schedule in words. Cron is described from the values that it matches, however they were written."""

from collections.abc import Iterable, Sequence
from datetime import date
from itertools import groupby

from compasso.core.fields import Words
from compasso.core.schedules.cron import Cron, parse_cron
from compasso.core.schedules.patterns import CronDays
from compasso.core.schedules.rules import CronRule, DaysRule, HoursRule, MinutesRule, MonthsRule, Rule, WeeksRule

_WEEKDAYS = Words(
    "Monday Tuesday Wednesday Thursday Friday Saturday Sunday", "segunda terça quarta quinta sexta sábado domingo"
)
_MONTHS = Words(
    "January February March April May June July August September October November December",
    "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
)
_SATURDAY = 5
_MOST_TIMES_LISTED = 6


def describe(rules: Iterable[Rule], locale: str) -> str:
    text = "; ".join(dict.fromkeys(map(_Describer(locale).rule, rules)))
    return text[0].upper() + text[1:]


class _Describer:
    def __init__(self, locale: str) -> None:
        self._locale = locale
        self._weekday_names = _WEEKDAYS.say(locale).split()
        self._month_names = _MONTHS.say(locale).split()
        self._every_day = self._say("every day", "todos os dias")

    def rule(self, rule: Rule) -> str:
        match rule:
            case MinutesRule():
                return self._every_minutes(rule.every)
            case HoursRule():
                return self._every_hours(rule.every, rule.minute)
            case CronRule():
                return self._cron(parse_cron(rule.cron))
            case DaysRule():
                days = self._every(rule.every, "days", "dias") if rule.every > 1 else self._every_day
            case WeeksRule():
                days = self._weekdays(rule.weekdays)
                if rule.every > 1:
                    days = f"{self._every(rule.every, 'weeks', 'semanas')}, {days},"
            case MonthsRule():
                days = self._monthly(rule.every, rule.day_of_month)
        return f"{days} {self._at([rule.time_of_day])}{self._counting_from(rule.anchor) if rule.every > 1 else ''}"

    def _every_minutes(self, every: int) -> str:
        if every == 1:
            return self._say("every minute", "a cada minuto")
        text = self._every(every, "minutes", "minutos")
        if 60 % every == 0:
            return text
        minutes = self._at_minutes(range(0, 60, every))
        return text + self._say(", starting over each hour ({at})", ", recomeçando a cada hora ({at})", at=minutes)

    def _every_hours(self, every: int, minute: int) -> str:
        text = self._every(every, "hours", "horas") if every > 1 else self._say("every hour", "a cada hora")
        if 24 % every == 0:
            return f"{text}, {self._at_minutes([minute])}" if minute else text
        times = self._at(range(minute, 24 * 60, every * 60))
        return text + self._say(", starting over each day ({at})", ", recomeçando a cada dia ({at})", at=times)

    def _monthly(self, every: int, day: int) -> str:
        text = self._say("on the last day", "no último dia") if day == 31 else self._on_days([day])
        if every == 1:
            text += self._say(" of every month", " de cada mês")
        else:
            text = f"{self._every(every, 'months', 'meses')}, {text}" + self._say(" of the month", " do mês")
        if day in (29, 30):
            text += self._say(" (or its last day, if it is shorter)", " (ou no último, se o mês for mais curto)")
        return f"{text},"

    def _counting_from(self, anchor: date | None) -> str:
        if anchor is None:
            return ""
        return self._say(
            ", counting from {day} {month} {year}",
            ", contando de {day} de {month} de {year}",
            day=self._day(anchor.day),
            month=self._month_names[anchor.month - 1],
            year=anchor.year,
        )

    def _cron(self, cron: Cron) -> str:
        dates = self._cron_dates(cron.dates)
        scattered = len(cron.minutes) == 1 and len(_runs(cron.hours)) > 2 and not _step(cron.hours, 24)
        if len(cron.hours) * len(cron.minutes) > _MOST_TIMES_LISTED and not scattered:
            times = self._cron_times(cron.hours, cron.minutes)
        else:
            times = self._at([hour * 60 + minute for hour in cron.hours for minute in cron.minutes])
            if not dates:
                return f"{self._every_day} {times}"
        return f"{times}, {dates}" if dates else times

    def _cron_times(self, hours: Sequence[int], minutes: Sequence[int]) -> str:
        if len(minutes) == 1 and (every := _step(hours, 24)):
            return self._every_hours(every, minutes[0])
        if every := _step(minutes, 60):
            text = self._every_minutes(every)
        else:
            text = self._at_minutes(minutes) + self._say(" of every hour", " de cada hora")
        if len(hours) == 24:
            return text
        spans = (self._span(run[0] * 60 + minutes[0], run[-1] * 60 + minutes[-1]) for run in _runs(hours))
        return f"{text}, {self._list(spans)}"

    def _cron_dates(self, dates: CronDays) -> str:
        some_days, some_months = len(dates.days) < 31, len(dates.months) < 12
        months = self._list(self._month_names[month - 1] for month in dates.months)
        parts = []
        if some_days:
            of = self._say("of {m}", "de {m}", m=months) if some_months else self._say("of the month", "do mês")
            parts.append(f"{self._on_days(dates.days)} {of}")
        if len(dates.weekdays) < 7:
            parts.append((self._say("and only ", "e somente ") if some_days else "") + self._weekdays(dates.weekdays))
        if some_months and not some_days:
            parts.append(self._say("in {m}", "em {m}", m=months))
        return ", ".join(parts)

    def _weekdays(self, weekdays: Iterable[int]) -> str:
        days, names = sorted({(weekday - 1) % 7 for weekday in weekdays}), self._weekday_names
        if len(days) == 7:
            return self._every_day
        if len(days) > 2 and len(_runs(days)) == 1:
            return self._say("from {a} to {b}", "de {a} a {b}", a=names[days[0]], b=names[days[-1]])
        # In Portuguese the weekend takes another article.
        groups = groupby(days, lambda day: self._say("on", "aos" if day >= _SATURDAY else "às"))
        return self._list(
            f"{on} {names[day]}s" if index == 0 else f"{names[day]}s"
            for on, group in groups
            for index, day in enumerate(group)
        )

    def _on_days(self, days: Sequence[int]) -> str:
        if len(days) == 1:
            return self._say("on day {n}", "no dia {n}", n=self._day(days[0]))
        return self._say("on days {n}", "nos dias {n}", n=self._numbers(days))

    def _day(self, day: int) -> str:
        return self._say("1", "1º") if day == 1 else str(day)

    def _at_minutes(self, minutes: Sequence[int]) -> str:
        if len(minutes) == 1:
            return self._say("at minute {n}", "no minuto {n}", n=minutes[0])
        return self._say("at minutes {n}", "nos minutos {n}", n=self._numbers(minutes))

    def _at(self, times: Sequence[int]) -> str:
        return self._say("at {t}", "à{s} {t}", s=_plural(times[0]), t=self._list(map(_clock, times)))

    def _span(self, first: int, last: int) -> str:
        if first == last:
            return self._at([first])
        start, end = _clock(first), _clock(last)
        return self._say(f"from {start} to {end}", f"da{_plural(first)} {start} à{_plural(last)} {end}")

    def _every(self, count: int, en: str, pt: str) -> str:
        return self._say(f"every {count} {en}", f"a cada {count} {pt}")

    def _numbers(self, numbers: Sequence[int]) -> str:
        items: list[str] = []
        for run in _runs(numbers):
            items += [self._say("{a} to {b}", "{a} a {b}", a=run[0], b=run[-1])] if len(run) > 2 else map(str, run)
        return self._list(items)

    def _list(self, items: Iterable[str]) -> str:
        *others, last = items
        return f"{', '.join(others)} {self._say('and', 'e')} {last}" if others else last

    def _say(self, en: str, pt: str, **values: object) -> str:
        return Words(en, pt).say(self._locale, **values)


def _clock(time: int) -> str:
    return f"{time // 60:02}:{time % 60:02}"


def _plural(time: int) -> str:
    """One o'clock is singular in Portuguese."""
    return "" if time // 60 == 1 else "s"


def _step(values: Sequence[int], end: int) -> int | None:
    """The step, if the values are all its multiples below `end`."""
    return values[1] if len(values) > 1 and list(values) == list(range(0, end, values[1])) else None


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    """Ordered numbers, in groups of consecutive ones."""
    return [[number for _, number in run] for _, run in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0])]
