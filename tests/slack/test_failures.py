"""What the outbox is told when Slack fails, and how Slack's allowances are kept."""

import asyncio
import math

import pytest

from tests.slack.recorder import saying
from wolfmoot.host.surface import ChannelGone, MessageGone, Rejected, TryLater, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.surfaces.slack import api

HELLO = saying("Hello")
MEANINGS = {
    Unreachable: "not_in_channel channel_not_found restricted_action "
    "restricted_action_read_only_channel missing_scope never_heard_of",
    ChannelGone: "is_archived is_inactive",
    MessageGone: "message_not_found cant_update_message edit_window_closed",
    Rejected: "invalid_blocks msg_too_long msg_blocks_too_long no_text",
    TryLater: "429 500 html garbage ratelimited rate_limited internal_error fatal_error",
}


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(api, "TIMEOUT", 0.4)


@pytest.mark.parametrize("meaning", MEANINGS)
async def test_each_error_has_its_meaning(surface, slack, host, table, meaning):
    ref = await surface.send(table, HELLO, "n")
    for code in MEANINGS[meaning].split():
        slack.faults.fail("chat.update", code)
        with pytest.raises(meaning):
            await surface.edit(table, ref, HELLO)
        assert slack.faults.struck[-1] == ("chat.update", code)
        host.skipped += 60


@pytest.mark.parametrize(
    ("method", "codes"),
    [
        ("conversations.open", "user_disabled user_not_found user_not_visible"),
        ("conversations.open", "invalid_user_combination"),
        ("chat.postMessage", "messages_tab_disabled is_archived channel_not_found"),
    ],
)
async def test_a_private_message_that_cannot_go_closes_no_table(surface, slack, ann, method, codes):
    for code in codes.split():
        slack.faults.fail(method, code)
        with pytest.raises(Unreachable, match=code):
            await surface.send(Address("slack", "T1", accounts=(ann.id,)), HELLO, "n")


async def test_the_library_never_posts_again_by_itself(surface, slack, table):
    slack.faults.fail("chat.postMessage", "dropped")
    with pytest.raises(TryLater):
        await surface.send(table, HELLO, "n")
    assert len(slack.posts) == 1


async def test_a_silent_channel_times_out_and_delays_no_other(impatient, surface, slack, table):
    silent = slack.channel("silent")
    slack.faults.fail("chat.postMessage", "timeout", times=math.inf, conversation=silent)
    stuck = asyncio.create_task(surface.send(Address("slack", "T1", silent.id), HELLO, "1"))
    await surface.send(table, HELLO, "2")
    assert not stuck.done()
    with pytest.raises(TryLater, match="Timeout"):
        await stuck


async def test_a_429_holds_that_method_in_every_channel(surface, slack, host, table):
    ref = await surface.send(table, HELLO, "n")
    slack.faults.fail("chat.postMessage", "429", retry_after=30 / slack.time_scale)
    for to in (table, Address("slack", "T1", slack.channel("other").id)):
        with pytest.raises(TryLater) as failed:
            await surface.send(to, HELLO, "n")
        assert failed.value.after == pytest.approx(30, abs=5)
    assert slack.calls["chat.postMessage"] == 2
    await surface.edit(table, ref, HELLO)
    host.skipped += 30
    await surface.send(table, HELLO, "n")
    assert len(slack.posts) == 2


async def test_a_run_of_posts_in_one_channel_provokes_no_429(surface, slack, table):
    for n in range(12):
        await surface.send(table, saying(str(n)), str(n))
    assert ([post.text for post in slack.posts], slack.limited) == (list(map(str, range(12))), {})


async def test_many_tables_editing_at_once_provoke_no_429(surface, slack):
    tables = [Address("slack", "T1", slack.channel(str(n)).id) for n in range(120)]
    refs = await asyncio.gather(*(surface.send(to, HELLO, to.key) for to in tables))
    await asyncio.gather(*map(surface.edit, tables, refs, [saying("Edited")] * len(tables)))
    assert ({post.text for post in slack.posts}, slack.limited) == ({"Edited"}, {})
