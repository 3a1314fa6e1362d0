"""What a player reads is true of their own table: its deck, its house rules and what happened."""

import pytest

from tests.rules.classic.village import Village, seated
from tests.test_role_wording import at, ending_of, read, replay_of, with_a_turned_child, with_lovers
from tests.web.test_replay_steps import secret
from wolfmoot.languages import LANGUAGES
from wolfmoot.model.message import plain
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.wording import card, events, prompts, reference


def card_of(game, seat):
    return read(card.whole(game._journal, seat))


def log_of(game):
    game.causes()
    return read(events.log(game.told("ended")[0]))


def test_the_card_and_the_ending_say_who_counts_as_a_villager():
    game = Village("werewolf wild_child seer witch hunter half_blood")
    assert "Counted as villagers: Half-Blood and Wild Child (until turned)." in card_of(game, 1)
    game.night(kill=6, follow={2: 6, 6: 3})
    assert "Nobody is left who counts as a villager: Half-Blood and Wild" in ending_of(game)
    assert "plain" not in ending_of(game) + "".join(card_of(game, seat) for seat in range(1, 7))


def test_a_table_of_plain_villagers_is_told_of_no_others():
    game = Village("werewolf villager seer witch hunter guard")
    assert "all the plain villagers" in card_of(game, 1)
    assert "Counted" not in card_of(game, 1)
    game.night(kill=2)
    assert "Every plain villager is dead." in ending_of(game)


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({}, "can save yourself on the first night only"),
        ({"tournament": True}, "can never save yourself"),
        ({"tournament": True, "witch_self_save": "always"}, "can save yourself on any night"),
    ],
)
def test_the_witch_is_told_her_tables_rule(options, rule):
    game = Village(seated("werewolf witch", 6), **options)
    here = reference.Here(game.scene.deck, game.scene.options)
    for told in (card_of(game, 2), read(reference.one_role(CLASSIC, "witch", here))):
        assert f"one a night. At this table you {rule}." in told


def test_the_start_spells_out_the_tournament_rules_that_hold():
    def start(**options):
        game = Village(seated("werewolf witch", 6), **options)
        return read(events.tell(game.told("started")[0], "classic")).partition("rules mean:")[2]

    assert "Sheriff: on" in start(tournament=True)
    assert "self-save: Never" in start(tournament=True, sheriff=False)
    assert "Sheriff" not in start(tournament=True, sheriff=False)
    assert start(sheriff=True) == ""


@pytest.mark.parametrize(("harm", "word"), [("kill", "attack"), ("potion", "poison")])
def test_the_log_and_the_replay_say_what_a_dream_stopped(harm, word):
    game = Village(seated("werewolf dreamweaver witch", 6))
    game.night(dream=4, **{harm: 4})
    assert f"#2, the Dreamweaver, kept #4 safe from the {word}." in log_of(game)
    said = [plain(step.item.lines[0]) for step in secret(replay_of(game))]
    assert any(line.endswith(f"safe from the {word}.") for line in said)


def test_a_mechanical_wolfs_protection_has_a_line_and_a_guards_has_none():
    game = Village(seated("werewolf mechanical_wolf guard witch", 8))
    game.night(learn=3, protect=5, kill=5)
    game.day()
    game.night(protect={2: 6}, potion=6)
    kept = [line for line in log_of(game).splitlines() if "safe from" in line]
    assert kept == ["• #2, the Mechanical Wolf, kept #6 safe from the poison."]


def test_where_a_deed_landed_is_part_of_its_line():
    game = Village(seated("werewolf magician seer", 7))
    game.night(juggle=(4, 5), kill=4, check=4)
    moved = [line for line in log_of(game).splitlines() if "exchange sent" in line]
    assert moved == [
        "• #3 checked #4: good. The exchange sent that to #5 instead.",
        "• The wolves attacked #4. The exchange sent that to #5 instead.",
    ]


def test_a_blast_in_the_election_says_what_becomes_of_the_badge():
    def offers(game):
        return read(prompts.ask(q) for q in game._state.questions if q.kind == "explode")

    games = {}
    for rule in ("one", "two"):
        deal = seated("werewolf werewolf white_wolf_king seer", 10)
        games[rule] = game = Village(deal, sheriff=True, campaign_self_destruct=rule)
        game.night()
        game.stand(4, 5)
    assert offers(games["one"]).count("The badge is destroyed") == 3
    assert offers(games["two"]).count("put off until tomorrow") == 3
    game.answer(1, "explode", "yes")
    game.night()
    assert offers(game).count("The badge is destroyed") == 2


def test_a_turned_childs_card_leads_with_the_werewolf():
    lines = card_of(with_a_turned_child(), 2).splitlines()
    assert lines[0] == "#2, you are the Werewolf (Wolves)."
    assert lines[-1] == "You began the game as the Wild Child."


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_mechanical_wolf_is_told_what_each_role_gives_him(language):
    deal = "mechanical_wolf seer psychic guard witch wolf_king werewolf villager villager"
    gifts = {}
    for teacher in range(2, 9):
        game = Village(deal)
        game.answer(1, "learn", str(teacher))
        (learned,) = game.told("learned")
        gifts[learned.power] = read(events.tell(learned, "classic"), language)[-20:]
    assert list(gifts) == ["check", "inspect", "protect", "potion", "shoot", "strike", "none"]
    assert len(set(gifts.values())) == len(gifts)


def test_a_lovers_death_is_by_night_or_by_day():
    by_night, by_day = with_lovers(5, 6), with_lovers(5, 6)
    by_night.night(kill=5)
    by_day.night()
    by_day.exile(5)
    for game, when in ((by_night, "night"), (by_day, "day")):
        game.causes()
        assert f"died of a broken heart on {when} 1" in ending_of(game)


@pytest.mark.parametrize(
    ("board", "role"), [("blood_moon12", "Demon Hunter"), ("gargoyle12", "Gravekeeper")]
)
def test_the_night_order_says_who_starts_on_the_second_night(board, role):
    assert f"{role} (from the second night)" in read(reference.order(CLASSIC, at(board)))
