"""The lovers' room, and a den that meets late or changes, on all three surfaces."""

from contextlib import asynccontextmanager

import pytest

from tests.contract.evening import evening
from tests.contract.scenes import choose, deal, readers, request_of, rest, run_to
from tests.contract.venues import CHATS, ONLOOKER, VENUES
from wolfmoot.model.message import plain
from wolfmoot.views.replay.replays import Replays

CUPID, WOLF, MATE, LOVER = range(1, 5)
FIELDS = {"den": "Only the wolves will read this", "lovers": "Only your lover will read this"}


@asynccontextmanager
async def in_love(path, venue, *commands, before=lambda table: None):
    """The first night, once a wolf and a villager are bound."""
    async with evening(path, venue) as table:
        await table.gather("classic", 7, "deck 2 werewolf, cupid, seer, 3 villager", *commands)
        before(table)
        await deal(table, "cupid", "werewolf", "werewolf", "villager")
        await choose(table, CUPID, "bind", WOLF, LOVER)
        await rest(table)
        yield table


async def write(table, seat, room, text):
    """By the room's button in a chat, or its box in the browser."""
    person = table.venue.people[seat]
    if hasattr(person, "socket"):
        await person.send("talk", text=text, where=room)
    else:
        await table.venue.click(seat, room)
        await person.submit({FIELDS[room]: text})
    await rest(table)


async def whisper(table, seat, text):
    await table.venue.whisper(seat, text)
    await rest(table)


def is_day(state):
    return state.floor is not None


@pytest.mark.parametrize("chat", CHATS)
async def test_lovers_talk_by_dm_at_night_and_nobody_else_sees_a_thing(tmp_path, chat):
    async with in_love(tmp_path, chat) as table:
        others = (ONLOOKER, MATE, 5, 6, 7)
        before = [table.venue.sights(seat) for seat in others]
        await whisper(table, LOVER, "whom shall we trust")
        assert readers(table, "💘 #4 Dev: whom shall we trust") == {WOLF}
        assert [table.venue.sights(seat) for seat in others] == before
        assert readers(table, "your lover") <= {WOLF, LOVER}

        await run_to(table, is_day)
        await whisper(table, LOVER, "good morning dear")
        assert readers(table, "good morning dear") == set()
        assert readers(table, "only for the living lovers, at night") == {LOVER}
        await whisper(table, LOVER, "table")
        assert readers(table, "Host:") == {LOVER}


async def test_a_wolf_in_love_is_asked_which_room_by_night_and_by_day(tmp_path):
    async with in_love(tmp_path, "discord") as table:
        assert readers(table, "You have two private rooms") == {WOLF}
        await whisper(table, WOLF, "this is for one of you")
        await write(table, WOLF, "lovers", "I am a wolf, my dear")
        await write(table, WOLF, "den", "anyone but Dev")
        await run_to(table, is_day)
        await whisper(table, WOLF, "this is for one of you")
        assert readers(table, "this is for one of you") == set()
        assert readers(table, "I passed that on to nobody") == {WOLF}
        assert readers(table, "I am a wolf, my dear") == {WOLF, LOVER}
        assert readers(table, "anyone but Dev") == {WOLF, MATE}


async def test_on_slack_his_dm_is_the_lovers_only_while_the_den_has_a_group(tmp_path):
    async with in_love(tmp_path, "slack") as table:
        await whisper(table, WOLF, "just for you")
        assert readers(table, "just for you") == {LOVER}
    async with evening(tmp_path / "alone.db", "slack") as table:
        await table.gather("classic", 3, "addbot 3", "deck 2 werewolf, cupid, seer, 2 villager")
        await deal(table, "cupid", "werewolf", "villager")
        await choose(table, CUPID, "bind", WOLF, 3)
        await whisper(table, WOLF, "let us take Ann")
        (asked,) = [post for post in table.venue.people[WOLF].sees() if "to nobody" in post.text]
        assert not [post for post in table.venue.people[3].sees() if "take Ann" in post.text]
        assert asked.readers


