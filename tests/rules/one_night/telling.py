"""Shorthand for telling a One Night game."""

from wolfmoot import Game

CENTRE = ("c1", "c2", "c3")


def deal(seats, centre="villager villager werewolf", *, seed=1, **options):
    return Game("one-night", deal=[*seats.split(), *centre.split()], seed=seed, options=options)


def asked(game):
    """The open prompts as (seat, kind) pairs."""
    return {(prompt.seat, prompt.kind) for prompt in game.prompts}


def choices(game, seat, kind):
    (prompt,) = (p for p in game.prompts if (p.seat, p.kind) == (seat, kind))
    return prompt.choices


def shown(game):
    """What each seat has been shown. A seat that is left out has learned nothing."""
    seats = range(1, game.view(1).scene.players + 1)
    return {seat: list(game.view(seat).shown) for seat in seats if game.view(seat).shown}


def told(game, seat, kind):
    return [event for event in game.view(seat).events if event.kind == kind]


def heard(game, seat):
    """The kinds of event that reached a seat after nightfall and the order of waking."""
    kinds = [event.kind for event in game.view(seat).events]
    return kinds[kinds.index("wake_order") + 1 :]


def is_morning(game):
    return {prompt.kind for prompt in game.prompts} == {"discuss"}


def until(game, kind):
    """Let every clock run out until this is asked."""
    while not any(prompt.kind == kind for prompt in game.prompts):
        assert game.result is None
        game.expire()
    return game


def vote(game, ballots=None):
    """Go on to the vote, cast these ballots and close it. Returns the result."""
    until(game, "vote")
    for voter, target in (ballots or {}).items():
        game.answer(voter, "vote", str(target))
    game.expire()
    return game.result


def ending(game):
    if game.result is None:
        vote(game)
    return game.view(1).events[-1]


def faces(game):
    """Every card at the end, as it would be dealt."""
    return " ".join(ending(game).faces)


def roles(game):
    return " ".join(ending(game).roles)


def story(game):
    return [" ".join((deed.act, *deed.places, *deed.roles)) for deed in ending(game).log]
