"""Receivers that never answer cannot take every slot. Here the test is the network: it says which calls end."""

from collections import Counter
from types import SimpleNamespace

import pytest

from compasso.core.run.outcomes import Outcome, Verdict
from compasso.engine import claims
from compasso.features.events import usecases as events
from compasso.store.actions import MOST_LANES
from compasso.worker.dispatcher import Dispatcher
from compasso.worker.performer import Performer
from tests.support.nodes import on, post
from tests.support.receiver import Receiver
from tests.support.rig import DONE, Rig, call

SLOTS = 64
TIMED_OUT = Outcome(Verdict.UNKNOWN, code="timeout", message="no answer")


class Network(Performer):
    """A worker's dispatcher, whose calls stay in flight until `end` is called."""

    def __init__(self, rig):
        writer = SimpleNamespace(submit=lambda project_id: None, promise=lambda project_id, jobs: None)
        super().__init__(writer, SimpleNamespace(worker_id="one", others=[], covers=lambda _: True), None)
        self.rig, self.dispatcher = rig, Dispatcher(writer, self, SLOTS)
        self.in_flight, self.sent, self.saved = [], [], set()

    def start(self, claim, on_report=None):
        flight = SimpleNamespace(claim=claim, url=claim.attempt.request["url"], on_report=on_report)
        self.in_flight.append(flight)
        self.sent.append(flight.url)
        return SimpleNamespace(add_done_callback=lambda free: setattr(flight, "free", free))

    def queue(self, workflow, *urls, **settings):
        if workflow not in self.saved:
            self.saved.add(workflow)
            self.rig.save({"t": on(workflow, next="a"), "a": call(url="{{ trigger.data.url }}")}, workflow, **settings)
        new = [events.NewEvent(name=workflow, data={"url": f"http://{url}"}) for url in urls]
        self.rig.commit(lambda batch: events.store(batch, new))
        self.rig.settle()

    def send(self, workflow, *urls):
        """Queues the calls, and gives how many calls leave then."""
        self.queue(workflow, *urls)
        return self.end(None)

    def end(self, host, outcome=DONE):
        """Ends the calls to a host in a transaction that claims, as a worker's does. Gives how many calls leave."""
        ending = [flight for flight in self.in_flight if host and flight.url.startswith(f"http://{host}")]
        job, before = self.dispatcher.job("default"), len(self.sent)
        with self.rig.engine.batch("default") as batch:
            for flight in ending:
                claims.report(batch, flight.claim.intent, "one", outcome)
                flight.on_report(batch, outcome)
            result = job.work(batch)
        job.on_commit(result)
        for flight in ending:
            self.in_flight.remove(flight)
            flight.free(None)
        assert len(self.in_flight) <= SLOTS
        return len(self.sent) - before


@pytest.fixture
def net(db):
    with Rig(db) as rig:
        yield Network(rig)


def test_a_silent_backlog_holds_up_neither_another_workflow_nor_another_host(net):
    assert net.send("crm", *["silent"] * 640) == 48
    assert net.send("login", "silent/code") == 1
    assert net.send("crm", "other") == 1
    assert net.send("crm", "silent", "user:password@SILENT/path") == 0


@pytest.mark.parametrize("workflow", ["crm", "crm{}"])
def test_ten_silent_receivers_leave_room(net, workflow):
    for number in range(10):
        net.send(workflow.format(number), *[f"silent{number}"] * 70)
    assert net.send(workflow.format(0), "other") == 1
    assert net.send("login", "sms") == 1


def test_many_workflows_that_call_one_silent_receiver_leave_room(net):
    for number in range(70):
        net.send(f"crm{number}", "silent", "silent")
    assert net.send("crm0", "other") == 1
    assert net.send("login", "sms") == 1


def test_one_workflow_that_calls_many_silent_receivers_leaves_room(net):
    net.send("crawl", *(f"silent{number}" for number in range(640)))
    assert net.send("login", "sms") == 1


def test_a_receiver_that_answers_earns_nearly_every_slot_and_keeps_its_order(net):
    urls = [f"good/{number}" for number in range(300)]
    assert [net.send("crm", *urls), net.end("good"), net.end("good")] == [48, 60, 60]
    assert net.send("login", "sms") == 1
    while net.end("good"):
        pass
    assert [url for url in net.sent if "good" in url] == [f"http://{url}" for url in urls]


def test_answered_calls_speed_up_beside_a_silent_backlog_and_get_half_of_what_it_gives_back(net):
    net.send("crm", *["silent"] * 200)
    assert [net.send("login", *["sms"] * 200), *(net.end("sms") for _ in range(5))] == [1, 2, 4, 8, 12, 12]
    net.end("silent", TIMED_OUT)
    assert Counter(flight.url for flight in net.in_flight) == {"http://silent": 24, "http://sms": 24}


def test_a_workflow_with_a_concurrency_of_one_keeps_its_order_across_hosts(net):
    urls = ["host-c/1", "host-a/2", "host-c/3", "host-b/4", "host-a/5"]
    net.queue("flow", *urls, concurrency=1)
    assert [net.end("host") for _ in urls] == [1] * 5
    assert net.sent == [f"http://{url}" for url in urls]


def test_the_lanes_of_a_workflow_that_has_very_many_take_turns(net):
    net.queue("crawl", *[f"host-{number:03}" for number in range(MOST_LANES * 2)] * 3, concurrency=40)
    net.queue("later", "host-z")
    net.end(None)
    assert "http://host-z" in net.sent
    net.end("host")
    assert any(url > f"http://host-{MOST_LANES}" for url in net.sent if url != "http://host-z")
    for _ in range(MOST_LANES):
        net.end("host")
    assert len(net.sent) == MOST_LANES * 6 + 1


def test_a_login_code_of_any_project_leaves_while_real_calls_hang(app, receiver):
    other = app.new_key(project="other")
    with Receiver() as silent:
        silent.hold("/")
        app.save({"t": on("sync", next="a"), "a": post(silent, "/")}, "crm")
        app.save({"a": post(receiver, "/code")}, "login")
        app.call("PUT", "/v1/workflows/login", {"nodes": {"a": post(receiver, "/code")}}, key=other)
        app.post("/v1/events", [{"name": "sync"}] * 100)
        silent.wait_for(48)
        receiver.hold("/code")
        app.post("/v1/workflows/login/runs", key=other)
        receiver.wait_for(1)
        app.start("login")
        receiver.wait_for(2)
        assert len(silent.calls) == 48
        receiver.release()
