"""Each seat has its own budget of talk, and what it says in secret costs it nothing in public."""

import pytest

from tests.host.chat import SIX, Chat, words
from tests.hosting import FakeClock
from wolfmoot.host.tables import budget
from wolfmoot.rules.core.events import Said


@pytest.fixture
async def day(tmp_path):
    """Ann and Bo are the wolves, and it is the first day."""
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        await chat.first_night()
        yield chat


@pytest.fixture
def three_each(monkeypatch):
    monkeypatch.setattr(budget, "MOST_MESSAGES", 3)


async def say(chat, who, where, text="Hm."):
    return await chat.host.talk(chat.request(who), text, where)


async def accepted(chat, who, where):
    """How many more messages this person can send there."""
    count = 0
    while not (refused := (await say(chat, who, where)).refused):
        count += 1
    assert refused == "too-much-talk"
    return count


async def test_a_dead_player_who_floods_silences_only_themselves(day, three_each):
    await day.exile("Flo")

    assert await accepted(day, "Flo", "dead") == 3
    assert await accepted(day, "Ann", "den") == 3
    assert await accepted(day, "Cy", "table") == 3


async def test_a_wolf_who_filled_the_den_has_as_much_to_say_as_a_villager(day, three_each):
    await accepted(day, "Bo", "den")

    assert await accepted(day, "Bo", "table") == await accepted(day, "Ed", "table") == 3


async def test_the_dead_cannot_tell_who_talked_in_the_den(day, three_each):
    await accepted(day, "Bo", "den")
    await say(day, "Bo", "table")
    await day.exile("Bo")

    assert await accepted(day, "Bo", "dead") == 2


async def test_a_seat_has_200000_characters_and_is_told_what_is_left(day):
    for length in (*[4_000] * 49, 3_990):
        assert not (await say(day, "Ann", "den", "x" * length)).refused

    assert "you have 10 left" in words(*(await say(day, "Ann", "den", "x" * 11)).messages)
    assert not (await say(day, "Ann", "den", "x" * 10)).refused
    assert not (await say(day, "Ann", "table", "x" * 11)).refused


async def test_in_a_channel_a_seat_past_its_budget_is_not_heard_and_others_are(day, three_each):
    for who in (*["Cy"] * 5, "Di"):
        await day.type(who, "I am the seer")

    events = (entry.event for entry in (await day.moment()).journal if hasattr(entry, "event"))
    assert [event.seat for event in events if isinstance(event, Said)] == [3, 3, 3, 4]


@pytest.mark.parametrize(("there", "back"), [("leave", "join"), ("pause", "resume")])
async def test_a_control_can_be_repeated_only_so_often(day, monkeypatch, there, back):
    monkeypatch.setattr(budget, "MOST_REPEATS", 2)
    who = "Ann" if there == "pause" else "Cy"

    refused = [(await day.command(who, text)).refused for text in (there, back, there, back, there)]

    assert refused == ["", "", "", "", "too-many-controls"]
    assert not (await day.command("Di", "leave")).refused
    assert not (await day.command("Ann", "callvote")).refused
    assert not (await day.press(who, "Ed")).refused


async def test_a_wolf_can_change_a_pick_only_so_often_and_nobody_can_tell(tmp_path, monkeypatch):
    monkeypatch.setattr(budget, "MOST_REPEATS", 2)
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        await chat.deal(*SIX)

        refused = [(await chat.press("Ann", name)).refused for name in ("Cy", "Di", "Ed", "Flo")]

        assert refused == ["", "", "", "too-many-picks"]
        assert not (await chat.command("Ann", "pause")).refused
