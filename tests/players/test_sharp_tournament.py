"""Each tournament power is used with purpose, and each report is taken for what it is worth."""

from collections import Counter

import pytest

from tests.players.tables import Scripted, topics_of
from tests.rules.classic.village import seated
from wolfmoot.model.claims import gather_claims
from wolfmoot.players import take_turn
from wolfmoot.players.sharp import suspicions
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.sharp.classic.reasons import facts_against
from wolfmoot.players.turn import Situation
from wolfmoot.rules.core.statements import Claim, Good, Saw, Swapped, Wolf
from wolfmoot.structs import replace

SEEDS = [str(seed) for seed in range(12)]


def table(wolf="werewolf", god="hunter", extra="villager", seer="seer", **options):
    """Wolves in 1 to 3, the one named first. The seer is 4, the witch 5, and the others 6 and 7."""
    cards = f"{wolf} werewolf werewolf {seer} witch {god} {extra}"
    return Scripted(seated(cards), wolf_win="side", **options)


def second_night(game, words="I'm the seer. #2 is a wolf.", exile="pass", **first_night):
    game.night(**first_night)
    game.talk({4: words})
    game.vote({exile: game.asked("vote")})
    game.last_words()
    return game


def answers(game, seat, kind, level="sharp", seeds=SEEDS):
    """Each answer that it gives, over several seeds. A pair is one string."""
    turns = (game.turn(level, seat, seed=seed) for seed in seeds)
    return Counter(" ".join(a) for turn in turns for p, a in turn.answers if p.kind == kind)


def stated(game, seat, **situation):
    game.speeches_until(seat)
    speech = game.turn("sharp", seat, **situation).speech
    return [statement for said in speech for statement in said.means]


def odds(game, judge, seat):
    return suspicions(game.view(judge))[seat]


def mind(game, seat):
    return Mind(Situation(game.view(seat), frozenset(), ""))


# The gods


@pytest.mark.parametrize(("god", "kind"), [("crow", "curse"), ("demon_hunter", "hunt")])
def test_a_curse_or_a_hunt_goes_to_the_reported_wolf(god, kind):
    assert {*answers(second_night(table(god=god)), 6, kind)} == {"2"}


@pytest.mark.parametrize(("god", "kind"), [("crow", "curse"), ("demon_hunter", "hunt")])
def test_a_curse_or_a_hunt_waits_for_a_likely_wolf(god, kind):
    assert {*answers(second_night(table(god=god), "Hello."), 6, kind)} == {"pass"}


def test_a_hunter_who_lives_knows_that_he_hunted_a_wolf_and_says_so():
    game = second_night(table(god="demon_hunter"), "Hello.")
    game.night(hunt=3)
    game.talk({8: "I'm the demon hunter."}, until=6)
    assert odds(game, 6, 3) == 1
    assert stated(game, 6)[:2] == [Claim("demon_hunter"), Wolf(3)]


def test_the_dreamweaver_shelters_the_seer_and_dreams_twice_only_of_a_wolf():
    assert {*answers(second_night(table(god="dreamweaver"), dream=9), 6, "dream")} == {"4"}
    assert {*answers(second_night(table(god="dreamweaver"), dream=2), 6, "dream")} == {"2"}
    assert "4" not in answers(second_night(table(god="dreamweaver"), dream=4), 6, "dream")


def test_the_magician_waits_and_then_puts_a_wolf_in_the_seers_place():
    game = table(god="magician")
    assert {*answers(game, 6, "juggle")} == {"pass"}
    assert {*answers(second_night(game), 6, "juggle")} == {"2 4"}


def test_the_magician_knows_where_a_check_landed_and_tells_his_exchange():
    game = table(god="magician")
    game.night(juggle=(2, 9), check=9)
    game.talk({4: "I'm the seer. #9 is a wolf.", 8: "I'm the magician."}, until=6)
    assert odds(game, 6, 2) > 2 * odds(game, 6, 9)
    assert 0.5 < odds(game, 4, 9) < 1
    assert Swapped((2, 9)) in stated(game, 6)


