import pytest

from tests.hosting import FakeClock
from tests.slack.club import Club
from tests.slack.recorder import Recorder
from tests.slack.standin import Slack
from wolfmoot.model.address import Address
from wolfmoot.surfaces.slack import SlackSurface


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def host():
    return Recorder()


@pytest.fixture
async def slack(host):
    async with Slack(time_scale=host.time_scale, clock=host.now) as slack:
        yield slack


@pytest.fixture
async def surface(host, slack):
    surface = SlackSurface(host, **slack.settings)
    await surface.start()
    yield surface
    await surface.stop()


@pytest.fixture
def village(slack):
    return slack.channel("village")


@pytest.fixture
def table(village):
    return Address("slack", "T1", village.id)


@pytest.fixture
def ann(slack):
    return slack.person("Ann")


@pytest.fixture
async def club(tmp_path):
    """The real host, where the fixtures above have one that only takes notes."""
    clock = FakeClock()
    async with Slack(time_scale=0.001, clock=clock.now) as slack:
        club = Club(slack, clock, tmp_path)
        await club.start()
        yield club
        await club.stop()
