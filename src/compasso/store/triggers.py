"""The triggers of each workflow's current version."""

from collections import Counter
from collections.abc import Sequence

import sqlalchemy as sa

from compasso.store.schema import Instant, Name, among, id_column, metadata, param, partial_index, project_column
from compasso.store.transaction import Repository, Row, Transaction

triggers = sa.Table(
    "triggers",
    metadata,
    id_column(),
    project_column(),
    sa.Column("workflow_id", Name, nullable=False),
    sa.Column("node", sa.Text),
    sa.Column("type", sa.Text, nullable=False),
    sa.Column("topic", Name),
    sa.Column("execution_count", sa.BigInteger, nullable=False),
    sa.Column("last_triggered_at", Instant),
    sa.Index("triggers_by_workflow", "project_id", "workflow_id"),
    partial_index("triggers_by_topic", "project_id", "type", "topic", where="topic IS NOT NULL"),
)

_COUNT = (
    triggers.update()
    .where(triggers.c.id == param("trigger"))
    .values(execution_count=triggers.c.execution_count + param("more"), last_triggered_at=param("now"))
)


class Triggers(Repository):
    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._firings = Counter[int]()
        self._fired_at = 0

    def of_workflow(self, workflow_id: str) -> Sequence[Row]:
        query = sa.select(triggers).filter_by(project_id=self.tx.project_id, workflow_id=workflow_id)
        return self.tx.rows(query.order_by(triggers.c.id))

    def listening(self, type: str, topic: str) -> Sequence[Row]:
        query = sa.select(triggers).filter_by(project_id=self.tx.project_id, type=type, topic=topic)
        return self.tx.rows(query.order_by(triggers.c.id))

    def add(self, id: int, workflow_id: str, node: str, type: str, topic: str | None) -> None:
        self.tx.insert(triggers, [(id, self.tx.project_id, workflow_id, node, type, topic, 0, None)])

    def set_topic(self, id: int, topic: str | None) -> None:
        self.tx.execute(triggers.update().filter_by(id=id).values(topic=topic))

    def delete(self, ids: Sequence[int]) -> None:
        self.tx.each_chunk(triggers.delete().where(among(triggers.c.id)), ids)

    def count_firing(self, id: int, now: int) -> None:
        self._firings[id] += 1
        self._fired_at = now

    def flush(self) -> None:
        if self._firings:
            counts = [{"trigger": id, "more": n, "now": self._fired_at} for id, n in self._firings.items()]
            self.tx.connection.execute(_COUNT, counts)
            self._firings.clear()
