"""Defines a session, which is one use of a connection, and sends it SQL without going through SQLAlchemy."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, cast

import sqlalchemy as sa


class Session(ABC):
    """Its errors are SQLAlchemy's, as those of its `connection` are."""

    is_sqlite: ClassVar[bool]

    def __init__(self, connection: sa.Connection) -> None:
        self._connection = connection

    @property
    def connection(self) -> sa.Connection:
        """Returns SQLAlchemy's connection, on which all that the session was told to change has been changed."""
        if not self._connection.in_transaction():
            self._connection.begin()  # This sends nothing. Without it, Alembic would commit what it had changed.
        return self._connection

    @abstractmethod
    def rows(self, sql: str, arguments: Sequence[Any] = ()) -> Sequence[Sequence[Any]]: ...

    @abstractmethod
    def change(self, sql: str, arguments: Sequence[Any] = ()) -> None:
        """Runs a statement that has no result. In a transaction, its error may wait for the next read or the commit."""

    @abstractmethod
    def begin_writing(self) -> None: ...

    @abstractmethod
    def begin_reading(self) -> None:
        """Has every statement see the database as the first does."""

    @abstractmethod
    def commit(self) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Rolls back whatever has not been committed."""

    def forget_prepared(self) -> None:  # noqa: B027
        """Call it after altering or dropping a table."""

    def _error(self, error: Exception, sql: str, *, is_fatal: bool = False) -> Exception:
        """Wraps an error of the driver's. The arguments, which are people's data, are left out."""
        base = self._connection.dialect.loaded_dbapi.Error
        return cast(Exception, sa.exc.DBAPIError.instance(sql, None, error, base, connection_invalidated=is_fatal))


class SqliteSession(Session):
    is_sqlite = True

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        self._driver = cast(sqlite3.Connection, connection.connection.dbapi_connection)

    def rows(self, sql: str, arguments: Sequence[Any] = ()) -> Sequence[Sequence[Any]]:
        try:
            return self._driver.execute(sql, arguments).fetchall()
        except sqlite3.Error as error:
            raise self._error(error, sql) from error

    def change(self, sql: str, arguments: Sequence[Any] = ()) -> None:
        self.rows(sql, arguments)

    def begin_writing(self) -> None:
        self.change("BEGIN IMMEDIATE")

    def begin_reading(self) -> None:
        self.change("BEGIN")

    def commit(self) -> None:
        self.change("COMMIT")

    def close(self) -> None:
        del self._driver  # It is about to be someone else's.
        self._connection.close()
