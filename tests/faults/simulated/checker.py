"""Holds the evidence against the guarantees. It imports nothing of Compasso's, and reads none of its tables."""

from collections import Counter, defaultdict
from datetime import datetime, timedelta
from itertools import pairwise

from tests.faults.simulated.evidence import NAME, UNKNOWN_MAILBOX

_SENDS = {
    "drip": ("first", "order", "second"),
    "receipt": ("paid", "shipped"),
    "news": ("news",),
    "survey": ("ask",),
    "invoice": ("bill",),
    "help": ("closed",),
    "visit": ("remind",),
}
_CHANNELS = {
    "first": ("whatsapp", "sms"),
    "order": ("erp",),
    "second": ("sms",),
    "paid": ("email",),
    "shipped": ("email", "whatsapp"),
    "news": ("whatsapp", "sms"),
    "ask": ("whatsapp", "sms"),
    "bill": ("whatsapp",),
    "closed": ("whatsapp",),
    "remind": ("whatsapp", "email", "sms"),
    "cast": ("whatsapp", "email"),
}
_CAP_SECONDS = 3600
_TIME_TO_ANSWER = timedelta(hours=3)
_ON_ITS_WAY = 1
"""What was claimed just before an opt-out, a pause or an erasure may begin to leave this many seconds after it."""
_FILE_ON_ITS_WAY = 10
_TOKEN_ON_ITS_WAY = 60


def violations(evidence):
    """Returns each as the name of its rule and a sentence."""
    return [
        (rule.__name__, sentence) for rule in (RULES if evidence.stored else [errors]) for sentence in rule(evidence)
    ]


def lost(evidence):
    """What was acknowledged is there at the end, and what a run was to send has arrived or has a good reason not to."""
    runs, outcomes = _by(evidence.runs, "key"), _by(evidence.outcomes, "journey")
    for key, journey in evidence.journeys.items():
        if journey.member.erased or journey.is_called_off or _began_in_merge(journey):
            continue
        if journey.workflow == "visit" and evidence.wrong_clocks and not runs[key]:
            continue  # By a clock that is ahead, its time may have passed.
        if not runs[key] and not any(_has_lost_its_key(evidence, run, journey) for run in runs[None]):
            yield f"{key} of {journey.workflow} has no run"
        elif runs[key] and runs[key][0]["status"] == "cancelled":
            yield f"{key} was cancelled by nobody"
        elif runs[key] and runs[key][0]["status"] == "completed":
            if not outcomes[key]:
                yield f"{key} completed, and its record is not there"
            for node in _SENDS[journey.workflow]:
                yield from _unsent(evidence, (key, node), journey.member)
    for mailing in evidence.mailings.values():
        for member in evidence.members.values():
            is_excused = member.erased or mailing.is_stopped or _counted_on_erased(evidence, mailing, member)
            if member.is_in_segment and not is_excused:
                yield from _unsent(evidence, (mailing.key, "cast"), member)
    homes = {member.phone: member.home for member in evidence.members.values()}
    erased = {member.home for member in evidence.members.values() if member.erased}
    for key, phone in evidence.replies.items():
        has_left = any(one.label == (key, "reply") for one in evidence.arrivals)
        if not (has_left or homes[phone] in erased or _has_said_stop(evidence, homes[phone])):
            yield f"{key} reply never arrived"
    heard = Counter(message["text"] for message in evidence.messages if message["direction"] == "in")
    for text, count in Counter(said.text for said in evidence.said if homes[said.phone] not in erased).items():
        if heard[text] < count:
            yield f"{text!r} was written {count} times, and is on record {heard[text]} times"
    for said in evidence.said:
        if said.file and homes[said.phone] not in erased and not evidence.files.get(said.text, "").endswith(said.file):
            yield f"the file of {said.text!r} is not there"


