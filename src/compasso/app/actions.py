"""Actions of the caller's own, which workflows can veto before they become events."""

from compasso.app.events import Accepted, NewEvent, store
from compasso.app.service import Service
from compasso.app.vetoes import Proposal, unless_vetoed
from compasso.core.fields import Model, Name
from compasso.core.validation import validate
from compasso.core.values import Json


class NewAction(Model):
    subject: Name | None = None
    key: Name | None = None
    data: Json = None


async def attempt(service: Service, project_id: str, name: str, new: NewAction) -> Accepted:
    """The runs of sync workflows have ended."""
    data = {} if new.data is None else new.data
    event = validate(NewEvent, {"name": name, "subject": new.subject, "key": new.key, "data": data})
    proposal = Proposal(new.subject, data, lambda batch: store(batch, [event])[0], new.key)
    accepted = await unless_vetoed(service, project_id, name, lambda batch: proposal)
    accepted.runs = await service.with_sync_ended(project_id, accepted.runs)
    return accepted
