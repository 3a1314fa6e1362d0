"""Extending a step, the warning before its end, and the time taken over a shot."""

import pytest

from tests.rules.classic.village import NINE, Clocked, Village
from wolfmoot import Refused
from wolfmoot.rules.core.engine import CallVote, Extend, GiveBack, Pause, RestartClock, Resume

PEOPLE = range(1, 10)
HUNTER = "hunter werewolf werewolf seer witch villager villager villager"
VILLAGER = "villager werewolf werewolf seer witch hunter villager villager"
SEER = "seer werewolf werewolf villager witch hunter villager villager"


def at(kind, people=PEOPLE, **options):
    game = Clocked(NINE, people=people, **options)
    game.wait_for(kind)
    return game


def left(game):
    return game.state.extendable.deadline - game.now


def warnings(game):
    return [(told.event.seats, told.event.seconds) for told in game.events("warned")]


@pytest.mark.parametrize(
    ("kind", "options", "seconds"),
    [("speak", {}, 40), ("vote", {}, 60), ("discuss", {"day_talk": "free"}, 300)],
)
def test_a_minute_is_added_to_a_speech_a_vote_or_a_discussion(kind, options, seconds):
    game = at(kind, **options)
    asked = game.question(kind).id
    game.do(Extend())
    game.wait(seconds + 59)
    assert game.state.question(asked)
    game.wait(1)
    assert not game.state.question(asked)


@pytest.mark.parametrize("kind", ["kill", "stand"])
def test_nothing_else_is_extended(kind):
    with pytest.raises(Refused, match="nothing-to-extend"):
        at(kind, sheriff=True).do(Extend())


def test_the_minute_outlasts_a_pause_an_outage_and_a_late_delivery():
    game = at("speak")
    game.do(Extend())
    game.wait(10)
    game.do(Pause())
    game.wait(500)
    game.do(Resume())
    assert left(game) == 90
    game.wait(20)
    game.do(GiveBack(20))
    assert left(game) == 90
    game.do(RestartClock(game.state.floor.id))
    assert left(game) == 100


@pytest.mark.parametrize(("length", "notice"), [(120, 30), (300, 60), (900, 300), (14_400, 1_800)])
def test_a_long_step_warns_the_people_who_have_yet_to_act(length, notice):
    game = at("vote", people=(1, 2, 3), vote_time=length)
    game.answer(2, "vote", 5)
    game.wait(length - notice - 1)
    assert warnings(game) == []
    game.wait(1)
    assert warnings(game) == [((1, 3), notice)]


def test_there_is_no_warning_in_a_short_step_or_a_secret_one_or_for_a_script():
    game = Clocked(NINE, people=PEOPLE, night_time=600, speech_time=119, vote_time=119)
    game.wait_for("vote")
    game.wait_for("kill")
    assert warnings(game) == []
    script = Village(NINE, day_talk="free")
    script.night()
    script.expire()
    assert script.told("warned") == []


def test_a_step_is_warned_of_once_however_it_is_extended():
    game = at("vote")
    game.do(Extend())
    game.wait(90)
    assert warnings(game) == [(tuple(PEOPLE), 30)]
    game.do(Extend())
    game.wait_for("kill")
    assert len(warnings(game)) == 1


def test_nobody_is_warned_once_all_have_voted():
    game = at("speak", vote_time=120)
    game.do(CallVote())
    game.all_answer("vote", "pass")
    assert (game.wait_for("kill"), warnings(game)) == (5, [])


def hush(deal, kill=1, potion="pass", **options):
    game = Clocked(deal, people=range(1, 9), **{"night": "masked", "shot_time": 120, **options})
    game.all_answer("kill", kill)
    game.all_answer("potion", potion)
    game.wait_for("last_words")
    game.answer(1, "last_words", "done")
    return game


def test_a_hunter_who_thinks_for_90_seconds_and_holds_fire_looks_like_anyone_who_is_as_slow():
    games = [hush(HUNTER), hush(VILLAGER), hush(SEER), hush(HUNTER, "pass", potion=1)]
    assert [game.question("shoot").choices for game in games[1:]] == [("pass",)] * 3
    for game in games:
        game.wait(90)
        game.answer(1, "shoot", "pass")
        assert game.state.floor.topic == "speech"
    assert all((game.public, game.now) == (games[0].public, games[0].now) for game in games)
    # Only the hunter who could have shot is said, at the end, to have held fire.
    assert [game.state.log[-1].act for game in games] == ["hold-fire", *["check-nobody"] * 3]
    assert len(games[2].state.log) == len(games[1].state.log)


@pytest.mark.parametrize("night", ["quick", "fixed"])
def test_only_a_masked_night_asks_one_who_has_no_shot(night):
    assert hush(VILLAGER, night=night).question("shoot") is None


@pytest.mark.parametrize(
    ("deal", "options"), [(NINE, {}), (VILLAGER, {"reveal_on_death": True})], ids=["none", "shown"]
)
def test_one_who_is_known_to_have_no_shot_is_not_asked(deal, options):
    game = Clocked(deal, night="masked", **options)
    game.all_answer("kill", 7)
    game.wait_for("last_words")
    game.answer(7, "last_words", "done")
    assert game.state.floor.topic == "speech"
