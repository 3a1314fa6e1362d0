"""The simple player's few rules. Its draws are tried with many seeds."""

from collections import Counter

import pytest

from tests.players.tables import Scripted, meant, topics_of
from tests.rules.classic.village import NINE, SIX, TEN
from wolfmoot import Game
from wolfmoot.players import Situation, take_turn
from wolfmoot.rules.core.statements import Claim, Saw

SEEDS = [str(seed) for seed in range(90)]
CARDS = "werewolf seer robber troublemaker villager werewolf villager villager"


def choices(game, seat, kind):
    return Counter(game.choice("simple", seat, kind, seed=seed) for seed in SEEDS)


def speeches(game, seat):
    return Counter(meant(game.turn("simple", seat, seed=seed)) for seed in SEEDS)


def suspects(*seats):
    return {f"suspect {seat}" for seat in seats}


def morning(deal=NINE, **night):
    game = Scripted(deal)
    game.night(**night)
    return game


def test_a_wolf_attacks_any_good_player_and_never_passes():
    assert set(choices(Scripted(SIX), 1, "kill")) == set("3456")


def test_the_seer_checks_someone_new():
    game = morning(SIX, check=1)
    game.day()
    assert set(choices(game, 3, "check")) == set("2456")


def test_the_witch_draws_a_kind_of_action_and_only_then_a_target():
    game = Scripted(NINE)
    game.all_answer("kill", 7)
    drawn = choices(game, 5, "potion")
    poisons = len(SEEDS) - drawn["save"] - drawn["pass"]
    assert all(18 < count < 42 for count in (drawn["save"], drawn["pass"], poisons))


def test_the_knight_never_duels():
    game = morning()
    game.say(4, "I'm the seer. #1 is a wolf.")
    assert game.asked("duel") == [6]
    assert set(choices(game, 6, "duel")) == {None}


def test_the_wolf_king_shoots_half_of_the_time_at_anyone():
    game = morning(TEN)
    game.day(exile=1)
    game.last_words()
    shots = choices(game, 1, "shoot")
    assert 33 < shots["pass"] < 57
    assert {"2", "4"} <= set(shots)


def test_it_votes_for_the_suspect_it_named():
    game = morning()
    game.talk({7: "I suspect #9", 1: "I suspect #8"})
    assert (set(choices(game, 7, "vote")), set(choices(game, 1, "vote"))) == ({"9"}, {"8"})


def test_only_a_good_player_switches_to_a_wolf_reported_since_it_spoke():
    game = morning()
    game.talk({7: "I suspect #9", 1: "I suspect #8", 2: "I'm the seer. #5 is a wolf."})
    assert (set(choices(game, 7, "vote")), set(choices(game, 1, "vote"))) == ({"5"}, {"8"})


def test_in_a_run_off_without_its_suspect_it_votes_for_either_but_a_wolf_spares_the_pack():
    game = morning()
    game.talk({7: "I suspect #9", 1: "I suspect #9"})
    game.vote({2: [4], 8: [5]})
    game.speeches()
    assert (set(choices(game, 7, "vote")), set(choices(game, 1, "vote"))) == ({"2", "8"}, {"8"})


def test_it_never_abstains_nor_votes_for_itself():
    game = morning(SIX)
    game.talk({3: "I'm the seer. #5 is a wolf."})
    assert set(choices(game, 5, "vote")) == set("1246")


def test_the_seer_repeats_every_check_and_follows_no_other_report():
    game = morning(check=1)
    game.day()
    game.night(check=7)
    game.talk({2: "I'm the seer. #8 is a wolf."}, until=4)
    assert set(speeches(game, 4)) == {"claim seer, wolf 1, good 7, suspect 1"}


def test_a_seer_killed_in_the_first_night_reports_in_its_last_words():
    assert set(speeches(morning(kill=4, check=2), 4)) == {"claim seer, wolf 2"}


def test_the_first_wolf_to_speak_poses_as_the_seer_in_half_of_its_games():
    game = morning()
    first, second, _ = (seat for seat in game.told("speeches_opened")[0].order if seat <= 3)
    game.speeches_until(first)
    said = speeches(game, first)
    lies = {f"claim seer, wolf {seat}, suspect {seat}" for seat in range(4, 10)}
    assert set(said) == lies | suspects(*range(4, 10))
    assert 30 < sum(said[lie] for lie in lies) < 60
    game.speeches_until(second)
    assert set(speeches(game, second)) == suspects(*range(4, 10))


