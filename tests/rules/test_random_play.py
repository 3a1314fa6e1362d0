"""The suite that every game must pass. `benchmarks/random_games.py` plays many more games."""

from functools import cache
from itertools import count

import pytest
from msgspec.structs import replace

from tests.rules import twins
from tests.rules.random_play import play_randomly
from tests.rules.twins import Leak, Twins
from wolfmoot.languages import LANGUAGES
from wolfmoot.rules.classic.death import Hush
from wolfmoot.rules.classic.role import role_of
from wolfmoot.rules.codec import kinds_of
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.events import Event, Warned
from wolfmoot.rules.core.play import Play
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.state import State
from wolfmoot.rules.core.types import Refused
from wolfmoot.rules.games import GAMES
from wolfmoot.wording import prompts
from wolfmoot.wording.events import tell
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

every_game = pytest.mark.parametrize("name", GAMES)
INPUTS = 25_000
TWIN_GAMES = 150


@cache
def audits(name):
    """The shorter a game is, the more of them are played."""
    played, inputs = [], 0
    while inputs < INPUTS:
        played.append(play_randomly(GAMES[name], seed=len(played)))
        inputs += played[-1].inputs.total()
    return played


def stretches(name):
    return [Twins(GAMES[name], seed).play() for seed in range(TWIN_GAMES)]


@every_game
def test_random_games_end_with_every_invariant_kept(name):
    assert all(audit.state.ending for audit in audits(name))
    assert {role for audit in audits(name) for role in audit.scene.deck} == set(GAMES[name].roles)
    met = {outcome for audit in audits(name) for outcome in audit.inputs}
    assert met >= {"too-late", "not-yours", "not-a-choice", "paused", "night-is-silent"}
    assert met >= {"nothing-to-extend", "nothing-to-take-back"}
    assert {engine.Extend, engine.TakeBack} <= {kind for a in audits(name) for kind in a.accepted}


def test_random_play_reaches_every_kind_of_event():
    met = {type(told.event) for name in GAMES for audit in audits(name) for told in audit.told}
    assert met == set(kinds_of(Event))


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_all_that_random_play_tells_or_asks_has_words(name, language):
    translator = Translator(language)
    phrases = {said for audit in audits(name)[:100] for said in _phrases(audit, translator)}
    assert len(phrases) > 100
    for said in phrases:
        translator.text(said)  # Raises for a missing entry or argument.


def _phrases(audit, translator):
    scene = Scene()
    for told in audit.told:
        yield from tell(told.event, audit.state.game)
        yield from (Phrase(f"label-{label}") for label in _labels(told, audit.state))
        if told.where == "table":
            told.event.mark(scene)
        yield Phrase(f"phase-{scene.phase}")
        yield from (Phrase(f"badge-{badge}") for badge in scene.badges)
    for question in audit.asked:
        yield from (prompts.ask(question), prompts.title(question.topic))
        for value in question.choices:
            yield phrase("answer-one", choice=prompts.choice(translator, question.kind, value))


def _labels(told, state):
    shown = {label for seat in told.seats for _, label in told.event.shows(seat)}
    return shown - GAMES[state.game].roles.keys()


@every_game
def test_games_that_differ_only_in_secrets_look_the_same_to_a_seat(name):
    compared = stretches(name)
    # The comparison means something only if it often lasts: to the very end, or for days.
    assert sum(stretch.parted_by == "ended" for stretch in compared) > TWIN_GAMES / 3
    days = max(audit.state.day for audit in audits(name))
    assert sum(stretch.day >= min(days, 3) for stretch in compared) > TWIN_GAMES / 4
    wanted = {"warned", "unready", *(["free_talk_opened"] if name == "classic" else [])}
    assert wanted <= {kind for stretch in compared for kind in stretch.kinds}
    by_day = [stretch for stretch in compared if "vote_opened" in stretch.kinds]
    assert {role for stretch in by_day for role in stretch.moved} == set(GAMES[name].roles)


# Each fault below is planted, to show that the checks above would find it.


def tell_the_next_seat_too(patch):
    confide = Play.confide

    def careless(play, seat, event):
        confide(play, seat, event)
        if event.kind != "dealt":
            confide(play, seat % play.state.players + 1, event)

    patch.setattr(Play, "confide", careless)


def draw_ids_from_the_deal(patch):
    def careless(play, *purpose):
        return Chance(play.state.deal, play.state.announced, *purpose)

    patch.setattr(Play, "chance", careless)


def wait_according_to_the_deal(patch):
    keep_secret = Play.keep_secret

    def careless(play, *bounds, full):
        if play.dealt(1) < play.dealt(2):
            keep_secret(play, *bounds, full=full)

    patch.setattr(Play, "keep_secret", careless)


def let_computer_players_draw_afresh(patch):
    take_turn, seeds = twins.take_turn, map(str, count())
    patch.setattr(
        twins,
        "take_turn",
        lambda level, situation: take_turn(level, replace(situation, seed=next(seeds))),
    )


@every_game
@pytest.mark.parametrize(
    "plant",
    [
        tell_the_next_seat_too,
        draw_ids_from_the_deal,
        wait_according_to_the_deal,
        let_computer_players_draw_afresh,
    ],
)
def test_a_planted_leak_is_found(name, plant, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(Leak):
        stretches(name)


def test_a_hush_that_follows_only_a_real_shooter_is_found(monkeypatch):
    monkeypatch.setattr(Hush, "_might_shoot", lambda hush, play: role_of(play, hush.seat).shoots)
    with pytest.raises(Leak, match="Hushed"):
        stretches("classic")


def test_a_warning_that_names_those_who_act_in_secret_is_found(monkeypatch):
    def careless(play, question, left):
        play.amend(replace(question, remind=None))
        play.announce(Warned(play.state.den, round(left)))

    monkeypatch.setattr(engine, "_remind", careless)
    with pytest.raises(Leak, match="Warned"):
        stretches("classic")


def test_a_shot_that_only_a_real_shooter_is_asked_about_is_found(monkeypatch):
    ask = Play.ask

    def careless(play, *arguments, **options):
        if options.get("topic") != "shoot-none":
            ask(play, *arguments, **options)

    monkeypatch.setattr(Play, "ask", careless)
    with pytest.raises(Leak, match="waits for a shot"):
        stretches("classic")


def change_the_state_and_then_refuse(patch):
    def careless(self, play):
        play.state.options["night"] = "changed"
        raise Refused("not-paused")

    patch.setattr(engine.Resume, "apply", careless)


def never_be_due(patch):
    patch.setattr(State, "due", None)


@every_game
@pytest.mark.parametrize(
    ("plant", "complaint"),
    [(change_the_state_and_then_refuse, "changed the state"), (never_be_due, "never due")],
)
def test_a_planted_fault_is_found(name, plant, complaint, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=complaint):
        for seed in range(100):
            play_randomly(GAMES[name], seed)
