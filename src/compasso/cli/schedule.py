"""Shows when a schedule would fire. It needs no server."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any

import typer

from compasso.cli.output import AsJson, say, show_json

commands = typer.Typer()
schedule = typer.Typer(help="Try out schedules.", no_args_is_help=True)
commands.add_typer(schedule, name="schedule")

_CELLS_PER_HOUR = 3


@schedule.command()
def preview(
    rules: Annotated[
        list[str], typer.Argument(help="Each is a cron expression, or a rule such as '{kind: days, hour: 9}'.")
    ],
    timezone: Annotated[str, typer.Option(help="An IANA zone, such as America/Sao_Paulo.")] = "UTC",
    after: Annotated[str | None, typer.Option(help="The instant to look from, in place of now.")] = None,
    count: Annotated[int, typer.Option(help="How many of the next runs to list.")] = 3,
    locale: Annotated[str, typer.Option(help="en or pt-BR.")] = "en",
    as_json: AsJson = False,
) -> None:
    """Say when some rules would fire: in words, on a bar of the day, and the next runs."""
    import msgspec
    from babel.dates import format_datetime

    from compasso.app.preview import PreviewQuery, preview
    from compasso.core.fields import Words
    from compasso.core.instants import parse_instant, parse_zone, to_datetime
    from compasso.core.validation import validate

    given = {"rules": list(map(_read_rule, rules)), "timezone": timezone, "after": after, "count": count}
    found = preview(validate(PreviewQuery, given | {"locale": locale}), time.time_ns() // 10**6, "en")
    if as_json:
        show_json(msgspec.to_builtins(found))
        return
    zone = parse_zone(timezone or "UTC")
    today, coming = ([to_datetime(parse_instant(at), zone) for at in ats] for ats in (found.today, found.next))
    heading = Words("Runs that day", "Execuções no dia") if after else Words("Runs today", "Execuções hoje")
    say(f"{found.description} ({zone.key})", "", f"{heading.say(locale)}: {found.runs_per_day}")
    say(*_bar([moment.hour * 60 + moment.minute for moment in today]))
    if coming:
        say("", Words("Next:", "Próximas:").say(locale))
        say(*(format_datetime(at, "  EEE yyyy-MM-dd HH:mm xxx", locale=locale.replace("-", "_")) for at in coming))


def _read_rule(text: str) -> Any:
    from compasso.core.reading import read_document

    return read_document(text.encode(), is_json=False) if ":" in text else {"kind": "cron", "cron": text}


def _bar(minutes: Sequence[int]) -> Iterator[str]:
    runs = Counter(minute * _CELLS_PER_HOUR // 60 for minute in minutes)
    yield "".join("·▌█"[min(runs[cell], 2)] for cell in range(24 * _CELLS_PER_HOUR))
    yield "".join(f"{hour}h".ljust(3 * _CELLS_PER_HOUR) for hour in range(0, 25, 3)).rstrip()
