import pytest

from tests.host.chat import NAMES, SIX, Chat, buttons, words
from tests.hosting import FakeClock
from wolfmoot.languages import LANGUAGES
from wolfmoot.model.message import Span
from wolfmoot.rules.core.statements import Claim, Saw, Wolf
from wolfmoot.rules.games import GAMES


def pinged(message):
    return [span.ref for line in message.lines for span in line if span.kind == "ping"]


async def heard(chat):
    return (await chat.moment()).history.view(1, ()).heard


async def test_roles_are_told_in_private_and_no_preview_holds_one(chat):
    await chat.first_night()

    assert "The deck: Werewolf ×2, Seer, Witch and Villager ×2." in chat.said()
    assert "#3 Cy, you are the Seer" in chat.told("Cy")
    assert "#1 Ann is a wolf" in chat.told("Cy")
    assert [who for who in NAMES if "is a wolf." in chat.told(who)] == ["Cy"]
    assert {p.message.preview for p in chat.posts if p.to.accounts} == {"🌙 Night 1", "☀️ Day 1"}


async def test_a_player_can_ask_again_for_all_that_they_know(chat):
    await chat.first_night()

    for reply in (await chat.press("Cy", "My role"), await chat.command("Cy", "me", channel=None)):
        assert reply.personal
        assert "you are the Seer" in words(*reply.messages)
        assert "Night 1: #1 Ann is a wolf." in words(*reply.messages)
    assert "Ann" not in words((await chat.press("Ed", "My role")).messages[0])
    assert (await chat.press("Gus", "My role")).refused == "not-seated"


async def test_the_wolves_see_each_pick_and_the_slow_one_is_reminded(chat):
    await chat.deal(*SIX)
    await chat.press("Ann", "Ed")
    await chat.press("Ann", "Flo")
    await chat.wait(30)

    *_, card, reminder = [post for post in chat.posts if post.to.accounts == ("Ann", "Bo")]
    assert "#1 Ann → 6 · Flo\nWaiting for #2 Bo" in card.text
    assert "30 seconds left" in reminder.text
    assert pinged(reminder.message) == ["Bo"]
    assert len(chat.public()) == 2


async def test_a_speaker_is_pinged_and_the_button_goes_when_the_turn_ends(chat):
    await chat.first_night()
    speaker, turn = await chat.speaker(), chat.public()[-1]
    end = chat.button(speaker, "End my speech")
    assert pinged(turn.message) == [speaker]
    assert turn.message.closes == chat.host.clock.now() + 40

    other = next(who for who in NAMES if who != speaker)
    assert (await chat.press(other, end)).refused == "not-yours"
    assert (await chat.press("Gus", end)).refused == "not-seated"
    assert (await chat.press(speaker, end, space="rival")).refused == "table-gone"
    assert not (await chat.press(speaker, end)).refused
    assert (await chat.press(speaker, end)).refused == "too-late"

    assert buttons(turn.message) == []
    assert await chat.speaker() == NAMES[(NAMES.index(speaker) + 1) % 6]


async def test_ballots_are_secret_and_changeable_until_the_grace_ends(chat):
    await chat.first_night()
    await chat.command("Ann", "callvote")
    vote = chat.public()[-1]
    assert "The host has called the vote." in chat.said()

    assert "Your ballot: 2 · Bo." in words(*(await chat.press("Cy", "Bo")).messages)
    assert (await chat.press("Cy", "Bo")).refused == "same-answer"
    edits = len(vote.earlier)
    await chat.press("Cy", "Ann")
    assert len(vote.earlier) == edits
    assert "✅ #3 Cy\nWaiting for #1 Ann, #2 Bo, #4 Di" in vote.text

    for who in ("Ann", "Bo", "Di", "Ed", "Flo"):
        await chat.press(who, "Abstain")
    await chat.wait(4)
    await chat.press("Di", "Ann")
    await chat.wait(1)
    assert (
        "#1 Ann gets 2, from #3 Cy and #4 Di\nAbstained or did not vote: #1 Ann, #2 Bo, #5 Ed"
        in chat.said()
    )


