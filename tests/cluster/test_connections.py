import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from compasso.app.installation import opened
from compasso.store.database import Unavailable
from compasso.store.projects import Projects


def project_ids(database):
    with database.writing("default") as tx:
        tx.use(Projects).lock()
        return tx.use(Projects).ids()


def close_connections(admin, database):
    query = "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE application_name = %s"
    assert admin.execute(query, [database.client_name]).rowcount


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
