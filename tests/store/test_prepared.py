"""Statements that go straight to the driver behave as those that go through SQLAlchemy."""

import importlib
import pkgutil
from contextlib import closing

import psycopg
import pytest
import sqlalchemy as sa

import compasso
from compasso.server.startup import opened
from compasso.store import actions
from compasso.store.db.database import Database, StatementError, Unavailable
from compasso.store.db.migrate import upgrade
from compasso.store.db.prepared import Prepared, compile_once
from compasso.store.db.schema import among, param

metadata = sa.MetaData()
notes = sa.Table(
    "notes",
    metadata,
    sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
    sa.Column("text", sa.Text),
    sa.Column("is_read", sa.Boolean),
)
ALL = Prepared(sa.select(notes).order_by(notes.c.id))
LOAD = Prepared(sa.select(notes).where(among(notes.c.id)))
REWRITE = Prepared(notes.update().filter_by(id=param("note")).values(text=param("new")))
AWKWARD = ["", "it's 100% $1 ?", 'a "b" \\ \n', "ação 🎉", "null", None]


@pytest.fixture
def database(db):
    with opened(db) as database:
        with database.writing() as tx:
            metadata.create_all(tx.connection)
        yield database


def ids(database):
    with database.reading() as tx:
        return [row.id for row in tx.rows(ALL)]


def every_prepared():
    for module in pkgutil.walk_packages(compasso.__path__, "compasso."):
        if "store" in module.name and "migrations" not in module.name:
            for value in vars(importlib.import_module(module.name)).values():
                each = value.values() if isinstance(value, dict) else [value]
                yield from (one for one in each if isinstance(one, Prepared))


def test_the_database_accepts_every_prepared_statement(database):
    statements = list(every_prepared())
    assert len(statements) > 80
    with database.writing() as tx:
        for number, statement in enumerate(statements):
            sql = compile_once(statement, for_sqlite=tx.is_sqlite).sql
            if not tx.is_sqlite:
                tx.session.rows(f"PREPARE number_{number} AS {sql}")
            elif statement is not actions._HEADS_ON_POSTGRES:
                tx.session.rows(f"EXPLAIN {sql}", [None] * sql.count("?"))


def test_rows_come_back_as_sqlalchemy_gives_them(database):
    with database.writing() as tx:
        tx.insert(notes, [(2**62 + n, "old", [True, False, None][n % 3]) for n in range(len(AWKWARD))])
        for n, text in enumerate(AWKWARD):
            tx.change(REWRITE, note=2**62 + n, new=text)
        theirs, ours = tx.rows(ALL.statement), tx.rows(ALL)
    assert [row.text for row in ours] == AWKWARD
    assert [repr(row._asdict()) for row in ours] == [repr(row._asdict()) for row in theirs]


@pytest.mark.parametrize("count", [1, 15, 16, 17, 128, 129, 300])
def test_any_number_of_rows_is_written_whole(database, count):
    with database.writing() as tx:
        tx.insert(notes, [(n, None, None) for n in range(count)])
    assert ids(database) == list(range(count))


def test_more_than_a_socket_holds_goes_both_ways(database):
    text = "x" * 3_000_000
    with database.writing() as tx:
        for n in range(4):
            tx.insert(notes, [(n, text, None)])
        assert [row.text for row in tx.each_chunk(LOAD, range(4))] == [text] * 4


def test_a_write_that_fails_undoes_its_transaction_and_quotes_no_argument(database):
    def write_twice():
        with database.writing() as tx:
            tx.insert(notes, [(1, None, None)])
            tx.insert(notes, [(1, "a secret", None)])
            tx.change(REWRITE, note=1, new="after the failure")

    with pytest.raises(sa.exc.IntegrityError) as raised:
        write_twice()
    assert "secret" not in str(raised.value)
    assert ids(database) == []
    with database.writing() as tx:
        tx.insert(notes, [(2, None, None)])
        tx.change(REWRITE, note=2, new="on the same connection")
    assert ids(database) == [2]


def test_nothing_of_an_abandoned_transaction_reaches_the_next(database):
    def abandon():
        with database.writing() as tx:
            tx.insert(notes, [(1, "sent", None)])
            tx.rows(ALL)
            tx.insert(notes, [(2, "perhaps not yet sent", None)])
            raise KeyError

    with pytest.raises(KeyError):
        abandon()
    with database.writing() as tx:
        tx.insert(notes, [(3, None, None)])
    assert ids(database) == [3]


def test_a_migration_commits_nothing_by_itself(db):
    def abandon():
        with database.writing() as tx:
            upgrade(tx)
            metadata.create_all(tx.connection)
            raise KeyError

    with opened(db) as database:
        with pytest.raises(KeyError):
            abandon()
        with pytest.raises(StatementError, match="notes"):
            ids(database)


@pytest.mark.parametrize("db", ["postgres"], indirect=True)
class TestOnPostgres:
    def test_a_text_is_refused_rather_than_cut_at_a_nul(self, database):
        with database.writing() as tx, pytest.raises(sa.exc.DataError):
            tx.change(REWRITE, note=1, new="a\0b")

    def test_a_rollback_keeps_the_prepared_statements(self, database):
        for _ in range(10):  # enough for psycopg to prepare one too
            with database.at_one_instant() as tx:
                assert tx.rows(ALL) == tx.rows(ALL.statement) == []

    def test_statements_that_were_dropped_are_prepared_on_another_connection(self, database):
        with database.reading() as tx:
            tx.rows(ALL)
            tx.execute(sa.text("DEALLOCATE ALL"))
        with pytest.raises(Unavailable):
            ids(database)
        assert ids(database) == []

    def test_a_connection_that_is_lost_before_the_commit_is_an_outage(self, db, database):
        def write():
            with database.writing() as tx:
                pid = tx.scalar(sa.select(sa.func.pg_backend_pid()))
                tx.insert(notes, [(1, None, None)])
                admin.execute("SELECT pg_terminate_backend(%s, 10000)", [pid])

        with psycopg.connect(db, autocommit=True) as admin, pytest.raises(Unavailable):
            write()
        assert ids(database) == []

    def test_one_write_finds_out_for_all_connections_that_their_server_is_read_only(self, db, database):
        def write():
            with other.writing() as tx:
                tx.insert(notes, [(1, None, None)])

        with closing(Database(db)) as other:
            with other.reading() as one, other.reading() as two:
                for tx in (one, two):
                    tx.execute(sa.text("SET default_transaction_read_only = on"))
            with pytest.raises(Unavailable, match="read-only"):
                write()
            with other.reading(), other.reading() as tx:
                assert tx.scalar(sa.text("SHOW default_transaction_read_only")) == "off"
            write()
        assert ids(database) == [1]