def test_a_false_seer_frames_someone_new_each_day():
    game = morning(SIX)
    game.say(1, "I'm the seer. #5 is a wolf.")
    game.day()
    game.night()
    game.speeches_until(1)
    lies = {said for said in speeches(game, 1) if said.startswith("claim")}
    assert lies == {f"claim seer, wolf {seat}, suspect {seat}" for seat in (3, 4, 6)}


@pytest.mark.parametrize(("seat", "role"), [(5, "witch"), (6, "knight")])
def test_a_god_claims_only_once_it_is_suspected_that_day(seat, role):
    game = morning()
    game.say(7, f"I suspect #{seat}")
    game.day()
    game.night()
    game.speeches_until(seat)
    assert not any("claim" in said for said in speeches(game, seat))
    game.say(7, f"#{seat} is sus")
    assert all(said.startswith(f"claim {role}") for said in speeches(game, seat))


def test_a_god_claims_and_pleads_in_a_run_off():
    game = morning()
    game.speeches()
    game.vote({5: [1], 8: [2]})
    assert topics_of(game.turn("simple", 5).speech) == ["claim", "plea"]


def test_with_no_wolf_reported_it_spares_the_cleared_and_the_claimed_gods():
    game = morning(SIX)
    game.talk({3: "I'm the seer. #1 is good.", 4: "I'm the witch"}, until=5)
    assert set(speeches(game, 5)) == suspects(2, 6)


def test_only_a_claimed_seer_makes_reports():
    game = morning(SIX)
    game.talk({1: "#6 is a wolf"}, until=5)
    assert set(speeches(game, 5)) == suspects(1, 2, 3, 4, 6)


@pytest.mark.parametrize("level", ["simple", "sharp"])
def test_it_speaks_once_and_only_in_its_turn(level):
    game = morning()
    speaker = game.speaker
    assert [seat for seat in game.alive if game.turn(level, seat).speech] == [speaker]
    game.say(speaker, "Hello")
    assert not game.turn(level, speaker).speech
    assert game.choice(level, speaker, "speak") == "done"


def test_neighbours_put_the_same_thing_in_different_words():
    game, wordings = morning(), []
    for _ in range(5):
        wordings.append(game.turn("simple", game.speaker).speech[-1].wording)
        game.autoplay(game.speaker, "simple")
    assert len({wording % 5 for wording in wordings}) == 5


# One Night


def one_night(**moves):
    game = Game("one-night", deal=CARDS.split(), seed=1)
    while not any(prompt.kind == "discuss" for prompt in game.prompts):
        prompt = game.prompts[0]
        game.answer(prompt.seat, prompt.kind, moves.get(game.view(prompt.seat).role, "pass"))
    return game


def turns(game, seat):
    return [take_turn("simple", Situation(game.view(seat), frozenset(), seed)) for seed in SEEDS]


def ballots(game, seat):
    while not any(prompt.kind == "vote" for prompt in game.prompts):
        game.expire()
    return {turn.answers[0][1][0] for turn in turns(game, seat)}


def test_in_one_night_it_never_passes_if_it_can_act():
    game, asked = Game("one-night", deal=CARDS.split(), seed=1), set()
    while (prompt := game.prompts[0]).kind != "discuss":
        assert ("pass",) not in {turn.answers[0][1] for turn in turns(game, prompt.seat)}
        asked.add(prompt.seat)
        game.autoplay(prompt.seat, "simple")
    assert asked == {1, 2, 3, 4}


def test_in_one_night_the_village_tells_the_truth_and_a_wolf_claims_to_be_a_villager():
    game = one_night(seer="1")
    told = {seat: [s for r in turns(game, seat)[0].speech for s in r.means] for seat in (1, 2)}
    assert told == {1: [Claim("villager")], 2: [Claim("seer"), Saw("1", "werewolf")]}


def test_in_one_night_it_votes_for_a_wolf_card_that_anyone_saw_unless_it_now_holds_one():
    game = one_night(seer="1", robber="1")
    game.say(2, "I looked at #1 and saw the werewolf")
    assert ballots(game, 5) == {"1"}
    assert ballots(game, 3) == set("1245")
