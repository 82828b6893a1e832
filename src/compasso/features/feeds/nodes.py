"""Nodes that give what is new in a feed, or what a web page says.

What is new is decided in `conclude`, where the cursor commits with the step: so runs that overlap share the items.
What makes a request conditional is in the cursor too, so a copy of a feed is skipped only once its items are safe.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import Annotated, ClassVar, Literal, cast

import msgspec
from msgspec.structs import replace
from pydantic import BeforeValidator, Field
from yarl import URL

from compasso.base.errors import Problem
from compasso.base.i18n import msg
from compasso.base.json import Json, JsonObject, decode
from compasso.base.time.instants import format_instant, parse_instant
from compasso.clients.feeds import read_feed, read_posts
from compasso.clients.outside import Outside
from compasso.clients.pages import PageQuery, check_selector, scrape
from compasso.clients.payloads import dig, list_at, text_at
from compasso.clients.reader import Edition
from compasso.core.run.context import StepContext
from compasso.core.run.decisions import Act
from compasso.core.run.ledger import checked
from compasso.core.run.outcomes import Outcome, Verdict
from compasso.core.run.state import QueuedAction
from compasso.core.run.world import World
from compasso.core.workflow.captions import Caption
from compasso.core.workflow.fields import Model, Parsed, parse_text, templated
from compasso.core.workflow.outputs import ANY_OBJECT, INSTANT, INTEGER, TEXT, list_of, object_of, or_null
from compasso.features.feeds.cursor import MOST_WAITING, FeedCursor, take_new, take_waiting
from compasso.features.feeds.operations import Feeds
from compasso.nodes.performed import SIMULATED_TEXT, Attempt, Performed, Url, url_problems

_CHANNEL = re.compile(r"(?:@|(?:https?://)?t\.me/(?:s/)?)?([a-z][a-z0-9_]{2,31})/?")


def _parse_channel(value: Json) -> str:
    if found := _CHANNEL.fullmatch(parse_text(value).strip().lower()):
        return f"https://t.me/s/{found[1]}"
    raise ValueError(msg("{value} is not the name of a public channel, such as @name or t.me/name", value=repr(value)))


def _place(step: StepContext) -> tuple[str, str, str]:
    """A cursor belongs to a workflow, a node and a URL."""
    return step.run.workflow_id, step.row.node, decode(cast(str, step.row.input))["url"]


def _new_items(fields: JsonObject, **others: JsonObject) -> JsonObject:
    """Returns the schema of a feed's output, given what its items and it have beside what every feed's do."""
    item = object_of({**fields, "mediaUrl": or_null(TEXT), "publishedAt": or_null(INSTANT)})
    return object_of({"items": list_of(item), "count": INTEGER, **others})


class Feed(Performed):
    captions: ClassVar = {"limit": Caption(msg("Items per run"), msg("The rest come next time."))}

    limit: int = Field(20, ge=1, le=MOST_WAITING)
    """The most items in one run. The rest come in later runs."""

    def is_harmless(self, request: Json) -> bool:
        return True

    def take(self, cursor: Json, output: Json, step: StepContext) -> tuple[list[JsonObject], Json]:
        """Returns the items that are due, and the cursor after them. On the first run the cursor is None."""
        raise NotImplementedError

    def output_of(self, items: list[JsonObject]) -> JsonObject:
        return {"items": items, "count": len(items)}

    def simulate(self, request: Json, action_id: int) -> Json:
        return {"items": []}

    def conclude(self, step: StepContext, output: Json) -> Json:
        place = _place(step)
        items, cursor = self.take(step.world.use(Feeds).cursor(*place), output, step)
        if until := step.world.use(Feeds).read_until(step.run.workflow_id):
            items = [item for item in items if not item["publishedAt"] or parse_instant(item["publishedAt"]) > until]
        result = self.output_of(items)
        checked(result, "output")  # a step that is to fail must not move the cursor
        step.world.use(Feeds).move(*place, cursor)
        return result


class RssFeed(Feed):
    """Gives the `items` of an RSS or Atom feed that are new since this node last ran, oldest first.

    The first run gives only the latest. Each has `id`, `title`, `text`, `link`, `author`, `mediaUrl` and `publishedAt`.
    An edited item is not new, and the `mediaUrl` of a video is its thumbnail, unless the feed encloses the file.
    `headlines` is a text for a message, with the title and the link of each.
    """

    label = msg("RSS feed")
    summary = msg("Reads a site's new posts")
    captions: ClassVar = {"url": Caption(msg("Feed's address"), msg("Starting with https://."))}
    output_schema = _new_items(dict.fromkeys(("id", "title", "text", "link", "author"), or_null(TEXT)), headlines=TEXT)

    type: Literal["rss_feed"]
    url: Url

    def problems(self) -> Iterator[Problem]:
        return url_problems(self.url)

    def start(self, step: StepContext) -> Act:
        return Act({"url": self.url.render(step)})

    def depart(self, request: Json, intent: QueuedAction, world: World) -> Json:
        cursor = world.use(Feeds).cursor(intent.workflow_id, intent.node, request["url"])
        return {**request, "edition": dig(cursor, "edition")}

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        known = msgspec.convert(attempt.request["edition"], Edition | None)
        return await outside.reader.read_if_changed(attempt.request["url"], read_feed, known, timeout=attempt.timeout)

    def take(self, cursor: Json, output: Json, step: StepContext) -> tuple[list[JsonObject], Json]:
        known = msgspec.convert(cursor, FeedCursor | None)
        if dig(output, "unchanged"):
            return take_waiting(known, self.limit) if known else ([], None)
        edition = msgspec.convert(dig(output, "edition"), Edition | None)
        unread = format_instant(step.world.use(Feeds).moved_at(*_place(step)) or step.now), format_instant(step.now)
        return take_new(known, list_at(output, "items"), self.limit, edition, unread)

    def output_of(self, items: list[JsonObject]) -> JsonObject:
        lines = ("\n".join(filter(None, (text_at(item, "title"), text_at(item, "link")))) for item in items)
        return {**super().output_of(items), "headlines": "\n\n".join(filter(None, lines))}


class TelegramFeed(Feed):
    """Gives the `items` of a public Telegram channel that are new since this node last ran, oldest first.

    The first run gives only the latest. Each has `id`, `text`, `link`, `mediaUrl` and `publishedAt`.
    """

    label = msg("Telegram channel")
    summary = msg("Reads a public channel's new posts")
    captions: ClassVar = {
        "channel": Caption(msg("Channel"), msg("Its name or link.")),
        "url": Caption(msg("Mirror's address"), msg("In place of the channel.")),
    }
    output_schema = _new_items({"id": INTEGER, "text": or_null(TEXT), "link": TEXT})

    type: Literal["telegram_feed"]
    channel: Annotated[Parsed[str], templated(_parse_channel, format="template")] | None = None
    """Its name, with or without `@`, or its link."""
    url: Url | None = None
    """In place of `channel`, the address of a mirror of its preview page."""

    def problems(self) -> Iterator[Problem]:
        if (self.channel is None) == (self.url is None):
            yield Problem("channel", msg("give one of 'channel' and 'url'"))
        elif self.url:
            yield from url_problems(self.url)

    def start(self, step: StepContext) -> Act:
        source = self.channel or cast(Url, self.url)
        return Act({"url": source.render(step)})

    def depart(self, request: Json, intent: QueuedAction, world: World) -> Json:
        return {**request, "after": world.use(Feeds).cursor(intent.workflow_id, intent.node, request["url"])}

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        """Posts are numbered, and a page has only the last few. What lies between is paged forward from the cursor."""
        url, after = attempt.request["url"], attempt.request["after"]
        latest = await outside.reader.read(url, read_posts, timeout=attempt.timeout)
        if latest.verdict is not Verdict.DONE:
            return latest
        posts, between = latest.output["posts"], list[JsonObject]()
        while after is not None and posts and latest.output["hasOlder"] and posts[0]["id"] > after + 1:
            if len(between) >= self.limit:
                return replace(latest, output={"items": between})
            page_url = str(URL(url).update_query(after=after))
            page = await outside.reader.read(page_url, read_posts, timeout=attempt.timeout)
            if page.verdict is not Verdict.DONE:
                return page
            if not (found := [post for post in page.output["posts"] if after < post["id"] < posts[0]["id"]]):
                break
            between += found
            after = found[-1]["id"]
        return replace(latest, output={"items": [*between, *posts]})

    def take(self, cursor: Json, output: Json, step: StepContext) -> tuple[list[JsonObject], Json]:
        listed = list_at(output, "items")
        items = listed[-1:] if cursor is None else [post for post in listed if post["id"] > cursor][: self.limit]
        return items, items[-1]["id"] if items else cursor or 0


class Selection(Model):
    css: Annotated[Parsed[str], templated(lambda value: check_selector(parse_text(value)), format="template")]
    attribute: str | None = None
    """Gives this attribute in place of the text. Links, such as `href` and `src`, are made absolute."""
    all: bool = False
    """Gives a list of every match in place of the first."""


def _spelled_out(value: Json) -> Json:
    return {"css": value} if isinstance(value, str) else value


class WebScrape(Performed):
    """Reads a web page, without running its scripts. The output is `url`, `title` and `text`, or the named fields."""

    label = msg("Read web page")
    summary = msg("Takes text from a page")
    literal_fields = ("select",)
    captions: ClassVar = {
        "url": Caption(msg("Page's address"), msg("Starting with https://.")),
        "select": Caption(msg("Fields"), msg("A name and a CSS selector.")),
    }
    output_schema = ANY_OBJECT

    type: Literal["web_scrape"]
    url: Url
    select: dict[str, Annotated[Selection, BeforeValidator(_spelled_out, str | Selection)]] = Field(
        default_factory=dict
    )
    """A name to a CSS selector. It gives the text of the first match, or null if there is none."""

    def problems(self) -> Iterator[Problem]:
        return url_problems(self.url)

    def own_output_schema(self) -> JsonObject:
        """It has a key for each name in `select` or, with none, `url`, `title` and `text`."""
        found = {name: list_of(or_null(TEXT)) if one.all else or_null(TEXT) for name, one in self.select.items()}
        return object_of(found or {"url": TEXT, "title": or_null(TEXT), "text": or_null(TEXT)})

    def simulate(self, request: Json, action_id: int) -> Json:
        found = {name: [SIMULATED_TEXT] if one.all else SIMULATED_TEXT for name, one in self.select.items()}
        return found or {"url": request["url"], "title": SIMULATED_TEXT, "text": SIMULATED_TEXT}

    def start(self, step: StepContext) -> Act:
        select = {
            name: {"css": one.css.render(step), "attribute": one.attribute, "all": one.all}
            for name, one in self.select.items()
        }
        return Act({"url": self.url.render(step), "select": select})

    def is_harmless(self, request: Json) -> bool:
        return True

    async def perform(self, attempt: Attempt, outside: Outside) -> Outcome:
        parse = partial(scrape, queries={name: PageQuery(**one) for name, one in attempt.request["select"].items()})
        return await outside.reader.read(attempt.request["url"], parse, timeout=attempt.timeout)
