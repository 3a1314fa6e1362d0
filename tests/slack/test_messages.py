"""How messages look on Slack, and where they go."""

import html

import pytest
from msgspec.structs import replace

from tests.slack.blockkit import walk
from tests.slack.recorder import saying
from wolfmoot.host.surface import TryLater
from wolfmoot.model.address import Address
from wolfmoot.model.message import Button, Menu, Message, Span, plain

AGAIN = ((Button("Rematch", "again"),),)
LOG = tuple((Span(f"Line {n}: "), Span("名" * 30, "typed", bold=True)) for n in range(200))


def private(*people):
    return Address("slack", "T1", accounts=tuple(person.id for person in people))


@pytest.mark.parametrize("name", ["<!channel>", "@here", "*x*", "<@U0001>", "&amp;", "`:wolf:`"])
async def test_a_hostile_name_is_shown_as_it_is_and_pings_nobody(surface, slack, table, name):
    buttons = (Button(name, "a"),)
    menus = (Menu(name, (Button(name, "b"),)),)
    message = Message(((Span(name, "typed"),),), name, name, (buttons,), menus)
    await surface.send(table, message, "n")
    [post] = slack.posts
    assert (post.text, post.labels, post.pings) == (f"{name}\n{name}", [name, name], set())
    assert not [part for part in walk(post.blocks) if part.get("type") == "mrkdwn"]


async def test_styles_and_mentions_need_no_markup(surface, slack, table, ann):
    spans = Span("你是"), Span("狼人", bold=True), Span("/werewolf", "code")
    links = Span("Ann", "ping", ref=ann.id), Span("here", "channel", ref=table.channel)
    await surface.send(table, Message((spans, links)), "n")
    [post] = slack.posts
    assert post.blocks[0]["elements"][0]["elements"][:3] == [
        {"type": "text", "text": "你是"},
        {"type": "text", "text": "狼人", "style": {"bold": True}},
        {"type": "text", "text": "/werewolf", "style": {"code": True}},
    ]
    assert (post.text, post.pings) == ("你是狼人/werewolf\n@Ann#village", {ann.id})


async def test_a_link_shows_its_label(surface, slack, table):
    url = "https://wolves.example/t/abc/replay"
    await surface.send(table, Message(((Span("Replay", "link", ref=url),),)), "n")
    [link] = slack.posts[0].blocks[0]["elements"][0]["elements"]
    assert link == {"type": "link", "url": url, "text": "Replay"}


@pytest.mark.parametrize(
    ("preview", "shown"), [("A <b> & c", "A &lt;b&gt; &amp; c"), ("", "Wolfmoot")]
)
async def test_a_notification_holds_only_the_preview(surface, slack, ann, preview, shown):
    await surface.send(private(ann), saying("A secret", title="Secret", preview=preview), "n")
    assert slack.posts[0].preview == shown


@pytest.mark.parametrize("letter", ["a", "&"])
async def test_a_screen_reader_gets_every_word_of_a_long_public_message(
    surface, slack, table, letter
):
    await surface.send(table, saying(letter * 6_000, title=letter * 150), "n")
    spoken = [html.unescape(post.preview) for post in slack.posts]
    assert spoken == [post.text for post in slack.posts]
    assert "".join(spoken).count(letter) == 6_150


@pytest.mark.parametrize(
    ("left", "token"), [(60, "{time_secs}"), (86_400, "{date_short_pretty} {time}")]
)
async def test_a_deadline_is_shown_in_the_readers_time(surface, slack, host, table, left, token):
    closes = int(host.now()) + left
    await surface.send(table, saying("Vote", closes=closes), "n")
    assert f"<!date^{closes}^{token}|" in slack.posts[0].blocks[-1]["elements"][0]["text"]


async def test_the_largest_message_fits(surface, slack, table):
    rows = tuple(
        tuple(Button("長" * 200, f"{r}{n}".ljust(75, "x"), "danger") for n in range(5))
        for r in range(5)
    )
    lines = ((Span('"' * 20_000),), (), (Span(""),))
    await surface.send(
        table, Message(lines, "T" * 500, "<" * 9_000, rows, closes=0, tone="lobby"), "n"
    )
    assert sum(post.text.count('"') for post in slack.posts) == 20_000
    assert len(slack.posts[-1].controls) == 25


async def test_a_long_message_is_split_between_lines_with_its_buttons_last(surface, slack, table):
    await surface.send(table, Message(LOG, "The end", buttons=AGAIN), "n")
    lines = "\n".join(post.text for post in slack.posts).split("\n")
    assert lines == ["The end", *(f"Line {n}: {'名' * 30}" for n in range(200))]
    assert [post for post in slack.posts if post.controls] == slack.posts[1:][-1:]


async def test_closing_a_split_message_keeps_its_text(surface, slack, table):
    ending = Message(LOG, "The end", buttons=AGAIN)
    ref = await surface.send(table, ending, "n")
    before = [post.text for post in slack.posts]
    await surface.edit(table, ref, replace(ending, buttons=()))
    assert [post.text for post in slack.posts] == before
    assert not any(post.controls for post in slack.posts)


async def test_a_last_edit_that_outgrows_its_post_goes_on_in_others(surface, slack, table):
    ref = await surface.send(table, saying("Short"), "n")
    await surface.edit(table, ref, Message(LOG))
    assert "\n".join(post.text for post in slack.posts) == "\n".join(map(plain, LOG))


async def test_a_split_message_is_deleted_whole(surface, slack, table):
    await surface.delete(table, await surface.send(table, Message(LOG), "n"))
    assert {post.deleted for post in slack.posts[1:]} == {slack.posts[0].deleted} == {True}


async def test_a_split_message_of_an_earlier_release_loses_its_buttons(surface, slack, table):
    await surface.send(table, Message(LOG, buttons=AGAIN), "n")
    before = [post.text for post in slack.posts]
    await surface.edit(table, slack.posts[-1].ts + "++", Message(LOG))
    assert [(post.text, post.labels) for post in slack.posts] == [(text, []) for text in before]


@pytest.mark.parametrize("label", ["x", "長" * 75])
async def test_every_button_and_option_is_in_some_post(surface, slack, table, label):
    made = [Button(label, f"{n:0{len(label)}}") for n in range(300)]
    menus = (Menu("Many", tuple(made[60:270])), *(Menu("One", (one,)) for one in made[270:]))
    await surface.send(table, Message(LOG, buttons=tuple(zip(made[:60])), menus=menus), "n")
    shown = [control.action for post in slack.posts for control in post.controls]
    assert shown == [button.action for button in made]


async def test_a_retry_does_not_repeat_the_parts_that_went_out(surface, slack, table):
    slack.faults.fail("chat.postMessage", "500", times=2, chance=0.5)
    for _ in range(2):
        with pytest.raises(TryLater):
            await surface.send(table, Message(LOG), "n")
    assert slack.posts
    await surface.send(table, Message(LOG), "n")
    assert sum(post.text.count("Line") for post in slack.posts) == len(LOG)


async def test_private_messages_reach_only_their_readers(surface, slack, ann):
    ben, cat = slack.person("Ben"), slack.person("Cat", outsider=True)
    await surface.send(private(ann), saying("Yours"), "1")
    ref = await surface.send(private(ben, cat), saying("Ours"), "2")
    await surface.edit(private(cat, ben), ref, saying("Still ours"))
    assert [(post.text, post.readers) for post in slack.posts] == [
        ("Yours", {ann.id}),
        ("Still ours", {ben.id, cat.id}),
    ]
    assert slack.calls["conversations.open"] == 2
