"""Defines one transaction, and the repositories that work through it."""

from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import chain
from typing import Any, ClassVar, Literal, TypeVar

import sqlalchemy as sa

from compasso.base.errors import Invalid
from compasso.base.i18n import msg
from compasso.base.json import encode, parse_id
from compasso.store.db.large_values import LargeValues
from compasso.store.db.paging import Paging as Paging
from compasso.store.db.paging import read_page
from compasso.store.db.prepared import POSTGRES, Prepared, compile_once, tables_in
from compasso.store.db.prepared import Row as Row
from compasso.store.db.session import Session

R = TypeVar("R", bound="Repository")
Query = sa.Select[*tuple[Any, ...]]
Statement = sa.Executable | Prepared

_OnConflict = Literal["fail", "replace", "keep"]

_CHUNK = 5_000
_SQLITE_MOST_ROWS = 128
_SQLITE_ROUND = 16
_MAX_POSTGRES_JSON = 64 * 1024 * 1024


class Repository:
    """Holds the queries on some tables, for the transaction's project.

    One that is on the engine's hot path keeps its writes until `flush`, so that a batch commits with a few statements.
    Its own methods take those into account. Any other statement that names one of its tables has it flushed first.
    """

    defers: ClassVar[tuple[sa.Table, ...]] = ()
    """The tables whose writes it keeps."""

    def __init_subclass__(cls) -> None:
        if ("flush" in vars(cls)) != bool(cls.defers):
            raise TypeError(f"{cls.__name__} must have both `flush` and `defers`, or neither")

    def __init__(self, transaction: "Transaction") -> None:
        self.tx = transaction.seen_by(type(self)) if self.defers else transaction

    def flush(self) -> None:
        pass


class _Shared:
    """Holds what all views of one transaction have in common."""

    def __init__(self) -> None:
        self.repositories: dict[type[Repository], Any] = {}
        self.deferring: dict[sa.Table, Repository] = {}
        self.is_flushing = False
        self.large_values = LargeValues()


class Transaction:
    __slots__ = ("_owner", "_shared", "is_sqlite", "project_id", "session")

    def __init__(self, session: Session, project_id: str) -> None:
        self.session = session
        self.project_id = project_id
        self.is_sqlite = session.is_sqlite
        self._shared = _Shared()
        self._owner: type[Repository] | None = None

    @property
    def connection(self) -> sa.Connection:
        return self.session.connection

    @property
    def large_values(self) -> LargeValues:
        return self._shared.large_values

    @large_values.setter
    def large_values(self, values: LargeValues) -> None:
        self._shared.large_values = values

    def seen_by(self, owner: type[Repository] | None) -> "Transaction":
        """Returns the same transaction, in which statements do not have that repository's own writes flushed."""
        view = object.__new__(Transaction)
        view.session, view.project_id, view.is_sqlite = self.session, self.project_id, self.is_sqlite
        view._shared, view._owner = self._shared, owner
        return view

    def use(self, kind: type[R]) -> R:
        """Returns the transaction's one repository of that kind."""
        shared = self._shared
        repository: R | None = shared.repositories.get(kind)
        if repository is None:
            repository = kind(self if self._owner is None or kind.defers else self.seen_by(None))
            shared.repositories[kind] = repository
            shared.deferring.update(dict.fromkeys(kind.defers, repository))
        return repository

    def flush(self) -> None:
        for repository in list(self._shared.repositories.values()):
            repository.flush()

    def close(self) -> None:
        """Lets go of the repositories, which refer back to it, so that they need no garbage collection."""
        self._shared.repositories.clear()
        self._shared.deferring.clear()

    def _catch_up(self, statement: Statement) -> None:
        """Has the other repositories write what they have kept for the tables that the statement names."""
        shared = self._shared
        if shared.is_flushing or not shared.deferring:
            return
        for table in statement.tables if isinstance(statement, Prepared) else tables_in(statement):
            if (keeper := shared.deferring.get(table)) and type(keeper) is not self._owner:
                shared.is_flushing = True
                try:
                    keeper.flush()
                finally:
                    shared.is_flushing = False

    def execute(self, statement: sa.Executable, /, **values: Any) -> sa.CursorResult[*tuple[Any, ...]]:
        self._catch_up(statement)
        return self.connection.execute(statement, values)

    def change(self, statement: Prepared, /, **values: Any) -> None:
        """Runs an update or a delete whose result nobody reads, so that it need not be waited for."""
        self._catch_up(statement)
        compiled = compile_once(statement, for_sqlite=self.is_sqlite)
        self.session.change(compiled.sql, compiled.arguments(values))

    def rows(self, statement: Statement, /, **values: Any) -> Sequence[Row]:
        if not isinstance(statement, Prepared):
            return self.execute(statement, **values).all()
        self._catch_up(statement)
        compiled = compile_once(statement, for_sqlite=self.is_sqlite)
        return compiled.rows(self.session.rows(compiled.sql, compiled.arguments(values)))

    def first(self, statement: Statement, /, **values: Any) -> Row | None:
        """Returns the first row. A prepared statement is read to its end, so it needs a limit if it may have many."""
        if not isinstance(statement, Prepared):
            return self.execute(statement, **values).first()
        return next(iter(self.rows(statement, **values)), None)

    def scalar(self, statement: Statement, /, **values: Any) -> Any:
        return row[0] if (row := self.first(statement, **values)) else None

    def each_chunk(self, statement: Statement, ids: Collection[Any], /, **values: Any) -> list[Row]:
        """Runs a statement that is written with `among` for any number of ids."""
        found: list[Row] = []
        listed = list(ids)
        for start in range(0, len(listed), _CHUNK):
            values["ids"] = encode(listed[start : start + _CHUNK])
            if not isinstance(statement, Prepared):
                result = self.execute(statement, **values)
                found += result.all() if result.returns_rows else ()
            elif statement.has_rows:
                found += self.rows(statement, **values)
            else:
                self.change(statement, **values)
        return found

    def page(self, query: Query, key: sa.Column[Any], paging: Paging, *, newest_first: bool = False) -> Sequence[Row]:
        """Returns a page, with one row more than the limit if there is another page."""
        if paging.after is not None:
            after = (
                sa.literal(_number(paging.after), sa.BigInteger) if isinstance(key.type, sa.Integer) else paging.after
            )
            query = query.where(key < after if newest_first else key > after)
        return self.first_rows(query.order_by(key.desc() if newest_first else key), paging)

    def first_rows(self, query: Query, paging: Paging) -> list[Row]:
        """Returns a page like `page`, for a query that is ordered and begins after the cursor already."""
        self._catch_up(query)
        return read_page(self.connection, query, paging)

    def insert(self, table: sa.Table, rows: Sequence[Sequence[Any]]) -> None:
        """Rows have the table's columns, in order."""
        self._write(table, rows, "fail")

    def upsert(self, table: sa.Table, rows: Sequence[Sequence[Any]]) -> None:
        """Inserts rows as `insert` does, but a row takes the place of one with its primary key."""
        self._write(table, rows, "replace")

    def insert_new(self, table: sa.Table, rows: Sequence[Sequence[Any]]) -> None:
        """Inserts rows as `insert` does, but leaves one out if there is a row with its primary key."""
        self._write(table, rows, "keep")

    def _write(self, table: sa.Table, rows: Sequence[Sequence[Any]], on_conflict: _OnConflict) -> None:
        """Writes many rows to a statement, since for each statement PostgreSQL pays a round trip and SQLite a wait for
        the GIL.
        """
        if not rows:
            return
        if self.is_sqlite:
            for chunk in _in_sqlite_sizes(rows):
                values = tuple(chain.from_iterable(chunk))
                self.session.change(_sqlite_insert(table, len(chunk), on_conflict), values)
        elif len(text := encode(rows)) <= _MAX_POSTGRES_JSON or len(rows) == 1:
            self.session.change(_postgres_insert(table, on_conflict), (text,))
        else:
            self._write(table, rows[::2], on_conflict)
            self._write(table, rows[1::2], on_conflict)


