import asyncio
import math

import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from structlog.testing import capture_logs

from tests.discord.recorder import note
from tests.discord.standin import NOWHERE
from tests.discord.test_sending import at
from wolfmoot.host import liveness
from wolfmoot.host.surface import CannotStart, TryLater
from wolfmoot.surfaces.discord import DiscordSurface
from wolfmoot.surfaces.discord.limits import RetrySchedule, rationed

DAY = 86_400


async def back_online(discord, recorder):
    await discord.until(lambda: recorder.online[-3:] == [True, False, True])
    assert (await discord.person("Sam").command(discord.general, "try")).acked


def test_the_library_has_no_address_of_its_own_in_tests():
    assert Route.BASE == str(DiscordWebSocket.DEFAULT_GATEWAY) == NOWHERE


@pytest.mark.parametrize("which", ["configured", "advertised"])
async def test_every_shard_resume_and_new_session_dials_one_gateway(discord, recorder, which):
    discord.gateway.shards = 2
    gateway_url = discord.gateway_url if which == "configured" else None
    surface = DiscordSurface(
        recorder, token=discord.token, api_url=discord.api_url + "/", gateway_url=gateway_url
    )
    await surface.start()
    try:
        await discord.connected()
        discord.disconnect()
        await discord.until(lambda: discord.gateway.resumes == 2)
        discord.disconnect(resumable=False)
        await discord.until(lambda: discord.gateway.identifies == 4)
        assert set(discord.gateway.dialled) == {f"/gateway/{which}"}
    finally:
        await surface.stop()


async def test_servers_on_every_shard_are_heard(discord, unstarted, recorder):
    discord.gateway.shards = 2
    channels = {}
    while len(channels) < 2:
        server = discord.add_server()
        channels[(int(server.id) >> 22) % 2] = discord.channel("play", server)
        await asyncio.sleep(0.001)
    await unstarted.start()
    await discord.connected()
    for channel in channels.values():
        assert (await discord.person("Sam").command(channel, "try")).acked
    assert recorder.online == [False, True]


@pytest.mark.parametrize("cut", ["disconnect", "ask_to_reconnect"])
async def test_a_resume_brings_what_was_missed(discord, surface, recorder, cut):
    getattr(discord, cut)()
    await discord.person("Sam").type(discord.general, "!try")
    await back_online(discord, recorder)
    assert recorder.heard[0][2] == "!try"
    assert (discord.gateway.identifies, discord.gateway.resumes) == (1, 1)


async def test_clocks_wait_while_handshakes_are_refused(discord, surface, recorder):
    discord.refuse_handshakes(math.inf)
    discord.disconnect()
    await discord.until(lambda: len(discord.gateway.dialled) > 3)
    assert recorder.online == [False, True, False]
    discord.mend()
    await back_online(discord, recorder)


@pytest.mark.parametrize(
    ("fault", "call"),
    [("503", "login"), ("html-200", "application"), ("html", "find_gateway"), ("503", "register")],
)
async def test_an_outage_at_the_start_is_sat_out(discord, unstarted, fault, call):
    discord.fail(fault, 2, call=call)
    await unstarted.start()
    await discord.connected()
    assert (await discord.person("Sam").command(discord.general, "try")).acked


async def test_a_crashed_client_is_logged_and_started_again(discord, surface, recorder):
    with capture_logs() as logs:
        discord.gateway.emit(None, "MESSAGE_CREATE", {"malformed": True})
        await back_online(discord, recorder)
    assert [entry["log_level"] for entry in logs if "crashed" in entry["event"]] == ["error"]


async def test_more_shards_are_run_once_discord_asks_for_them(discord, surface, recorder):
    discord.gateway.shards = 2
    discord.disconnect(resumable=False)
    await back_online(discord, recorder)
    assert discord.gateway.connected


