"""Who is in charge: passing the table on, removing people, and names in a lobby."""

import pytest

from tests.host.chat import SIX, Chat, buttons, words
from tests.hosting import FakeClock


@pytest.fixture
async def chat(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        yield chat


async def host_of(chat):
    return (await chat.moment()).table.host.account


async def names(chat):
    return [player.name for player in (await chat.moment()).table.players]


def pinged(post):
    return [span.ref for line in post.message.lines for span in line if span.kind == "ping"]


async def in_a_lobby(chat):
    await chat.gather(6)


async def in_play(chat):
    await chat.deal(*SIX, commands=["set night_time 900"])


async def in_a_pause(chat):
    await chat.deal(*SIX)
    await chat.command("Ann", "pause")


everywhere = pytest.mark.parametrize("reach", [in_a_lobby, in_play, in_a_pause])


@everywhere
async def test_the_host_passes_the_table_on(chat, reach):
    await reach(chat)

    assert (await chat.command("Bo", "host <@Cy>")).refused == "host-only"
    await chat.command("Ann", "host <@Cy>")

    assert await host_of(chat) == "Cy"
    assert "#3 Cy is now the host." in chat.said()


@everywhere
async def test_whoever_asks_becomes_host_if_the_host_is_silent_for_half_a_minute(chat, reach):
    await reach(chat)

    await chat.command("Bo", "host")
    request = chat.public()[-1]
    assert pinged(request) == ["Ann"]
    assert (await chat.command("Cy", "host")).refused == "host-asked"
    await chat.wait(29)
    assert await host_of(chat) == "Ann"
    await chat.wait(1)

    assert await host_of(chat) == "Bo"
    assert buttons(request.message) == []


@everywhere
async def test_after_a_refusal_that_person_alone_waits_five_minutes(chat, reach):
    await reach(chat)
    await chat.command("Bo", "host")
    stay = chat.button("Ann", "stay host")

    assert (await chat.press("Bo", stay)).refused == "host-only"
    await chat.press("Ann", stay)
    await chat.wait(60)

    assert await host_of(chat) == "Ann"
    assert "in 4 minutes" in words(*(await chat.command("Bo", "host")).messages)
    assert not (await chat.command("Cy", "host")).refused
    await chat.press("Ann", "stay host")
    await chat.wait(240)
    assert not (await chat.command("Bo", "host")).refused


async def test_a_pause_that_its_host_left_is_resumed_by_buttons_alone(chat):
    await in_a_pause(chat)

    await chat.follow("Bo", await chat.command("Bo", "resume"), "Ask to be host")
    await chat.wait(30)
    await chat.follow("Bo", await chat.press("Bo", "More"), "Resume")

    assert (await chat.moment()).state.paused_at is None


async def test_a_request_outlives_a_restart(tmp_path):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(tmp_path, clock):
        await in_a_pause(chat)
        await chat.command("Bo", "host")
    async with chat.hosted(tmp_path, clock):
        await chat.wait(30)
        assert await host_of(chat) == "Bo"


async def test_a_request_ends_when_its_asker_leaves(chat):
    await chat.gather(3)
    await chat.command("Bo", "host")
    await chat.command("Bo", "leave")
    await chat.wait(30)

    assert await host_of(chat) == "Ann"
    assert not (await chat.command("Cy", "host")).refused


async def test_only_a_seated_person_can_host(chat):
    await chat.gather(2, "classic", "addbot")

    assert (await chat.command("Ann", "host 3")).refused == "host-needs-a-person"
    assert (await chat.command("Ann", "host <@Zed>")).refused == "no-such-player"
    assert (await chat.command("Zed", "host")).refused == "not-seated"


async def test_someone_who_is_removed_is_told_and_stays_out_until_let_back_in(chat):
    await chat.gather(3)

    removal = await chat.command("Ann", "kick <@Bo>")

    assert "has removed you" in chat.told("Bo")
    assert (await chat.press("Bo", "Join")).refused == "removed"
    assert (await chat.follow("Bo", removal, "join again")).refused == "host-only"
    await chat.follow("Ann", removal, "join again")
    await chat.press("Bo", "Join")
    assert await names(chat) == ["Ann", "Cy", "Bo"]


async def test_a_button_removes_the_person_it_names_wherever_they_now_sit(chat):
    await chat.gather(4)
    whom = await chat.press("Ann", "Remove a player")
    await chat.command("Bo", "leave")

    await chat.follow("Ann", whom, "Cy")

    assert (await chat.follow("Ann", whom, "Cy")).refused == "player-gone"
    assert await names(chat) == ["Ann", "Di"]


async def test_someone_who_joins_under_a_taken_name_is_asked_for_another(chat):
    await chat.gather(2)

    asked = await chat.command("Cy", "join", name="ＢＯ")
    assert await names(chat) == ["Ann", "Bo", "ＢＯ"]
    assert not (await chat.follow("Cy", asked, "Keep my name")).refused
    form = (await chat.follow("Cy", asked, "another name")).form
    assert "also called" in words(*(await chat.press("Cy", form, {"name": "Ann"})).messages)
    await chat.press("Cy", form, {"name": "Cyril"})

    assert "3 · Cyril" in chat.public()[0].text


async def test_a_nickname_leaves_a_game_in_play_alone(chat):
    await chat.deal(*SIX)
    await chat.command("Bo", "nick Cy")

    assert (await names(chat))[1] == "Bo"


@pytest.mark.parametrize(
    "setup", [["addbot 10"], ["deck 2 werewolf, seer, 3 villager", "addbot 4"]]
)
async def test_a_person_takes_the_seat_of_a_full_lobbys_newest_computer_player(chat, setup):
    await chat.gather(2, "classic", *setup)
    before = await names(chat)

    await chat.command("Cy", "join")
    await chat.command("Di", "join")

    assert await names(chat) == [*before[:-2], "Di", "Cy"]
    assert not (await chat.command("Ann", "start")).refused


async def test_a_slow_lobby_waits_eight_hours_and_its_channel_remembers_the_pace(chat):
    await chat.gather(4, "classic", "set slow")
    await chat.wait(31 * 60)
    await chat.wait(7 * 3600)
    assert "close" not in chat.said()

    await chat.wait(25 * 60)
    await chat.wait(5 * 60)
    assert (await chat.moment()).table.status == "cancelled"

    await chat.command("Bo", "new")
    assert "Vote time: 15 min" in chat.public()[-1].text


async def test_an_idle_lobby_is_warned_and_anyone_seated_can_keep_it_open(chat):
    await chat.gather(2)
    await chat.wait(25 * 60)
    warning = chat.public()[-1]
    assert "closes in 5 minutes" in warning.text
    assert pinged(warning) == ["Ann"]

    await chat.press("Bo", "Keep it open")
    await chat.wait(20 * 60)

    assert (await chat.moment()).table.status == "lobby"
    assert buttons(warning.message) == []


@pytest.mark.parametrize("asked", ["table", "who is host", "host?", "房主？", "!방장?"])
async def test_asking_who_the_host_is_names_them_and_asks_for_nothing(chat, asked):
    await in_play(chat)
    await chat.command("Ann", "host 3")

    reply = await chat.command("Bo", asked)

    assert words(*reply.messages).endswith("Host: 3 · Cy")
    assert not (await chat.moment()).table.host_request.asker


@pytest.mark.parametrize(
    ("typed", "name", "value"),
    [
        ("!설정 느리게", "vote_time", 900),
        ("設定 慢", "vote_time", 900),
        ("set fast", "vote_time", 30),
        ("set board 狼王守衛", "board", "king_guard12"),
        ("set board wolf king and guard", "board", "king_guard12"),
    ],
)
async def test_a_pace_and_a_board_are_chosen_in_everyday_words(chat, typed, name, value):
    await chat.gather(1, "classic", typed)

    assert (await chat.moment()).table.options[name] == value


async def test_help_at_a_table_with_free_talk_describes_no_turns(chat):
    await chat.gather(1, "classic", "set slow")

    howto = words(*(await chat.command("Ann", "help howto")).messages)

    assert "4. Discussion." in howto
    assert "in turn" not in howto
