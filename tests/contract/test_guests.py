"""`invite` brings guests, onlookers and a shared screen to a chat's table."""

import json
import re
from contextlib import asynccontextmanager

import pytest

from tests.contract.audit import Audit
from tests.contract.mixed import mixed_evening
from tests.contract.scenes import choose, deal, readers, rest, run_to
from tests.contract.venues import CHATS, ONLOOKER
from tests.web.serving import new_cookie, text
from wolfmoot.host.surface import TryLater

ANN, BEN, CAT, DEV, KIM, LEE = range(1, 7)
KEPT = "kept with the game"


@asynccontextmanager
async def with_guests(path, chat, game="classic", *commands):
    """Four people in the channel, two guests, and an onlooker in each place."""
    async with mixed_evening(path, chat) as table:
        await table.gather(game, 4, "invite", *commands)
        await rest(table)
        table.venue.tabs[ONLOOKER] = await table.venue.come()
        for name in ("Kim", "Lee"):
            await table.venue.seat_guest(name)
        await rest(table)
        yield table


async def say(table, seat, words):
    await table.venue.people[seat].type(table.venue.channel, words)
    await rest(table)


def feed(client):
    return "\n".join(text(item["lines"]) for item in client.feed)


def channel(table):
    return "\n".join(post.text for post in table.venue.people[ONLOOKER].sees())


@pytest.mark.parametrize("chat", CHATS)
@pytest.mark.parametrize(
    ("game", "roles"),
    [
        ("classic", ("seer", "werewolf", "werewolf", "cupid", "werewolf", "witch")),
        ("one-night", ("robber", "werewolf", "seer")),
    ],
)
async def test_a_mixed_table_plays_a_whole_game_and_keeps_its_secrets(tmp_path, chat, game, roles):
    deck = ("addbot 2", "deck 3 werewolf, seer, witch, cupid, 2 villager")
    async with with_guests(tmp_path, chat, game, *deck * (game == "classic")) as table:
        venue = table.venue
        if game == "classic":
            # The guests sat down after the computer players.
            assert venue.guests == {7, 8}
            roles = (*roles[:4], "villager", "villager", *roles[4:])
        for seat in (ANN, BEN):
            await venue.link(seat)
        screen = await venue.come(query="&shared")
        await deal(table, *roles)
        for wolf in table.state.den:
            await venue.whisper(wolf, f"meet at mill number {wolf}")
        await table.play()

        audit = Audit(table)
        assert audit.leaks() == []
        assert audit.undelivered() == []
        assert screen.feed == venue.tabs[ONLOOKER].feed
        assert all(client.table["stage"] == "over" for client in venue.tabs.values())
        guests = [table.table.people[seat].account for seat in venue.guests]
        assert not any(account in venue.platform.transcript() for account in guests)


@pytest.mark.parametrize("chat", CHATS)
async def test_day_talk_crosses_both_ways_and_forget_erases_it(tmp_path, chat):
    async with with_guests(tmp_path, chat) as table:
        kim, venue = table.venue.tabs[KIM], table.venue
        assert "5 · Kim (guest)" in channel(table)
        assert KEPT in channel(table)
        await deal(table, "werewolf", "werewolf", "villager")
        await say(table, BEN, "said in the night")
        await choose(table, ANN, "kill", CAT)
        await choose(table, BEN, "kill", CAT)
        await run_to(table, lambda state: state.floor and state.floor.topic == "speech")
        await say(table, CAT, "said by the dead")
        await say(table, ONLOOKER, "said by a bystander")
        await say(table, BEN, f"lovely weather, {venue.people[DEV].mention}")
        await kim.do("talk", text="<!channel> @everyone I am the seer")
        await rest(table)

        assert "lovely weather, @Dev" in feed(kim)
        assert "said " not in feed(kim)
        assert channel(table).count("lovely weather") == 1
        assert re.search("#5 Kim: <!channel> @\u200b?everyone I am the seer", channel(table))

        await venue.command(ANN, "cancel")
        await venue.command(BEN, "forget")
        await venue.click(BEN, "forget yes")
        await rest(table)
        assert "lovely weather" not in feed(kim) + repr(table.journal)


async def test_nothing_typed_is_kept_until_the_channel_has_been_told(tmp_path, monkeypatch):
    async with mixed_evening(tmp_path, "slack") as table:
        await table.gather("one-night", 3)
        await table.start()
        await table.play(until=lambda: table.state.discussion)
        await say(table, BEN, "before the invitation")

        async def hold_up(*_):
            raise TryLater("slow")

        with monkeypatch.context() as patch:
            patch.setattr(table.venue.surface, "send", hold_up)
            await table.venue.command(ANN, "invite")
            await say(table, BEN, "before the warning")
        await table.wait(30)
        await say(table, BEN, "after the warning")
        await table.venue.command(ANN, "invite off")
        await say(table, BEN, "after the close")
        assert re.findall("(?:before|after) the \\w+", repr(table.journal)) == ["after the warning"]


