"""The claims that are shown on the seats: each one's role, and what claimed seers say of it."""

from collections import defaultdict

from wolfmoot.model.claims import SEER, Claims, add_claims
from wolfmoot.model.journal import Entry
from wolfmoot.model.protocol import Report, SeatView
from wolfmoot.rules.core.events import Said, Told
from wolfmoot.rules.core.statements import Wolf
from wolfmoot.rules.core.types import Seat
from wolfmoot.structs import replace


class SeatClaims:
    """Follows a journal entry by entry, so that a long game's talk is read only once."""

    def __init__(self) -> None:
        self._claims: defaultdict[Seat, Claims] = defaultdict(Claims)

    def read(self, entry: Entry) -> bool:
        """Take in one entry. Returns whether the seats now show something else."""
        match entry:
            case Told(Said(seat, statements), "table"):
                made = self._claims[seat]
                before = (made.roles, made.checks)
                add_claims(made, statements)
                return (made.roles, made.checks) != before
        return False

    def put_on(self, view: SeatView) -> SeatView:
        """The seat with its claims. A seer's last word on it stands until they give up the role."""
        verdicts = {
            seer: isinstance(check, Wolf)
            for seer, made in sorted(self._claims.items())
            if made.roles[-1:] == [SEER] and seer != view.seat
            for check in made.checks
            if check.subject == view.seat
        }
        own = self._claims.get(view.seat)
        return replace(
            view,
            claim=own.roles[-1] if own and own.roles else None,
            reports=tuple(Report(seer, wolf) for seer, wolf in verdicts.items()),
        )
