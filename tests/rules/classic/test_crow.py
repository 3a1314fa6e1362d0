from tests.rules.classic.village import Village, seated

DEAL = seated("werewolf werewolf crow idiot")


def voting(kill="pass", curse=9):
    game = Village(DEAL)
    game.night(kill, curse=curse)
    game.last_words()
    game.speeches()
    return game


def added(game):
    return [(vote.role, vote.target) for vote in game.told("vote_closed", 12)[-1].added]


def test_he_curses_another_player_in_secret_and_never_the_same_twice_running():
    game = Village(DEAL)
    assert game.choices(3, "curse") == "1 2 4 5 6 7 8 9 10 11 12 pass"
    game.night(curse=9)
    assert game.knowers("cursed") == [3]
    assert game.view(9).events[2:] == game.view(10).events[2:]
    game.exile(12)
    assert game.choices(3, "curse") == "1 2 4 5 6 7 8 10 11 pass"
    game.night()
    game.day()
    assert "9" in game.prompt(3, "curse").choices


def test_one_more_vote_counts_against_the_cursed_and_is_shown_as_the_crows():
    game = voting()
    game.vote({9: [1], 10: [2]})
    assert added(game) == [("crow", 9)]
    assert game.told("vote_closed")[-1].tally == {9: 2, 10: 1}
    assert (game.scene.dead, game.scene.revealed) == ((9,), {})


def test_his_vote_alone_can_exile():
    game = voting()
    game.vote({})
    assert game.scene.dead == (9,)


def test_it_counts_in_the_run_off_too():
    game = voting()
    game.vote({9: [1], 10: [2, 3]})
    assert game.speeches() == [9, 10]
    game.vote({9: [1], 10: [2]})
    assert (added(game), game.scene.dead) == ([("crow", 9)], (9,))


def test_it_does_not_count_in_a_run_off_between_others():
    game = voting()
    game.vote({10: [1, 2], 11: [3, 4]})
    game.speeches()
    game.vote({10: [1]})
    assert (added(game), game.scene.dead) == ([], (10,))


def test_it_does_not_count_against_the_dead_or_a_shown_idiot():
    game = voting(kill=9)
    game.vote({4: [1]})
    assert added(game) == []
    game.night(curse=4)
    game.day()
    assert (added(game), game.scene.dead) == ([], (9,))


def test_it_counts_when_the_crow_died_that_night():
    game = voting(kill=3)
    game.vote({})
    assert game.scene.dead == (3, 9)


def test_it_lapses_with_a_day_that_has_no_vote():
    game = Village(DEAL, self_destruct=True)
    game.night(curse=9)
    game.answer(1, "explode", "yes")
    game.night()
    game.day()
    assert (added(game), game.scene.dead) == ([], (1,))


def test_it_has_no_part_in_the_election_and_weighs_less_than_the_sheriff():
    game = Village(DEAL, sheriff=True)
    game.night(curse=9)
    game.stand(9, 10)
    game.speeches()
    game.vote({10: [1]})
    assert (added(game), game.scene.badges) == ([], {"sheriff": (10,)})
    game.expire()
    game.speeches()
    game.vote({1: [10]})
    assert game.scene.dead == (1,)
