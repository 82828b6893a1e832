"""Writes the rows that a step's messages have in the record, until their providers have accepted them."""

from typing import cast

from msgspec.structs import replace

from compasso.base.addresses import Channel
from compasso.base.i18n import pack
from compasso.base.json import Json, JsonObject, decode, encode
from compasso.clients.payloads import text_at
from compasso.core.run.attempts import logged_outcome
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.run.state import Phase, Run, RunStatus, Step, StepStatus
from compasso.engine.batch import Batch
from compasso.features.messaging.envelope import Envelope
from compasso.features.messaging.fallback import FALLBACK_WORKFLOW, Origin
from compasso.features.messaging.letters import CONTENT, origin_of
from compasso.features.messaging.outbound import Messages
from compasso.features.messaging.record import Record
from compasso.features.messaging.record_store import MessageStore, StoredMessage
from compasso.features.messaging.statuses import QUEUED, RUN_ENDED, UNCERTAIN, MessageStatus
from compasso.features.messaging.withdrawal import withdraw_fallbacks

_GONE = ("no_member", "member_deleted")


class Entries:
    def __init__(self, batch: Batch) -> None:
        self._batch = batch
        self._store = batch.tx.use(MessageStore)
        self._record = batch.use(Record)
        self.settled: set[int] = set()
        """The steps that are about to end, and whose rows have been written as they are to stay."""
        self.fresh: set[int] = set()
        """The steps whose message was rendered in this batch."""

    def write(
        self,
        run: Run,
        row: Step,
        request: JsonObject,
        channel: Channel,
        status: MessageStatus,
        reason: str | None = None,
        detail: str = "",
        *,
        connection: str | None = None,
        has_left: bool = False,
        held_until: int | None = None,
        provider_id: str = "",
        next_channel: Channel | None = None,
        fallback: str | None = None,
    ) -> None:
        """Writes the whole row of the message that a request describes."""
        batch, origin = self._batch, origin_of(run, row, self._batch)
        address = None if reason in _GONE else request.get("to") or None
        left_at = row.memo.order.left_at if row.memo and row.memo.order else None
        self._store.put(
            StoredMessage(
                id=int(request.get("record", row.id)),
                at=batch.now,
                direction="out",
                status=status,
                channel=channel,
                connection=connection,
                address=address,
                contact=self._record.contact(channel, address),
                subject=None if reason in _GONE else row.subject or run.subject,
                is_of_member="member" in request,
                purpose=origin.purpose,
                topic=request.get("topic"),
                workflow_id=origin.workflow_id,
                run_id=origin.run_id,
                step_id=origin.step_id,
                node=origin.node,
                key=origin.key,
                reason=reason,
                detail=encode(pack(detail)) if detail and reason not in _GONE else None,
                held_until=held_until,
                sent_at=min(left_at or batch.now, batch.now) if has_left else None,
                changed_at=batch.now,
                provider_id=self._accept(provider_id),
                next_channel=next_channel,
                fallback=fallback,
                content=_content(request, is_for_staff=origin.purpose == "staff"),
            )
        )

    def is_duplicate(self, origin: Origin, request: JsonObject, channel: Channel) -> bool:
        """Tells whether another step of the workflow has the same words for the same address."""
        contact, content = self._record.contact(channel, request["to"]), _content(request, is_for_staff=False)
        others = self._store.of_workflow_to(origin.workflow_id, contact) if contact else []
        return any(one.step_id != origin.step_id and (one.channel, one.content) == (channel, content) for one in others)

    def track(self, run: Run, row: Step, usual: Channel, hold: Outcome | None) -> None:
        """Has the step's present message show what the step is doing."""
        request = decode(row.input or "null")
        if row.ended_at is not None:
            self._end(run, row, request, usual)
            return
        self.settled.discard(row.id)
        if request is None or row.memo is None or row.memo.order is None:
            return  # its member has been erased
        is_uncertain, is_put_off = row.memo.phase is Phase.UNCERTAIN, row.memo.phase is Phase.BACKING_OFF
        cause = (hold or row.error) if is_uncertain or is_put_off else None
        self.write(
            run,
            row,
            request,
            request.get("channel", usual),
            "held",
            UNCERTAIN if is_uncertain else (cause.code if cause else "") or QUEUED,
            cause.message if cause else "",
            connection=row.memo.order.connection,
            has_left=is_uncertain,
            held_until=row.due_at if is_put_off else None,
        )

    def _end(self, run: Run, row: Step, request: Json, usual: Channel) -> None:
        """Follows a step that has ended without its node: by a person's word, by expiry, or after its run."""
        error = row.error
        if row.id not in self.settled:
            if request is not None:
                self._end_present(row, int(request.get("record", row.id)))
            elif error and not row.attempts and error.code not in _GONE and not run.state.forget:
                status: MessageStatus = "failed" if row.status is StepStatus.FAILED else "skipped"
                self.write(run, row, {"member": row.subject or run.subject}, usual, status, error.code, error.message)
        if request is not None and "recipients" in request:
            origin = origin_of(run, row, self._batch)
            self._store.end_held(origin.run_id, origin.step_id, self._batch.now, error.code if error else RUN_ENDED)

    def _end_present(self, row: Step, id: int) -> None:
        if (stored := self._store.get(id)) is None or stored.provider_id:
            return
        provider_id, verdict = text_at(decode(row.output or "null"), "messageId"), logged_outcome(row)
        ended = replace(stored, status="sent", reason=None, detail=None, held_until=None, changed_at=self._batch.now)
        if provider_id:
            ended = replace(ended, provider_id=self._accept(provider_id))
        elif row.status is StepStatus.COMPLETED or (verdict == Verdict.UNKNOWN and stored.sent_at):
            ended = replace(ended, reason=UNCERTAIN)
        else:
            status: MessageStatus = "skipped" if row.status is StepStatus.SKIPPED else "failed"
            reason, detail = (row.error.code, encode(pack(row.error.message))) if row.error else (RUN_ENDED, None)
            ended = replace(ended, status=status, reason=reason, detail=detail, sent_at=None)
        self._store.put(ended)

    def _accept(self, provider_id: str) -> str | None:
        return self._batch.use(Messages).accepted(provider_id) if provider_id else None


def end_messages_of(batch: Batch, run: Run) -> None:
    """Ends what a stopped run still had to send. One that was called off tries no other channel later, either."""
    store, vertices = batch.tx.use(MessageStore), batch.execution(run).plan.vertices.values()
    if run.workflow_id == FALLBACK_WORKFLOW:
        origin = cast(JsonObject, batch.payloads.get(run.id))["origin"]
        store.end_held(origin["run_id"], origin["step_id"], batch.now)
        return
    if has_messages := not vertices or any(isinstance(vertex.node, Envelope) for vertex in vertices):
        store.end_held(run.id, None, batch.now)
    if (has_messages or run.state.has_called) and (run.reason or run.status is RunStatus.CANCELLED):
        withdraw_fallbacks(batch, run)


def _content(request: JsonObject, *, is_for_staff: bool) -> str | None:
    """Returns what the record keeps of a message's words.

    Mail to staff may hold a link that answers a task, so only its subject is kept. HTML is large, so it is kept only
    where there is no text.
    """
    names = ("subject",) if is_for_staff else CONTENT
    kept = {name: request[name] for name in names if name in request and not (name == "html" and "text" in request)}
    return encode(kept) if kept else None
