"""Looks back over the events, for workflows that report on them."""

from collections.abc import Collection

import sqlalchemy as sa

from compasso.core.reports import EventSearch, EventsFound
from compasso.core.state import Event
from compasso.core.values import decode
from compasso.store.events import Events, events
from compasso.store.schema import among
from compasso.store.transaction import Repository

sa.Index("events_by_name", events.c.project_id, events.c.name, events.c.at)

_LOAD = sa.select(events).where(among(events.c.id))


class Reports(Repository):
    def search(self, search: EventSearch) -> EventsFound:
        self.tx.use(Events).flush()
        wanted = [events.c.project_id == self.tx.project_id, events.c.name == search.name]
        wanted += [] if search.since is None else [events.c.at >= search.since]
        wanted += [] if search.until is None else [events.c.at < search.until]
        wanted += [events.c.subject == search.subject] if search.subject else []
        [(count, subjects)] = self.tx.rows(
            sa.select(sa.func.count(), sa.func.count(events.c.subject.distinct())).where(*wanted)
        )
        latest = sa.select(events.c.id).where(*wanted).order_by(events.c.at.desc(), events.c.id.desc())
        return EventsFound(count, subjects, sorted(self.tx.execute(latest.limit(search.limit)).scalars()))

    def events(self, ids: Collection[int]) -> dict[int, Event]:
        rows = self.tx.each_chunk(_LOAD, ids)
        return {row.id: Event(row.id, row.at, row.name, row.subject, row.key, decode(row.data)) for row in rows}
