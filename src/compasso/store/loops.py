"""Stores the frozen lists of loops, in pages, and the frames of their passes."""

from collections.abc import Iterable, Sequence
from typing import cast

import msgspec
import sqlalchemy as sa

from compasso.base.json import Json, decode, encode
from compasso.core.run.state import Frame, Pass, Step
from compasso.store.db.prepared import Prepared
from compasso.store.db.schema import FIXED, Id, among, id_column, metadata, param
from compasso.store.db.transaction import Repository, Transaction

PAGE_SIZE = 50

pages = sa.Table(
    "pages",
    metadata,
    sa.Column("run_id", Id, primary_key=True),
    sa.Column("list_id", Id, primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("items", sa.Text, nullable=False),
)
passes = sa.Table(
    "passes",
    metadata,
    id_column(),
    sa.Column("run_id", Id, nullable=False, info=FIXED),
    sa.Column("loop_id", Id, nullable=False, info=FIXED),
    sa.Column("number", sa.Integer, nullable=False, info=FIXED),
    sa.Column("failed", sa.Boolean, nullable=False),
    sa.Column("frame", sa.Text, nullable=False),
    sa.Index("passes_by_loop", "run_id", "loop_id", "number"),
)

_PAGE = Prepared(
    sa.select(pages.c["items"]).filter_by(run_id=param("run"), list_id=param("list"), number=param("page"))
)
_PAGES = sa.select(pages.c["items"]).filter_by(run_id=param("run"), list_id=param("list")).order_by(pages.c.number)
_LAST_PAGE = Prepared(_PAGES.add_columns(pages.c.number).order_by(None).order_by(pages.c.number.desc()).limit(1))
_FRAMES = Prepared(sa.select(passes.c.id, passes.c.frame).where(among(passes.c.id)))
_FRAME = Prepared(sa.select(passes.c.frame).filter_by(id=param("frame_id")))
_OF_LOOP = (passes.c.run_id == param("run")) & (passes.c.loop_id == param("loop"))
_FIRST_FAILED = Prepared(
    sa.select(passes.c.id)
    .where(_OF_LOOP, passes.c.number > param("after"), passes.c.failed)
    .order_by(passes.c.number)
    .limit(1)
)
_SOME_OF_LOOP = _OF_LOOP & passes.c.number.between(param("first"), param("last"))
_RESULTS = Prepared(sa.select(passes.c.frame).where(_SOME_OF_LOOP).order_by(passes.c.number))
_DELETE_RESULTS = Prepared(passes.delete().where(_SOME_OF_LOOP))
_DELETE = Prepared(passes.delete().where(among(passes.c.id)))
_decode_frame = msgspec.json.Decoder(Frame).decode


class ListStore(Repository):
    defers = (pages,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._pages: dict[int, tuple[int, Sequence[Json]]] = {}
        """The page of each list that was read last."""
        self._new: dict[tuple[int, int, int], Sequence[Json]] = {}
        self._lengths: dict[int, int] = {}
        self._whole: dict[int, list[Json]] = {}

    def store(self, run_id: int, list_id: int, items: Sequence[Json]) -> None:
        self.extend(run_id, list_id, 0, items)

    def extend(self, run_id: int, list_id: int, length: int, items: Sequence[Json]) -> None:
        """Puts the items after the list's first `length`."""
        self._lengths[list_id] = length + len(items)
        if list_id in self._whole:
            self._whole[list_id][length:] = items
        first = length // PAGE_SIZE
        items = [*(self.item(run_id, list_id, index) for index in range(first * PAGE_SIZE, length)), *items]
        for number, start in enumerate(range(0, len(items), PAGE_SIZE), first):
            self._new[run_id, list_id, number] = items[start : start + PAGE_SIZE]
        self._pages[list_id] = first, items[:PAGE_SIZE]

    def item(self, run_id: int, list_id: int, index: int) -> Json:
        number, place = divmod(index, PAGE_SIZE)
        if list_id not in self._pages or self._pages[list_id][0] != number:
            self.flush()
            self._pages[list_id] = number, decode(self.tx.scalar(_PAGE, run=run_id, list=list_id, page=number))
        return self._pages[list_id][1][place]

    def whole(self, run_id: int, list_id: int) -> list[Json]:
        """Returns all of a list, which the caller must not change."""
        if list_id not in self._whole:
            self.flush()
            stored = self.tx.rows(_PAGES, run=run_id, list=list_id)
            self._whole[list_id] = [item for (page,) in stored for item in decode(page)]
        return self._whole[list_id]

    def ends_at(self, run_id: int, list_id: int, length: int) -> bool:
        if list_id not in self._lengths:
            [(page, number)] = self.tx.rows(_LAST_PAGE, run=run_id, list=list_id)
            self._pages[list_id] = number, decode(page)
            self._lengths[list_id] = number * PAGE_SIZE + len(self._pages[list_id][1])
        return self._lengths[list_id] == length

    def drop(self, run_id: int, list_id: int) -> None:
        self.tx.execute(pages.delete().filter_by(run_id=run_id, list_id=list_id))
        for known in (self._pages, self._lengths, self._whole):
            known.pop(list_id, None)

    def flush(self) -> None:
        self.tx.upsert(pages, [(*key, encode(items)) for key, items in self._new.items()])
        self._new.clear()


class PassStore(Repository):
    defers = (passes,)

    def __init__(self, transaction: Transaction) -> None:
        super().__init__(transaction)
        self._known: dict[int, Frame] = {}
        self._changed: dict[int, int] = {}
        """Frame to run."""
        self._stored: set[int] = set()
        self._dropped: list[int] = []
        self._fetched: dict[int, str] = {}
        """These are decoded only when they are asked for, so that a damaged one breaks no run but its own."""

    def get(self, id: int) -> Frame:
        if id not in self._known:
            self._known[id] = _decode_frame(self._fetched.pop(id, "") or self.tx.scalar(_FRAME, frame_id=id))
            self._stored.add(id)
        return self._known[id]

    def prefetch(self, steps: Iterable[Step | None]) -> None:
        """Reads together the frames of those steps that are in a pass."""
        ids = {step.memo.frame_id for step in steps if step and step.memo and step.memo.frame_id}
        wanted = [id for id in ids if id not in self._known and id not in self._fetched]
        self._fetched.update((id, frame) for id, frame in self.tx.each_chunk(_FRAMES, wanted))

    def save(self, run_id: int, frame: Frame) -> None:
        self._known[frame.id] = frame
        self._changed[frame.id] = run_id

    def drop(self, frame: Frame) -> None:
        self._changed.pop(frame.id, None)
        if frame.id in self._stored:
            self._dropped.append(frame.id)

    def first_failed(self, run_id: int, loop_id: int, after_index: int) -> Frame:
        self.flush()
        return self.get(self.tx.scalar(_FIRST_FAILED, run=run_id, loop=loop_id, after=after_index))

    def take_results(self, run_id: int, loop_id: int, passes_wanted: range, *, keep: bool) -> list[Json]:
        """Returns a result for each of those passes, in order, with None for a pass that failed."""
        self.flush()
        values = {"run": run_id, "loop": loop_id, "first": passes_wanted.start, "last": passes_wanted.stop - 1}
        results = [cast(Pass, _decode_frame(frame).of).result for (frame,) in self.tx.rows(_RESULTS, **values)]
        if not keep:
            self.tx.change(_DELETE_RESULTS, **values)
        return results

    def flush(self) -> None:
        rows = []
        for id, run_id in self._changed.items():
            frame = self._known[id]
            of = cast(Pass, frame.of)
            rows.append((id, run_id, of.loop_id, of.indexes[-1], frame.failure is not None, encode(frame)))
        self.tx.upsert(passes, rows)
        self.tx.each_chunk(_DELETE, self._dropped)
        self._stored.update(self._changed)
        self._changed.clear()
        self._dropped.clear()
