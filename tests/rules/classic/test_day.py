import pytest

from tests.rules.classic.village import NINE, SIX, Village
from wolfmoot import Refused


def at_the_vote(deal=NINE):
    game = Village(deal)
    game.night()
    game.speeches()
    return game


def test_dawn_names_the_dead_in_seat_order_with_neither_cause_nor_role():
    one, other = Village(NINE), Village(NINE)
    one.night(8, potion=2)
    other.night(2, potion=8)
    assert one.told("dawned")[0].dead == (2, 8)
    assert one.view(7) == other.view(7)
    assert one.scene.revealed == {}


def test_only_the_first_nights_dead_have_last_words():
    game = Village(NINE)
    game.night(8, potion=2)
    assert game.last_words() == [2, 8]
    game.day()
    game.night(7)
    assert game.kinds == {"speak", "duel"}


def test_the_living_speak_round_the_table_from_a_random_seat():
    firsts = set()
    for seed in range(50):
        game = Village(NINE, seed)
        game.night(7)
        game.last_words()
        order = game.speeches()
        at = game.alive.index(order[0])
        assert tuple(order) == game.alive[at:] + game.alive[:at]
        firsts.add(order[0])
    assert firsts == set(game.alive)


def test_only_the_speaker_can_end_a_speech():
    game = Village(SIX)
    game.night()
    with pytest.raises(Refused):
        game.answer(game.speaker % 6 + 1, "speak", "done")


def test_the_player_with_most_votes_is_exiled_unseen_and_night_follows_the_last_words():
    game = at_the_vote()
    assert game.choices(1, "vote") == "1 2 3 4 5 6 7 8 9 pass"
    game.vote({1: [1, 4], 7: [2], "pass": [3, 5, 6]})
    assert game.alive == (2, 3, 4, 5, 6, 7, 8, 9)
    assert game.scene.revealed == {}
    assert game.last_words() == [1]
    assert (game.scene.phase, game.scene.day) == ("night", 2)


def test_with_no_votes_nobody_is_exiled():
    game = at_the_vote()
    game.vote({"pass": [1, 2]})
    assert len(game.alive) == 9
    assert "kill" in game.kinds


def test_ballots_are_secret_and_can_be_changed_until_all_are_published():
    game, other = at_the_vote(), at_the_vote()
    game.answer(1, "vote", "7")
    game.answer(1, "vote", "8")
    other.answer(1, "vote", "pass")
    assert [voted.seat for voted in game.told("voted", 9)] == [1]
    assert game.view(9) == other.view(9)
    game.expire()
    (count,) = game.told("vote_closed", 9)
    assert [ballot.target for ballot in count.ballots] == [8] + [None] * 8


def test_a_tie_goes_to_a_run_off_in_which_the_tied_speak_and_the_others_vote():
    game = at_the_vote()
    game.vote({7: [1, 2], 3: [4, 5], 9: [6]})
    assert game.scene.phase == "plea"
    assert game.speeches() == [3, 7]
    assert game.asked("vote") == [1, 2, 4, 5, 6, 8, 9]
    assert game.choices(1, "vote") == "3 7 pass"
    game.vote({3: [4]})
    assert game.last_words() == [3]


@pytest.mark.parametrize("ballots", [{3: [4], 7: [1]}, {}])
def test_a_run_off_that_ties_or_has_no_votes_exiles_nobody(ballots):
    game = at_the_vote()
    game.vote({7: [1], 3: [4]})
    game.speeches()
    game.vote(ballots)
    assert len(game.alive) == 9
    assert "kill" in game.kinds


def test_when_everyone_is_tied_nobody_is_left_to_vote():
    game = at_the_vote(SIX)
    game.vote({seat: [seat] for seat in game.alive})
    assert game.told("nobody_exiled")[0].reason == "no-voters"
    assert "kill" in game.kinds


def test_the_dead_are_told_so_and_are_heard_only_in_their_last_words():
    game = Village(NINE)
    game.night(4, potion=8)
    assert [seat for seat in range(1, 10) if game.told("perished", seat)] == [4, 8]
    game.say(8, "I'm the witch")
    game.say(4, "I'm the seer")
    game.last_words()
    game.say(4, "#1 is a wolf")
    assert [(seat, said.subject) for seat, said in game.view(9).heard] == [(4, "seer")]


def test_the_dead_neither_vote_nor_are_voted_for_nor_act():
    game = Village(NINE)
    game.night(4)
    game.last_words()
    game.speeches()
    for voter, target in [(4, "1"), (1, "4")]:
        with pytest.raises(Refused):
            game.answer(voter, "vote", target)
    game.expire()
    assert game.kinds == {"kill"}


def test_roles_are_announced_at_death_where_the_table_wants_it():
    game = Village(NINE, reveal_on_death=True)
    game.night(4)
    game.day(exile=1)
    assert game.scene.revealed == {4: "seer", 1: "werewolf"}
