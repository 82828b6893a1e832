"""Tries another way for a message that its provider accepted and reported as failed later.

That way is its template, if Meta's window had closed, or else the next channel. With no next channel, a message that
met a fault of its connection is sent again, and so waits for that connection.

Its step has ended by then, and its run may be gone. So a message leaves with what the other channels would say, and a
built-in workflow sends that, as durably as any other. The record shows it under the step that it came from.

It is withdrawn by what would have withdrawn a queued message. `grounds` has the part of that which is checked as it
leaves, and `withdrawal` the part which happens to the run that it came from.
"""

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from compasso.base.addresses import Channel
from compasso.base.json import JsonObject, decode, encode
from compasso.core.run.lateness import LATE
from compasso.engine.admission import Start, admit, propose
from compasso.engine.batch import Batch
from compasso.features.messaging.grounds import Grounds
from compasso.features.messaging.record_store import StoredMessage
from compasso.features.messaging.statuses import OUTSIDE_WINDOW, Purpose

FALLBACK_WORKFLOW = "_fallback"
_NODE = {"type": "send_message", "channel": "email", "text": "Each run has its message in its payload."}
FALLBACK_DOCUMENT = encode(
    {
        "id": FALLBACK_WORKFLOW,
        "name": "Send by the next channel",
        "deleteHistory": ["completed", "cancelled"],
        "nodes": {"send": _NODE, "urgent": {**_NODE, "urgent": True}},
    }
)


class Origin(Struct, frozen=True):
    """Names the step that a message is on record under."""

    workflow_id: str
    run_id: int
    step_id: int
    node: str
    key: str | None
    purpose: Purpose


class Fallback(Struct, frozen=True):
    origin: Origin
    contents: dict[Channel, JsonObject]
    """What to send by each of the remaining channels, in their order."""
    to: str | None
    """It is None for the run's subject."""
    connection: str | None
    topic: str | None
    unsubscribe: bool
    urgent: bool
    expires_at: int | None
    template: JsonObject | None = None
    """The `whatsappTemplate` in whose place the text went."""
    waits_until: int | None = None
    """Until then, it is sent again after a fault of its connection."""
    grounds: Grounds | None = None
    is_personal: bool = False
    """It holds nothing of any member but its recipient. This field stays last, where the store looks for it."""


def key_of_fallbacks(run_id: int) -> str:
    """Returns the key of the runs that send the fallbacks of a run's messages."""
    return f"{FALLBACK_WORKFLOW}:{run_id}"


def start_fallback(batch: Batch, failed: StoredMessage, code: str, *, is_fault: bool) -> Channel | None:
    """Returns the channel that is tried next, if there is one."""
    if failed.fallback is None or failed.channel is None:
        return None
    fallback = msgspec.json.decode(failed.fallback, type=Fallback)
    again = decode(failed.content or "{}") | ({"whatsappTemplate": fallback.template} if fallback.template else {})
    if code == OUTSIDE_WINDOW and fallback.template:
        again.pop("text", None)
        fallback = replace(fallback, contents={failed.channel: again, **fallback.contents})
    elif is_fault and not fallback.contents and batch.now < (fallback.waits_until or 0):
        fallback = replace(fallback, contents={failed.channel: again})
    if not fallback.contents:
        return None
    is_late = batch.now - (failed.sent_at or batch.now) > LATE
    start = Start(decode(encode(fallback)), failed.subject, key_of_fallbacks(fallback.origin.run_id), is_late=is_late)
    run = propose(batch, FALLBACK_WORKFLOW, start, "urgent" if fallback.urgent else "send")
    run.state.callers = (fallback.origin.workflow_id,)  # It stands still while that workflow is paused.
    admit(batch, run)
    return next(iter(fallback.contents))
