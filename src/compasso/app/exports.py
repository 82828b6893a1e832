"""Exports members as CSV, a page at a time."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial

from compasso.app import segments
from compasso.app.service import Service
from compasso.core.segments import Group, read_segment
from compasso.core.sheets.writing import SheetWriter
from compasso.core.values import JsonObject
from compasso.store.installation import Installation
from compasso.store.projects import Projects
from compasso.store.segments import Segments
from compasso.store.transaction import Paging, Transaction

_PAGE = 1_000
_EVERYONE = Group(needs_all=True, parts=())


async def export(service: Service, project_id: str, segment_id: str | None) -> AsyncIterator[bytes]:
    """An unknown segment is refused here, before any of the file is sent."""
    read = partial(service.read, project_id)
    group = read_segment(await read(lambda tx: segments.get(tx, segment_id))) if segment_id else _EVERYONE
    project, now = await read(lambda tx: (tx.use(Projects).get(), tx.use(Installation).now()))
    writer = SheetWriter(project)

    def page(after: str, tx: Transaction) -> list[JsonObject]:
        return tx.use(Segments).members(group, now, Paging(_PAGE, after))

    async def pages() -> AsyncIterator[list[JsonObject]]:
        after = ""
        while members := await read(partial(page, after)):
            yield members
            after = members[-1]["id"]

    async def file() -> AsyncIterator[bytes]:
        async for members in pages():
            await asyncio.to_thread(writer.survey, members)
        yield writer.header()
        async for members in pages():
            yield await asyncio.to_thread(writer.rows, members)

    return file()
