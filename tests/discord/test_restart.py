"""A server that stops while Discord's answer to a post is still on its way."""

from contextlib import asynccontextmanager

from tests.discord.standin import Discord
from tests.hosting import open_host
from wolfmoot.surfaces.discord import DiscordSurface


@asynccontextmanager
async def serving(discord, path):
    async with open_host(path, time_scale=discord.time_scale) as host:
        surface = DiscordSurface(host, **discord.settings)
        await surface.start()
        try:
            await discord.connected()
            yield
        finally:
            await host.stop()
            await surface.stop()


async def test_old_buttons_work_after_a_restart_and_nothing_is_posted_twice(tmp_path):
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
