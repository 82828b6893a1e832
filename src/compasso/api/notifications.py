from fastapi import Response

from compasso.api.calls import Paged, Viewer, reply
from compasso.api.routes import Routes
from compasso.app import notifications
from compasso.app.notifications import NotificationView
from compasso.app.views import Page

routes = Routes("Notifications")


@routes.on("GET /v1/notifications", Page[NotificationView])
async def list_notifications(call: Viewer, paging: Paged) -> Response:
    """Newest first. An administrator sees all."""
    return reply(await call.read(lambda tx: notifications.page(tx, call.caller, paging)))
