from tests.rules.classic.village import Village, seated

DEAL = seated("psychic werewolf white_wolf_king idiot witch")


def test_each_night_she_alone_learns_one_players_exact_role():
    game = Village(DEAL)
    assert game.choices(1, "inspect") == "2 3 4 5 6 7 8 9 10 11 12 pass"
    for seat in (3, 4, "pass", 9):
        game.night(inspect=seat)
        game.day()
    assert game.view(1).shown == (("3", "white_wolf_king"), ("4", "idiot"), ("9", "villager"))
    assert game.knowers("inspected") == [1]


def test_she_has_her_result_on_the_night_of_her_death_and_is_then_asked_no_more():
    game = Village(DEAL)
    game.night(1, inspect=2)
    assert game.view(1).shown == (("2", "werewolf"),)
    game.day()
    assert game.kinds == {"kill"}


def test_she_is_a_god():
    game = Village(seated("psychic werewolf", 6))
    game.night(1)
    assert game.verdicts[0] == ("wolves", True, "gods-devoured")
