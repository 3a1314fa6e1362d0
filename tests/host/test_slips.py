"""What people type when they have not read the manual, or think they are talking to someone."""

import pytest

from tests.host.chat import SIX, buttons, words
from wolfmoot.rules.core.statements import Claim

DM = {"channel": None}


@pytest.fixture
def location(tmp_path):
    """Reading a command is the same on either database."""
    return tmp_path


async def answer(chat, text, who="Ann", **where):
    return words(*(await chat.command(who, text, **where)).messages)


async def test_a_sentence_that_begins_like_a_command_is_not_obeyed(chat):
    await chat.deal("villager")
    before = await chat.moment()

    for text in ("cancel that, I am the seer", "leave me alone", "pause for thought", "hello"):
        assert (await chat.type("Ann", text, **DM)).refused == "only-commands"
    assert "Nothing goes after !강제종료" in words(
        *(await chat.type("Ann", "!강제종료 할까?")).messages
    )
    assert (await chat.command("Ann", "cancel my vote")).refused == "takes-nothing"

    assert (await chat.moment()).table == before.table
    assert not (await chat.type("Ann", "Pause", **DM)).refused


async def test_a_wolf_whose_den_is_a_group_can_type_commands_in_a_dm(chat):
    await chat.deal(*SIX)

    assert "you are the Werewolf" in words(*(await chat.type("Ann", "me", **DM)).messages)


async def test_a_dm_never_guesses_between_two_tables(chat):
    assert (await chat.command("Ann", "start", **DM)).refused == "no-table-of-yours"
    await chat.deal("seer")
    await chat.deal("witch", channel="random")

    for command in ("cancel", "leave", "pause"):
        assert (await chat.command("Ann", command, **DM)).refused == "which-table"
    known = await answer(chat, "me", **DM)
    assert all(word in known for word in ("Seer", "in general", "Witch", "in random"))


async def test_den_talk_finds_its_pack_whatever_other_tables_the_wolf_sits_at(chat):
    chat.group_den = False
    serverless = {"channel": None, "space": ""}
    await chat.deal(*SIX)
    await chat.wait(1)
    await chat.command("Ann", "new", channel="random", space="rival")

    await chat.type("Ann", "pineapple", **serverless)
    assert "pineapple" in chat.told("Bo")

    await chat.deal("werewolf", "seer", "werewolf", channel="other")
    which = await chat.type("Ann", "mango", **serverless)
    assert "mango" not in chat.told("Bo") + chat.told("Cy")
    (den,) = [message for message in which.messages if "in other" in words(message)]
    form = (await chat.press("Ann", *buttons(den), **serverless)).form
    sent = await chat.press("Ann", form, {"text": "mango"}, **serverless)
    assert "mango" in words(*sent.messages)
    assert ("mango" in chat.told("Bo"), "mango" in chat.told("Cy")) == (False, True)


async def test_table_talk_addressed_to_the_bot_is_heard(chat):
    await chat.first_night()

    async def mention(text):
        return await chat.settled(chat.host.message(chat.request("Cy"), text, addressed=True))

    assert (await mention("I am the seer")).messages == ()
    assert (await mention("hlep")).refused == "near-miss"
    assert (await chat.moment()).history.view(1, ()).heard == ((3, Claim("seer")),)


async def test_a_setting_is_understood_as_people_write_it(chat):
    await chat.gather(1)

    for text, seconds in {
        "speech time 20": 20,
        "Speech-Time 25s": 25,
        "speech_time=30": 30,
        "Speech time: 2 min": 120,
        "speech_time 1,800": 1800,
        "발언 시간 50초": 50,
        "發言時間：３分鐘": 180,
        "speech_time 1h": 3600,
    }.items():
        await chat.command("Ann", f"set {text}")
        assert (await chat.moment()).table.options == {"speech_time": seconds}, text
    for text in ("25 h", "1,5 min", "1.5 min", "20 sheep", "0"):
        assert (await chat.command("Ann", f"set speech_time {text}")).refused == "not-seconds"

    assert await answer(chat, "set night time 45") == "Night time: 45 s"
    assert await answer(chat, "set night quick") == "Night length: Ends when all have acted"
    assert await answer(chat, "set vote time", "Gus") == "Vote time: 60 s\nSeconds for a vote."
    assert "Quick game" in await answer(chat, "set quick")
    assert "in_person" not in await answer(chat, "set")
    assert "keeps its own" not in await answer(chat, "set language english")
    assert "그대로" in await answer(chat, "lang ko", "Gus")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("vote 3", "Vote with the buttons"),
        ("rules", "I moderate Werewolf"),
        ("help seer", "Seer (Good side)"),
        ("role 강두", "Did you mean 강도?"),
        ("deck wolf wolf seer", "Put a comma between roles"),
    ],
)
async def test_a_natural_guess_leads_somewhere(chat, text, expected):
    await chat.gather(1)

    assert expected in await answer(chat, text)


async def test_a_lobby_that_has_scrolled_away_still_answers(chat):
    await chat.gather(1, "one-night")

    await chat.follow("Bo", await chat.command("Bo", "new"), "Join")
    assert await answer(chat, "addbot") == (
        "Done. Players now: 3.\nReady when the host presses Start."
    )
    assert (await chat.press("Ann", "Add a bot")).messages == ()
    assert [b.label for b in buttons(*(await chat.type("Ann", "!시작")).messages)] == ["▶️ Start"]
    assert await answer(chat, "cancel") == "The host cancelled this game."


async def test_a_vote_to_close_the_lobby_is_not_held_against_the_game(chat):
    await chat.gather(3, "one-night")
    await chat.command("Bo", "cancel")
    await chat.command("Ann", "start")

    await chat.command("Cy", "cancel")

    assert "1 of the 2 votes needed" in chat.said()


async def test_yesterdays_button_does_not_call_todays_vote(chat):
    await chat.first_night()
    more = await chat.press("Ann", "More")
    await chat.exile("Abstain")
    assert "No votes were cast." in chat.said()
    await chat.wait(60)
    await chat.wait(60)

    assert (await chat.follow("Ann", more, "Vote now")).refused == "too-late"
    assert not (await chat.follow("Ann", await chat.press("Ann", "More"), "Vote now")).refused


async def test_a_dead_host_can_pass_the_table_on(chat):
    await chat.deal("villager", "werewolf", "werewolf", people=7)
    await chat.press("Bo", "Ann")
    await chat.press("Cy", "Ann")
    await chat.wait(60)

    whom = await chat.follow("Ann", await chat.press("Ann", "More"), "Pass on hosting")
    await chat.follow("Ann", whom, "Bo")

    assert "#2 Bo is now the host." in chat.said()
