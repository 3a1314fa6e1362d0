"""Starting, staying connected, and saying what is wrong."""

import logging
import math

import pytest
from structlog.testing import capture_logs

from tests.slack.recorder import Recorder, saying
from tests.slack.webapi import APP_TOKEN, BOT_TOKEN
from wolfmoot.host.surface import CannotStart, TryLater
from wolfmoot.surfaces.slack import SlackSurface


@pytest.mark.parametrize(
    ("bot", "app", "said"),
    [
        (APP_TOKEN, BOT_TOKEN, "SLACK_BOT_TOKEN and SLACK_APP_TOKEN are swapped"),
        (BOT_TOKEN, "", "SLACK_APP_TOKEN is not set"),
        ("", APP_TOKEN, "SLACK_BOT_TOKEN is not set"),
        ("xoxp-a-persons", APP_TOKEN, "SLACK_BOT_TOKEN does not start with xoxb-"),
        ("xoxb-two\nlines", APP_TOKEN, "SLACK_BOT_TOKEN holds a space or a stray character"),
        ("xoxb-wrong", APP_TOKEN, "Slack refuses SLACK_BOT_TOKEN (invalid_auth)"),
        (BOT_TOKEN, "xapp-wrong", "Slack refuses SLACK_APP_TOKEN (invalid_auth)"),
    ],
)
async def test_a_wrong_token_is_named_with_its_cure(host, slack, bot, app, said):
    surface = SlackSurface(host, bot_token=bot, app_token=app, api_url=slack.api_url)
    [finding] = [finding for finding in await surface.check() if not finding.ok]
    with pytest.raises(CannotStart) as failed:
        await surface.start()
    assert str(failed.value) == f"{finding.text} {finding.mend}"
    assert said in finding.text
    assert "_TOKEN" in finding.mend
    assert not any(token in str(failed.value) for token in (bot, app) if token)


async def test_missing_scopes_are_named(host, slack):
    slack.scopes = [scope for scope in slack.scopes if scope not in ("mpim:write", "users:read")]
    with pytest.raises(CannotStart, match=r"SLACK_BOT_TOKEN lacks the scopes mpim:write, users:"):
        await SlackSurface(host, **slack.settings).start()


async def test_a_check_opens_no_socket(host, slack):
    slack.scopes.remove("im:history")
    bot, app = await SlackSurface(host, **slack.settings).check()
    assert (bot.ok, app.ok, slack.sockets.accepted) == (True, True, 0)
    assert "Stand-in. Without im:history" in bot.text


async def test_an_outage_at_the_start_is_waited_out(host, slack):
    slack.faults.fail("*", "html", times=math.inf)
    surface = SlackSurface(host, **slack.settings)
    assert [finding.text for finding in await surface.check()] == [
        "Slack did not answer (HTTP 503)."
    ]
    await surface.start()
    assert not host.notes
    slack.faults.clear()
    await slack.until(lambda: host.online == [False, True])
    assert host.notes == [("attach", "slack")]
    await surface.stop()


@pytest.mark.parametrize("reason", ["warning", "refresh_requested"])
async def test_a_routine_refresh_leaves_no_gap(surface, slack, host, village, ann, reason):
    with capture_logs() as logs:
        await slack.sockets.disconnect(reason)
        await slack.until(lambda: slack.sockets.accepted == 2 and len(slack.sockets.open) == 1)
        assert (await ann.command(village, "new")).acked
    assert (host.online, logs) == ([True], [])


@pytest.mark.parametrize("end", ["link_disabled", "too_many_websockets", "cut"])
async def test_a_lost_socket_is_replaced_despite_refusals(surface, slack, host, village, ann, end):
    slack.faults.refuse_handshakes = 3
    if end == "cut":
        slack.sockets.cut()
    else:
        await slack.sockets.disconnect(end)
    await slack.until(lambda: host.online == [True, False, True])
    assert (await ann.command(village, "new")).acked
    assert (slack.calls["apps.connections.open"], len(slack.sockets.open)) == (5, 1)


async def test_a_revoked_bot_token_stops_the_sending_and_the_clocks(surface, slack, host, table):
    slack.faults.revoked.add(BOT_TOKEN)
    with capture_logs() as logs:
        for _ in range(3):
            with pytest.raises(TryLater, match="token_revoked"):
                await surface.send(table, saying("Kept"), "n")
        await slack.until(lambda: "SLACK_BOT_TOKEN" in str(logs))
    assert (slack.calls["chat.postMessage"], host.online) == (1, [True, False])
    slack.faults.clear()
    await slack.until(lambda: host.online[-1])
    await surface.send(table, saying("Kept"), "n")
    assert len(slack.posts) == 1


async def test_a_revoked_app_token_is_named_once(surface, slack, host):
    slack.faults.revoked.add(APP_TOKEN)
    with capture_logs() as logs:
        slack.sockets.cut()
        await slack.until(lambda: slack.calls["apps.connections.open"] > 4)
    assert sum("refuses SLACK_APP_TOKEN" in entry["cause"] for entry in logs) == 1
    assert host.online == [True, False]


async def test_a_second_server_is_warned_of(surface, slack):
    second = SlackSurface(Recorder(), **slack.settings)
    with capture_logs() as logs:
        await second.start()
        await slack.until(lambda: any(entry.get("connections") == 2 for entry in logs))
    await second.stop()
    await slack.until(lambda: len(slack.sockets.open) == 1)


async def test_no_message_reaches_a_debug_log(surface, table, village, ann, caplog):
    with caplog.at_level(logging.DEBUG), capture_logs() as logs:
        await surface.send(table, saying("a secret"), "n")
        await ann.type(village, "a secret")
        await surface.settle()
    assert "secret" not in caplog.text + str(logs)
