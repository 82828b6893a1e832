"""Decides whether a request changes consent, and enters it in the history.

Consent belongs to an address, a channel and a topic. Two rules keep an opt-out from being lost:

- Requests count in the order in which they were made, however late one is heard. Providers give whole seconds, so
  within one second the request that is heard last wins.
- An edit lifts only an opt-out that its author could have seen. Ids are a logical clock, so an opt-out keeps the id at
  which it was heard, and an edit says at which id it began. One that cannot say, such as a nightly copy from another
  system, lifts only what its own author entered.
"""

from collections.abc import Sequence
from typing import NamedTuple, cast

from compasso.base.addresses import ADDRESS_FIELDS, FIELD_OF_CHANNEL, Channel
from compasso.base.json import JsonObject
from compasso.base.time.clock import LARGE_STEP
from compasso.base.time.durations import MINUTE, SECOND
from compasso.core.run.state import Run
from compasso.engine.batch import Batch
from compasso.engine.restore import top_run
from compasso.features.members.consent_store import (
    EVERYTHING,
    OWN_WAYS,
    PROMOTIONS,
    ConsentChange,
    ConsentHistory,
    How,
    OptOut,
    OptOutStore,
)
from compasso.features.members.store import MemberStore
from compasso.service.changes import actor_of

_PROMPT = MINUTE
"""A request that is heard this close to its provider's time for it shows no delay, and no clock that is wrong."""


class Origin(NamedTuple):
    """Says how a request came, from whom, and when it was made."""

    how: How
    by: str | None = None
    """This names the connection, the caller or the workflow."""
    written_at: int | None = None
    """By default it was made just now."""


class Seen(NamedTuple):
    """Says which opt-outs the author of an edit knew of, and may therefore lift."""

    version: int
    """They knew of none that was heard after this id."""
    is_copy: bool = False
    """The edit may be sending back a list of any age, so its author surely knew only of what they entered."""


class Scope(NamedTuple):
    """Names what a request is about."""

    digests: Sequence[str]
    """These stand for one address, and the first is the one that it is filed under."""
    channel: Channel
    topic: str = EVERYTHING
    subject: str | None = None


