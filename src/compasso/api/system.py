from fastapi import Response

from compasso.api.calls import Anyone, Editor, Viewer, reply
from compasso.api.routes import Routes
from compasso.app import clock
from compasso.app.clock import ClockView, Move

routes = Routes("System")


@routes.on("GET /healthz", dict[str, str], public=True)
async def get_health(visit: Anyone) -> Response:
    """Answers as long as the process does."""
    return reply({"status": "ok"})


@routes.on("GET /v1/clock", ClockView)
async def get_clock(call: Viewer) -> Response:
    return reply(await clock.read(call.service))


@routes.on("POST /v1/clock", ClockView, body=Move)
async def move_clock(call: Editor) -> Response:
    """Moves the test clock, and answers when nothing that was due on the way is left."""
    return reply(await clock.move(call.service, await call.body(Move)))
