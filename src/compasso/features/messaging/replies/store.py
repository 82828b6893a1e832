"""Stores the steps that wait for a person's next message, or for their turn to ask for one."""

from collections.abc import Sequence

import sqlalchemy as sa
from msgspec.structs import astuple

from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, Instant, Name, id_column, metadata, param, project_column, unindexed
from compasso.store.db.transaction import Query, Repository

questions = sa.Table(
    "questions",
    metadata,
    id_column(),
    sa.Column("run_id", Id, nullable=False),
    sa.Column("connection", Name, nullable=False),
    sa.Column("contact", Name, nullable=False),
    sa.Column("sent_at", Instant),
    sa.Column("unread", sa.Text, nullable=False),
    project_column(),
    sa.Index("questions_by_contact", "contact", "connection", "id"),
    sa.Index("questions_by_run", "run_id"),
)


class Question(Named, frozen=True):
    """Holds one step's place in the line at an address. The fields are in the order of the table's columns."""

    id: int
    """This is the step's id."""
    run_id: int
    connection: str
    contact: str
    """This is the digest that all spellings of the address share."""
    sent_at: int | None = None
    """It is None while the step waits for its turn."""
    unread: str = "[]"
    """These are the messages that have come for the step and that it has not yet taken, in JSON."""


_FRONT = 50
_C = questions.c
_ALL = sa.select(questions).where(unindexed(_C.project_id) == param("project")).order_by(_C.id)
_BY_ID = Prepared(_ALL.where(_C.id == param("which")))
_OF_RUN = Prepared(_ALL.where(_C.run_id == param("run")))
_IN_LINE = _ALL.where(_C.contact == param("who"), _C.connection == param("through"))
_SENT = Prepared(_IN_LINE.where(_C.sent_at.is_not(None)))
_NEXT = Prepared(_IN_LINE.where(_C.sent_at.is_(None)).limit(_FRONT))
_DELETE = Prepared(questions.delete().filter_by(id=param("which")))


class QuestionStore(Repository):
    def get(self, id: int) -> Question | None:
        return next(iter(self._read(_BY_ID, which=id)), None)

    def of_run(self, run_id: int) -> list[Question]:
        return self._read(_OF_RUN, run=run_id)

    def at(self, contacts: Sequence[str]) -> list[Question]:
        return self._read(_ALL.where(_C.contact.in_(contacts)))

    def sent(self, connection: str, contact: str) -> list[Question]:
        return self._read(_SENT, through=connection, who=contact)

    def front_of_line(self, connection: str, contact: str) -> list[Question]:
        return self._read(_NEXT, through=connection, who=contact)

    def put(self, question: Question) -> None:
        self.tx.upsert(questions, [(*astuple(question), self.tx.project_id)])

    def delete(self, id: int) -> None:
        self.tx.change(_DELETE, which=id)

    def _read(self, query: Query | Prepared, **values: object) -> list[Question]:
        return Question.each(self.tx.rows(query, project=self.tx.project_id, **values))
