"""How a sharp player treats people in Classic: its ballots, fairness, answers and badge."""

import re

import pytest

from benchmarks.strength_people import Measures
from tests.players.tables import Scripted, meant, spoken, topics_of
from tests.rules.classic.village import NINE
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.players import Situation
from wolfmoot.players.sharp import suspicions
from wolfmoot.players.sharp.temperament import temperament

SEEDS = "abcdefgh"
BOTS = set(range(1, 9))
"""Seat 9 is the person."""


def morning(**options):
    game = Scripted(NINE, **options)
    game.night(check=8)
    return game


def ballots(game, seat):
    return {game.choice("sharp", seat, "vote", seed=seed) for seed in SEEDS}


def order(game):
    return game.told("speeches_opened")[-1].order


def at_last_speech(game):
    """Let all but the last speaker pass. Returns a villager who has spoken."""
    game.speeches_until(order(game)[-1])
    seat = next(seat for seat in (7, 8) if seat != game.speaker)
    game.say(seat, "I suspect #2")
    return seat


# Ballots


def test_with_no_news_it_votes_as_it_spoke():
    game = morning()
    game.talk({7: "I suspect #2", 8: "I suspect #3"})
    assert (ballots(game, 7), ballots(game, 8)) == ({"2"}, {"3"})


def test_with_no_word_of_its_own_it_votes_for_someone_who_was_named():
    game = morning()
    game.talk({9: "I suspect #5"})
    assert ballots(game, 7) == {"5"}


def test_players_share_no_tie_break():
    game = morning()
    game.speeches()
    alike = [len({game.choice("sharp", s, "vote", seed=seed) for s in (7, 8, 9)}) for seed in SEEDS]
    assert alike.count(1) <= 2


def test_it_does_not_follow_a_seer_whom_it_has_called_false():
    game = morning()
    words = {4: "I'm the seer. #1 is a wolf.", 7: "I suspect #4"}
    game.talk(words | dict.fromkeys((5, 6, 8, 9), "vote #1"))
    assert ballots(game, 7) == {"4"}


def test_of_two_suspects_it_spares_the_one_who_could_not_answer():
    game = morning()
    first, *_, last = (seat for seat in order(game) if seat < 7)
    game.say(8, f"I suspect #{last}")
    game.speeches_until(order(game)[-1])
    game.say(9, f"I suspect #{first}")
    game.speeches()
    assert ballots(game, 7) == {str(last)}


# Ordinary play


@pytest.mark.parametrize(
    ("said", "same_as"),
    [
        (["I'm a villager."], []),
        (["I checked #1: wolf."], ["I'm the seer. #1 is a wolf."]),
        (["I looked at #1 last night, he's a werewolf."], ["I checked #1: wolf."]),
        (["昨晚看了2號，是狼"], ["I checked #2: wolf."]),
        (["I'm the seer. I saw #8 is a villager."], ["I'm the seer. #8 is good."]),
        (["I saw the werewolf in centre card 1."], []),
        (["I saw #3 was the knight."], []),
        (["My badge plan is #2, then #3."], ["I'm the seer."]),
        (["I'm a wolf lol jk"], []),
        (["I'm a wolf.", "Just kidding."], []),
        (["I'm the seer. #1 is a wolf.", "I take that back."], []),
        (["I'm the witch.", "I'm a wolf lol jk"], ["I'm the witch."]),
    ],
)
def test_it_believes_the_same_after_either_way_of_talking(said, same_as):
    def odds(messages):
        game = morning()
        for text in messages:
            game.say(9, text)
        game.speeches()
        return suspicions(game.view(7))

    assert odds(said) == odds(same_as)


def test_a_guess_of_ones_own_costs_nothing_while_the_table_is_only_guessing():
    def after(words):
        game = morning()
        for seat, text in {**dict.fromkeys((4, 5, 6), "I suspect #2"), 9: words}.items():
            game.say(seat, text)
        return suspicions(game.view(7))[9]

    assert after("I suspect #8") == pytest.approx(after("I suspect #2"), abs=0.02)


