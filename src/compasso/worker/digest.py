"""Tells administrators, at most once a day, of the runs that failed and the minutes that did not fire."""

from compasso.core.fields import Words
from compasso.core.instants import to_datetime
from compasso.engine.batch import Batch
from compasso.engine.upkeep import DIGEST_HOURS, next_morning
from compasso.store.troubles import Troubles

_MOST_LINES = 30
_HEADING = Words(
    "Workflows need attention, since {since:%Y-%m-%d %H:%M}:",
    "Fluxos precisam de atenção, desde {since:%d/%m/%Y %H:%M}:",
)
_MORE = Words("… and {count} more", "… e mais {count}")
_ONE_AND_MANY = {
    "failed": (
        Words("1 run failed", "1 execução falhou"),
        Words("{times} runs failed", "{times} execuções falharam"),
    ),
    "missed": (
        Words("1 scheduled time was missed", "1 horário agendado foi perdido"),
        Words("{times} scheduled times were missed", "{times} horários agendados foram perdidos"),
    ),
    "overlap": (
        Words(
            "1 scheduled time was skipped, since an earlier run had not finished",
            "1 horário agendado foi pulado, pois a execução anterior não tinha terminado",
        ),
        Words(
            "{times} scheduled times were skipped, since an earlier run had not finished",
            "{times} horários agendados foram pulados, pois a execução anterior não tinha terminado",
        ),
    ),
}


def send_digest(batch: Batch) -> int | None:
    troubles, zone, locale = batch.tx.use(Troubles), batch.project.zone, batch.project.locale
    if (first_at := troubles.first_at()) is None:
        return None
    if (morning := next_morning(first_at, zone)) > batch.now:
        return morning
    if opens_at := DIGEST_HOURS.next_opening(batch.now, zone):
        return opens_at  # after downtime
    rows = sorted(troubles.take(), key=lambda row: (-row.times, row.workflow_id, row.kind))
    lines = [_HEADING.say(locale, since=to_datetime(first_at, zone))]
    for row in rows[:_MOST_LINES]:
        lines.append(f"- {row.workflow_id}: {_ONE_AND_MANY[row.kind][row.times > 1].say(locale, times=row.times)}")
    if len(rows) > _MOST_LINES:
        lines.append(_MORE.say(locale, count=len(rows) - _MOST_LINES))
    batch.inbox.notify("admin", "\n".join(lines), None)
    return None
