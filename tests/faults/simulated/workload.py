"""What people do while the faults strike: other systems publish events, members write, and staff run the project."""

import asyncio
import itertools
from datetime import UTC, datetime
from typing import NamedTuple

from tests.faults.simulated.evidence import UNKNOWN_MAILBOX, Journey, Member, Pause, Span
from tests.faults.simulated.mailings import send_to_all
from tests.faults.simulated.project import FOR_ALL, FOR_ONE, workflow

SHARED_PHONE = "+5511987650000"

_MINUTE, _HOUR, _DAY = 60, 3600, 86400
_ACTS = {
    "begin_journey": 32,
    "let_time_pass": 8,
    "write_in": 6,
    "send_to_all": 4,
    "attend": 4,
    "mend_runs": 4,
    "change_consent": 3,
    "edit_workflow": 3,
    "pause": 3,
    "break_service": 3,
    "unsubscribe": 1,
    "cut_off": 1,
    "cancel": 1,
    "merge": 1,
    "erase": 1,
    "set_clock_wrong": 1,
}
"""Each is a method of the workload, with its usual weight."""
_ROUNDS_TO_SETTLE = 50
_ENDED = ("completed", "cancelled", "failed", "done", "stopped")


class Focus(NamedTuple):
    workflows: list[str]
    acts: list[str] = ()
    """These come besides journeys and the passing of time."""
    count: int = 20
    fault: str | None = None
    """It is far more likely than usual."""
    mailings: list[str] = ("broadcast", "broadcast", *FOR_ALL)


