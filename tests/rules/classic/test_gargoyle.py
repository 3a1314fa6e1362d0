from tests.rules.classic.village import Village, seated

DEAL = seated("gargoyle werewolf wolf_king seer witch")


def test_each_night_he_alone_learns_one_players_exact_role():
    game = Village(DEAL)
    assert game.choices(1, "inspect") == "2 3 4 5 6 7 8 9 10 11 12 pass"
    game.night(12, inspect=5)
    game.day()
    assert game.choices(1, "inspect") == "2 3 4 5 6 7 8 9 10 11 pass"
    game.night(inspect=3)
    assert game.view(1).shown == (("5", "witch"), ("3", "wolf_king"))
    assert game.knowers("inspected") == [1]


def test_he_is_not_told_the_pack_and_the_seer_sees_a_wolf():
    game = Village(DEAL)
    game.night(check=1)
    assert game.view(1).shown == ()
    assert game.view(4).shown == (("1", "wolf"),)


def test_he_still_inspects_once_the_kill_is_his():
    game = Village(seated("gargoyle werewolf seer witch"))
    game.night(potion=2)
    game.day()
    game.night(9, inspect=3)
    assert (game.dawn, game.view(1).shown) == ((9,), (("3", "seer"),))