def twice(evidence):
    """Staff settle every doubt truthfully, so nothing at all may arrive twice, but a question that is asked again."""
    for label, count in Counter(one.label for one in evidence.arrivals if one.is_delivered).items():
        if count > (2 if label[1] == "again" else 1) and label[1] != "cast":
            yield f"{' '.join(label)} arrived {count} times"
    for mailing in evidence.mailings.values():
        for member in evidence.members.values():
            yield from _repeats(evidence, mailing, member)
    for what, rows, field in (("runs", evidence.runs, "key"), ("records", evidence.outcomes, "journey")):
        for key, found in _by(rows, field).items():
            if key in evidence.journeys and len(found) > 1:
                yield f"{key} has {len(found)} {what}"
    for token in evidence.spent_tokens:
        yield f"{token} was presented after it had been spent"
    written = Counter(said.text for said in evidence.said)
    for text, count in Counter(one["text"] for one in evidence.messages if one["direction"] == "in").items():
        if text and count > written[text]:
            yield f"{text!r} was written {written[text]} times, and is on record {count} times"
    for answer, found in _by(evidence.outcomes, "answer").items():
        if answer and len(found) > 1:
            yield f"{answer} answered {len(found)} questions"


def wrong_person(evidence):
    """A message has its own member's data and goes to their phone, and an answer goes to its own question."""
    for arrival in evidence.arrivals:
        key = arrival.label[0]
        if key in evidence.replies and arrival.to != evidence.replies[key]:
            yield f"{arrival.text!r} went to {arrival.to}"
        if key in evidence.mailings:
            readers = [one for one in evidence.members.values() if arrival.to in one.addresses and one.is_in_segment]
            names = {one.name for reader in readers for one in _selves(evidence, reader)}
            if not readers or not set(NAME.findall(arrival.text)) <= names:
                yield f"{arrival.text!r} went to {arrival.to}"
        if journey := evidence.journeys.get(key):
            selves = _selves(evidence, journey.member)
            if arrival.to and not any(arrival.to in one.addresses for one in selves):
                yield f"{arrival.text!r} went to {arrival.to}"
            if not set(NAME.findall(f"{arrival.text} {arrival.file}")) <= {one.name for one in selves}:
                yield f"{arrival.text!r} names someone other than {journey.member.name}"
            if arrival.file and arrival.file.split()[0] != key:
                yield f"{arrival.text!r} came with the file of {arrival.file}"
    answers = {said.text: said for said in evidence.said}
    for outcome in evidence.outcomes:
        journey = evidence.journeys[outcome["journey"]]
        selves = _selves(evidence, journey.member)
        if (who := outcome.get("who")) and who not in {one.id for one in selves}:
            yield f"the record of {journey.key} belongs to {who}"
        if said := answers.get(str(outcome.get("answer"))):
            is_early = said.channel == "whatsapp" and said.at < journey.began_at - 1 and not evidence.wrong_clocks
            is_for_another = said.quotes and said.quotes.label[0] != journey.key
            if is_early or is_for_another or said.phone not in {one.phone for one in selves}:
                yield f"{journey.key} took the answer {said.text}, which was to another question"


def opted_out(evidence):
    for arrival in evidence.arrivals:
        if any(
            address == arrival.to and _is_after(arrival, span.acknowledged) for address, span in evidence.unsubscribed
        ):
            yield f"{arrival.text!r} went to {arrival.to}, which had unsubscribed"
        words = [said for said in evidence.said if said.phone == arrival.to]
        returns = [one for one in words if one.text == "VOLTAR" and one.channel == arrival.channel]
        for stop in (one for one in words if one.text == "SAIR" and _is_after(arrival, one.span.acknowledged)):
            if not any(one.span.began < arrival.began and _may_undo(evidence, one, stop) for one in returns):
                yield f"{arrival.text!r} went by {arrival.channel} after the opt-out {stop.id}"


def erased(evidence):
    for member in evidence.members.values():
        if member.erased:
            for arrival in evidence.arrivals:
                if member.name in arrival.text and _is_after(arrival, member.erased.acknowledged):
                    yield f"{arrival.text!r} left after its member was erased"
            if member.name.encode() in evidence.stored:
                yield f"{member.name} is still on the disk"


