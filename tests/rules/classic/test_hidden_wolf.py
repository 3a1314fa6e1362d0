from tests.rules.classic.village import Village, seated

DEAL = seated("hidden_wolf werewolf wolf_king gargoyle seer psychic witch")


def test_he_is_told_the_pack_but_not_another_lone_wolf_and_they_are_not_told_of_him():
    game = Village(DEAL)
    assert [event.seats for event in game.told("pack_seen")] == [(2, 3)]
    assert game.knowers("pack_seen") == [1]
    assert game.view(1).shown == (("2", "werewolf"), ("3", "wolf_king"))
    assert game.view(2).shown == (("3", "wolf_king"),)
    assert game.view(1).prompts == ()


def test_the_seer_sees_him_as_good_and_the_psychic_as_he_is():
    game = Village(DEAL)
    game.night(check=1, inspect={6: 1})
    assert game.view(5).shown == (("1", "good"),)
    assert game.view(6).shown == (("1", "hidden_wolf"),)


def test_he_still_looks_good_once_the_kill_is_his():
    game = Village(seated("hidden_wolf werewolf seer witch"))
    game.night(potion=2)
    game.day()
    game.night(9, check=1)
    assert (game.dawn, game.view(3).shown) == ((9,), (("1", "good"),))


def test_with_a_nightmare_in_the_deck_he_is_told_the_pack_once():
    game = Village(seated("hidden_wolf nightmare werewolf seer"))
    game.night()
    game.day()
    game.night()
    assert [event.seats for event in game.told("pack_seen")] == [(2, 3)]
