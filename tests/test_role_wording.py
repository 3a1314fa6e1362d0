"""What a player reads stays true of the roles that change sides, add votes and die together."""

import random
import re
from pathlib import Path

import pytest
from msgspec import json

import wolfmoot
from tests.rules.classic.village import Village
from tests.web.test_replay_steps import replayed, secret
from wolfmoot.host.tables import cancelled
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.model.message import plain
from wolfmoot.model.person import WEB, Channel
from wolfmoot.model.table import Player, Table
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARDS
from wolfmoot.rules.core.events import Told
from wolfmoot.views.replay.record import Record
from wolfmoot.wording import events, lobby, prompts, recap, reference
from wolfmoot.wording.card import goal, present
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator

RULES = "\n".join(
    path.read_text(encoding="utf-8")
    for path in (Path(wolfmoot.__file__).parent / "rules" / "classic").rglob("*.py")
)
CUPID = "werewolf werewolf seer cupid villager villager villager"
WILD = "werewolf wild_child seer villager villager villager villager"


def read(phrases, language="en"):
    return "\n".join(map(plain, Translator(language).lines(*phrases)))


def at(board, **options):
    resolved = CLASSIC.resolve({"board": board, **options})
    return reference.Here(CLASSIC.deck(12, resolved), resolved)


def table_of(game):
    players = tuple(Player(f"P{seat}", bot=True) for seat in game._state.seats)
    return Table("code", Channel(WEB, "", ""), "classic", "en", None, players, 0)


def replay_of(game):
    return replayed(Record.of(table_of(game), game._journal))


def ending_of(game):
    return read(events.tell(game.told("ended")[0], "classic"))


def card(game, seat):
    view = game.view(seat)
    now, team = present("classic", view.role, view.events)
    return now, team, read(goal(view.scene, now, team))


def with_lovers(one, two):
    game = Village(CUPID, wolf_win="side")
    game.answer(4, "bind", str(one), str(two))
    return game


def with_a_turned_child(**options):
    game = Village(WILD, **options)
    game.answer(2, "follow", "4")
    game.night()
    game.day(exile=4)
    return game


def test_every_cause_of_death_and_deed_in_the_rules_is_worded():
    keys = {f"died-{name}" for name in re.findall(r'Cause\("([\w-]+)"', RULES)}
    keys |= {f"deed-{act}" for act in re.findall(r'\.log\("([\w-]+)"', RULES)}
    picks = re.findall(r'record_pick\(play, choice, "([\w-]+)"', RULES)
    keys |= {f"deed-{act}{passed}" for act in picks for passed in ("", "-nobody")}
    assert len(keys) > 40
    assert {key for key in keys if key not in catalogue("en")} == set()


@pytest.mark.parametrize("board", BOARDS)
def test_a_game_on_each_board_can_be_read_in_every_language(board):
    rng, deck = random.Random(board), list(BOARDS[board].deck)
    rng.shuffle(deck)
    game, said = Village(" ".join(deck), board=board), set()
    while not game.result:
        for question in game._state.questions:
            said |= {prompts.ask(question), prompts.title(question.topic)}
        waiting = [p for p in game.prompts if p.deadline is not None and p.answer is None]
        if waiting and rng.random() < 0.9:
            prompt = rng.choice(waiting)
            game.answer(prompt.seat, prompt.kind, *rng.choice(prompt.answers))
        else:
            game.expire()
    told = (entry.event for entry in game._journal if isinstance(entry, Told))
    said |= {line for event in told for line in events.tell(event, "classic")}
    for page in (reference.howto, reference.roles, reference.order, reference.win):
        said |= {*page(CLASSIC, at(board))}
    for language in LANGUAGES:
        assert not set("{}$*") & set(read(said, language))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_board_has_a_line_that_fits_in_a_menu(language):
    lines = [read([Phrase(f"value-board-{board}.about")], language) for board in BOARDS]
    assert len(set(lines)) == len(BOARDS)
    assert max(map(len, lines)) <= 75


@pytest.mark.parametrize(
    ("board", "waves"),
    [
        ("nightmare12", ["Nightmare", "Werewolf, Nightmare, Seer and Guard", "Witch"]),
        ("cupid12", ["Cupid (first night only)", "Werewolf and Seer", "Witch"]),
        ("hidden12", ["Werewolf, Seer and Crow", "Witch"]),
        (
            "machine12",
            [
                "Mechanical Wolf (first night only)",
                "Werewolf, Mechanical Wolf (from the second night), Guard and Psychic",
                "Witch",
            ],
        ),
    ],
)
def test_the_night_order_gives_each_wave_and_who_acts_on_some_nights_only(board, waves):
    assert re.findall(r"\d\. (.*)", read(reference.order(CLASSIC, at(board)))) == waves


@pytest.mark.parametrize("page", [reference.order, reference.howto])
def test_help_explains_lone_wolves_where_there_are_any(page):
    assert "Lone wolves: Gargoyle." in read(page(CLASSIC, at("gargoyle12")))
    assert "lone" not in read(page(CLASSIC, at("nightmare12")))


