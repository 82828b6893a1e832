from fastapi import Response

from compasso.api.calls import Editor, reply
from compasso.api.routes import Routes
from compasso.app import actions
from compasso.app.actions import NewAction
from compasso.app.events import Accepted

routes = Routes("Events")


@routes.on("POST /v1/actions/{name:path}", Accepted, status=202, body=NewAction)
async def attempt_action(call: Editor, name: str) -> Response:
    """Runs the action's `before_trigger`s and, unless one vetoes it with 422, publishes the event of that name."""
    return reply(await actions.attempt(call.service, call.project_id, name, await call.body(NewAction)), 202)