async def test_a_lover_with_closed_dms_reads_and_writes_through_my_role(tmp_path):
    def close(table):
        table.venue.people[LOVER].close_dms()

    async with in_love(tmp_path, "discord", before=close) as table:
        await write(table, WOLF, "lovers", "can you hear me")
        assert readers(table, "can you hear me") == {WOLF}
        await table.venue.click(LOVER, "me")
        await write(table, LOVER, "lovers", "loud and clear")
        assert readers(table, "can you hear me") == readers(table, "loud and") == {WOLF, LOVER}


async def test_in_the_browser_the_room_is_the_lovers_alone_until_the_replay(tmp_path):
    async with in_love(tmp_path, "browser") as table:
        people = table.venue.people
        rooms = [client.you["rooms"] for client in people[:6]]
        assert rooms == [[], [], ["den", "lovers"], ["den"], ["lovers"], []]
        before = [len(client.updates) for client in people]
        await people[LOVER].do("talk", text="whom shall we trust", where="lovers")
        await table.settle()
        woken = {seat for seat, client in enumerate(people) if len(client.updates) > before[seat]}
        assert woken == {WOLF, LOVER}
        refused = await people[CUPID].send("talk", text="and me", where="lovers")
        assert refused["refused"] == "not-in-lovers"
        assert table.table.journal.spent == {"4 lovers": (1, 19)}

        await run_to(table, is_day)
        assert people[LOVER].you["rooms"] == ["table"]
        await table.play()

        async def replay():
            _, pieces = await Replays(table.host.cache).page(table.code, "en")
            return b"".join([piece async for piece in pieces]).decode()

        assert '"where":"lovers","lines":[[["whom shall we trust"' in await replay()
        await people[LOVER].do("press", action="-en forget yes")
        assert "whom shall we trust" not in await replay()


@pytest.mark.parametrize("venue", ["discord", "browser"])
async def test_lovers_in_one_room_are_offered_nothing(tmp_path, venue):
    async with in_love(tmp_path, venue, "set in_person on") as table:
        if venue == "browser":
            assert table.venue.people[LOVER].you["rooms"] == []
        else:
            await whisper(table, LOVER, "are you there")
        assert readers(table, "are you there") == readers(table, "talk to your lover") == set()


@pytest.mark.parametrize("venue", VENUES)
async def test_a_den_that_meets_late_is_introduced_then_and_not_to_a_lone_wolf(tmp_path, venue):
    how = {"slack": "This game starts here", "discord": "To talk to the pack"}
    async with evening(tmp_path, venue) as table:
        await table.gather("classic", 8, "deck nightmare, werewolf, gargoyle, seer, 4 villager")
        await deal(table, "villager", "nightmare", "werewolf", "gargoyle")

        def introduced():
            if venue == "browser":
                return {n for n, c in enumerate(table.venue.people) if "den" in c.you["rooms"]}
            return readers(table, how[venue])

        assert introduced() == set()
        await choose(table, 2, "frighten", 1)
        await rest(table)
        assert introduced() == {2, 3}
        (message,) = (await table.host.press(request_of(table, 4), f"{table.code} den")).messages
        assert plain(message.lines[0]).startswith("You are in no den.")


@pytest.mark.parametrize("venue", VENUES)
async def test_a_turned_child_joins_a_den_whose_past_he_cannot_read(tmp_path, venue):
    async with evening(tmp_path, venue) as table:
        deck = "deck 3 werewolf, wild_child, seer, 6 villager"
        await table.gather("classic", 11, deck, "set stand_ins off")
        await deal(table, "wild_child", "werewolf", "werewolf", "werewolf")
        await choose(table, 1, "follow", 4)
        await table.host.talk(request_of(table, 3), "last night's plan", "den")
        await run_to(table, lambda state: any(q.kind == "vote" for q in state.questions))
        await choose(table, 5, "vote", 4)
        await run_to(table, lambda state: state.day == 2)
        assert table.state.den == (1, 2, 3)
        await table.host.talk(request_of(table, 2), "welcome, child", "den")
        await rest(table)

        assert readers(table, "last night's plan") - {3} == {2, 4}
        assert readers(table, "welcome, child") - {2} == {1, 3}
        if venue == "slack":
            assert readers(table, "The den is here from now on") == {1, 2, 3}
        if venue == "discord":
            told = [post for post in table.venue.people[2].sees() if "to the pack" in post.text]
            assert len(told) == 1
            assert 1 in readers(table, "To talk to the pack")