def test_help_on_winning_adds_the_roles_that_win_in_their_own_way():
    def named(here):
        return re.findall(r"(?m)^[💘🌗🐾] (?:The )?(\S+)", read(reference.win(CLASSIC, here)))

    assert named(None) == ["Cupid", "half-blood", "wild"]
    assert named(at("cupid12")) == ["Cupid"]
    assert named(at("standard12")) == []


def test_tournament_rules_are_one_item_with_any_exceptions():
    def named(**options):
        line = read(lobby.house_rules(CLASSIC, at("cupid12", **options).options))
        return re.findall(r"(?:rules: |· )([\w' -]+):", line)

    assert named() == ["Board", "Wolves' win", "Tournament rules"]
    assert named(sheriff=False) == ["Board", "Sheriff", "Wolves' win", "Tournament rules"]
    assert "self-save: Never" in read(reference.one_role(CLASSIC, "witch", at("cupid12")))


def test_a_turned_childs_card_is_a_werewolfs():
    game = with_a_turned_child()
    assert card(game, 2) == card(game, 1)
    assert game.view(2).role == "wild_child"


def test_only_a_mixed_couple_and_cupid_get_the_lovers_goal():
    mixed, alike = with_lovers(1, 5), with_lovers(5, 6)
    teams = [[card(game, seat)[1] for seat in (1, 2, 4, 5)] for game in (mixed, alike)]
    assert teams == [
        ["lovers", "wolves", "lovers", "lovers"],
        ["wolves", "wolves", "couple", "good"],
    ]
    assert "both lovers live" in card(mixed, 1)[2]
    assert "no other side can win" in card(mixed, 2)[2]


def test_an_allied_lover_who_turns_stays_with_the_lovers():
    game = Village("werewolf wild_child seer cupid villager villager villager")
    game.answer(4, "bind", "1", "2")
    game.answer(2, "follow", "5")
    game.night(kill=5)
    assert card(game, 2)[:2] == ("werewolf", "lovers")


def test_a_turned_child_is_not_said_to_have_been_dealt_a_wolf():
    game = with_a_turned_child(reveal_on_death=True)
    game.last_words()
    game.night()
    game.day(exile=2)
    assert read(events.tell(game.told("unmasked")[-1], "classic")) == "#2 was the Werewolf."


def test_a_cancelled_game_tells_of_the_turn():
    game = with_a_turned_child()
    story = read(events.who_was_who(cancelled.ending(table_of(game), game._state)))
    assert "#2: Wild Child" in story
    assert "#2 became a werewolf when their model, #4, died." in story


def test_the_ending_names_the_third_team_and_who_was_on_it():
    game = with_lovers(1, 5)
    for kill, exile in ((6, 2), (7, 3)):
        game.night(kill=kill)
        game.day(exile=exile)
        game.last_words()
    assert ending_of(game).splitlines()[:3] == [
        "🏁 Victory: Lovers and Cupid",
        "The lovers, a wolf and a good player, have outlived both sides.",
        "#1 (Werewolf), #4 (Cupid) and #5 (Villager) were a team of their own.",
    ]
    assert replay_of(game).wolves == (1, 2)


def test_the_ending_says_whose_side_the_half_blood_took():
    game = Village("werewolf half_blood seer villager villager villager")
    game.answer(2, "follow", "1")
    game.night(kill=3)
    assert "#2 (Half-Blood) played for the Wolves." in ending_of(game)
    assert "#2: Half-Blood 🏆" in ending_of(game)
    assert replay_of(game).wolves == (1,)


def test_the_recap_tells_the_exiled_from_whoever_died_with_them():
    game = with_lovers(5, 6)
    game.night()
    game.day(exile=6)
    assert "#5: died with another on day 1\n#6: exiled on day 1" in read(recap.table(game._journal))


def test_the_crows_vote_is_in_the_recap_and_on_the_replays_table():
    game = Village("werewolf crow villager villager villager villager")
    game.answer(2, "curse", "1")
    game.night()
    game.speeches()
    game.vote({1: [3], 3: [1]})
    assert "#1 gets 2, from #3 and the Crow's extra vote" in read(recap.votes(game._journal))
    added = json.decode(json.encode(replay_of(game).tables[-1].added))
    assert added == [{"role": "crow", "choice": "1", "label": "+1 Crow"}]


def test_the_replay_turns_the_child_once_the_model_is_dead():
    game = with_a_turned_child()
    game.last_words()
    game.night(kill=3)
    shown = replay_of(game)
    (step,) = (step for step in secret(shown) if "became a werewolf" in plain(step.item.lines[0]))
    assert (step.chapter, shown.tables[step.table].seats[3].dead) == ("Day 1", True)
    assert (step.cards[1].dealt, step.cards[1].face) == ("wild_child", "werewolf")
    own = [one.label for step in shown.steps for one in step.shown.get(2, ()) if one.place == "2"]
    assert own == ["wild_child", "werewolf"]


def test_the_replay_shows_an_attack_and_where_it_landed_as_one_step():
    game = Village("werewolf magician villager villager villager villager")
    game.answer(2, "juggle", "2", "3")
    game.night(kill=3)
    arrows = [[(a.seat, a.choice) for a in step.arrows] for step in secret(replay_of(game))]
    assert arrows == [[(2, "2"), (2, "3")], [(1, "3"), (3, "2")]]