def over_cap(evidence):
    by_member = defaultdict(list)
    for arrival in evidence.arrivals:
        if arrival.label[1] == "news" and arrival.is_delivered:
            by_member[evidence.journeys[arrival.label[0]].member.id].append(arrival)
    for arrivals in by_member.values():
        for one, following in pairwise(arrivals):
            is_clock_right = all(wrong.began > following.began for wrong in evidence.wrong_clocks)
            if following.at - one.at < _CAP_SECONDS - 60 and is_clock_right:
                yield f"{following.text!r} came {following.at - one.at:.0f} s after {one.text!r}"


def paused(evidence):
    for pause in evidence.pauses:
        for arrival in evidence.arrivals:
            source = evidence.journeys.get(arrival.label[0]) or evidence.mailings.get(arrival.label[0])
            is_held = pause.workflow is None or (source and source.workflow == pause.workflow)
            if is_held and _is_after(arrival, pause.since) and arrival.began < pause.until:
                yield f"{arrival.text!r} left during a pause"
    for arrival in evidence.arrivals:
        if (mailing := evidence.mailings.get(arrival.label[0])) and _is_after(arrival, mailing.stopped_at):
            yield f"{arrival.text!r} left after its broadcast was stopped"


def stuck(evidence):
    """A run may end as failed only where its member is gone, or an erasure has emptied it."""
    erased = {member.home for member in evidence.members.values() if member.erased}
    for run in evidence.runs:
        journey = evidence.journeys.get(run["key"])
        member = evidence.members.get(run["subject"])
        may_fail = (journey.member.erased or _began_in_merge(journey)) if journey else member and member.home in erased
        if run["status"] not in ("completed", "cancelled") and not (run["status"] == "failed" and may_fail):
            yield f"run {run['id']} of {run['workflowId']} for {run['key']} is {run['status']}: {run.get('error')}"
    for broadcast in evidence.broadcasts:
        if broadcast["status"] not in ("done", "stopped"):
            yield f"broadcast {broadcast['id']} is {broadcast['status']}"
    for message in evidence.messages:
        if message["status"] == "held":
            yield f"{message['text']!r} is still held, as {message['reason']}"


def errors(evidence):
    yield from evidence.errors


RULES = (lost, twice, wrong_person, opted_out, erased, over_cap, paused, stuck, errors)


def _by(rows, field):
    found = defaultdict(list)
    for row in rows:
        found[row.get(field)].append(row)
    return found


def _selves(evidence, member):
    """Returns the member, and any other with whom they were merged."""
    whole = member.merged_into or member.id
    return [one for one in evidence.members.values() if whole in (one.id, one.merged_into)]


def _began_in_merge(journey):
    """Tells whether the journey reached Compasso only when its member's id was nobody's."""
    return journey.member.merged and journey.acknowledged > journey.member.merged.began


def _has_lost_its_key(evidence, run, journey):
    """A run that took a message from the phone of a relative is emptied if that relative is erased."""
    if not any(one.erased and one.home == journey.member.home for one in evidence.members.values()):
        return False
    if journey.run_ids:  # Only the first answer to an event names its runs.
        return run["id"] in journey.run_ids
    return run["workflowId"] == journey.workflow and run["subject"] in {
        one.id for one in _selves(evidence, journey.member)
    }


def _tries(evidence, label, member):
    """Returns each arrival of a message for a member. A mailing's are told apart by the name, or else the address."""
    found, selves = [one for one in evidence.arrivals if one.label == label], _selves(evidence, member)
    if not (mailing := evidence.mailings.get(label[0])):
        return found
    if mailing.is_personal:
        return [one for one in found if any(self.name in one.text for self in selves)]
    return [one for one in found if any(one.to in self.addresses for self in selves)]


