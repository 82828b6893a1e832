"""Names what can become of a message, and says in which order."""

from typing import Literal

from compasso.base.i18n import msg

Direction = Literal["in", "out"]
Purpose = Literal["workflow", "broadcast", "reply", "staff", "test"]
MessageStatus = Literal["held", "sent", "delivered", "read", "failed", "skipped"]

# The reasons that the record gives by itself. Any other is the code of a hold, a skip or a failure.
QUEUED = "queued"
SENDING = "sending"
UNCERTAIN = "uncertain"
RUN_ENDED = "run_ended"
DUPLICATE = "duplicate"
SAME_AS_A_RELATIVE = msg("the same text goes to another member at that address")

ABOUT_THE_RECIPIENT = ("bad_recipient", "opted_out", "withheld", "mailbox_full", "bounced")
"""A late failure with one of these codes says nothing of other messages."""

OUTSIDE_WINDOW = "outside_window"
"""The code of the failure of a text to someone who has not written to Meta's connection in 24 hours."""

OUTDATED = "outdated"
"""The code of a fallback that was skipped, because things had changed since its message was written."""

_ORDER: tuple[MessageStatus, ...] = ("held", "skipped", "sent", "failed", "delivered", "read")


def is_progress(before: MessageStatus, after: MessageStatus) -> bool:
    """Tells whether a provider's report takes a message further, since reports may come in any order.

    A message that reached one of a person's devices was delivered, even if it failed at another.
    """
    return _ORDER.index(after) > _ORDER.index(before)
