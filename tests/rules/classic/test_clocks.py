import pytest

from tests.rules.classic.village import NINE, SIX, TEN, Clocked
from wolfmoot import Refused
from wolfmoot.rules.core.engine import CallVote, GiveBack, Pause, Resume, SkipSpeech

NO_WITCH = "werewolf werewolf seer villager villager villager"


def act_at_once(game, kill="pass", potion="pass"):
    for kind, choice in {"check": "pass", "kill": kill, "potion": potion}.items():
        if game.question(kind):
            game.all_answer(kind, choice)
        if kind == "kill" and (still_open := game.question(kind)):
            game.wait(still_open.grace)


def in_the_speeches(deal=NINE, **options):
    game = Clocked(deal, **options)
    act_at_once(game)
    return game


def refusal(game, input):
    with pytest.raises(Refused) as refused:
        game.do(input)
    return refused.value.reason


def test_each_part_of_a_night_and_day_has_its_own_time():
    game = Clocked(TEN, sheriff=True)
    game.wait(45)
    game.all_answer("kill", 1)
    assert game.wait_for("stand") == 60
    game.answer(1, "stand", "yes")
    assert game.wait_for("last_words") == 20
    assert game.wait_for("shoot") == 30
    assert game.wait_for("badge") == 60
    assert game.question("badge").seconds == 30
    game.answer(1, "badge", 4)
    assert game.wait_for("speak") == 20
    assert game.wait_for("vote") == 9 * 40
    assert game.wait_for("kill") == 60
    assert game.wait_for("potion") == 60


def test_the_table_can_set_its_own_times():
    game = Clocked(SIX, night_time=10, speech_time=7, vote_time=9)
    assert [game.wait_for(kind) for kind in ("speak", "vote", "kill")] == [20, 6 * 7, 9]


def test_wolves_who_have_not_picked_are_reminded_once_with_thirty_seconds_left():
    game = Clocked(NINE)
    game.answer(2, "kill", 7)
    game.wait(29)
    assert game.events("reminded") == []
    game.wait(1)
    (told,) = game.events("reminded")
    assert (told.where, told.event.seats, told.event.seconds) == ("den", (1, 3), 30)
    game.wait_for("speak")
    assert game.events("reminded") == [told]


@pytest.mark.parametrize(("last_voted", "closes"), [(10, 15), (58, 60)])
def test_a_vote_closes_soon_after_the_last_voter_first_votes(last_voted, closes):
    game = in_the_speeches()
    game.do(CallVote())
    game.wait(last_voted)
    game.all_answer("vote", 7)
    game.wait(1)
    game.all_answer("vote", 8)
    game.wait_for("last_words")
    assert (game.now, game.state.dead) == (closes, (8,))


def test_a_masked_night_lasts_a_secret_while_whoever_is_awake():
    lengths = set()
    for seed in "abcdef":
        games = [
            Clocked(deal, seed=seed, people=(5, 6), night="masked") for deal in (SIX, NO_WITCH)
        ]
        for game in games:
            act_at_once(game)
            game.wait_for("speak")
        (length,) = {game.now for game in games}
        lengths.add(length)
    assert len(lengths) == 6
    assert min(lengths) >= 15 and max(lengths) <= 30


def test_nobody_waits_for_a_mask_with_one_person_left_alive():
    game = Clocked(NINE, people=(7, 8), night="masked")
    act_at_once(game, kill=7)
    assert game.wait_for("last_words") > 0
    game.wait_for("kill")
    act_at_once(game)
    assert game.wait_for("speak") == 0


@pytest.mark.parametrize(("deal", "length"), [(SIX, 120), (NO_WITCH, 60)])
def test_a_fixed_night_takes_the_longest_that_its_deck_could_need(deal, length):
    prompt, slow = Clocked(deal, night="fixed"), Clocked(deal, night="fixed")
    act_at_once(prompt)
    assert prompt.wait_for("speak") == slow.wait_for("speak") == length


def test_a_fixed_night_is_as_long_with_the_witch_dead():
    game = Clocked(NINE, night="fixed")
    act_at_once(game, kill=5)
    game.wait_for("kill")
    act_at_once(game)
    assert game.wait_for("speak") == 120


@pytest.mark.parametrize(("night", "least", "most"), [("masked", 5, 15), ("fixed", 60, 60)])
def test_the_hush_after_a_death_is_the_same_for_a_villager_a_king_and_a_poisoned_king(
    night, least, most
):
    no_king_first = (
        "villager werewolf werewolf seer witch knight wolf_king villager villager villager"
    )
    lengths, publics = set(), []
    for deal, kill, potion in [(no_king_first, 1, "pass"), (TEN, 1, "pass"), (TEN, "pass", 1)]:
        game = Clocked(deal, people=(8, 9), night=night)
        act_at_once(game, kill, potion)
        game.wait_for("last_words")
        game.answer(1, "last_words", "done")
        if game.question("shoot"):
            game.answer(1, "shoot", "pass")
        lengths.add(game.wait_for("speak"))
        publics.append(game.public)
    (length,) = lengths
    assert least <= length <= most
    assert publics[0] == publics[1] == publics[2]


def test_there_is_no_hush_where_the_deck_holds_no_shooter():
    game = Clocked(NINE, night="fixed")
    act_at_once(game, kill=7)
    game.wait_for("last_words")
    game.answer(7, "last_words", "done")
    assert game.question("speak")


def test_the_host_can_skip_a_speech_or_last_words_and_nothing_else():
    game = Clocked(NINE)
    assert refusal(game, SkipSpeech()) == "nobody-speaking"
    act_at_once(game, kill=7)
    game.do(SkipSpeech())
    game.do(SkipSpeech())
    order = game.events("speeches_opened")[0].event.order
    assert game.state.floor.seats == (order[1],)


def test_the_host_can_call_the_vote_only_in_the_ordinary_speeches():
    game = Clocked(NINE)
    assert refusal(game, CallVote()) == "no-vote-to-call"
    act_at_once(game)
    game.do(CallVote())
    assert [question.kind for question in game.state.questions] == ["vote"]
    game.answer(1, "vote", 4)
    game.answer(4, "vote", 1)
    game.wait_for("speak")
    assert refusal(game, CallVote()) == "no-vote-to-call"


def test_a_lost_duel_costs_the_speaker_no_time_and_gives_none():
    game = in_the_speeches()
    speech = game.state.floor
    assert speech.seats != (6,)
    game.wait(10)
    game.answer(6, "duel", 4)
    assert game.state.questions == (speech,)


def test_a_pause_stops_the_clock_and_the_buttons():
    game = in_the_speeches()
    game.wait(10)
    game.do(Pause())
    game.wait(5000)
    with pytest.raises(Refused, match="paused"):
        game.answer(6, "duel", 1)
    game.do(Resume())
    assert game.state.due - game.now == 30


def test_time_lost_to_an_outage_is_given_back():
    game = in_the_speeches()
    game.wait(30)
    game.do(GiveBack(20))
    assert game.state.due - game.now == 30