async def test_without_the_intent_it_starts_anyway_and_says_so(discord, unstarted, recorder):
    discord.withhold_intent()
    with capture_logs() as logs:
        await unstarted.start()
    (warning,) = [entry["event"] for entry in logs]
    assert "! commands" in warning
    assert "turn on Message Content Intent" in warning
    sam = discord.person("Sam")
    await sam.type(discord.general, "!시작")
    await sam.type(discord.general, f"{discord.mention} 시작")
    await discord.until(lambda: recorder.heard)
    assert [call[2:] for call in recorder.heard] == [("시작", True)]


@pytest.mark.parametrize("token", ["not.the.token", "two\nlines", "토큰", ""])
async def test_a_bad_token_stops_the_start_and_names_the_cure(discord, recorder, token):
    surface = DiscordSurface(
        recorder, token=token, api_url=discord.api_url, gateway_url=discord.gateway_url
    )
    with pytest.raises(CannotStart, match=r"DISCORD_TOKEN.*Reset Token"):
        await surface.start()
    assert [finding.ok for finding in await surface.check()] == [False]
    assert discord.gateway.dialled == []


@pytest.mark.parametrize("told_by", ["gateway", "rest"])
async def test_a_revoked_token_is_not_tried_again(discord, surface, recorder, told_by):
    token = discord.token
    with capture_logs() as logs:
        if told_by == "gateway":
            discord.revoke_token()
        else:
            discord.world.token = "a.newer.token"
            with pytest.raises(TryLater):
                await surface.send(at(discord.general), note("Hello"), "n")
        await discord.until(lambda: any("DISCORD_TOKEN" in entry["event"] for entry in logs))
    calls = discord.calls.total()
    with pytest.raises(TryLater):
        await surface.send(at(discord.general), note("Hello"), "n")
    await asyncio.sleep(0.1)
    assert (discord.calls.total(), recorder.online[-1]) == (calls, False)
    assert token not in str(logs)


async def test_a_server_that_keeps_restarting_spares_the_last_identifies(discord, unstarted):
    discord.rest.identifies_left = 20
    with capture_logs() as logs:
        starting = asyncio.create_task(unstarted.start())
        await discord.until(lambda: logs)
    starting.cancel()
    assert (logs[0]["seconds_to_wait"], discord.gateway.dialled) == (4320, [])


async def test_the_check_covers_token_intent_and_endpoint(discord, unstarted):
    assert [finding.ok for finding in await unstarted.check()] == [True, True]
    discord.withhold_intent()
    discord.rest.endpoint_url = "https://example.test/"
    token, intent, endpoint = await unstarted.check()
    assert (token.ok, intent.ok, endpoint.ok) == (True, False, False)
    assert "Message Content Intent" in intent.mend
    discord.fail("503", call="login")
    (outage,) = await unstarted.check()
    assert "HTTP 503" in outage.text
    assert discord.gateway.dialled == []


@pytest.mark.parametrize("shards", [1, 16])
@pytest.mark.parametrize("lasts", [0, 30, 90, 400])
def test_no_pattern_of_failures_spends_a_days_identifies(lasts, shards):
    schedule, now, attempts = RetrySchedule(1, 120), 0.0, 0
    schedule.shards = shards
    while now < DAY:
        now += schedule.delay(now) + lasts
        attempts += 1
    assert attempts < 1000


def test_the_first_attempt_is_at_once_and_so_is_one_after_a_quiet_hour():
    schedule = RetrySchedule(1, 120)
    assert [schedule.delay(now) for now in (0, 0, 1, 2, 3, 4000)] == [0, 1, 2, 1, 4, 0]


def test_identifies_are_rationed_only_once_half_are_spent():
    assert [rationed(left, 1000, 4000, 1) for left in (500, 410, 0)] == [0, 10, 4000]


async def test_a_silent_shard_stops_the_clocks_and_is_resumed(
    discord, unstarted, recorder, monkeypatch
):
    monkeypatch.setattr(liveness, "EVERY", 0.05)
    discord.gateway.shards = 2
    await unstarted.start()
    await discord.connected()
    discord.go_silent()
    await discord.person("Sam").type(discord.general, "!try")
    await discord.until(lambda: discord.gateway.resumes >= 2 and recorder.heard)
    await back_online(discord, recorder)
    assert (recorder.heard[0][2], discord.gateway.identifies) == ("!try", 2)
