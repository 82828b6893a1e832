"""Reads RSS and Atom feeds, and the public preview of a Telegram channel."""

import calendar
import io
import re
from contextlib import suppress
from typing import Any

import feedparser  # type: ignore[import-untyped]
from selectolax.lexbor import LexborNode

from compasso.clients.pages import absolute, parse_page, text_of
from compasso.clients.replies import Reply
from compasso.core.durations import SECOND
from compasso.core.instants import format_instant, parse_instant
from compasso.core.values import JsonObject

_REFERENCE = re.compile(rb"&#(?:x([0-9a-f]{4})|([0-9]{5}));", re.IGNORECASE)
_POST = re.compile(r"\w+/([0-9]{1,15})")
_PHOTO = re.compile(r"url\('([^']+)'\)")


def read_feed(reply: Reply) -> JsonObject:
    """Its `items`, in the order of the document. Raises ValueError for what is no feed."""
    body = _REFERENCE.sub(_unless_surrogate, reply.body)
    feed = feedparser.parse(
        io.BytesIO(body),  # it would take bytes for the name of a file, and text for a URL to fetch
        response_headers={"content-type": reply.headers.get("content-type", "application/xml")},
        sanitize_html=False,
        resolve_relative_uris=False,
    )
    if not feed.get("version"):
        raise ValueError("it is not an RSS or Atom feed")
    return {"items": [_item(entry, reply.url) for entry in feed.entries]}


def read_posts(reply: Reply) -> JsonObject:
    """The `posts` of one page, oldest first, and whether the channel `hasOlder`."""
    page = parse_page(reply.body)
    if not page.css_first(".tgme_channel_history, .tgme_widget_message"):
        raise ValueError("it is not the preview of a public Telegram channel")
    posts = filter(None, map(_post, page.css(".tgme_widget_message[data-post]:not(.service_message)")))
    has_older = bool(page.css_first(".tme_messages_more[data-before]"))
    return {"posts": sorted(posts, key=lambda post: post["id"]), "hasOlder": has_older}


def _unless_surrogate(reference: re.Match[bytes]) -> bytes:
    """Some publishers write an emoji as its two halves, for which feedparser gives up the whole feed."""
    number = int(reference[1], 16) if reference[1] else int(reference[2])
    return b"" if 0xD800 <= number <= 0xDFFF else reference[0]


def _item(entry: Any, url: str) -> JsonObject:
    title, link = _plain(entry.get("title_detail")), entry.get("link")
    text = _plain(entry.get("summary_detail") or next(iter(entry.get("content", ())), None))
    attached = (*entry.get("enclosures", ()), *entry.get("media_content", ()))
    files = [file.get("href") or file.get("url") for file in attached]
    # Through `dict`, since feedparser warns of its own fallback from one date to the other.
    date = dict.get(entry, "published_parsed") or dict.get(entry, "updated_parsed")
    return {
        "id": entry.get("id") or link or None,
        "title": title,
        "text": text,
        "link": absolute(link, url) if link else None,
        "author": entry.get("author"),
        "mediaUrl": next((absolute(file, url) for file in files if file), None),
        "publishedAt": format_instant(calendar.timegm(date) * SECOND) if date and 1970 <= date.tm_year < 9999 else None,
    }


def _plain(detail: Any) -> str:
    if not detail:
        return ""
    return text_of(parse_page(detail.value).body) if "html" in detail.type else str(detail.value).strip()


def _post(node: LexborNode) -> JsonObject | None:
    if not (post := _POST.fullmatch(node.attrs.sget("data-post"))):
        return None
    time, photo = node.css_first("time[datetime]"), node.css_first(".tgme_widget_message_photo_wrap")
    media = _PHOTO.search(photo.attrs.sget("style")) if photo else None
    published_at = None
    with suppress(ValueError):
        published_at = format_instant(parse_instant(time and time.attrs.sget("datetime")))
    return {
        "id": int(post[1]),
        "text": text_of(node.css_first(".tgme_widget_message_text:not(.js-message_reply_text)")),
        "link": f"https://t.me/{post[0]}",
        "mediaUrl": media[1] if media else None,
        "publishedAt": published_at,
    }