def test_those_who_named_a_joker_for_the_joke_let_it_go():
    game = morning()
    game.say(9, "I'm a wolf.")
    game.talk({7: "vote #9", 8: "vote #9", 5: "vote #2", 9: "Just kidding."})
    assert ballots(game, 7) == {"2"}


def test_a_claim_is_not_forgiven_once_the_table_has_voted_on_it():
    game = morning()
    game.say(9, "I'm the seer. #8 is a wolf.")
    game.day(exile=8)
    game.last_words()
    game.night()
    game.say(9, "I'm not really the seer.")
    assert suspicions(game.view(7))[9] > 0.8


def test_it_does_not_boast_of_exiling_one_whom_the_table_takes_for_the_seer():
    game = morning()
    game.talk({4: "I'm the seer. #1 is a wolf.", 1: "I'm the seer. #5 is a wolf."})
    game.vote({4: [1, 2, 3]})
    game.last_words()
    game.night(kill=5)
    game.say(7, "I suspect #1")
    game.speeches_until(1)
    assert "answer-record" not in topics_of(game.turn("sharp", 1).speech)


# Conversation


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("question", "topics"),
    [
        ("what's your role?", {"reply-villager", "reply-no-role"}),
        ("who do you suspect?", {"reply-suspect"}),
        ("who are you voting for?", {"reply-vote"}),
        ("why?", {"reply-then-guessed"}),
        ("why do you suspect #5?", {"reply-not-accused"}),
        ("what do you think of #5?", {"reply-unsure"}),
        ("do you like cats?", {"reply-decline"}),
        ("why did you lie?", {"reply-decline"}),
        ("你今晚要驗誰？", {"reply-decline"}),
        ("왜 거짓말했어요?", {"reply-decline"}),
    ],
)
def test_having_spoken_it_answers_at_once_in_one_sentence(question, topics, language):
    game = morning()
    seat = at_last_speech(game)
    game.say(9, f"#{seat}, {question}")
    speech = game.turn("sharp", seat).speech
    assert topics_of(speech)[0] in topics
    assert len(re.findall("[.?!。？]", spoken(speech, language))) == 1
    assert [game.autoplay(seat, "sharp") for _ in range(2)] == [True, False]


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_answer_has_a_second_sentence(language):
    words = catalogue(language)
    arguments = {"place1": "1", "place2": "2", "role1": "seer"}
    keys = [f"{name}.{a}" for name in words.names("say-reply-") for a in words.attributes(name)]
    assert len(keys) > 20
    assert [key for key in keys if re.search("[.?!。？].", words.text(key, arguments))] == []


def test_with_its_speech_to_come_it_answers_then():
    game = morning()
    seat = next(seat for seat in reversed(order(game)) if seat in (7, 8))
    game.say(9, f"#{seat}, what's your role?")
    assert not game.autoplay(seat, "sharp")
    game.speeches_until(seat)
    assert {"reply-villager", "reply-no-role"} & {*topics_of(game.turn("sharp", seat).speech)}


@pytest.mark.parametrize(
    ("role", "claim", "question", "topic"),
    [
        ("witch", "I'm the witch", "why did you poison #8?", "reply-why-poisoned"),
        ("witch", "I'm the witch", "who did you poison?", "reply-poisoned"),
        ("witch", "I suspect #2", "why did you poison #8?", "reply-not-accused"),
        ("seer", "I'm the seer, #7 is good", "why did you check #7?", "reply-why-checked"),
    ],
)
def test_it_accounts_for_a_night_only_as_the_role_that_it_has_shown(role, claim, question, topic):
    game, seat = Scripted(NINE), NINE.split().index(role) + 1
    game.night(check=7, potion=8)
    game.last_words()
    game.speeches_until(order(game)[-1])
    game.say(seat, claim)
    game.say(9, f"#{seat}, {question}")
    assert topic in topics_of(game.turn("sharp", seat).speech)


