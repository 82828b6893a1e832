"""What goes to everyone in a segment: broadcasts, which staff pause and stop, enrolments and loops."""

import asyncio
from datetime import UTC, datetime

from tests.faults.simulated.evidence import Mailing, Pause, Span
from tests.faults.simulated.project import CHAT_FIRST, MAIL_FIRST, SEGMENT


async def send_to_all(machine, key, kind):
    """`kind` is "broadcast", or the workflow that does the sending."""
    loop, is_broadcast = machine.loop, kind == "broadcast"
    is_personal = not is_broadcast or loop.random.random() < 0.4
    mailing = Mailing(key, key if is_broadcast else kind, is_personal, Span(loop.time()))
    machine.evidence.mailings[key] = mailing
    if is_broadcast:
        text = f"{key} cast{' for {{ member.name }}' * is_personal}"
        path, body = (
            "broadcasts",
            {"segment": SEGMENT, "message": {**loop.random.choice((CHAT_FIRST, MAIL_FIRST)), "text": text}},
        )
        if loop.random.random() < 0.2:
            body["at"] = datetime.fromtimestamp(int(loop.true_time()) + 60, UTC).isoformat()
    elif kind == "letter":
        path, body = "enrolments", {"segment": SEGMENT, "workflowId": kind, "key": key}
    else:
        path, body = "events", {"id": key, "name": kind, "key": key}
    created = await machine.call("POST", f"/v1/{path}", body, {} if path == "events" else {"idempotency-key": key})
    mailing.span.acknowledged = loop.time()
    if is_broadcast:
        await _steer(machine, mailing, f"/v1/broadcasts/{created.data['id']}")


async def _steer(machine, mailing, path):
    """A broadcast that has ended answers each of these with 409."""
    loop = machine.loop
    orders = loop.random.choice(((), (), ("pause", "resume"), ("pause", "resume"), ("pause", "stop"), ("stop",)))
    await asyncio.sleep(loop.delay(0.1))
    pause = None
    for order in orders:
        if pause:
            await asyncio.sleep(loop.random.uniform(1, 8))
            pause.until = loop.time()
        mailing.is_stopped |= order == "stop"
        is_done = (await machine.call("POST", f"{path}/{order}", may_be=(409,))).status == 200
        if order == "stop" and is_done:
            mailing.stopped_at = loop.time()
        elif order == "pause" and is_done:
            machine.evidence.pauses.append(pause := Pause(mailing.workflow, loop.time()))