async def test_the_host_moves_the_day_on_even_when_dead(chat):
    await chat.deal("villager", "werewolf", "werewolf", people=7)
    assert (await chat.command("Ann", "next")).refused == "nobody-speaking"
    assert (await chat.command("Ann", "callvote")).refused == "no-vote-to-call"
    await chat.press("Bo", "Ann")
    await chat.press("Cy", "Ann")
    await chat.wait(60)
    assert "You are dead" in chat.told("Ann")

    skip = await chat.press("Ann", "More")
    assert (await chat.command("Bo", "next")).refused == "host-only"
    assert not (await chat.follow("Ann", skip, "Skip")).refused
    assert (await chat.follow("Ann", skip, "Skip")).refused == "too-late"
    await chat.command("Ann", "callvote")

    assert chat.said().count("The host has moved on from") == 1
    assert (await chat.press("Ann", chat.button(None, "Bo"))).refused == "dead-cannot-act"


async def test_more_than_half_of_the_people_can_cancel(chat):
    await chat.deal(people=4, commands=["addbot 4"])
    await chat.command("Bo", "cancel")
    assert (await chat.command("Bo", "cancel")).refused == "already-voted-to-cancel"
    assert (await chat.command("Gus", "cancel")).refused == "not-seated"
    await chat.command("Cy", "cancel")
    assert "2 of the 3 votes needed" in chat.said()

    sure = await chat.follow("Di", await chat.press("Di", "More"), "Cancel")
    assert (await chat.moment()).table.status == "playing"
    await chat.follow("Di", sure, "Cancel")

    assert "The players voted to cancel this game.\nWho was who" in chat.said()
    assert [b for post in chat.posts for b in buttons(post.message) if "answer" in b.action] == []
    assert "not finished a game" in words(*(await chat.command("Ann", "stats")).messages)


async def test_a_pause_stops_the_clocks(chat):
    await chat.first_night()
    speaker, turn = await chat.speaker(), chat.public()[-1]
    await chat.wait(30)
    await chat.command("Ann", "pause")
    await chat.wait(3600)
    assert turn.message.closes is None
    assert (await chat.press(speaker, "End my speech")).refused == "paused"

    await chat.command("Ann", "resume")

    assert turn.message.closes == pytest.approx(chat.host.clock.now() + 10, abs=0.01)
    await chat.wait(9)
    assert await chat.speaker() == speaker
    await chat.wait(1.1)
    assert await chat.speaker() != speaker


async def test_a_game_paused_for_a_day_is_cancelled(chat):
    await chat.deal()
    await chat.command("Ann", "pause")
    await chat.wait(24 * 3600)

    assert "paused for 24 hours, so it is cancelled.\nWho was who" in chat.said()


async def test_a_game_that_nobody_plays_for_three_days_and_nights_is_cancelled(chat):
    await chat.deal(*SIX)
    while (moment := await chat.moment()).table.is_open:
        # Chatter keeps computer players out of their seats, but answers no prompt.
        for who in NAMES[:6]:
            await chat.type(who, "hm")
        await chat.wait(60)

    assert moment.table.closed_because == "abandoned"
    assert chat.said().count("Day ") == 3


async def test_the_ending_shows_winners_roles_and_the_secret_log(chat):
    await chat.first_night()
    await chat.finish()

    ending = chat.public()[-2].text
    assert "Victory: Good side" in ending
    assert "1 · Ann: Werewolf 💀 (poisoned on night 2)\n" in ending
    assert "6 · Flo: Villager 💀 🏆" in ending
    assert "• #4 Di gave the antidote to #6 Flo." in ending
    assert "• #4 Di poisoned #1 Ann." in ending


async def test_two_seats_are_picked_one_after_the_other(chat):
    await chat.deal("troublemaker", people=5, game="one-night")

    second = await chat.press("Ann", "Cy")
    assert [b.label for b in buttons(*second.messages)] == [
        "3 · Cy + 2 · Bo",
        "3 · Cy + 4 · Di",
        "3 · Cy + 5 · Ed",
    ]
    await chat.follow("Ann", second, "Bo")

    assert "You exchange the cards of #2 Bo and #3 Cy." in chat.told("Ann")


