"""What all tables share. Each table is declared in the module that holds its queries.

Instants are integers: milliseconds since 1970. JSON is stored as text, because JSONB refuses NUL and rewrites numbers.
"""

import pkgutil
from importlib import import_module
from typing import Any

import sqlalchemy as sa

metadata = sa.MetaData()

Id = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
"""Only a column of type INTEGER becomes SQLite's row id."""
Instant = sa.BigInteger()
Name = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")
"""Text that sorts the same in both databases."""


FIXED = {"fixed": True}
"""The `info` of a column that never changes. An upsert leaves it, and so its indexes, alone."""


def id_column() -> sa.Column[int]:
    return sa.Column("id", Id, primary_key=True, autoincrement=False)


def project_column(*, primary_key: bool = False) -> sa.Column[str]:
    return sa.Column("project_id", Name, nullable=False, primary_key=primary_key, info=FIXED)


def partial_index(name: str, *columns: str, where: str, unique: bool = False) -> sa.Index:
    return sa.Index(name, *columns, unique=unique, sqlite_where=sa.text(where), postgresql_where=sa.text(where))


def param(name: str) -> sa.BindParameter[Any]:
    return sa.bindparam(name)


def among(column: sa.ColumnElement[Any], name: str = "ids") -> sa.ColumnElement[bool]:
    """For `Transaction.each_chunk`, which keeps the list within what a statement can bind."""
    return column.in_(sa.bindparam(name, expanding=True))


def all_tables() -> sa.MetaData:
    for module in pkgutil.iter_modules(import_module("compasso.store").__path__, "compasso.store."):
        import_module(module.name)
    return metadata
