"""A project: the boundary of access, and the defaults for its workflows."""

from typing import Literal
from zoneinfo import ZoneInfo

from msgspec import Struct

Locale = Literal["en", "pt-BR"]
Role = Literal["viewer", "editor", "admin"]

ROLES: tuple[Role, ...] = ("viewer", "editor", "admin")
"""Each may do all that the one before it may."""


class Project(Struct, frozen=True, rename="camel"):
    id: str
    name: str
    timezone: str = "UTC"
    locale: Locale = "en"
    notify_through: str | None = None
    """The e-mail connection for notifications to staff, where there are several."""

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)
