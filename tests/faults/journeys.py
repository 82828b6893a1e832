"""The workflows that run during the faults, and the user who feeds them and settles what is uncertain."""

import random
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import httpx2

from tests.faults.receiver import TIMEOUT_SECONDS
from tests.support.nodes import delay, each, on, wait_for

_PATIENCE_SECONDS = 120
_JOURNEYS_PER_MEMBER = 3
_MOST_UNACKNOWLEDGED = 12


def workflows(url):
    def send(name, journey="{{ run.key }}", method="POST", **fields):
        request = {"method": method, "url": url, "json": {"journey": journey, "send": name}}
        patience = {"timeout": f"{TIMEOUT_SECONDS}s", "retry": {"attempts": 20, "delay": "1s"}}
        return {"type": "http_request", **request, **patience, **fields}

    def count(**fields):
        return {"type": "update_member", "set": {"count": "{{ member.count + 1 }}"}, **fields}

    minutely = {"type": "schedule_trigger", "rules": [{"kind": "minutes", "every": 1}], "active": True}
    return {
        "child": {
            "count": count(next="child"),
            "child": send("child"),
        },
        "journey": {
            "joined": on("joined", next="first"),
            "first": count(next="hello"),
            "hello": send("hello", next="pause"),
            "pause": delay("1s", next="items"),
            "items": each([0, 1], "item", next="confirmed"),
            "item": send("item-{{ loop.index }}", next="counted"),
            "counted": count(),
            "confirmed": wait_for("confirmed", since="start", next="call"),
            "call": {"type": "subflow", "workflow": "child", "next": "sync"},
            "sync": send("sync", method="PUT", next="last"),
            "last": count(next="goodbye"),
            "goodbye": send("goodbye"),
        },
        "tick": {
            "minute": {**minutely, "subject": "clock", "key": "{{ trigger.timestamp }}", "next": "count"},
            "count": count(next="tick"),
            "tick": send("tick"),
        },
    }


class User:
    """Does what the docs say: after a 503 or a broken connection, sends the same again, to any server."""

    def __init__(self, urls, key, incidents):
        self.accepted = {}
        self.settled = 0
        self._urls = urls
        self._http = httpx2.Client(headers={"Authorization": f"Bearer {key}"}, trust_env=False, verify=False)
        self._incidents = incidents
        self._threads = ThreadPoolExecutor(_MOST_UNACKNOWLEDGED)
        self._journeys = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._threads.shutdown(cancel_futures=True)
        self._http.close()

    def call(self, method, path, body=None, timeout=_PATIENCE_SECONDS):
        deadline, setbacks = time.monotonic() + _PATIENCE_SECONDS, Counter()
        while time.monotonic() < deadline:
            try:
                response = self._http.request(method, random.choice(self._urls) + path, json=body, timeout=timeout)
            except httpx2.TransportError as error:
                setbacks[type(error).__name__] += 1
                timeout += isinstance(error, httpx2.TimeoutException)  # the machine may just be slow
            else:
                if response.is_success:
                    return response.json()
                setbacks[response.status_code] += 1
                if response.status_code != 503:
                    self._incidents.append(f"{method} {path} was answered with {response.text}")
            time.sleep(0.2)
        raise TimeoutError(f"no server would take {method} {path} {body}: {dict(setbacks)}")

    def everything(self, path):
        rows, cursor = [], ""
        while cursor is not None:
            page = self.call("GET", f"{path}{'&' if '?' in path else '?'}limit=1000&cursor={cursor}")
            rows, cursor = rows + page["data"], page["nextCursor"]
        return rows

    def set_up(self, receiver_url, journeys):
        for member in ["clock", *{_member(number) for number in range(journeys)}]:
            self.call("POST", "/v1/members", {"id": member, "count": 0})
        for id, nodes in workflows(receiver_url).items():
            self.call("PUT", f"/v1/workflows/{id}", {"id": id, "nodes": nodes})

    def begin_journey(self):
        """It holds the next fault up while too many are unacknowledged, or faults could keep every server down."""
        for journey in self._journeys[:-_MOST_UNACKNOWLEDGED]:
            journey.result()
        self._journeys.append(self._threads.submit(self._trigger, len(self._journeys)))

    def wait_for_acknowledgements(self):
        for journey in self._journeys:
            journey.result()

    def schedule(self):
        [trigger] = self.everything("/v1/workflows/tick/triggers")
        return trigger

    def settle(self, receiver):
        """Says `done` or `retry` to each uncertain step, by whether the receiver has done it."""
        for run in self.everything("/v1/runs?attention=true"):
            steps = f"/v1/runs/{run['id']}/steps"
            for step in self.everything(steps):
                if step["status"] == "uncertain":
                    outcome = "done" if receiver.has_done(**step["input"]["json"]) else "retry"
                    self.call("POST", f"{steps}/{step['id']}/resolve", {"outcome": outcome})
                    self.settled += 1

    def _trigger(self, number):
        journey, member = f"j{number}", _member(number)
        about = {"subject": member, "key": journey}
        runs = self._publish({"name": "joined", "id": journey, **about})["runs"]
        self.accepted[journey] = {"member": member, "runs": [run["id"] for run in runs]}
        time.sleep(number % 4 * 0.5)  # so that the event comes before, around or after the start of its wait
        self._publish({"name": "confirmed", "id": f"{journey}-confirmed", **about})

    def _publish(self, event):
        """It does not wait for a server that is frozen."""
        return self.call("POST", "/v1/events", event, timeout=3)["data"]


def _member(number):
    """Journeys that run side by side share a member, so a lost update shows."""
    return f"m{number // _JOURNEYS_PER_MEMBER}"
