"""Stores which runs and events hold something of a member's without being about them, so
that erasure finds those too.
"""

from collections.abc import Collection

import sqlalchemy as sa

from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Name, among, metadata, project_column
from compasso.store.db.transaction import Repository, Transaction
from compasso.store.events import events

mentions = sa.Table(
    "mentions",
    metadata,
    project_column(primary_key=True),
    sa.Column("subject", Name, primary_key=True),
    sa.Column("run_id", Id, primary_key=True),
    sa.Index("mentions_by_run", "run_id"),
)
event_mentions = sa.Table(
    "event_mentions",
    metadata,
    project_column(primary_key=True),
    sa.Column("subject", Name, primary_key=True),
    sa.Column("event_id", Id, primary_key=True),
    sa.Index("event_mentions_by_event", "event_id"),
)


_FORGET_RUNS = Prepared(mentions.delete().where(among(mentions.c.run_id)))


class PersonalDataRefs(Repository):
    defers = (mentions,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: set[tuple[str, str, int]] = set()

    def add(self, subject: str, run_id: int) -> None:
        self._new.add((self.tx.project_id, subject, run_id))

    def take(self, subject: str) -> list[int]:
        """Removes a subject's references, and returns the ids of their runs."""
        self.flush()
        taken = mentions.delete().filter_by(project_id=self.tx.project_id, subject=subject).returning(mentions.c.run_id)
        return list(self.tx.execute(taken).scalars())

    def add_event(self, subject: str, event_id: int) -> None:
        self.tx.insert_new(event_mentions, [(self.tx.project_id, subject, event_id)])

    def empty_events(self, subject: str) -> None:
        """Empties the events that refer to a subject.

        They keep their own subject and key, so they have still happened.
        """
        taken = event_mentions.delete().filter_by(project_id=self.tx.project_id, subject=subject)
        ids = list(self.tx.execute(taken.returning(event_mentions.c.event_id)).scalars())
        self.tx.each_chunk(events.update().where(among(events.c.id)).values(data="{}"), ids)

    def forget_runs(self, ids: Collection[int]) -> None:
        self.flush()
        self.tx.each_chunk(_FORGET_RUNS, ids)

    def forget_events(self, ids: Collection[int]) -> None:
        self.tx.each_chunk(event_mentions.delete().where(among(event_mentions.c.event_id)), ids)

    def flush(self) -> None:
        self.tx.insert_new(mentions, list(self._new))
        self._new.clear()
