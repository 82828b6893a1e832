import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from compasso.server.startup import engine_for, opened
from compasso.server.wiring import features
from compasso.service.options import CannotStart, Options
from compasso.store import actions, events, queue
from compasso.store.db.database import Database
from compasso.store.db.schema import metadata
from tests.support.client import until
from tests.support.nodes import delay, note
from tests.support.postgres import Postgres
from tests.support.servers import SECRET_KEY, Server


def test_the_migrations_make_the_tables_that_the_code_declares(db):
    with opened(db) as database, database.reading() as tx:
        assert compare_metadata(MigrationContext.configure(tx.connection), metadata) == []
    assert set(features().tables) == set(metadata.tables.values())


def test_a_database_from_a_newer_version_is_refused(db):
    with opened(db) as database, database.writing() as tx:
        tx.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(CannotStart, match="newer Compasso"), opened(db):
        pass


def test_a_file_that_is_no_database_is_refused_and_left_as_it_is(tmp_path):
    (path := tmp_path / "notes.txt").write_text(text := "These are somebody's notes. " * 100)
    with pytest.raises(CannotStart, match="not a database"), opened(str(path)):
        pass
    assert path.read_text() == text


@pytest.mark.parametrize("url", ["postgresql://user:hunter2", "postgresql://user:a@hunter2@127.0.0.1/name"])
def test_a_malformed_url_is_refused_without_showing_its_password(url):
    with pytest.raises(ValueError, match="USER:PASSWORD") as refused:
        Database(url)
    assert "hunter2" not in str(refused.value)


def test_sqlite_commits_durably_and_serves_one_process(sqlite_db):
    options = Options(sqlite_db, secret_key=SECRET_KEY)
    with engine_for(options) as engine, engine.database.reading() as tx:
        assert [tx.scalar(sa.text(f"PRAGMA {name}")) for name in ("journal_mode", "synchronous")] == ["wal", 2]
        with pytest.raises(CannotStart, match="already serving"), engine_for(options):
            pass


@pytest.mark.parametrize(
    ("query", "index"),
    [
        (queue._DUE, "wakeups_in_order"),
        (actions._BEHIND, "actions_queued"),
        (events._FOR_SUBJECT, "listeners_by_event"),
    ],
)
def test_the_queries_of_every_turn_read_an_index_and_sort_nothing(sqlite_db, query, index):
    with opened(sqlite_db) as database, database.reading() as tx:
        text = str(query.statement.compile(tx.connection))
        plan = tx.connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {text}", (1,) * text.count("?")).all()
    [(*_, detail)] = plan
    assert index in detail


def test_a_server_rides_out_a_crash_of_postgres():
    with Postgres() as postgres:
        app = Server(postgres.create()).boot()
        try:
            app.save({"wait": delay("1h", next="a"), "a": note("a")})
            app.play()
            postgres.stop()
            app.refusal(503, "POST", "/v1/workflows/flow/runs")
            postgres.start()
            until(lambda: app.request("POST", "/v1/clock", {"advance": "1h"}).is_success)
            assert app.notes() == ["a"]
        finally:
            app.shut_down()
