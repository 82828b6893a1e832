import select
import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psycopg
import pytest
import sqlalchemy as sa

from compasso.server.startup import opened
from compasso.store.db.database import Database, Unavailable
from compasso.store.projects import ProjectStore


def project_ids(database):
    with database.writing("default") as tx:
        tx.use(ProjectStore).lock()
        return tx.use(ProjectStore).ids()


def close_connections(admin, database):
    query = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE application_name = %s"
    assert admin.execute(query, [database.client_name]).rowcount


@contextmanager
def behind_pooler(db):
    """Relays one connection, and greets it as PgBouncer does, with a process id that is not the server's."""

    def relay():
        with listener.accept()[0] as client, socket.create_connection((url.host, url.port)) as server:
            server.sendall(client.recv(65536))
            head, key_data, rest = server.recv(65536).partition(b"K\0\0\0\x0c")
            client.sendall(head + key_data + b"\x7f" + rest[1:])
            while data := (source := select.select([client, server], [], [])[0][0]).recv(65536):
                (client if source is server else server).sendall(data)

    url = sa.make_url(db)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=relay, daemon=True).start()
        yield str(url.set(port=listener.getsockname()[1], query={"sslmode": "disable", "gssencmode": "disable"}))


def session_after_use(db):
    """Whether it has prepared statements, and the settings that were made for it."""
    with opened(db) as database:
        for _ in range(10):
            project_ids(database)
        with database.writing() as tx:
            assert tx.scalar(sa.text("SHOW idle_in_transaction_session_timeout")) == "15s"
        with database.reading() as tx:
            settings = tx.rows(sa.text("SELECT name FROM pg_settings WHERE source IN ('client', 'session')"))
            has_prepared = tx.scalar(sa.text("SELECT EXISTS (SELECT FROM pg_prepared_statements)"))
    return has_prepared, {row.name for row in settings} - {"application_name", "client_encoding"}


def test_a_session_of_its_own_is_tuned_and_ends_if_the_machine_vanishes(postgres_db):
    has_prepared, settings = session_after_use(postgres_db)
    assert has_prepared
    assert settings >= {"enable_seqscan", "tcp_keepalives_idle"}


def test_nothing_is_left_in_a_session_that_a_pooler_lent(postgres_db):
    with behind_pooler(postgres_db) as url:
        assert session_after_use(url) == (False, set())


def test_only_one_thread_waits_for_a_server_that_is_known_to_be_silent():
    def refusal():
        with pytest.raises(Unavailable) as raised:
            project_ids(database)
        return str(raised.value)

    with socket.create_server(("127.0.0.1", 0)) as silent, ThreadPoolExecutor(1) as thread:
        database = Database(f"postgresql://127.0.0.1:{silent.getsockname()[1]}/none?connect_timeout=2")
        assert refusal() == "connection timeout expired"
        silent.accept()[0].close()
        waiting = thread.submit(refusal)
        with silent.accept()[0]:
            assert refusal() == "connection timeout expired"
            assert not waiting.done()


def test_a_connection_that_was_closed_while_idle_fails_no_transaction(postgres_db):
    with opened(postgres_db) as database, psycopg.connect(postgres_db, autocommit=True) as admin:
        close_connections(admin, database)
        assert project_ids(database) == ["default"]


def test_a_database_that_turns_read_only_is_an_outage_that_passes(postgres_db):
    alter = f"ALTER DATABASE {postgres_db.rpartition('/')[2]} SET default_transaction_read_only = "
    with opened(postgres_db) as database, psycopg.connect(postgres_db, autocommit=True) as admin:
        admin.execute(alter + "on")
        close_connections(admin, database)
        with pytest.raises(Unavailable, match="read-only"):
            project_ids(database)
        admin.execute(alter + "off")
        assert project_ids(database) == ["default"]


def test_many_can_open_a_new_sqlite_file_at_once(tmp_path):
    together = threading.Barrier(8)

    def open_new(path):
        together.wait()
        with opened(str(path)) as database:
            return project_ids(database)

    with ThreadPoolExecutor(8) as threads:
        for number in range(2):
            assert list(threads.map(open_new, [tmp_path / f"{number}.db"] * 8)) == [["default"]] * 8


def test_opening_a_new_sqlite_file_waits_for_another_that_is_setting_it_up(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "new.db", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(0.2, other.rollback).start()
        with opened(str(path)) as database:
            assert project_ids(database) == ["default"]


def test_a_connection_that_is_lost_in_use_fails_no_other_transaction(postgres_db):
    admin = psycopg.connect(postgres_db, autocommit=True)
    with admin, opened(postgres_db) as database, database.reading() as busy:
        project_ids(database)  # which leaves another in the pool
        close_connections(admin, database)
        with pytest.raises(sa.exc.OperationalError):
            busy.use(ProjectStore).get()
        assert project_ids(database) == ["default"]


def test_connections_that_are_lost_as_soon_as_they_open_are_an_outage(postgres_db):
    with closing(Database(postgres_db)) as database, psycopg.connect(postgres_db, autocommit=True) as admin:
        sa.event.listen(database._engine, "connect", lambda *_: close_connections(admin, database))
        with pytest.raises(Unavailable):
            project_ids(database)
