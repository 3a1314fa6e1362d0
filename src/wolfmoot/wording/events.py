"""Events as sentences. A new kind of event needs only its catalogue entry."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from wolfmoot.languages import catalogue
from wolfmoot.rules.classic.resolver import REDIRECTED
from wolfmoot.rules.core.events import (
    Dealt,
    Deed,
    Ended,
    Event,
    Reminded,
    Started,
    VoteClosed,
    Warned,
)
from wolfmoot.rules.core.statements import Remark, Statement
from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat
from wolfmoot.rules.games import GAMES
from wolfmoot.wording.execution import no_dead_wolf
from wolfmoot.wording.lobby import house_rules, tournament_rules
from wolfmoot.wording.phrase import (
    Argument,
    Listed,
    Phrase,
    Who,
    deck,
    introduction,
    phrase,
    place,
    role,
    seats,
    side,
)
from wolfmoot.wording.villagers import counted

_PRINTERS: dict[str, Callable[[Any], Argument]] = {"seat": Who, "place": place, "role": role}
_seat_and_day = attrgetter("seat", "day")
BLANK = Phrase("blank")


def tell(event: Event, game: str) -> list[Phrase]:
    match event:
        case Started():
            started = phrase("event-started", players=event.players, deck=deck(event.deck))
            rules, options = GAMES[game], event.options
            return [started, *house_rules(rules, options), *tournament_rules(rules, options)]
        case Dealt():
            team = side(GAMES[game].roles[event.role])
            dealt = phrase("event-dealt", seat=Who(event.seat), role=role(event.role), team=team)
            return [dealt, *introduction(game, event.role)]
        case Reminded():
            waiting = seats(event.seats, ping=True)
            return [phrase("event-reminded", seats=waiting, seconds=event.seconds)]
        case Warned():
            waiting = seats(event.seats, ping=True)
            minutes = round(event.seconds / 60) if event.seconds > 55 else 0
            return [phrase("event-warned", seats=waiting, seconds=event.seconds, minutes=minutes)]
        case VoteClosed():
            return list(ballots(event))
        case Ended():
            why = (*verdicts(event), *played_for(event, game), *no_dead_wolf(event, game))
            return [*why, BLANK, *who_was_who(event)]
    return [] if event.quiet else [phrase(f"event-{event.kind}", **_fields(event))]


def who_was_who(ending: Ended) -> list[Phrase]:
    """Everyone's card, and every secret action."""
    return [*_cards(ending), *stood_in(ending), *([BLANK, *log(ending)] if ending.log else [])]


def statement(said: Statement) -> Phrase:
    """A statement as its speaker would put it."""
    return phrase(f"statement-{said.kind}", **_fields(said))


def remark(said: Remark, language: str) -> Phrase:
    key = f"say-{said.topic}"
    wordings = catalogue(language).attributes(key)
    arguments = _numbered(said.places, said.roles)
    everywhere = Listed(tuple(map(place, said.places)))
    key += "." + wordings[said.wording % len(wordings)]
    return phrase(key, **arguments, places=everywhere, number=said.number)


def deed(done: Deed) -> Phrase:
    sentence = phrase(f"deed-{done.act}", **_numbered(done.places, done.roles))
    return phrase("stand-in-deed", deed=sentence) if done.stand_in else sentence


def stood_in(ending: Ended) -> Iterator[Phrase]:
    """What stand-ins did by day, in a line for each seat and day."""
    if ending.stood_in:
        yield from (BLANK, Phrase("ending-stand-ins"))
    in_order = sorted(ending.stood_in, key=_seat_and_day)
    for (seat, day), done in groupby(in_order, _seat_and_day):
        acts = Listed(tuple(Phrase(f"stood-in-{one.act}") for one in done))
        yield phrase("bullet", text=phrase("stood-in", seat=Who(seat), day=day, acts=acts))


def verdicts(ending: Ended) -> Iterator[Phrase]:
    """Who won, and then why.

    A fact that decides for two teams is one sentence in the catalogues, and is said once.
    """
    teams = Listed(tuple(Phrase(f"team-{v.team}") for v in ending.verdicts if v.won))
    yield phrase("ending-winners", teams=teams, count=len(teams.items))
    keys = [f"verdict-{v.reason}" for v in sorted(ending.verdicts, key=lambda v: not v.won)]
    for key in {catalogue("en").text(key): key for key in keys}.values():
        villagers = counted(ending.dealt) if key.startswith("verdict-villagers-") else None
        yield phrase("ending-none-counted", roles=villagers) if villagers else Phrase(key)


