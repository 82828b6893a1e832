"""A project's settings."""

from typing import Annotated

from msgspec.structs import replace
from pydantic import Field

from compasso.core.durations import DAY, format_duration, parse_duration
from compasso.core.errors import Invalid
from compasso.core.fields import Model, Name, ReadBy
from compasso.core.instants import parse_zone
from compasso.core.members import BUILT_IN_FIELDS
from compasso.core.project import FieldType, Project, WrittenLocale
from compasso.core.values import Json, parse_name
from compasso.engine.batch import Batch
from compasso.engine.triggers import follow_zone
from compasso.store.projects import Projects


def _read_retention(value: Json) -> str:
    if (duration := parse_duration(value)) < 30 * DAY:
        raise ValueError("must be at least 30d, so that an event which is sent again is still known by its id")
    return format_duration(duration)


def _read_own_field(value: Json) -> str:
    if value in BUILT_IN_FIELDS:
        raise ValueError(f"{value!r} is built in, so its type cannot be declared")
    return parse_name(value)


class ProjectChanges(Model):
    """Only the fields that are given change."""

    name: Name = ""
    timezone: Annotated[str, ReadBy(lambda name: parse_zone(name).key, format="timezone")] = "UTC"
    locale: WrittenLocale = "en"
    notify_through: Name | None = None
    """The e-mail connection for notifications to staff, where there are several."""
    keep_events_for: Annotated[str, ReadBy(_read_retention, format="duration")] = "400d"
    """How long events are kept whole. Segments and reports see no further back."""
    field_types: dict[Annotated[str, ReadBy(_read_own_field)], FieldType] = Field(default_factory=dict)
    """The members' fields that an import reads as a number, date or boolean. It replaces the whole set."""


def change(batch: Batch, changes: ProjectChanges) -> Project:
    if changes.notify_through not in (None, *batch.catalog.connections_for("email")):
        raise Invalid.at("notifyThrough", f"there is no e-mail connection {changes.notify_through!r}")
    country = batch.project.country
    batch.project = replace(batch.project, **{name: getattr(changes, name) for name in changes.model_fields_set})
    batch.tx.use(Projects).save(batch.project)
    if batch.project.country != country:
        batch.members.reread_phones()
    batch.revise()
    if "timezone" in changes.model_fields_set:
        follow_zone(batch)
    return batch.project
