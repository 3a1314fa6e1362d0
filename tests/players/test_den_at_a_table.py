"""A sharp wolf and a person in one pack, through the host and its clock."""

import pytest

from tests.web.games import Party
from tests.web.serving import open_site

SEED = "2"
"""Deals the person a wolf."""


@pytest.fixture
async def party(tmp_path):
    async with open_site(tmp_path, new_seed=lambda: SEED) as site:
        party = await Party.deal(site, "classic", 1, "addbot 5 sharp")
        assert party.host.prompt("kill")
        yield party


def told(person, kind):
    return [event for event in person.events if event["kind"] == kind]


def said_in_den(person):
    return [item for item in person.feed if item["where"] == "den" and item.get("seat")]


async def test_it_waits_for_the_person_and_follows_a_pick_that_is_not_its_own(party):
    person = party.host
    for _ in range(4):
        await party.site.wait(10)
    assert person.prompt("kill")["picks"] == []
    (proposal,) = said_in_den(person)
    victim = next(
        seat["seat"]
        for seat in party.table["seats"][1:]
        if seat["seat"] != proposal["seat"] and seat["name"] not in str(proposal["lines"])
    )
    await person.answer("kill", victim)
    await party.site.settle()
    assert [kill["target"] for kill in told(person, "kill_decided")] == [victim]
    assert len(said_in_den(person)) == 2


async def test_it_picks_for_itself_five_seconds_before_the_deadline(party):
    person, site = party.host, party.site
    await site.wait(person.prompt("kill")["deadline"] - site.host.clock.now() - 6)
    assert person.prompt("kill")["picks"] == []
    await site.wait(1)
    assert len(person.prompt("kill")["picks"]) == 1
    await site.wait(5)
    ((pick,), (kill,)) = told(person, "picked"), told(person, "kill_decided")
    assert pick["seat"] != person.seat
    assert kill["target"] == pick["target"]
    assert len(said_in_den(person)) == 2


async def test_it_answers_what_the_person_types_and_picks_that_at_the_deadline(party):
    person, site = party.host, party.site
    await site.wait(3)
    (proposal,) = said_in_den(person)
    victim = next(
        seat["seat"]
        for seat in party.table["seats"][1:]
        if seat["seat"] != proposal["seat"] and seat["name"] not in str(proposal["lines"])
    )
    await person.do("talk", text=f"let's take #{victim}", where="den")
    await site.wait(3)
    assert [item["seat"] for item in said_in_den(person)][1:] == [person.seat, proposal["seat"]]
    await site.wait(person.prompt("kill")["deadline"] - site.host.clock.now() - 4)
    assert [pick["target"] for pick in told(person, "picked")] == [victim]
