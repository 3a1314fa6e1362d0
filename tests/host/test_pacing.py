"""Computer players' speeches come no faster than they can be read."""

import pytest

from tests.host.chat import SIX, Chat, buttons
from tests.hosting import FakeClock
from wolfmoot.host.tables.pacing import reading_time
from wolfmoot.model.journal import Talk
from wolfmoot.model.message import plain
from wolfmoot.wording import journal
from wolfmoot.wording.translator import Translator

FREE = ("classic", "set day_talk free")


@pytest.fixture
def location(tmp_path):
    return tmp_path


async def speeches(chat):
    moment = await chat.moment()
    translator = Translator(moment.table.language, moment.table.players)
    said = (e for e in moment.journal if isinstance(e, Talk) and e.where == "table")
    return [plain(journal.words(translator, talk)) for talk in said]


async def first_speech(chat, game="classic", *commands, bots=5):
    """Ann and Bo sit with sharp players, and pass until one of those has spoken."""
    quick = ("set night quick", "set night_time 10")
    await chat.gather(2, game, f"addbot {bots} sharp", *quick, *commands, "start")
    await until(chat, lambda said: said)


async def until(chat, enough):
    for _ in range(100):
        if enough(await speeches(chat)):
            return
        await chat.wait(3 * chat.host.time_scale)
    raise AssertionError("Nobody made such a speech")


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("word " * 50, 12),
        ("我是預言家，昨晚查驗了，" * 4, 6),
        ("저는 예언자예요, 정말로. " * 4, 6),
        ("我懷疑 3號 🤖Ada。", 4 * 0.15 + 0.24),
    ],
)
def test_reading_takes_a_minute_for_250_words_or_400_characters(text, seconds):
    assert reading_time(text) == pytest.approx(seconds, abs=0.25)


@pytest.mark.parametrize("scale", [1, 0.1])
@pytest.mark.parametrize("setup", [("classic",), FREE, ("one-night",)])
async def test_nothing_follows_a_speech_until_it_can_have_been_read(tmp_path, setup, scale):
    async with Chat().hosted(tmp_path, FakeClock(), time_scale=scale) as chat:
        await first_speech(chat, *setup)
        await until(chat, lambda said: reading_time(said[-1]) > 3)
        seconds = reading_time((await speeches(chat))[-1])
        length = len((await chat.moment()).journal)

        await chat.wait(seconds * scale - 0.01)
        assert len((await chat.moment()).journal) == length
        await chat.wait(0.02)
        assert len((await chat.moment()).journal) > length


@pytest.mark.parametrize("setup", [("classic",), FREE, ("one-night",)])
async def test_the_host_moves_on_once_with_the_button_under_the_speech(chat, setup):
    await first_speech(chat, *setup)
    (said,) = await speeches(chat)
    (post,) = (post for post in chat.public() if said in post.text)
    (onward,) = buttons(post.message)

    assert (await chat.press("Bo", onward)).refused == "host-only"
    length = len((await chat.moment()).journal)
    assert not (await chat.press("Ann", onward)).refused
    assert len((await chat.moment()).journal) > length
    assert (await chat.press("Ann", onward)).refused == "too-late"
    assert said in post.text
    assert buttons(post.message) == []


async def test_next_moves_a_discussion_on(chat):
    await first_speech(chat, "one-night")
    await chat.command("Ann", "next")
    assert len(await speeches(chat)) == 2


async def test_a_short_discussion_still_has_room_for_everyone(chat):
    await first_speech(chat, "one-night", "set discussion_time 30", bots=8)
    while (await chat.moment()).state.discussion:
        await chat.wait(0.5)

    moment = await chat.moment()
    assert {e.seat for e in moment.journal if isinstance(e, Talk)} == moment.table.bots


async def test_a_wait_ends_with_its_prompt_and_holds_up_no_ballot(chat):
    await first_speech(chat)
    if (await chat.moment()).history.scene.phase == "last-words":
        await until(chat, lambda said: len(said) > 1)
    assert not (await chat.command("Ann", "callvote")).refused
    await chat.wait(0.5)

    moment = await chat.moment()
    (vote,) = moment.state.questions
    assert moment.table.bots.isdisjoint(vote.waiting)
    assert "Next speaker" not in [b.label for post in chat.public() for b in buttons(post.message)]


async def test_with_nobody_watching_a_speech_takes_two_seconds(chat):
    await first_speech(chat, "one-night")
    for who in ("Ann", "Bo"):
        await chat.command(who, "me")
        await chat.command(who, "leave")
    await chat.wait(30)

    computer = (await chat.moment()).table.computer
    assert computer.due == chat.host.clock.now() + 2


@pytest.mark.parametrize("level", ["simple", "sharp"])
async def test_a_wolf_among_computer_wolves_can_change_a_slip(chat, level):
    await chat.deal("werewolf", "villager", people=2, commands=(f"addbot 4 {level}",))
    assert "until 5 seconds after every wolf has picked" in chat.told("Ann")

    await chat.press("Ann", "Ann")
    await chat.wait(4)
    assert not (await chat.press("Ann", "No kill")).refused
    assert (await chat.moment()).state.prompts(1)[0].answer == ("pass",)
    await chat.wait(1)
    assert "kill" not in [q.kind for q in (await chat.moment()).state.questions]


@pytest.mark.parametrize("role", ["werewolf", "villager"])
async def test_the_time_to_change_a_pick_does_not_show_whether_a_person_is_a_wolf(chat, role):
    await chat.deal(role, "villager", people=2, commands=("addbot 4",))
    await chat.wait(1)
    if role == "werewolf":
        await chat.press("Ann", "No kill")

    (kill,) = (q for q in (await chat.moment()).state.questions if q.kind == "kill")
    assert (kill.waiting, kill.grace) == ((), 5)


async def test_a_final_pick_is_called_so_and_ones_own_seat_is_confirmed(chat):
    await chat.deal(*SIX, people=1, commands=("addbot 5", "set night quick"))
    assert "Yours is final" in chat.told("Ann")
    assert "change" not in chat.told("Ann")

    await chat.press("Ann", "Ann")
    assert (await chat.moment()).state.prompts(1)[0].answer is None


async def test_the_buttons_that_add_computer_players_name_their_level(chat):
    await chat.gather(1)
    assert chat.button("Ann", "Add a bot").label == "🤖 Add a bot (Simple)"
    await chat.command("Ann", "set bot_level sharp")
    assert chat.button("Ann", "Fill").label == "Fill with bots (Sharp)"
