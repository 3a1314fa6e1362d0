"""Turns matched phrases into statements and cues, tracking who is being spoken of."""

from wolfmoot.rules.core.cues import BadgePlan, CheckTold, Cue, Gave, Retracted, Shifted
from wolfmoot.rules.core.statements import (
    Claim,
    Drank,
    Good,
    Partner,
    Robbed,
    Saw,
    Shielded,
    Statement,
    Swapped,
    Wolf,
)
from wolfmoot.rules.core.types import CENTRE, Place, RoleId, Seat, places
from wolfmoot.rules.facts import CLASSIC_WAKERS, INSPECTORS, SEERS
from wolfmoot.talk import marks
from wolfmoot.talk.grammar import Meaning
from wolfmoot.talk.phrase import Phrase, verdict

_MEMORY = 3
"""For how many clauses after its own a subject is kept in mind."""
_OPENING = 3
"""How many clauses open a message."""
_EARLY = 8
"""How many clauses a plain, typed message may run to."""
_SIGHTS = (Meaning.LOOK, Meaning.WAKE, Meaning.COPY, Meaning.INSPECT)


class Listener:
    def __init__(self, speaker: Seat, seats: int) -> None:
        self._speaker = speaker
        self._seats = range(1, seats + 1)
        self._heard: list[Statement] = []
        # Each cue, after how many statements it came.
        self._cues: list[tuple[int, Cue]] = []
        self._order: tuple[Seat, ...] = ()
        # For each sentence, and for each clause, how many statements came before it.
        self._sentences: list[int] = []
        self._clauses: list[int] = []
        self._named_someone = False
        self._gave_result = False
        self._inspected = False
        self._claimed: RoleId | None = None
        self._described: Phrase | None = None
        # The subject, and the deed done to it whose result is awaited.
        self._subject: list[Seat] = []
        self._cards: list[Place] = []
        self._deed: Meaning | None = None
        self._own_check = False
        self._age = 0

    def statements(self) -> tuple[Statement, ...]:
        """A badge plan beside a check's result is how a seer claims without the words."""
        plans = BadgePlan in map(type, self.cues())
        implied = plans and self._gave_result and self._claimed is None and not self._inspected
        # A magician who exchanged his own seat may say so before he says what he is.
        in_classic = self._claimed in CLASSIC_WAKERS
        heard = [said for said in self._heard if not (in_classic and isinstance(said, Robbed))]
        return tuple(dict.fromkeys([Claim("seer")] * implied + heard))

    def cues(self) -> list[Cue]:
        cues = [cue for _, cue in self._cues]
        reported = self._gave_result or self._inspected
        as_seer = self._claimed in SEERS or (self._claimed is None and reported)
        if self._order and as_seer and BadgePlan not in map(type, cues):
            cues.append(BadgePlan(self._order))
        return cues

    def next_clause(self, opens_sentence: bool) -> None:
        self._clauses.append(len(self._heard))
        if opens_sentence:
            self._sentences.append(len(self._heard))
        self._age += 1
        if self._age > _MEMORY:
            self._turn_to([])

    def take(self, phrase: Phrase) -> None:
        match phrase.meaning:
            case None:
                self._pass_over(phrase)
            case Meaning.UNNAMED:
                self._of_whoever(phrase)
            case Meaning.CLAIM | Meaning.OPENING | Meaning.NOW | Meaning.UNMOVED | Meaning.BOTH:
                self._of_self(phrase)
            case Meaning.DESCRIBE | Meaning.PRONOUN | Meaning.RESULT | Meaning.LIKEWISE:
                self._of_others(phrase)
            case Meaning.CHECK | Meaning.INSPECT | Meaning.LOOK | Meaning.WAKE:
                self._look(phrase)
            case Meaning.ROB | Meaning.SWAP | Meaning.DRINK:
                self._move(phrase)
            case Meaning.COPY | Meaning.GIVE | Meaning.KEEP | Meaning.UP | Meaning.DOWN:
                self._further_deed(phrase)
            case Meaning.PLAN | Meaning.ORDER:
                self._plan(phrase)
                return  # A result may still open the speech.
            case Meaning.JOKE | Meaning.UNSAY | Meaning.WITHDRAW:
                self._take_back(phrase)
            case _:
                self._single_out(phrase)
        self._named_someone |= bool(phrase.seats or (phrase.meaning is None and phrase.roles))

    def _cue(self, cue: Cue) -> None:
        self._cues.append((len(self._heard), cue))

    def _plan(self, phrase: Phrase) -> None:
        self._turn_to([])
        seats = tuple(self._others(phrase.seats))
        # After a word about another player, it may be that player's plan.
        if phrase.meaning is Meaning.ORDER or (self._named_someone and not phrase.own_check):
            self._order = self._order or seats
        elif seats:
            self._cue(BadgePlan(seats))

    def _further_deed(self, phrase: Phrase) -> None:
        if self._claimed in CLASSIC_WAKERS:
            return
        seats = [seat for seat in phrase.seats if seat in self._seats]
        if phrase.meaning in (Meaning.UP, Meaning.DOWN):
            self._cue(Shifted(up=phrase.meaning is Meaning.UP))
        elif phrase.meaning is Meaning.COPY:
            self._claim("doppelganger")
            self._turn_to(self._others(seats), Meaning.COPY)
        elif self._saw_one_centre_card() or phrase.in_centre:
            to = [self._speaker] if phrase.meaning is Meaning.KEEP else seats
            for seat in to[:1]:
                self._cue(Gave(seat))
            self._turn_to([])

    def _saw_one_centre_card(self) -> bool:
        """Whether the speaker may be One Night's witch, so that "it" is her card."""
        seen = [s for s in self._heard if isinstance(s, Saw) and s.place in CENTRE]
        return len(seen) == 1 and self._claimed in (None, "witch", "doppelganger")

    def _take_back(self, phrase: Phrase) -> None:
        """Forget a claim that is denied, or a joke: the last sentence, as far back as its claim."""
        if phrase.meaning is Meaning.UNSAY and self._clauses[-2:][0] >= len(self._heard):
            return
        claims = [(i, s.subject) for i, s in enumerate(self._heard) if isinstance(s, Claim)]
        if phrase.meaning is Meaning.WITHDRAW:
            role = phrase.roles[0]
            self._forget(next((i for i, claimed in claims if claimed == role), len(self._heard)))
            self._cue(Retracted(role))
        elif self._clauses[max(len(self._clauses) - 1 - _MEMORY, 0)] < len(self._heard):
            start = max(n for n in self._sentences if n < len(self._heard))
            joke = [(i, role) for i, role in claims if i >= start][-1:]
            self._forget(joke[0][0] if joke else start)
            for _, role in joke:
                self._cue(Retracted(role))
        elif not self._heard and not self._named_someone and not self._cues:
            self._cue(Retracted())

    def _forget(self, start: int) -> None:
        if start < len(self._heard):
            self._cues = [(n, cue) for n, cue in self._cues if n <= start]
            self._order, self._gave_result = (), False
        del self._heard[start:]
        claims = [said.subject for said in self._heard if isinstance(said, Claim)]
        self._claimed, self._described = claims[-1] if claims else None, None
        self._turn_to([])

    def _turn_to(self, seats: list[Seat], deed: Meaning | None = None) -> None:
        self._subject, self._cards, self._deed, self._age = seats, [], deed, 0

    def _others(self, seats: list[Seat]) -> list[Seat]:
        return [seat for seat in seats if seat in self._seats and seat != self._speaker]

    def _pass_over(self, phrase: Phrase) -> None:
        seats = phrase.seats
        if len(phrase.text) == 1 and seats and seats != self._subject:
            self._turn_to(seats, Meaning.DESCRIBE)  # "Sam: wolf"
        elif seats and (seats != self._subject or self._deed is None):
            self._turn_to(seats if len(seats) == 1 else [])
        self._described = None

    def _of_whoever(self, phrase: Phrase) -> None:
        if self._deed is not None:
            self._conclude(self._subject, phrase)
        elif not self._subject and self._claimed is None:
            self._of_self(phrase)

    def _of_self(self, phrase: Phrase) -> None:
        role = next(iter(phrase.roles), None)
        waking = self._deed is Meaning.WAKE or (
            self._claimed == "insomniac" and phrase.meaning in (Meaning.NOW, Meaning.UNMOVED)
        )
        in_classic = phrase.meaning is Meaning.CLAIM and role in CLASSIC_WAKERS
        if phrase.meaning is Meaning.UNMOVED:
            if self._claimed == "insomniac":
                self._see(places([self._speaker]), [self._claimed])
        elif role is None or phrase.denied:
            return
        elif self._deed is Meaning.ROB and role != "robber" and not in_classic:
            self._rob(role)
        elif self._deed is Meaning.COPY and role != "doppelganger":
            self._conclude(self._subject, phrase)
        elif waking:
            self._see(places([self._speaker]), [role])
        elif self._is_claim(phrase):
            self._claim(role)
            if phrase.meaning is Meaning.BOTH and role == "mason":
                self._heard += map(Partner, self._others(phrase.seats))

    def _is_claim(self, phrase: Phrase) -> bool:
        """Far into a speech, words with no "I" may be about anyone."""
        if phrase.meaning not in (Meaning.NOW, Meaning.OPENING):
            return True
        own = phrase.personal or len(self._clauses) <= _OPENING
        return own and (phrase.meaning is Meaning.OPENING or self._claimed is None)

    def _claim(self, role: RoleId) -> None:
        self._claimed, self._described = role, None
        self._heard.append(Claim(role))

    def _of_others(self, phrase: Phrase) -> None:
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

    def _conclude(self, seats: list[Seat], phrase: Phrase) -> None:
        """Record what a clause says of these seats, as a sight, a robbery or a verdict.

        Which it is depends on the action told just before it.
        """
        roles = [] if phrase.denied else phrase.roles
        # Classic's seer learns only a side, so any other role was seen on a card.
        a_card = any(role not in ("werewolf", "villager") for role in roles)
        exact = self._tells_inspections(seats) and roles not in ([], ["werewolf"])
        exact |= a_card and self._deed is Meaning.CHECK
        if self._cards:
            self._see_centre(roles, phrase.both)
        elif roles and self._deed is Meaning.ROB:
            self._rob(roles[0])
        elif roles and not phrase.hedged and self._deed in _SIGHTS:
            self._see(places(seats), roles * len(seats) if len(roles) == 1 else roles)
        elif exact and not phrase.hedged and len(seats) == 1:
            self._see(places(seats), roles)
        else:
            self._judge(seats, phrase)
            if verdict(phrase) in (Wolf, Good) and self._others(seats):
                own = self._is_own_check(phrase)
                self._gave_result |= own or (phrase.in_jargon and not self._named_someone)
                # Far into a long speech, "I checked" is often someone else's words retold.
                early = len(self._clauses) <= _EARLY or self._claimed in SEERS
                for seat in self._others(seats) if own and early else ():
                    self._cue(CheckTold(seat))
        if len(seats) >= len(self._subject) and not self._cards:
            self._deed = None
        self._age = 0

    def _tells_inspections(self, seats: list[Seat]) -> bool:
        """By custom a psychic's first words about others are his results, one after another."""
        if self._claimed not in INSPECTORS or not self._others(seats):
            return False
        first = not self._named_someone or self._deed is Meaning.DESCRIBE
        return first or isinstance(self._heard[-1], Saw)

    def _is_own_check(self, phrase: Phrase) -> bool:
        """By custom, so is a result in a seer's jargon that opens a speech, as 3號查殺 does."""
        if self._deed in (Meaning.CHECK, Meaning.INSPECT):
            own = self._own_check or phrase.in_jargon
        else:
            own = phrase.in_jargon and not self._named_someone and marks.only(phrase.text)
        return (own or phrase.own_check) and not phrase.hedged

    def _judge(self, seats: list[Seat], phrase: Phrase) -> None:
        self._described = phrase
        own_seat = seats == [self._speaker] and not phrase.hedged
        if (kind := verdict(phrase)) and not (own_seat and phrase.roles == ["villager"]):
            self._heard += map(kind, self._others(seats))
        elif phrase.roles and not phrase.denied:
            if own_seat:
                self._claim(phrase.roles[-1])
            elif phrase.roles[-1] == self._claimed == "mason":
                self._heard += map(Partner, self._others(seats))

    def _look(self, phrase: Phrase) -> None:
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
            exact = phrase.meaning is Meaning.CHECK and self._claimed in INSPECTORS
            deed = Meaning.INSPECT if exact else phrase.meaning
            self._turn_to(phrase.seats or self._subject, deed)
            self._own_check = phrase.own_check
            self._inspected |= deed is Meaning.INSPECT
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

    def _move(self, phrase: Phrase) -> None:
        seats = [seat for seat in phrase.seats if seat != self._speaker]
        if self._claimed == "witch" and len(seats) < 2:  # She moves a centre card, and no other.
            self._further_deed(phrase._replace(meaning=Meaning.GIVE if seats else Meaning.KEEP))
            return
        self._turn_to([])
        if seats != self._others(seats) or (len(seats) < 2 and self._claimed in CLASSIC_WAKERS):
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

    def _single_out(self, phrase: Phrase) -> None:
        self._turn_to(phrase.seats or self._subject)
        seats = self._others(self._subject)
        if phrase.meaning is Meaning.SHIELD:
            self._heard += map(Shielded, seats[:1])
        elif phrase.meaning is Meaning.PROTECT:
            shields = self._claimed not in ("witch", *CLASSIC_WAKERS)
            self._heard += map(Shielded, seats[:1] if shields else ())
        elif phrase.meaning is Meaning.PARTNER:
            self._heard += map(Partner, seats)
        elif phrase.meaning is Meaning.OTHER:
            self._heard += map(Partner, seats if self._claimed == "mason" else ())
        else:
            label = marks.GOOD if phrase.meaning is Meaning.TRUST else marks.SHADY
            self._judge(seats, Phrase(phrase.meaning, label))
