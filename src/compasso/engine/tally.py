"""What a batch did. Metrics and logs are told of it only once it has committed."""

from dataclasses import dataclass, field

from compasso.core.outcomes import Outcome
from compasso.core.state import Intent, Run


@dataclass(slots=True)
class Tally:
    project_id: str
    ended: list[Run] = field(default_factory=list)
    outcomes: list[tuple[Intent, Outcome]] = field(default_factory=list)
    lateness: list[int] = field(default_factory=list)
    """Of each timer that was taken."""
