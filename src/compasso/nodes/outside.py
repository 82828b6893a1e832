"""The base of the nodes that act on the outside world."""

from dataclasses import dataclass

from compasso.clients.connections.base import Connection
from compasso.clients.outside import Outside
from compasso.core.node import OutsideAction
from compasso.core.outcomes import Outcome
from compasso.core.values import Json


@dataclass(frozen=True, slots=True)
class Attempt:
    request: Json
    key: str
    """The idempotency key, which is the same for every attempt."""
    timeout: float
    """In seconds of real time."""
    at: int
    connection: Connection | None


class Performed(OutsideAction):
    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        """One attempt, outside any transaction. The connection's secrets are then redacted from the outcome."""
        raise NotImplementedError