def test_the_gravekeeper_comes_out_to_settle_a_contest():
    game = table(god="gravekeeper")
    game.night()
    game.talk({4: "I'm the seer. #9 is good.", 1: "I'm the seer. #4 is a wolf."})
    game.vote({4: [5, 8], 1: [9]})
    game.last_words()
    game.night()
    assert stated(game, 6)[:2] == [Claim("gravekeeper"), Good(4)]
    before = odds(game, 10, 1)
    game.say(6, "I'm the gravekeeper. #4 was good.")
    assert odds(game, 10, 1) > before + 0.15


def test_the_psychic_takes_the_seers_place_and_gives_the_exact_role():
    game = table("wolf_king", seer="psychic")
    game.night(inspect=1)
    assert stated(game, 4)[:2] == [Claim("psychic"), Saw("1", "wolf_king")]
    game.say(4, "I'm the psychic. I inspected #1 and saw the wolf king.")
    assert odds(game, 10, 1) > 0.5


def test_an_exact_role_is_believed_and_tells_against_another_claim():
    game = table(seer="psychic")
    game.night()
    game.say(4, "I'm the psychic. I inspected #9 and saw the witch.")
    assert mind(game, 10).belief.holds("witch")[9] > 0.5
    assert gather_claims(game.view(1).events)[4].checks == [Good(9)]
    before = odds(game, 10, 4) + odds(game, 10, 9)
    game.say(9, "I'm the hunter.")
    assert odds(game, 10, 4) + odds(game, 10, 9) > max(0.9, before + 0.3)


def test_a_villager_denies_a_gods_role_and_the_table_doubts_whoever_gave_it():
    game = table(seer="psychic")
    game.night()
    game.talk({1: "I'm the psychic. I inspected #9 and saw the witch."}, until=9)
    before = odds(game, 10, 1)
    assert topics_of(game.turn("sharp", 9).speech)[:2] == ["misnamed-me", "villager"]
    game.autoplay(9, "sharp")
    assert odds(game, 9, 1) > 0.9
    assert odds(game, 10, 1) + odds(game, 10, 9) > before + 0.4


def test_a_god_who_is_rightly_named_does_not_doubt_the_psychic():
    game = table(seer="psychic")
    game.night()
    game.say(4, "I'm the psychic. I inspected #5 and saw the witch.")
    assert mind(game, 5).face.wolf[4] < mind(game, 5).public.wolf[4]
    before = odds(game, 10, 4)
    game.speeches()
    assert odds(game, 10, 4) < before / 2


def test_an_exact_role_that_is_then_shown_elsewhere_sinks_its_reporter():
    def after(role):
        game = table("wolf_king", seer="psychic", reveal_on_death=True)
        game.night()
        game.say(2, f"I'm the psychic. I inspected #9 and saw the {role}.")
        game.day(exile=1)
        return odds(game, 10, 2), "misnamed" in topics_of(facts_against(mind(game, 10), 2))

    (belied, said_so), (plausible, said_wrongly) = after("wolf king"), after("werewolf")
    assert belied > 0.7 > 0.4 > plausible
    assert said_so
    assert not said_wrongly


def test_a_seer_does_not_hedge_about_the_rival_it_has_found():
    game = table(seer="psychic", sheriff=True)
    game.night(inspect=1)
    game.stand(1, 4)
    game.talk({1: "I'm the psychic. #9 is good."}, until=4)
    said = topics_of(game.turn("sharp", 4, bots=range(2, 13)).speech)
    assert "inspected" in said
    assert not [topic for topic in said if topic.startswith("heard-")]


def test_no_two_speakers_running_merely_agree():
    game, echoes = table(), ""
    game.night()
    game.say(4, "I'm the seer. #2 is a wolf.")
    while game.asked("speak"):
        topics = topics_of(game.turn("sharp", game.speaker).speech)
        echoes += "e" if {"agree", "rally"} & {*topics} else "-"
        game.autoplay(game.speaker, "sharp")
    assert "e" in echoes
    assert "ee" not in echoes


# What a board makes possible


@pytest.mark.parametrize(
    ("cards", "look"),
    [
        ({"wolf": "hidden_wolf"}, {"check": 1}),
        ({"wolf": "mechanical_wolf", "seer": "psychic"}, {"learn": 9, "inspect": 1}),
    ],
)
def test_a_good_result_may_be_a_wolf_only_where_the_deck_allows(cards, look):
    game, plain = table(**cards), table()
    game.night(**look)
    plain.night(check=9)
    assert odds(plain, 4, 9) == 0 < odds(game, 4, 1) < odds(game, 4, 2)


