"""Manages, imports, exports and searches members, and shows a member's timeline."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager
from dataclasses import replace
from typing import IO, Annotated

import msgspec
from fastapi import Depends, Query, Response
from fastapi.responses import StreamingResponse

from compasso.api.calls import AuthedRequest, Editor, Paged, Viewer
from compasso.api.language import encode_reply
from compasso.api.routes.journeys.runs import Subject
from compasso.api.routing import Routes
from compasso.api.spooling import spooled
from compasso.base.addresses import CHANNELS
from compasso.base.countries import DateOrder
from compasso.base.errors import Invalid
from compasso.base.i18n import msg
from compasso.base.limits import MAX_IMPORT_BYTES, MAX_NAME_LENGTH
from compasso.features.members import usecases as members
from compasso.features.members.importing import Import, ImportOptions, ImportReport, read_decisions
from compasso.features.messaging import preview as message_preview
from compasso.features.messaging.preview import Draft, Rendered
from compasso.features.monitor import timeline
from compasso.features.segments import listing
from compasso.service.views import MEMBER_TEXTS, Member, Page

routes = Routes("Members")

_FIELDS = {
    **{name: {"type": ["string", "null"]} for name in MEMBER_TEXTS},
    "optedOut": {"type": ["array", "null"], "items": {"enum": list(CHANNELS)}},
}
_MEMBER = {"application/json": {"type": "object", "properties": _FIELDS, "additionalProperties": True}}

ConsentVersion = Annotated[
    str | None,
    Query(
        alias="consentVersion",
        description="From GET /v1/consent. No opt-out that was heard since is lifted. "
        "Without it, only those that the same caller entered are.",
    ),
]

_LINES = "application/x-ndjson"
FILE = {
    media_type: {"type": "string", "format": "binary"}
    for media_type in ("text/csv", "text/vcard", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet")
}


@routes.on("GET /v1/members")
async def list_members(call: Viewer, paging: Paged) -> Page[Member]:
    return await call.read(lambda tx: members.page(tx, paging))


@routes.on("POST /v1/members", status=201, body=_MEMBER, routine=True)
async def create_member(call: Editor) -> Member:
    """Adds a member, whose `id` is the subject of their events and runs.

    Every field is optional, and any other may be added.
    """
    return await members.create(call.service, call.project_id, await call.object())


@routes.on("GET /v1/members/{id:path}")
async def get_member(call: Viewer, id: str) -> Member:
    return await call.read(lambda tx: members.get(tx, id))


@routes.on("PATCH /v1/members/{id:path}", body=_MEMBER, routine=True)
async def update_member(call: Editor, id: str, consent_version: ConsentVersion = None) -> Member:
    """Changes the fields that are given. Null takes one away, and `emailBounce: null` lets mail go to them again."""
    return await members.update(call.service, call.project_id, id, await call.object(), consent_version)


@routes.on("DELETE /v1/members/{id:path}")
async def delete_member(call: Editor, id: str) -> Member:
    """Ends the member's runs, and erases their data from history."""
    return await members.delete(call.service, call.project_id, id)


async def import_options(
    dry_run: Annotated[bool, Query(alias="dryRun", description="Reports what would happen.")] = False,
    publish_events: Annotated[bool, Query(alias="publishEvents", description="Lets workflows start.")] = False,
    mapping: Annotated[str, Query(description="A JSON object of header to field; null leaves a column out.")] = "{}",
    sheet: str | None = None,
    date_order: Annotated[
        DateOrder | None, Query(alias="dateOrder", description="For the columns whose dates do not show their order.")
    ] = None,
) -> ImportOptions:
    try:
        fields = msgspec.json.decode(mapping, type=dict[str, str | None])
    except msgspec.DecodeError:
        raise Invalid.at(
            "mapping", msg('expected a JSON object of header to field, like {"Contato": "phone"}')
        ) from None
    return ImportOptions(
        dry_run=dry_run,
        publish_events=publish_events,
        mapping=fields,
        sheet=sheet,
        date_order=date_order,
    )


def uploaded(call: AuthedRequest) -> AbstractAsyncContextManager[IO[bytes]]:
    if call.request.headers.get("content-type", "").startswith("multipart/"):
        raise Invalid.at("", msg("send the file itself as the body, as curl's --data-binary does, and not in a form"))
    return spooled(call, MAX_IMPORT_BYTES)


@routes.on("POST /v1/members/import", body=FILE)
async def import_members(
    call: Editor,
    options: Annotated[ImportOptions, Depends(import_options)],
    decisions: Annotated[str, Query(description="A JSON object of row in doubt to member; null is a new one.")] = "{}",
) -> ImportReport | StreamingResponse:
    """Imports a CSV file, a workbook or vCards. A bad row is reported and the rest go in.

    With `Accept: application/x-ndjson` the reply is lines of `{"progress": 0 to 1}`, and then the usual one.
    """
    options = replace(options, decisions=read_decisions(decisions))
    async with uploaded(call) as file:
        job = await Import.open(call.service, call.project_id, file, options)
    if _LINES in call.request.headers.get("accept", ""):
        return StreamingResponse(_lines_of(job), media_type=_LINES)
    async for _ in job.run():
        pass
    return job.report


async def _lines_of(job: Import) -> AsyncIterator[bytes]:
    async for progress in job.run():
        yield encode_reply({"progress": progress}) + b"\n"
    yield encode_reply({"data": job.report}) + b"\n"


Readable = Annotated[bool, Query(description="Has labels for headers, and values as the project's people write them.")]


@routes.on("GET /v1/members/export")
async def export_members(call: Viewer, segment: str | None = None, readable: Readable = False) -> Response:
    """Exports all members, or a segment's, as CSV that can be imported again."""
    headers = {"Content-Disposition": 'attachment; filename="members.csv"'}
    lines = await listing.export(call.service, call.project_id, segment, is_readable=readable)
    return StreamingResponse(lines, 200, headers, "text/csv")


@routes.on("GET /v1/member-fields")
async def list_member_fields(call: Viewer) -> list[str]:
    """Lists the name of every field that a member has had."""
    return await call.read(members.field_names)


@routes.on("GET /v1/member-search")
async def search_members(
    call: Viewer, paging: Paged, q: Annotated[str, Query(max_length=MAX_NAME_LENGTH)] = ""
) -> Page[Member]:
    """Finds members, in the order of their names.

    `q` is an id, a part of a phone number, or words that are each in the name or e-mail, whatever the case and accents.
    """
    return await call.read(lambda tx: members.search(tx, q, paging))


@routes.on("GET /v1/timeline")
async def list_timeline(call: Viewer, subject: Subject, paging: Paged) -> Page[timeline.Entry]:
    """Lists a subject's events, runs, messages and starts that did not happen, newest first."""
    return await call.read(lambda tx: timeline.page(tx, call.service.engine.vault, subject, paging))


@routes.on("POST /v1/messages/preview", body=Draft, routine=True)
async def preview_message(call: Viewer) -> Rendered:
    """Shows what a message would say to a member now. Nothing is saved or sent."""
    draft = await call.body(Draft)
    return await call.read(lambda tx: message_preview.render(tx, draft, call.service.engine.public_url))
