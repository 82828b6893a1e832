"""Creates or upgrades a database as it is opened."""

from pathlib import Path

import sqlalchemy as sa

from compasso.store.db.database import Database
from compasso.store.db.transaction import Transaction

MIGRATIONS = Path(__file__).parents[1] / "migrations"
_LOCK = 0x636F6D70  # "comp"


class NewerDatabase(Exception):
    pass


def formats() -> list[str]:
    """Lists the formats that this Compasso can open, oldest first. Each is named for its last migration."""
    return sorted(path.name.partition("_")[0] for path in (MIGRATIONS / "versions").glob("*.py"))


def migrate(database: Database) -> None:
    with database.reading() as tx:
        found = format_of(tx, str(database))
    if found != formats()[-1]:
        with database.writing() as tx:
            upgrade(tx)


def upgrade(tx: Transaction, to: str = "head") -> None:
    """Runs the migrations up to that format, as part of the transaction."""
    # Alembic is slow to import, and most starts do not need it.
    from alembic import command
    from alembic.config import Config

    lock_format(tx)
    config = Config(attributes={"connection": tx.connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)
    tx.session.forget_prepared()


def lock_format(tx: Transaction) -> None:
    """Has any other process that would create or upgrade the tables wait until this transaction ends."""
    if not tx.is_sqlite:
        tx.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))


def format_of(tx: Transaction, name: str) -> str | None:
    """Returns None for a database with none of Compasso's tables, and refuses one that a later release wrote."""
    if not sa.inspect(tx.connection).has_table("alembic_version"):
        return None
    found: str | None = tx.scalar(sa.text("SELECT version_num FROM alembic_version"))
    if found is not None and found not in formats():
        raise NewerDatabase(f"{name} was written by a newer Compasso (format {found}); upgrade Compasso to open it")
    return found
