import pytest

from tests.rules.one_night.telling import asked, choices, deal, ending, told, until, vote
from wolfmoot import Refused

CENTRE = "seer robber werewolf"


def dead(seats, ballots):
    game = deal(seats, CENTRE)
    vote(game, ballots)
    return set(ending(game).dead)


def test_the_discussion_ends_when_every_player_is_ready():
    game = deal("villager hunter tanner")
    game.answer(1, "discuss", "done")
    game.answer(3, "discuss", "done")
    assert asked(game) == {(2, "discuss")}
    assert [event.seat for event in told(game, 2, "ready")] == [1, 3]
    game.answer(2, "discuss", "done")
    assert asked(game) == {(1, "vote"), (2, "vote"), (3, "vote")}


def test_talk_is_heard_by_day_and_not_by_night():
    game = deal("seer hunter tanner")
    game.say(2, "I'm the hunter")
    until(game, "discuss").say(1, "I'm the seer")
    assert [(seat, said.subject) for seat, said in game.view(3).heard] == [(1, "seer")]


def test_the_scene_follows_the_game():
    game = deal("seer hunter tanner")
    scenes = [game.view(1).scene]
    scenes += [until(game, kind).view(1).scene for kind in ("discuss", "vote")]
    vote(game, {1: 2, 3: 2, 2: 1})
    scenes.append(game.view(1).scene)
    assert [(scene.phase, scene.dark, scene.dead) for scene in scenes] == [
        ("night", True, ()),
        ("discussion", False, ()),
        ("execution", False, ()),
        ("over", False, (1, 2)),
    ]


def test_a_ballot_is_for_one_other_player():
    game = until(deal("villager hunter tanner"), "vote")
    assert choices(game, 2, "vote") == ("1", "3")
    for choice in ("2", "pass"):
        with pytest.raises(Refused):
            game.answer(2, "vote", choice)


def test_a_ballot_is_secret_and_can_be_changed_until_the_vote_closes():
    game, other = (until(deal("villager hunter tanner"), "vote") for _ in range(2))
    game.answer(1, "vote", "2")
    game.answer(1, "vote", "3")
    other.answer(1, "vote", "2")
    assert game.view(2) == other.view(2)
    vote(game, {2: 3})
    ballots = told(game, 2, "vote_closed")[0].ballots
    assert [(ballot.voter, ballot.target) for ballot in ballots] == [(1, 3), (2, 3), (3, None)]


@pytest.mark.parametrize(
    ("ballots", "expected"),
    [
        ({1: 2, 3: 2, 4: 2, 2: 1, 5: 1}, {2}),
        ({1: 2, 3: 2, 2: 1, 4: 1, 5: 3}, {1, 2}),
        ({1: 2, 2: 3, 3: 4, 4: 5, 5: 1}, set()),
        ({1: 2}, set()),
        ({}, set()),
    ],
)
def test_those_with_most_votes_die_if_they_have_more_than_one(ballots, expected):
    assert dead("villager villager villager mason mason", ballots) == expected


def test_a_dying_hunter_takes_his_vote_with_him_and_it_counts():
    game = deal("hunter dream_wolf villager")
    assert vote(game, {2: 1, 3: 1, 1: 2}).winners == {1, 3}
    (shot,) = told(game, 3, "hunter_fired")
    assert (shot.seat, shot.target, shot.killed) == (1, 2, True)


def test_a_hunter_who_lives_or_did_not_vote_takes_nobody():
    assert dead("hunter villager villager villager", {1: 2, 2: 3, 4: 3}) == {3}
    assert dead("hunter villager villager villager", {2: 1, 3: 1}) == {1}


def test_a_hunter_does_not_fire_at_the_dead():
    game = deal("hunter villager villager villager", CENTRE)
    vote(game, {1: 2, 3: 2, 2: 1, 4: 1})
    assert game.alive == (3, 4)
    assert told(game, 3, "hunter_fired") == []


def test_it_is_the_final_hunter_who_fires():
    game = deal("hunter robber villager tanner")
    game.answer(2, "rob", "1")
    vote(game, {1: 2, 3: 2, 2: 4})
    assert game.alive == (1, 3)


@pytest.mark.parametrize(("second_votes", "alive"), [(3, (4, 5)), (2, (3, 4, 5))])
def test_a_second_hunter_fires_in_turn(second_votes, alive):
    game = deal("doppelganger hunter villager villager villager", CENTRE)
    game.answer(1, "copy", "2")
    vote(game, {3: 2, 4: 2, 5: 2, 2: 1, 1: second_votes})
    assert game.alive == alive


@pytest.mark.parametrize(
    ("ballots", "expected"),
    [
        ({1: 2, 3: 2, 4: 2, 2: 3, 5: 3}, {3}),
        ({1: 2, 3: 2, 4: 2, 2: 3, 5: 4}, set()),
        ({1: 2, 2: 1, 3: 1}, {1}),
        ({3: 2, 4: 2}, {2}),
    ],
)
def test_the_bodyguards_choice_is_left_out_of_the_count(ballots, expected):
    assert dead("bodyguard villager villager mason mason", ballots) == expected


def test_the_bodyguard_stops_the_hunter():
    game = deal("bodyguard hunter dream_wolf villager")
    assert vote(game, {1: 3, 2: 3, 3: 2, 4: 2}).winners == {3}
    assert game.alive == (1, 3, 4)
    assert [(e.seat, e.target) for e in told(game, 4, "bodyguarded")] == [(1, 3)]
    assert [(e.target, e.killed) for e in told(game, 4, "hunter_fired")] == [(3, False)]


def test_a_bodyguard_shot_by_the_hunter_has_still_protected():
    ballots = {1: 3, 4: 3, 5: 3, 3: 2, 6: 2, 2: 1}
    assert dead("bodyguard hunter villager villager mason mason", ballots) == {1, 2}


def test_it_is_the_final_bodyguard_who_protects():
    game = deal("bodyguard robber villager tanner")
    game.answer(2, "rob", "1")
    vote(game, {1: 3, 4: 3, 2: 4, 3: 4})
    assert game.alive == (1, 2, 4)


def test_two_bodyguards_protect_two_players():
    game = deal("doppelganger bodyguard villager tanner")
    game.answer(1, "copy", "2")
    vote(game, {1: 3, 4: 3, 2: 4, 3: 4})
    assert game.alive == (1, 2, 3, 4)
