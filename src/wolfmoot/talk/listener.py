"""Turns matched clauses into statements, tracking who is being spoken of."""

from typing import NamedTuple

from wolfmoot.rules.core.cues import CheckTold
from wolfmoot.rules.core.statements import (
    Claim,
    Drank,
    Good,
    Partner,
    Robbed,
    Saw,
    Shielded,
    Statement,
    Suspect,
    Swapped,
    Wolf,
)
from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat, places
from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Meaning

_MEMORY = 3
"""For how many clauses after its own a subject is kept in mind."""


class Clause(NamedTuple):
    meaning: Meaning | None
    """What the clause says.

    None for words that match no rule, which may still change the subject.
    """
    text: str
    denied: bool = False
    hedged: bool = False
    both: bool = False

    @property
    def seats(self) -> list[Seat]:
        return marks.seats_in(self.text)

    @property
    def cards(self) -> list[Place]:
        return [CENTRE[card - 1] for card in marks.cards_in(self.text) if card]

    @property
    def in_centre(self) -> bool:
        return bool(marks.cards_in(self.text))

    @property
    def roles(self) -> list[RoleId]:
        roles = marks.roles()
        return [roles[label] for label in marks.labels_in(self.text) if label in roles]


class Listener:
    def __init__(self, speaker: Seat, seats: int) -> None:
        self._speaker = speaker
        self._seats = range(1, seats + 1)
        self._heard: list[Statement] = []
        self.checks: list[CheckTold] = []
        self._claimed: RoleId | None = None
        self._described: Clause | None = None
        # The subject, and the deed done to it whose result is awaited.
        self._subject: list[Seat] = []
        self._cards: list[Place] = []
        self._deed: Meaning | None = None
        self._age = 0

    def statements(self) -> tuple[Statement, ...]:
        return tuple(dict.fromkeys(self._heard))

    def next_clause(self) -> None:
        self._age += 1
        if self._age > _MEMORY:
            self._turn_to([])

    def take(self, phrase: Clause) -> None:
        match phrase.meaning:
            case None:
                self._pass_over(phrase)
            case Meaning.UNNAMED if self._deed is not None:
                self._conclude(self._subject, phrase)
            case Meaning.UNNAMED:
                if not self._subject and self._claimed is None:
                    self._of_self(phrase)
            case Meaning.CLAIM | Meaning.NOW | Meaning.UNMOVED | Meaning.BOTH:
                self._of_self(phrase)
            case Meaning.DESCRIBE | Meaning.PRONOUN | Meaning.RESULT | Meaning.LIKEWISE:
                self._of_others(phrase)
            case Meaning.CHECK | Meaning.LOOK | Meaning.WAKE:
                self._look(phrase)
            case Meaning.ROB | Meaning.SWAP | Meaning.DRINK:
                self._move(phrase)
            case _:
                self._single_out(phrase)

    def _turn_to(self, seats: list[Seat], deed: Meaning | None = None) -> None:
        self._subject, self._cards, self._deed, self._age = seats, [], deed, 0

    def _others(self, seats: list[Seat]) -> list[Seat]:
        return [seat for seat in seats if seat in self._seats and seat != self._speaker]

    def _pass_over(self, phrase: Clause) -> None:
        seats = phrase.seats
        if len(phrase.text) == 1 and seats and seats != self._subject:
            self._turn_to(seats, Meaning.DESCRIBE)  # "Sam: wolf"
        elif seats and (seats != self._subject or self._deed is None):
            self._turn_to(seats if len(seats) == 1 else [])
        self._described = None

    def _of_self(self, phrase: Clause) -> None:
        role = next(iter(phrase.roles), None)
        waking = self._deed is Meaning.WAKE or (
            self._claimed == "insomniac" and phrase.meaning in (Meaning.NOW, Meaning.UNMOVED)
        )
        if phrase.meaning is Meaning.UNMOVED:
            if self._claimed == "insomniac":
                self._see(places([self._speaker]), [self._claimed])
        elif role is None or phrase.denied:
            return
        elif self._deed is Meaning.ROB and role != "robber":
            self._rob(role)
        elif waking:
            self._see(places([self._speaker]), [role])
        elif phrase.meaning is not Meaning.NOW or self._claimed is None:
            self._claim(role)
            if phrase.meaning is Meaning.BOTH and role == "mason":
                self._heard += map(Partner, self._others(phrase.seats))

    def _claim(self, role: RoleId) -> None:
        self._claimed, self._described = role, None
        self._heard.append(Claim(role))

    def _of_others(self, phrase: Clause) -> None:
        if phrase.meaning is Meaning.LIKEWISE:
            self._likewise(phrase.seats)
        elif phrase.meaning is Meaning.DESCRIBE and phrase.in_centre:
            self._look(phrase)
        elif phrase.meaning is Meaning.DESCRIBE:
            if self._deed is None or not set(phrase.seats) <= set(self._subject):
                self._turn_to(phrase.seats)
            self._conclude(phrase.seats, phrase)
        elif phrase.meaning is Meaning.PRONOUN or self._deed is not None:
            self._conclude(self._subject, phrase)

    def _likewise(self, seats: list[Seat]) -> None:
        if self._described is not None:
            self._turn_to(seats)
            self._judge(seats, self._described)
        elif self._claimed == "mason":
            self._heard += map(Partner, self._others(seats))

    def _conclude(self, seats: list[Seat], phrase: Clause) -> None:
        """Record what a clause says of these seats, as a sight, a robbery or a verdict.

        Which it is depends on the action told just before it.
        """
        roles = [] if phrase.denied else phrase.roles
        # Classic's seer learns only a side, so any other role was seen on a card.
        a_card = any(role not in ("werewolf", "villager") for role in roles)
        if self._cards:
            self._see_centre(roles, phrase.both)
        elif roles and self._deed is Meaning.ROB:
            self._rob(roles[0])
        elif roles and not phrase.hedged and self._deed in (Meaning.LOOK, Meaning.WAKE):
            self._see(places(seats), roles * len(seats) if len(roles) == 1 else roles)
        elif a_card and not phrase.hedged and self._deed is Meaning.CHECK and len(seats) == 1:
            self._see(places(seats), roles)
        else:
            self._judge(seats, phrase)
            if self._deed is Meaning.CHECK and _verdict(phrase) in (Wolf, Good):
                self.checks += map(CheckTold, self._others(seats))
        if len(seats) >= len(self._subject) and not self._cards:
            self._deed = None
        self._age = 0

    def _judge(self, seats: list[Seat], phrase: Clause) -> None:
        self._described = phrase
        if kind := _verdict(phrase):
            self._heard += map(kind, self._others(seats))
        elif phrase.roles and not phrase.denied:
            if seats == [self._speaker] and not phrase.hedged:
                self._claim(phrase.roles[-1])
            elif phrase.roles[-1] == self._claimed == "mason":
                self._heard += map(Partner, self._others(seats))

    def _look(self, phrase: Clause) -> None:
        if phrase.in_centre:
            # "I saw the centre: the first was ..." does not forget cards that were numbered.
            cards = phrase.cards or self._cards or list(CENTRE[:2])
            self._turn_to([], Meaning.LOOK)
            self._cards = cards
        elif phrase.meaning is Meaning.WAKE:
            if self._deed is not Meaning.ROB:  # A robber's own card is the one they took.
                self._turn_to([self._speaker], Meaning.WAKE)
        elif self._claimed == "mason":
            self._heard += map(Partner, self._others(phrase.seats))
            return
        else:
            self._turn_to(phrase.seats or self._subject, phrase.meaning)
        if marks.labels_in(phrase.text):
            self._conclude(self._subject, phrase)

    def _see_centre(self, roles: list[RoleId], both: bool) -> None:
        roles = roles * 2 if both and len(roles) == 1 else roles
        self._see(tuple(self._cards), roles)
        self._cards = self._cards[len(roles) :]

    def _see(self, where: tuple[Place, ...], roles: list[RoleId]) -> None:
        for place, role in zip(where, roles, strict=False):
            if place in CENTRE or int(place) in self._seats:
                self._heard.append(Saw(place, role))

    def _move(self, phrase: Clause) -> None:
        seats = [seat for seat in phrase.seats if seat != self._speaker]
        self._turn_to([])
        if seats != self._others(seats):
            return
        if phrase.meaning is Meaning.DRINK:
            self._heard += map(Drank, phrase.cards[:1])
        elif len(seats) == 2 and phrase.meaning is Meaning.SWAP:
            self._heard.append(Swapped((min(seats), max(seats))))
        elif len(seats) == 1 and (phrase.meaning is Meaning.ROB or self._claimed != "troublemaker"):
            got = next(iter(phrase.roles), None)
            self._turn_to(seats, None if got else Meaning.ROB)
            self._heard.append(Robbed(seats[0], got))

    def _rob(self, role: RoleId) -> None:
        """Fill in the role that the robber got.

        "Robber" is ignored, as that is the victim's now.
        """
        last = self._heard[-1]
        if isinstance(last, Robbed) and last.role is None and role != "robber":
            self._heard[-1] = Robbed(last.seat, role)
            self._deed = None

    def _single_out(self, phrase: Clause) -> None:
        self._turn_to(phrase.seats or self._subject)
        seats = self._others(self._subject)
        if phrase.meaning is Meaning.SHIELD:
            self._heard += map(Shielded, seats[:1])
        elif phrase.meaning is Meaning.PROTECT:
            shields = self._claimed not in ("guard", "witch")
            self._heard += map(Shielded, seats[:1] if shields else ())
        elif phrase.meaning is Meaning.PARTNER:
            self._heard += map(Partner, seats)
        elif phrase.meaning is Meaning.OTHER:
            self._heard += map(Partner, seats if self._claimed == "mason" else ())
        else:
            label = marks.GOOD if phrase.meaning is Meaning.TRUST else marks.SHADY
            self._judge(seats, Clause(phrase.meaning, label))


def _verdict(phrase: Clause) -> type[Wolf | Good | Suspect] | None:
    """What a description says of a player's side, if anything."""
    labels = marks.labels_in(phrase.text)
    if not labels:
        return None
    label = labels[-1]
    role = marks.roles().get(label)
    if label == marks.CAUGHT or marks.is_wolf(label):
        if phrase.denied:
            return Good if role in (None, "werewolf") else None
        return Suspect if phrase.hedged else Wolf
    if phrase.denied:
        return Suspect if label == marks.GOOD else None
    if label in (marks.GOOD, marks.CLEARED) or role == "villager":
        return Good
    return Suspect if marks.SHADY in labels else None