def played_for(ending: Ended, game: str) -> Iterator[Phrase]:
    """The team of each seat whose role does not tell it, such as a half-blood or a lover."""
    joined: dict[str, list[Phrase]] = {}
    for seat, (final, team) in enumerate(zip(ending.roles, ending.teams, strict=True), 1):
        if team != GAMES[game].roles[final].team:
            named = phrase("ending-seat-as", seat=Who(seat, "listed"), role=role(final))
            joined.setdefault(team, []).append(named)
    for team, members in joined.items():
        own = f"team-{team}.members"
        key = own if own in catalogue("en") else "ending-played-for"
        yield phrase(key, seats=Listed(tuple(members)), team=Phrase(f"team-{team}"))


def log(ending: Ended) -> Iterator[Phrase]:
    if ending.log:
        yield Phrase("ending-log")
    several = len({done.day for done in ending.log}) > 1
    for day, deeds in groupby(ending.log, lambda done: done.day):
        if several:
            yield phrase("ending-round", day=day)
        yield from (phrase("bullet", text=line) for line in _with_outcomes(deeds))


def _with_outcomes(deeds: Iterable[Deed]) -> list[Phrase]:
    """A line for each deed, which also says where it landed if that was on another seat."""
    lines: list[Phrase] = []
    for done in deeds:
        line = deed(done)
        if done.act == REDIRECTED:
            line = phrase("deed-with-outcome", deed=lines.pop(), outcome=line)
        lines.append(line)
    return lines


def _cards(ending: Ended) -> Iterator[Phrase]:
    yield Phrase("ending-roles")
    players = len(ending.roles)
    died = {
        one.seat: phrase(f"died-{one.cause}", day=one.day, night="yes" if one.night else "no")
        for one in ending.deaths
    }
    for seat, final in enumerate(ending.roles, 1):
        line = phrase(
            "ending-seat",
            seat=Who(seat, "label"),
            card=_journey(ending.dealt[seat - 1], ending.faces[seat - 1], final),
            won="yes" if seat in ending.winners else "no",
            dead="yes" if seat in ending.dead else "no",
        )
        yield phrase("ending-died", line=line, how=died[seat]) if seat in died else line
    for at, dealt, face in zip(
        CENTRE, ending.dealt[players:], ending.faces[players:], strict=False
    ):
        yield phrase("ending-centre", place=place(at, label=True), card=_journey(dealt, face, face))


def _journey(dealt: RoleId, face: RoleId, final: RoleId) -> Phrase:
    card = role(face)
    if final != face:
        card = phrase("card-counts-as", face=card, role=role(final))
    return card if dealt == face else phrase("card-became", dealt=role(dealt), card=card)


def ballots(count: VoteClosed) -> Iterator[Phrase]:
    yield phrase("event-vote_closed", topic=Phrase(f"phase-{count.topic}"))
    for target, votes in count.tally.items():
        added = (phrase("added-vote", role=role(v.role)) for v in count.added if v.target == target)
        voters = Listed((*_voters(count, target).items, *added))
        whole = int(votes) if votes.is_integer() else votes
        yield phrase("ballots-for", target=Who(target), votes=whole, voters=voters)
    if (abstained := _voters(count, None)).items:
        yield phrase("ballots-blank", voters=abstained)


def _voters(count: VoteClosed, target: Seat | None) -> Listed:
    return Listed(
        tuple(
            phrase("stand-in-ballot", seat=Who(one.voter, "listed"))
            if one.stand_in
            else Who(one.voter)
            for one in count.ballots
            if one.target == target
        )
    )


def _numbered(places: tuple[Place, ...], roles: tuple[RoleId, ...]) -> dict[str, Argument]:
    return {
        **{f"place{n}": place(at) for n, at in enumerate(places, 1)},
        **{f"role{n}": role(id) for n, id in enumerate(roles, 1)},
        "rest": Listed(tuple(map(place, places[1:]))),
    }


def _fields(value: Event | Statement) -> dict[str, Argument]:
    arguments: dict[str, Argument] = {}
    for name, printer in _printers(type(value)).items():
        field = getattr(value, name)
        if isinstance(field, tuple):
            arguments[name] = Listed(tuple(map(printer, field)))
            arguments[f"{name}_count"] = len(field)
        elif isinstance(field, bool):
            arguments[name] = "yes" if field else "no"
        else:
            arguments[name] = "none" if field is None else printer(field)
    return arguments


@cache
def _printers(kind: Any) -> dict[str, Callable[[Any], Argument]]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: _PRINTERS.get(_meaning(hints[name]), _as_is) for name in kind.__struct_fields__}


def _meaning(hint: Any) -> str:
    """The word that a type, or the type inside a tuple or an optional, is annotated with."""
    if get_origin(hint) is Annotated:
        return str(get_args(hint)[1])
    return next(filter(None, map(_meaning, get_args(hint))), "")


def _as_is(value: Argument) -> Argument:
    return value
