"""Wording is kept from one change to the next, and none of it may go stale."""

import pytest
from msgspec import json

from tests.web.games import Party
from tests.web.serving import open_site
from wolfmoot.views.live.rendering import Rendering, Seen
from wolfmoot.wording import translator
from wolfmoot.wording.translator import Translator, remembered


async def assert_fresh(party):
    """Each socket holds just what it would be sent if the table were worded from nothing."""
    snapshot = await party.site.host.cache.read(party.host.path.removeprefix("/t/"))
    rendering = Rendering(snapshot, "en")
    rendering.catch_up()
    for client in party.clients:
        fresh = json.decode(json.encode(rendering.update(client.seat, Seen(), 0)[0]))
        assert (client.table, client.you) == (fresh["table"], fresh["you"])
        assert len(client.feed) == len(fresh["feed"])


@pytest.mark.parametrize("game", ["classic", "one-night"])
async def test_a_socket_that_stayed_sees_what_a_first_visit_would(tmp_path, game):
    async with open_site(tmp_path) as site:
        party = await Party.deal(site, game)
        guest = party.clients[1]
        interruptions = [
            (guest, "talk", "I am the seer, and 3 is a wolf."),
            (party.host, "command", "pause"),
            (party.host, "command", "resume"),
            (guest, "command", "host"),
            (party.clients[2], "command", "leave"),
            (party.clients[2], "command", "join"),
            (guest, "talk", "I am a villager."),
        ]
        while party.table["stage"] == "playing" and party.table["day"] < 3:
            while interruptions and not party.table["dark"]:
                client, kind, text = interruptions.pop(0)
                await client.do(kind, text=text)
                await site.settle()
                await assert_fresh(party)
            await party.step(vote=lambda client: client.prompt("vote")["choices"][0])
            await assert_fresh(party)

        assert not interruptions


def test_a_translator_remembers_only_so_much_and_only_for_itself():
    worded = []

    @remembered
    def word(by, number):
        worded.append(number)
        return f"{by.language} {number}"

    english, korean = Translator("en"), Translator("ko")
    assert [word(english, 1), word(english, 1), word(korean, 1)] == ["en 1", "en 1", "ko 1"]
    assert worded == [1, 1]
    for number in range(2 * translator.MOST_REMEMBERED):
        word(english, number)
    assert len(english.memo) <= translator.MOST_REMEMBERED


@pytest.mark.parametrize(
    ("game", "reports"), [("classic", [{"seat": 1, "wolf": True}]), ("one-night", [])]
)
async def test_a_card_that_a_seer_saw_is_a_report_in_classic(tmp_path, game, reports):
    async with open_site(tmp_path) as site:
        party = await Party.deal(site, game)
        await party.play_to("speak" if game == "classic" else "discuss")
        await party.clients[0].do("talk", text="I'm the seer. I looked at #3, he's a werewolf.")
        await site.settle()

        assert party.table["seats"][2]["reports"] == reports
        await assert_fresh(party)


async def test_a_seer_who_loses_a_duel_is_marked_a_wolf_and_their_reports_go(tmp_path):
    async with open_site(tmp_path) as site:
        party = await Party.deal(site, "classic", 6, "deck 2 werewolf, knight, 3 villager")
        await party.play_to("speak")
        wolf, knight = party.the("werewolf"), party.the("knight")
        await wolf.do("talk", text=f"I'm the seer, #{knight.seat} is a wolf. #{knight.seat}, why?")
        await site.settle()
        assert party.table["seats"][knight.seat - 1]["reports"]
        said = next(item for item in reversed(wolf.feed) if "understood" in item)
        assert said["understood"][-1].startswith(f"A question for #{knight.seat}")

        await knight.answer("duel", wolf.seat)
        await site.settle()

        assert party.table["seats"][knight.seat - 1]["reports"] == []
        assert party.table["seats"][wolf.seat - 1]["badges"] == ["wolf"]
        await assert_fresh(party)
