"""The claims that are shown on the seats: each one's role, and what claimed seers say of it."""

from collections import defaultdict

from wolfmoot.model.claims import Claims, add_claims, in_classic
from wolfmoot.model.journal import Entry
from wolfmoot.model.protocol import Report, TableView
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.roles.knight import Duelled
from wolfmoot.rules.core.events import Said, Started, Told
from wolfmoot.rules.core.statements import Wolf
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.facts import SEERS
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase
from wolfmoot.wording.translator import Translator


class SeatClaims:
    """Follows a journal entry by entry, so that a long game's talk is read only once."""

    def __init__(self) -> None:
        self._classic = False
        self._claims: defaultdict[Seat, Claims] = defaultdict(Claims)
        self._roles: dict[Seat, str] = {}
        self._reports: dict[Seat, tuple[Report, ...]] = {}
        self._beaten: set[Seat] = set()
        """Those whom a duel has shown to be wolves."""

    def read(self, entry: Entry) -> bool:
        """Take in one entry. Returns whether the seats now show something else."""
        match entry:
            case Told(Started(game)):
                self._classic = game == CLASSIC.name
            case Told(Said(seat) as said, "table"):
                made = self._claims[seat]
                before = (made.roles, made.checks)
                add_claims(made, (in_classic(said) if self._classic else said).statements)
                if (made.roles, made.checks) != before:
                    self._roles[seat] = made.roles[-1]
                    self._reports = self._gather_reports()
                    return True
            case Told(Duelled(target=seat, won=True), "table"):
                self._beaten.add(seat)
                return True
        return False

    def put_on(self, view: TableView, translator: Translator) -> TableView:
        """The table with each seat's claims, less the reports of anyone shown to be no seer."""
        seats = list(view.seats)
        false = self._beaten | {seat.seat for seat in seats if seat.role not in (None, *SEERS)}
        for seat, role in self._roles.items():
            seats[seat - 1] = replace(seats[seat - 1], claim=role)
        for seat, reports in self._reports.items():
            standing = tuple(report for report in reports if report.seat not in false)
            seats[seat - 1] = replace(seats[seat - 1], reports=standing)
        for seat in self._beaten:
            if not seats[seat - 1].role:
                badges = (*seats[seat - 1].badges, translator.text(Phrase("label-wolf")))
                seats[seat - 1] = replace(seats[seat - 1], badges=badges)
        return replace(view, seats=tuple(seats))

    def _gather_reports(self) -> dict[Seat, tuple[Report, ...]]:
        """A seer's last word on a seat stands until they give up the role."""
        reports: defaultdict[Seat, dict[Seat, Report]] = defaultdict(dict)
        for seer in sorted(seat for seat, role in self._roles.items() if role in SEERS):
            for check in self._claims[seer].checks:
                if check.subject != seer:
                    reports[check.subject][seer] = Report(seer, isinstance(check, Wolf))
        return {seat: tuple(by.values()) for seat, by in reports.items()}
