"""A project's settings."""

from typing import Annotated

from msgspec.structs import replace

from compasso.core.errors import Invalid
from compasso.core.fields import Model, Name, ReadBy
from compasso.core.instants import parse_zone
from compasso.core.project import Locale, Project
from compasso.engine.batch import Batch
from compasso.store.projects import Projects


class ProjectChanges(Model):
    """Only the fields that are given change."""

    name: Name = ""
    timezone: Annotated[str, ReadBy(lambda name: parse_zone(name).key, format="timezone")] = "UTC"
    locale: Locale = "en"
    notify_through: Name | None = None
    """The e-mail connection for notifications to staff, where there are several."""


def change(batch: Batch, changes: ProjectChanges) -> Project:
    if changes.notify_through not in (None, *batch.catalog.connections_for("email")):
        raise Invalid.at("notifyThrough", f"there is no e-mail connection {changes.notify_through!r}")
    batch.project = replace(batch.project, **{name: getattr(changes, name) for name in changes.model_fields_set})
    batch.tx.use(Projects).save(batch.project)
    batch.revise()
    return batch.project