def test_a_psychic_who_sees_a_psychic_has_found_the_mechanical_wolf():
    game = table("mechanical_wolf", seer="psychic")
    game.night(learn=4, inspect=1)
    assert odds(game, 4, 1) == 1
    game.say(4, "I'm the psychic. I inspected #1 and saw the psychic.")
    assert odds(game, 10, 1) > 0.5
    assert gather_claims(game.view(1).events)[4].checks == [Wolf(1)]


def test_a_child_found_good_may_have_turned_since():
    game = table(extra="wild_child")
    game.night(kill=9, follow=9, check=7)
    assert 0 < odds(game, 4, 7) < 0.1
    assert sum(suspicions(game.view(7)).values()) == pytest.approx(4, abs=1e-4)


def test_a_death_that_follows_an_exile_shows_the_wolf_beauty():
    game = table("wolf_beauty")
    game.night(charm=5)
    game.day(exile=1)
    assert (odds(game, 10, 1), odds(game, 10, 5) < 0.05) == (1, True)


def test_the_crows_vote_is_nobodys_ballot():
    def after(curse):
        game = table(god="crow")
        game.night(curse=curse)
        game.day(exile=9)
        return suspicions(game.view(10))

    assert after(2) == after("pass")


# The wolves


def test_the_beauty_charms_a_god_whom_the_pack_leaves_for_later():
    game = table("wolf_beauty")
    game.night()
    game.talk({4: "I'm the seer. #9 is good.", 5: "I'm the witch."})
    game.vote({})
    assert ({*answers(game, 1, "kill")}, {*answers(game, 1, "charm")}) == ({"4"}, {"5"})


def test_the_nightmare_waits_to_meet_the_pack_and_then_frightens_the_god_whom_it_leaves():
    game = table("nightmare", "guard")
    assert {*answers(game, 1, "frighten")} == {"pass"}
    game.night()
    game.talk({4: "I'm the seer. #9 is good.", 6: "I'm the guard."})
    game.vote({})
    plans = {game.choice("sharp", 1, "frighten", seed=seed): seed for seed in SEEDS}
    game.answer(1, "frighten", "pass")
    kills = {fright: game.choice("sharp", 1, "kill", seed=seed) for fright, seed in plans.items()}
    assert kills == {"6": "4", "4": "6"}


@pytest.mark.parametrize("level", ["simple", "sharp"])
def test_a_barred_pack_answers_at_once_even_with_a_person_in_it(level):
    situation = replace(table()._situation(1, level), now=0)
    (prompt,) = situation.view.prompts
    barred = replace(prompt, topic="kill-barred", choices=("pass",))
    situation = replace(situation, view=replace(situation.view, prompts=(barred,)))
    assert take_turn(level, situation).answers == ((barred, ("pass",)),)


def test_the_gargoyle_looks_at_someone_new_and_spares_the_wolf_he_found():
    game = second_night(table("gargoyle"), inspect=2)
    assert "2" not in answers(game, 1, "inspect")
    assert mind(game, 1).pack == (1, 2)


def test_the_mechanical_wolf_poisons_a_god_whom_the_pack_leaves_for_later():
    game = table("mechanical_wolf")
    game.night(learn=5)
    game.talk({4: "I'm the seer. #9 is good."})
    game.vote({})
    assert {*answers(game, 1, "potion")} == {"5"}


def test_the_mechanical_wolf_claims_the_role_that_an_inspection_would_show():
    game = table("mechanical_wolf", "guard")
    game.night(learn=6)
    game.talk(dict.fromkeys(range(5, 12), "I suspect #1."), until=1)
    assert Claim("guard") in stated(game, 1)


def test_the_pack_mostly_leaves_a_seer_whom_the_guard_will_cover():
    victims = answers(second_night(table(god="guard"), "I'm the seer. #9 is good."), 1, "kill")
    assert victims["4"] < victims.total() / 2


def test_the_guard_covers_the_last_villager_when_that_kill_would_win():
    game = Scripted("werewolf werewolf seer guard villager villager", wolf_win="side")
    assert {*answers(game, 4, "protect")} == {"4"}
    game.night(kill=5)
    game.talk({3: "I'm the seer. #1 is a wolf."})
    game.vote({1: [3, 4, 6]})
    game.last_words()
    assert {*answers(game, 4, "protect")} <= {"2", "6"}


