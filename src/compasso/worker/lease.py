"""A process's lease: while it is renewed, the actions that the process claimed are known to be in good hands."""

import secrets
import time

from compasso.core.durations import SECOND
from compasso.store.database import Database
from compasso.store.workers import Workers

LEASE = 15 * SECOND
RENEW_SECONDS = 3
_MARGIN_SECONDS = 3


class Lease:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.worker_id = ""
        self._sure_until = 0.0

    def covers(self, worker_id: str) -> bool:
        """A process that was frozen finds this false when it thaws, and so sends nothing that another took over."""
        return worker_id == self.worker_id and time.monotonic() < self._sure_until

    def renew(self) -> None:
        """A lease that was given up for dead is never revived: the process goes on under a new id."""
        began, worker_id = time.monotonic(), self.worker_id
        with self._database.writing() as tx:
            workers = tx.use(Workers)
            if not worker_id and self._database.is_sqlite:
                workers.evict(everyone=True)  # one process serves a SQLite file, so any others are dead
            if not workers.renew(worker_id, LEASE):
                workers.join(worker_id := secrets.token_hex(8), LEASE)
        self.worker_id, self._sure_until = worker_id, began + LEASE / SECOND - _MARGIN_SECONDS

    def give_up(self) -> None:
        with self._database.writing() as tx:
            tx.use(Workers).leave(self.worker_id)
