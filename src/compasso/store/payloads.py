"""Stores what each run was started with. A large payload is stored once, however many runs it started."""

from collections.abc import Collection

import sqlalchemy as sa

from compasso.base.json import Json, decode, encode
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import Id, among, id_column, metadata, param, partial_index
from compasso.store.db.transaction import Repository, Transaction

payloads = sa.Table(
    "payloads",
    metadata,
    # Apart from the run's row, which is rewritten in every turn.
    sa.Column("run_id", Id, primary_key=True, autoincrement=False),
    sa.Column("size", sa.Integer, nullable=False),
    sa.Column("value", sa.Text, nullable=False),  # empty if it is a large one
    sa.Column("large_id", Id),
    partial_index("payloads_by_large", "large_id", where="large_id IS NOT NULL"),
)

large_payloads = sa.Table(
    "large_payloads",
    metadata,
    id_column(),  # that of the first run which it started
    sa.Column("value", sa.Text, nullable=False),
)

SMALL = 16 * 1024
"""Up to this size, each run has a copy of its own, which is fetched with its batch on the chance that it is read."""

_OWN = Prepared(sa.select(payloads.c.value, payloads.c.large_id).where(payloads.c.run_id == param("run")))
_LARGE = Prepared(sa.select(large_payloads.c.value).where(large_payloads.c.id == param("large")))
_SMALL = Prepared(
    sa.select(payloads.c.run_id, payloads.c.value).where(among(payloads.c.run_id), payloads.c.size <= SMALL)
)
_LARGE_IDS = Prepared(sa.select(payloads.c.large_id).where(among(payloads.c.run_id), payloads.c.size > SMALL))
_DELETE = payloads.delete().where(among(payloads.c.run_id))
_BLANK = payloads.update().where(among(payloads.c.run_id)).values(size=2, value="{}", large_id=None)
_DELETE_UNUSED = Prepared(
    large_payloads.delete().where(
        among(large_payloads.c.id), ~sa.exists().where(payloads.c.large_id == large_payloads.c.id)
    )
)


class PayloadStore(Repository):
    defers = (payloads, large_payloads)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[int, Json] = {}
        self._large: set[int] = set()
        """The runs, among the known, whose payload is a large one."""
        self._new: list[tuple[int, int, str, int | None]] = []
        self._new_large: list[tuple[int, str]] = []
        self._shared: dict[int, tuple[int, int]] = {}
        """For each large value that was added, by its identity in memory: its size and its row."""

    def propose(self, run_id: int, payload: Json) -> None:
        """Lets templates read the payload of a run that may yet be turned away."""
        self._known[run_id] = payload

    def add(self, run_id: int) -> None:
        """Stores what was proposed."""
        payload = self._known[run_id]
        if id(payload) not in self._shared:
            if len(text := encode(payload)) <= SMALL:
                self._new.append((run_id, len(text), text, None))
                return
            self._shared[id(payload)] = len(text), run_id
            self._new_large.append((run_id, text))
        size, large_id = self._shared[id(payload)]
        self._new.append((run_id, size, "", large_id))
        self._large.add(run_id)

    def replace(self, run_id: int, payload: Json) -> None:
        self.delete([run_id])
        self._large.discard(run_id)
        self.propose(run_id, payload)
        self.add(run_id)

    def get(self, run_id: int) -> Json:
        if run_id not in self._known:
            [(text, large_id)] = self.tx.rows(_OWN, run=run_id)
            if large_id is None:
                self._known[run_id] = decode(text)
            else:
                self._known[run_id] = self.tx.large_values.read(large_id, lambda: self._large_text(large_id))
                self._large.add(run_id)
        return self._known[run_id]

    def is_large(self, run_id: int) -> bool:
        """Tells whether a payload that has been read is a large one."""
        return run_id in self._large

    def text(self, run_id: int) -> str:
        self.flush()
        [(text, large_id)] = self.tx.rows(_OWN, run=run_id)
        return str(text) if large_id is None else self._large_text(large_id)

    def prefetch(self, run_ids: Collection[int]) -> None:
        for id, text in self.tx.each_chunk(_SMALL, [id for id in run_ids if id not in self._known]):
            self._known[id] = decode(text)

    def delete(self, run_ids: Collection[int]) -> None:
        self._release(_DELETE, run_ids)

    def blank(self, run_ids: Collection[int]) -> None:
        self._release(_BLANK, run_ids)

    def flush(self) -> None:
        self.tx.insert(payloads, self._new)
        self.tx.insert(large_payloads, self._new_large)
        self._new.clear()
        self._new_large.clear()

    def _large_text(self, large_id: int) -> str:
        return str(self.tx.scalar(_LARGE, large=large_id))

    def _release(self, statement: sa.Executable, run_ids: Collection[int]) -> None:
        """Deletes or blanks payloads. A large payload goes with the last run that has it."""
        self.flush()
        self._shared.clear()
        large_ids = {row.large_id for row in self.tx.each_chunk(_LARGE_IDS, run_ids)}
        self.tx.each_chunk(statement, run_ids)
        self.tx.each_chunk(_DELETE_UNUSED, large_ids)
