"""Shares a worker's slots for outside actions among projects, so that a busy one does not starve another."""

import threading
from collections import Counter


class Slots:
    """Claims are made on the writer's threads, so every method takes a lock."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._held = Counter[str]()
        self._waiting: dict[str, None] = {}
        """The projects that were given no slot when they last asked, longest waiting first."""
        self._lock = threading.Lock()

    def reserve(self, project_id: str, returning: int) -> int:
        """As many as the project may take now, given those that the same transaction gives back."""
        with self._lock:
            others = [id for id in self._waiting if id != project_id and not self._held[id]]
            if project_id in self._waiting:
                others = [id for id in list(self._waiting)[: list(self._waiting).index(project_id)] if id in others]
            share = max(1, self._total // len({project_id, *self._waiting, *+self._held}))
            free = self._total - self._held.total() + returning - len(others)
            granted = max(0, min(free, share - self._held[project_id] + returning))
            if granted:
                self._waiting.pop(project_id, None)
            else:
                self._waiting[project_id] = None
            self._held[project_id] += granted
            return granted

    def release(self, project_id: str, count: int) -> None:
        with self._lock:
            self._held[project_id] -= count

    def next_in_line(self) -> str | None:
        """A project that was turned away, and holds nothing whose end would have it ask again."""
        with self._lock:
            if self._held.total() >= self._total:
                return None
            return next((id for id in self._waiting if not self._held[id]), None)
