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
    until,
    vote,
)


def test_the_mystic_wolf_wakes_with_the_pack_and_looks_at_a_player():
    game = deal("mystic_wolf werewolf minion tanner")
    assert asked(game) == {(1, "look")}
    game.answer(1, "look", "4")
    assert shown(game) == {
        1: [("2", "werewolf"), ("4", "tanner")],
        2: [("1", "werewolf")],
        3: [("1", "werewolf"), ("2", "werewolf")],
    }


def test_a_lone_mystic_wolf_looks_at_a_player_and_a_centre_card():
    game = deal("mystic_wolf hunter tanner", "seer villager villager")
    game.answer(1, "look", "2")
    game.answer(1, "peek", "c1")
    assert shown(game) == {1: [("2", "hunter"), ("c1", "seer")]}
    assert story(game) == [
        "wolf-alone 1",
        "centre-looked 1 c1 werewolf seer",
        "card-looked 1 2 mystic_wolf hunter",
    ]


def test_the_dream_wolf_is_known_and_knows_nothing_and_keeps_a_wolf_from_being_alone():
    game = deal("dream_wolf werewolf minion")
    assert is_morning(game)
    assert shown(game) == {2: [("1", "werewolf")], 3: [("1", "werewolf"), ("2", "werewolf")]}
    assert heard(game, 1) == ["discussion_opened"]


def test_a_dream_wolf_in_the_centre_is_no_company():
    assert asked(deal("werewolf hunter tanner", "dream_wolf villager villager")) == {(1, "peek")}


@pytest.mark.parametrize("wolf", ["mystic_wolf", "dream_wolf"])
def test_either_wolf_wins_and_loses_as_a_werewolf(wolf):
    assert vote(deal(f"{wolf} hunter villager"), {2: 1, 3: 1}).winners == {2, 3}
    assert vote(deal(f"{wolf} hunter villager")).winners == {1}


def test_the_apprentice_seer_sees_one_centre_card_before_the_drunk_takes_it():
    game = deal("apprentice_seer drunk tanner")
    assert choices(game, 1, "look") == (*CENTRE, "pass")
    game.answer(2, "drink", "c3")
    game.answer(1, "look", "c3")
    assert is_morning(game)
    assert shown(game) == {1: [("c3", "werewolf")]}


def test_the_investigator_looks_at_two_players_one_after_the_other():
    game = deal("investigator hunter minion tanner")
    game.answer(1, "look", "2")
    assert shown(game) == {1: [("2", "hunter")]}
    assert choices(game, 1, "look") == ("3", "4", "pass")
    game.answer(1, "look", "3")
    assert is_morning(game)
    assert shown(game) == {1: [("2", "hunter"), ("3", "minion")]}
    assert roles(game) == "investigator hunter minion tanner"


def test_the_investigator_may_stop_after_one():
    game = deal("investigator hunter tanner")
    game.answer(1, "look", "2")
    game.answer(1, "look", "pass")
    assert told(game, 1, "night_passed") == []
    assert story(game) == ["card-looked 1 2 investigator hunter", "night-stopped 1 investigator"]


@pytest.mark.parametrize("looks", ["2", "3 2"])
@pytest.mark.parametrize(
    ("seen", "becomes"),
    [
        ("werewolf", "werewolf"),
        ("mystic_wolf", "werewolf"),
        ("dream_wolf", "werewolf"),
        ("tanner", "tanner"),
    ],
)
def test_the_investigator_stops_at_a_wolf_or_tanner_and_becomes_one(seen, becomes, looks):
    game = deal(f"investigator {seen} hunter villager")
    for seat in looks.split():
        game.answer(1, "look", seat)
    assert (1, "look") not in asked(game)
    assert told(game, 1, "card_turned")[0].role == becomes
    assert list(shown(game)) == [1]
    assert (ending(game).faces[0], ending(game).roles[0]) == ("investigator", becomes)


def test_a_turned_investigators_card_keeps_its_face_and_turns_whoever_ends_with_it():
    game = deal("investigator dream_wolf robber")
    game.answer(3, "rob", "1")
    game.answer(1, "look", "2")
    assert shown(game)[3] == [("3", "investigator")]
    assert roles(game) == "robber dream_wolf werewolf"


