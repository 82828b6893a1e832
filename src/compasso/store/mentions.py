"""Which runs hold something of a member's without being about them, so that erasing the member finds those too."""

import sqlalchemy as sa

from compasso.store.schema import Id, Name, metadata, project_column
from compasso.store.transaction import Repository, Transaction

mentions = sa.Table(
    "mentions",
    metadata,
    project_column(primary_key=True),
    sa.Column("subject", Name, primary_key=True),
    sa.Column("run_id", Id, primary_key=True),
    sa.Index("mentions_by_run", "run_id"),
)


class Mentions(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._new: set[tuple[str, str, int]] = set()

    def add(self, subject: str, run_id: int) -> None:
        self._new.add((self.tx.project_id, subject, run_id))

    def take(self, subject: str) -> list[int]:
        """The ids of the runs."""
        self.flush()
        taken = mentions.delete().filter_by(project_id=self.tx.project_id, subject=subject).returning(mentions.c.run_id)
        return list(self.tx.execute(taken).scalars())

    def flush(self) -> None:
        self.tx.insert_new(mentions, list(self._new))
        self._new.clear()
