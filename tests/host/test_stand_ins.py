"""Missed votes, the warning, and the handover."""

import pytest

from tests.host.chat import NAMES, SIX, Chat, buttons, words
from tests.hosting import FakeClock
from wolfmoot.host.surface import TryLater, Unreachable

WARNING = "You missed the vote"


async def until(chat, kind):
    """Let time pass until the table is asked this."""
    while True:
        state = (await chat.moment()).state
        if any(question.kind == kind for question in state.questions):
            return
        await chat.wait(state.due - chat.host.clock.now())


async def vote_without(chat, *absent):
    """Let time pass through the next vote, in which all the others abstain."""
    await until(chat, "vote")
    for who in NAMES[:6]:
        if who not in absent:
            await chat.press(who, chat.button(None, "Abstain"))
    await chat.wait(60)


async def away(chat):
    return (await chat.moment()).table.bots


def pinged(post):
    return [span.ref for line in post.message.lines for span in line if span.kind == "ping"]


async def test_speaking_aloud_for_a_campaign_and_a_day_keeps_the_seat(chat):
    await chat.deal(*SIX, commands=["set night quick", "set sheriff on"])
    await until(chat, "stand")
    for who in ("Cy", "Di"):
        await chat.press(who, "Stand")
    await vote_without(chat, "Cy", "Di")
    await until(chat, "vote")

    assert (await chat.moment()).history.scene.phase == "exile"
    assert await away(chat) == set()
    assert not any(WARNING in chat.told(who) for who in NAMES)


async def test_the_first_miss_gets_a_private_warning(chat):
    await chat.first_night()

    await vote_without(chat, "Ed")

    assert [who for who in NAMES if WARNING in chat.told(who)] == ["Ed"]
    assert WARNING not in chat.said()
    assert await away(chat) == set()


async def test_the_second_pings_and_carries_the_button_to_come_back(chat):
    await chat.first_night()
    await vote_without(chat, "Ann")
    await vote_without(chat, "Ann")

    assert await away(chat) == {1}
    (notice,) = [post for post in chat.public() if "#1 Ann has missed two votes" in post.text]
    (letter,) = [post for post in chat.private("Ann") if "A bot is playing your" in post.text]
    assert "Ann" in pinged(notice)
    assert "#2 Bo is now the host." in chat.said()
    assert 1 in (await chat.moment()).state.questions[0].answers
    assert (await chat.press("Ann", "Flo")).refused == "you-are-away"
    (back,) = buttons(letter.message)
    assert back in buttons(notice.message)

    assert (await chat.press("Bo", back)).refused == "already-seated"
    assert not (await chat.press("Ann", back, channel=None)).refused
    assert await away(chat) == set()
    assert buttons(letter.message) == []


async def test_hosting_passes_over_someone_who_is_leaving_too(chat):
    await chat.first_night()

    for _ in range(2):
        await vote_without(chat, "Ann", "Bo")

    assert "#3 Cy is now the host." in chat.said()
    assert chat.said().count("is now the host") == 1


async def test_the_button_to_come_back_survives_being_sent_with_later_news(chat):
    await chat.first_night()
    chat.fail = lambda to, message: TryLater("rate limit", 5) if to.channel else None
    await chat.command("Ann", "pause")
    await chat.command("Cy", "leave")
    await chat.command("Ann", "resume")

    chat.fail = lambda to, message: None
    await chat.wait(10)

    (post,) = [post for post in chat.public() if "A bot is playing for #3 Cy" in post.text]
    assert "The game goes on" in post.text
    labels = [button.label for button in buttons(post.message)]
    assert (labels.count("I'm back"), labels.count("My role")) == (1, 1)


async def test_someone_whose_dms_are_closed_finds_the_warning_under_my_role(chat):
    chat.fail = lambda to, message: Unreachable("closed") if to.accounts == ("Ed",) else None
    await chat.first_night()

    await vote_without(chat, "Ed")

    assert WARNING in words(*(await chat.press("Ed", "My role")).messages)


async def end_speech(chat):
    while await chat.speaker() != "Ann":
        await chat.wait(40)
    await chat.press("Ann", "End my")


async def pause(chat):
    await chat.command("Ann", "pause")
    await chat.command("Ann", "resume")


@pytest.mark.parametrize(
    "sign",
    [
        lambda chat: chat.type("Ann", "nothing to be heard in this"),
        lambda chat: chat.settled(chat.host.talk(chat.request("Ann"), "hm", "table")),
        end_speech,
        pause,
    ],
    ids=["channel", "table", "public prompt", "control"],
)
async def test_a_public_sign_of_life_makes_up_for_a_miss(chat, sign):
    await chat.first_night()
    await vote_without(chat, "Ann")
    await until(chat, "speak")

    await sign(chat)
    assert WARNING not in chat.told("Ann")
    await vote_without(chat, "Ann")

    assert await away(chat) == set()
    assert WARNING in chat.told("Ann")


@pytest.mark.parametrize("command", ["host", "cancel"])
async def test_so_does_a_control_that_anyone_has(chat, command):
    await chat.first_night()
    await vote_without(chat, "Ed")

    await chat.command("Ed", command)
    await vote_without(chat, "Ed")

    assert await away(chat) == set()


async def absent_ed(path, deal, night):
    """What the table and Ed are told of him, as he misses two votes but acts between them."""
    async with Chat().hosted(path, FakeClock()) as chat:
        await chat.deal(*deal)
        await vote_without(chat, "Ed")
        assert not (await night(chat)).refused
        own = [post.text for post in chat.private("Ed") if "bot " in post.text]
        await vote_without(chat, "Ed")
        own += [post.text for post in chat.private("Ed") if "bot " in post.text]
        return [post.text for post in chat.public() if "💤" in post.text], own, await away(chat)


async def test_games_that_differ_only_in_secrets_give_the_same_warning_and_handover(tmp_path):
    wolf = ("villager", "werewolf", "seer", "witch", "werewolf")
    seer = ("werewolf", "werewolf", "villager", "witch", "seer")
    twins = [
        (SIX, lambda chat: chat.command("Ed", "me")),
        (seer, lambda chat: chat.press("Ed", "Ann")),
        (wolf, lambda chat: chat.press("Ed", "No kill")),
        (wolf, lambda chat: chat.settled(chat.host.talk(chat.request("Ed"), "psst", "den"))),
    ]

    first, *rest = [await absent_ed(tmp_path / str(n), *twin) for n, twin in enumerate(twins)]

    assert first[2] == {5}
    assert [len(told) for told in first[:2]] == [1, 2]
    assert rest == [first] * 3


async def test_with_stand_ins_off_nobody_is_replaced_and_a_dead_game_still_closes(chat):
    await chat.deal(*SIX, commands=["set night quick", "set stand_ins off"])
    await chat.command("Ann", "me")

    while (table := (await chat.moment()).table).is_open:
        assert not table.bots
        assert WARNING not in chat.told("Ann")
        await chat.wait(60)

    assert table.closed_because == "abandoned"


async def test_with_stand_ins_off_one_can_still_be_asked_for(chat):
    await chat.deal(*SIX, commands=["set stand_ins off"])

    await chat.command("Cy", "leave")

    assert await away(chat) == {3}
