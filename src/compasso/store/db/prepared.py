"""Compiles a statement once, so that it can go straight to the database's driver.

SQLAlchemy spends several times as long on running a short statement as the database does, and a batch has a dozen.
"""

from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property, partial
from typing import Any, cast
from weakref import WeakKeyDictionary

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.sql import visitors

Row = sa.Row[*tuple[Any, ...]]

_Statement = sa.Select[*tuple[Any, ...]] | sa.CompoundSelect[*tuple[Any, ...]] | sa.Update | sa.Delete

_SQLITE = sqlite.dialect()
POSTGRES = postgresql.dialect(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
_TABLES_IN = WeakKeyDictionary[sa.Executable, tuple[sa.Table, ...]]()


class Prepared:
    """A prepared statement is built once, with a `param` for whatever differs. Each value is a number, text or None.

    Its rows are named tuples, which read as SQLAlchemy's do.
    """

    def __init__(self, statement: _Statement) -> None:
        self.statement = statement

    @cached_property
    def has_rows(self) -> bool:
        return len(self.statement.exported_columns) > 0

    @cached_property
    def tables(self) -> tuple[sa.Table, ...]:
        return tables_in(self.statement)


class Compiled:
    """Holds a statement in one database's SQL, and converts what goes in and what comes out."""

    def __init__(self, statement: _Statement, dialect: sa.Dialect) -> None:
        compiled = statement.compile(dialect=dialect)
        wanted = {name: None for name, parameter in compiled.binds.items() if parameter.required}
        expanded = compiled.construct_expanded_state(wanted)
        self.sql = expanded.statement
        self._names = expanded.positiontup or ()
        self._constants = {name: value for name, value in expanded.parameters.items() if name not in wanted}
        columns = statement.exported_columns
        fields = namedtuple("fields", [str(column.key) for column in columns], rename=True)  # type: ignore[misc]
        self._row = cast(Callable[[Sequence[Any]], Row], partial(tuple.__new__, fields))
        booleans = [place for place, column in enumerate(columns) if isinstance(column.type, sa.Boolean)]
        self._flags = [] if dialect.supports_native_boolean else booleans
        """The places of the columns that come as 0 or 1."""

    def arguments(self, values: Mapping[str, Any]) -> list[Any]:
        constants = self._constants
        return [constants[name] if name in constants else values[name] for name in self._names]

    def rows(self, found: Sequence[Sequence[Any]]) -> list[Row]:
        return list(map(self._row, map(self._with_booleans, found) if self._flags else found))

    def _with_booleans(self, found: Sequence[Any]) -> list[Any]:
        row = list(found)
        for place in self._flags:
            if row[place] is not None:
                row[place] = bool(row[place])
        return row


@cache
def compile_once(prepared: Prepared, *, for_sqlite: bool) -> Compiled:
    return Compiled(prepared.statement, _SQLITE if for_sqlite else POSTGRES)


def tables_in(statement: sa.Executable) -> tuple[sa.Table, ...]:
    """Returns the tables that a statement names. One that is built once is searched once."""
    if (tables := _TABLES_IN.get(statement)) is not None:
        return tables
    parts = list(visitors.iterate(cast(sa.ClauseElement, statement)))
    columns = (base for part in parts if isinstance(part, sa.ColumnClause) for base in part.base_columns)
    found = [*parts, *(getattr(column, "table", None) for column in columns)]
    tables = _TABLES_IN[statement] = tuple(dict.fromkeys(part for part in found if isinstance(part, sa.Table)))
    return tables
