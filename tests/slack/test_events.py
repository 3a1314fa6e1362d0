"""What the host hears of what people do."""

import asyncio

import pytest

from tests.slack.recorder import saying
from tests.slack.workspace import BOT
from wolfmoot.model.address import Address
from wolfmoot.model.message import Button, Menu
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Reply, Request
from wolfmoot.surfaces.slack import client, profiles
from wolfmoot.surfaces.slack.markup import as_typed

CHOICE = saying(
    "Choose", buttons=((Button("Join", "join"),),), menus=(Menu("Level", (Button("Sharp", "s"),)),)
)


async def test_a_command_says_who_asked_and_where(surface, slack, host, village, ann):
    mei = slack.person("小美", locale="zh-TW")
    act = await mei.command(village, f"kick {ann.mention} & <go>")
    await surface.settle()
    [heard] = host.heard
    where = Channel("slack", "T1", village.id)
    assert heard.request == Request(Person("slack", "T1", mei.id), "小美", where, "zh-TW", act.id)
    assert heard.text == f"kick {ann.mention} & <go>"


@pytest.mark.parametrize(
    ("sent", "typed"),
    [
        ("<@W12|sam>是狼 <@U1>", "<@W12>是狼 <@U1>"),
        ("a &amp;lt; b &gt; c", "a &lt; b > c"),
        ("&lt;@U1&gt;", "@U1"),
        ("<#C1|general> <!here> <!subteam^S1|@wolves>", "#general @here @wolves"),
        (
            "<http://a.example|a.example> <http://b.example/?x&amp;y>",
            "a.example http://b.example/?x&y",
        ),
        (":robot_face:Sam", "🤖Sam"),
        (":wolf::+1::skin-tone-2: :v::skin-tone-6:", "🐺👍🏻 ✌🏿"),
        (":flag-kr: :female-detective::skin-tone-3: :man-shrugging:", "🇰🇷 🕵🏼‍♀️ 🤷‍♂️"),
        (":large_green_circle: :our-own: at 10:30:15 :no:wolf:", "🟢 :our-own: at 10:30:15 :no🐺"),
        ("&gt; ~quoted~\n&gt;&gt;&gt; more", "> ~quoted~\n>>> more"),
        ("<<>", "<"),
    ],
)
def test_slacks_markup_is_read_as_it_was_typed(sent, typed):
    assert as_typed(sent) == typed


async def test_buttons_and_menus_press_their_actions(surface, host, table, ann):
    await surface.send(table, CHOICE, "n")
    await ann.click("Join")
    await ann.click("Sharp")
    await surface.settle()
    assert [(h.text, h.request.channel.id) for h in host.heard] == [
        ("join", table.channel),
        ("s", table.channel),
    ]


async def test_what_is_done_in_private_has_no_channel(surface, slack, host, ann):
    ben = slack.person("Ben")
    await surface.send(Address("slack", "T1", accounts=(ann.id, ben.id)), CHOICE, "n")
    await ben.click("Join")
    await ben.command(slack.posts[0].conversation, "me")
    await ann.command(ann.dm, "me")
    await ann.type(ann.dm, "!내정보")
    await surface.settle()
    assert [heard.request.channel for heard in host.heard] == [None] * 4


async def test_an_outsider_plays_in_this_workspace(surface, slack, host, table):
    guest = slack.person("Guest", outsider=True)
    await surface.send(table, CHOICE, "n")
    await guest.click("Join")
    await surface.settle()
    request = host.heard[0].request
    assert (request.person.space, request.name, request.locale) == ("T1", "Guest", "")


async def test_talk_is_heard_with_the_time_it_was_typed(surface, slack, host, village, ann):
    await ann.type(village, "我懷疑🤖Sam")
    await ann.type(village, f"<@{BOT}>: help")
    await surface.settle()
    assert [(h.text, h.more["addressed"]) for h in host.heard] == [
        ("我懷疑🤖Sam", False),
        ("help", True),
    ]
    assert host.heard[0].more["at"] == float(slack.posts[0].ts)


@pytest.mark.parametrize(
    ("more", "heard"),
    [
        ({"thread_ts": "1.0"}, 1),
        ({"subtype": "thread_broadcast"}, 1),
        ({"subtype": "file_share"}, 1),
        ({"subtype": "me_message"}, 1),
        ({"subtype": "message_changed"}, 0),
        ({"subtype": "channel_join"}, 0),
        ({"bot_id": "B2"}, 0),
        ({"user": BOT}, 0),
    ],
)
async def test_only_what_people_say_is_talk(surface, host, village, ann, more, heard):
    await ann.type(village, "hello", **more)
    await surface.settle()
    assert len(host.heard) == heard


