"""`table` and `votes`: coming back from a meeting."""

import pytest

from tests.host.chat import SIX, buttons, words
from wolfmoot.languages import LANGUAGES
from wolfmoot.model.claims import Claims, gather_claims
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Claim, Good, Robbed, Suspect, Wolf

ONLOOKER = "Zed"


@pytest.fixture
def location(tmp_path):
    """Reading a journal is the same on either database."""
    return tmp_path


async def answer(chat, text, who=ONLOOKER, **where):
    return words(*(await chat.command(who, text, **where)).messages)


async def test_the_table_shows_the_living_the_dead_and_what_they_claim(chat):
    await chat.first_night()
    await chat.type("Cy", "I'm the seer. Ann is a wolf")
    await chat.type("Ann", "I'm a villager. Cy is a wolf")
    await chat.type("Ann", "I'm the seer. Bo is good")
    await chat.exile("Bo")

    assert (await answer(chat, "table")).splitlines() == [
        "The table",
        "☀️ Day 1: Last words",
        "Waiting for #2 Bo",
        "Alive: 5",
        "1 · Ann: claims Seer (earlier Villager) · reports that #2 Bo is good",
        "3 · Cy: claims Seer · reports that #1 Ann is a wolf",
        "4 · Di",
        "5 · Ed",
        "6 · Flo",
        "Dead: 1",
        "2 · Bo: exiled on day 1",
        "The deck: Werewolf ×2, Seer, Witch and Villager ×2",
        "House rules: Night length: Ends when all have acted",
        "Host: 1 · Ann",
    ]


async def test_a_card_that_a_claimed_seer_saw_is_a_report(chat):
    await chat.first_night()
    await chat.type("Cy", "I'm the seer. I looked at Ann last night, she's a werewolf")

    lines = (await answer(chat, "table")).splitlines()
    assert "3 · Cy: claims Seer · reports that #1 Ann is a wolf" in lines


async def test_the_table_says_whose_turn_it_is(chat):
    await chat.deal(*SIX)
    assert "Night 1\nAlive" in await answer(chat, "table")
    await chat.wait(60)
    await chat.wait(60)
    first = await chat.speaker()
    await chat.press(first, "End my")

    _, _, turn, later, *_ = (await answer(chat, "table")).splitlines()
    assert turn.endswith(await chat.speaker())
    assert later.startswith("Still to speak")
    assert (later.count("#"), first in later) == (4, False)

    await chat.command("Ann", "callvote")
    for voter in ("Ann", "Bo", "Cy", "Di"):
        await chat.press(voter, chat.button(None, "Flo"))
    await chat.command("Ann", "pause")
    assert "Exile vote\nWaiting for #5 Ed and #6 Flo\n⏸️" in await answer(chat, "table")
    assert "No ballots" in await answer(chat, "votes")
    await chat.command("Ann", "resume")
    assert "paused" not in await answer(chat, "table")


async def test_the_table_shows_the_sheriff_and_what_a_duel_proved(chat):
    commands = ("set night quick", "set sheriff on")
    await chat.deal("knight", "werewolf", "villager", people=9, commands=commands)
    await chat.press("Bo", "Cy")
    await chat.wait(60)
    await chat.wait(60)
    await chat.press("Ann", "Stand")
    await chat.wait(20)
    await chat.press("Cy", "last words")
    assert "Speaking order\nWaiting for #1 Ann" in await answer(chat, "table")
    await chat.wait(20)
    state = (await chat.moment()).state
    (duel,) = (prompt for prompt in state.prompts(1) if prompt.kind == "duel")
    await chat.host.answer(chat.request("Ann"), duel.id, ["2"])

    shown = await answer(chat, "table")

    assert "1 · Ann: Sheriff · shown as the Knight\n" in shown
    assert "3 · Cy: died in night 1\n2 · Bo: fell in a duel on day 1 · shown to be a wolf" in shown
    assert "Sheriff: on" in shown


