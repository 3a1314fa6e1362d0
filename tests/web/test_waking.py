"""A secret change wakes only the sockets that may see it, so a crowd cannot time it."""

import asyncio
from collections import Counter

import pytest
from structlog.testing import capture_logs

from tests.hosting import open_host
from tests.store.helpers import until
from tests.web.games import Party
from tests.web.serving import Frames, open_site
from wolfmoot.host import StorageFailed
from wolfmoot.host.transactions.cache import TableCache
from wolfmoot.model.person import WEB, Channel
from wolfmoot.model.request import Request
from wolfmoot.views.live import rendering
from wolfmoot.views.live.updates import LiveTables


class Work:
    """Notes which viewers were sent something, and counts each reading, look and encoding."""

    def __init__(self, monkeypatch):
        self.woken, self.done = Counter(), Counter()
        update = rendering.Rendering.update

        def counted(one, viewer, *given):
            made = update(one, viewer, *given)
            self.woken.update([viewer] if made[0] else [])
            self.done.update(["update"])
            return made

        monkeypatch.setattr(rendering.Rendering, "update", counted)
        for owner, name in ((TableCache, "read"), (rendering, "_encoded")):
            monkeypatch.setattr(owner, name, self._counting(getattr(owner, name), name))

    def _counting(self, function, name):
        return lambda *given: self.done.update([name]) or function(*given)

    def take(self):
        taken = set(self.woken), dict(self.done)
        self.woken.clear()
        self.done.clear()
        return taken


@pytest.fixture
async def site(tmp_path):
    async with open_site(tmp_path) as site:
        yield site


async def crowd(party, size):
    """Onlookers, shared screens, and more tabs of a villager."""
    site, villager = party.site, party.the("villager")
    for _ in range(size):
        await site.connect(villager.path)
        await site.connect(villager.path, query="&shared")
        await site.connect(villager.path, villager.cookie)


async def test_each_secret_wakes_only_those_who_are_shown_it(site, monkeypatch):
    party = await Party.deal(site, "classic", 9, "deck 2 werewolf, seer, witch, 5 villager")
    await crowd(party, 2)
    seer, (wolf, mate) = party.the("seer"), party.every("werewolf")
    victim = party.every("villager")[-1]
    work = Work(monkeypatch)

    async def woken_by(action):
        work.take()
        await action
        await site.settle()
        return work.take()[0]

    assert await woken_by(wolf.answer("kill", victim.seat)) == {wolf.seat, mate.seat}
    assert await woken_by(wolf.do("talk", text="Him.", where="den")) == {wolf.seat, mate.seat}
    assert await woken_by(seer.answer("check", wolf.seat)) == {seer.seat}
    await party.play_to("speak", kill=victim)
    assert await woken_by(mate.do("talk", text="Shh.", where="den")) == {wolf.seat, mate.seat}
    assert await woken_by(victim.do("talk", text="Boo.", where="dead")) == {victim.seat}
    assert await woken_by(wolf.do("talk", text="Hello.")) == {"onlooker", "shared", *range(1, 10)}


async def test_neither_a_secret_nor_the_next_public_change_costs_more_for_a_crowd(
    site, monkeypatch
):
    party = await Party.deal(site)
    await party.play_to("speak")
    wolf, work, costs = party.the("werewolf"), Work(monkeypatch), []
    await wolf.do("talk", text="Here.")
    for size in (1, 10):
        await crowd(party, size)
        work.take()
        for room in ("den", "table"):
            await wolf.do("talk", text="Hm.", where=room)
            await site.settle()
            costs.append(work.take()[1])

    assert costs[:2] == costs[2:]
    assert "read" not in costs[0]


async def test_so_it_is_when_another_process_made_the_change(cluster, monkeypatch):
    url = cluster.emptied()
    async with open_site(url) as site, open_host(url, site.host.clock) as other:
        party = await Party.deal(site)
        await crowd(party, 3)
        wolf, mate = party.every("werewolf")
        code, work = wolf.path.removeprefix("/t/"), Work(monkeypatch)
        person = (await other.cache.read(code)).table.people[wolf.seat]
        work.take()

        request = Request(person, "", Channel(WEB, "", code))
        await other.answer(request, wolf.prompt("kill")["id"], ["pass"])
        await until(lambda: mate.prompt("kill")["picks"])
        await site.settle()

        woken, done = work.take()
        assert (woken, done["read"]) == ({wolf.seat, mate.seat}, 1)


async def test_a_table_is_followed_only_while_someone_watches(site):
    path = (await site.post(new="classic")).headers["Location"]
    live, before = LiveTables(site.host.cache, site.host.clock), asyncio.all_tasks()
    for _ in range(2):
        sockets, code = [Frames() for _ in range(3)], path.removeprefix("/t/")
        showing = {asyncio.create_task(live.show(one, code, None, "en")) for one in sockets}
        for one in sockets:
            assert (await one.get())["table"]
        (following,) = asyncio.all_tasks() - before - showing
        for task in showing:
            task.cancel()
        await asyncio.wait([following], timeout=5)
        assert following.cancelled()


async def test_a_slow_socket_misses_nothing_and_holds_up_nobody(site):
    party = await Party.deal(site)
    await party.play_to("speak")
    live, code = LiveTables(site.host.cache, site.host.clock), party.host.path.removeprefix("/t/")
    quick, slow, room = Frames(), Frames(), asyncio.Event()
    showing = [asyncio.create_task(live.show(one, code, None, "en")) for one in (quick, slow)]
    for one in (quick, slow):
        await one.get()

    async def wait_for_room(frame):
        await room.wait()
        await Frames.send(slow, frame)

    async def talk(*texts):
        for text in texts:
            await party.the("werewolf").do("talk", text=text)
        await site.settle()

    def said(frames):
        updates = [frames.get_nowait() for _ in range(frames.qsize())]
        return [[item["lines"][0][0][0] for item in update["feed"]] for update in updates]

    slow.slow, slow.send = True, wait_for_room
    await talk("One.", "Two.", "Three.")
    assert (said(quick), said(slow)) == ([["One."], ["Two."], ["Three."]], [])
    slow.slow = False
    room.set()
    await site.settle()
    await talk("Four.")
    assert (said(quick), said(slow)) == ([["Four."]], [["One."], ["Two.", "Three."], ["Four."]])
    for task in showing:
        task.cancel()


async def test_if_the_table_cannot_be_read_its_sockets_close_and_can_come_back(site, monkeypatch):
    clients = await site.table("classic", "Ann", "Bo")

    async def fail(*_):
        raise StorageFailed("gone")

    with monkeypatch.context() as patch, capture_logs():
        patch.setattr(TableCache, "_load", fail)
        site.host.cache.doubt()
        await asyncio.gather(*(client.reading for client in clients))

    assert [client.socket.close_code for client in clients] == [1011, 1011]
    assert (await site.connect(clients[1].path, clients[1].cookie)).seat == 2
