"""Stores what belongs to the whole database and to no project: its test clock, its secret key's fingerprint, and where
it has moved to.
"""

import sqlalchemy as sa

from compasso.store.callbacks import callbacks
from compasso.store.connections import connections
from compasso.store.db.clock import REAL_TIME, ClockStore
from compasso.store.db.named import Named
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Instant, id_column, metadata, param
from compasso.store.db.transaction import Repository
from compasso.store.triggers import triggers

installation = sa.Table(
    "installation",
    metadata,
    id_column(),
    sa.Column("test_clock", Instant),
    sa.Column("on_real_time", sa.Boolean, nullable=False),
    sa.Column("key_check", sa.Text),
    sa.Column("moved_to", sa.Text),
)


NOW = sa.func.coalesce(sa.select(installation.c.test_clock).scalar_subquery(), REAL_TIME, type_=Instant)
"""The engine's time: the test clock's, if there is one."""

_BACKUP = 0x636F6D62  # "comb"
_NOW = Prepared(sa.select(NOW))
_MOVE_CLOCK = Prepared(
    installation.update()
    .where(installation.c.test_clock.is_(None) | (installation.c.test_clock < param("instant")))
    .values(test_clock=param("instant"))
)
_ANY_SEALED = Prepared(
    sa.select(
        sa.exists().select_from(connections)
        | sa.exists().where(triggers.c.sealed_token.is_not(None))
        | sa.exists().select_from(callbacks)
    )
)


class Installation(Named, frozen=True):
    test_clock: int | None
    on_real_time: bool
    key_check: str | None
    moved_to: str | None


class InstallationStore(Repository):
    def now(self) -> int:
        return self.tx.use(ClockStore).stopwatch.checked(int(self.tx.scalar(_NOW)))

    def real_time(self) -> int:
        return self.tx.use(ClockStore).real_time()

    def lock(self) -> Installation:
        self.tx.insert_new(installation, [(1, None, False, None, None)])
        return Installation.of(self.tx.execute(sa.select(installation).with_for_update()).one())

    def key_check(self) -> str | None:
        """Returns the secret key's fingerprint.

        Like `moved_to`, it reads one column, and so works on a database of any format.
        """
        check: str | None = self.tx.scalar(sa.select(installation.c.key_check))
        return check

    def needs_secret_key(self) -> bool:
        """Tells whether anything stored, in any project, is of no use without the secret key."""
        return bool(self.tx.scalar(_ANY_SEALED))

    def moved_to(self) -> str | None:
        name: str | None = self.tx.scalar(sa.select(installation.c.moved_to))
        return name

    def is_backup(self) -> bool:
        """Tells whether this is a file that `backup` wrote, and that has not been used as a database since."""
        return self.tx.is_sqlite and self.tx.scalar(sa.text("PRAGMA application_id")) == _BACKUP

    def label(self, *, as_backup: bool) -> None:
        """The label is in the header of a SQLite file, so a backup in any format can have it."""
        self.tx.execute(sa.text(f"PRAGMA application_id = {_BACKUP if as_backup else 0}"))

    def serve_on_real_time(self) -> None:
        self.tx.execute(installation.update().values(on_real_time=True))

    def set_key_check(self, check: str | None) -> None:
        self.tx.execute(installation.update().values(key_check=check))

    def retire(self, moved_to: str | None) -> None:
        self.tx.execute(installation.update().values(moved_to=moved_to))

    def set_test_clock(self, instant: int) -> None:
        """It never goes back."""
        self.tx.change(_MOVE_CLOCK, instant=instant)

    def bytes_stored(self) -> int:
        on_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        size = on_sqlite if self.tx.is_sqlite else "SELECT pg_database_size(current_database())"
        return int(self.tx.scalar(sa.text(size)))
