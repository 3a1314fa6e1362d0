"""One table can take only its share of the store, and of memory."""

import asyncio
import gc
import weakref

from tests.host.chat import SIX, Chat
from tests.hosting import FakeClock, open_host
from wolfmoot.host.commands import throttle
from wolfmoot.host.transactions import cache
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.request import Request


async def in_order_of_answer(host, *asked):
    order = []

    async def ask(who, table):
        await host.command(Request(Person(WEB, "", who), who, Channel(WEB, "", table)), "me")
        order.append(who)

    await asyncio.gather(*(ask(who, table) for who, table in asked))
    return order


async def test_a_crowd_at_one_table_does_not_hold_up_another(tmp_path):
    crowd = [(f"guest{number}", "busy") for number in range(20)]
    async with open_host(tmp_path, FakeClock()) as host:
        order = await in_order_of_answer(host, *crowd, ("Ann", "quiet"))

    assert order.index("Ann") == 1


async def test_many_sockets_do_not_put_a_player_ahead_of_their_table(tmp_path):
    async with open_host(tmp_path, FakeClock()) as host:
        order = await in_order_of_answer(host, *[("Bo", "busy")] * 20, ("Ann", "busy"))

    assert order.index("Ann") == 1


async def test_after_a_costly_request_only_its_sender_waits():
    ann, bo, table = Person(WEB, "", "Ann"), Person(WEB, "", "Bo"), Channel(WEB, "", "busy")
    door, order = throttle.Throttle(), []
    async with door.admit(ann) as meter, door.turn_at(table):
        while meter.seconds < throttle.COSTLY:
            meter.around(sum)(range(10_000))

    async def ask(person):
        async with door.admit(person), door.turn_at(table):
            order.append(person)

    await asyncio.gather(ask(ann), ask(bo))

    assert order == [bo, ann]


async def test_few_talkative_games_stay_in_memory_once_nobody_watches(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "MOST_WEIGHT", 80_000)
    seen = {}
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        for channel in "abcd":
            await chat.deal(*SIX, channel=channel)
            await chat.host.talk(chat.request("Ann", channel), "🐺" * 4_000, "den")
            seen[chat.code] = weakref.ref(await chat.moment())
        gc.collect()

        assert sum(moment() is not None for moment in seen.values()) == 2
        assert (await chat.moment(next(iter(seen)))).journal[-1].text == "🐺" * 4_000
