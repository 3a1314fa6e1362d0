"""Voice beside those whom Wolfmoot does not direct: moderators, guests and linked browsers."""

import re
from contextlib import asynccontextmanager

from tests.discord.voice_party import friends, serving, voice_party
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request

BROWSER = Person("web", "", "b" * 32)


@asynccontextmanager
async def reachable(path):
    async with (
        friends(4) as discord,
        serving(discord, path, lan_url=lambda: "http://127.0.0.1:1") as party,
    ):
        yield party


def from_browser(table):
    tickets = (table.evening.invitation.ticket,)
    return Request(BROWSER, "Kim", Channel("web", "", table.code), tickets=tickets)


async def test_a_moderator_who_lifts_our_mute_and_makes_their_own_keeps_it(tmp_path):
    async with voice_party(tmp_path, 6) as party:
        await party.deal("classic", "night")
        bo, server = party.people[1], party.discord.server
        party.voice.moderate(server, bo, False)
        assert await party.recorded() == await party.muted() == {*party.names} - {"Bo"}
        party.voice.moderate(server, bo, True)
        await party.dawn()
        assert await party.muted() == {"Bo"}


async def test_late_news_of_our_own_unmute_is_not_taken_for_a_moderators(tmp_path):
    async with voice_party(tmp_path, 4) as party:
        await party.open("one-night", "night")
        (ann, bo, *_), voice, server = party.people, party.voice, party.discord.server

        def seen_muted():
            return party.surface.voice.presence(server.id).connected[bo.id].muted

        voice.lagging = True
        for command in ("start", "pause", "resume"):
            await ann.command(party.channel, command)
            await party.wait(1.01)
        assert [call.mute for call in voice.calls if call.name == "Bo"] == [True, False, True]
        voice.lagging = False
        for muted in (True, False, True):
            voice.moderate(server, bo, muted)
            await party.discord.until(lambda muted=muted: seen_muted() == muted)
            await party.wait(1.01)
        voice.join(party.room, *party.people)
        await party.do(ann, "cancel")
        assert await party.muted() == set()


async def test_a_guest_has_no_hold_over_voice(tmp_path):
    async with reachable(tmp_path) as party:
        ann, host = party.people[0], party.host
        await party.open("one-night", "night")
        await party.do(ann, "invite")
        old, _ = await party.stored()
        await host.command(from_browser(old), "join")
        await party.do(ann, "cancel")
        await host.press(from_browser(old), f"{old.code} rematch")
        await party.wait(1.01)
        await party.seen()
        table, _ = await party.stored()
        assert [player.name for player in table.players] == ["Kim"]

        for person in party.people:
            await party.do(person, "join")
        kim = from_browser(table)
        for command in ("set voice_mute turns", "voice", "voice off", "kick 2"):
            assert (await host.command(kim, command)).refused == "not-for-guests"
        forms = (f"{table.code} form {page}" for page in range(3))
        filled = [(await host.press(kim, form, {"voice_mute": "turns"})).refused for form in forms]
        assert "not-for-guests" in filled
        assert not (await host.command(kim, "start")).refused
        await party.wait(1.01)
        assert await party.muted() == set()
        await host.command(kim, "host 2")
        assert await party.muted() == set(party.names)


async def test_a_linked_host_ties_and_unties_voice_from_the_browser(tmp_path):
    async with reachable(tmp_path) as party:
        ann = party.people[0]
        await party.do(ann, "new one-night")
        (token,) = re.findall(r"/s/([\w-]+)", await party.do(ann, "link"))
        browser = from_browser((await party.stored())[0])
        await party.host.follow_link(browser, token)
        for command, tied in (("voice", True), ("voice off", False)):
            assert not (await party.host.command(browser, command)).refused
            table, _ = await party.stored()
            assert (bool(table.voice), len(table.people)) == (tied, 4)
