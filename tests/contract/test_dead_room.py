"""The room of the dead, relayed by DM, alike on Slack and on Discord."""

from contextlib import asynccontextmanager

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS
from tests.host.chat import seed_that_deals
from wolfmoot.host.tables.decks import deck_of

ANN, BEN, CAT, DEV = range(1, 5)
ROLES = ("seer", "werewolf", "villager", "werewolf")
HOW = "To talk with the other dead"


@asynccontextmanager
async def two_dead(path, chat, monkeypatch, before=lambda table: None):
    """Cat is killed in the night, and Ben, a wolf, is exiled. He is at his last words."""
    async with evening(path, chat) as table:
        await table.gather("classic", 7, "set night quick", "set night_time 5", "set vote_time 5")
        seed = seed_that_deals(deck_of(table.table), ROLES)
        monkeypatch.setitem(vars(table.host.config), "new_seed", lambda: seed)
        before(table)
        await table.start()
        await choose(table, [BEN, DEV], "kill", CAT)
        await run_to(table, "speech")
        await table.venue.command(ANN, "callvote")
        await choose(table, [ANN], "vote", BEN)
        await run_to(table, "last-words")
        assert table.state.dead == (CAT, BEN)
        yield table


async def run_to(table, topic):
    while not (table.state.floor and table.state.floor.topic == topic):
        await table.wait((table.state.due - table.host.clock.now()) / table.host.time_scale + 0.1)
    await pause(table)


async def pause(table):
    for _ in range(3):
        await table.wait()


async def choose(table, seats, kind, target):
    await pause(table)
    (question,) = (q for q in table.state.questions if q.kind == kind)
    action = f" answer {question.id} {question.choices.index(str(target))}"
    for seat in seats:
        await table.venue.press(seat, lambda offered: offered.endswith(action))
    await table.wait()


async def whisper(table, seat, text):
    await table.venue.whisper(seat, text)
    await asked(table)


async def asked(table):
    """Discord's gateway acknowledges no message, so a command after it marks its arrival."""
    await table.venue.command(ANN, "rank")
    await pause(table)


def shown(table, text):
    """The seats that were sent this, once for each time."""
    people = enumerate(table.venue.people)
    return [
        seat
        for seat, person in people
        for post in person.sees(ever=True)
        if post.author != person.id and text in post.text
    ]


@pytest.mark.parametrize("chat", CHATS)
async def test_the_dead_talk_to_each_other_and_to_nobody_else(tmp_path, chat, monkeypatch):
    async with two_dead(tmp_path, chat, monkeypatch) as table:
        assert shown(table, HOW) == [BEN, CAT]
        assert shown(table, "group DM") == [BEN] * (chat == "slack")
        posts = (post for post in table.venue.platform.posts if HOW in post.text)
        assert len({post.preview for post in posts}) == 1

        await whisper(table, BEN, "It was Dev and me")
        await whisper(table, CAT, "I knew it")
        assert shown(table, "👻 #2 Ben: It was Dev and me") == [CAT]
        assert shown(table, "I knew it") == [BEN]

        await table.venue.people[CAT].click("Write to the dead")
        await table.venue.people[CAT].submit({"Only the dead will read this": "By the form"})
        await pause(table)
        assert shown(table, "By the form") == [BEN, CAT]

        await whisper(table, CAT, "role witch")
        assert shown(table, "role witch") == []
        assert "Witch" in table.venue.people[CAT].sees()[-1].text
        await whisper(table, ANN, "Is anybody there?")
        assert shown(table, "Is anybody there?") == []


@pytest.mark.parametrize("chat", CHATS)
async def test_the_dead_are_reminded_once_and_not_at_last_words(tmp_path, chat, monkeypatch):
    async with two_dead(tmp_path, chat, monkeypatch) as table:

        async def talk(*seats):
            for seat in seats:
                await table.venue.people[seat].type(table.venue.channel, "Oh no")
            await asked(table)

        await talk(ANN, BEN, CAT, CAT)
        assert shown(table, "The dead stay silent") == [CAT]
        await table.venue.command(ANN, "next")
        await talk(BEN, CAT, BEN)
        assert shown(table, "The dead stay silent") == [BEN, CAT]


async def test_with_closed_dms_the_room_is_under_my_role(tmp_path, monkeypatch):
    def close(table):
        table.venue.people[CAT].close_dms()

    async with two_dead(tmp_path, "discord", monkeypatch, close) as table:
        cat = table.venue.people[CAT]
        await whisper(table, BEN, "Sorry, Cat")
        await cat.click("My role")
        await cat.click("Write to the dead")
        await cat.submit({"Only the dead will read this": "No hard feelings"})
        await pause(table)
        assert set(shown(table, "Sorry, Cat")) == {CAT}
        assert shown(table, "No hard feelings") == [BEN, CAT]


async def test_nothing_of_slacks_group_den_reaches_the_dead(tmp_path, monkeypatch):
    async with two_dead(tmp_path, "slack", monkeypatch) as table:
        slack, people = table.venue.platform, table.venue.people
        slack.events.append("message.mpim")
        den = slack.workspace.private([people[BEN].id, people[DEV].id])
        await people[BEN].type(den, "!!! Kill Ann next")
        await whisper(table, CAT, "Ann is the seer")
        assert shown(table, "Kill Ann next") == [DEV]
        assert shown(table, "Ann is the seer") == [BEN]
