import pytest
from hypothesis import given
from hypothesis import strategies as st

from compasso.clients.feeds import read_feed
from compasso.clients.replies import Reply
from compasso.core.feeds import MOST_WAITING, take_new
from tests.channels.sites import Preview, rss
from tests.channels.support import ending, on_sqlite, step_of


def parsed(body, content_type="application/xml"):
    body = body if isinstance(body, bytes) else body.encode()
    return read_feed(Reply(200, {"content-type": content_type}, body, "https://example.org/feed"))["items"]


def readings(*feeds, limit=20):
    """The numbers of the posts that each reading gives."""
    cursor, given = None, []
    for numbers in feeds:
        items, cursor = take_new(cursor, parsed(rss(*numbers)), limit)
        given.append([int(item["id"].removeprefix("post-")) for item in items])
    return given


def titles(app, run):
    return [item["title"] for item in app.steps(run)["feed"]["output"]["items"]]


def poll(app, receiver, *numbers):
    receiver.reply("/feed", 200, body=rss(*numbers))
    return titles(app, app.play())


def watch(app, receiver, **fields):
    app.save({"feed": {"type": "rss_feed", "url": f"{receiver.url}/feed", **fields}})


def test_the_first_reading_gives_the_latest_whichever_way_the_feed_is_sorted():
    assert readings([3, 2, 1], [3, 2, 1]) == readings([1, 2, 3], [1, 2, 3]) == [[3], []]
    assert readings([], [2, 1]) == [[], [1, 2]]


def test_posts_past_the_limit_come_later_even_if_the_feed_has_dropped_them():
    assert readings([1], [5, 4, 3, 2], [7, 6], [7, 6], [7, 6], limit=2) == [[1], [2, 3], [4, 5], [6, 7], []]


def test_a_stale_empty_or_longer_copy_repeats_nothing_but_a_backdated_post_is_new():
    assert readings([5, 4], [6, 5], [5, 4], [], [6, 5, 4, 3, 2], [1, 6, 5]) == [[5], [6], [], [], [], [1]]


@given(st.lists(st.integers(0, 8), max_size=10), st.integers(1, 5))
def test_undated_posts_come_once_each_and_in_order(bursts, limit):
    posts, given, cursor = [], [], take_new(None, [], limit)[1]
    for burst in [*bursts, *[0] * 80]:
        posts += [{"title": str(len(posts) + number)} for number in range(burst)]
        items, cursor = take_new(cursor, posts[::-1][:8], limit)
        given += items
    assert given == posts


def test_a_backlog_too_long_to_keep_is_left_in_the_feed_for_later():
    posts = [{"id": str(number)} for number in range(MOST_WAITING + 900)]
    given, cursor = [], take_new(None, [], 400)[1]
    for _ in range(5):
        items, cursor = take_new(cursor, posts[::-1], 400)
        given += items
        assert len(cursor.waiting) <= MOST_WAITING
    assert given == posts


def test_an_atom_entry_becomes_plain_text_with_absolute_links():
    atom = """<?xml version="1.0" encoding="ISO-8859-1"?><feed xmlns="http://www.w3.org/2005/Atom"><entry>
      <id>tag:1</id><title type="html">P&amp;atilde;o &amp;amp; vinho</title><link href="/1"/>
      <link rel="enclosure" href="/1.mp3"/><author><name>João</name></author>
      <updated>2027-02-01T09:00:00-03:00</updated>
      <content type="html">&lt;p&gt;Um&lt;/p&gt;&lt;p&gt;Dois&lt;script&gt;x()&lt;/script&gt;</content>
    </entry></feed>"""
    assert parsed(atom.encode("latin-1")) == [
        {
            "id": "tag:1",
            "title": "Pão & vinho",
            "text": "Um\nDois",
            "link": "https://example.org/1",
            "author": "João",
            "mediaUrl": "https://example.org/1.mp3",
            "publishedAt": "2027-02-01T12:00:00Z",
        }
    ]


def test_a_body_that_names_a_file_or_a_url_is_not_followed(tmp_path, receiver):
    (path := tmp_path / "feed.xml").write_text(rss(1))
    for body in (str(path), receiver.url, "<html>Not a feed</html>", ""):
        with pytest.raises(ValueError, match="not an RSS or Atom feed"):
            parsed(body)
    assert receiver.calls == []


def test_the_cursor_outlives_a_restart_a_save_and_a_failed_reading_but_not_its_workflow(app, receiver):
    watch(app, receiver)
    assert poll(app, receiver, 2, 1) == ["Post 2"]
    receiver.reply("/feed", 200, body="<html>Down for maintenance")
    assert ending(app.steps(app.play())["feed"]) == ("failed", "unreadable")
    watch(app.restart(), receiver, limit=1)
    assert [poll(app, receiver, 4, 3, 2) for _ in range(3)] == [["Post 3"], ["Post 4"], []]
    app.call("DELETE", "/v1/workflows/flow")
    assert app.sql("SELECT * FROM feed_cursors") == []


def test_runs_that_overlap_neither_lose_nor_repeat_and_a_cancelled_one_takes_nothing(app, receiver):
    watch(app, receiver, limit=2)
    poll(app, receiver, 1)
    receiver.hold("/feed")
    for _ in range(3):
        receiver.reply("/feed", 200, body=rss(4, 3, 2, 1))
    cancelled, *runs = [app.start() for _ in range(3)]
    receiver.wait_for(4)
    app.post(f"/v1/runs/{cancelled}/cancel")
    receiver.release()
    app.advance()
    assert sorted(titles(app, run) for run in runs) == [["Post 2", "Post 3"], ["Post 4"]]


@on_sqlite
def test_each_url_of_one_node_has_its_own_cursor_which_goes_when_long_unused(app, receiver):
    app.save({"feed": {"type": "rss_feed", "url": receiver.url + "/{{ blog }}"}})
    for blog in ("one", "two"):
        receiver.reply(f"/{blog}", 200, body=rss(2, 1))
        assert titles(app, app.play(input={"blog": blog})) == ["Post 2"]
    app.advance("400d")
    assert app.sql("SELECT * FROM feed_cursors") == []


def test_a_telegram_channel_is_paged_so_that_no_post_is_lost(app):
    with Preview() as channel:
        node = {"type": "telegram_feed", "url": f"{channel.url}/s/news", "limit": 30}
        channel.posts = [1, 2, 3]
        assert step_of(app, node)["output"]["items"] == [
            {
                "id": 3,
                "text": "Nº 3\n\nA & B",
                "link": "https://t.me/news/3",
                "mediaUrl": "https://example.org/3.jpg",
                "publishedAt": "2027-02-01T12:00:00Z",
            }
        ]
        channel.posts += (new := list(range(5, 155, 2)))
        given = [[item["id"] for item in step_of(app, node)["output"]["items"]] for _ in range(4)]
    assert given == [new[:30], new[30:60], new[60:], []]


@on_sqlite
def test_a_channel_is_named_in_any_usual_way_and_a_private_one_is_an_error(app, receiver):
    receiver.reply("/s/private", 200, body='<div class="tgme_page_title">Join</div>')
    step = step_of(app, {"type": "telegram_feed", "url": f"{receiver.url}/s/private"})
    assert "not the preview of a public Telegram channel" in step["error"]["message"]
    for name in ("@Igreja_1", "igreja_1", "https://t.me/igreja_1", "t.me/s/igreja_1"):
        app.save({"feed": {"type": "telegram_feed", "channel": name}})
    assert app.problems({"a": {"type": "telegram_feed", "channel": "t.me/+invite"}}).keys() == {"nodes.a.channel"}
