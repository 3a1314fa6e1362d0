"""Several hosts on one PostgreSQL database, each with its own connections."""

import asyncio
from contextlib import AsyncExitStack, aclosing

import pytest

from tests.host.chat import NAMES, SIX, Chat
from tests.hosting import FakeClock, open_host
from tests.postgres import HANG_UP
from tests.store.helpers import connect, sql, time_left, until
from wolfmoot.host.cluster.downtime import HEARTBEAT
from wolfmoot.host.scheduler import computer_turns
from wolfmoot.host.surface import TryLater
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.request import Request

GENERAL = Channel("chat", "acme", "general")


class Farm(Chat):
    """One chat, served by every host that is attached. People reach the one in `host`."""

    def __init__(self, url):
        super().__init__()
        self.url, self.clock, self.hosts = url, FakeClock(), {}
        self.open = asyncio.Event()
        self.open.set()

    async def start(self, *, attached=True):
        stack = AsyncExitStack()
        opening = open_host(self.url, self.clock, connections=3, new_seed=lambda: self.seeds[0])
        host = await stack.enter_async_context(opening)
        self.hosts[host] = stack
        if attached:
            self.connect(host)
        await host.settle()
        return host

    async def stop(self, *hosts):
        for host in hosts:
            await self.hosts.pop(host).aclose()

    async def wait(self, seconds):
        await self.clock.advance(seconds)
        for host in [*self.hosts] * 2:
            await host.settle()

    async def send(self, to, message, nonce):
        ref = await super().send(to, message, nonce)
        await self.open.wait()
        return ref


@pytest.fixture
async def farm(cluster):
    farm = Farm(cluster.emptied())
    yield farm
    await farm.stop(*farm.hosts)


async def test_ballots_cast_at_once_through_two_hosts_all_count_and_each_post_goes_once(farm):
    hosts = [await farm.start(), await farm.start()]
    await farm.first_night()
    await farm.command("Ann", "callvote")
    ballot = farm.button(None, "Bo").action

    replies = await asyncio.gather(
        *(host.press(farm.request(who, id=who), ballot) for who in NAMES[:6] for host in hosts)
    )
    await farm.wait(0)
    await farm.wait(5)

    assert sorted(reply.refused for reply in replies) == [""] * 6 + ["repeated"] * 6
    assert (await farm.moment()).state.dead == (2,)
    assert len(farm.tried) == len(set(farm.tried))
    assert sql(farm.url, "SELECT lane FROM outbox UNION SELECT lane FROM claims") == []


async def test_a_channel_gets_one_table_however_many_ask_at_once(farm):
    hosts = [await farm.start(), await farm.start()]

    replies = await asyncio.gather(
        *(host.command(farm.request(who), "new") for who in NAMES[:3] for host in hosts)
    )

    assert sorted(reply.refused for reply in replies) == [""] + ["table-exists"] * 5


async def test_a_persons_limit_on_tables_holds_across_hosts(farm):
    hosts = [await farm.start(), await farm.start()]
    request = Request(Person(WEB, "", "ann"), "Ann", Channel(WEB, "", ""))

    replies = await asyncio.gather(*(host.command(request, "new") for host in hosts * 6))

    assert sum(not reply.refused for reply in replies) == 5


async def test_a_host_sees_and_hears_a_game_that_another_is_running(farm):
    watcher = await farm.start(attached=False)
    await farm.start()
    await farm.gather(6)

    async with aclosing(watcher.follow(farm.code)) as snapshots, asyncio.timeout(20):
        assert (await anext(snapshots)).table.status == "lobby"
        assert not watcher.listens(GENERAL)
        await farm.command("Ann", "start")
        while (await anext(snapshots)).table.status != "playing":
            pass
    assert watcher.listens(GENERAL)
    assert (await farm.start()).listens(GENERAL)

    await farm.command("Ann", "cancel")
    await until(lambda: not watcher.listens(GENERAL))


async def test_news_missed_while_disconnected_is_caught_up_on(farm):
    watcher = await farm.start(attached=False)
    await farm.start()
    await farm.gather(6)
    async with aclosing(watcher.follow(farm.code)) as snapshots, asyncio.timeout(20):
        await anext(snapshots)
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr("wolfmoot.store.servers.announce", lambda *_: None)
            await farm.command("Ann", "start")

        sql(farm.url, HANG_UP)

        while (await anext(snapshots)).table.status != "playing":
            pass
    await until(lambda: watcher.listens(GENERAL))


async def test_a_host_with_no_link_to_a_chat_leaves_its_letters_and_its_clocks_running(farm):
    await farm.start()
    await farm.deal(*SIX)
    farm.host = await farm.start(attached=False)

    await farm.press("Cy", "Ann")
    await until(lambda: "Night 1: #" in farm.told("Cy"))
    await farm.wait(50)

    assert await time_left(farm) == 10


