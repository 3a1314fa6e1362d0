"""Time for which no server ran counts against nothing, and nor does a clock that goes back."""

from contextlib import AsyncExitStack

import pytest

from tests.host.chat import SIX, Chat
from tests.hosting import FakeClock, open_host
from tests.store.helpers import sql, time_left
from wolfmoot.host.cluster.downtime import HEARTBEAT, LONGEST_GAP
from wolfmoot.host.surface import TryLater
from wolfmoot.host.tables import hosting, lobby_life
from wolfmoot.host.tables.locked_table import CANCELLED_LIFE, PAUSE_LIFE

HOUR = 3600


class Server(Chat):
    """A chat whose clock can jump by `seconds`, while it runs or while it is stopped."""

    def __init__(self, location, seconds, restarts):
        super().__init__()
        self.location, self.seconds, self.restarts = location, seconds, restarts
        self.clock, self.stack = FakeClock(), AsyncExitStack()

    async def start(self):
        await self.stack.enter_async_context(self.hosted(self.location, self.clock))

    async def jump(self):
        await self.wait(HEARTBEAT)
        if self.restarts:
            await self.stack.aclose()
        self.clock.gaps = True
        if self.seconds < 0:
            self.clock.step_back(-self.seconds)
        else:
            await self.clock.advance(self.seconds)
        if self.restarts:
            await self.start()
        await self.command("Lu", "help", channel=None)
        self.clock.gaps = False

    async def status(self, code=None):
        return (await self.moment(code)).table.status


JUMPS = {
    "sleep": (25 * HOUR, False),
    "stop": (8 * 24 * HOUR, True),
    "back": (-HOUR, False),
    "back-while-stopped": (-HOUR, True),
}


@pytest.fixture(params=["sleep", "stop-on-postgres", "back", "back-while-stopped"])
async def chat(request, tmp_path):
    name, shared, _ = request.param.partition("-on-postgres")
    location = request.getfixturevalue("cluster").emptied() if shared else str(tmp_path / "w.db")
    server = Server(location, *JUMPS[name])
    async with server.stack:
        await server.start()
        yield server


async def test_a_prompt_and_a_hidden_wait_keep_the_time_that_they_had(chat):
    await chat.deal(*SIX, commands=("set night fixed",))
    await chat.wait(18)
    await chat.jump()
    assert await time_left(chat) == 40

    for who, choice in (("Ann", "Flo"), ("Bo", "Flo"), ("Cy", "Ann"), ("Di", "antidote")):
        await chat.press(who, choice)
    state = (await chat.moment()).state
    assert (state.questions, round(state.hold_until - chat.clock.now())) == ((), 100)
    await chat.jump()
    await chat.wait(97)
    assert (await chat.moment()).state.step.dark
    await chat.wait(2)
    assert not (await chat.moment()).state.step.dark


async def test_computer_players_go_on_and_talk_is_heard(chat):
    await chat.deal(
        "villager", people=1, game="one-night", commands=("addbot 4", "set night quick")
    )
    while (await chat.moment()).state.step.dark:
        await chat.wait(5)
    await chat.jump()
    taken = (await chat.moment()).table.computer.taken

    await chat.type("Ann", "I am the seer", at=chat.clock.now())
    await chat.wait(10)

    moment = await chat.moment()
    assert moment.table.computer.taken > taken
    assert 1 in dict(moment.history.view(1, ()).heard)


async def test_a_paused_game_has_its_whole_day_and_resumes_where_it_was(chat):
    codes = []
    for channel in ("left", "general"):
        await chat.deal(*SIX, channel=channel)
        await chat.wait(20)
        await chat.command("Ann", "pause", channel=channel)
        codes.append(chat.code)
    await chat.jump()

    await chat.wait(PAUSE_LIFE - 60)
    assert not (await chat.command("Ann", "resume")).refused
    assert (await time_left(chat), await chat.status(codes[0])) == (40, "playing")
    await chat.wait(60)
    assert await chat.status(codes[0]) == "cancelled"


async def test_a_lobby_and_its_warning_keep_their_time(chat):
    await chat.gather(2)
    edits = len(chat.posts[0].earlier)
    await chat.jump()
    assert len(chat.posts[0].earlier) == edits
    await chat.wait(lobby_life.USUAL - lobby_life.WARNING - 10)
    assert not (await chat.moment()).table.closes_at
    await chat.wait(10)
    await chat.jump()
    await chat.wait(lobby_life.WARNING - 10)
    assert await chat.status() == "lobby"
    await chat.wait(10)
    assert await chat.status() == "cancelled"


async def test_a_host_keeps_the_time_to_refuse_a_request(chat):
    await chat.gather(2)
    await chat.command("Bo", "host")
    await chat.jump()

    await chat.wait(hosting.TIME_TO_REFUSE - 5)
    assert (await chat.moment()).table.host.account == "Ann"
    await chat.wait(5)
    assert (await chat.moment()).table.host.account == "Bo"


async def test_a_letter_that_was_waiting_is_still_sent_and_pauses_nothing(chat):
    await chat.deal(*SIX)
    chat.fail = lambda to, message: TryLater("down")
    await chat.command("Cy", "leave")
    await chat.jump()
    await chat.wait(5)
    assert (await chat.moment()).state.paused_at is None

    chat.fail = lambda to, message: None
    await chat.wait(30)

    assert "A bot is playing for" in chat.said()


async def test_a_cancelled_table_is_kept_for_its_week(chat):
    await chat.gather(1, "classic", "cancel")
    await chat.jump()

    await chat.wait(CANCELLED_LIFE - 60)
    assert await chat.status() == "cancelled"
    await chat.wait(60 + HOUR)
    assert sql(chat.location, "SELECT code FROM tables") == []


@pytest.mark.parametrize("seconds", [25 * HOUR, -HOUR])
async def test_a_send_during_which_the_clock_jumps_is_tried_again_soon(tmp_path, seconds):
    def fails_once(to, message):
        chat.fail = lambda to, message: None
        chat.clock.gaps = True
        chat.clock.step_back(-seconds)
        return TryLater("timeout") if seconds > 0 else None

    chat = Server(tmp_path, seconds, restarts=False)
    async with chat.stack:
        await chat.start()
        chat.fail = fails_once
        await chat.gather(1)
        await chat.wait(HEARTBEAT)
        await chat.command("Ann", "cancel")
        await chat.command("Bo", "new")
        await chat.wait(HEARTBEAT)

    assert len(chat.public()) == 2


@pytest.mark.parametrize("both", [True, False])
async def test_with_two_processes_games_move_back_once_and_only_if_both_clocks_did(cluster, both):
    url, clocks = cluster.emptied(), [FakeClock(), FakeClock()]
    async with Chat().hosted(url, clocks[0]) as chat, open_host(url, clocks[1]) as other:
        await chat.deal(*SIX)
        for clock in clocks[0 if both else 1 :]:
            clock.step_back(HOUR)

        for _ in range(LONGEST_GAP):
            await chat.wait(HEARTBEAT)
            await clocks[1].advance(HEARTBEAT)
            await other.settle()

        assert (chat.host.healthy, other.healthy) == (True, both)
        assert 60 - LONGEST_GAP * HEARTBEAT <= await time_left(chat) <= 60
