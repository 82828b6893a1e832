"""Takes one step of `send_message` or `ask` through its recipients and, for each of them, through its channels.

A step has one action at a time, so its messages go one after another, each with its own key and attempts. The step's
input is the *request* for the present message. Besides the address and the content it may hold:

- `channel`, where the node has several;
- `record`, the id of the message's row, where that is not the step's;
- `recipients`, where there are several: those who are `waiting`, and how it `ended` for the others;
- `tried`, with the key and the attempts of a message that let the others go before it is tried again;
- `outsideWindow`, once Meta has refused the text, so that the template goes.

A recipient whose message fails, is put off or may have gone holds up none of the rest. Once all have had their
turn the step ends for the gravest of these, and a retry then goes only to those whom it concerns.
"""

from typing import cast

from compasso.base.addresses import FIELD_OF_CHANNEL, Channel
from compasso.base.errors import StepError
from compasso.base.i18n import msg
from compasso.base.json import JsonObject, decode, encode
from compasso.clients.payloads import text_at
from compasso.core.run.attempts import LONGEST_WAIT
from compasso.core.run.context import StepContext
from compasso.core.run.decisions import Act, Hold, Skip, expired
from compasso.core.run.lateness import heard_at
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.run.state import ActionTerms, StepStatus
from compasso.core.workflow.node import OutsideAction
from compasso.engine.batch import Batch
from compasso.engine.feature import Chat, features_of
from compasso.expressions.faults import MissingValue
from compasso.features.members import BUILT_IN_FIELDS
from compasso.features.messaging.addressing import channels_for, distinct, reach
from compasso.features.messaging.checks import note_refusal
from compasso.features.messaging.entries import Entries
from compasso.features.messaging.envelope import Envelope
from compasso.features.messaging.fallback import Fallback
from compasso.features.messaging.letters import CONTENT, Letter, origin_of
from compasso.features.messaging.record import Recipient, Record
from compasso.features.messaging.several import (
    about,
    ending,
    held_until,
    is_ahead_of_others,
    outcome_of_all,
    resumption_of,
    to_retry,
    with_tries,
)
from compasso.features.messaging.statuses import (
    DUPLICATE,
    OUTDATED,
    OUTSIDE_WINDOW,
    QUEUED,
    SAME_AS_A_RELATIVE,
    UNCERTAIN,
    MessageStatus,
)
from compasso.features.records import FieldIndex

_ENDS_THE_STEP = ("expired", OUTDATED, "restored", "no_member", "member_deleted")
"""These skips are not about one channel or one recipient, so nothing else is tried after them."""
_GIVES_WAY = Skip("gives_way", "")
"""It takes a message that is put off back from the queue, so that the step's other recipients can go first."""
_WITH_STAFF = Skip("with_staff", msg("someone on the team has the conversation, so no bot answers there"))
_MAY_HAVE_GONE = (Verdict.UNKNOWN, Verdict.FAULTED)
_STATUS: dict[Verdict, MessageStatus] = {Verdict.DONE: "sent", Verdict.SKIPPED: "skipped"}


def skip_or_fail(first: Act | Outcome) -> Act | Skip:
    """Returns what a step decides, given its next message or the reason why there is none."""
    if isinstance(first, Act):
        return first
    if first.verdict is Verdict.REFUSED:
        raise StepError(first.code, first.message)
    return Skip(first.code or "skipped", first.message)