async def test_away_from_a_table_only_commands_are_heard(surface, slack, host, village, ann):
    host.listening = False
    await ann.type(village, "lunch?")
    await surface.settle()
    assert not slack.calls["users.info"]
    for text in ("!시작", " ！시작", f"<@{BOT}> new"):
        await ann.type(village, text)
    await surface.settle()
    assert [heard.text for heard in host.heard] == ["!시작", "！시작", "new"]


async def test_a_repeated_event_is_heard_once(surface, slack, host, table, village, ann):
    await surface.send(table, CHOICE, "n")
    slack.faults.repeat_events = True
    for _ in range(2):
        await ann.click("Join")
        await ann.type(village, "hello")
    await surface.settle()
    ids = [heard.request.id for heard in host.heard]
    assert len(ids) == len(set(ids)) == 4


async def test_talk_in_a_group_dm_is_left_alone(surface, slack, host, ann):
    slack.events.append("message.mpim")
    den = slack.workspace.private([ann.id, slack.person("Ben").id])
    assert (await ann.type(den, "who tonight?")).acked
    await ann.type(den, "!도움말")
    await surface.settle()
    assert [heard.text for heard in host.heard] == ["!도움말"]


async def test_events_keep_their_order_behind_a_slow_name(
    surface, slack, host, village, ann, monkeypatch
):
    monkeypatch.setattr(profiles, "PATIENCE", 0.2)
    monkeypatch.setattr(client, "PATIENCE", 0)
    ben, cat = slack.person("Ben"), slack.person("Cat")
    slack.faults.fail("users.info", "timeout")
    await ann.command(village, "first")
    await slack.until(lambda: slack.faults.struck)
    await ben.command(village, "second")
    await ben.command(ben.dm, "third")
    await cat.command(slack.channel("elsewhere"), "unrelated")
    await surface.settle()
    assert [heard.text for heard in host.heard] == ["unrelated", "first", "second", "third"]
    assert host.heard[1].request.name == ann.handle


async def test_a_burst_reaches_the_host_in_order(surface, slack, host, village):
    with slack.sockets.holding() as burst:
        for n in range(30):
            await slack.person(f"P{n}").type(village, str(n))
    assert all(await slack.sockets.send_all(burst))
    await surface.settle()
    assert [int(heard.text) for heard in host.heard] == list(range(30))


async def test_a_deed_and_its_repeat_are_acknowledged_only_once_the_host_has_it(
    surface, slack, host, village, ann
):
    with slack.sockets.holding() as held:
        await ann.command(village, "new")
    async with host.busy:
        acks = asyncio.ensure_future(slack.sockets.send_all(held * 2))
        assert await slack.event({"type": "reaction_added"})
        assert slack.sockets.unacknowledged == 2
    assert (await acks, len(host.heard)) == ([True, True], 1)


async def test_a_stop_lets_the_last_acknowledgement_out(surface, slack, host, village, ann):
    async with host.busy:
        asking = asyncio.create_task(ann.command(village, "new"))
        await slack.until(lambda: slack.calls["users.info"])
        stopping = asyncio.create_task(surface.stop())
        await asyncio.sleep(0.05)
    await stopping
    assert (await asking).acked


async def test_a_stuck_host_is_covered_for(surface, host, village, ann, monkeypatch):
    monkeypatch.setattr(client, "PATIENCE", 0.01)
    async with host.busy:
        assert (await ann.command(village, "new")).acked
        assert not host.heard


async def test_what_cannot_be_read_or_handled_stops_nothing(surface, slack, host, village, ann):
    assert await slack.sockets.deliver("interactive", {"type": "block_actions", "actions": []})
    assert await slack.sockets.deliver("events_api", None)
    assert await slack.event({"type": "reaction_added"})
    host.reply = RuntimeError("a bug")
    await ann.command(village, "one")
    await surface.settle()
    host.reply = Reply((saying("Fine"),))
    act = await ann.command(village, "two")
    await surface.settle()
    assert [post.text for post in act.replies] == ["Fine"]


async def test_a_name_is_asked_for_once_and_again_when_old(surface, slack, host, village, ann):
    async def name():
        await asyncio.gather(ann.command(village, "a"), ann.command(village, "b"))
        await surface.settle()
        return host.heard[-1].request.name, slack.calls["users.info"]

    assert await name() == ("Ann", 1)
    ann.name = ""
    assert await name() == ("Ann", 1)
    host.skipped += 3_600
    slack.faults.fail("users.info", "html")
    assert await name() == ("Ann", 2)
    host.skipped += 100
    assert await name() == (ann.real_name, 3)


async def test_the_host_learns_of_deletions_and_of_an_uninstall(surface, slack, host, table):
    ref = await surface.send(table, CHOICE, "n")
    await slack.delete(slack.posts[0])
    await slack.event({"type": "app_uninstalled"})
    await surface.settle()
    assert host.notes[1:] == [("deleted", table.channel, ref), ("gone", "slack", "T1")]