class ConsentLedger:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._opt_outs = batch.tx.use(OptOutStore)
        self._history = batch.tx.use(ConsentHistory)

    def scope(self, channel: str, address: str, topic: str = EVERYTHING, subject: str | None = None) -> Scope:
        digests = self._opt_outs.digests(FIELD_OF_CHANNEL[channel], address)
        return Scope(digests, cast(Channel, channel), topic, subject)

    def held(self, scope: Scope) -> OptOut | None:
        """Returns the opt-out that holds. Those under several spellings of the address count as one."""
        found = [one for one in self._opt_outs.under(scope.digests) if one[:2] == (scope.channel, scope.topic)]
        if not found:
            return None
        return found[0]._replace(
            at=max(one.at for one in found),
            version=max(one.version for one in found),
            is_own=any(one.is_own for one in found),
        )

    def opt_out(self, scope: Scope, origin: Origin) -> None:
        if not scope.digests:
            return
        at, held = self._time_of(origin), self.held(scope)
        if origin.written_at is not None and self._has_come_back(scope, at):
            self._enter(scope, origin, is_out=True, has_effect=False)
            return
        is_own = origin.how in OWN_WAYS
        opt_out = OptOut(
            channel=scope.channel,
            topic=scope.topic,
            at=max(at, held.at if held else at),
            version=self._batch.new_id(),
            is_own=is_own or bool(held and held.is_own),
        )
        self._opt_outs.put(scope.digests[0], opt_out)
        if not held or is_own > held.is_own:
            self._enter(scope, origin, is_out=True, has_effect=not held)

    def opt_in(self, scope: Scope, origin: Origin) -> None:
        """Lifts an opt-out, unless it was asked for later than this was."""
        if not scope.digests:
            return
        held = self.held(scope)
        is_lifted = held is not None and self._is_after(origin, held, scope)
        if is_lifted:
            self._opt_outs.remove(scope.digests, scope.channel, scope.topic)
        # It is entered even with nothing to lift, since an earlier opt-out may yet be heard.
        self._enter(scope, origin, is_out=False, has_effect=is_lifted)

    def keep(self, channel: str, address: str, subject: str, cause: Run | None) -> bool:
        """Files an opt-out that a member's `optedOut` shows, and tells whether it is new under the address's digest."""
        scope = self.scope(channel, address, subject=subject)
        if not scope.digests or self.held(scope._replace(digests=scope.digests[:1])):
            return False
        if held := self.held(scope):
            self._opt_outs.put(scope.digests[0], held)
        else:
            self.opt_out(scope, self.origin_of_edit(cause))
        return True

    def carry(self, before: JsonObject, after: JsonObject, cause: Run | None) -> None:
        """Has a person's new addresses leave the topics and promotions that their old ones had left.

        What `optedOut` shows has been filed by then. It stays as hard to lift as it was at the old address.
        """
        origin = self.origin_of_edit(cause)
        for field in ADDRESS_FIELDS:
            if not before.get(field) or not after.get(field) or before[field] == after[field]:
                continue
            for one in self._opt_outs.under(self._opt_outs.digests(field, before[field])):
                scope = self.scope(one.channel, after[field], one.topic, after["id"])
                former, held = self.scope(one.channel, before[field]), self.held(scope)
                if one.topic != EVERYTHING and not held:
                    self.opt_out(scope, origin)
                elif one.topic == EVERYTHING and held and not self._is_entered_by(origin, former, one):
                    self._opt_outs.put(scope.digests[0], held._replace(is_own=True))

    def seen_by(self, run: Run, *, is_copy: bool = False) -> Seen:
        """A run has seen what came before its start, or that of the run that called it."""
        return Seen(top_run(self._batch, run).id, is_copy)

    def may_lift(self, scope: Scope, origin: Origin, seen: Seen) -> bool:
        """Tells whether the author of an edit knew of the opt-out that holds, if one does."""
        if not scope.digests and seen.is_copy:  # The member has lost the address, and may yet get another.
            entry = self._history.last_change(scope.subject, (), scope.channel)
            return entry is None or not entry.is_out or _is_author(origin, entry)
        if (held := self.held(scope)) is None:
            return True
        return held.version <= seen.version and (not seen.is_copy or self._is_entered_by(origin, scope, held))

    def origin_of_edit(self, cause: Run | None) -> Origin:
        if cause:
            return Origin("workflow", cause.workflow_id)
        actor = actor_of(self._batch.tx)
        return Origin("import" if actor and actor.action == "import_members" else "edit", actor and actor.name)

    def erase_history(self, member: JsonObject) -> None:
        """Deletes the history of a member who has been deleted. Their opt-outs stay."""
        members = self._batch.tx.use(MemberStore)
        shared: JsonObject = {
            field: member[field]
            for field in ADDRESS_FIELDS
            if field in member and members.at_address(field, member[field])
        }
        self._history.erase(member["id"], self._opt_outs.digests_of(member), self._opt_outs.digests_of(shared))

    def _is_entered_by(self, origin: Origin, scope: Scope, held: OptOut) -> bool:
        """Tells whether the opt-out was entered by that caller or workflow, and not asked for again since."""
        entry = None if held.is_own else self._history.last_change(None, scope.digests, scope.channel)
        return entry is not None and entry.id > held.version and _is_author(origin, entry)

    def _is_after(self, origin: Origin, held: OptOut, scope: Scope) -> bool:
        """Tells whether a request to return was made after the opt-out, though our clock may be a little behind.

        One that was not heard promptly must therefore be well after an opt-out that we dated ourselves.
        """
        if origin.written_at is None:
            return held.at <= self._batch.now + LARGE_STEP
        at = self._time_of(origin)
        if abs(self._batch.now - at) > _PROMPT:
            recent = self._history.since(scope.digests, scope.channel, at - LARGE_STEP, is_out=True)
            if any(one.topic == scope.topic and one.is_by_our_clock for one in recent):
                return False
        return held.at // SECOND <= at // SECOND

    def _has_come_back(self, scope: Scope, at: int) -> bool:
        """Tells whether the address was opted in after that instant. A person's word to return covers promotions.

        The instant is by a provider's clock. Ours may be a little ahead unnoticed, so what it dated must be well after.
        """
        found = self._history.since(scope.digests, scope.channel, (at // SECOND + 1) * SECOND, is_out=False)
        later = (one for one in found if not one.is_by_our_clock or one.at > at + LARGE_STEP)
        return any(
            one.topic == scope.topic or ((one.topic, scope.topic) == (EVERYTHING, PROMOTIONS) and one.how in OWN_WAYS)
            for one in later
        )

    def _time_of(self, origin: Origin) -> int:
        """A provider's time may be a little in our future, and is kept so, since it orders that provider's requests."""
        now, at = self._batch.now, origin.written_at
        return at if at is not None and at <= now + LARGE_STEP else now

    def _enter(self, scope: Scope, origin: Origin, *, is_out: bool, has_effect: bool) -> None:
        self._history.add(
            ConsentChange(
                id=self._batch.new_id(),
                digest=scope.digests[0],
                subject=scope.subject,
                channel=scope.channel,
                topic=scope.topic,
                is_out=is_out,
                has_effect=has_effect,
                at=self._time_of(origin),
                created_at=self._batch.now,
                how=origin.how,
                actor=origin.by,
            )
        )


def _is_author(origin: Origin, entry: ConsentChange) -> bool:
    """A caller's imports and edits count alike."""
    return entry.actor == origin.by and (entry.how == origin.how or {entry.how, origin.how} == {"edit", "import"})
