"""Games on every surface against real servers, which are killed under them."""

import asyncio
import random
import time
from collections import Counter
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from itertools import product

import aiohttp

from tests.crash import audit, history
from tests.crash.browser import BrowserCircle
from tests.crash.chats import ChatCircle, DiscordPlatform, SlackPlatform
from tests.crash.ledger import Ledger
from tests.crash.mixed import SITE, MixedCircle
from tests.crash.people import until
from tests.crash.server import Server
from tests.crash.voice import VoiceChannels
from tests.discord.standin import Discord
from tests.slack.standin import Slack

MOMENTS = ("send to slack", "send to discord", "action", "start-up", "confirmation", "mute", "any")
"""When a kill lands: between a platform's taking a post or a mute and its saying so; within
milliseconds of an action; while the server starts; the instant that an action is confirmed; or
whenever."""


@asynccontextmanager
async def open_trial(folder, location, *, seed, time_scale, processes=1):
    async with AsyncExitStack() as stack:
        enter = stack.enter_async_context
        slack = await enter(Slack(time_scale=time_scale))
        discord = await enter(Discord(time_scale=time_scale))
        http = await enter(aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar()))
        settings = slack.environment | discord.environment | {"WOLFMOOT_DATABASE": location}
        settings["WOLFMOOT_PUBLIC_URL"] = SITE
        trial = Trial(location, [Server(folder, settings) for _ in range(processes)], http, seed)
        trial.slack, trial.discord = SlackPlatform(trial, slack), DiscordPlatform(trial, discord)
        trial.voice = VoiceChannels(trial)
        stack.push_async_callback(trial.close)
        await asyncio.gather(*(server.start() for server in trial.servers))
        history.keep(location)
        yield trial


class Trial:
    def __init__(self, location, servers, http, seed):
        self.location, self.servers, self.http = location, servers, http
        self.ledger = Ledger()
        self.circles = []
        self.kills = Counter()
        self.stops = []
        """When each process ended, by a kill or otherwise."""
        self.awake = asyncio.Event()
        """People answer prompts only while this is set."""
        self.awake.set()
        self.last_round = False
        self._seed = seed
        self._random = random.Random(seed)
        self._playing = []
        self._traps = {}

    def gather(self, games, idling=0.0):
        """One circle for each of these games on each surface."""
        for game in games:
            chance = [random.Random(f"{self._seed} {len(self.circles) + n}") for n in range(3)]
            circles = [
                ChatCircle(self.slack, game, chance[0], idling),
                ChatCircle(self.discord, game, chance[1], idling),
                # A browser is away while it reconnects, and may miss a short prompt altogether.
                BrowserCircle(self, game, chance[2]),
            ]
            self.circles += circles
            self._playing += [asyncio.create_task(circle.run()) for circle in circles]

    def gather_in_voice(self, game, mode):
        self._run(self.voice.circle(game, mode, f"{self._seed} {len(self.circles)}"))

    def gather_mixed(self, games):
        """For each game on each chat, a circle with a guest and a linked browser."""
        for game, platform in product(games, (self.slack, self.discord)):
            chance = random.Random(f"{self._seed} {len(self.circles)}")
            self._run(MixedCircle(platform, game, chance))

    def _run(self, circle):
        self.circles.append(circle)
        self._playing.append(asyncio.create_task(circle.run()))

    def happened(self, moment):
        if strike := self._traps.pop(moment, None):
            strike()

    async def at_next(self, moment, strike):
        """Strike at the next such moment, or soon in any case. Returns whether it came."""
        self._traps[moment] = strike
        came = await until(lambda: moment not in self._traps, 10)
        self.happened(moment)
        return came

    async def crash(self, moments, longest_life):
        """Kill a server once at each of these moments, and leave it running again."""
        server, draw = self._random.choice(self.servers), self._random.random
        for moment in moments:
            if moment == "start-up" and not server.url:
                await server.launch()
                # Python spends the first part on imports, which touch nothing.
                await asyncio.sleep(server.start_took * (1 - draw() ** 2))
            else:
                await self.restart(server)
                server = self._random.choice(self.servers)
                await asyncio.sleep(draw() * longest_life)
                moment = await self._kill_at(moment, server, lag=draw() * 0.01)
            await self.kill(server)
            self.kills[moment] += 1
        await self.restart(server)

    async def _kill_at(self, moment, server, lag):
        """Returns the moment at which the kill really came."""
        came = False
        if moment == "action":
            later = partial(asyncio.get_running_loop().call_later, lag, server.kill)
            came = await self.at_next(moment, later)
            await until(lambda: not server.url)
        elif moment not in ("start-up", "any"):
            came = await self.at_next(moment, server.kill)
        return moment if came else "any"

    async def kill(self, server):
        server.kill()
        assert await server.exit_code() == -9, f"it ended by itself: {server.errors()}"
        self.stops.append(time.time())

    async def terminate(self, server):
        """SIGTERM with a Slack post in flight. Returns the exit code, and how long it took."""
        await self.at_next("send to slack", server.terminate)
        code = await server.exit_code()
        self.stops.append(time.time())
        return code, time.time() - server.terminated

    async def restart(self, server):
        if not server.url:
            await server.start()
            await self.slack.redeliver()

    async def all_sent(self):
        return await until(lambda: not history.unsent(self.location))

    async def finish(self, seconds=120):
        """Let the games in play end, stop the servers, and read what they stored."""
        self.last_round = True
        self.awake.set()
        done, _ = await asyncio.wait(self._playing, timeout=seconds)
        for task in done:
            task.result()
        await self.all_sent()
        await self.voice.all_unmuted()
        await self.close()
        self.history = history.read(self.location)

    async def close(self):
        for task in self._playing:
            task.cancel()
        for server in self.servers:
            server.kill()
            await server.exit_code()
        await asyncio.gather(*self._playing, return_exceptions=True)
        # How soon a loaded machine acknowledges is not on trial here.
        violations = self.slack.standin.violations
        violations[:] = [text for text in violations if "not acknowledged" not in text]

    def faults(self):
        """What went wrong, by kind. After `finish`."""
        lost, doubled = audit.lost_and_doubled(self.ledger, self.history)
        return {
            "lost": lost,
            "doubled": doubled,
            "unfinished": audit.unfinished(self.ledger, self.history),
            "unreached": audit.unreached(self.ledger, self.history),
            "stale_buttons": self.slack.stale() + self.discord.stale(),
            "discord_repeats": self.discord.repeats(self.stops, self.history),
            "left_muted": self.voice.left_muted(),
            "wrongly_muted": self.voice.meddled(),
            "logged_errors": self.servers[0].errors(),
        }
