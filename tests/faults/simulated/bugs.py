"""Bugs to plant in Compasso, at least one for each rule, which show that the simulation finds what it looks for."""

from typing import NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from compasso.clients.guard import not_sent
from compasso.core.run.outcomes import Verdict
from compasso.engine.feature import Chat
from compasso.engine.pauses import Pauses
from compasso.features.broadcasts import operations as broadcasts
from compasso.features.broadcasts.addressing import Addressing
from compasso.features.messaging import checks, sending
from compasso.features.messaging.record import Record
from compasso.features.messaging.replies.questions import Questions
from compasso.features.messaging.sources import Sources
from compasso.service.tokens import Holder
from compasso.worker import lease
from compasso.worker.performer import Performer
from tests.faults.simulated.workload import SHARED_PHONE, Focus


class Bug(NamedTuple):
    rule: str
    planted: object
    """The bug is there within this context."""
    focus: Focus
    """It keeps the workload to what the bug is about, so that few seeds are needed."""


async def _recover_nothing(writer):
    pass


def _ignore_opt_outs_by_sms(batch, recipient, topic, check=checks._lack_of_consent):
    return None if recipient.channel == "sms" else check(batch, recipient, topic)


def _reuse_the_last_address(batch, recipient, reach=sending.reach):
    address, objection = reach(batch, recipient)
    return vars(batch.engine).setdefault("last_address", address), objection


def _look_in_the_wrong_chat(questions, step_id):
    return questions.open_in(Chat("whatsapp", "whatsapp", SHARED_PHONE))


def _cancel_nothing(batch, broadcast):
    broadcasts.set_state(batch, replace(broadcast, state="stopped", after=None))


def _keep_the_first_refresh_token(holder, grant):
    return holder.client.refresh_token


BUGS = {
    "commits_are_not_synced": Bug(
        "lost",
        patch("compasso.store.db.sqlite._PRAGMAS", ["synchronous = NORMAL"]),
        Focus(["news"], count=10, fault="power_cut_after_commit"),
    ),
    "a_late_failure_has_no_fallback": Bug(
        "lost",
        patch.object(sending.Sending, "_fallback", lambda *_: None),
        Focus(["news"], count=5, fault="late_failure"),
    ),
    "an_erasure_takes_the_fallbacks_of_others": Bug(
        "lost",
        patch.object(Sources, "hold_nobody_else", return_value=False),
        Focus([], ["send_to_all", "erase"], count=6, fault="late_failure", mailings=["circular"]),
    ),
    "a_mail_with_no_reply_counts_as_unsent": Bug(
        "twice",
        patch("compasso.clients.smtp.session.unanswered", not_sent),
        Focus(["receipt"], count=5, fault="reply_to_mail_lost"),
    ),
    "relatives_each_get_a_broadcast": Bug(
        "twice",
        patch.object(Addressing, "shared_digests", lambda _: {}),
        Focus([], ["send_to_all"], count=3, mailings=["broadcast"]),
    ),
    "a_dead_workers_sends_count_as_not_done": Bug(
        "twice",
        patch.object(lease, "_LOST", replace(lease._LOST, verdict=Verdict.NOT_DONE)),
        Focus(["drip"], count=10, fault="crash_after_send"),
    ),
    "a_spent_refresh_token_is_kept": Bug(
        "twice",
        patch.object(Holder, "refresh_token", _keep_the_first_refresh_token),
        Focus(["drip"], count=8, fault="token_revoked"),
    ),
    "an_address_is_cached": Bug(
        "wrong_person", patch.object(sending, "reach", _reuse_the_last_address), Focus(["news"], count=8)
    ),
    "a_quote_answers_another_question": Bug(
        "wrong_person", patch.object(Questions, "open_of", _look_in_the_wrong_chat), Focus(["survey"])
    ),
    "a_fallback_ignores_opt_outs": Bug(
        "opted_out",
        patch.object(checks, "_lack_of_consent", _ignore_opt_outs_by_sms),
        Focus(["drip"], ["change_consent"]),
    ),
    "erasure_leaves_the_runs": Bug(
        "erased", patch("compasso.features.members.erasure.erase_runs"), Focus(["news"], ["erase"])
    ),
    "a_cap_counts_nothing": Bug(
        "over_cap", patch.object(Record, "times_sent", lambda *_: []), Focus(["news"], count=10)
    ),
    "a_pause_holds_nothing": Bug(
        "paused", patch.object(Pauses, "pause", lambda *_: None), Focus(["invoice", "news"], ["pause"])
    ),
    "a_stop_cancels_nothing": Bug(
        "paused",
        patch.object(broadcasts, "_cancel_some", _cancel_nothing),
        Focus([], ["send_to_all"], count=5, fault="connection_refused", mailings=["broadcast"]),
    ),
    "a_dead_workers_claims_stay": Bug(
        "stuck",
        patch("compasso.worker.worker.recover", _recover_nothing),
        Focus(["drip"], count=8, fault="crash_before_send"),
    ),
    "a_result_is_written_only_once": Bug(
        "errors",
        patch.object(Performer, "_write_until_available", lambda self, *job: self._writer.write(*job)),
        Focus(["news"], count=8),
    ),
}
