"""Steps the system clock as one database reads it, and leaves the machine's alone."""

from functools import cache

import sqlalchemy as sa

from compasso.base.time.durations import parse_duration
from compasso.server.startup import opened
from compasso.store.db import transaction
from compasso.store.db.clock import SystemTime


class SystemClock:
    def __init__(self, db, monkeypatch):
        """It must be made before the server starts, which keeps the statements that it has compiled."""
        self._db = db
        self._execute("CREATE TABLE clock_error AS SELECT CAST(0 AS BIGINT) AS ms")
        monkeypatch.setattr(transaction, "compile_once", cache(transaction.compile_once.__wrapped__))
        compilers = SystemTime._compiler_dispatcher.specs
        for dialect in ("sqlite", "postgresql"):
            true_time = compilers[dialect]()
            monkeypatch.setitem(
                compilers, dialect, lambda *_, sql=true_time, **__: f"({sql} + (SELECT ms FROM clock_error))"
            )

    def set_ahead(self, duration):
        self._execute(f"UPDATE clock_error SET ms = {parse_duration(duration)}")

    def set_behind(self, duration):
        self._execute(f"UPDATE clock_error SET ms = {-parse_duration(duration)}")

    def correct(self):
        self.set_ahead("0s")

    def _execute(self, statement):
        with opened(self._db) as database, database.writing() as tx:
            tx.execute(sa.text(statement))
