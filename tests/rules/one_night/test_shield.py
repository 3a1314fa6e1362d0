import pytest

from tests.rules.one_night.telling import (
    CENTRE,
    asked,
    choices,
    deal,
    ending,
    heard,
    is_morning,
    roles,
    shown,
    story,
    told,
    until,
    vote,
)
from wolfmoot import Refused
from wolfmoot.rules.one_night import ONE_NIGHT

OWN_CARD = ["robber", "drunk", "insomniac"]


def shield(seat, seats, centre="villager mason werewolf", **options):
    """The sentinel, in seat 1, shields a seat."""
    game = deal(f"sentinel {seats}", centre, **options)
    game.answer(1, "shield", str(seat))
    return game


def test_the_table_learns_who_is_shielded_and_not_by_whom():
    game = deal("sentinel hunter tanner")
    assert choices(game, 1, "shield") == ("2", "3", "pass")
    game.answer(1, "shield", "2")
    swapped = deal("tanner hunter sentinel")
    swapped.answer(3, "shield", "2")
    assert game.view(2).scene.badges == {"shield": (2,)}
    assert game.view(2).events == swapped.view(2).events
    assert shown(game) == {}


def test_a_sentinel_who_passes_looks_like_one_in_the_centre():
    passed = deal("sentinel hunter tanner", "villager villager werewolf")
    passed.answer(1, "shield", "pass")
    absent = deal("villager hunter tanner", "sentinel villager werewolf")
    assert passed.view(2) == absent.view(2)


@pytest.mark.parametrize(
    ("role", "kind", "left"),
    [
        ("doppelganger", "copy", ("1", "4")),
        ("mystic_wolf", "look", ("1", "4", "pass")),
        ("seer", "see", ("1", "4", *CENTRE, "pass")),
        ("investigator", "look", ("1", "4", "pass")),
        ("robber", "rob", ("1", "4", "pass")),
        ("troublemaker", "swap", ("1", "4", "pass")),
        ("revealer", "look", ("1", "4", "pass")),
    ],
)
def test_nobody_can_choose_a_shielded_player(role, kind, left):
    game = shield(3, f"{role} hunter tanner")
    assert choices(game, 2, kind) == left
    with pytest.raises(Refused):
        game.answer(2, kind, "3")


@pytest.mark.parametrize(("seat", "left"), [(3, ("1", "2")), (2, ("1", "3"))])
def test_the_witch_cannot_give_a_card_to_a_shielded_player_even_herself(seat, left):
    game = shield(seat, "witch hunter")
    game.answer(2, "look", "c1")
    assert choices(game, 2, "exchange") == left


def test_a_troublemaker_with_one_player_left_can_only_pass():
    assert choices(shield(3, "troublemaker hunter"), 2, "swap") == ("pass",)


def test_an_investigator_with_nobody_left_can_only_pass():
    game = shield(3, "investigator hunter")
    game.answer(2, "look", "1")
    assert choices(game, 2, "look") == ("pass",)


def test_a_shield_hides_no_wolf_or_mason():
    assert shown(shield(2, "werewolf minion"))[3] == [("2", "werewolf")]
    assert shown(shield(2, "dream_wolf werewolf"))[3] == [("2", "werewolf")]
    assert shown(shield(2, "mason mason", "villager villager werewolf"))[3] == [("2", "mason")]


def test_a_shield_stops_neither_the_vote_nor_the_hunter():
    voted, shot = shield(2, "tanner hunter"), shield(2, "tanner hunter")
    vote(voted, {1: 2, 3: 2})
    vote(shot, {1: 3, 2: 3, 3: 2})
    assert (voted.alive, shot.alive) == ((1, 3), (1,))


@pytest.mark.parametrize("blocks", [False, True])
@pytest.mark.parametrize("role", [role for role in ONE_NIGHT.roles if role != "sentinel"])
def test_a_shield_leaves_its_owner_to_act_unless_the_table_plays_otherwise(role, blocks):
    centre = "mason werewolf " + ("mason" if role == "villager" else "villager")

    def night_of_seat_two(shielded):
        game = shield(shielded, f"{role} villager villager", centre, shield_blocks_owner=blocks)
        return {kind for seat, kind in asked(game) if seat == 2}, shown(game).get(2)

    stopped = blocks and role in OWN_CARD
    expected = ({"discuss"}, None) if stopped else night_of_seat_two("pass")
    assert night_of_seat_two(2) == expected


def test_a_shielded_robber_and_drunk_still_move_their_own_cards():
    robber, drunk = shield(2, "robber tanner"), shield(2, "drunk tanner")
    robber.answer(2, "rob", "3")
    drunk.answer(2, "drink", "c3")
    assert (roles(robber), roles(drunk)) == ("sentinel tanner robber", "sentinel werewolf tanner")


@pytest.mark.parametrize("role", OWN_CARD)
def test_a_blocked_owner_alone_is_told_why(role):
    game = shield(2, f"{role} tanner", boxed=True)
    assert heard(game, 2) == ["shielded", "held_by_shield", "discussion_opened"]
    assert heard(game, 3) == ["shielded", "discussion_opened"]
    assert story(game) == ["shield-placed 1 2", f"held-by-shield 2 {role}"]
    assert ending(game).faces == ending(game).dealt


@pytest.mark.parametrize("role", OWN_CARD)
def test_a_shielded_doppelganger_is_blocked_as_the_role_she_copies(role):
    game = shield(2, f"doppelganger {role}", shield_blocks_owner=True)
    game.answer(2, "copy", "3")
    assert is_morning(game) or all(seat == 3 for seat, _ in asked(game))
    until(game, "discuss")
    assert told(game, 2, "held_by_shield")[0].role == role
    assert shown(game)[2] == [("3", role)]


def test_a_copied_action_respects_the_shield():
    game = shield(4, "doppelganger robber tanner")
    game.answer(2, "copy", "3")
    assert choices(game, 2, "rob") == ("1", "3", "pass")


def test_only_the_doppelganger_hears_of_the_shield_before_her_turn_is_over():
    game = shield(3, "doppelganger hunter tanner")
    assert told(game, 2, "shielded")[0].seats == (3,)
    assert heard(game, 3) == heard(game, 4) == []


def test_a_doppelganger_sentinel_adds_a_second_shield():
    game = shield(4, "doppelganger robber tanner")
    game.answer(2, "copy", "1")
    assert choices(game, 2, "shield") == ("1", "3", "pass")
    game.answer(2, "shield", "1")
    assert [event.seats for event in told(game, 3, "shielded")] == [(1, 4)]
    assert choices(game, 3, "rob") == ("2", "pass")


def test_the_table_cannot_tell_a_doppelgangers_shield_from_the_sentinels():
    hers = shield("pass", "doppelganger hunter tanner")
    hers.answer(2, "copy", "1")
    hers.answer(2, "shield", "3")
    his = shield(3, "villager hunter tanner", "doppelganger mason werewolf")
    assert hers.view(4) == his.view(4)
