"""Messages to members: templates, sending, replies, opt-outs, and the record of them all."""

from collections.abc import Sequence

from compasso.core.run.state import Run
from compasso.engine.batch import Batch
from compasso.engine.feature import BuiltInWorkflow, Feature, TimedJob
from compasso.features.messaging.addressing import reach
from compasso.features.messaging.consent_words import is_opt_out
from compasso.features.messaging.entries import end_messages_of
from compasso.features.messaging.fallback import FALLBACK_DOCUMENT, FALLBACK_WORKFLOW, Fallback, Origin
from compasso.features.messaging.inbound import InboundReport, take, take_early_notices
from compasso.features.messaging.letters import BROADCAST_PREFIX, REPLY_WORKFLOW
from compasso.features.messaging.listing import Holds, MessageView, holds_in_force, message_view, read_cursor, why
from compasso.features.messaging.model import Content
from compasso.features.messaging.nodes import Messaging, SendMessage
from compasso.features.messaging.outbound import Messages, erase_messages, forget_links, missing_template
from compasso.features.messaging.preview import MemberScope
from compasso.features.messaging.record import (
    Recipient,
    Record,
    erase_messages_of,
    erase_record,
    forget_mentions,
    forget_record,
)
from compasso.features.messaging.record_store import FATE_COLUMNS, MessageFilter, MessageStore, StoredMessage, messages
from compasso.features.messaging.replies.nodes import Ask
from compasso.features.messaging.replies.publishing import RECEIVED, UNHANDLED, pass_to_staff
from compasso.features.messaging.replies.questions import TURN, Questions, TakesMessages
from compasso.features.messaging.replies.senders import sender_of
from compasso.features.messaging.replies.store import questions
from compasso.features.messaging.statuses import (
    ABOUT_THE_RECIPIENT,
    DUPLICATE,
    OUTDATED,
    SAME_AS_A_RELATIVE,
    MessageStatus,
)
from compasso.features.messaging.store import (
    EarlyReportStore,
    MessageTemplateStore,
    early_notices,
    message_templates,
    pseudonyms,
)
from compasso.features.messaging.templates import draft as draft_template
from compasso.features.messaging.templates import get as get_template
from compasso.features.messaging.templates import page as page_templates
from compasso.features.messaging.templates import save_draft as save_template
from compasso.features.messaging.templates import shared_templates
from compasso.features.messaging.views import SentMessage
from compasso.features.messaging.window import window_warning
from compasso.features.messaging.withdrawal import spare_from_own_change, why_outdated, withdraw_replaced

__all__ = [
    "ABOUT_THE_RECIPIENT",
    "BROADCAST_PREFIX",
    "DUPLICATE",
    "FALLBACK_DOCUMENT",
    "FALLBACK_WORKFLOW",
    "FATE_COLUMNS",
    "FEATURE",
    "OUTDATED",
    "REPLY_WORKFLOW",
    "SAME_AS_A_RELATIVE",
    "TURN",
    "Ask",
    "Content",
    "Fallback",
    "Holds",
    "InboundReport",
    "MemberScope",
    "MessageFilter",
    "MessageStatus",
    "MessageStore",
    "MessageTemplateStore",
    "MessageView",
    "Messages",
    "Messaging",
    "Origin",
    "Questions",
    "Recipient",
    "Record",
    "SendMessage",
    "SentMessage",
    "StoredMessage",
    "TakesMessages",
    "draft_template",
    "get_template",
    "holds_in_force",
    "is_opt_out",
    "message_view",
    "messages",
    "page_templates",
    "pass_to_staff",
    "reach",
    "read_cursor",
    "save_template",
    "sender_of",
    "shared_templates",
    "take",
    "why",
    "window_warning",
]


def _erase(batch: Batch, subject: str, aliases: Sequence[str]) -> None:
    erase_record(batch, subject, aliases)
    erase_messages(batch, subject, aliases)
    batch.use(Questions).erase(list(aliases))


def _withdraw(batch: Batch, run: Run) -> None:
    end_messages_of(batch, run)
    batch.use(Questions).withdraw(run)


def _merge(batch: Batch, subject: str, into: str) -> None:
    batch.tx.use(MessageStore).move(subject, into)
    batch.tx.use(EarlyReportStore).move(subject, into)


FEATURE = Feature(
    nodes=(
        SendMessage,
        Ask,
    ),
    incoming_events=(RECEIVED, UNHANDLED),
    tables=(message_templates, messages, early_notices, pseudonyms, questions),
    timed_jobs=(TimedJob(take_early_notices, "changes_runs"), TimedJob(forget_links, "deletes")),
    workflows=(BuiltInWorkflow(FALLBACK_WORKFLOW, FALLBACK_DOCUMENT, lambda batch: None),),
    on_run_ended=withdraw_replaced,
    on_run_closed=_withdraw,
    on_change_by_run=spare_from_own_change,
    why_stale=why_outdated,
    on_delete_runs=forget_mentions,
    on_erase_runs=erase_messages_of,
    on_erase_subject=_erase,
    on_merge_subject=_merge,
    on_sweep=forget_record,
    missing={"message_template": missing_template},
)
