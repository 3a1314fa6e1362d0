"""One Night tables at which sharp players sit."""

from tests.players.tables import spoken
from wolfmoot import Game
from wolfmoot.players import Situation, take_turn
from wolfmoot.rules.one_night.roles import ROLES

CARDS = [id for id, role in ROLES.items() for _ in range(role.most)]


def any_deal(draw, players):
    while True:
        deal = draw.sample(CARDS, players + 3)
        if any(ROLES[card].wolf for card in deal):
            return deal


def after_night(deal, *moves, seed=1, **options):
    """A game at dawn. `deal` is one string, a move is a seat and its choices, and others pass."""
    game = Game("one-night", deal=deal.split(), seed=seed, options=options)
    for seat, *choices in moves:
        while not game.view(seat).prompts:
            game.expire()
        game.answer(seat, game.view(seat).prompts[0].kind, *choices)
    while game.view(1).scene.dark:
        game.expire()
    return game


def talk(game, *said):
    for seat, text in said:
        game.say(seat, text)


def turn_of(game, seat, seed="bots", *, bots=None, now=None):
    return take_turn("sharp", Situation(game.view(seat), frozenset(bots or game.alive), seed, now))


def speak(game, seat, seed="bots", **situation):
    """Let the seat say what it has to say, and return that."""
    speech = turn_of(game, seat, seed, **situation).speech
    if speech:
        game.say(seat, spoken(speech, "en"))
    return speech


def topics(speech):
    return [said.topic.removeprefix("night-") for said in speech]


def meant(speech):
    return tuple(dict.fromkeys(statement for said in speech for statement in said.means))


def ballot(game, seat):
    if game.view(seat).scene.phase == "discussion":
        game.expire()
    ((_, (target,)),) = turn_of(game, seat).answers
    return int(target)
