"""Collects the table's claims and accusations for a simple player, who believes every word."""

from wolfmoot.model.claims import in_classic
from wolfmoot.players.facts import is_seer
from wolfmoot.rules.core.events import Nightfall, Said
from wolfmoot.rules.core.statements import Claim, Good, Saw, Suspect, Wolf
from wolfmoot.rules.core.types import RoleId, Seat, seat_at
from wolfmoot.rules.core.view import View


class Hearsay:
    def __init__(self, view: View) -> None:
        self.claims: set[tuple[Seat, RoleId]] = set()
        self.wolves: set[Seat] = set()
        """Reported as wolves by someone who has claimed to be the seer."""
        self.cleared: set[Seat] = set()
        self.named: dict[Seat, Seat] = {}
        """Each speaker's latest suspect today."""
        self.called_wolf: dict[Seat, Seat] = {}
        """Whom each speaker has last called a wolf today."""
        self.accused: set[Seat] = set()
        """Suspected or called a wolf today, by anyone."""
        self.messages: list[Said] = []
        for event in view.events:
            if isinstance(event, Said):
                self._hear(event)
            elif isinstance(event, Nightfall):
                self.named, self.called_wolf, self.accused = {}, {}, set()

    def _hear(self, said: Said) -> None:
        self.claims.update((said.seat, s.subject) for s in said.statements if isinstance(s, Claim))
        as_seer = any(seat == said.seat and is_seer(role) for seat, role in self.claims)
        self.messages.append(in_classic(said) if as_seer else said)
        for statement in self.messages[-1].statements:
            match statement:
                case Suspect(seat):
                    self.named[said.seat] = seat
                    self.accused.add(seat)
                case Wolf(seat):
                    self.called_wolf[said.seat] = seat
                    self.accused.add(seat)
                    if as_seer:
                        self.wolves.add(seat)
                case Good(seat) if as_seer:
                    self.cleared.add(seat)
                case Saw(place) if as_seer and (god := seat_at(place)):
                    self.cleared.add(god)
