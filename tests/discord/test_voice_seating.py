"""`voice`: tying a table to a voice channel, and seating the people there."""

import pytest

from tests.discord.voice_party import NAMES, friends, serving, voice_party
from tests.discord.world import INVITED, TO_MUTE
from tests.hosting import open_host
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request
from wolfmoot.surfaces.discord.setup import instructions


async def seated(party):
    await party.wait(1.01)
    return [player.name for player in (await party.stored())[0].players]


async def test_the_host_seats_the_people_in_their_own_voice_channel(tmp_path):
    async with voice_party(tmp_path, 4) as party:
        (ann, bo, _, di), voice = party.people, party.voice
        voice.join(voice.channel("Lounge", party.discord.server), di)
        voice.join(party.room, party.discord.person("Jukebox", bot=True))
        voice.leave(ann)
        assert "no table here" in await party.do(ann, "voice")
        await party.do(ann, "new one-night")
        assert "Only the host" in await party.do(bo, "voice")
        assert "To take a seat, press" in await party.do(bo, "voice")
        assert "Join a voice channel" in await party.do(ann, "voice")
        assert "on or off" in await party.do(ann, "voice loud")
        assert "Nobody is muted until" in await party.do(ann, "set voice_mute night")
        assert await seated(party) == ["Ann"]

        voice.join(party.room, ann)
        assert "seated #2 Bo and #3 Cy" in (await party.click(ann, "button-voice")).text
        await party.do(ann, "set mute off")
        again = await party.do(ann, "voice night")
        assert ("seated" in again, "Voice muting: at night" in again) == (False, True)
        assert await seated(party) == ["Ann", "Bo", "Cy"]
        lobby = party.public()[0]
        await party.until(lambda: f"Voice channel: <#{party.room.id}>" in lobby.text)
        assert [post.preview for post in party.discord.sent(bo.dm)] == [party.words("greeting")]
        assert "in turns" in (await party.click(ann, "button-mute-turns")).text

        await party.do(ann, "voice off")
        await party.do(ann, "start")
        assert party.voice.calls == []


async def test_people_take_the_seats_of_computer_players_and_the_rest_are_counted(tmp_path):
    async with voice_party(tmp_path, 12) as party:
        ann = party.people[0]
        await party.do(ann, "new one-night")
        await party.do(ann, "addbot 2")
        assert "2 people there have no seat" in await party.do(ann, "voice")
        assert sorted(await seated(party)) == sorted(NAMES[:10])


@pytest.mark.parametrize("button", ["button-again", "button-rematch"])
async def test_a_rematch_seats_newcomers_but_not_those_who_left_or_were_removed(tmp_path, button):
    async with voice_party(tmp_path, 5) as party:
        ann, _, _, di, ed = party.people
        await party.open("one-night", "night")
        await party.do(di, "leave")
        await party.do(ann, f"kick {ed.mention}")
        await party.do(ann, "voice")
        await party.do(ann, "start")
        party.voice.join(party.room, party.discord.person("Zed"))
        assert await party.muted() == {"Ann", "Bo", "Cy"}
        await party.do(ann, "cancel")
        await party.click(ann, button)
        assert await seated(party) == ["Ann", "Bo", "Cy", "Zed"]
        await party.do(ann, "start")
        assert await party.muted() == {"Ann", "Bo", "Cy", "Zed"}


async def test_another_process_can_pause_a_voice_game_and_open_its_rematch(cluster):
    location = cluster.emptied()
    async with (
        friends(3) as discord,
        serving(discord, location) as party,
        open_host(location, discord.clock, discord.time_scale) as other,
    ):
        await party.deal("one-night", "night")
        table, _ = await party.stored()
        request = Request(table.host, "Ann", table.channel)
        for command, muted in (("pause", 0), ("resume", 3), ("cancel", 0)):
            await other.command(request, command)
            await discord.until(lambda: len(party.voice.muted()) == muted)  # noqa: B023
        party.voice.join(party.room, zed := discord.person("Zed"))
        await party.seen()
        await other.command(request, "again")
        await party.until(lambda: discord.sent(zed.dm))
        assert await seated(party) == ["Ann", "Bo", "Cy", "Zed"]


async def test_the_commands_have_korean_forms_and_local_names(tmp_path):
    async with friends(3, locale="ko") as discord, serving(discord, tmp_path, "ko") as party:
        ann, bo, _ = party.people
        for text in ("!시작", "!음성", "!설정 음소거 밤"):
            await ann.type(party.channel, text)
            await party.wait(1.01)
        await party.until(lambda: "밤에는 모든 플레이어를" in discord.transcript())
        await party.do(ann, "start")
        await party.say(bo, "!음소거해제")
        assert await party.muted() == {"Ann", "Cy"}
        assert {call.reason for call in party.voice.calls} == {"늑대인간 게임"}
        group = discord.world.commands[0]["options"][-1]["options"]
        names = {one["name"]: one["name_localizations"] for one in group}
        assert names["voice"] == {"zh-TW": "語音", "zh-CN": "语音", "ko": "음성"}
        assert names["unmute"] == {"zh-TW": "解除靜音", "zh-CN": "解除静音", "ko": "음소거해제"}


@pytest.mark.parametrize("surface", ["slack", "web"])
async def test_other_lobbies_offer_nothing_of_voice_and_say_why(tmp_path, surface):
    async with open_host(tmp_path) as host:
        space = "T1" if surface == "slack" else ""
        person, channel = Person(surface, space, "ann"), Channel(surface, space, "c1")
        code = (await host.command(Request(person, "Ann", channel), "new")).table
        request = Request(person, "Ann", (await host.cache.read(code)).table.channel)
        for text in ("voice", "unmute", "set voice_mute night"):
            assert (await host.command(request, text)).refused == "voice-needs-discord"
        settings = str((await host.command(request, "set")).messages)
        assert "vote_time" in settings
        assert "voice" not in settings.lower()


def test_the_set_up_offers_a_second_link_for_voice():
    links = [word for word in instructions("1" * 18).split() if "permissions=" in word]
    assert [int(link.rpartition("=")[2]) for link in links] == [INVITED, INVITED | TO_MUTE]
