"""One Night's ending says what came of the vote."""

from tests.host.chat import seed_that_deals
from tests.web.games import Party
from tests.web.serving import open_site, text
from wolfmoot.rules.games import GAMES

SEATS = ("bodyguard", "hunter", "minion", "werewolf", "villager")
DECK = GAMES["one-night"].ordered((*SEATS, "villager", "seer", "robber"))


async def ending(tmp_path, ballots):
    seed = seed_that_deals(DECK, SEATS)
    async with open_site(tmp_path, new_seed=lambda: seed) as site:
        party = await Party.deal(site, "one-night", 5, "deck " + ", ".join(DECK))
        await party.finish(vote=lambda client: ballots[client.seat - 1])
        return text(party.table["ending"]["lines"])


async def test_it_tells_of_the_bodyguard_the_hunter_and_the_minion(tmp_path):
    guarded, executed, shot, *rest = (await ending(tmp_path, (4, 3, 2, 2, 4))).splitlines()

    assert "Ann ends as the Bodyguard, so #4 Dee cannot die" in guarded
    assert "Bo is executed" in executed
    assert "Bo dies as the Hunter, and fires. #3 Cy dies too" in shot
    assert "Cy ended as the Minion, who is on the wolves' side but is no wolf" in "\n".join(rest)


async def test_a_minion_who_dies_beside_a_wolf_needs_no_explaining(tmp_path):
    story = await ending(tmp_path, (5, 3, 4, 3, 4))

    assert "Cy and #4 Dee" in story.splitlines()[1]
    assert "is no wolf" not in story
