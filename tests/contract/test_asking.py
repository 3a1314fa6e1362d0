"""Asking about the table and telling it something by buttons, alike on Slack and on Discord."""

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS, ONLOOKER
from wolfmoot.languages import catalogue
from wolfmoot.rules.classic import CLASSIC


async def click(table, seat, *labels):
    for label in labels:
        await table.venue.people[seat].click(label)
        await table.wait()


def answers(table, seat):
    return [post for post in table.venue.people[seat].sees() if post.only_for]


@pytest.mark.parametrize("surface", CHATS)
async def test_a_report_takes_four_clicks_and_an_onlooker_finds_it(tmp_path, surface):
    async with evening(tmp_path, surface) as table:
        await table.gather("classic", 6, "set night quick")
        await table.start()
        await table.play(until=lambda: table.state.floor and table.state.floor.topic == "speech")
        await table.wait()
        seat = max(table.state.alive)
        before = answers(table, seat)

        await click(table, seat, "More…", "Tell the table…", "As the Seer, I found a wolf…")
        await click(table, seat, "1 · Ann")
        await click(table, ONLOOKER, "The table")

        assert answers(table, seat) == before
        (shown,) = answers(table, ONLOOKER)
        assert "claims Seer · reports that #1 Ann is a wolf" in shown.text
        await click(table, ONLOOKER, "Votes")
        (shown,) = answers(table, ONLOOKER)
        assert "No ballots" in shown.text


@pytest.mark.parametrize("surface", CHATS)
async def test_every_roles_rule_arrives_whole(tmp_path, surface):
    async with evening(tmp_path, surface) as table:
        await table.gather("classic", 1)
        await table.venue.command(1, "role all")
        await table.wait()

        shown = "\n".join(post.text for post in answers(table, 1))
        rules = [catalogue("en").text(f"about-classic-{id}") for id in CLASSIC.roles]
        assert [rule for rule in rules if rule not in shown] == []
