"""Broadcasts: one message to each member of a segment.

A broadcast is an unlisted workflow with one `send_message` node, and a run of it for each member. Its messages are
therefore checked, paced, held and recorded exactly as any other.
"""

from compasso.engine.feature import Feature, TimedJob
from compasso.features.broadcasts.operations import (
    forget_broadcasts,
    pass_on_failure,
    pass_to_relatives,
    send_broadcasts,
    uses,
    versions_being_sent,
    why_stopped,
)
from compasso.features.broadcasts.store import RecipientStore, broadcasts, recipients

FEATURE = Feature(
    tables=(broadcasts, recipients),
    timed_jobs=(TimedJob(send_broadcasts, "changes_runs"),),
    on_run_closed=pass_to_relatives,
    on_channel_failed=pass_on_failure,
    why_stale=why_stopped,
    on_erase_subject=lambda batch, subject, aliases: batch.tx.use(RecipientStore).delete_about(subject),
    on_merge_subject=lambda batch, old, new: batch.tx.use(RecipientStore).move(old, new),
    on_sweep=forget_broadcasts,
    versions_in_use=versions_being_sent,
    uses=uses,
)
