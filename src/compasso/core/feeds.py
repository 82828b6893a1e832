"""Which items of a feed are new. Ids decide that, since dates are often missing, equal or edited."""

import hashlib

from msgspec import Struct

from compasso.core.values import JsonObject, encode

MOST_WAITING = 1_000
_MOST_GONE = 2_000
"""Ids that are remembered after they leave the feed, since a stale copy of it may be served again."""


class FeedCursor(Struct):
    seen: list[str]
    """Digests of ids, the most lately seen first."""
    waiting: list[JsonObject]
    """New items that were past the limit. They are kept, since the feed may drop them before their turn."""
    oldest: str | None
    """The earliest date in the feed when it was first read."""


def take_new(cursor: FeedCursor | None, listed: list[JsonObject], limit: int) -> tuple[list[JsonObject], FeedCursor]:
    """`listed` is the feed, in its own order. Gives the items that are due, oldest first, and the cursor after them."""
    items = {_digest(item): item for item in listed}
    if cursor is None:
        oldest = min(filter(None, (item.get("publishedAt") for item in listed)), default=None)
        return _oldest_first(listed)[-1:], FeedCursor(list(items), [], oldest)
    seen = set(cursor.seen)
    seen |= _past(items, seen, cursor)
    new = _oldest_first([item for digest, item in items.items() if digest not in seen])
    room = limit + MOST_WAITING - len(cursor.waiting)
    queue, left = [*cursor.waiting, *new[:room]], set(map(_digest, new[room:]))
    gone = [digest for digest in cursor.seen if digest not in items][:_MOST_GONE]
    return queue[:limit], FeedCursor([*(one for one in items if one not in left), *gone], queue[limit:], cursor.oldest)


def _past(items: dict[str, JsonObject], seen: set[str], cursor: FeedCursor) -> set[str]:
    """Old posts that come into view at the end of the feed, when it grows longer or a post is deleted."""
    past = set()
    for digest, item in reversed(items.items()):
        date = item.get("publishedAt")
        if digest in seen or not (date and cursor.oldest and date < cursor.oldest):
            break
        past.add(digest)
    return past


def _oldest_first(listed: list[JsonObject]) -> list[JsonObject]:
    """Where dates do not tell, a feed lists its newest first."""
    items = listed[::-1]
    are_dated = all(item.get("publishedAt") for item in items)
    return sorted(items, key=lambda item: item["publishedAt"]) if are_dated else items


def _digest(item: JsonObject) -> str:
    identity = item.get("id") or [item.get(field) for field in ("title", "text", "mediaUrl")]
    return hashlib.sha256(encode(identity).encode()).hexdigest()[:20]
