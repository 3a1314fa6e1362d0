import pytest

from tests.rules.one_night.telling import (
    asked,
    choices,
    deal,
    ending,
    faces,
    is_morning,
    roles,
    shown,
    told,
    until,
    vote,
)
from wolfmoot.rules.one_night import ONE_NIGHT

# She sits in seat 1 and copies seat 2. Seats 3 and 4 hold villagers.
CENTRE = "villager mason werewolf"

# role: her answers, what they show her, and the four seats' cards afterwards
AT_ONCE = {
    "sentinel": (["shield 3"], [], "doppelganger sentinel villager villager"),
    "seer": (["see 3"], [("3", "villager")], "doppelganger seer villager villager"),
    "robber": (["rob 3"], [("1", "villager")], "villager robber doppelganger villager"),
    "troublemaker": (["swap 2 3"], [], "doppelganger villager troublemaker villager"),
    "drunk": (["drink c2"], [], "mason villager villager villager"),
    "mystic_wolf": (
        ["look 3"],
        [("3", "villager"), ("2", "werewolf")],
        "doppelganger mystic_wolf villager villager",
    ),
    "apprentice_seer": (
        ["look c2"],
        [("c2", "mason")],
        "doppelganger apprentice_seer villager villager",
    ),
    "investigator": (
        ["look 3", "look 4"],
        [("3", "villager"), ("4", "villager")],
        "doppelganger investigator villager villager",
    ),
    "village_idiot": (["shift up"], [], "doppelganger villager village_idiot villager"),
    "witch": (["look c2", "exchange 4"], [("c2", "mason")], "doppelganger witch villager mason"),
}
# role: what she and seat 2 are shown with no further choice
LATER = {
    "werewolf": ([("2", "werewolf")], [("1", "werewolf")]),
    "mason": ([("2", "mason")], [("1", "mason")]),
    "insomniac": ([("1", "doppelganger")], [("2", "insomniac")]),
    **dict.fromkeys(["minion", "dream_wolf", "hunter", "bodyguard", "tanner"], ([], [])),
}


def copy(role, centre=CENTRE):
    game = deal(f"doppelganger {role} villager villager", centre)
    until(game, "copy").answer(1, "copy", "2")
    return game


def test_she_is_tried_with_every_other_role():
    assert {*AT_ONCE, *LATER, "revealer", "villager", "doppelganger"} == set(ONE_NIGHT.roles)


@pytest.mark.parametrize("role", AT_ONCE)
def test_she_does_a_copied_action_at_once_and_not_again(role):
    answers, seen, after = AT_ONCE[role]
    game = copy(role)
    for kind, *answer in map(str.split, answers):
        assert asked(game) == {(1, kind)}
        game.answer(1, kind, *answer)
    assert is_morning(game) or all(seat == 2 for seat, _ in asked(game))
    if role == "drunk":
        game.answer(2, "drink", "c1")
    until(game, "discuss")
    assert shown(game)[1] == [("2", role), *seen]
    assert not {3, 4} & set(shown(game))
    assert " ".join(ending(game).faces[:4]) == after
    assert roles(game) == after.replace("doppelganger", role)


@pytest.mark.parametrize("role", LATER)
def test_she_wakes_or_sleeps_with_a_role_that_makes_no_choice(role):
    hers, theirs = LATER[role]
    game = copy(role)
    assert is_morning(game)
    assert shown(game) == {1: [("2", role), *hers], **({2: theirs} if theirs else {})}
    assert roles(game) == f"{role} {role} villager villager"


def test_as_a_villager_she_sleeps():
    game = copy("villager", "mason mason werewolf")
    assert is_morning(game)
    assert shown(game) == {1: [("2", "villager")]}
    assert roles(game) == "villager villager villager villager"


def test_as_a_revealer_she_waits_for_the_real_one():
    game = copy("revealer")
    assert asked(game) == {(1, "look"), (2, "look")}
    game.answer(1, "look", "3")
    game.answer(2, "look", "pass")
    assert shown(game) == {1: [("2", "revealer"), ("3", "villager")]}
    assert game.view(4).scene.revealed == {3: "villager"}


def test_she_must_copy_and_does_so_at_random_if_time_runs_out():
    copied = set()
    for seed in range(12):
        game = deal("doppelganger hunter tanner", seed=seed)
        assert choices(game, 1, "copy") == ("2", "3")
        game.expire()
        assert told(game, 1, "role_copied")[0].role == ending(game).roles[0]
        copied.add(game.result.roles[1])
    assert copied == {"hunter", "tanner"}


@pytest.mark.parametrize("wolf", ["werewolf", "mystic_wolf", "dream_wolf"])
def test_the_pack_and_the_minion_see_her_as_a_wolf(wolf):
    game = deal(f"doppelganger {wolf} werewolf minion", "villager villager villager")
    game.answer(1, "copy", "2")
    until(game, "discuss")
    assert shown(game)[3] == [("1", "werewolf"), ("2", "werewolf")]
    assert shown(game)[4] == [("1", "werewolf"), ("2", "werewolf"), ("3", "werewolf")]
    assert (("3", "werewolf") in shown(game)[1]) == (wolf != "dream_wolf")


def test_two_minions_see_the_wolf_and_not_each_other():
    game = deal("doppelganger minion werewolf")
    game.answer(1, "copy", "2")
    assert shown(game) == {1: [("2", "minion"), ("3", "werewolf")], 2: [("3", "werewolf")]}


def test_as_an_insomniac_she_sees_where_the_night_has_left_her():
    game = deal("doppelganger insomniac robber")
    game.answer(1, "copy", "2")
    game.answer(3, "rob", "1")
    assert shown(game)[1] == [("2", "insomniac"), ("1", "robber")]


def test_her_card_keeps_its_face_and_carries_the_copied_role():
    game = deal("doppelganger dream_wolf seer robber")
    game.answer(1, "copy", "2")
    game.answer(3, "see", "1")
    game.answer(4, "rob", "1")
    assert (shown(game)[3], shown(game)[4]) == ([("1", "doppelganger")], [("4", "doppelganger")])
    assert vote(game).winners == {2, 4}
    assert roles(game) == "robber dream_wolf seer dream_wolf"


def test_from_the_centre_her_card_counts_as_a_villager():
    game = deal("drunk hunter tanner", "doppelganger villager werewolf")
    game.answer(1, "drink", "c1")
    assert roles(game) == "villager hunter tanner"


def test_her_card_keeps_the_copied_role_through_the_centre():
    game = deal("doppelganger drunk tanner")
    game.answer(1, "copy", "2")
    game.answer(1, "drink", "c3")
    game.answer(2, "drink", "c3")
    assert faces(game) == "werewolf doppelganger tanner villager villager drunk"
    assert roles(game) == "werewolf drunk tanner"


def test_later_roles_wake_as_dealt_and_see_the_cards_as_she_left_them():
    game = deal("doppelganger robber werewolf seer minion")
    game.answer(1, "copy", "2")
    game.answer(1, "rob", "3")
    assert asked(game) == {(2, "rob"), (3, "peek"), (4, "see")}
    game.answer(4, "see", "1")
    assert (shown(game)[4], shown(game)[5]) == ([("1", "werewolf")], [("3", "werewolf")])


def test_as_an_investigator_she_can_turn_but_does_not_join_the_pack():
    game = deal("doppelganger investigator werewolf")
    game.answer(1, "copy", "2")
    game.answer(1, "look", "3")
    assert asked(game) == {(2, "look"), (3, "peek")}
    assert roles(game) == "werewolf investigator werewolf"
