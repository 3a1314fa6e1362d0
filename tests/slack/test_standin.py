"""The stand-in refuses what Slack refuses. Otherwise the other tests here would prove little."""

import asyncio

import aiohttp
import pytest
from slack_sdk.errors import SlackApiError
from slack_sdk.web.async_client import AsyncWebClient

from tests.slack import sockets
from tests.slack.blockkit import Invalid, check_message, pings
from tests.slack.standin import Slack
from tests.slack.webapi import BOT_TOKEN


def text(words, kind="plain_text"):
    return {"type": kind, "text": words}


def button(label="Go", **more):
    return {"type": "button", "text": text(label), "value": "v", **more}


def actions(*elements):
    return {"type": "actions", "elements": list(elements)}


def section(words="Hello", **more):
    return {"type": "section", "text": text(words, "mrkdwn"), **more}


def select(count, value="v"):
    options = [{"text": text("o"), "value": f"{value}{n}"} for n in range(count)]
    return {"type": "static_select", "options": options}


@pytest.mark.parametrize(
    ("blocks", "why"),
    [
        ([section()] * 51, "blocks: 51"),
        ([section("x" * 3_001)], "section text"),
        ([section("x" * 3_000)] * 4, "too long"),
        ([section(block_id="a")] * 2, "duplicate block_id"),
        ([{"type": "header", "text": text("x" * 151)}], "header"),
        ([actions()], "actions: 0"),
        ([actions(*[button()] * 26)], "actions: 26"),
        ([actions(button("x" * 76))], "button label"),
        ([actions(button(action_id="a"), button(action_id="a"))], "duplicate action_id"),
        ([actions(select(101))], "options"),
        ([actions(select(1, "v" * 75))], "option value"),
        ([{"type": "context", "elements": [text("x")] * 11}], "context"),
        ([{"type": "poem"}], "malformed"),
    ],
)
def test_block_kits_limits_hold(blocks, why):
    with pytest.raises(Invalid, match=why):
        check_message("preview", blocks)


def test_careless_markup_pings():
    assert pings("<!channel>", [section("@here <@U1>")]) == {"channel", "here", "U1"}


async def test_going_too_fast_is_answered_with_a_429():
    async with Slack(clock=lambda: 1_000) as slack:
        client = AsyncWebClient(BOT_TOKEN, base_url=slack.api_url)
        client.proxy, channel = None, slack.channel("village").id
        posts = [client.chat_postMessage(channel=channel, text="x") for _ in range(6)]
        await asyncio.gather(*posts, return_exceptions=True)
        for _ in range(50):
            await client.chat_update(channel=channel, ts=slack.posts[0].ts, text="y")
        with pytest.raises(SlackApiError) as failed:
            await client.chat_update(channel=channel, ts=slack.posts[0].ts, text="z")
    assert failed.value.response.headers["Retry-After"] == "60"
    assert slack.limited == {"chat.postMessage": 1, "chat.update": 1}


async def test_a_missing_acknowledgement_and_a_sixth_reply_fail_the_test(monkeypatch):
    monkeypatch.setattr(sockets, "ACK_WITHIN", 0.05)
    with pytest.raises(AssertionError, match=r"not acknowledged.*more than five"):
        async with (
            Slack() as slack,
            aiohttp.ClientSession() as session,
            session.ws_connect(slack.sockets.issue_url()),
        ):
            act = await slack.person("Ann").command(slack.channel("village"), "new")
            for _ in range(6):
                await session.post(f"{slack.url}/respond/{act.id}", json={"text": "x"})