def test_it_owes_no_answer_to_someone_who_has_since_died():
    game = morning()
    game.say(9, "#7, what's your role?")
    game.day()
    game.night(kill=9)
    game.speeches_until(7)
    assert "to-asker" not in topics_of(game.turn("sharp", 7).speech)


def test_a_simple_player_never_speaks_out_of_turn():
    game = morning()
    seat = at_last_speech(game)
    game.say(9, f"#{seat}, who do you suspect?")
    assert not game.autoplay(seat, "simple")


@pytest.mark.parametrize(
    ("said", "replies"),
    [
        ("I'm a villager.", {"heard-villager", "ask-suspect"}),
        ("I'm a wolf lol jk", {"heard-joke"}),
        ("I'm the seer.", {"ask-checks"}),
    ],
)
def test_the_next_speaker_shows_that_it_heard_a_person(said, replies):
    game = morning()
    game.speeches_until(9)
    game.say(9, said)
    game.answer(9, "speak", "done")
    assert replies <= {*topics_of(game.turn("sharp", game.speaker, bots=BOTS).speech)}


def test_temperaments_differ_by_seat_and_not_by_role():
    def table(deal):
        game = Scripted(deal)
        return [temperament(Situation(game.view(s), frozenset(), "seed")) for s in game.alive]

    assert table(NINE) == table(" ".join(reversed(NINE.split())))
    assert len(set(table(NINE))) > 2


# The badge


@pytest.mark.parametrize("seer", [4, 1])
def test_a_true_seer_and_a_false_one_give_a_badge_plan_and_keep_it(seer):
    game = morning(sheriff=True)
    game.stand(seer, 9)
    game.say(9, "I'm the seer. #7 is good.")
    speech = game.turn("sharp", seer).speech
    (plan,) = (said for said in speech if said.topic == "badge-plan")
    game.say(seer, spoken(speech, "en"))
    game.speeches()
    game.vote({seer: [7]})
    game.day()
    if seer == 4:
        assert game.choice("sharp", 4, "check") == plan.places[0]
    game.night(check=plan.places[0])
    game.all_answer("direction", "up")
    game.speeches_until(seer)
    assert re.search(f"(wolf|good) {plan.places[0]}", meant(game.turn("sharp", seer)))


@pytest.mark.parametrize(("planned", "heir", "wolf"), [(9, "9", False), (2, "8", True)])
def test_the_badge_tells_the_dead_seers_last_result(planned, heir, wolf):
    game = morning(sheriff=True)
    game.stand(4)
    game.say(4, f"I'm the seer. #8 is good. My badge plan is #{planned}, then #6.")
    game.day()
    game.night(kill=4, check=planned)
    assert game.choice("sharp", 4, "badge") == heir
    game.answer(4, "badge", heir)
    assert suspicions(game.view(7))[planned] == pytest.approx(float(wolf), abs=0.1)


# The den


def in_den(game, text):
    game.say(1, text)
    turn = game.turn("sharp", 2, bots={2, 3})
    return topics_of(turn.den), turn.answers[0][1][0]


def test_a_wolf_follows_what_a_person_says_in_the_den():
    game = Scripted(NINE)
    assert in_den(game, "let's take #6") == (["den-follow"], "6")
    assert in_den(game, "not #6")[1] != "6"
    assert game.view(2).heard == ()


def test_a_wolf_argues_for_killing_the_seer_but_gives_way():
    game = morning()
    game.say(4, "I'm the seer. #8 is good.")
    game.day()
    assert in_den(game, "kill #7") == (["den-argue-god"], "4")
    assert in_den(game, "kill #7") == (["den-follow"], "7")


def test_over_whole_games_ballots_follow_the_talk_and_sentences_are_fresh():
    measures = Measures(games=3, seed=3)
    assert measures.ballots()["unnamed"]["percent"] == 0
    for label, cell in measures.repeats().items():
        assert cell["percent"] < (8 if label.startswith("9") else 15)
