"""Shows how far a broadcast has come: who got it, who read it, and why the others did not."""

from typing import Literal, get_args

from compasso.base.addresses import Channel
from compasso.base.errors import NotFound
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject, decode
from compasso.base.time.instants import format_instant
from compasso.features.broadcasts.model import NODE
from compasso.features.broadcasts.operations import WAS_STOPPED, is_unfinished
from compasso.features.broadcasts.store import (
    STOPPED,
    BroadcastStore,
    Delivery,
    DeliveryCount,
    DeliveryQueries,
    RecipientStore,
    StoredBroadcast,
    workflow_of,
)
from compasso.features.members import MemberStore
from compasso.features.messaging import DUPLICATE, SAME_AS_A_RELATIVE, MessageStatus, MessageStore, holds_in_force, why
from compasso.features.segments import Audience
from compasso.service.views import Page, View, id_text, instant, page_of
from compasso.store.db.transaction import Paging, Transaction
from compasso.store.installation import InstallationStore
from compasso.store.runs import RunStore
from compasso.store.workflows import WorkflowStore

Status = Literal["scheduled", "sending", "paused", "stopped", "done"]


_UNREACHED = ("bad_recipient", "bounced")
"""A provider's words for these are about one address, so they cannot speak for all who share the reason."""
_NO_SUCH_ADDRESS = msg("the address does not exist, or cannot take messages")
_IS_PAUSED = msg("the broadcast is paused")


class BroadcastSummary(View):
    id: str
    name: str
    segment: Json
    """The id of a saved segment, or the conditions of one. A test has null."""
    status: Status
    at: str


class ReasonCount(View):
    status: MessageStatus
    reason: str
    count: int
    detail: str | None
    """The reason as a sentence, as it was given for the first of them."""


class BroadcastView(BroadcastSummary):
    message: JsonObject
    workflow_id: str
    """Its runs and its messages are listed under this."""
    total: int
    """How many members it has been found to be for so far."""
    counts: dict[MessageStatus, int]
    """Each member counts once, by their latest message."""
    reasons: list[ReasonCount]


class RecipientView(View):
    subject: str
    name: Json
    status: MessageStatus
    reason: str | None = None
    detail: str | None = None
    """The reason as a sentence."""
    channel: Channel | None = None
    address: str | None = None
    sent_at: str | None = None
    held_until: str | None = None
    run_id: str | None = None
    same_as: str | None = None
    """The member at the same address who got it instead."""


def require(tx: Transaction, id: int) -> StoredBroadcast:
    if broadcast := tx.use(BroadcastStore).get(id):
        return broadcast
    raise NotFound(msg("there is no broadcast {id}", id=id))


def get(tx: Transaction, id: int) -> BroadcastView:
    broadcast, deliveries = require(tx, id), tx.use(DeliveryQueries)
    summary, found = _summary(tx, broadcast), deliveries.counts(id)

    def explained(count: DeliveryCount, reason: str) -> ReasonCount:
        if reason in _UNREACHED:
            return ReasonCount(count.status, reason, count.count, _NO_SUCH_ADDRESS)
        first = deliveries.of(id, count.first)
        return ReasonCount(count.status, reason, count.count, _detail(tx, broadcast, first) if first else None)

    node = decode(tx.use(WorkflowStore).require(workflow_of(id)).document)["nodes"][NODE]
    return BroadcastView(
        **{name: getattr(summary, name) for name in summary.__struct_fields__},
        message={name: value for name, value in node.items() if name != "type"},
        workflow_id=workflow_of(id),
        total=sum(one.count for one in found),
        counts={status: sum(one.count for one in found if one.status == status) for status in get_args(MessageStatus)},
        reasons=[explained(one, one.reason) for one in found if one.reason],
    )


def page(tx: Transaction, paging: Paging) -> Page[BroadcastSummary]:
    return page_of(tx.use(BroadcastStore).page(paging), paging, lambda row: _summary(tx, row), lambda row: row.id)


def recipients(
    tx: Transaction, id: int, paging: Paging, status: MessageStatus | None, reason: str | None
) -> Page[RecipientView]:
    broadcast, rows = require(tx, id), tx.use(DeliveryQueries).page(id, paging, status, reason)
    tx.use(MemberStore).prefetch([row.subject for row in rows])
    return page_of(rows, paging, lambda row: _recipient(tx, broadcast, row), lambda row: row.subject)


def explain(tx: Transaction, id: int, subject: str) -> RecipientView:
    broadcast, member = require(tx, id), tx.use(MemberStore).get(subject)
    if delivery := tx.use(DeliveryQueries).of(id, subject):
        return _recipient(tx, broadcast, delivery)
    status: MessageStatus = "skipped"
    if member is None:
        reason, detail = "no_member", msg("there is no member {id}, who may have been deleted", id=repr(subject))
    elif broadcast.state in ("stopping", "stopped"):
        reason, detail = STOPPED, msg("they were not in the segment, or the broadcast was stopped before their turn")
    elif broadcast.after is not None and subject > broadcast.after:
        status, reason, detail = (
            "held",
            "not_begun",
            msg("the broadcast has yet to see whether they are in the segment"),
        )
    else:
        reason, detail = "not_in_segment", msg("they were not in the segment when the broadcast began")
    return RecipientView(subject, member and member.get("name"), status, reason, detail)


def _summary(tx: Transaction, row: StoredBroadcast) -> BroadcastSummary:
    segment = Audience(row.segment_id, row.definition).choice if row.definition else None
    return BroadcastSummary(str(row.id), decode(row.name), segment, _status(tx, row), format_instant(row.begins_at))


def _status(tx: Transaction, row: StoredBroadcast) -> Status:
    if row.state in ("stopping", "stopped"):
        return "stopped"
    if row.state == "paused":
        return "paused"
    if not is_unfinished(tx, row):
        return "done"
    return "scheduled" if row.at and row.at > tx.use(InstallationStore).now() else "sending"


def _recipient(tx: Transaction, broadcast: StoredBroadcast, row: Delivery) -> RecipientView:
    member = tx.use(MemberStore).get(row.subject)
    relatives = tx.use(RecipientStore).with_digests(broadcast.id, [row.digest or ""]) if row.reason == DUPLICATE else []
    return RecipientView(
        subject=row.subject,
        name=member and member.get("name"),
        status=row.status,
        reason=row.reason,
        detail=_detail(tx, broadcast, row),
        channel=row.channel,
        address=row.address,
        sent_at=instant(row.sent_at),
        held_until=instant(row.held_until),
        run_id=id_text(row.run_id),
        same_as=next((one.subject for one in relatives if one.run_id), None),
    )


def _detail(tx: Transaction, broadcast: StoredBroadcast, row: Delivery) -> str | None:
    if row.reason in (DUPLICATE, STOPPED):
        return SAME_AS_A_RELATIVE if row.reason == DUPLICATE else WAS_STOPPED
    if row.status == "held" and broadcast.state == "paused":
        return _IS_PAUSED
    if message := row.message_id and tx.use(MessageStore).get(row.message_id):
        return why(message, holds_in_force(tx))[1]
    run = tx.use(RunStore).get(row.run_id) if row.run_id and row.status == "failed" else None
    return run.error.message if run and run.error else None
