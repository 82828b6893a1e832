"""A member's id may hold a slash, so these cannot be under `/v1/members/`."""

from typing import Annotated

from fastapi import Query, Response

from compasso.api.calls import Paged, Viewer, reply
from compasso.api.explain import Subject
from compasso.api.routes import Routes
from compasso.app import member_search, message_preview, timeline
from compasso.app.message_preview import Draft, Rendered
from compasso.app.views import Page
from compasso.core.limits import MAX_NAME_LENGTH
from compasso.core.values import JsonObject

routes = Routes("Members")


@routes.on("GET /v1/member-search", Page[JsonObject])
async def search_members(
    call: Viewer, paging: Paged, q: Annotated[str, Query(max_length=MAX_NAME_LENGTH)] = ""
) -> Response:
    """In the order of their names.

    `q` is an id, a part of a phone number, or words that are each in the name or e-mail, whatever the case and accents.
    """
    return reply(await call.read(lambda tx: member_search.page(tx, q, paging)))


@routes.on("GET /v1/timeline", Page[timeline.Entry])
async def list_timeline(call: Viewer, subject: Subject, paging: Paged) -> Response:
    """A subject's events, runs, messages and starts that did not happen, newest first."""
    return reply(await call.read(lambda tx: timeline.page(tx, subject, paging)))


@routes.on("POST /v1/messages/preview", Rendered, body=Draft)
async def preview_message(call: Viewer) -> Response:
    """What a message would say to a member now. Nothing is saved or sent."""
    draft = await call.body(Draft)
    return reply(await call.read(lambda tx: message_preview.render(tx, draft, call.service.engine.public_url)))
