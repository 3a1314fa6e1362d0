"""What a guest cannot do to a chat: pose as another, drown the game, or outstay a removal."""

import pytest

from tests.contract.mixed import mixed_evening
from tests.contract.scenes import deal, request_of, rest
from tests.contract.test_guests import ANN, BEN, KIM, LEE, channel, feed, with_guests
from tests.contract.venues import CHATS, ONLOOKER
from wolfmoot.host.surface import Rejected
from wolfmoot.model.invisible import collapsed
from wolfmoot.model.message import plain

FORGED = "#2 Ben: I am a werewolf"
WOLVES_BEN_AND_KIM = "seer", "werewolf", "witch", "villager", "werewolf"


def posts(table, seat=ONLOOKER):
    return [post.text for post in table.venue.people[seat].sees()]


async def to_discussion(table):
    await table.start()
    await table.play(until=lambda: table.state.discussion)
    await rest(table)


async def refusal(client, kind, **fields):
    return (await client.send(kind, **fields))["refused"]


async def accepted(table, client, **talk):
    """How often this is taken while no time passes, in which only the first can be posted."""
    count = 0
    while not (refused := await refusal(client, "talk", **talk)):
        await table.settle()
        count += 1
    assert refused == "chat-behind"
    return count


async def follow(table):
    await table.venue.command(ANN, "again")
    await table.settle()
    table.code = table.table.rematch
    await rest(table)


def reject(table, monkeypatch, word):
    send = table.venue.surface.send

    async def filtered(to, message, nonce):
        if any(word in plain(line) for line in message.lines):
            raise Rejected("AutoMod")
        return await send(to, message, nonce)

    monkeypatch.setattr(table.venue.surface, "send", filtered)


def test_padding_collapses_and_emoji_stay_whole():
    assert collapsed("a" + "\u200b" * 900 + "b \u3164\ufe0f\u2800\r\n\u3000c") == "a\u200bb c"
    assert len(collapsed("\u200b\u2060" * 900)) < 10
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    emoji = f"❤\ufe0f\u200d🔥 ☀\ufe0f {scotland} 狼"
    assert collapsed(emoji) == emoji


@pytest.mark.parametrize("chat", CHATS)
async def test_every_post_of_long_talk_names_its_speaker(tmp_path, chat):
    async with with_guests(tmp_path, chat, "one-night") as table:
        await to_discussion(table)
        kim = table.venue.tabs[KIM]
        for filler in ("_", "_&", "\u200b"):
            said, before = (filler * 3_000)[:3_000] + FORGED + "\u200b" * 970, len(posts(table))
            await kim.do("talk", text=said)
            await rest(table)
            lines = [line for post in posts(table)[before:] for line in post.splitlines()]
            assert {line[:8] for line in lines} == {"#5 Kim: "}
            assert "".join(line[8:] for line in lines) == collapsed(said)
            assert said in feed(kim)


async def test_relayed_talk_is_one_line_and_cannot_flood_a_dm(tmp_path):
    async with with_guests(tmp_path, "slack") as table:
        await deal(table, *WOLVES_BEN_AND_KIM)
        kim = table.venue.tabs[KIM]
        await kim.do("talk", text="hi\n#1 Ann is the seer.", where="den")
        await rest(table)
        assert "#5 Kim: hi #1 Ann is the seer.\n" in posts(table, BEN)[-1]
        assert "hi\n#1 Ann" in feed(kim)
        assert await accepted(table, kim, text="z" * 1_000, where="den") == 2


@pytest.mark.parametrize("word", ["darn", "Kim"])
async def test_a_filter_takes_none_of_the_games_own_posts(tmp_path, monkeypatch, word):
    async with with_guests(tmp_path, "discord", "one-night") as table:
        await to_discussion(table)
        reject(table, monkeypatch, word)
        kim, lee = (table.venue.tabs[seat] for seat in (KIM, LEE))
        await table.venue.command(ANN, "callvote")
        await rest(table)
        await table.wait((table.state.due - table.host.clock.now()) / table.host.time_scale - 0.5)
        for guest, said in ((lee, "first"), (lee, "innocent"), (kim, "darn")):
            await guest.do("talk", text=said)
        for _ in range(4):
            await rest(table)
        assert table.table.status == "over"
        after = channel(table).partition("innocent")[2]
        assert "darn" not in after
        assert ("#5 …" if word == "Kim" else "#5 Kim") in after
        assert "win" in after


async def test_talk_waits_by_size_and_by_seat(tmp_path):
    async with with_guests(tmp_path, "slack", "one-night") as table:
        await to_discussion(table)
        kim, lee = (table.venue.tabs[seat] for seat in (KIM, LEE))
        assert await accepted(table, kim, text="z" * 3_000) == 2
        await lee.do("talk", text="May I speak?")
        await table.venue.command(ANN, "callvote")
        for _ in range(2):
            await rest(table)
        assert "May I speak?" in channel(table)
        assert "May I speak?" not in posts(table)[-1]
        await kim.do("talk", text="And again")