async def test_only_the_meaning_of_channel_talk_is_kept_and_only_by_day(chat):
    await chat.deal(*SIX)
    night = chat.host.clock.now()
    await chat.type("Ed", "I'm the witch")
    await chat.wait(60)
    await chat.wait(60)
    await chat.type("Ed", "I'm the seer", at=night + 5)
    await chat.type("Gus", "I'm the seer")
    assert await heard(chat) == ()

    await chat.type("Cy", "I'm the seer and <@Bo> is a wolf, pineapple")

    assert await heard(chat) == ((3, Claim("seer")), (3, Wolf(2)))
    assert "pineapple" not in repr((await chat.moment()).journal)


async def test_you_means_whoever_spoke_last_even_in_small_talk(chat):
    await chat.first_night()
    await chat.type("Ann", "I'm the witch")
    await chat.type("Bo", "lovely weather")

    await chat.type("Cy", "you're a wolf")

    assert (await heard(chat))[-1] == (3, Wolf(2))


async def test_a_quoted_line_is_not_heard_and_the_reply_under_it_is(chat):
    await chat.first_night()

    await chat.type("Cy", "> I'm the witch and <@Ed> is good\n<@Bo> is a :wolf:")

    assert await heard(chat) == ((3, Wolf(2)),)


async def test_any_statement_can_be_made_from_the_menu(chat):
    await chat.deal(people=3, game="one-night")
    assert (await chat.command("Bo", "tell")).refused == "night-is-silent"
    await chat.wait(60)

    reply = await chat.press("Bo", "More")
    for label in ("Tell the table", "I saw", "Centre 2", "Robber"):
        reply = await chat.follow("Bo", reply, label)

    assert chat.said().endswith("#2 Bo: I looked at centre card 2 and saw the Robber.")
    assert await heard(chat) == ((2, Saw("c2", "robber")),)


async def test_a_bot_holds_the_floor_long_enough_to_be_read(chat):
    await chat.deal("villager", people=1, commands=["addbot 11", "set night quick"])
    while not (state := (await chat.moment()).state).floor or state.floor.seats == (1,):
        await chat.wait(60)
    await chat.wait(0.5)
    floor = (await chat.moment()).state.floor
    assert f"#{floor.seats[0]} 🤖" in chat.public()[-1].text

    await chat.wait(1)
    assert (await chat.moment()).state.floor == floor
    await chat.wait(1)
    assert (await chat.moment()).state.floor != floor


async def test_missed_night_prompts_never_hand_a_seat_over(chat):
    await chat.deal(*SIX)
    for _ in range(2):
        await chat.wait(60)
        await chat.wait(60)
        await chat.exile("Abstain")

    moment = await chat.moment()
    assert (moment.state.day, moment.table.bots) == (3, set())


async def test_a_player_may_ask_a_bot_to_take_over(chat):
    await chat.deal(*SIX)

    await chat.command("Cy", "leave")

    assert "A bot is playing for #3" in chat.said()
    assert "Night 1: #" in chat.told("Cy")


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("<!channel>", "<!channel>"),
        ("**x** `y` { $z }", "**x** `y` { $z }"),
        ("\u200b\u3164\u2800 ", "Player"),
        ("🤖Sam\n\u202eevil\ue001", "Sam evil"),
        ("x" * 80, "x" * 32),
    ],
)
async def test_a_name_is_only_ever_text(chat, given, shown):
    await chat.command("Ann", "new", name=given)

    assert Span(shown, "typed") in chat.public()[0].message.lines[1]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
async def test_bots_play_a_whole_game_with_an_absent_person_in_each_language(
    tmp_path, game, language
):
    async with Chat().hosted(tmp_path, FakeClock(), language=language) as chat:
        await chat.deal(people=1, game=game, commands=["addbot 5"])
        await chat.command("Ann", "me")
        await chat.command("Ann", "leave")
        for _ in range(300):
            if not (moment := await chat.moment()).table.is_open:
                break
            await chat.wait(5)

    assert moment.table.status == "over"
    assert "🏁" in chat.said()
    assert not set("{}$*") & set(chat.said() + chat.told("Ann"))


@pytest.mark.parametrize(("group_den", "line"), [(True, "starts here"), (False, "write to me")])
async def test_only_the_wolves_are_introduced_to_their_den(chat, group_den, line):
    chat.group_den = group_den

    await chat.deal(*SIX)

    assert [who for who in NAMES if line in chat.told(who)] == ["Ann", "Bo"]
    assert line not in chat.said() + words(*(await chat.press("Ann", "My role")).messages)
