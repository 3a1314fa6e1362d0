import asyncio

import pytest

from tests.discord.recorder import note
from tests.discord.world import SEND, VIEW
from wolfmoot.host.surface import ChannelGone, MessageGone, Rejected, TryLater, Unreachable
from wolfmoot.model.address import Address
from wolfmoot.model.message import Button, Message, Span
from wolfmoot.surfaces.discord.client import Client

GO = ((Button("Go", "go"),),)


def at(channel):
    return Address("discord", channel.server.id, channel.id)


def to(person):
    return Address("discord", "", accounts=(person.id,))


def long(pages, **more):
    return note("\n".join(f"{n} " + "x" * 3000 for n in range(pages)), **more)


async def test_only_a_ping_pings(discord, surface):
    sam, kim = discord.person("Sam"), discord.person("Kim")
    line = (Span("#1 Sam", "ping", ref=sam.id), Span(f" {kim.mention} @everyone", "typed"))
    await surface.send(at(discord.general), Message((line,)), "n")
    (post,) = discord.sent()
    assert post.pings == {sam.id}
    assert post.body["content"] == sam.mention


@pytest.mark.parametrize(("preview", "shown"), [("Your role", "Your role"), ("", "Wolfmoot")])
async def test_a_dms_notification_shows_only_the_preview(discord, surface, preview, shown):
    sam = discord.person("Sam")
    await surface.send(to(sam), long(2, title="Secret", preview=preview), "n")
    assert [(p.preview, p.readers) for p in discord.sent()] == [(shown, {sam.id})] * 2


async def test_a_dm_is_opened_once_and_each_reader_gets_their_own_nonce(discord, surface):
    people = [discord.person("Sam"), discord.person("Kim")]
    for nonce in ("one", "two"):
        for person in people:
            await surface.send(to(person), note(nonce), nonce)
    assert [len(person.sees(person.dm)) for person in people] == [2, 2]
    assert discord.calls["open_dm"] == 2


@pytest.mark.parametrize("fault", ["503", "html", "html-200", "banned", "timeout", "dropped"])
async def test_a_retried_send_shows_once(discord, surface, monkeypatch, fault):
    discord.fail(fault, call="post")
    with monkeypatch.context() as patch, pytest.raises(TryLater):
        patch.setattr(Client, "REQUEST_TIMEOUT", 0.1 if fault == "timeout" else 10)
        await surface.send(at(discord.general), long(2), "n")
    ref = await surface.send(at(discord.general), long(2), "n")
    assert await surface.send(at(discord.general), long(2), "n") == ref
    assert [post.text[0] for post in discord.sent()] == ["0", "1"]


@pytest.mark.parametrize("fault", ["429", "global-429", "502"])
async def test_a_short_fault_is_sat_out(discord, surface, fault):
    discord.fail(fault, call="post")
    await surface.send(at(discord.general), note("Hello"), "n")
    assert (discord.calls["post"], len(discord.sent())) == (2, 1)


async def test_a_long_rate_limit_goes_to_the_outbox_with_its_wait(discord, surface):
    discord.fail("429", call="post", after=90)
    with pytest.raises(TryLater) as raised:
        await surface.send(at(discord.general), note("Hello"), "n")
    assert raised.value.after == 90


async def test_a_send_given_up_in_a_global_rate_limit_blocks_no_other(discord, surface):
    discord.fail("global-429", call="post", after=0.2)
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(surface.send(at(discord.general), note("One"), "1"), 0.1)
    await asyncio.wait_for(surface.send(at(discord.channel("other")), note("Two"), "2"), 5)
    assert "Two" in [post.text for post in discord.sent()]


async def test_a_burst_keeps_to_the_rate_limit(discord, surface):
    for number in range(12):
        await surface.send(at(discord.general), note("Hello"), str(number))
    assert (len(discord.sent()), discord.limited.total()) == (12, 0)


async def test_a_retry_of_a_message_deleted_meanwhile_posts_it_anew(discord, surface):
    first = await surface.send(at(discord.general), note("Lobby"), "n")
    await discord.delete(discord.sent()[0])
    assert await surface.send(at(discord.general), note("Lobby"), "n") != first
    assert [post.text for post in discord.sent()] == ["Lobby"]


async def test_each_refusal_has_its_meaning(discord, surface):
    meanings = {
        ChannelGone: [(404, 10003), (404, 10004)],
        Unreachable: [(403, 50001), (403, 50013), (404, 10007), (403, 160005), (403, 99)],
        TryLater: [(400, 20016), (400, 20028), (400, 20029), (400, 30046), (403, 0), (404, 0)],
        Rejected: [(400, 50035), (400, 200000), (413, 40005), (400, 99)],
    }
    for meaning, errors in meanings.items():
        for error in errors:
            discord.fail(error, call="post")
            with pytest.raises(meaning) as raised:
                await surface.send(at(discord.general), note("A secret"), "n")
            assert f"code {error[1]}" in str(raised.value)
            assert "secret" not in str(raised.value)


@pytest.mark.parametrize(
    ("call", "error", "meaning"),
    [
        ("post", (403, 50007), Unreachable),
        ("post", (403, 50278), Unreachable),
        ("post", (404, 10003), TryLater),
        ("open_dm", (400, 50007), Unreachable),
        ("open_dm", (400, 40003), TryLater),
    ],
)
async def test_a_refused_dm_is_judged_by_its_code(discord, surface, call, error, meaning):
    discord.fail(error, call=call)
    with pytest.raises(meaning):
        await surface.send(to(discord.person("Sam")), note("Hello"), "n")


@pytest.mark.parametrize("permission", [VIEW, SEND])
async def test_a_lost_permission_is_not_a_lost_channel(discord, surface, permission):
    discord.deny(discord.general, permission)
    with pytest.raises(Unreachable):
        await surface.send(at(discord.general), note("Hello"), "n")


async def test_a_removal_during_downtime_is_found_on_the_next_send(discord, unstarted):
    discord.remove_bot(discord.server)
    await unstarted.start()
    with pytest.raises(ChannelGone):
        await unstarted.send(at(discord.general), note("Hello"), "n")


async def test_buttons_that_do_not_fit_follow_in_another_post(discord, surface):
    message = note("Choose", buttons=(tuple(Button("x", str(n)) for n in range(26)),))
    await surface.send(at(discord.general), message, "n")
    assert [(p.text, len(p.labels)) for p in discord.sent()] == [("Choose", 25), ("", 1)]


async def test_an_edit_replaces_text_and_buttons(discord, surface):
    ref = await surface.send(at(discord.general), note("Open", buttons=GO), "n")
    await surface.edit(at(discord.general), ref, note("Closed"))
    assert [(v.text, v.labels) for v in discord.sent()[0].versions] == [
        ("Open", ["Go"]),
        ("Closed", []),
    ]


@pytest.mark.parametrize(("before", "after"), [(3, 1), (1, 3), (2, 2)])
async def test_a_last_edit_may_change_the_number_of_parts(discord, surface, before, after):
    ref = await surface.send(at(discord.general), long(before, buttons=GO), "n")
    await surface.edit(at(discord.general), ref, long(after))
    assert [(p.text[0], p.labels) for p in discord.sent()] == [(str(n), []) for n in range(after)]


@pytest.mark.parametrize("error", [(404, 10008), (400, 50083)])
async def test_a_deleted_or_archived_message_cannot_be_edited(discord, surface, error):
    ref = await surface.send(at(discord.general), note("Open"), "n")
    discord.fail(error, call="edit")
    with pytest.raises(MessageGone):
        await surface.edit(at(discord.general), ref, note("Closed"))