def test_the_investigators_card_turns_even_if_it_has_already_left_him():
    game = deal("investigator doppelganger robber tanner")
    game.answer(2, "copy", "3")
    game.answer(2, "rob", "1")
    game.answer(1, "look", "4")
    assert roles(game) == "robber tanner robber tanner"


def test_a_doppelganger_wolf_does_not_turn_the_investigator():
    game = deal("investigator doppelganger dream_wolf")
    game.answer(2, "copy", "3")
    game.answer(1, "look", "2")
    assert asked(game) == {(1, "look")}
    assert roles(game) == "investigator dream_wolf dream_wolf"


@pytest.mark.parametrize(
    ("seat", "after"),
    [
        ("2", "witch werewolf hunter villager villager tanner"),
        ("1", "werewolf tanner hunter villager villager witch"),
    ],
)
def test_the_witch_must_give_the_centre_card_that_she_saw_to_someone(seat, after):
    game = deal("witch tanner hunter")
    game.answer(1, "look", "c3")
    assert choices(game, 1, "exchange") == ("1", "2", "3")
    game.answer(1, "exchange", seat)
    assert shown(game) == {1: [("c3", "werewolf")]}
    assert heard(game, 2) == ["discussion_opened"]
    assert faces(game) == after


def test_a_witch_who_runs_out_of_time_gives_the_card_to_anyone():
    given = set()
    for seed in range(20):
        game = deal("witch tanner hunter", seed=seed)
        game.answer(1, "look", "c3")
        game.expire()
        seat = told(game, 1, "centre_given")[0].seat
        assert game.view(1).scene.phase == "discussion"
        assert ending(game).roles[seat - 1] == "werewolf"
        given.add(seat)
    assert given == {1, 2, 3}


def test_the_witch_acts_after_the_robber_and_before_the_troublemaker_and_the_drunk():
    game = deal("drunk troublemaker witch robber tanner")
    game.answer(1, "drink", "c3")
    game.answer(2, "swap", "3", "4")
    game.answer(3, "look", "c3")
    game.answer(3, "exchange", "4")
    game.answer(4, "rob", "5")
    assert faces(game) == "tanner troublemaker werewolf witch robber villager villager drunk"


def test_the_revealer_shows_the_table_a_card_as_it_lies_at_the_end():
    game = deal("revealer troublemaker tanner minion")
    game.answer(1, "look", "3")
    assert shown(game) == {}
    game.answer(2, "swap", "3", "4")
    assert shown(game) == {1: [("3", "minion")]}
    assert game.view(3).scene.revealed == {3: "minion"}
    assert heard(game, 3) == ["discussion_opened", "card_revealed"]


@pytest.mark.parametrize("card", ["werewolf", "mystic_wolf", "dream_wolf", "tanner"])
def test_a_wolf_or_tanner_is_seen_by_the_revealer_alone(card):
    game = deal(f"revealer {card} hunter")
    game.answer(1, "look", "2")
    until(game, "discuss")
    assert shown(game) == {1: [("2", card)]}
    assert heard(game, 3) == ["discussion_opened"]


def test_the_revealer_goes_by_the_face_of_a_card():
    game = deal("revealer doppelganger dream_wolf")
    game.answer(2, "copy", "3")
    game.answer(1, "look", "2")
    assert game.view(3).scene.revealed == {2: "doppelganger"}


@pytest.mark.parametrize(
    ("real", "copy", "public"), [("4", "3", [3, 4]), ("3", "4", [3, 4]), ("3", "3", [3])]
)
def test_two_revealers_cannot_be_told_apart(real, copy, public):
    game = deal("doppelganger revealer hunter villager")
    game.answer(1, "copy", "2")
    game.answer(1, "look", copy)
    game.answer(2, "look", real)
    assert [event.seat for event in told(game, 4, "card_revealed")] == public
    assert [line.split()[1] for line in story(game)[1:]] == ["2", "1"]
