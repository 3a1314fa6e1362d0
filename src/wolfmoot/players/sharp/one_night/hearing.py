"""What the table has said, gathered into each player's latest story and intended vote."""

from typing import NamedTuple

from wolfmoot.players.sharp.one_night.public_facts import WOLF_CARDS, PublicFacts, Spot
from wolfmoot.players.sharp.one_night.story import Sight, Story
from wolfmoot.rules.core import statements as said
from wolfmoot.rules.core.cues import CheckTold, Circle, Cue, Gave, Retracted, Shifted
from wolfmoot.rules.core.discussion import ready_seats
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.statements import Statement
from wolfmoot.rules.core.types import CENTRE, RoleId, Seat
from wolfmoot.rules.core.view import View
from wolfmoot.rules.one_night.roles import ROLES

_TELLS_OF = {
    said.Robbed: "robber",
    said.Swapped: "troublemaker",
    said.Drank: "drunk",
    said.Shielded: "sentinel",
    said.Partner: "mason",
}
# How many players' cards, and how many of the centre's, each role can have seen.
_LOOKS = {
    "seer": (1, 2),
    "apprentice_seer": (0, 1),
    "investigator": (2, 0),
    "revealer": (1, 0),
    "witch": (0, 1),
    "mystic_wolf": (1, 1),
    "werewolf": (0, 1),
    "robber": (1, 0),
    "insomniac": (1, 0),
}
_ECHO = 0.6
"""How often a liar names the card that its holder has claimed, which is the safe lie."""
_SMEAR = 0.25
"""How often a liar says that a player's card was a wolf."""
_SMEAR_OF_RIVAL = 1.5
"""The weight of a liar calling a rival's card a wolf.

It is above 1, since a liar also picks the rival on purpose, where a real seer did so by luck.
"""


class _Claimed(NamedTuple):
    """A claim's position in the messages, with the votes and the circle as they stood then."""

    at: int
    votes: dict[Seat, Seat]
    circle: list[Seat]


