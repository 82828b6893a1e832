"""Copies every table of one database into another, of either kind, as they were at one instant."""

import os
import sqlite3
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from compasso.store.db.database import Database
from compasso.store.db.migrate import format_of, lock_format, upgrade
from compasso.store.db.session import SqliteSession
from compasso.store.db.transaction import Transaction
from compasso.store.installation import InstallationStore
from compasso.store.workers import workers

_VERSION_TABLE = "alembic_version"
_PATIENT = sa.text("SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL tcp_user_timeout = 0")
"""Each side is idle while the other works."""


class CannotCopy(Exception):
    pass


class Snapshot(NamedTuple):
    tx: Transaction
    format: str


def is_postgres(location: str) -> bool:
    return "://" in location


@contextmanager
def snapshot(location: str) -> Iterator[Snapshot]:
    """It holds up no writer. Nothing is created, upgraded or changed, so a file may be read-only."""
    if is_postgres(location):
        with closing(Database(location)) as database, database.reading() as tx:
            tx.execute(sa.text("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY"))
            tx.execute(_PATIENT)
            yield _compasso(tx, str(database))
    else:
        if not (path := Path(location).expanduser().resolve()).is_file():
            raise CannotCopy(f"there is no database {path}")
        with _file(path) as tx:
            yield _compasso(tx, str(path))


def filling(location: str, format: str) -> AbstractContextManager[Transaction]:
    """Opens a database in that format, with no rows. It gets all that the block writes, or none of it."""
    if is_postgres(location):
        return _empty_postgres(location, format)
    return _new_file(Path(location).expanduser().absolute(), format)


def copy(source: Transaction, target: Transaction, tables: Iterable[sa.Table]) -> dict[str, int]:
    """Returns how many rows each table has. Leases stay behind, so what was in flight is recovered as after a crash."""
    counts, ours = {}, {*sa.inspect(source.connection).get_table_names(), *(table.name for table in tables)}
    for table in _tables_of(target):
        # A PostgreSQL may hold empty tables of another program's.
        if table.name != workers.name and table.name in ours:
            _copy_rows(source, target, table)
            counts[table.name], copied = _count(source, table), _count(target, table)
            if copied != counts[table.name]:
                raise CannotCopy(f"the table {table.name} has {counts[table.name]} rows, and {copied} were copied")
    target.use(InstallationStore).retire(None)
    return counts


def _tables_of(tx: Transaction) -> list[sa.TableClause]:
    """Reads them from the database, since an older format's are not those that the code declares."""
    found = sa.inspect(tx.connection).get_multi_columns().items()
    tables = {name: sa.table(name, *(sa.column(one["name"]) for one in columns)) for (_, name), columns in found}
    return [table for name, table in sorted(tables.items()) if name != _VERSION_TABLE]


def _copy_rows(source: Transaction, target: Transaction, table: sa.TableClause) -> None:
    """Copies a table through the drivers, which stream a row at a time however large the rows are."""
    names = ", ".join(f'"{column.name}"' for column in table.c)
    select = f"SELECT {names} FROM {table.name}"
    try:
        with (
            closing(_cursor(source)) as cursor,
            closing((cursor.execute if source.is_sqlite else cursor.stream)(select)) as rows,
        ):
            _load(target, table, names, rows)
    except (_driver_error(source), _driver_error(target)) as error:
        cause = str(error).partition("\n")[0]  # what follows quotes the row
        raise CannotCopy(f"in the table {table.name}: {cause}") from None


def _driver_error(tx: Transaction) -> type[Exception]:
    """Asks the connection, so that a server on SQLite need not import PostgreSQL's driver."""
    kind: type[Exception] = tx.connection.dialect.loaded_dbapi.Error
    return kind


def _load(target: Transaction, table: sa.TableClause, names: str, rows: Iterable[Sequence[Any]]) -> None:
    with closing(_cursor(target)) as cursor:
        if target.is_sqlite:
            cursor.executemany(f"INSERT INTO {table.name} ({names}) VALUES ({', '.join('?' * len(table.c))})", rows)
        else:
            with cursor.copy(f"COPY {table.name} ({names}) FROM STDIN") as copying:
                for row in rows:
                    copying.write_row(row)
            cursor.execute(f"ANALYZE {table.name}")


@contextmanager
def _empty_postgres(url: str, format: str) -> Iterator[Transaction]:
    """The tables are made in the same transaction, so whatever opens the database meanwhile waits for the copy."""
    with closing(Database(url)) as database, database.writing() as tx:
        tx.execute(_PATIENT)
        lock_format(tx)
        _require_empty(tx, database)
        if format_of(tx, str(database)):
            raise CannotCopy(f"{database} already has Compasso's tables; create a new database")
        upgrade(tx, format)
        yield tx


@contextmanager
def _new_file(path: Path, format: str) -> Iterator[Transaction]:
    """It is one file, for its owner alone, and takes its name only once it is whole and on disk."""
    if not path.parent.is_dir():
        raise CannotCopy(f"there is no folder {path.parent}")
    _require_free(path)
    with tempfile.TemporaryDirectory(prefix=".compasso-partial-", dir=path.parent) as folder:
        with closing(Database(str(draft := Path(folder, "draft")))) as database, database.writing() as tx:
            upgrade(tx, format)
        with _file(draft, "journal_mode = DELETE", "synchronous = FULL", "cache_size = -65536") as tx:
            yield tx
        _require_free(path)
        draft.rename(path)
    descriptor = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


@contextmanager
def _file(path: Path, *pragmas: str) -> Iterator[Transaction]:
    def connect() -> sqlite3.Connection:
        return sqlite3.connect(f"{path.as_uri()}?mode=rw", timeout=15, isolation_level=None, uri=True)

    with sa.create_engine("sqlite://", creator=connect, poolclass=sa.NullPool).begin() as connection:
        for statement in [*(f"PRAGMA {pragma}" for pragma in pragmas), "BEGIN"]:
            connection.exec_driver_sql(statement)
        yield Transaction(SqliteSession(connection), "")


def _compasso(tx: Transaction, name: str) -> Snapshot:
    if (format := format_of(tx, name)) is None:
        raise CannotCopy(f"{name} is not a database of Compasso's")
    return Snapshot(tx, format)


def _require_empty(tx: Transaction, database: Database) -> None:
    for name in sa.inspect(tx.connection).get_table_names():
        if name != _VERSION_TABLE and tx.scalar(sa.select(sa.exists().select_from(sa.table(name)))):
            raise CannotCopy(f"{database} is not empty; create a new database, and start nothing on it beforehand")


def _require_free(path: Path) -> None:
    """Refuses a path that is taken. SQLite would replay another database's leftover log into the new one."""
    for taken in (path, Path(f"{path}-wal"), Path(f"{path}-journal")):
        if os.path.lexists(taken):
            raise CannotCopy(f"{taken} exists, and is never overwritten; move it away, or choose another name")


def _count(tx: Transaction, table: sa.TableClause) -> int:
    return int(tx.scalar(sa.select(sa.func.count()).select_from(table)))


def _cursor(tx: Transaction) -> Any:
    return tx.connection.connection.cursor()
