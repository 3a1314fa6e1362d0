"""The ending and the replay say which words, ballots and deeds were a stand-in's."""

import json

import pytest

from tests.host.chat import NAMES, SIX
from tests.web import serving
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.views.replay.replays import Replays


async def play_out(chat):
    """Leave the rest of the game to stand-ins. Returns its ending."""
    for who in NAMES[:6]:
        await chat.command(who, "leave")
    while not (ending := (await chat.moment()).state.ending):
        await chat.wait(60)
    return ending


async def whole(making):
    _, pieces = await making
    return json.loads(b"".join([piece async for piece in pieces]))


async def page(chat, language="en"):
    return await whole(Replays(chat.host.cache).page(chat.code, language))


async def journal(chat):
    return (await whole(Replays(chat.host.cache).download(chat.code, "en")))["journal"]


def text(replay):
    return serving.text(line for step in replay["steps"] for line in step["item"]["lines"])


async def test_a_deed_belongs_to_whoever_chose_it(chat):
    await chat.deal(*SIX)
    await chat.press("Cy", "Ann")
    await chat.command("Ann", "leave")
    await chat.command("Ann", "join")
    await chat.press("Bo", "Flo")

    await play_out(chat)

    for told in (chat.said(), text(await page(chat))):
        first_night = [line for line in told.splitlines() if " picked " in line][:2]
        assert [line.endswith("(🤖 stand-in)") for line in first_night] == [True, False]
        assert "#3 Cy checked #1 Ann: a wolf.\n" in told
        assert "#1 Ann picked" in first_night[0]


async def test_a_ballot_belongs_to_whoever_cast_it_last(chat):
    await chat.first_night()
    await chat.command("Ann", "callvote")
    for who in ("Cy", "Di"):
        await chat.command(who, "leave")
        await chat.command(who, "join")
    assert set((await chat.moment()).state.questions[0].answers) == {3, 4}
    await chat.press("Di", "Abstain")
    await chat.wait(60)

    await play_out(chat)

    events = [line["event"] for line in await journal(chat) if "event" in line]
    first = next(event for event in events if event["kind"] == "vote_closed")
    assert [ballot["voter"] for ballot in first["ballots"] if ballot.get("stand_in")] == [3]
    assert "from #3 Cy (stand-in)" in text(await page(chat))
    assert "3번 Cy(대타)" in text(await page(chat, "ko"))
    ending = chat.said().partition("What stand-ins did by day")[2]
    assert "For #3 Cy, on day 1: voted" in ending
    assert "For #4 Di, on day 1: voted" not in ending


async def test_a_stand_ins_talk_is_marked_and_the_persons_is_not(chat):
    await chat.first_night()
    await chat.settled(chat.host.talk(chat.request("Cy"), "my own words", "table"))

    await play_out(chat)

    replay = await page(chat)
    talk = [step for step in replay["steps"] if step["item"].get("seat") == 3]
    assert [step["item"].get("stand_in") for step in talk[:2]] == [None, True]
    seats = [replay["tables"][step["table"]]["seats"][2] for step in talk[:2]]
    assert [seat["computer"] for seat in seats] == [False, True]
    assert "For #3 Cy, on day 1: spoke and voted" in text(replay)
    lines = await journal(chat)
    said = [line for line in lines if line["type"] == "talk" and line["seat"] == 3]
    assert [line.get("stand_in") for line in said[:2]] == [None, True]
    assert ("away", 3) in [(n["topic"], n["seat"]) for n in lines if n["type"] == "notice"]
    for language in LANGUAGES:
        heading = catalogue(language).text("ending-stand-ins").strip("*")
        assert heading in text(await page(chat, language))


@pytest.mark.parametrize("copier", ["person", "stand-in"])
async def test_one_night_keeps_who_chose_until_the_cards_move(chat, copier):
    deck = "deck doppelganger, robber, werewolf, seer, villager, villager"
    await chat.deal("doppelganger", "robber", people=3, game="one-night", commands=[deck])
    await chat.command("Ann", "me")
    if copier == "person":
        await chat.press("Ann", "Bo")
    await chat.command("Ann", "leave")
    await chat.command("Ann", "join")

    while not (ending := (await chat.moment()).state.ending):
        await chat.wait(300)

    own = [deed for deed in ending.log if deed.places[0] == "1"]
    assert (own[0].act, own[0].stand_in) == ("role-copied", copier == "stand-in")
    assert own[1].stand_in
    assert not any(deed.stand_in for deed in ending.log if deed not in own)


async def test_an_ordinary_computer_player_is_no_stand_in(chat):
    await chat.deal(people=1, game="one-night", commands=["addbot 4"])
    while (await chat.moment()).table.is_open:
        await chat.wait(60)

    replay = await page(chat)
    items = [step["item"] for step in replay["steps"]]
    assert {item.get("stand_in") for item in items if item.get("seat")} == {None}
    assert "stand-in" not in chat.said() + text(replay)
