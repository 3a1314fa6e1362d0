"""Two real `wolfmoot serve` processes on one database, of which one is killed."""

import asyncio
from contextlib import closing

import aiohttp
import pytest

from tests.crash.server import Server
from tests.discord.standin import Discord
from tests.hosting import open_host
from tests.postgres import HANG_UP
from tests.store.helpers import sql, until
from tests.web.serving import Client, new_cookie
from wolfmoot.host.cluster.leader import Leader
from wolfmoot.store import open_database

TIME_SCALE = 0.02


async def sit(http, server, path, cookie):
    socket = await http.ws_connect(f"{server.url}{path}?v=1", headers=cookie, autoping=False)
    client = Client(socket, path, cookie)
    await client.greeted.wait()
    return client


async def test_one_process_carries_on_when_the_other_is_killed(cluster, tmp_path_factory):
    async with (
        Discord(time_scale=TIME_SCALE) as discord,
        aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()) as http,
    ):
        settings = discord.environment | {"WOLFMOOT_DATABASE": cluster.emptied()}
        doomed, heir = (Server(tmp_path_factory.mktemp("server"), settings) for _ in range(2))
        try:
            await doomed.start()
            await heir.start()
            await discord.connected()
            assert discord.gateway.identifies == 1
            dee = discord.person("Dee")
            await dee.command(discord.general, "new")
            await discord.until(lambda: dee.offered("Join"))

            cookie = new_cookie()
            form = {"data": {"new": "one-night"}, "headers": cookie, "allow_redirects": False}
            async with http.post(doomed.url, **form) as opened:
                path = opened.headers["Location"]
            ann = await sit(http, doomed, path, cookie)
            bo = await sit(http, heir, path, new_cookie())
            await bo.do("join", name="Bo")
            for command in ("addbot 2 simple", "set discussion_time 86400", "start"):
                await ann.do("command", text=command)
            await until(lambda: ann.prompt("discuss") and bo.prompt("discuss"))
            await ann.do("talk", text="Remember me.")
            await ann.answer("discuss", "done")

            doomed.kill()

            await ann.close()
            ann = await sit(http, heir, path, cookie)
            assert ann.you["seat"] == 1
            await bo.answer("discuss", "done")
            await until(lambda: ann.table["stage"] == bo.table["stage"] == "over")
            assert str(bo.feed).count("Remember me.") == 1

            await until(lambda: discord.gateway.identifies == 2)
            await discord.connected()
            await discord.person("Eve").press(*dee.offered("Join"))
            await discord.until(lambda: "Eve" in discord.transcript())
            await asyncio.gather(ann.close(), bo.close())
            assert heir.errors() == []
        finally:
            for server in (doomed, heir):
                server.kill()
                await server.exit_code()


class Line:
    """Stands for a surface, and notes when it is connected."""

    name = "line"

    def __init__(self, notes):
        self.notes = notes

    async def start(self):
        self.notes.append("up")

    async def stop(self):
        self.notes.append("down")


async def test_a_process_that_loses_the_lock_hangs_up_until_it_has_it_again(cluster):
    url, notes = cluster.emptied(), []
    async with open_host(url) as host:
        leader = Leader(host.database.backend.lock("line"), lambda: Line(notes), host.detach)
        leader.ASK_EVERY = 0.01
        await leader.start()
        with closing(open_database(url)) as other:
            rival = other.backend.lock("line")
            assert not rival.hold()

            sql(url, HANG_UP)
            while not rival.hold():
                pass
            await until(lambda: notes == ["up", "down"])
            with pytest.raises(TimeoutError):
                await until(lambda: len(notes) > 2, 0.1)

            rival.release()
            await until(lambda: notes == ["up", "down", "up"])
        await leader.stop()


async def test_a_takeover_that_crashes_is_tried_again(tmp_path):
    notes, answers = [], iter([False])
    builds = iter([lambda: 1 / 0, lambda: Line(notes)])
    async with open_host(tmp_path) as host:
        lock = host.database.backend.lock("line")
        lock.hold, lock.release = lambda: next(answers, True), lambda: notes.append("let go")
        leader = Leader(lock, lambda: next(builds)(), host.detach)
        leader.ASK_EVERY = 0.001
        await leader.start()

        await until(lambda: notes == ["let go", "up"], 5)
        await leader.stop()