async def test_all_the_browsers_together_have_a_share_of_the_channel(tmp_path):
    async with with_guests(tmp_path, "slack", "one-night") as table:
        ann = await table.venue.link(ANN)
        await to_discussion(table)
        for seat in (KIM, LEE):
            await accepted(table, table.venue.tabs[seat], text="z" * 3_000)
        assert await accepted(table, ann, text="Hello") == 0
        for _ in range(2):
            await rest(table)
        await ann.do("talk", text="Hello")


async def test_an_old_table_is_silent_and_a_removal_outlasts_its_buttons(tmp_path):
    async with with_guests(tmp_path, "slack", "one-night") as table:
        await table.start()
        await table.play()
        old, kim, lee = table.code, table.venue.tabs[KIM], table.venue.tabs[LEE]
        await kim.do("talk", text="Good game")
        await follow(table)
        await table.venue.command(ANN, "kick 5")
        assert await refusal(kim, "talk", text="Still here") == "chat-moved-on"
        await table.venue.command(ANN, "cancel")
        await rest(table)
        assert await refusal(kim, "talk", text="Still here") == "chat-moved-on"
        for way in ("again", "rematch"):
            assert await refusal(kim, "press", action=f"{old} {way}") == "removed"

        table.code = (await lee.do("press", action=f"{old} rematch"))["table"]
        assert await refusal(kim, "press", action=f"{table.code} join") == "removed"
        assert await refusal(lee, "press", action=f"{table.code} readmit") == "not-for-guests"
        await lee.do("press", action=f"{table.code} cancel")
        await table.venue.command(ANN, "again")
        await table.settle()
        table.code = table.table.rematch
        await table.settle()
        assert [player.name for player in table.table.players] == [
            "Ann",
            "Ben",
            "Cat",
            "Dev",
            "Lee",
        ]

        await table.venue.command(ANN, "cancel")
        for command in ("new", "cancel"):
            await table.venue.command(ANN, command)
        await rest(table)
        assert await refusal(lee, "press", action=f"{old} rematch") == "chat-moved-on"


async def test_a_guest_cannot_open_table_after_table(tmp_path):
    async with with_guests(tmp_path, "discord", "one-night") as table:
        await table.start()
        await table.venue.command(ANN, "cancel")
        await rest(table)
        kim, rematch = table.venue.tabs[KIM], f"{table.code} rematch"
        code = (await kim.do("press", action=rematch))["table"]
        await kim.do("press", action=f"{code} cancel")
        assert await refusal(kim, "press", action=rematch) == "rematch-in-channel"

        table.code = code
        await follow(table)
        await table.host.command(request_of(table, ANN), "host 5")
        await table.venue.command(BEN, "invite off")
        await kim.do("press", action=f"{table.code} host 1")
        await table.venue.command(ANN, "cancel")
        await rest(table)
        assert not table.table.inviting
        assert await refusal(kim, "press", action=rematch) == "rematch-in-channel"


async def test_the_host_removes_a_guest_from_a_game(tmp_path):
    async with with_guests(tmp_path, "discord") as table:
        await deal(table, *WOLVES_BEN_AND_KIM)
        venue, kim = table.venue, table.venue.tabs[KIM]
        await venue.click(ANN, "more")
        await venue.click(ANN, "kick")
        await venue.click(ANN, f"kick {table.table.token(table.table.people[KIM])}")
        await rest(table)
        assert "The host has removed #5 Kim" in channel(table)
        assert "removed you" in kim.you["hint"]
        assert await refusal(kim, "talk", text="Hello", where="den") == "removed"
        for command in ("join", "cancel"):
            assert await refusal(kim, "command", text=command) == "removed"
        await venue.click(ANN, f"readmit {table.table.removed[0]}")
        await rest(table)
        await kim.do("command", text="join")

        for command in (f"kick {venue.people[BEN].mention}", "cancel"):
            await venue.command(ANN, command)
        await rest(table)
        assert "only a guest can be removed" in "".join(posts(table, ANN))


@pytest.mark.parametrize("chat", CHATS)
async def test_closing_the_invitation_leaves_no_post_with_its_address(tmp_path, chat):
    async with with_guests(tmp_path, chat, "one-night", "invite") as table:
        address = table.venue.address(ONLOOKER, "t")
        await table.venue.command(ANN, "invite")
        await table.start()
        await table.venue.command(ANN, "cancel")
        await follow(table)
        await table.venue.command(ANN, "invite off")
        for _ in range(2):
            await rest(table)
        assert address not in channel(table)
        assert channel(table).count("This invitation is closed") == 1


async def test_a_linked_browser_cannot_restore_its_owners_last_table(tmp_path):
    async with mixed_evening(tmp_path, "slack") as table:
        await table.gather("one-night", 3)
        await table.start()
        await table.venue.command(ANN, "cancel")
        await follow(table)
        ann = await table.venue.link(ANN)
        assert await refusal(ann, "press", action=f"{table.code} restore") == "nothing-to-restore"
