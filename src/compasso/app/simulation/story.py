"""Makes a scenario's cues happen, through the same use cases as the API."""

from compasso.app import events, runs
from compasso.app.simulation.scenario import Cue
from compasso.engine.batch import Batch


def enact(batch: Batch, workflow_id: str, cue: Cue) -> None:
    if cue.event:
        events.store(batch, [cue.event])
    elif cue.run:
        runs.admit(batch, workflow_id, cue.run)
    elif cue.create_member is not None:
        batch.members.create(cue.create_member, None)
    elif cue.update_member is not None:
        batch.members.update(str(cue.update_member.get("id")), cue.update_member, None)
    elif cue.delete_member:
        batch.members.delete(cue.delete_member, None)
