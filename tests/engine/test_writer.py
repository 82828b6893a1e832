"""Callers who keep calling share commits, and nobody waits for long for others to come."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest

from compasso.engine import writer
from compasso.engine.writer import Job, Writer
from tests.support.rig import Rig


@pytest.fixture
def play(db):
    """Runs a script with a writer. It returns the number of transactions, or fails if the script hangs."""

    def run(script):
        async def with_writer(engine):
            shared = Writer(engine)
            await asyncio.wait_for(script(shared), 30)
            shared.submit("default")
            await shared.close()

        with Rig(db) as rig, ThreadPoolExecutor(1) as thread:
            rig.engine.observers.append((commits := []).append)
            thread.submit(asyncio.run, with_writer(rig.engine)).result()
        return len(commits)

    return run


@pytest.fixture
def patient(monkeypatch):
    """Takes the time limits off a batch, so that a slow machine changes nothing."""
    gather = writer._Queue.gather
    monkeypatch.setattr(writer._Queue, "gather", lambda queue, expected, seconds: gather(queue, expected, 3600))
    monkeypatch.setattr(writer, "BATCH_SECONDS", 3600)


def write(shared):
    return shared.write("default", lambda batch: None)


@pytest.mark.parametrize("db", ["postgres"], indirect=True)
def test_callers_who_come_back_one_by_one_share_the_next_commit(play, patient):
    async def call(shared, rounds_of_the_loop):
        for _ in range(4):
            await write(shared)
            for _ in range(rounds_of_the_loop):
                await asyncio.sleep(0)

    assert play(lambda shared: asyncio.gather(*(call(shared, 3 * n) for n in range(8)))) == 4


def test_reports_that_were_promised_share_the_next_commit(play, patient):
    async def report(shared, rounds_of_the_loop):
        for _ in range(rounds_of_the_loop):
            await asyncio.sleep(0)
        await write(shared)

    async def script(shared):
        claimed = asyncio.Event()
        shared.submit(
            "default", Job(lambda batch: None, lambda _: (shared.promise("default", 8), claimed.set()), print)
        )
        await claimed.wait()
        await asyncio.gather(*(report(shared, 3 * n) for n in range(8)))

    assert play(script) == 2


def test_work_that_is_due_does_not_wait_for_callers(play, patient):
    async def script(shared):
        await asyncio.gather(write(shared), write(shared), write(shared))
        alone = asyncio.ensure_future(write(shared))
        await asyncio.sleep(0)
        shared.submit("default")
        await alone

    assert play(script) == 2


def test_a_caller_is_served_though_the_others_never_come_back(play):
    async def script(shared):
        await asyncio.gather(write(shared), write(shared), write(shared))
        await write(shared)

    assert play(script) >= 2
