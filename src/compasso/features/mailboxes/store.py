"""Stores how far each connection's mailbox has been read, and when it is next due."""

import sqlalchemy as sa

from compasso.store.connections import connections
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, Name, metadata, project_column
from compasso.store.db.transaction import Repository

mailboxes = sa.Table(
    "mailboxes",
    metadata,
    project_column(primary_key=True),
    sa.Column("connection", Name, primary_key=True),
    sa.Column("due_at", Instant, nullable=False),
    sa.Column("ticket", sa.Text, nullable=False),
    sa.Column("source", sa.Text, nullable=False),
    sa.Column("validity", sa.BigInteger),
    sa.Column("uid", sa.BigInteger, nullable=False),
    sa.Column("failures", sa.Integer, nullable=False),
)

_ITS_OWN = (mailboxes.c.project_id == connections.c.project_id) & (mailboxes.c.connection == connections.c.name)
_EVERY = Prepared(
    sa.select(connections.c.project_id, connections.c.name, mailboxes.c.due_at)
    .outerjoin(mailboxes, _ITS_OWN)
    .where(connections.c.type == "smtp", connections.c.shown.contains('"imapHost":"'))
)


class StoredMailbox(Named, frozen=True):
    connection: str
    due_at: int
    """While a worker reads the mailbox, this is when another may take over."""
    ticket: str
    """It tells which reading may store its result."""
    source: str
    """This is a digest of the server, the user and the folder that `validity` and `uid` belong to."""
    validity: int | None = None
    uid: int = 0
    failures: int = 0
    """It counts the readings that have failed in a row."""


class ListedMailbox(Named, frozen=True):
    project_id: str
    name: str
    due_at: int | None


class MailboxStore(Repository):
    def of_all_projects(self) -> list[ListedMailbox]:
        return ListedMailbox.each(self.tx.rows(_EVERY))

    def get(self, connection: str) -> StoredMailbox | None:
        query = sa.select(mailboxes).filter_by(project_id=self.tx.project_id, connection=connection)
        return StoredMailbox.maybe(self.tx.first(query))

    def save(self, mailbox: StoredMailbox) -> None:
        self.tx.upsert(mailboxes, [(self.tx.project_id, *mailbox)])
