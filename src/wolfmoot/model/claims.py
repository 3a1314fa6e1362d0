"""What each seat has told the table about itself: its role, its checks and its night."""

from collections import defaultdict
from collections.abc import Iterable

from msgspec import Struct

from wolfmoot.rules.core.cues import CheckTold
from wolfmoot.rules.core.events import Event, Said
from wolfmoot.rules.core.statements import Claim, Good, Saw, Statement, Suspect, Wolf
from wolfmoot.rules.core.types import CENTRE, RoleId, Seat, seat_at
from wolfmoot.rules.facts import GODS, INSPECTORS, SEERS, WOLVES

SEER = "seer"


class Claims(Struct):
    """One seat's claims, true or not. Each is listed once, with the most recently made last."""

    roles: list[RoleId] = []
    checks: list[Wolf | Good] = []
    """What it said of others while it claimed one of `SEERS`. From anyone else it is an opinion."""
    actions: list[Statement] = []
    """What it says that it did or saw in the night, such as robbing someone."""


def in_classic(message: Said) -> Said:
    """The message as Classic takes it: to have seen another seat's card is to have checked it.

    A god's card is left as it was said: it is a look only from a psychic, and from anyone else a
    card that is face up.
    """
    checks: dict[Statement, Wolf | Good] = {
        said: (Wolf if said.role in WOLVES else Good)(int(said.place))
        for said in message.statements
        if isinstance(said, Saw) and said.place not in (*CENTRE, str(message.seat))
        if said.role not in GODS
    }
    if not checks:
        return message
    statements = dict.fromkeys(checks.get(said, said) for said in message.statements)
    cues = dict.fromkeys((*message.cues, *(CheckTold(check.subject) for check in checks.values())))
    return Said(message.seat, tuple(statements), tuple(cues))


def gather_claims(events: Iterable[Event]) -> dict[Seat, Claims]:
    """The claims made in these public events, by seat. A seat that has made none is left out."""
    claims: defaultdict[Seat, Claims] = defaultdict(Claims)
    for said in events:
        if isinstance(said, Said):
            add_claims(claims[said.seat], said.statements)
    return {seat: made for seat, made in claims.items() if made.roles or made.actions}


def add_claims(made: Claims, statements: tuple[Statement, ...]) -> None:
    """Add the claims in one more message of a seat's."""
    # Roles first: "Sam is a wolf, and I am the seer" reports a check too.
    for role in (said.subject for said in statements if isinstance(said, Claim)):
        made.roles = [*(other for other in made.roles if other != role), role]
    claimed = made.roles[-1] if made.roles else ""
    for said in statements:
        if (
            isinstance(said, Saw)
            and claimed in SEERS & INSPECTORS
            and (seat := seat_at(said.place))
        ):
            _add_check(made, (Wolf if said.role in (claimed, *WOLVES) else Good)(seat))
        if isinstance(said, Wolf | Good):
            if claimed in SEERS:
                _add_check(made, said)
        elif not isinstance(said, Claim | Suspect):
            made.actions = [*(other for other in made.actions if other != said), said]


def _add_check(made: Claims, check: Wolf | Good) -> None:
    made.checks = [*(other for other in made.checks if other != check), check]