async def test_a_lane_stays_with_its_sender_until_that_host_is_gone(farm):
    first = await farm.start()
    farm.open.clear()
    await first.command(farm.request("Ann"), "new")
    await until(lambda: farm.tried)
    farm.open = asyncio.Event()
    farm.open.set()

    await farm.start()
    assert len(farm.tried) == 1

    await farm.stop(first)
    await farm.wait(HEARTBEAT)
    assert farm.tried == [farm.tried[0]] * 2
    assert sql(farm.url, "SELECT * FROM outbox") == []


async def test_a_host_that_loses_a_chat_hands_its_lanes_over(farm):
    first = await farm.start()
    farm.fail = lambda to, message: TryLater("down")
    await farm.command("Ann", "new")
    await farm.start()

    first.detach(farm.name)
    farm.fail = lambda to, message: None
    await farm.wait(1)
    await farm.wait(HEARTBEAT)

    assert len(farm.public()) == 1


async def test_a_game_that_is_locked_delays_no_other(farm):
    await farm.start()
    await farm.deal(*SIX)
    locked = farm.code
    await farm.deal(*SIX, channel="other")

    async with aclosing(farm.host.follow(farm.code)) as snapshots, asyncio.timeout(20):
        before = (await anext(snapshots)).state
        with connect(farm.url) as other:
            other.execute("BEGIN")
            other.execute("SELECT 1 FROM tables WHERE code = %s FOR UPDATE", [locked])
            await farm.clock.advance(60)
            while (await anext(snapshots)).state == before:
                pass
            assert (await farm.moment(locked)).state.due <= farm.clock.now()

    await farm.wait(0)
    assert (await farm.moment(locked)).state.due > farm.clock.now()


async def test_only_one_host_thinks_out_each_turn_of_the_computer_players(farm, monkeypatch):
    turns, think = [], computer_turns._think
    monkeypatch.setattr(
        computer_turns, "_think", lambda *a: turns.append(a[2].computer.taken) or think(*a)
    )
    await farm.start()
    await farm.start()
    await farm.deal("villager", people=1, commands=("addbot 5 simple", "set night quick"))

    for _ in range(6):
        await farm.wait(2)

    assert len(turns) == len(set(turns)) > 1


async def test_no_time_is_given_back_while_any_host_was_serving(farm):
    first = await farm.start()
    await farm.deal(*SIX)
    await farm.wait(10)
    second = await farm.start()
    await farm.stop(first)
    await farm.wait(10)
    await farm.clock.advance(1)

    await farm.start()
    await farm.stop(second)

    assert await time_left(farm) == 39
    assert "restarted" not in farm.said()


async def test_hosts_that_start_together_give_the_downtime_back_once(farm):
    await farm.start()
    await farm.deal(*SIX)
    await farm.wait(30)
    await farm.stop(*farm.hosts)
    await farm.clock.advance(5)

    await asyncio.gather(farm.start(), farm.start(), farm.start())
    await farm.wait(0)

    assert await time_left(farm) == 30
    assert farm.said().count("restarted") == 1


async def test_hosts_that_lose_the_database_together_give_the_time_back_once(farm, cluster):
    hosts = [await farm.start(), await farm.start()]
    await farm.deal(*SIX)
    await farm.wait(30)

    cluster.stop()
    try:
        await until(lambda: not any(host.healthy for host in hosts))
        farm.clock.skip(5)
    finally:
        cluster.start()
    await farm.wait(HEARTBEAT)

    assert all(host.healthy for host in hosts)
    assert await time_left(farm) == 30


async def test_the_time_between_one_hosts_link_and_the_nexts_is_given_back(farm):
    holder = await farm.start()
    standby = await farm.start(attached=False)
    await farm.deal(*SIX)
    await farm.wait(30)

    await farm.stop(holder)
    await farm.wait(10)
    farm.connect(standby)
    await farm.wait(0)

    assert await time_left(farm) == 30


async def test_a_host_that_is_stopping_finishes_its_sends_and_starts_no_more(farm):
    host = await farm.start()
    farm.open.clear()
    await host.command(farm.request("Ann"), "new")
    await until(lambda: farm.tried)
    await host.drain(0)
    await host.command(farm.request("Bo", "other"), "new")

    farm.open.set()
    await host.settle()

    assert len(farm.tried) == 1
    assert sql(farm.url, "SELECT lane FROM outbox") == [("chat:acme:other::posts",)]


async def test_a_command_that_waits_for_its_game_delays_no_other(farm):
    await farm.start()
    await farm.gather(2)

    with connect(farm.url) as other:
        other.execute("BEGIN")
        other.execute("SELECT 1 FROM tables FOR UPDATE")
        joining = asyncio.create_task(farm.host.command(farm.request("Cy"), "join"))
        await until(lambda: sql(farm.url, "SELECT 1 FROM pg_locks WHERE NOT granted"))
        async with asyncio.timeout(5):
            assert (await farm.host.command(farm.request("Di", "other"), "new")).table

    assert not (await joining).refused
