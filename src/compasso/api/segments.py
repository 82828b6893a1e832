from fastapi import Response

from compasso.api.calls import Editor, Paged, Viewer, reply
from compasso.api.editing import IfMatch, save_if_unchanged, tagged
from compasso.api.routes import Routes
from compasso.app import segments
from compasso.app.segments import Census
from compasso.app.views import Page
from compasso.core.segments import Segment
from compasso.core.values import JsonObject

routes = Routes("Segments")


@routes.on("GET /v1/segments", Page[JsonObject])
async def list_segments(call: Viewer, paging: Paged) -> Response:
    return reply(await call.read(lambda tx: segments.page(tx, paging)))


@routes.on("POST /v1/segments/count", Census, body=Segment)
async def count_unsaved_segment(call: Viewer) -> Response:
    """How many members a definition would match now. Nothing is saved."""
    definition = await call.object()
    return reply(await call.read(lambda tx: segments.census(tx, definition)))


@routes.on("PUT /v1/segments/{id}", JsonObject, body=Segment)
async def save_segment(call: Editor, id: str, if_match: IfMatch = None) -> Response:
    definition = await call.object()
    return await save_if_unchanged(
        call, if_match, lambda tx: segments.get(tx, id), lambda batch: segments.save(batch, id, definition)
    )


@routes.on("GET /v1/segments/{id}", JsonObject)
async def get_segment(call: Viewer, id: str) -> Response:
    return tagged(await call.read(lambda tx: segments.get(tx, id)))


@routes.on("DELETE /v1/segments/{id}", JsonObject)
async def delete_segment(call: Editor, id: str) -> Response:
    """Runs keep the members that they have found. A step that names it later fails."""
    return reply(await call.write(lambda batch: segments.delete(batch, id)))


@routes.on("GET /v1/segments/{id}/count", Census)
async def count_segment(call: Viewer, id: str) -> Response:
    return reply(await call.read(lambda tx: segments.census(tx, segments.get(tx, id))))


@routes.on("GET /v1/segments/{id}/members", Page[JsonObject])
async def list_segment_members(call: Viewer, id: str, paging: Paged) -> Response:
    return reply(await call.read(lambda tx: segments.members(tx, id, paging)))
