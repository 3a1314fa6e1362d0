"""Whatever a computer player says is heard as exactly what it meant, in every language."""

import random

import pytest
from msgspec.structs import replace

from tests.players.tables import heard, spoken
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.players import NAMES
from wolfmoot.players.remarks import remark
from wolfmoot.rules.core.types import CENTRE
from wolfmoot.rules.games import GAMES

SPEAKER = 1
CLASSIC_ROLES = [id for id, role in GAMES["classic"].roles.items() if role.side != "wolf"]
ALL_ROLES = sorted({id for game in GAMES.values() for id in game.roles})
ONE_NIGHT = {"dealt", "saw-card", "saw-centre", "saw-own", "robbed"}


def topics():
    """Those that are said at the table, less those of speech_one_night.ftl."""
    names = (name.removeprefix("say-") for name in catalogue("en").names("say-"))
    return [name for name in names if not name.startswith(("den-", "night-"))]


def roles_for(topic):
    if topic not in ONE_NIGHT:
        return CLASSIC_ROLES
    # The robber's own card is the one that he cannot get.
    return [role for role in ALL_ROLES if (topic, role) != ("robbed", "robber")]


def example(topic, draw, wording=None):
    places = sorted(draw.sample(range(2, 13), 3))
    if topic in ("saw-centre", "drank"):
        places = [draw.choice(CENTRE)]
    elif topic == "saw-own":
        places = [SPEAKER]
    roles = draw.sample(roles_for(topic), 2)
    said = remark(topic, *places, roles=roles, number=draw.randint(1, 9))
    return replace(said, wording=draw.randrange(1000) if wording is None else wording)


def misheard(speeches, language, draw):
    faults = []
    for speech in speeches:
        for names in (None, draw.sample(NAMES, 12)):
            text = spoken(speech, language, names)
            meant = tuple(dict.fromkeys(s for said in speech for s in said.means))
            if (got := heard(text, SPEAKER, names)) != meant:
                faults.append(f"{text} -> {got}")
    return faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wording_is_heard_as_it_was_meant(language):
    draw = random.Random(1)
    speeches = [
        [example(topic, draw, wording)]
        for topic in topics()
        for wording in range(len(catalogue(language).attributes(f"say-{topic}")))
        for _ in range(2)
    ]
    assert misheard(speeches, language, draw) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_role_can_be_claimed_and_seen(language):
    draw = random.Random(2)
    speeches = [
        [replace(remark(topic, 4, roles=[role]), wording=draw.randrange(1000))]
        for topic in ("dealt", "saw-card", "robbed")
        for role in roles_for(topic)
    ]
    assert misheard(speeches, language, draw) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_classic_remarks_run_together_keep_their_meanings(language):
    draw = random.Random(3)
    one_night = topics()[topics().index("dealt") : topics().index("kept-centre") + 1]
    classic = [topic for topic in topics() if topic not in one_night and "ask-" not in topic]
    speeches = [[example(topic, draw) for topic in draw.sample(classic, 4)] for _ in range(150)]
    for speech in speeches:
        # A badge plan with a check is a seer's claim, and no player gives one without claiming.
        if any(said.topic.startswith("badge-plan") for said in speech):
            speech.insert(0, remark("come-out", roles=["seer"]))
    assert misheard(speeches, language, draw) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_psychics_reports_are_heard_exactly(language):
    draw, claim = random.Random(4), remark("come-out", roles=["psychic"])
    reports = [remark("inspected", 4, roles=[role], number=2) for role in GAMES["classic"].roles]
    speeches = [[claim, replace(report, wording=draw.randrange(1000))] for report in reports]
    assert misheard(speeches, language, draw) == []


def test_no_name_begins_another():
    names = [name.lower() for name in NAMES]
    assert [(a, b) for a in names for b in names if a is not b and b.startswith(a)] == []