class Hearing:
    def __init__(self, view: View, table: PublicFacts) -> None:
        self.table = table
        self.stories: dict[Seat, Story] = {}
        self.votes: dict[Seat, Seat] = {}
        """Whom each player last suspected, or means to vote for in a circle."""
        self.circle: list[Seat] = []
        """Those who are for a circle: they said so, or both trusted and named the next player."""
        self.lapsed: dict[Seat, Seat] = {}
        """Those whose last word was over a claim since taken back, and whom they named."""
        self.messages: list[Said] = []
        self._before_claim: dict[Seat, Story | None] = {}
        self._claimed: dict[Seat, list[_Claimed]] = {}
        # These three hold positions in `messages`.
        self._word_at: dict[Seat, int] = {}
        self._news: list[int] = []
        self._withdrawn: list[tuple[Seat, range]] = []
        self.ready = ready_seats(view.events)
        for event in view.events:
            if isinstance(event, Said):
                self._hear(event)

    def spoken(self, seat: Seat) -> int:
        return sum(message.seat == seat for message in self.messages)

    def since(self, seat: Seat) -> list[Said]:
        """What has been said since this seat last spoke."""
        own = [at for at, message in enumerate(self.messages) if message.seat == seat]
        return self.messages[own[-1] + 1 :] if own else self.messages

    def news_for(self, seat: Seat) -> list[Said]:
        """The messages that have told of the night since this seat last named anyone.

        What has been taken back is no news, and nor is a story told again.
        """
        word = self._word_at.get(seat, -1)
        return [self.messages[at] for at in self._news if at > word]

    def misled(self, seat: Seat) -> set[Seat]:
        """Those who have taken back a claim that stood when this seat last named anyone."""
        word = self._word_at.get(seat, -1)
        return {teller for teller, stood in self._withdrawn if word in stood}

    def is_moved(self, seat: Seat) -> bool:
        """Whether another player says that they moved the seat's card."""
        others = (story for teller, story in self.stories.items() if teller != seat)
        return any(
            story.power == "village_idiot" or (seat in story.moved and story.power != "sentinel")
            for story in others
        )

    def claimants(self, role: RoleId) -> list[Seat]:
        return [seat for seat, story in self.stories.items() if story.role == role]

    def accusers(self, seat: Seat) -> list[Seat]:
        return [who for who, vote in self.votes.items() if vote == seat and who not in self.circle]

    def ballot_of(self, seat: Seat) -> Seat | None:
        """The vote that the seat's word commits it to.

        In a circle, one whose neighbour has an outsider's vote fills the gap left by that outsider.
        """
        target = self.votes.get(seat)
        if target and seat in self.circle:
            gaps = (self.table.after(outsider) for outsider in self.accusers(target))
            return next((gap for gap in gaps if gap != seat), target)
        return target

    def _hear(self, message: Said) -> None:
        self.messages.append(message)
        seat = message.seat
        taken_back = [cue.role for cue in message.cues if isinstance(cue, Retracted)]
        for retracted in taken_back:
            self._forgive(seat, retracted)
        before = self.stories.get(seat)
        # A role named after the first in one breath is what the teller became.
        claims = [s.subject for s in message.statements if isinstance(s, said.Claim)]
        claims = [role for role in claims if role not in taken_back]
        if not claims and seat not in self.stories and CheckTold in map(type, message.cues):
            claims = [self._looker(at_centre=False)]
        for role in claims if claims[:1] == ["doppelganger"] else claims[:1]:
            self._claim(seat, role)
        for statement in message.statements:
            if seat not in self.stories:
                self._claim(seat, self._teller_of(seat, statement))
            if seat in self.stories:
                self.stories[seat] = self._extended(seat, statement)
            if isinstance(statement, said.Suspect | said.Wolf):
                self._intend(seat, statement.subject, message)
        for cue in message.cues:
            self._take_cue(cue, message)
        self._note(message, retold=self.stories.get(seat) != before)

    def _note(self, message: Said, *, retold: bool) -> None:
        """Note whether the latest message gave its speaker's word, and whether it was news."""
        at, kinds = len(self.messages) - 1, {*map(type, message.statements)}
        if kinds & {said.Suspect, said.Good} or Circle() in message.cues:
            self._word_at[message.seat] = at
            self.lapsed.pop(message.seat, None)
        if retold or said.Wolf in kinds:
            self._news.append(at)

    def _forgive(self, seat: Seat, role: RoleId | None) -> None:
        """Go back to the story that the seat had before the claim which it takes back."""
        story = self.stories.get(seat)
        if story and (role in (None, story.role) or {role, story.role} <= WOLF_CARDS):
            del self.stories[seat]
            claimed = self._claimed[seat].pop()
            stood = range(claimed.at, len(self.messages) - 1)
            self._withdrawn.append((seat, stood))
            self._undo_votes(seat, claimed.votes, claimed.circle)
            void = {at for at in stood if self.messages[at].seat == seat}
            self._news = [at for at in self._news if at not in void]
            if earlier := self._before_claim.pop(seat, None):
                self.stories[seat] = earlier

    def _undo_votes(self, seat: Seat, votes: dict[Seat, Seat], circle: list[Seat]) -> None:
        """Put back those who have turned on the seat, or each would stay for the others' sake."""
        for voter in self.accusers(seat):
            if votes.get(voter) != seat or voter in circle:
                self.lapsed[voter] = self.votes.pop(voter)
                if voter in votes:
                    self.votes[voter] = votes[voter]
                if voter in circle:
                    self.circle.append(voter)

    def _take_cue(self, cue: Cue, message: Said) -> None:
        seat, after = message.seat, self.table.after(message.seat)
        if isinstance(cue, Shifted | Gave) and seat not in self.stories:
            self._claim(seat, "village_idiot" if isinstance(cue, Shifted) else "witch")
        story = self.stories.get(seat)
        named = {s.subject for s in message.statements if isinstance(s, said.Suspect | said.Wolf)}
        match cue:
            case Circle(joins=True) if named <= {after} and seat not in self.circle:
                self.votes[seat] = after
                self.circle.append(seat)
            case Circle(joins=False) if seat in self.circle:
                del self.votes[seat]
                self.circle.remove(seat)
            case Shifted(up) if story and story.power == "village_idiot":
                self.stories[seat] = story._replace(up=up)
            case Gave(to) if story and story.power == "witch" and to in self.table.seats:
                self.stories[seat] = story._replace(moved=(to,))

    def _intend(self, seat: Seat, target: Seat, message: Said) -> None:
        if target not in self.table.others(seat):
            return
        self.votes[seat] = target
        self.circle = [other for other in self.circle if other != seat]
        if target == self.table.after(seat) and said.Good(target) in message.statements:
            self.circle.append(seat)

    def _claim(self, seat: Seat, role: RoleId) -> None:
        old = self.stories.get(seat)
        if role == "werewolf" and role not in self.table.deck:
            role = next(card for card in self.table.deck if card in WOLF_CARDS)
        if role not in self.table.deck or (old and role in (old.role, old.power)):
            return
        if old and old.power == "doppelganger":
            self.stories[seat] = old._replace(power=role)
        elif not (old and any(sight.faces == {role} for sight in self._kept(seat, old))):
            deck = self.table.deck
            taken = frozenset(r for r in deck if len(self.claimants(r)) >= deck.count(r))
            self._before_claim[seat] = old
            claimed = _Claimed(len(self.messages) - 1, dict(self.votes), list(self.circle))
            self._claimed.setdefault(seat, []).append(claimed)
            self.stories[seat] = Story(role, role, changed=old is not None, taken=taken)

    def _kept(self, seat: Seat, story: Story) -> tuple[Sight, ...]:
        """The card that the teller saw and ended with: naming it is no new story."""
        kept = story.power in ("robber", "insomniac") or story.moved == (seat,)
        return story.sights if kept else ()

    def _teller_of(self, seat: Seat, statement: Statement) -> RoleId:
        """The role that someone claims by saying this alone."""
        if not isinstance(statement, said.Saw):
            return _TELLS_OF.get(type(statement), "")
        if statement.place == str(seat):
            return "insomniac"
        return self._looker(at_centre=statement.place in CENTRE)

    def _looker(self, *, at_centre: bool) -> RoleId:
        able = (role for role, looks in _LOOKS.items() if looks[at_centre])
        return next((role for role in able if role in self.table.deck), "")

    def _extended(self, seat: Seat, statement: Statement) -> Story:
        story, table = self.stories[seat], self.table
        match statement:
            case said.Saw(place, role) if place in CENTRE or int(place) in table.seats:
                return self._saw(seat, table.spot(place), role)
            case said.Wolf(other) | said.Good(other) if other in table.others(seat):
                return self._judged(seat, other, isinstance(statement, said.Wolf))
            case said.Partner(other) if other in table.others(seat):
                return story._replace(partners=tuple(sorted({*(story.partners or ()), other})))
        spots = self._moved(seat, statement)
        if not spots or not set(spots) <= {*table.seats, *table.centre}:
            return story
        if story.moved not in ((), spots):
            story = story._replace(changed=True, sights=story.sights * (story.power == "witch"))
        self.stories[seat] = story = story._replace(moved=spots)
        if isinstance(statement, said.Robbed) and statement.role and story.power == "robber":
            return self._saw(seat, statement.seat, statement.role)
        return story

    def _moved(self, seat: Seat, statement: Statement) -> tuple[Spot, ...]:
        match self.stories[seat].power, statement:
            case ("robber" | "witch", said.Robbed(other)) | ("sentinel", said.Shielded(other)):
                return (other,)
            case "troublemaker", said.Swapped(seats):
                return seats
            case "drunk", said.Drank(place) if place in CENTRE:
                return (self.table.spot(place),)
            case "witch", said.Drank():
                return (seat,)
        return ()

    def _judged(self, seat: Seat, other: Seat, wolf: bool) -> Story:
        """The seat's story after it calls another a wolf or good.

        From one who can look, and has not yet said what they saw, a verdict is a report.
        """
        story = self.stories[seat]
        if story.power == "minion" and wolf:
            return story._replace(partners=tuple(sorted({*(story.partners or ()), other})))
        if story.power == "doppelganger":
            return self._saw(seat, other, "werewolf" if wolf else "villager")
        if story.sights or story.power not in ("seer", "investigator", "revealer"):
            return story
        faces = WOLF_CARDS if wolf else frozenset(ROLES) - WOLF_CARDS
        return story._replace(sights=(Sight(other, faces, _SMEAR if wolf else 1 - _SMEAR),))

    def _saw(self, seat: Seat, spot: Spot, role: RoleId) -> Story:
        story, centre = self.stories[seat], self.table.centre
        if role not in ROLES:
            return story
        if spot not in centre:
            copying = story.role == "doppelganger" and spot != seat and not story.copied
            if copying and story.power in ("doppelganger", role):
                return story._replace(copied=spot, power=role)
            if story.power == "witch":  # She knows a player's card by having put it there.
                return story._replace(moved=(spot,))
            if story.power == "robber":  # He sees his victim's card once it is his own.
                spot = next(iter(story.moved), 0) if spot == seat else spot
                story = story._replace(moved=(spot,) if spot else ())
        most = _LOOKS.get(story.power, (0, 0))[spot in centre]
        if not (most and spot) or (spot == seat) != (story.power == "insomniac"):
            return story
        faces = WOLF_CARDS if role == "werewolf" else frozenset([role])
        if any(sight[:2] == (spot, faces) for sight in story.sights):
            return story
        return self._with(story, Sight(spot, faces, self._guessable(story, spot, role)), most)

    def _with(self, story: Story, new: Sight, most: int) -> Story:
        """The story with one more sight, less any that cannot be true beside it."""
        centre = self.table.centre
        alike = [s for s in story.sights if (s.spot in centre) == (new.spot in centre)]
        apart = [s for s in story.sights if s not in alike and story.power == "mystic_wolf"]
        sights = (*apart, *[*(s for s in alike if s.spot != new.spot), new][-most:])
        dropped = [s for s in story.sights if s not in sights]
        changed = any(s.spot != new.spot or not s.faces & new.faces for s in dropped)
        return story._replace(sights=sights, changed=story.changed or changed)

    def _guessable(self, story: Story, spot: Spot, role: RoleId) -> float:
        deck = self.table.deck
        if spot in self.claimants(role):
            return _ECHO
        if spot in self.table.seats and role in WOLF_CARDS:
            return _SMEAR_OF_RIVAL if spot in self.claimants(story.role) else _SMEAR
        unclaimed = deck.count(role) - len(self.claimants(role))
        return max(unclaimed, 0.5) / max(len(deck) - len(self.stories), 3)
