"""Notifications to staff. Their mail is sent by a built-in workflow, so it is as durable and as paced as any other."""

from typing import TYPE_CHECKING

from compasso.core.state import Run
from compasso.core.values import encode
from compasso.engine.admission import Start, admit, propose
from compasso.store.notifications import Notifications

if TYPE_CHECKING:
    from compasso.engine.batch import Batch

NOTICE_WORKFLOW = "_notification"
NOTICE_DOCUMENT = encode(
    {
        "id": NOTICE_WORKFLOW,
        "name": "Mail a notification",
        "deleteHistory": ["completed", "cancelled"],
        "nodes": {
            "mail": {
                "type": "send_message",
                "channel": "email",
                "connection": "{{ connection }}",
                "to": "{{ to }}",
                "subject": "{{ text | truncate(78) }}",
                "text": "{{ text }}",
                "ifUncertain": "continue",
            }
        },
    }
)


class Inbox:
    def __init__(self, batch: "Batch") -> None:
        self._batch = batch

    def notify(self, to: str, text: str, run: Run | None, subject: str | None = None) -> int:
        batch, id = self._batch, self._batch.new_id()
        batch.tx.use(Notifications).add(id, batch.now, to, text, run.id if run else None, subject)
        if "@" in to and (connection := self._connection()):
            start = Start({"to": to, "text": text, "connection": connection}, subject, has_input=True)
            admit(batch, propose(batch, NOTICE_WORKFLOW, start, None))
        return id

    def _connection(self) -> str | None:
        names = self._batch.catalog.connections_for("email")
        return self._batch.project.notify_through or (names[0] if len(names) == 1 else None)
