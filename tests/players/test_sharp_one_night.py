"""How a sharp player takes part in One Night's discussion and vote."""

import pytest

from tests.players.night_tables import after_night, ballot, meant, speak, talk, topics, turn_of
from wolfmoot import Game
from wolfmoot.api.simulate import play_out
from wolfmoot.players import Situation, take_turn
from wolfmoot.players.sharp import suspicions
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.reasons import Reasons
from wolfmoot.rules.core.statements import Claim, Good, Partner, Robbed, Saw, Suspect, Swapped

SEEDS = "abcdef"
# Seats 1 to 5, then the centre.
WOLF_FIRST = "werewolf seer troublemaker villager robber werewolf villager villager"
NO_WOLF = "seer villager villager robber troublemaker werewolf werewolf villager"
MINION = "minion werewolf seer villager troublemaker werewolf robber villager"
TANNER = "tanner werewolf seer robber troublemaker werewolf villager villager"
SEER_SAW_1 = (2, "I'm the seer. I looked at #1 and saw the werewolf.")


def test_a_villager_opens_with_its_true_night():
    game = after_night(WOLF_FIRST, (2, 1), (3, 1, 4), (5, 2))

    assert meant(speak(game, 2)) == (Claim("seer"), Saw("1", "werewolf"))
    assert meant(speak(game, 3)) == (Claim("troublemaker"), Swapped((1, 4)))
    assert meant(speak(game, 5)) == (Claim("robber"), Robbed(2, "seer"))


def test_taking_over_from_a_person_it_still_tells_their_night():
    game = after_night(WOLF_FIRST, (2, 1))
    talk(game, (2, "vote #1"), (1, "vote #2"))

    assert meant(speak(game, 2)) == (Claim("seer"), Saw("1", "werewolf"))


def test_it_follows_a_wolf_card_through_a_swap_and_says_so():
    game = after_night(WOLF_FIRST, (2, 1), (3, 1, 4))
    speak(game, 5)
    talk(game, (1, "I'm a villager"), SEER_SAW_1, (3, "I swapped #1 and #4"), (4, "I'm a villager"))

    speech = speak(game, 5)

    assert topics(speech) == ["saw-wolf", "swap-moved", "vote"]
    assert [said.places for said in speech] == [("1", "2"), ("1", "4", "3"), ("4",)]
    assert ballot(game, 5) == 4


def test_it_changes_its_mind_when_a_late_claim_moves_the_card():
    game = after_night(WOLF_FIRST, (2, 1), (3, 1, 4))
    speak(game, 2)
    assert meant(speak(game, 2)) == (Suspect(1),)

    talk(game, (3, "I'm the troublemaker. I swapped #1 and #4."), (4, "I'm a villager"))
    speech = speak(game, 2)

    assert (speech[0].topic, meant(speech)) == ("night-rethink", (Suspect(4),))


def test_its_ballot_counts_what_was_said_after_it_was_ready():
    game = after_night(WOLF_FIRST, (2, 1), (3, 1, 4))
    speak(game, 2)
    speak(game, 2)
    game.answer(2, "discuss", "done")
    talk(game, (3, "I'm the troublemaker. I swapped #1 and #4."), (5, "vote #4"))

    assert ballot(game, 2) == 4


def test_it_speaks_four_times_at_most_however_often_the_story_turns():
    game = after_night(WOLF_FIRST, (2, 1))
    speeches = [speak(game, 2)]
    for other in (4, 5, 4, 5, 4, 5):
        talk(game, (3, f"I'm the troublemaker. I swapped #1 and #{other}."), (other, "vote #2"))
        speeches.append(speak(game, 2))

    assert sum(map(bool, speeches)) == 4


def test_it_names_a_rival_claim_as_its_reason_and_answers_an_accuser():
    game = after_night(WOLF_FIRST, (2, "c2", "c3"))
    speak(game, 2)
    talk(game, (1, "I'm the seer. Vote #2."), (3, "I'm the troublemaker"), (4, "I'm a villager"))

    speech = speak(game, 2)

    assert topics(speech) == ["deny", "my-role", "vote"]
    assert {said.places[0] for said in speech} == {"1"}


