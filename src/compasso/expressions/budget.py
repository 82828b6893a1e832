"""Bounds the work of templates, which run while the project is locked.

Work is counted, not timed, so a template that fits on one machine fits on all. An operation is weighed to take about
half a microsecond at worst; `python -m benchmarks.templates` shows how close the costliest ones come.
"""

from typing import Final

STEP_WORK: Final = 1_000_000
"""All the templates of one step may take this many operations together."""
TRIGGER_WORK: Final = 100_000
"""A trigger's `subject`, `key` and `when` may take this many. It is fewer, since one event may meet many triggers."""


class Budget:
    """Counts the operations of every template that is rendered in one scope."""

    __slots__ = ("limit", "spent")

    def __init__(self, limit: int = STEP_WORK) -> None:
        self.limit = limit
        self.spent = 0

    def renew(self) -> int:
        """Starts the count again for the next step, and returns what the last one spent."""
        spent, self.spent = self.spent, 0
        return spent if spent < self.limit else self.limit