async def test_votes_shows_every_ballot_day_by_day(chat):
    await chat.first_night()
    await chat.exile("Abstain")
    await chat.wait(60)
    await chat.wait(60)
    await chat.command("Ann", "callvote")
    for voter, target in {"Ann": "Cy", "Bo": "Cy", "Cy": "Ann"}.items():
        await chat.press(voter, chat.button(None, target))
    await chat.wait(60)

    _, first, _, nobody, second, _, *ballots = (await answer(chat, "votes")).splitlines()

    assert (first, second, nobody.count("#")) == ("Day 1", "Day 2", 6)
    assert ballots == [
        "#3 Cy gets 2, from #1 Ann and #2 Bo",
        "#1 Ann gets 1, from #3 Cy",
        "Abstained or did not vote: #4 Di, #5 Ed and #6 Flo",
    ]


@pytest.mark.parametrize("who", ["Cy", ONLOOKER])
async def test_both_are_buttons_and_answer_the_asker_alone(chat, who):
    await chat.first_night()
    posts = len(chat.posts)

    table = await chat.press(who, "The table")
    votes = await chat.follow(who, table, "Votes")

    assert [reply.messages[0].title for reply in (table, votes)] == ["The table", "Votes"]
    assert all(reply.personal and reply.replaces for reply in (table, votes))
    assert len(chat.posts) == posts
    more = {button.label for button in buttons(*(await chat.press("Cy", "More")).messages)}
    assert {"The table", "Votes"} <= more


async def test_a_lobby_shows_its_seats_and_a_cancelled_game_waits_for_nobody(chat):
    assert (await chat.command("Ann", "table")).refused == "no-table"
    await chat.gather(2)
    assert "1 · Ann (host)\n2 · Bo" in await answer(chat, "table")
    assert "No ballots" in await answer(chat, "votes")
    await chat.command("Ann", "cancel")
    await chat.first_night()
    button = chat.button(None, "The table")
    await chat.command("Ann", "cancel")

    shown = words(*(await chat.press(ONLOOKER, button)).messages)

    assert "cancelled" in shown
    assert "Waiting" not in shown


async def test_after_the_end_they_show_the_channels_last_game(chat):
    await chat.first_night()
    await chat.finish()

    shown = await answer(chat, "table")

    assert "Good side" in shown.splitlines()[1]
    assert "1 · Ann: died in night 2 · shown as the Werewolf" in shown
    assert "#2 Bo gets 6" in await answer(chat, "votes", "Cy", channel=None)
    assert (await chat.command("Cy", "table", channel="random")).refused == "no-table"


async def test_one_night_shows_what_each_says_they_did(chat):
    await chat.deal("villager", people=3, game="one-night")
    await chat.wait(60)
    await chat.type("Bo", "I'm the robber. I robbed Ann and got the seer")

    shown = await answer(chat, "table")

    assert "2 · Bo: claims Robber\n↳ “I robbed #1 Ann and got the Seer.”" in shown


def test_only_a_claimed_seer_reports_checks_and_a_repeat_counts_once():
    said = [
        Said(1, (Wolf(2), Suspect(3))),
        Said(2, (Wolf(1), Claim("seer"), Good(3))),
        Said(2, (Claim("seer"), Wolf(1))),
        Said(2, (Claim("villager"), Wolf(4))),
        Said(3, (Robbed(1, None), Robbed(1, None))),
    ]

    assert gather_claims(said) == {
        2: Claims(["seer", "villager"], [Good(3), Wolf(1)]),
        3: Claims(actions=[Robbed(1, None)]),
    }


@pytest.mark.parametrize("language", LANGUAGES)
async def test_a_whole_game_can_be_read_in_every_language(chat, language):
    commands = (f"lang {language}", "set board king_guard12", "addbot 11", "set night quick")
    await chat.deal("villager", people=1, commands=commands)

    while (await chat.moment()).table.is_open:
        await chat.wait(60)
        if (await chat.moment()).state.floor:
            await chat.command("Ann", "next")
        for text in ("table", "votes"):
            reply = await chat.host.command(chat.request("Ann"), text)
            assert not reply.refused
            assert not set("{}$*`") & set(words(*reply.messages))