def _repeats(evidence, mailing, member):
    """Two who are merged while a mailing is under way may each have had theirs, unless it was one for both."""
    selves = _selves(evidence, member)
    is_merged_since = any(one.merged and one.merged.acknowledged > mailing.span.began for one in selves)
    most = len({one.name if mailing.is_personal else one.email for one in selves}) if is_merged_since else 1
    delivered = [one.to for one in _tries(evidence, (mailing.key, "cast"), member) if one.is_delivered]
    # Relatives may get one text by different channels, so for them it is each address that gets it once.
    is_ambiguous = any(one.phone == member.phone and one is not member for one in evidence.members.values())
    count = max(Counter(delivered).values(), default=0) if is_ambiguous and not mailing.is_personal else len(delivered)
    if count > most:
        yield f"{mailing.key} arrived {count} times for {member.id}"


def _unsent(evidence, label, member):
    """A message that was not delivered needs a reason for each of its channels.

    One reason will do if its outcome was ever unknown. A question is not sent again at all if it may have gone, or if
    it had timed out before its failure was reported.
    """
    tries = _tries(evidence, label, member)
    if label[1] == "ask":
        tries += _tries(evidence, (label[0], "again"), member)  # It holds the whole question.
    on_record = [one for one in evidence.messages if (one["text"] or "").startswith(" ".join(label))]
    if any(one.is_delivered for one in tries):
        return
    if label[1] == "ask" and any(one["reason"] == "uncertain" or _failed_too_late(evidence, one) for one in on_record):
        return
    channels, tried = _CHANNELS[label[1]], {one.channel for one in tries}
    untried = [one for one in channels if one not in tried and not _is_out_of_reach(evidence, member.home, one)]
    was_doubted = any((label, to) in evidence.doubted for one in _selves(evidence, member) for to in one.addresses)
    if len(untried) >= (len(channels) if was_doubted else 1):
        fates = [(one["subject"], one["channel"], one["status"], one["reason"]) for one in on_record]
        yield f"{' '.join(label)} never went to {member.id} by {untried[0]}: {fates}"


def _failed_too_late(evidence, question):
    """A clock that was ahead may have ended it before its timeout, and then its run has ended too."""
    if question["status"] != "failed" or not question["sentAt"]:
        return False
    ends = [run["endedAt"] for run in evidence.runs if run["id"] == question["runId"] and run["endedAt"]]
    times_out_at = datetime.fromisoformat(question["sentAt"]) + _TIME_TO_ANSWER
    return datetime.fromisoformat(question["changedAt"]) >= min([times_out_at, *map(datetime.fromisoformat, ends)])


def _counted_on_erased(evidence, mailing, member):
    """A text for two is not sent again for the second, if it may have gone when the first was erased."""
    relatives = [one for one in evidence.members.values() if one.phone == member.phone and one.erased]
    return not mailing.is_personal and any(one.erased.acknowledged > mailing.span.began for one in relatives)


def _is_out_of_reach(evidence, home, channel):
    if channel != "email":
        return channel != "erp" and _has_said_stop(evidence, home)
    closed = {UNKNOWN_MAILBOX, *evidence.full_mailboxes, *(address for address, _ in evidence.unsubscribed)}
    return any(member.email in closed for member in evidence.members.values() if member.home == home)


def _has_said_stop(evidence, home):
    phones = {member.phone for member in evidence.members.values() if member.home == home}
    return any(said.text == "SAIR" and said.phone in phones for said in evidence.said)


def _is_after(arrival, time):
    if arrival.channel == "erp":
        return arrival.began > time + _TOKEN_ON_ITS_WAY
    return arrival.began > time + (_FILE_ON_ITS_WAY if arrival.file else _ON_ITS_WAY)


def _may_undo(evidence, comeback, stop):
    """WhatsApp says when each was written, to the second. An SMS counts when it arrives.

    A clock that is behind dates an opt-out too early, so an older word to come back that is heard after it may win.
    """
    is_dated = comeback.channel == "whatsapp" and all(
        one.began > stop.span.acknowledged for one in evidence.wrong_clocks
    )
    latest = comeback.span.began if is_dated else comeback.span.acknowledged
    return latest > stop.span.began - 1
