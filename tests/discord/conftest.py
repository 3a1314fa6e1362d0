import pytest

from tests.discord.recorder import TIME_SCALE, Recorder
from tests.discord.standin import Discord
from wolfmoot.surfaces.discord import DiscordSurface
from wolfmoot.surfaces.discord.limits import RateLimits


@pytest.fixture(autouse=True)
def _short_pauses(monkeypatch):
    monkeypatch.setattr(RateLimits, "FIRST_PAUSE", 0.002)
    monkeypatch.setattr(RateLimits, "LONGEST_PAUSE", 0.05)
    monkeypatch.setattr(RateLimits, "BETWEEN_IDENTIFIES", 0.002)


@pytest.fixture
async def discord():
    async with Discord(time_scale=TIME_SCALE) as discord:
        yield discord


@pytest.fixture
def recorder():
    return Recorder()


@pytest.fixture
async def unstarted(discord, recorder):
    surface = DiscordSurface(recorder, **discord.settings)
    yield surface
    await surface.stop()


@pytest.fixture
async def surface(discord, unstarted):
    await unstarted.start()
    await discord.connected()
    return unstarted
