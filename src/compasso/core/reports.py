"""What a report asks of the events, and what it is told."""

from typing import NamedTuple


class EventSearch(NamedTuple):
    name: str
    subject: str | None
    since: int | None
    until: int | None
    """The first instant that is left out."""
    limit: int


class EventsFound(NamedTuple):
    total: int
    subjects: int
    """How many different ones they were about."""
    ids: list[int]
    """Of the latest, up to the limit, oldest first."""
