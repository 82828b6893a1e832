"""Changes members, and publishes the events that say so."""

from collections.abc import Collection

from msgspec.structs import replace

from compasso.base.addresses import ADDRESS_FIELDS, FIELD_OF_CHANNEL, AddressField, other_keys
from compasso.base.errors import Conflict, Invalid
from compasso.base.i18n import msg
from compasso.base.json import JsonObject, parse_name
from compasso.base.phones import is_national
from compasso.base.text import name_of
from compasso.core.run.state import Run
from compasso.engine.batch import Batch
from compasso.engine.feature import features_of
from compasso.features.bounces import BOUNCE_FIELD, Bounces
from compasso.features.dates import Agenda, fire_late_dates
from compasso.features.files import release_files_about
from compasso.features.members.consent_ledger import ConsentLedger, Seen
from compasso.features.members.consent_store import OptOutStore
from compasso.features.members.erasure import erase_member
from compasso.features.members.erasure_store import PersonalDataRefs
from compasso.features.members.model import changed, opted_out_addresses
from compasso.features.members.store import MemberStore
from compasso.features.members.undo_store import ImportStore
from compasso.features.records import MEMBERS, differing
from compasso.store.db.id_ranges import IDS_PER_PROJECT
from compasso.store.projects import ProjectStore


