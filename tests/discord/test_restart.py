"""A real `wolfmoot serve`, killed in mid-game."""

import asyncio
import sys
from contextlib import asynccontextmanager

from tests.discord.standin import Discord

SERVE = (sys.executable, "-c", "from wolfmoot.cli import main; main()", "serve", "--port", "0")


@asynccontextmanager
async def serving(discord, path):
    settings = discord.environment | {"WOLFMOOT_DATABASE": str(path / "wolfmoot.db")}
    process = await asyncio.create_subprocess_exec(*SERVE, cwd=path, env=settings)
    try:
        await discord.connected(60)
        yield
    finally:
        process.kill()
        await process.wait()
        await discord.until(lambda: not discord.gateway.connected)


async def test_old_buttons_work_after_a_kill_and_nothing_is_posted_twice(tmp_path):
    async with Discord(time_scale=0.1) as discord:
        ann = discord.person("Ann")
        async with serving(discord, tmp_path):
            await ann.command(discord.general, "new one-night")
            await ann.click("Fill with bots")
            start = await discord.until(lambda: ann.offered("Start"))
            discord.fail("timeout", call="post", channel=discord.general)
            assert (await ann.press(*start)).acked
            await discord.until(lambda: ann.offered("My role"))
        async with serving(discord, tmp_path):
            assert "you are the" in (await ann.click("My role")).text
            await discord.until(lambda: "was restarted" in discord.transcript())
        assert discord.transcript().count("The game begins") == 1
