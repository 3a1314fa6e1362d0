import pytest

from tests.rules.classic.village import Village, seated

LONE = pytest.mark.parametrize("role", ["gargoyle", "hidden_wolf", "mechanical_wolf"])


def first_night(role, kill="pass", cards="werewolf seer witch knight", options=(), **powers):
    """The lone wolf sits at 1, and as a mechanical wolf learns nothing of use."""
    game = Village(seated(f"{role} {cards}"), **dict(options))
    game.all_answer("learn", 12)
    game.night(kill, **powers)
    return game


@LONE
def test_he_is_not_in_the_den_and_the_pack_cannot_tell_him_from_a_villager(role):
    game = first_night(role, 9)
    assert game.knowers("pack_met") == game.knowers("picked") == game.knowers("kill_decided") == [2]
    other = Village(seated("villager werewolf seer witch knight", 11) + f" {role}")
    other.all_answer("learn", 1)
    other.night(9)
    assert game.view(2).events == other.view(2).events


@LONE
def test_the_pack_can_kill_him(role):
    assert first_night(role, 1).dawn == (1,)


@LONE
def test_he_cannot_self_destruct_and_a_duel_kills_him(role):
    game = first_night(role, options={"self_destruct": True})
    assert game.asked("explode") == [2]
    game.answer(5, "duel", 1)
    assert game.scene.dead == (1,)


@LONE
def test_he_is_a_wolf_to_the_demon_hunter_and_the_gravekeeper(role):
    hunted, exiled = (first_night(role, cards="werewolf demon_hunter gravekeeper") for _ in "ab")
    hunted.day()
    hunted.night(hunt=1)
    exiled.exile(1)
    exiled.night()
    assert (hunted.dawn, exiled.view(4).shown) == ((1,), (("1", "wolf"),))


@LONE
def test_the_kill_is_his_from_the_night_after_the_pack_is_gone_and_he_wins_with_it(role):
    game = first_night(role, 3, cards="werewolf seer witch", potion=2)
    assert game.result is None
    assert game.told("pack_met") == []
    game.day()
    assert game.asked("kill") == [1]
    game.night(4)
    assert game.result.winners == {1, 2}


def test_he_counts_towards_parity():
    game = Village(seated("hidden_wolf werewolf seer witch", 6))
    game.night(5, potion=3)
    assert game.verdicts[0] == ("wolves", True, "parity-reached")


def test_where_no_pack_is_dealt_he_has_the_kill_at_once():
    game = Village(seated("gargoyle seer", 6))
    assert game.asked("kill") == [1]


def test_two_lone_wolves_inherit_the_kill_together_and_the_dead_pack_hears_none_of_it():
    game = Village(seated("gargoyle hidden_wolf werewolf seer witch"))
    game.night()
    game.exile(3)
    assert game.asked("kill") == [1, 2]
    assert game.told("pack_met", 1)[-1].seats == (1, 2)
    assert ("2", "hidden_wolf") in game.view(1).shown
    assert ("1", "gargoyle") in game.view(2).shown
    game.answer(1, "kill", 9)
    assert [(pick.seat, pick.target) for pick in game.told("picked", 2)] == [(1, 9)]
    game.night(9)
    assert game.dawn == (9,)
    assert game.view(3).shown == ()
    assert [pick.seat for pick in game.told("picked", 3)] == [3]


def test_a_wild_child_who_turns_at_the_last_pack_wolfs_death_keeps_the_kill_from_him():
    game = Village(seated("gargoyle werewolf wild_child seer"))
    game.night(follow=2)
    game.exile(2)
    assert game.asked("kill") == [3]


def test_a_wild_child_who_turns_later_joins_his_pack():
    game = Village(seated("gargoyle werewolf wild_child seer"))
    game.night(follow=9)
    game.exile(2)
    game.night(9)
    game.day()
    assert game.asked("kill") == [1, 3]


def test_the_witch_hears_of_his_kill_and_can_undo_it():
    game = first_night("hidden_wolf", potion=2)
    game.day()
    game.night(9, potion="save")
    assert (game.view(4).shown, game.dawn) == ((("9", "attacked"),), ())


@LONE
def test_he_cannot_self_destruct_even_once_the_kill_is_his(role):
    game = first_night(role, options={"self_destruct": True}, potion=2)
    game.day()
    game.night(9)
    assert game.kinds == {"speak", "duel"}
