"""The engine: a database, and the one way to change it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from compasso.engine.batch import Batch
from compasso.engine.catalog import Catalog, Memory
from compasso.engine.tally import Tally
from compasso.engine.vault import Vault
from compasso.store.database import Database
from compasso.store.projects import Projects
from compasso.store.transaction import Transaction


class Engine:
    def __init__(self, database: Database, vault: Vault, public_url: str) -> None:
        self.database = database
        self.vault = vault
        self.public_url = public_url.rstrip("/")
        self.observers: list[Callable[[Tally], None]] = []
        """Told of each batch that has committed. One must never raise, or the batch's work would be run again."""
        self._memories: dict[str, Memory] = {}

    def catalog(self, tx: Transaction, memory: Memory) -> Catalog:
        return Catalog(tx, self.vault, memory)

    @contextmanager
    def batch(self, project_id: str) -> Iterator[Batch]:
        """Takes the project's lock, and only then reads the clock, draws ids or reads state."""
        with self.database.writing(project_id) as tx:
            locked = tx.use(Projects).lock()
            memory = self._memories.get(project_id)
            if memory is None or memory.revision != locked.revision:
                memory = self._memories[project_id] = Memory(locked.revision)
            batch = Batch(self, tx, locked, memory)
            yield batch
            batch.finish()
        self._memories[project_id] = batch.catalog.memory
        for observer in self.observers:
            observer(batch.tally)
