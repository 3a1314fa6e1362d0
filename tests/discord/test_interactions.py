import asyncio

import pytest
from structlog.testing import capture_logs

from tests.discord.recorder import note
from tests.discord.test_sending import at, long, to
from tests.discord.world import EMBED, SEND, SEND_IN_THREADS
from wolfmoot.model.message import Button, Field, Form, Menu
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Reply, Request
from wolfmoot.surfaces.discord import replies

OFFER = note("Choose", buttons=((Button("Go", "go"),),), menus=(Menu("…", (Button("Far", "f"),)),))
FORM = Form(
    "A title that is a good deal longer than Discord allows",
    "Save",
    "save",
    (Field("words", "Words", "old"), Field("size", "Size", "s", (("s", "Small"), ("l", "Large")))),
)


@pytest.fixture
async def sam(discord, surface):
    await surface.send(at(discord.general), OFFER, "offer")
    return discord.person("Sam")


async def test_the_command_is_registered_with_localised_names(discord, surface):
    (command,) = discord.world.commands
    assert command["name"] == "werewolf"
    assert command["name_localizations"] == {"ko": "늑대인간", "zh-TW": "狼人殺", "zh-CN": "狼人杀"}
    assert command["options"][0]["options"][0]["name_localizations"] == {
        "ko": "한번-해보기",
        "zh-TW": "試試",
    }


async def test_options_reach_the_host_in_its_own_order(discord, surface, recorder):
    sam, kim = discord.person("Sam", locale="ko"), discord.person("Kim")
    recorder.reply = Reply((note("Done"),))
    answer = await sam.command(discord.general, "try", why="for fun", many=3, who=kim.mention)
    space = discord.server.id
    where = Channel("discord", space, discord.general.id)
    request = Request(Person("discord", space, sam.id), "Sam", where, "ko", answer.id)
    assert recorder.heard == [("command", request, f"try {kim.mention} 3 for fun")]
    assert [(post.text, post.readers) for post in answer.posts] == [("Done", {sam.id})]


async def test_autocomplete_asks_the_host_and_keeps_to_25(discord, sam, recorder):
    recorder.suggestions = [("x" * 200, str(n)) for n in range(40)]
    assert len(await sam.autocomplete(discord.general, "try", "why", "fu")) == 25
    assert recorder.heard == [("complete", "try", "why", "fu", "en-US")]


async def test_an_empty_reply_leaves_nothing_behind(discord, sam):
    assert (await sam.command(discord.general, "try")).acked
    assert (await sam.click("Go")).acked
    assert [post.readers for post in sam.sees()] == [None]


async def test_buttons_and_menus_press_their_actions(sam, recorder):
    await sam.click("Go")
    await sam.click("Far")
    assert [call[2:] for call in recorder.heard] == [("go", {}), ("f", {})]


async def test_a_click_in_a_dm_belongs_to_no_server(sam, surface, recorder):
    await surface.send(to(sam), OFFER, "dm")
    await sam.click("Go")
    request = recorder.heard[0][1]
    assert (request.person, request.channel) == (Person("discord", "", sam.id), None)


async def test_a_long_reply_is_ephemeral_throughout_and_its_buttons_work(sam, surface, recorder):
    recorder.reply = Reply((long(2), note("More", buttons=((Button("Next", "next"),),))))
    answer = await sam.click("Go")
    await surface.drain(5)
    assert [post.only_for for post in answer.posts] == [sam.id] * 3
    await sam.click("Next")
    assert recorder.heard[-1][2] == "next"


async def test_a_form_opens_as_a_modal_and_returns_its_values(sam, recorder):
    for changes in ({}, {"Words": "new", "Size": "Large"}):
        recorder.reply = Reply(form=FORM)
        await sam.click("Go")
        recorder.reply = Reply()
        assert (await sam.submit(changes)).acked
    assert [call[2:] for call in recorder.heard[1::2]] == [
        ("save", {"words": "old", "size": "s"}),
        ("save", {"words": "new", "size": "l"}),
    ]


@pytest.mark.parametrize("by_click", [False, True])
@pytest.mark.parametrize(
    ("reply", "text"),
    [
        (Reply((note("Late"),)), "Late"),
        (Reply(), ""),
        (Reply(form=FORM), "The form couldn't open in time. Please try again."),
    ],
)
async def test_a_slow_host_is_covered_for(
    discord, sam, recorder, monkeypatch, by_click, reply, text
):
    monkeypatch.setattr(replies, "PATIENCE", 0.01)
    recorder.awake.clear()
    recorder.reply = reply
    acting = asyncio.create_task(
        sam.click("Go") if by_click else sam.command(discord.general, "try")
    )
    await discord.until(lambda: discord.calls["callback"])
    recorder.awake.set()
    answer = await acting
    assert (answer.acked, answer.text) == (True, text)
    assert answer.posts[0].only_for == sam.id


async def test_a_repeated_click_is_passed_on_and_answered_once(discord, sam, surface, recorder):
    discord.repeat_events()
    await sam.click("Go")
    await surface.drain(5)
    assert (len(recorder.heard), discord.calls["callback"]) == (1, 1)


async def test_an_answer_goes_on_after_its_connection_drops(discord, sam, surface, recorder):
    recorder.reply = Reply((note("One"), note("Two")))
    discord.fail("dropped", call="callback")
    answer = await sam.click("Go")
    await surface.drain(5)
    assert answer.text == "One\nTwo"


async def test_a_missing_permission_is_named_and_stops_a_command(discord, sam, recorder):
    discord.deny(discord.general, SEND | EMBED)
    answer = await sam.command(discord.general, "try")
    assert answer.text.split("\n")[1:] == ["• Send Messages", "• Embed Links"]
    assert recorder.heard == []


async def test_a_thread_needs_its_own_permission(discord, sam, recorder):
    discord.deny(discord.general, SEND_IN_THREADS)
    answer = await sam.command(discord.channel("side", parent=discord.general), "try")
    assert answer.text.split("\n")[1:] == ["• Send Messages in Threads"]


async def test_a_click_counts_although_a_permission_is_missing(discord, sam, recorder):
    discord.deny(discord.general, SEND)
    assert "Send Messages" in (await sam.click("Go")).text
    assert recorder.heard[0][2] == "go"


async def test_a_stop_answers_what_it_holds_and_takes_nothing_more(discord, recorder, surface):
    ann, discord.rest.answer_within = discord.person("Ann"), 0.5
    recorder.awake.clear()
    held = asyncio.create_task(ann.command(discord.general, "try"))
    await discord.until(lambda: recorder.heard)
    stopping = asyncio.create_task(surface.stop())
    late = asyncio.create_task(ann.command(discord.general, "try"))
    await asyncio.sleep(0.05)
    recorder.awake.set()
    await stopping
    assert ((await held).acked, (await late).acked, len(recorder.heard)) == (True, False, 1)


async def test_an_answer_that_misses_the_stop_is_no_crash(discord, recorder, surface):
    discord.rest.answer_within = 0.01
    recorder.awake.clear()
    await discord.person("Ann").command(discord.general, "try")
    await discord.until(lambda: recorder.heard)
    await surface.connection.close()
    with capture_logs() as logs:
        recorder.awake.set()
        await surface.drain(5)
        await asyncio.sleep(0)
    assert [entry["log_level"] for entry in logs] == ["warning"]