class Workload:
    def __init__(self, machine):
        self._machine, self._call = machine, machine.call
        self._loop, self._internet, self._evidence = machine.loop, machine.internet, machine.evidence
        self._random = machine.loop.random
        self._numbers = itertools.count(101)
        self._present = []
        """The members whom nobody has begun to erase or to merge away."""
        self._taken = set()
        """What some act is in the middle of changing, which others leave alone."""
        self._internet.on_delivery = lambda arrival: self._internet.spawn(self._answer(arrival))

    async def play(self, focus):
        for home in range(5):
            email = UNKNOWN_MAILBOX if home == 3 else f"home{home}@example.org"
            await self._add_member(home, f"+551198765000{home}", email)
        await self._add_member(0, SHARED_PHONE, self._random.choice(("home0@example.org", "work0@example.org")))
        await self._add_member(1, "+5511987650009", "work1@example.org")
        self._mailings = (focus or Focus([])).mailings
        if focus:
            weights = {"begin_journey": 6 * bool(focus.workflows), "let_time_pass": 1} | dict.fromkeys(focus.acts, 2)
            self._workflows, self._loop.harshness, count = focus.workflows, 1, focus.count
            self._loop.stressed = focus.fault
        else:
            # Each seed leaves some acts out and stresses others, which reaches corners that an even mix does not.
            weights = {act: weight * self._random.choice((0, 1, 1, 3)) for act, weight in _ACTS.items()}
            weights["begin_journey"] = _ACTS["begin_journey"]
            self._workflows = self._random.choices(FOR_ONE, k=7)
            self._loop.harshness, count = self._random.choice((1, 1.5, 2.5)), 100
        for act in self._random.choices(list(weights), list(weights.values()), k=count):
            self._internet.spawn(getattr(self, f"_{act}")())
            await asyncio.sleep(self._random.expovariate(2))
        self._loop.harshness = 0
        await self._settle()
        await self._look()

    # Members and other systems

    async def _add_member(self, home, phone, email):
        number = next(self._numbers)
        member = Member(f"m{number}", f"Name{number}x", phone, email, home, is_in_segment=home != 4)
        self._evidence.members[member.id] = member
        fields = {"name": member.name, "phone": phone, "email": email, "flock": member.is_in_segment}
        await self._call("POST", "/v1/members", {"id": member.id, **fields})
        self._present.append(member)

    async def _begin_journey(self):
        key, id, member = f"j{next(self._numbers)}", self._random.choice(self._workflows), self._someone()
        journey = Journey(key, id, member, self._loop.true_time())
        self._evidence.journeys[key] = journey
        if id == "visit":
            at = datetime.fromtimestamp(int(self._loop.true_time()) + 5 * _MINUTE, UTC).isoformat()
            record = {"id": key, "who": member.id, "at": at}
            await self._call("POST", "/v1/collections/visits/records", record, may_be=(409, 422))
            journey.is_called_off |= self._loop.true_time() > journey.began_at + 14 * _MINUTE
        else:
            event = {"id": key, "name": id, "subject": member.id, "key": key}
            journey.run_ids = [run["id"] for run in (await self._call("POST", "/v1/events", event)).data["runs"]]
        journey.acknowledged = self._loop.time()

    async def _answer(self, arrival):
        if arrival.label[1] in ("ask", "again") and self._random.random() < 0.8:
            await asyncio.sleep(self._loop.delay(0.3))
            text = str(next(self._numbers)) if self._random.random() < 0.75 else "what?"
            quotes = arrival if arrival.channel == "whatsapp" and self._random.random() < 0.5 else None
            await self._internet.say(arrival.channel, arrival.to, text, quotes=quotes)

    async def _write_in(self):
        channel, number = self._channel(), next(self._numbers)
        file = f"scan {number}" if channel == "whatsapp" and self._random.random() < 0.5 else ""
        await self._internet.say(channel, self._someone().phone, f"hello{number} there", file=file)

    async def _change_consent(self):
        phone = self._someone().phone
        for word in ("SAIR", "VOLTAR", "SAIR")[: self._random.randint(1, 3)]:
            self._internet.spawn(self._internet.say(self._channel(), phone, word))
            await asyncio.sleep(self._random.uniform(1.5, 6))

    async def _unsubscribe(self):
        if mails := [one for one in self._evidence.arrivals if one.link]:
            mail = self._random.choice(mails)
            self._evidence.unsubscribed.append((mail.to, span := Span(self._loop.time())))
            await self._call("POST", mail.link, b"List-Unsubscribe=One-Click")
            span.acknowledged = self._loop.time()

    # Staff

    async def _send_to_all(self):
        await send_to_all(self._machine, f"b{next(self._numbers)}", self._random.choice(self._mailings))

    async def _attend(self):
        for conversation in await self._machine.all("/v1/conversations?status=open"):
            path, key = f"/v1/conversations/{conversation['id']}", f"r{next(self._numbers)}"
            if self._loop.harshness:
                reply, headers = {"text": f"{key} reply"}, {"idempotency-key": key}
                if (await self._call("POST", f"{path}/messages", reply, headers, may_be=(404, 409))).status == 201:
                    self._evidence.replies[key] = conversation["address"]
            if not self._loop.harshness or self._random.random() < 0.6:
                await self._call("PATCH", path, {"status": "closed"}, may_be=(404,))

    async def _mend_runs(self):
        """Retries what failed, and settles each uncertain step truthfully, as one who has asked the recipient."""
        if "runs" in self._taken:
            return
        self._taken.add("runs")
        for run in await self._machine.all("/v1/runs?attention=true"):
            if run["status"] == "failed":
                await self._machine.request("POST", f"/v1/runs/{run['id']}/retry", {"latest": True})
                continue
            # A fallback's run is deleted as soon as it ends.
            steps = await self._call("GET", f"/v1/runs/{run['id']}/steps?limit=1000", may_be=(404,))
            for step in steps.data if steps.status == 200 else ():
                if step["status"] == "uncertain":
                    if self._machine.has_second_worker:
                        await self._loop.still()  # A worker that was taken for dead may still be sending it.
                    # A step whose member was erased has no input, and staff can only guess.
                    has_come = self._has_come(step) if step["input"] else self._random.random() < 0.5
                    path = f"/v1/runs/{run['id']}/steps/{step['id']}/resolve"
                    # It is not repeated, since by then the step may be in doubt about another attempt.
                    await self._machine.request("POST", path, {"outcome": "done" if has_come else "retry"})
        self._taken.remove("runs")

    def _has_come(self, step):
        label, to = tuple(_text_of(step).split()[:2]), step["input"].get("to")
        self._evidence.doubted.add((label, to))
        found = [one for one in self._evidence.arrivals if one.label == label and one.is_delivered]
        if label[0] in self._evidence.mailings:
            return any((one.text, one.to) == (_text_of(step), to) for one in found)
        return bool(found)

    async def _cancel(self):
        if runs := [run for run in await self._machine.all("/v1/runs?status=waiting") if run["key"]]:
            run = self._random.choice(runs)
            if journey := self._evidence.journeys.get(run["key"]):
                journey.is_called_off = True
                await self._call("POST", f"/v1/runs/{run['id']}/cancel", may_be=(409,))

    async def _edit_workflow(self):
        id = self._random.choice(self._in_use())
        await self._call("PUT", f"/v1/workflows/{id}", workflow(id, next(self._numbers)))
        await self._call("POST", f"/v1/workflows/{id}/migrate", {}, may_be=(409,))  # Another may have saved it since.

    async def _pause(self):
        if (id := self._random.choice((None, *self._in_use()))) in self._taken:
            return
        self._taken.add(id)
        path = f"/v1/workflows/{id}" if id else "/v1/sending"
        await self._call("POST", f"{path}/pause")
        self._evidence.pauses.append(pause := Pause(id, self._loop.time()))
        await asyncio.sleep(self._random.uniform(1, 12))
        pause.until = self._loop.time()
        await self._call("POST", f"{path}/resume")
        self._taken.remove(id)

    async def _merge(self):
        home = self._random.randrange(2)
        pair = [member for member in self._present if member.home == home]
        if len(pair) == 2:
            kept, gone = self._random.sample(pair, 2)
            self._present.remove(gone)
            gone.merged, gone.merged_into = Span(self._loop.time()), kept.id
            self._taken.add(kept.id)
            await self._call("POST", f"/v1/members/{kept.id}/merge", {"from": gone.id}, may_be=(404,))
            gone.merged.acknowledged = self._loop.time()
            self._taken.remove(kept.id)

    async def _erase(self):
        if len(self._present) > 3 and (member := self._someone()).id not in self._taken:
            self._present.remove(member)
            span = Span(self._loop.time())
            for one in self._evidence.members.values():
                if member.id in (one.id, one.merged_into):
                    one.erased = span
            await self._call("DELETE", f"/v1/members/{member.id}", may_be=(404,))
            span.acknowledged = self._loop.time()

    # The world

    async def _break_service(self):
        service = self._random.choice(("whatsapp", "sms", "email", "shop", "erp"))
        if service not in self._internet.outages and self._loop.strikes("outage", 2):
            self._internet.break_down(service)
            await asyncio.sleep(self._random.uniform(2, 15))
            del self._internet.outages[service]

    async def _cut_off(self):
        process = self._random.choice(self._machine.processes)
        if process.is_ready and not (process.is_dead or process.is_cut_off) and self._loop.strikes("cut_off", 2):
            process.is_cut_off = True
            self._evidence.note(self._loop.time(), "cut off from the database")
            await asyncio.sleep(self._random.uniform(2, 25))
            process.is_cut_off = False

    async def _set_clock_wrong(self):
        if not self._loop.clock_error and self._loop.strikes("clock_jump", 2):
            self._evidence.wrong_clocks.append(span := Span(self._loop.time()))
            self._loop.clock_error = self._random.choice((-1, 1)) * self._random.choice((5 * _MINUTE, 3 * _HOUR, _DAY))
            self._evidence.note(self._loop.time(), "the clock is wrong by", self._loop.clock_error)
            await asyncio.sleep(self._random.uniform(1, 10))
            self._loop.clock_error, span.acknowledged = 0, self._loop.time()
            self._evidence.note(self._loop.time(), "the clock is right")

    async def _let_time_pass(self, seconds=None):
        await self._machine.let_time_pass(seconds or self._random.choice((20, 2 * _MINUTE, 15 * _MINUTE, _HOUR)))

    # The end

    async def _settle(self):
        """Gives every run the time and the help that it needs, and then lets the nightly work be done."""
        calm = 0
        for round in range(_ROUNDS_TO_SETTLE):
            await asyncio.sleep(1.5)
            while self._internet.under_way:
                await asyncio.wait(self._internet.under_way)
            await self._mend_runs()
            await self._attend()
            runs = await self._machine.all("/v1/runs")
            runs += await self._machine.all("/v1/broadcasts") if self._evidence.mailings else []
            calm = calm + 1 if all(run["status"] in _ENDED for run in runs) else 0
            if calm == 3:
                break
            await self._let_time_pass(min(30 * _MINUTE * 2**round, 5 * _HOUR))
        for _ in range(5 if any(member.erased for member in self._evidence.members.values()) else 1):
            await self._let_time_pass(_DAY)
            await asyncio.sleep(6)

    async def _look(self):
        evidence, machine = self._evidence, self._machine
        evidence.runs = await machine.all("/v1/runs")
        evidence.messages = await machine.all("/v1/messages")
        evidence.broadcasts = await machine.all("/v1/broadcasts")
        evidence.outcomes = await machine.all("/v1/collections/outcomes/records")
        for message in evidence.messages:
            for file in (message["content"] or {}).get("attachments", ()):
                content = await self._call("GET", f"/v1/files/{file['id']}/content")
                evidence.files[message["text"]] = content.body.decode()
        evidence.stored = b"".join(machine.disk.files().values())

    def _in_use(self):
        return [
            *self._workflows,
            *(one.workflow for one in self._evidence.mailings.values() if one.workflow in FOR_ALL),
        ]

    def _someone(self):
        return self._random.choice(self._present)

    def _channel(self):
        return self._random.choice(("whatsapp", "whatsapp", "sms"))


def _text_of(step):
    request = step["input"]
    return request.get("text") or (request.get("json") or {}).get("text", "")
