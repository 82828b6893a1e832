"""The inbox of notifications to staff."""

from compasso.app.keys import Caller
from compasso.app.views import Page, View, id_text, page_of
from compasso.core.instants import format_instant
from compasso.core.values import decode
from compasso.store.notifications import Notifications
from compasso.store.transaction import Paging, Row, Transaction


class NotificationView(View):
    id: str
    to: str
    text: str
    run_id: str | None
    at: str


def page(tx: Transaction, caller: Caller, paging: Paging) -> Page[NotificationView]:
    """Those to the caller's role. An administrator sees all."""
    rows = tx.use(Notifications).page(paging, None if caller.role == "admin" else [caller.role])
    return page_of(rows, paging, _view, lambda row: row.id)


def _view(row: Row) -> NotificationView:
    return NotificationView(str(row.id), row.recipient, decode(row.text), id_text(row.run_id), format_instant(row.at))