@pytest.mark.parametrize("chat", CHATS)
async def test_a_room_with_a_guest_is_relayed_and_nobody_outside_can_tell(tmp_path, chat):
    async def play(path, *roles):
        async with with_guests(path, chat) as table:
            await deal(table, *roles)
            _, mate = table.state.den
            await table.venue.whisper(BEN, "from Ben")
            await table.venue.whisper(mate, "from his mate")
            await rest(table)
            if mate == KIM:
                assert readers(table, "from Ben") == {KIM}
                assert readers(table, "from his mate") == {BEN, KIM}
            for wolf in (BEN, mate):
                await choose(table, wolf, "kill", LEE)
            # Less the addresses, the channel's id and the time.
            return sorted(
                (seat, re.sub(r"http[^\s']+|\d{9,}|[\d:]+ UTC", "", str(sight.lines)))
                for seat in (ONLOOKER, ANN, LEE)
                for sight in table.venue.sights(seat)
                if sight not in table.lobby[seat]
            )

    with_guest = await play(tmp_path / "a.db", "seer", "werewolf", "witch", "villager", "werewolf")
    assert with_guest == await play(tmp_path / "b.db", "seer", "werewolf", "witch", "werewolf")


async def test_a_guest_talks_with_a_lover_and_with_the_dead_of_the_chat(tmp_path):
    deck = "deck werewolf, cupid, seer, 3 villager"
    async with with_guests(tmp_path, "slack", "classic", deck) as table:
        kim = table.venue.tabs[KIM]
        await deal(table, "cupid", "werewolf", "villager", "seer")
        await choose(table, ANN, "bind", CAT, KIM)
        for room in ("lovers", "dead"):
            await table.venue.whisper(CAT, f"to the {room} from the chat")
            await rest(table)
            await kim.do("talk", text=f"to the {room} from afar", where=room)
            await rest(table)
            assert readers(table, f"to the {room} from the chat") == {KIM}
            assert readers(table, f"to the {room} from afar") == {CAT, KIM}
            if room == "lovers":
                await choose(table, BEN, "kill", CAT)
                await run_to(table, lambda state: state.dead)


async def test_only_the_invitation_opens_the_table_and_only_while_it_is_open(tmp_path):
    async with with_guests(tmp_path, "slack") as table:
        venue, own = table.venue, f"/t/{table.code}"
        first, watcher, kim = venue.address(0, "t"), venue.tabs[ONLOOKER], venue.tabs[KIM]
        missing = await venue.fetch("GET", "/t/nosuchtable", stranger := new_cookie())
        assert first != own
        assert await venue.fetch("GET", own, stranger) == missing
        (elsewhere,) = await venue.site.table("classic", "Eve")
        forged = await elsewhere.send("press", action=f"{table.code} join")
        assert forged["refused"] == "table-gone"

        await venue.command(BEN, "invite off")
        assert (await venue.fetch("GET", first))[0] == 200
        await venue.click(ANN, "invite off")
        await rest(table)
        assert first not in channel(table)
        assert await venue.fetch("GET", first, stranger) == missing
        assert (await venue.come(first)).socket.close_code == 4404
        assert (await venue.site.connect(first, kim.cookie)).seat == KIM
        back = await venue.site.connect(first, watcher.cookie)
        assert not back.you["controls"]["may_join"]
        assert (await back.send("join", name="Max"))["refused"] == "not-invited"

        await venue.command(ANN, "invite")
        await rest(table)
        await watcher.reading
        second = venue.address(0, "t")
        assert second[3:] not in json.dumps(watcher.updates)
        assert (await venue.fetch("GET", first, watcher.cookie))[0] == 404
        assert second in (await venue.fetch("GET", first, kim.cookie))[1]


async def test_guests_stay_for_the_evening_and_its_score_but_out_of_the_ranking(tmp_path):
    async with with_guests(tmp_path, "discord", "one-night") as table:
        venue, invitation, first = table.venue, table.venue.address(0, "t"), table.code
        await table.start()
        await table.play()
        kim = venue.tabs[KIM]
        assert "Kim" in text(kim.table["score"])
        for command, listed in (("score", True), ("rank", False)):
            await venue.command(ANN, command)
            await venue.drain()
            shown = venue.people[ANN].sees()[-1].text
            assert ("Ann" in shown, "Kim" in shown) == (True, listed)
        assert (await kim.send("command", text="stats 1"))["refused"] == "profile-elsewhere"
        assert (await venue.fetch("GET", f"{invitation}/replay"))[0] == 200

        table.code = (await kim.do("press", action=f"{first} rematch"))["table"]
        await rest(table)
        assert invitation in venue.people[ONLOOKER].sees()[-1].text
        assert (await venue.come(invitation)).table["stage"] == "lobby"
        assert (await venue.fetch("GET", f"/t/{first}"))[0] == 404
        kim = await venue.site.connect(f"/t/{table.code}", kim.cookie)
        await kim.do("command", text="invite off")
        assert (await kim.send("command", text="invite"))["refused"] == "invite-by-guest"
        lee = await venue.site.connect(invitation, venue.tabs[LEE].cookie)
        await lee.do("join")