def test_an_insomniac_exposes_a_robbery_that_never_happened():
    deal = "insomniac werewolf seer villager villager robber werewolf troublemaker"
    game = after_night(deal)
    speak(game, 1)
    talk(game, (2, "I'm the robber. I robbed #1 and got the insomniac."))

    assert topics(speak(game, 1)) == ["i-kept-card", "vote"]
    assert ballot(game, 1) == 2


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wolf_tells_one_village_story_and_spares_its_partner(seed):
    game = after_night("werewolf werewolf seer villager robber troublemaker villager drunk")
    talk(game, (3, "I'm the seer"), (4, "I'm a villager"), (5, "I'm the robber"))

    said = [s for _ in range(4) for s in meant(speak(game, 1, seed))]

    (claim,) = [s for s in said if isinstance(s, Claim)]
    assert claim.subject in ("villager", "troublemaker", "drunk")
    assert not {Partner(2), Suspect(2)} & set(said)
    assert ballot(game, 1) != 2


def test_a_wolf_whose_card_was_swapped_away_owns_up_and_hunts_it():
    game = after_night(WOLF_FIRST, (3, 1, 4))
    talk(game, (2, "I'm the seer"), (4, "I'm a villager"), (5, "I'm the robber"))
    assert Claim("werewolf") not in meant(speak(game, 1))
    talk(game, (3, "I'm the troublemaker. I swapped #1 and #4."))

    confession, verdict = speak(game, 1), speak(game, 1)

    assert (confession[0].topic, meant(confession)[0]) == ("night-change-sides", Claim("werewolf"))
    assert meant(verdict) == (Suspect(4),)
    assert ballot(game, 1) == 4


def test_a_villager_who_was_handed_the_wolf_keeps_the_vote_off_itself():
    game = after_night(WOLF_FIRST, (2, 1), (3, 1, 4))
    speak(game, 4)
    talk(game, SEER_SAW_1, (3, "I swapped #1 and #4"), (5, "I robbed #2 and got the seer"))
    talk(game, (5, "Vote #1"))

    speech = speak(game, 4)

    assert suspicions(game.view(4))[4] > 0.5
    assert not {"swapped-me", "swap-moved"} & set(topics(speech))
    assert ballot(game, 4) == 1


@pytest.mark.parametrize("seed", SEEDS)
def test_a_robber_who_took_a_wolf_does_not_say_so(seed):
    game = after_night(WOLF_FIRST, (5, 1))

    assert Robbed(1, "werewolf") not in meant(speak(game, 5, seed))


def test_wolves_of_two_kinds_who_name_each_other_are_not_called_liars():
    game = after_night("dream_wolf mystic_wolf troublemaker villager seer robber drunk", (3, 1, 4))
    talk(game, (3, "I swapped #1 and #4"), (2, "I was the mystic wolf. My partner is #1."))
    talk(game, (4, "I'm a villager"), (1, "I was the dream wolf"))
    reasons = Reasons(Mind(game.view(1)))

    assert [topics(reasons.against(2, made)) for made in (0, 1)] == [["admitted"]] * 2


def test_a_minion_draws_the_vote_from_a_cornered_wolf():
    game = after_night(MINION, (3, 2))
    talk(game, (3, "I'm the seer. I looked at #2 and saw the werewolf. Vote #2."))
    speak(game, 1)
    talk(game, (4, "I'm a villager. Vote #2."))

    assert Claim("werewolf") in meant(speak(game, 1))
    assert ballot(game, 1) != 2


def test_a_minion_without_wolves_breaks_the_circle():
    game = after_night("minion seer villager werewolf werewolf robber", (2, "c1", "c2"))
    for seat in (2, 3, 1, 2, 3):
        speak(game, seat)

    assert ballot(game, 1) == 3


@pytest.mark.parametrize("seed", SEEDS)
def test_a_tanner_whom_nobody_suspects_contradicts_itself(seed):
    game = after_night(TANNER)
    talk(game, (2, "I'm a villager"), (3, "I'm the seer"), (4, "I'm the robber"))
    first = meant(speak(game, 1, seed))[0]
    talk(game, (5, "I'm the troublemaker. Vote #2."))

    second = meant(speak(game, 1, seed))[0]

    assert len({first.subject, second.subject, "tanner"}) == 3