class Sending:
    def __init__(self, node: OutsideAction, letter: Letter, step: StepContext) -> None:
        self._node, self._letter, self._step = node, letter, step
        self._batch = cast(Batch, step.world)
        self._entries = self._batch.use(Entries)
        self._origin = origin_of(step.run, step.row, step.world)

    def start(self) -> Act | Outcome:
        step, letter = self._step, self._letter
        earlier = decode(step.row.input or "{}")
        shared = {"topic": topic} if (topic := letter.topic()) else {}
        if "recipients" in earlier:
            step.memo.order = None  # its key was another recipient's
            return self._go_on(self._next_recipient(shared, to_retry(earlier["recipients"]["ended"])))
        if "record" in earlier:
            shared["record"] = earlier["record"]
        if (given := letter.recipients()) is None:
            member = step.require_subject(msg("there is no member to write to; give 'to'"))
            return self._go_on(self._first_channel({"member": member, **shared}))
        if len(given) < 2 or len(given := distinct(given, letter.channels, step.country)) < 2:
            return self._go_on(self._first_channel({"to": given[0] if given else "", **shared}))
        waiting = [{"to": to, "record": str(step.world.new_id())} for to in given]
        for one in waiting:
            self._write(self._first_channel({**one, **shared}), "held", QUEUED)
        return self._go_on(self._next_recipient(shared, {"waiting": waiting, "ended": []}))

    def refresh(self, request: JsonObject) -> JsonObject | Skip | Hold:
        """Checks the recipient again as a message leaves, and renders it with all that has been corrected since."""
        is_stale = self._step.row.id not in self._entries.fresh
        is_only_one = "member" not in request and "recipients" not in request
        if is_stale and is_only_one and len(given := self._letter.recipients() or []) == 1:
            request = {**request, "to": given[0]}
        request, objection = self._addressed(request)
        is_untried = self._step.row.attempts < cast(ActionTerms, self._step.memo.order).first_attempt
        if isinstance(objection, Hold) and is_untried and is_ahead_of_others(request, objection):
            return _GIVES_WAY
        if objection or not is_stale:
            return objection or request
        return self._rendered(request, cast(ActionTerms, self._step.memo.order).connection or "")

    def proceed(self, outcome: Outcome) -> Act | Outcome:
        """Takes the outcome of the present message, and returns the next one or else the outcome of the step."""
        if (request := decode(self._step.row.input or "null")) is None:
            return outcome
        if outcome.code == _GIVES_WAY.code:
            return self._go_on(request)
        # A step that is still scheduled was stopped by a check of ours, and no provider has said anything.
        if outcome.verdict is Verdict.SKIPPED and self._step.row.status is not StepStatus.SCHEDULED:
            connection = cast(ActionTerms, self._step.memo.order).connection
            note_refusal(self._batch, connection, self._channel(request), request["to"], outcome)
        following = self._settle(request, outcome, cast(ActionTerms, self._step.memo.order))
        return following if isinstance(following, Outcome) else self._go_on(following)

    def give_way(self, outcome: Outcome, until: int) -> Act | Outcome:
        """Lets the other recipients go while the present message waits to be tried again."""
        request, order = decode(self._step.row.input or "{}"), cast(ActionTerms, self._step.memo.order)
        hold = Hold(until, outcome.code, outcome.message)
        if not is_ahead_of_others(request, hold) or self._may_have_gone(outcome, order):
            return outcome
        return self._go_on(self._put_back(with_tries(request, order, self._step.row.attempts, hold), hold))

    def another(self, request: JsonObject) -> Act | Outcome:
        """Begins one more message to a request's recipient, with a key, attempts and a row of its own."""
        self._step.memo.order = None
        bare = {name: value for name, value in request.items() if name not in CONTENT}
        return self._go_on({**bare, "record": str(self._batch.new_id())})

    def another_way(self, request: JsonObject, code: str | None) -> JsonObject | None:
        """Returns the request by which a step that is still going can follow a failure that was reported late."""
        if code == OUTSIDE_WINDOW and self._unsent_template(request):
            return {**request, "channel": self._channel(request), "outsideWindow": True}
        others = (one for one in self._channels_after(request) if self._may_reach(request, one))
        return {**request, "channel": channel} if (channel := next(others, None)) else None

    # Preparing a message

    def _go_on(self, following: JsonObject | Outcome) -> Act | Outcome:
        """Passes over each message that cannot be sent, until there is one that can or none is left."""
        while not isinstance(following, Outcome):
            request = following
            try:
                request, objection = self._addressed(request)
                if isinstance(objection, Hold) and is_ahead_of_others(request, objection):
                    following = self._put_back(request, objection)
                    continue
                if not isinstance(objection, Skip):
                    connection = self._connection(self._channel(request))
                    if not isinstance(rendered := self._unless_duplicate(self._rendered(request, connection)), Skip):
                        self._entries.fresh.add(self._step.row.id)
                        return Act(rendered, connection, resumption_of(request))
                    objection = rendered
                outcome = Outcome(Verdict.SKIPPED, code=objection.code, message=objection.message)
            except StepError as error:
                outcome = Outcome(Verdict.REFUSED, code=error.code, message=error.message)
            following = self._settle(request, outcome, None)
        return following

    def _put_back(self, request: JsonObject, hold: Hold) -> JsonObject | Outcome:
        """Puts the present recipient back among those who wait, in the order in which they may go."""
        run, row, channel = self._step.run, self._step.row, self._channel(request)
        self._entries.write(run, row, request, channel, "held", hold.code, hold.message, held_until=hold.until)
        own = {name: request[name] for name in ("to", "record", "channel", "outsideWindow", "tried") if name in request}
        waiting = sorted([*request["recipients"]["waiting"], {**own, "heldUntil": hold.until}], key=held_until)
        return self._next_recipient(request, {**request["recipients"], "waiting": waiting})

    def _addressed(self, request: JsonObject) -> tuple[JsonObject, Skip | Hold | None]:
        batch, channel, member, address = self._batch, self._channel(request), None, request.get("to", "")
        if (expires_at := self._letter.expires_at) is not None and batch.now >= expires_at:
            return request, expired(expires_at)
        if "member" in request:
            if (id := self._step.subject or request["member"]) != request["member"]:
                request = {**request, "member": id}  # They were merged into another since the step began.
            if (member := batch.members.get(id)) is None:
                return request, Skip(
                    "no_member", msg("there is no member {id}, who may have been deleted", id=repr(id))
                )
            address = member.get(FIELD_OF_CHANNEL[channel], "").strip()
        to, objection = reach(batch, Recipient(channel, address, member, request.get("topic"), self._origin.purpose))
        if not isinstance(objection, Skip) and self._would_interrupt(channel, to):
            objection = _WITH_STAFF
        return request if to == request.get("to") else {**request, "to": to}, objection

    def _would_interrupt(self, channel: Channel, address: str) -> bool:
        """Tells whether the message is a bot's answer in a chat that a person has. A reminder is no answer."""
        if heard_at(self._step) is None:
            return False
        batch, chat = self._batch, Chat(self._connection(channel), channel, address)
        return any(is_taken(batch, chat, self._step.run) for is_taken in features_of(batch).is_taken_from)

    def _connection(self, channel: Channel) -> str:
        definitions, name = self._batch.definitions, self._letter.connection()
        if name and name not in definitions.connections_for(channel):
            others = (one for one in FIELD_OF_CHANNEL if one != channel)
            is_for_another = any(name in definitions.connections_for(one) for one in others)
            name = None if is_for_another and self._has_channels else name
        return definitions.choose(channel, name)

    def _rendered(self, request: JsonObject, connection: str) -> JsonObject | Skip:
        try:
            content = self._letter.content(self._channel(request), request["to"])
        except MissingValue as error:
            if self._is_lacked_by_one(error.expression):
                return Skip(error.code, error.message)
            raise
        has_choice = "whatsappTemplate" in content and content.get("text") and "outsideWindow" not in request
        if has_choice and self._sends_text(connection, request["to"]):
            content = {name: part for name, part in content.items() if name != "whatsappTemplate"}
        return {name: value for name, value in request.items() if name not in CONTENT} | content

    def _unless_duplicate(self, rendered: JsonObject | Skip) -> JsonObject | Skip:
        """A broadcast finds the relatives at one address as it begins, but only for the first message of each."""
        if isinstance(rendered, Skip) or self._origin.purpose != "broadcast":
            return rendered
        is_first = "record" not in rendered and not self._step.row.attempts and self._origin.run_id == self._step.run.id
        if is_first or not self._entries.is_duplicate(self._origin, rendered, self._channel(rendered)):
            return rendered
        return Skip(DUPLICATE, SAME_AS_A_RELATIVE)

    def _sends_text(self, connection: str, to: str) -> bool:
        kind = self._batch.definitions.class_of_channel(connection)
        return not kind.takes_templates or self._batch.use(Record).is_in_window(connection, to)

    def _is_lacked_by_one(self, expression: str) -> bool:
        """Tells whether a missing value is a field that one recipient of a mailing lacks, and not one that all do."""
        of = self._step.frame.of
        if of is None and self._origin.purpose != "broadcast":
            return False
        prefixes = ("member.", "loop.current.") if of and of.is_member else ("member.",)
        fields = {expression.removeprefix(one).partition(".")[0] for one in prefixes if expression.startswith(one)}
        return not fields.isdisjoint((*BUILT_IN_FIELDS, *self._batch.tx.use(FieldIndex).names()))

    # What follows a message

    def _settle(self, request: JsonObject, outcome: Outcome, order: ActionTerms | None) -> JsonObject | Outcome:
        """Records how a message ended, and returns the request for the next or else the outcome of the step."""
        is_done, ends_step = outcome.verdict is Verdict.DONE, outcome.code in _ENDS_THE_STEP
        is_final = ends_step or outcome.code in (_WITH_STAFF.code, DUPLICATE) or self._may_have_gone(outcome, order)
        others = () if is_final else self._channels_after(request)
        if others and outcome.code != "no_address":
            # Otherwise "no address" for a later channel would hide what went wrong with this one.
            others = tuple(channel for channel in others if self._may_reach(request, channel))
        has_template = outcome.code == OUTSIDE_WINDOW and self._unsent_template(request) is not None
        next_channel = self._channel(request) if has_template else others[0] if others and not is_done else None
        is_in_doubt = outcome.verdict is Verdict.UNKNOWN and self._node.if_uncertain != "retry"
        status = "held" if is_in_doubt else _STATUS.get(outcome.verdict, "failed")
        self._entries.write(
            self._step.run,
            self._step.row,
            request,
            self._channel(request),
            status,
            UNCERTAIN if is_in_doubt else outcome.code or None,
            outcome.message,
            connection=order.connection if order else None,
            has_left=is_done or is_in_doubt,
            provider_id=text_at(outcome.output, "messageId") if is_done else "",
            next_channel=next_channel,
            fallback=self._fallback(request, others, order) if is_done and self._letter.falls_back_later else None,
        )
        if order and not (is_done or is_final or has_template or outcome.verdict in _MAY_HAVE_GONE):
            self._batch.use(Record).note_failed_channel(self._origin.workflow_id, self._step.subject)
        if next_channel:
            bare = {name: value for name, value in request.items() if name not in (*CONTENT, "tried")}
            bare |= {"outsideWindow": True} if has_template else {}
            return {**bare, "channel": next_channel, "record": str(self._batch.new_id())}
        if "recipients" in request and not ends_step:
            ended = ending(request, status, outcome, order)
            recipients = {**request["recipients"], "ended": [*request["recipients"]["ended"], ended]}
            return self._next_recipient(request, recipients)
        if not is_in_doubt:
            self._entries.settled.add(self._step.row.id)
        if "record" in request:
            self._step.row.input = encode(request)
        return outcome

    def _next_recipient(self, request: JsonObject, recipients: JsonObject) -> JsonObject | Outcome:
        if recipients["waiting"]:
            first, *rest = recipients["waiting"]
            topic = {"topic": request["topic"]} if "topic" in request else {}
            return self._first_channel({**first, **topic, "recipients": {**recipients, "waiting": rest}})
        step, ended = self._step, recipients["ended"]
        if doubt := next((one for one in reversed(ended) if one["status"] == "held"), None):
            # It becomes the present message again, since a person may have it sent once more.
            others = {"waiting": [], "ended": [one for one in ended if one is not doubt]}
            step.row.input = encode({**doubt["request"], "recipients": others})
            order = cast(ActionTerms, step.memo.order)
            order.connection, order.key = doubt["connection"], doubt["key"]
            return Outcome(Verdict.UNKNOWN, code=doubt["reason"], message=about(doubt))
        step.row.input = encode({**request, "recipients": recipients})
        self._entries.settled.add(step.row.id)
        return outcome_of_all(ended)

    def _may_have_gone(self, outcome: Outcome, order: ActionTerms | None) -> bool:
        """Tells whether this attempt or an earlier one at the same message had no sure answer."""
        if order is None or len(self._letter.channels) == 1:
            return False
        log = decode(self._step.row.log or "[]")
        verdicts = [outcome.verdict, *(one["outcome"] for one in log if one["attempt"] >= order.first_attempt)]
        return any(verdict in _MAY_HAVE_GONE for verdict in verdicts)

    def _fallback(self, request: JsonObject, channels: tuple[Channel, ...], order: ActionTerms | None) -> str | None:
        """Returns what else could be sent, for a failure that is reported once the step has ended."""
        template, waits_until = self._unsent_template(request), self._waits_until(request)
        if not (channels or template or waits_until):
            return None
        letter, contents = self._letter, dict[Channel, JsonObject]()
        for channel in channels:
            try:
                contents[channel] = letter.content(channel, self._addressed({**request, "channel": channel})[0]["to"])
            except StepError:
                continue  # That channel would fail now too.
        grounds, is_personal = letter.footing()
        fallback = Fallback(
            origin=self._origin,
            contents=contents,
            to=None if "member" in request else request["to"],
            connection=letter.connection(),
            topic=request.get("topic"),
            unsubscribe=letter.unsubscribe,
            urgent=self._node.urgent,
            expires_at=letter.expires_at or (order.expires_at if order else None),
            template=template,
            waits_until=waits_until,
            grounds=grounds,
            is_personal=is_personal and self._is_to_subject(request),
        )
        return encode(fallback)

    def _is_to_subject(self, request: JsonObject) -> bool:
        if (member := self._batch.members.get(self._step.subject) if self._step.subject else None) is None:
            return False
        contact, channel = self._batch.use(Record).contact, self._channel(request)
        own = member.get(FIELD_OF_CHANNEL[channel])
        return "member" in request or contact(channel, request["to"]) == contact(channel, own)

    def _unsent_template(self, request: JsonObject) -> JsonObject | None:
        """Returns the WhatsApp template in whose place a message has only its text."""
        if self._channel(request) != "whatsapp" or "whatsappTemplate" in request or "outsideWindow" in request:
            return None
        try:
            return self._letter.content("whatsapp", request["to"]).get("whatsappTemplate")
        except StepError:
            return None

    def _waits_until(self, request: JsonObject) -> int | None:
        """Returns for how long a fault that is reported later has the message sent again. Mail has no such reports."""
        is_plain = self._node.type == "send_message" and "retry" not in self._node.model_fields_set
        if self._channel(request) == "email" or self._origin.purpose in ("staff", "test") or not is_plain:
            return None
        return self._letter.waits_until or self._batch.now + LONGEST_WAIT

    # Channels

    @property
    def _has_channels(self) -> bool:
        """Tells whether a request has to name its channel, since the node's own does not tell."""
        return len(cast(Envelope, self._node).channel) > 1 or self._origin.run_id != self._step.run.id

    def _channel(self, request: JsonObject) -> Channel:
        return cast(Channel, request.get("channel", self._letter.channels[0]))

    def _first_channel(self, request: JsonObject) -> JsonObject:
        if not self._has_channels or "channel" in request:
            return request
        return {**request, "channel": channels_for(request.get("to"), self._letter.channels)[0]}

    def _channels_after(self, request: JsonObject) -> tuple[Channel, ...]:
        channels = tuple(channels_for(None if "member" in request else request["to"], self._letter.channels))
        present = self._channel(request)
        return channels[channels.index(present) + 1 :] if present in channels else ()

    def _may_reach(self, request: JsonObject, channel: Channel) -> bool:
        try:
            return not isinstance(self._addressed({**request, "channel": channel})[1], Skip)
        except StepError:
            return False

    def _write(self, request: JsonObject, status: MessageStatus, reason: str) -> None:
        self._entries.write(self._step.run, self._step.row, request, self._channel(request), status, reason)