class Members:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._members = batch.tx.use(MemberStore)
        self._opt_outs = batch.tx.use(OptOutStore)
        self._ledger = batch.use(ConsentLedger)

    def get(self, id: str) -> JsonObject | None:
        return self._members.get(id)

    def prefetch(self, ids: Collection[str]) -> None:
        self._members.prefetch(ids)
        self._opt_outs.expect(ids)

    def require(self, id: str) -> JsonObject:
        return self._members.require(id)

    def sharing(self, field: AddressField, address: str) -> list[JsonObject]:
        """Returns all who have the address, however it is spelled."""
        return self._members.at_address(field, address)

    def find(self, field: AddressField, address: str) -> JsonObject | None:
        found = self.sharing(field, address)
        if len(found) > 1:
            raise Conflict(
                msg(
                    "{count} members have that {field}, among them {first} and {second}",
                    count=len(found),
                    field=name_of(field),
                    first=repr(found[0]["id"]),
                    second=repr(found[1]["id"]),
                )
            )
        return found[0] if found else None

    def draft(self, fields: JsonObject) -> JsonObject:
        """Returns the member that `create` would store."""
        try:
            id = self.new_id() if fields.get("id") is None else parse_name(fields["id"])
        except ValueError as error:
            raise Invalid.at("id", str(error)) from None
        if self.get(id):
            raise Conflict(msg("there is already a member {id}", id=repr(id)))
        return self._opt_outs.shown_on(changed({"id": id}, {**fields, "id": id}, self._batch.project))

    def new_id(self) -> str:
        """Returns an id for a new member.

        Ids sort in the order of creation. The letter keeps a spreadsheet from taking one for a number.
        """
        return f"m{self._batch.new_id() % IDS_PER_PROJECT:010x}{self._batch.new_secret()[:9]}"

    def create(self, fields: JsonObject, cause: Run | None) -> JsonObject:
        member = self.draft(fields)
        self.put(None, member, cause)
        return self.require(member["id"])

    def update(self, id: str, changes: JsonObject, cause: Run | None, seen: Seen | None = None) -> JsonObject:
        """Changes the named fields.

        Taking a channel out of `optedOut` opts the address in again, unless the address changes with it. A channel
        whose opt-out the edit's author has not seen stays there. By default, a run has seen what came before it.
        """
        before, lifted = self.require(id), []
        after = changed(before, changes, self._batch.project)
        for channel in [one for one in before.get("optedOut", ()) if one not in after.get("optedOut", ())]:
            address = before.get(FIELD_OF_CHANNEL[channel], "")
            scope, origin = self._ledger.scope(channel, address, subject=id), self._ledger.origin_of_edit(cause)
            seen = seen or (self._ledger.seen_by(cause) if cause else None)
            if seen and not self._ledger.may_lift(scope, origin, seen):
                shown = [*after.get("optedOut", ()), channel]
                after = {**after, "optedOut": sorted(shown, key=[*before["optedOut"], *shown].index)}
            elif address and self._is_at(after, channel, address):
                self._ledger.opt_in(scope, origin)
                lifted.append((channel, address))
        if not changes.keys().isdisjoint(("optedOut", *ADDRESS_FIELDS)):
            after = self._opt_outs.shown_on(after)
        self.put(before, after, cause)
        for channel, address in lifted:
            self.show_consent(channel, address, cause)
        if BOUNCE_FIELD in before and changes.get(BOUNCE_FIELD, True) is None:
            self._batch.use(Bounces).clear(before.get("email"))
            self._show_bounce(before.get("email", ""), cause)
        return self.require(id)

    def put(self, before: JsonObject | None, after: JsonObject, cause: Run | None, *, publish: bool = True) -> None:
        """Stores a member that has been checked, and that shows the opt-outs of its addresses."""
        self._save(before, after, cause, publish=publish)
        for channel, address in opted_out_addresses(after):
            if self._ledger.keep(channel, address, after["id"], cause):
                self.show_consent(channel, address, cause, publish=publish)
        if before:
            self._ledger.carry(before, after, cause)

    def _save(self, before: JsonObject | None, after: JsonObject, cause: Run | None, *, publish: bool) -> None:
        if any((before or {}).get(name) != after.get(name) for name in ("email", BOUNCE_FIELD)):
            after = self._batch.use(Bounces).shown_on(after)
        if not (fields := differing(before or {}, after)):
            return
        self._members.save(after)
        if before and cause and cause.subject == after["id"]:
            for on_change in features_of(self._batch).on_change_by_run:
                on_change(self._batch, cause, MEMBERS, after["id"], fields)
        if self._batch.project.fixed_country is None and is_national(after.get("phone", "")):
            self._fix_country()
        if publish and before:
            data = {
                "changed": {name: after.get(name) for name in fields},
                "previous": {name: before.get(name) for name in fields},
            }
            self._publish("member.updated", after["id"], data, cause)
        elif publish:
            self._publish("member.created", after["id"], after, cause)
        if publish:
            fire_late_dates(self._batch, after, fields, cause)
        self._batch.use(Agenda).follow(MEMBERS, [(before or {}, after)], cause, fires_at_once=publish)

    def _fix_country(self) -> None:
        """Stops the country from following the locale, so that a change of language cannot change whose a phone is."""
        batch = self._batch
        batch.project = replace(batch.project, fixed_country=batch.project.country)
        batch.tx.use(ProjectStore).save(batch.project)

    def reread_phones(self) -> None:
        """Reads national phone numbers again.

        After a change of country, a number with no country code is another address.
        """
        for id in self._members.reread_phones():
            member = self.require(id)
            self.put(member, self._opt_outs.shown_on(member), None, publish=False)

    # Consent belongs to an address, whether or not a member has it. `optedOut` shows it on each member who does.

    def has_opted_out(self, channel: str, address: str) -> bool:
        return self._opt_outs.has(channel, address)

    def show_consent(self, channel: str, address: str, cause: Run | None, *, publish: bool = True) -> None:
        is_out = self.has_opted_out(channel, address)
        for member in self.sharing(FIELD_OF_CHANNEL[channel], address):
            channels = member.get("optedOut", [])
            if is_out != (channel in channels):
                shown = [*channels, channel] if is_out else [other for other in channels if other != channel]
                self._save(member, {**member, "optedOut": shown}, cause, publish=publish)

    def _is_at(self, member: JsonObject, channel: str, address: str) -> bool:
        field = FIELD_OF_CHANNEL[channel]
        return self._members.key(field, member.get(field)) == self._members.key(field, address)

    # So does a bounce, which `emailBounce` shows.

    def note_bounce(self, address: str, reason: str) -> None:
        self._batch.use(Bounces).note(address, reason)
        self._show_bounce(address, None)

    def _show_bounce(self, address: str, cause: Run | None) -> None:
        for member in self.sharing("email", address):
            self._save(member, self._batch.use(Bounces).shown_on(member), cause, publish=True)

    # Erasure

    def mention(self, id: str, run_id: int) -> None:
        """Notes that a run holds something of the member's, outside the steps that are about them."""
        self._batch.tx.use(PersonalDataRefs).add(id, run_id)

    def alias(self, field: AddressField, address: str | None) -> str | None:
        """Returns the first of an address's `aliases`, which is the one that new mentions are filed under."""
        key = self._members.key(field, address)
        return key and self._batch.engine.vault.digest("message", field, key)

    def aliases(self, member: JsonObject) -> list[str]:
        """Returns what stands for a member's id in a mention of an address that nobody had at the time."""
        keys = ((field, self._members.key(field, member.get(field))) for field in ADDRESS_FIELDS)
        spellings = ((field, one) for field, key in keys if key for one in (key, *other_keys(field, key)))
        return [self._batch.engine.vault.digest("message", field, key) for field, key in spellings]

    def delete(self, id: str, cause: Run | None, *, publish: bool = True) -> None:
        member = self.require(id)
        release_files_about(self._batch, member)
        self._members.delete(id)
        self._ledger.erase_history(member)
        erase_member(self._batch, id, self.aliases(member), cause)
        self._batch.tx.use(ImportStore).forget_member(id)
        if BOUNCE_FIELD in member:
            self._show_bounce(member.get("email", ""), cause)
        if publish:
            self._publish("member.deleted", id, {"id": id}, cause)

    def _publish(self, name: str, id: str, data: JsonObject, cause: Run | None) -> None:
        self._batch.events.publish(name, id, None, data, cause)