def test_with_both_wolves_in_the_centre_they_vote_in_a_circle_and_all_win():
    game = after_night(NO_WOLF, (1, "c1", "c2"), (4, 2), (5, 2, 3))
    for seat in game.alive:
        speak(game, seat)

    proposal, second = speak(game, 1), speak(game, 2)
    play_out(game, dict.fromkeys(game.alive, "sharp"))

    assert topics(proposal) == ["i-saw-all-in-centre", "circle", "circle-vote"]
    assert "join-circle" in topics(second)
    assert meant(second) == (Good(3), Suspect(3))
    assert game.result.winners == {1, 2, 3, 4, 5}


def test_a_neighbours_vote_in_a_circle_is_no_accusation():
    game, bots = after_night(NO_WOLF, (1, "c1", "c2")), {1, 2, 3, 4}
    speak(game, 1, bots=bots)
    assert "circle" in topics(speak(game, 1, bots=bots))
    talk(game, (5, "OK, I'm voting for #1"))

    assert topics(speak(game, 1, bots=bots)) == ["noted"]


def test_it_refuses_a_circle_when_it_has_seen_a_wolf():
    game = after_night(WOLF_FIRST, (2, 1))
    speak(game, 2)
    talk(game, (4, "I'm a villager. I trust #5. I'm voting for #5."))

    assert topics(speak(game, 2)) == ["no-circle", "i-saw-wolf", "vote"]


def test_it_mends_a_circle_that_one_player_leaves():
    game = after_night(NO_WOLF, (1, "c1", "c2"))
    for seat in (1, 2, 3, 5, 1, 2, 3, 5):
        speak(game, seat)
    talk(game, (4, "I'm the robber. Vote #2."))

    assert [ballot(game, seat) for seat in (1, 2, 3, 5)] == [5, 3, 4, 1]


def test_a_majority_keeps_its_word_rather_than_hedge_on_a_second_suspect():
    deal = "troublemaker insomniac seer villager werewolf robber villager werewolf"
    game = after_night(deal, (1, 3, 4), (3, "c1", "c2"))
    for seat in (1, 2, 3, 4):
        speak(game, seat)
    talk(game, (5, "I'm the seer. I looked at #2 and saw the insomniac."))
    verdicts = [meant(speak(game, seat)) for seat in (1, 2, 3, 4)]
    talk(game, (5, "Vote #4"))

    assert verdicts == [(Suspect(5),)] * 4
    assert [ballot(game, seat) for seat in (1, 2, 3, 4)] == [5] * 4


def test_a_bodyguard_does_not_protect_its_suspect():
    game = after_night("bodyguard seer werewolf villager robber drunk villager", (2, 3))
    speak(game, 1)
    talk(game, (2, "I'm the seer. I looked at #3 and saw the werewolf."), (4, "vote #3"))

    assert meant(speak(game, 1)) == (Suspect(3),)
    assert ballot(game, 1) != 3


def test_it_waits_a_while_for_a_person_and_is_ready_only_when_they_are():
    game, bots = after_night(WOLF_FIRST, (2, 1)), {2, 3, 4, 5}
    dawn = game.prompts[0].deadline - 300
    for seat in bots:
        speak(game, seat, bots=bots, now=dawn)

    waiting = turn_of(game, 2, bots=bots, now=dawn + 5)
    assert (waiting.speech, waiting.answers, waiting.again_at) == ((), (), dawn + 45)
    hurried = Situation(game.view(2), frozenset(bots), "bots", now=dawn + 270, time_scale=0.1)
    assert take_turn("sharp", hurried).again_at == pytest.approx(dawn + 274.5, abs=0.01)
    assert speak(game, 2, bots=bots, now=dawn + 45)
    assert not turn_of(game, 2, bots=bots, now=dawn + 61).answers
    game.answer(1, "discuss", "done")
    assert turn_of(game, 2, bots=bots, now=dawn + 62).answers


@pytest.mark.parametrize("seed", SEEDS)
def test_at_night_it_spends_no_look_on_a_card_that_it_knows(seed):
    deal = ["mystic_wolf", "werewolf", "seer", "witch", "robber", "drunk", "villager"]
    game = Game("one-night", deal=deal, seed=1)
    game.answer(4, "look", "c1")

    assert turn_of(game, 1, seed).answers[0][1] in (("3",), ("4",))
    assert turn_of(game, 4, seed).answers[0][1] != ("4",)