def _number(cursor: str) -> int:
    if (number := parse_id(cursor)) is None:
        raise Invalid.at("cursor", msg("it is not the nextCursor of a page of this list"))
    return number


def _in_sqlite_sizes(rows: Sequence[Sequence[Any]]) -> Iterator[Sequence[Sequence[Any]]]:
    """Cuts rows into few statements, of so few sizes that SQLite's prepared statements stay in its cache."""
    whole = len(rows) - len(rows) % _SQLITE_ROUND
    for start in range(0, whole, _SQLITE_MOST_ROWS):
        yield rows[start : min(start + _SQLITE_MOST_ROWS, whole)]
    if whole < len(rows):
        yield rows[whole:]


@cache
def _sqlite_insert(table: sa.Table, count: int, on_conflict: _OnConflict) -> str:
    row = f"({', '.join('?' * len(table.c))})"
    return _insert(table, f"VALUES {', '.join([row] * count)}", on_conflict)


@cache
def _postgres_insert(table: sa.Table, on_conflict: _OnConflict) -> str:
    types = [column.type.compile(POSTGRES).partition(" COLLATE")[0] for column in table.c]
    values = ", ".join(f"(r ->> {place})::{type}" for place, type in enumerate(types))
    return _insert(table, f"SELECT {values} FROM jsonb_array_elements($1::jsonb) AS r", on_conflict)


def _insert(table: sa.Table, source: str, on_conflict: _OnConflict) -> str:
    names = {column: f'"{column.name}"' for column in table.c}
    statement = f"INSERT INTO {table.name} ({', '.join(names.values())}) {source}"
    if on_conflict == "fail":
        return statement
    key = ", ".join(names[column] for column in table.primary_key)
    changes = [
        f"{name} = excluded.{name}"
        for column, name in names.items()
        if not (column.primary_key or column.info.get("fixed"))
    ]
    return f"{statement} ON CONFLICT ({key}) DO " + (
        f"UPDATE SET {', '.join(changes)}" if changes and on_conflict == "replace" else "NOTHING"
    )
