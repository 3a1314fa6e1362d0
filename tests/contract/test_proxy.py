"""Both chats go through the forward proxy that `.env` names."""

from contextlib import asynccontextmanager

import pytest
from yarl import URL

from tests.contract.evening import TIME_SCALE, hosting
from tests.contract.proxy import ForwardProxy
from tests.discord.standin import Discord
from tests.slack.standin import Slack
from wolfmoot.cli.chats import chats
from wolfmoot.cli.settings import load_settings

PLATFORMS = {"slack": Slack, "discord": Discord}
SOCKET = {"slack": "/socket/", "discord": "/gateway/configured"}


@pytest.fixture(params=PLATFORMS)
def name(request):
    return request.param


@pytest.fixture
def proxied(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("no_proxy")

    @asynccontextmanager
    async def build(change=lambda settings: {}):
        async with (
            hosting(tmp_path) as host,
            PLATFORMS[name](time_scale=TIME_SCALE) as platform,
            ForwardProxy(platform.api_url) as proxy,
        ):
            settings = platform.environment | {"no_proxy": "", "HTTPS_PROXY": proxy.url}
            lines = (f"{key}={value}" for key, value in (settings | change(settings)).items())
            (tmp_path / ".env").write_text("\n".join(lines))
            (surface,) = chats(host, load_settings())
            try:
                yield platform, proxy, surface
            finally:
                await surface.stop()

    return build


async def use(platform, surface):
    """Make every kind of call: a check, a post, a first answer and those that follow it."""
    assert all(finding.ok for finding in await surface.check())
    await surface.start()
    await platform.connected()
    ann, village = platform.person("Ann"), platform.channel("village")
    await ann.command(village, "new")
    await ann.click("Settings")
    await platform.until(lambda: [post for post in ann.sees(village) if post.only_for])
    await surface.stop()


async def test_every_call_and_the_socket_go_through_it(name, proxied):
    async with proxied() as (platform, proxy, surface):
        await use(platform, surface)
        assert proxy.count(SOCKET[name]) == 1
        assert proxy.count("/respond/" if name == "slack" else "/callback")
        assert len(proxy.requests) - 1 >= platform.calls.total() > 5


async def test_an_exempt_host_is_dialled_directly(proxied, monkeypatch):
    async with proxied(lambda _: {"NO_PROXY": "example.org, 127.0.0.1"}) as (platform, proxy, one):
        # What the library would find by itself counts for nothing.
        monkeypatch.setenv("HTTPS_PROXY", proxy.url)
        await use(platform, one)
        assert proxy.requests == []


@pytest.mark.parametrize("name", ["discord"])
async def test_the_gateway_can_be_exempt_alone(proxied):
    def change(settings):
        gateway = URL(settings["WOLFMOOT_DISCORD_GATEWAY_URL"]).with_host("localhost")
        return {"WOLFMOOT_DISCORD_GATEWAY_URL": gateway, "NO_PROXY": "localhost"}

    async with proxied(change) as (platform, proxy, surface):
        await use(platform, surface)
        assert (proxy.count("/gateway/configured"), proxy.count("/gateway/bot")) == (0, 1)


async def test_tls_asks_for_a_tunnel_and_a_refusal_names_the_proxy(proxied):
    def change(settings):
        secure = {k: v.replace("http:", "https:") for k, v in settings.items() if "API_URL" in k}
        return secure | {"HTTPS_PROXY": settings["HTTPS_PROXY"].replace("p%40ss", "wrong")}

    async with proxied(change) as (platform, proxy, surface):
        (finding,) = await surface.check()
        assert set(proxy.requests) == {("CONNECT", f"127.0.0.1:{URL(platform.api_url).port}")}
        assert "the proxy answered HTTP 407" in finding.text
        assert "HTTPS_PROXY" in finding.mend
        assert "wrong" not in finding.text
