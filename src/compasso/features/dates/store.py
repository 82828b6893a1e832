"""Stores when each date trigger next fires for each record, and finds the members whose date is near a day."""

from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime, time, timedelta

import sqlalchemy as sa

from compasso.base.time.instants import from_datetime
from compasso.features.records import AT, DAY, MEMBERS, MONTH_DAY, TEXT, Span, facets
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, among, metadata, param, project_column
from compasso.store.db.transaction import Repository
from compasso.store.triggers import triggers

agendas = sa.Table(
    "agendas",
    metadata,
    project_column(primary_key=True),
    sa.Column("collection", Name, primary_key=True),
    sa.Column("record_id", Name, primary_key=True),
    sa.Column("trigger_id", Id, primary_key=True),
    sa.Column("due_at", Instant),
    sa.Column("fired_for", sa.Text),
    sa.Index("agendas_by_trigger", "project_id", "trigger_id", "due_at", "record_id"),
    sqlite_with_rowid=False,
)

_NO_YEARS = ("--", "0000-", "1604-")
"""A day with no year begins with one of these."""
_OF_RECORDS = agendas.c.project_id == param("project"), agendas.c.collection == param("of"), among(agendas.c.record_id)
_ENTRIES = sa.select(*list(agendas.c)[1:])
_LOAD = Prepared(_ENTRIES.where(*_OF_RECORDS))
_DELETE = agendas.delete().where(*_OF_RECORDS)
_DELETE_OF_TRIGGER = Prepared(_DELETE.where(agendas.c.trigger_id == param("trigger")))
_OF_TRIGGER = _ENTRIES.where(agendas.c.trigger_id == param("trigger"), agendas.c.project_id == param("project"))
_PENDING = _OF_TRIGGER.where(agendas.c.due_at.is_not(None))
_FIRST = Prepared(_PENDING.order_by(agendas.c.due_at, agendas.c.record_id).limit(param("most")))
_NEXT_TRIGGER = Prepared(
    sa.select(sa.func.min(agendas.c.trigger_id)).where(
        agendas.c.project_id == param("project"), agendas.c.trigger_id > param("after")
    )
)


class AgendaEntry(Named, frozen=True):
    collection: str
    record_id: str
    trigger_id: int
    due_at: int | None
    fired_for: str | None


class AgendaStore(Repository):
    def of_records(self, collection: str, ids: Collection[str]) -> list[AgendaEntry]:
        return AgendaEntry.each(self.tx.each_chunk(_LOAD, ids, project=self.tx.project_id, of=collection))

    def first_pending(self, trigger_id: int, most: int) -> list[AgendaEntry]:
        return AgendaEntry.each(self.tx.rows(_FIRST, project=self.tx.project_id, trigger=trigger_id, most=most))

    def save(self, entries: Iterable[AgendaEntry]) -> None:
        """Stores entries, and deletes each that has nothing left to say."""
        rows, empty = [], dict[tuple[str, int], list[str]]()
        for one in entries:
            if one.due_at is None and one.fired_for is None:
                empty.setdefault((one.collection, one.trigger_id), []).append(one.record_id)
            else:
                rows.append(
                    (self.tx.project_id, one.collection, one.record_id, one.trigger_id, one.due_at, one.fired_for)
                )
        self.tx.upsert(agendas, rows)
        for (collection, trigger_id), ids in empty.items():
            self.tx.each_chunk(_DELETE_OF_TRIGGER, ids, project=self.tx.project_id, of=collection, trigger=trigger_id)

    def delete(self, collection: str, ids: Collection[str]) -> None:
        self.tx.each_chunk(_DELETE, ids, project=self.tx.project_id, of=collection)

    def of_deleted_triggers(self, most: int) -> list[AgendaEntry]:
        """Steps from each trigger to the next along the index, so as not to read the entries of those that are left."""
        project, trigger_id = self.tx.project_id, -1
        kept = {row.id for row in self.tx.rows(sa.select(triggers.c.id).filter_by(project_id=project, type="date"))}
        while (trigger_id := self.tx.scalar(_NEXT_TRIGGER, project=project, after=trigger_id)) is not None:
            if trigger_id not in kept:
                return AgendaEntry.each(self.tx.rows(_OF_TRIGGER.limit(most), project=project, trigger=trigger_id))
        return []


class MemberDates(Repository):
    def near(self, fields: Collection[str], day: date, *, in_any_year: bool) -> set[str]:
        """Returns the members who may have that day in one of the fields, in any zone, or have it with no year."""
        around = [day + timedelta(days) for days in (-1, 0, 1)]
        month_days = {f"{one:%m-%d}" for one in around}
        month_days |= {"02-29"} if "02-28" in month_days else set()
        own = [f"{day:%m-%d}", *({"02-29"} & month_days)]
        yearless = [year + text for one in own for text in (one, one.replace("-", "")) for year in _NO_YEARS]
        spans = [Span(TEXT, text, text) for text in yearless]
        if in_any_year:
            spans += [Span(MONTH_DAY, one, one) for one in month_days]
        else:
            low, high = (from_datetime(datetime.combine(one, time(), UTC)) for one in (around[0], day + timedelta(2)))
            spans += [Span(DAY, day.toordinal(), day.toordinal()), Span(AT, low, high)]
        mine = sa.select(facets.c.record_id).filter_by(project_id=self.tx.project_id, collection=MEMBERS)
        queries = [mine.filter_by(field=field).where(span.to_find()) for field in fields for span in spans]
        return {id for query in queries for id in self.tx.execute(query).scalars()}
