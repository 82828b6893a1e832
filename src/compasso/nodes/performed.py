"""The base of the nodes that act on the outside world."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated

from compasso.base.errors import Problem
from compasso.base.files import ID_PREFIX, File
from compasso.base.i18n import msg
from compasso.base.json import Json
from compasso.clients.connection import Connection
from compasso.clients.files.kinds import name_and_type
from compasso.clients.outside import Outside
from compasso.core.run.outcomes import Outcome
from compasso.core.run.state import QueuedAction
from compasso.core.run.world import World
from compasso.core.workflow.fields import text_for
from compasso.core.workflow.node import OutsideAction
from compasso.expressions import Escape, Template

Url = Annotated[Template, text_for(Escape.URL)]

SIMULATED_TEXT = "(simulated text)"


@dataclass(frozen=True, slots=True)
class Attempt:
    """Holds all that `perform` is given for one try at an action."""

    request: Json
    key: str
    """The idempotency key, which is the same for every attempt."""
    timeout: float
    """The attempt must end within this many seconds of real time."""
    at: int
    connection: Connection | None


class Performed(OutsideAction):
    def depart(self, request: Json, intent: QueuedAction, world: World) -> Json:
        """Returns the request that `perform` is to see, which is not stored. Its writes commit with the claim."""
        return request

    def reads_files(self, request: Json) -> bool:
        """Tells whether it may open the files in its request. If so, it waits for any that a provider still has."""
        return True

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        """Makes one attempt, outside any transaction. The connection's secrets are then redacted from the outcome."""
        raise NotImplementedError

    def simulate(self, request: Json, action_id: int) -> Json:
        """Returns the output that stands for that of `perform` in a simulation whose scenario has no reply for it."""
        return {}


def simulated_file(action_id: int, name: str, type: str, size: int = 0) -> File:
    """Returns a file that has no bytes, which nothing in a simulation reads."""
    name, type = name_and_type(name, type)
    return File(id=f"{ID_PREFIX}{action_id:032x}", name=name, type=type, size=size)


def url_problems(url: Template) -> Iterator[Problem]:
    if url.is_constant and not re.match(r"(?i)\s*https?://", url.source):
        yield Problem("url", msg("{expression} must start with http:// or https://", expression=repr(url.source)))
