import pytest

from tests.rules.one_night.telling import (
    CENTRE,
    asked,
    choices,
    deal,
    ending,
    faces,
    heard,
    is_morning,
    roles,
    shown,
    story,
    told,
    vote,
)
from wolfmoot import Refused


def test_werewolves_see_each_other_and_no_centre_card():
    game = deal("werewolf villager werewolf", "seer robber drunk")
    assert is_morning(game)
    assert shown(game) == {1: [("3", "werewolf")], 3: [("1", "werewolf")]}


def test_a_lone_wolf_may_look_at_one_centre_card():
    game = deal("werewolf villager tanner", "seer robber werewolf")
    assert choices(game, 1, "peek") == (*CENTRE, "pass")
    game.answer(1, "peek", "c2")
    assert is_morning(game)
    assert shown(game) == {1: [("c2", "robber")]}


def test_the_minion_sees_the_wolves_and_is_no_company_to_them():
    game = deal("minion werewolf villager")
    assert shown(game) == {1: [("2", "werewolf")]}
    assert asked(game) == {(2, "peek")}


def test_the_minion_is_told_when_there_is_no_wolf():
    game = deal("minion tanner villager")
    assert told(game, 1, "masters_seen")[0].seats == ()
    assert shown(game) == {}
    assert story(game) == ["minion-alone 1"]


def test_masons_see_each_other():
    game = deal("mason hunter mason")
    assert shown(game) == {1: [("3", "mason")], 3: [("1", "mason")]}


def test_a_lone_mason_is_told_so():
    game = deal("mason hunter tanner", "mason villager werewolf")
    assert told(game, 1, "masons_seen")[0].seats == ()
    assert shown(game) == {}


def test_the_seer_looks_at_a_player():
    game = deal("seer tanner hunter")
    assert choices(game, 1, "see") == ("2", "3", *CENTRE, "pass")
    game.answer(1, "see", "2")
    assert shown(game) == {1: [("2", "tanner")]}


def test_the_seer_looks_at_two_centre_cards():
    game = deal("seer tanner hunter")
    game.answer(1, "see", "c3", "c1")
    assert shown(game) == {1: [("c1", "villager"), ("c3", "werewolf")]}


@pytest.mark.parametrize("answer", ["1", "c1", "c1 c1", "c1 c2 c3", "2 3", "2 c1", "2 pass", ""])
def test_the_seer_can_look_at_nothing_else(answer):
    game = deal("seer tanner hunter")
    with pytest.raises(Refused):
        game.answer(1, "see", *answer.split())
    assert asked(game) == {(1, "see")}
    assert shown(game) == {}


def test_the_robber_sees_what_he_took_and_does_not_act_as_it():
    game = deal("robber werewolf werewolf", "seer villager villager")
    game.answer(1, "rob", "2")
    assert is_morning(game)
    assert shown(game) == {1: [("1", "werewolf")], 2: [("3", "werewolf")], 3: [("2", "werewolf")]}
    assert heard(game, 2) == heard(game, 3)
    assert roles(game) == "werewolf robber werewolf"


def test_a_robbed_player_acts_as_dealt_and_wins_as_the_new_card():
    game = deal("robber werewolf villager")
    game.answer(1, "rob", "2")
    game.answer(2, "peek", "c1")
    assert game.view(2).role == "werewolf"
    assert vote(game, {2: 1, 3: 1}).winners == {2, 3}


def test_the_troublemaker_swaps_two_others_unseen():
    game = deal("troublemaker tanner hunter villager")
    assert choices(game, 1, "swap") == ("2", "3", "4", "pass")
    game.answer(1, "swap", "3", "2")
    assert shown(game) == {}
    assert heard(game, 2) == heard(game, 3) == heard(game, 4) == ["discussion_opened"]
    assert roles(game) == "troublemaker hunter tanner villager"


@pytest.mark.parametrize("answer", ["2", "2 2", "1 2", "2 c1"])
def test_the_troublemaker_needs_two_other_players(answer):
    with pytest.raises(Refused):
        deal("troublemaker tanner hunter").answer(1, "swap", *answer.split())


def test_the_drunk_must_take_a_centre_card_unseen():
    game = deal("drunk tanner hunter")
    assert choices(game, 1, "drink") == CENTRE
    game.answer(1, "drink", "c3")
    assert shown(game) == {}
    assert faces(game) == "werewolf tanner hunter villager villager drunk"


def test_a_drunk_who_runs_out_of_time_takes_any_centre_card_and_is_told_which():
    taken = set()
    for seed in range(20):
        game = deal("drunk tanner hunter", seed=seed)
        game.expire()
        place = told(game, 1, "centre_taken")[0].place
        assert ending(game).faces[3 + CENTRE.index(place)] == "drunk"
        taken.add(place)
    assert taken == set(CENTRE)


def test_the_insomniac_looks_only_when_all_else_is_done():
    game = deal("insomniac robber troublemaker tanner")
    game.answer(3, "swap", "1", "4")
    assert shown(game) == {}
    game.answer(2, "rob", "1")
    assert shown(game) == {1: [("1", "tanner")], 2: [("2", "insomniac")]}


def test_villager_hunter_and_tanner_sleep():
    game = deal("villager hunter tanner")
    assert is_morning(game)
    assert heard(game, 1) == heard(game, 2) == heard(game, 3) == ["discussion_opened"]
    assert story(game) == []


@pytest.mark.parametrize("late", [True, False])
@pytest.mark.parametrize(
    ("role", "kind"),
    [
        ("sentinel", "shield"),
        ("werewolf", "peek"),
        ("mystic_wolf", "look"),
        ("seer", "see"),
        ("apprentice_seer", "look"),
        ("investigator", "look"),
        ("robber", "rob"),
        ("witch", "look"),
        ("troublemaker", "swap"),
        ("revealer", "look"),
    ],
)
def test_passing_or_running_out_of_time_changes_and_shows_nothing(role, kind, late):
    game = deal(f"{role} tanner hunter")
    if late:
        game.expire()
    else:
        game.answer(1, kind, "pass")
    assert shown(game) == {}
    assert role in {event.role for event in told(game, 1, "night_passed")}
    assert f"night-passed 1 {role}" in story(game)
    assert ending(game).faces == ending(game).dealt
