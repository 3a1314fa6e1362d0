"""Why it votes as it does, from what has been said at the table and the story it has told."""

from collections.abc import Iterator

from wolfmoot.players.sharp.one_night.lines import line
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.public_facts import WOLF_CARDS, Spot
from wolfmoot.players.sharp.one_night.story import LATE_LOOKERS, Sight, Story
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.types import Seat
from wolfmoot.rules.one_night.roles import ROLES

_CREDIBLE = 0.35
"""How likely a player must be to be honest for their word to be cited."""
_WORTH_TRACING = 0.1


def _apart(doubt: Remark, suspect: Seat) -> bool:
    """Whether a doubt is about the suspect, or else does without the suspect's word."""
    return doubt.places[0] == str(suspect) or str(suspect) not in doubt.places


class Reasons:
    def __init__(self, mind: Mind) -> None:
        self._me, self._table, self._hearing = mind.me, mind.table, mind.hearing
        self._front, self._stories = mind.front, mind.hearing.stories
        trust = {seat: mind.front.honest(seat) + (seat == mind.me) for seat in self._stories}
        self._witnesses = {
            seat: self._stories[seat]
            for seat in sorted(trust, key=lambda seat: -trust[seat])
            if trust[seat] > _CREDIBLE
        }

    def against(self, seat: Seat, made: int) -> list[Remark]:
        """The case against whoever was dealt the card, then how it reached this seat.

        Where others have `made` a case already it adds a further point, and a third time no other.
        """
        # A trail that it hardly believes in itself would convince nobody.
        traced = self._front.suspicions()[seat] > _WORTH_TRACING
        origin = self._front.origin(seat, of_wolf=True) if traced else seat
        points = list(self._found_late(seat))
        trail = []
        if origin in (*self._table.centre, self._me):
            points.append(next(self._trail(origin, seat), line("stray-card", seat)))
        elif not points:
            points = [doubt for doubt in self._doubts(origin) if _apart(doubt, seat)]
            points = points or [next(self._hunches(origin))]
            if origin != seat:
                trail = [next(self._trail(origin, seat), line("drifted", origin, seat))]
        points = list({point.topic: point for point in reversed(points)}.values())[::-1]
        if made < len(points):
            return [points[made], *trail]
        return [points[0], *trail] if made == 1 else []

    def allies(self, seat: Seat) -> list[Seat]:
        """Credible others who are voting for the seat."""
        return [s for s in self._hearing.accusers(seat) if s in self._witnesses and s != self._me]

    def is_backed(self, seat: Seat) -> bool:
        return any(self._backers(seat))

    def for_circle(self) -> Remark:
        wolves = sum(card in WOLF_CARDS for card in self._table.deck)
        for seat, story in self._witnesses.items():
            seen = sum(sight.wolf and sight.spot in self._table.centre for sight in story.sights)
            if seen and story.power != "witch":
                extent = "all" if seen == wolves else "some"
                mine = "i-saw" if seat == self._me else "saw"
                return line(f"{mine}-{extent}-in-centre", seat)
        return line("stories-fit" if len(self._witnesses) == self._table.players else "no-case")

    def defence(self, accuser: Seat) -> Remark:
        me, told = self._me, self._stories[self._me]
        if any(sight.spot == me and sight.wolf for sight in self._story(accuser).sights):
            return line("deny-sight", accuser)
        if self._front.suspicions()[me] > 0.4 and (movers := self._movers(me)):
            return (
                line("doubt-move", accuser, movers[0])
                if movers[0] != accuser
                else line("deny", accuser)
            )
        if backer := next((seat for seat in self._backers(me) if seat != accuser), None):
            return line("backed", accuser, backer)
        alone = self._hearing.claimants(told.role) == [me] and ROLES[told.role].team == "village"
        alone = alone and self._table.deck.count(told.role) == 1  # Else nobody need contest it.
        alone = alone and self._front.origin(me) == me  # Else it is not the claim that is doubted.
        return line("uncontested", accuser, role=told.role) if alone else line("deny", accuser)

    def own_card(self) -> Remark | None:
        """A remark that its card has probably been moved, if someone credible says so."""
        me = self._me
        if self._front.origin(me) == me or self._story(me).power in ("insomniac", "drunk"):
            return None
        for seat in self._movers(me):
            others = [other for other in self._stories[seat].moved if other != me]
            return line("swapped-me", seat, *others) if others else line("took-mine", seat)
        return None

    def _movers(self, seat: Seat) -> list[Seat]:
        """Credible others who say that they moved the seat's card."""
        movers = (m for m, story in self._witnesses.items() if seat in story.moved and m != seat)
        return [mover for mover in movers if self._stories[mover].power != "sentinel"]

    def _story(self, seat: Seat) -> Story:
        return self._stories.get(seat, Story("", ""))

    def _sights(self, *, late: bool = False) -> Iterator[tuple[Seat, Sight]]:
        """What credible players say they saw: of the cards as dealt, or once they had moved."""
        for seat, story in self._witnesses.items():
            if (story.power in LATE_LOOKERS) == late:
                yield from ((seat, sight) for sight in story.sights)
            if story.copied and not late:
                yield seat, Sight(story.copied, frozenset([story.power]))

    def _found_late(self, seat: Seat) -> Iterator[Remark]:
        for witness, sight in self._sights(late=True):
            if sight.spot == seat and sight.wolf:
                yield line("admitted", seat) if witness == seat else self._seen(witness, seat)
        story = self._witnesses.get(seat)
        if story and seat == self._front.origin(seat, of_wolf=True):
            turns = story.power == "investigator" and any(sight.wolf for sight in story.sights)
            if turns or (story.copied and story.power in WOLF_CARDS):
                yield line("turned", seat)

    def _seen(self, witness: Seat, seat: Seat) -> Remark:
        return line("i-saw-wolf", seat) if witness == self._me else line("saw-wolf", seat, witness)

    def _doubts(self, seat: Seat) -> Iterator[Remark]:
        """Reasons to think that the seat was dealt a wolf, the strongest first."""
        story, me = self._stories.get(seat), self._me
        if story and story.role in WOLF_CARDS:
            yield line("admitted", seat)
        for witness, sight in self._sights():
            if sight.spot == seat and sight.wolf:
                yield self._seen(witness, seat)
        for witness, told in self._witnesses.items():
            if seat in (told.partners or ()) and told.power != "mason":
                yield line("my-pack", seat) if witness == me else line("named", seat, witness)
        if story is None:
            yield line("silent", seat)
            return
        yield from self.clashes(seat, story)
        if story.changed:
            yield line("changed-story", seat)

    def _hunches(self, seat: Seat) -> Iterator[Remark]:
        """Weaker reasons to suspect the seat, for when there is no lie to point to."""
        story = self._story(seat)
        others = [other for other in self._table.others(seat) if other != self._me]
        if not any(self._backers(seat)):
            if not (story.sights or story.moved or story.partners):
                yield line("easy-claim", seat, role=story.role)
            yield from (line("others-backed", seat, o) for o in others if any(self._backers(o)))
            yield line("unbacked", seat)
        yield line("best-guess", seat)

    def clashes(self, seat: Seat, story: Story) -> Iterator[Remark]:
        """Where the seat's story cannot be squared with the deck or with credible others."""
        me, role = self._me, story.role
        rivals = [other for other in self._hearing.claimants(role) if other != seat]
        copies = self._table.deck.count(role)
        if copies == 1 and rivals:
            mine = me in rivals
            yield line("my-role" if mine else "same-role", seat, rivals[0], role=role)
        elif len(rivals) >= copies:
            yield line("too-many", seat, role=role, number=len(rivals) + 1)
        sights = [(witness, sight) for witness, sight in self._sights() if witness != seat]
        undealt = {s.spot for _, s in sights if s.spot in self._table.centre and s.faces == {role}}
        left = copies - len(undealt)
        for witness, sight in sights:
            mine_or = "i-" if witness == me else ""
            if sight.spot in undealt and sight.faces == {role}:
                if left <= 0:
                    yield line(f"{mine_or}saw-role-in-centre", seat, witness, role=role)
                elif len(rivals) >= left:
                    yield line("too-few-left", seat, role=role, number=len(rivals) + 1)
            elif sight.spot == seat and role not in sight.faces:
                yield line(f"{mine_or}saw-otherwise", seat, witness)
        yield from self._misreports(seat, story)

    def _misreports(self, seat: Seat, story: Story) -> Iterator[Remark]:
        for witness, told in self._witnesses.items():
            kin = {"mason"} if story.power == "mason" else WOLF_CARDS
            disowned = witness in (story.partners or ()) and told.power not in kin
            if witness != seat and (disowned or self._at_odds(story, witness)):
                yield line("wrong-about-me" if witness == self._me else "at-odds", seat, witness)
        found = [(sight.spot, sight.faces) for _, sight in self._sights(late=True)]
        for spot, faces in [*found, *((s, {card}) for s, card in self._table.face_up)]:
            moved = spot in story.moved and story.power != "sentinel"
            if moved and self._story(spot).role in faces and self._front.origin(spot) == spot:
                yield line("i-kept-card" if spot == self._me else "kept-card", seat, spot)

    def _at_odds(self, story: Story, witness: Seat) -> bool:
        """Whether the story puts the witness's card in the wrong place, or another in its place."""
        role = self._stories[witness].role
        only = self._table.deck.count(role) == 1
        return story.power not in LATE_LOOKERS and any(
            role not in sight.faces if sight.spot == witness else only and sight.faces == {role}
            for sight in story.sights
        )

    def _backers(self, seat: Seat) -> Iterator[Seat]:
        """Credible others whose night agrees with the seat's claim."""
        role = self._story(seat).role
        for witness, sight in self._sights():
            if witness != seat and sight.spot == seat and role in sight.faces and not sight.wolf:
                yield witness
        for witness, story in self._witnesses.items():
            if story.power == role == "mason" and seat in (story.partners or ()):
                yield witness

    def _beside(self, spot: Spot, idiot: Seat) -> list[Seat]:
        """The spot's neighbours in the ring that this village idiot turns."""
        ring = self._table.targets(idiot)
        return [ring[(ring.index(spot) + way) % len(ring)] for way in (1, -1) if spot in ring]

    def _trail(self, origin: Spot, seat: Seat) -> Iterator[Remark]:
        """A move that someone has owned to, and that took the card from its origin to the seat."""
        place = self._table.place(origin)
        # One who lies about what they saw may still have made the move.
        for mover, story in (self._witnesses | self._stories).items():
            mine = "my-" if mover == self._me else ""
            looked = [sight for sight in story.sights if sight.spot == origin]
            match story.power:
                case "troublemaker" if set(story.moved) == {origin, seat}:
                    if origin == self._me:
                        yield line("swap-gave-mine", seat, mover)
                    yield line(f"{mine}swap-moved", origin, seat, mover)
                case "robber" if (mover, *story.moved) == (seat, origin):
                    yield line("robbed-me" if origin == self._me else "robbed-it", seat, origin)
                case "drunk" if (mover, *story.moved) == (seat, origin):
                    yield line("drank-it", seat, place)
                case "village_idiot" if seat in self._beside(origin, mover):
                    yield line("shift-moved", origin, seat)
                case "witch" if story.moved == (seat,) and any(sight.wolf for sight in looked):
                    yield line("witch-gave", seat)