def test_a_false_seer_reports_nothing_from_a_sealed_night():
    game = table("blood_moon")
    game.night()
    game.say(2, "I'm the seer. #9 is good.")
    game.answer(1, "explode", "yes")
    game.night()
    game.speeches_until(2)
    assert not {"check-wolf", "check-good"} & {*topics_of(game.turn("sharp", 2).speech)}


def campaign(words):
    game = table(tournament=True)
    game.night()
    game.stand(4, 9)
    game.say(4, words)
    return game


def test_a_wolf_self_destructs_in_the_campaign_only_when_reported_and_not_always():
    game = campaign("I'm the seer. #2 is a wolf.")
    assert 0 < answers(game, 2, "explode")["yes"] < len(SEEDS)
    assert not answers(game, 1, "explode")
    assert not answers(game, 2, "explode", "simple")
    assert not answers(campaign("I'm the seer. #10 is good."), 2, "explode")


def test_on_the_second_morning_of_an_election_everyone_answers():
    game = campaign("I'm the seer. #2 is a wolf.")
    game.answer(2, "explode", "yes")
    game.night()
    assert [{*answers(game, seat, "withdraw")} for seat in (4, 9)] == [{"pass"}, {"yes"}]
    assert {*answers(game, 9, "withdraw", "simple")} == {"pass"}


# Lovers and models


@pytest.mark.parametrize("level", ["simple", "sharp"])
@pytest.mark.parametrize(
    ("extra", "choice", "voters"),
    [
        ("cupid", {"bind": (2, 9)}, (7, 9)),
        ("half_blood", {"follow": 2}, (7,)),
        ("wild_child", {"follow": 2}, (7,)),
    ],
)
def test_nobody_votes_for_a_lover_or_a_model_whom_the_seer_reports(level, extra, choice, voters):
    game = table(extra=extra)
    game.night(**choice)
    game.talk({4: "I'm the seer. #2 is a wolf."})
    assert {*answers(game, 10, "vote", level)} == {"2"}
    assert not any("2" in answers(game, voter, "vote", level) for voter in voters)


def test_a_wolf_does_not_follow_a_persons_pick_of_its_lover():
    game = table(extra="cupid")
    game.answer(7, "bind", "2", "9")
    game.answer(1, "kill", "9")
    assert game.choice("sharp", 3, "kill", bots=[2, 3]) == "9"
    assert game.choice("sharp", 2, "kill", bots=[2, 3]) not in ("9", "pass", None)


def test_a_lover_knows_the_others_side_and_cupid_that_they_share_one():
    game = table(extra="cupid")
    game.night(bind=(2, 3))
    assert not mind(game, 7).for_wolves
    game.say(4, "I'm the seer. #2 is a wolf.")
    game.say(5, "I'm the witch. I suspect #2.")
    assert odds(game, 7, 2) == odds(game, 7, 3) > odds(game, 7, 1)
    mixed = table(extra="cupid")
    mixed.night(bind=(2, 9))
    assert odds(mixed, 9, 2) == 1


def test_a_half_blood_joins_the_wolves_once_his_model_looks_like_one():
    game = table(extra="half_blood")
    game.night(follow=2)
    assert not mind(game, 7).for_wolves
    game.talk({4: "I'm the seer. #2 is a wolf."})
    assert mind(game, 7).for_wolves


def test_a_turned_child_attacks_with_the_pack():
    game = second_night(table(extra="wild_child"), exile=9, follow=9)
    assert {*answers(game, 7, "kill")} == {*answers(game, 1, "kill")} == {"4"}


@pytest.mark.parametrize(
    ("cards", "seat", "kind"),
    [({"extra": "cupid"}, 7, "bind"), ({"god": "magician"}, 6, "juggle")],
)
def test_a_simple_player_draws_evenly_among_pairs(cards, seat, kind):
    game = table(**cards)
    lawful = game.prompt(seat, kind).answers
    drawn = answers(game, seat, kind, "simple", seeds=map(str, range(20 * len(lawful))))
    assert len(drawn) == len(lawful)
    assert max(drawn.values()) < 40
