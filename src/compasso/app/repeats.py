"""Answers a call that is sent again with the runs that it started the first time."""

from collections.abc import Sequence

from compasso.app.service import Service, started
from compasso.app.views import RunView, View
from compasso.engine.batch import Batch
from compasso.engine.receipts import recall


class DeletedRun(View):
    """All that is known of a run whose history has been deleted."""

    id: str
    deleted: bool = True


FirstRun = RunView | DeletedRun


def first_runs(batch: Batch, key: str | None) -> list[FirstRun] | None:
    """None if the call is new."""
    if key is None or (ids := recall(batch, key)) is None:
        return None
    return [started(batch, [run])[0] if (run := batch.runs.get(id)) else DeletedRun(str(id)) for id in ids]


async def with_sync_ended(service: Service, project_id: str, runs: Sequence[FirstRun]) -> list[FirstRun]:
    ended = iter(await service.with_sync_ended(project_id, [run for run in runs if isinstance(run, RunView)]))
    return [next(ended) if isinstance(run, RunView) else run for run in runs]
