"""Words of a clause that one rule matched, and what the marks in them say."""

from typing import NamedTuple

from wolfmoot.rules.core.statements import Good, Suspect, Wolf
from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat
from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Meaning


class Phrase(NamedTuple):
    meaning: Meaning | None
    """What it says.

    None for words that match no rule, which may still change the subject.
    """
    text: str
    denied: bool = False
    hedged: bool = False
    both: bool = False
    own_check: bool = False
    personal: bool = False
    """Whether it has a pronoun."""

    @property
    def seats(self) -> list[Seat]:
        return marks.seats_in(self.text)

    @property
    def cards(self) -> list[Place]:
        return [CENTRE[card - 1] for card in marks.cards_in(self.text) if card]

    @property
    def in_jargon(self) -> bool:
        return marks.CLEARED in self.text or marks.CAUGHT in self.text

    @property
    def in_centre(self) -> bool:
        return bool(marks.cards_in(self.text))

    @property
    def roles(self) -> list[RoleId]:
        roles = marks.roles()
        return [roles[label] for label in marks.labels_in(self.text) if label in roles]


def verdict(phrase: Phrase) -> type[Wolf | Good | Suspect] | None:
    """What a description says of a player's side, if anything."""
    labels = marks.labels_in(phrase.text)
    if not labels:
        return None
    label = labels[-1]
    role = marks.roles().get(label)
    if label in (marks.EVIL, marks.CAUGHT) or marks.is_wolf(label):
        if phrase.denied:
            return Good if role in (None, "werewolf") else None
        return Suspect if phrase.hedged else Wolf
    if phrase.denied:
        return Suspect if label == marks.GOOD else None
    if label in (marks.GOOD, marks.CLEARED) or role == "villager":
        return Good
    return Suspect if marks.SHADY in labels else None
