"""Sends PostgreSQL several statements in one round trip, with libpq's pipeline mode.

A statement with no result waits for the next that has one, or for the commit. So a batch's writes and its commit
go together, and so do its beginning and its lock.
"""

import select
from collections.abc import Sequence
from typing import Any, cast

import psycopg
import sqlalchemy as sa
from psycopg import pq
from psycopg.adapt import PyFormat, Transformer
from psycopg.errors import error_from_result

from compasso.store.db.postgres import is_unfit
from compasso.store.db.session import Session

_BEGIN_WRITING = (
    # Whatever the server's default, since a write must see all that committed before it got its lock.
    "BEGIN ISOLATION LEVEL READ COMMITTED",
    # This takes its locks from a frozen process that has no lease, such as a command, between two exchanges.
    "SET LOCAL idle_in_transaction_session_timeout = '15s'",
)
_UNPLANNED = ("BEGIN", "SET", "COMMIT", "ROLLBACK")
_MOST_UNSENT_BYTES = 2**20
_FAILED = pq.ExecStatus.FATAL_ERROR

_Unsent = tuple[str, Sequence[Any]]


class PostgresSession(Session):
    is_sqlite = False

    def __init__(self, connection: sa.Connection) -> None:
        super().__init__(connection)
        if "pipeline" not in (info := connection.info):
            info["pipeline"] = _Pipeline(cast(psycopg.Connection[Any], connection.connection.dbapi_connection))
        self._pipeline: _Pipeline = info["pipeline"]
        self._unsent: list[_Unsent] = []
        self._unsent_bytes = 0
        self._has_begun = False

    @property
    def connection(self) -> sa.Connection:
        if self._unsent:
            self._send()
        return super().connection

    def rows(self, sql: str, arguments: Sequence[Any] = ()) -> Sequence[Sequence[Any]]:
        self._add(sql, arguments)
        return self._send()

    def change(self, sql: str, arguments: Sequence[Any] = ()) -> None:
        self._add(sql, arguments)
        if not self._has_begun or self._unsent_bytes > _MOST_UNSENT_BYTES:
            self._send()

    def begin_writing(self) -> None:
        self._begin(*_BEGIN_WRITING)

    def begin_reading(self) -> None:
        self._begin("BEGIN ISOLATION LEVEL REPEATABLE READ, READ ONLY")

    def commit(self) -> None:
        self.rows("COMMIT")

    def close(self) -> None:
        """Rolls back by itself, since psycopg would also drop every prepared statement."""
        self._unsent.clear()
        try:
            if not self._connection.invalidated and self._pipeline.is_in_transaction:
                self.rows("ROLLBACK")
        finally:
            del self._pipeline  # It is about to be someone else's.
            self._connection.close()

    def forget_prepared(self) -> None:
        """psycopg drops every prepared statement after a change to a table, but only if some are its own."""
        if self._pipeline.names:
            self.connection.exec_driver_sql("DEALLOCATE ALL")
            self._pipeline.names.clear()

    def _begin(self, *statements: str) -> None:
        self._unsent += [(sql, ()) for sql in statements]
        self._has_begun = True

    def _add(self, sql: str, arguments: Sequence[Any]) -> None:
        try:
            values = self._pipeline.transformer.dump_sequence(arguments, [PyFormat.TEXT] * len(arguments))
        except psycopg.Error as error:
            raise self._error(error, sql) from error
        self._unsent.append((sql, values))
        self._unsent_bytes += sum(map(len, filter(None, values)))

    def _send(self) -> Sequence[Sequence[Any]]:
        """Runs all that is unsent, and returns the rows of the last."""
        statements, self._unsent, self._unsent_bytes = self._unsent, [], 0
        try:
            results = self._pipeline.exchange(statements)
        except psycopg.Error as error:
            raise self._give_up(error, statements[0][0]) from error
        except BaseException:
            self._connection.invalidate()  # It was interrupted in the middle of an exchange.
            raise
        for (sql, _), result in zip(statements, results, strict=True):
            if result.status == _FAILED:
                cause = error_from_result(result)
                raise (self._give_up if is_unfit(cause) else self._error)(cause, sql) from cause
        return self._pipeline.read(results[-1])

    def _give_up(self, cause: Exception, sql: str) -> Exception:
        self._connection.invalidate(error := self._error(cause, sql, is_fatal=True))
        return error


class _Pipeline:
    """Speaks libpq on one connection, for as long as that lasts."""

    def __init__(self, driver: psycopg.Connection[Any]) -> None:
        self.transformer = Transformer(driver)
        self._pq = driver.pgconn
        self._prepares = driver.prepare_threshold is not None
        self.names: dict[str, bytes] = {}
        """The statements that the server has prepared."""

    @property
    def is_in_transaction(self) -> bool:
        return self._pq.transaction_status in (pq.TransactionStatus.INTRANS, pq.TransactionStatus.INERROR)

    def exchange(self, statements: Sequence[_Unsent]) -> list[pq.abc.PGresult]:
        """Returns a result for each statement. Those that come after one that failed have not been run."""
        new: dict[str, bytes] = {}
        self._pq.enter_pipeline_mode()
        for sql, values in statements:
            if not self._prepares or sql.startswith(_UNPLANNED):
                self._pq.send_query_params(sql.encode(), values)
                continue
            if not (name := self.names.get(sql) or new.get(sql)):
                name = new[sql] = b"compasso_%d" % (len(self.names) + len(new))
                self._pq.send_prepare(name, sql.encode())
            self._pq.send_query_prepared(name, values)
        self._pq.pipeline_sync()
        while self._pq.flush():
            self._wait(select.POLLIN | select.POLLOUT)
        results = [self._result_of(sql, new.pop(sql, None)) for sql, _ in statements]
        self._next_result()
        self._pq.exit_pipeline_mode()
        return results

    def read(self, result: pq.abc.PGresult) -> Sequence[Sequence[Any]]:
        if not result.ntuples:
            return ()
        self.transformer.set_pgresult(result)
        try:
            return self.transformer.load_rows(0, result.ntuples, tuple)
        finally:
            self.transformer.set_pgresult(None)

    def _result_of(self, sql: str, new_name: bytes | None) -> pq.abc.PGresult:
        """Takes the result of a statement, and before it that of its preparing, if it is new."""
        preparing = self._whole_result() if new_name else None
        result = self._whole_result()
        if new_name and preparing and preparing.status == pq.ExecStatus.COMMAND_OK:
            self.names[sql] = new_name
        return preparing if preparing and preparing.status == _FAILED else result

    def _whole_result(self) -> pq.abc.PGresult:
        """libpq follows each statement's result with None."""
        if (result := self._next_result()) is None or self._next_result() is not None:
            raise psycopg.OperationalError(self._pq.get_error_message())
        return result

    def _next_result(self) -> pq.abc.PGresult | None:
        while self._pq.is_busy():
            self._wait(select.POLLIN)
        return self._pq.get_result()

    def _wait(self, events: int) -> None:
        poll = select.poll()
        poll.register(self._pq.socket, events)
        poll.poll()
        self._pq.consume_input()
