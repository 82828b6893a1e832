"""Has the calls of `client.members`, which change, import and list members."""

from collections.abc import Mapping

from compasso.sdk.calls import Call, encode, given
from compasso.sdk.models import Duplicates, ImportReport, Json, Lookalikes, Member, PastImport, Undone
from compasso.sdk.resource import D, Resource, listing, operation
from compasso.sdk.topics import Channel, Consent, ConsentChange


class Members(Resource[D]):
    """Manages members. Their fields are the project's own, so they are named here as they are stored."""

    @operation
    def create(self, fields: Mapping[str, Json]) -> Call[Member]:
        return Call(Member, "POST /v1/members", body=dict(fields))

    @operation
    def get(self, id: str | int) -> Call[Member]:
        return Call(Member, "GET /v1/members/{id:path}", (str(id),))

    @operation
    def update(self, id: str | int, fields: Mapping[str, Json]) -> Call[Member]:
        """Changes the fields that are given. None takes one away.

        `optedOut` loses only the channels that the same key put there. `opt_in` lifts any other opt-out.
        """
        return Call(Member, "PATCH /v1/members/{id:path}", (str(id),), body=dict(fields))

    @operation
    def delete(self, id: str | int) -> Call[Member]:
        """Deletes a member, ends their runs, and erases their data from history."""
        return Call(Member, "DELETE /v1/members/{id:path}", (str(id),))

    @operation
    def import_file(
        self,
        content: bytes,
        *,
        dry_run: bool = False,
        publish_events: bool = False,
        mapping: Mapping[str, str | None] | None = None,
        sheet: str | None = None,
        date_order: str | None = None,
        decisions: Mapping[int, str | None] | None = None,
    ) -> Call[ImportReport]:
        """Imports a CSV, xlsx or vCard file.

        A bad row is reported and the rest go in. `mapping` gives the field for each header. `date_order`, such as
        `day/month/year`, is for the columns whose dates do not show their order. `decisions` gives, for a row that
        is in doubt, the id of the member that it is, or None for someone new.
        """
        fields = encode(dict(mapping)).decode() if mapping else None
        query = {"dryRun": dry_run, "publishEvents": publish_events, "mapping": fields, "sheet": sheet}
        query["dateOrder"] = date_order
        query["decisions"] = encode({str(row): id for row, id in decisions.items()}).decode() if decisions else None
        headers = {"Content-Type": "application/octet-stream"}
        return Call(
            ImportReport, "POST /v1/members/import", query=query, body=content, headers=headers, is_read=dry_run
        )

    @operation
    def consent(self, id: str | int) -> Call[Consent]:
        """Returns what a member has opted out of: whole channels, promotions and single topics."""
        return Call(Consent, "GET /v1/consent", query={"subject": id})

    @operation
    def opt_out(self, id: str | int, channel: Channel, *, topic: str | None = None) -> Call[Consent]:
        """Opts a member's address out of a topic, of all but essential ones (`*`), or by default of all messages."""
        body = given({"subject": id, "channel": channel, "consent": "opted_out", "topic": topic})
        return Call(Consent, "POST /v1/consent", body=body)

    @operation
    def opt_in(
        self, id: str | int, channel: Channel, *, topic: str | None = None, version: str | None = None
    ) -> Call[Consent]:
        """Lifts one opt-out. It raises `Conflict` if that was heard after the `version` that `consent` gave."""
        body = given({"subject": id, "channel": channel, "consent": "opted_in", "topic": topic, "version": version})
        return Call(Consent, "POST /v1/consent", body=body)

    @listing
    def consent_history(self, id: str | int) -> Call[list[ConsentChange]]:
        return Call(list[ConsentChange], "GET /v1/consent/history", query={"subject": id})

    @listing
    def imports(self) -> Call[list[PastImport]]:
        return Call(list[PastImport], "GET /v1/imports")

    @operation
    def undo_import(self, id: str) -> Call[Undone]:
        """Deletes the members that an import created and puts back what it changed. Later edits and opt-outs stay."""
        return Call(Undone, "POST /v1/imports/{id}/undo", (id,))

    @operation
    def merge(self, id: str | int, from_id: str | int) -> Call[Member]:
        """Joins the second member into the first, with their runs, events and messages."""
        return Call(Member, "POST /v1/members/{id:path}/merge", (str(id),), body={"from": str(from_id)})

    @operation
    def lookalikes(self, fields: Mapping[str, Json]) -> Call[Lookalikes]:
        """Finds the members that someone with these fields may be."""
        return Call(Lookalikes, "POST /v1/member-lookalikes", body=dict(fields), is_read=True)

    @listing
    def duplicates(self) -> Call[list[Duplicates]]:
        return Call(list[Duplicates], "GET /v1/member-duplicates")

    @listing
    def all(self) -> Call[list[Member]]:
        return Call(list[Member], "GET /v1/members")
