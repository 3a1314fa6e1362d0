"""A frozen sparring partner: Classic wolves who try to look exactly like the village.

They kill claimed gods first. One claims to be the seer, with reports that could be true. Each
votes as its pretended role would, against the pack too, and they vote as a bloc only near parity.

Do not tune this file, or let it use the computer players' code: figures from different releases
can be compared only while it stays as it is. It plays through the public API alone.
"""

import random
from collections import Counter
from functools import cache
from itertools import combinations

import numpy as np

GODS = ("seer", "witch", "guard", "knight", "hunter", "idiot")
"""In the order in which they are killed."""
NEAR_PARITY = 1
"""The good side's lead from which one wrong exile ends the game."""
FOLLOWING = 0.7
"""What the whole table's agreement adds to a suspect's chance of being a wolf."""


class Notes:
    """What a wolf has seen so far."""

    def __init__(self, view):
        self.seat, self.day, self.alive = view.seat, view.scene.day, view.scene.alive
        self.players = view.scene.players
        self.pack = {view.seat: view.role} | {int(seat): role for seat, role in view.shown}
        self.good = [seat for seat in self.alive if seat not in self.pack]
        self.claims, self.reports, self.named = {}, {}, {}
        self.proven, self.nights = {}, []
        for event in view.events:
            self._note(event)
        for seat, role in view.scene.revealed.items():
            self.claims[seat], self.proven[seat] = role, "wolf" in role

    def _note(self, event):
        if event.kind == "said":
            for statement in event.statements:
                self._hear(event.seat, statement)
        elif event.kind == "dawned":
            self.named = {}
            self.nights.append(event.dead)
        elif event.kind == "duelled":
            self.proven[event.target] = event.won

    def _hear(self, speaker, statement):
        if statement.kind == "claim":
            self.claims[speaker] = statement.subject
        elif statement.kind == "suspect":
            self.named[speaker] = statement.subject
        elif statement.kind in ("wolf", "good") and self.claims.get(speaker) == "seer":
            self.reports.setdefault(speaker, {})[statement.subject] = statement.kind == "wolf"

    def claiming(self, role):
        return [seat for seat, claim in self.claims.items() if claim == role]


@cache
def packs(players, wolves):
    """A row for each possible pack, a column for each seat."""
    rows = list(combinations(range(1, players + 1), wolves))
    return np.array([[seat in row for seat in range(players + 1)] for row in rows])


def as_if_good(notes):
    """Each seat's chance of being a wolf, to a good player who had said what this wolf has."""
    wolf = packs(notes.players, len(notes.pack))
    weight = 1.0 * ~wolf[:, notes.seat] * wolf[:, list(notes.alive)].any(axis=1)
    for seat, is_wolf in notes.proven.items():
        weight *= np.where(wolf[:, seat] == is_wolf, 1, 1e-6)
    for dead in filter(None, notes.nights):
        weight *= np.where(wolf[:, list(dead)].all(axis=1), 0.02, 1)
    for role in GODS:
        if claimants := notes.claiming(role):
            honest = (~wolf[:, claimants]).sum(axis=1)
            weight *= np.where(honest == 0, 0.1, 0.01 ** np.maximum(honest - 1, 0))
    for seer, reports in notes.reports.items():
        for target, is_wolf in reports.items():
            if_honest = np.where(wolf[:, target] == is_wolf, 1, 0.01)
            if_lying = np.where(wolf[:, target], 0.1 if is_wolf else 0.9, 0.5)
            weight *= np.where(wolf[:, seer], if_lying, if_honest)
    return weight @ wolf / weight.sum()


class Stealth:
    def __init__(self, game, seed):
        self._game, self._seed = game, seed

    def act(self, seat):
        """Answer the seat's open prompts. Returns whether there was one to answer."""
        view = self._game.view(seat)
        prompt = next(
            (p for p in view.prompts if p.answer is None and p.deadline is not None), None
        )
        if prompt is None:
            return False
        notes = Notes(view)
        if prompt.kind in ("speak", "last_words"):
            self._game.say(seat, " ".join(self._speech(notes, prompt.topic)))
        self._game.answer(seat, prompt.kind, str(self._choice(notes, prompt)))
        return True

    def _draw(self, *purpose):
        return random.Random(f"{self._seed}{purpose}")

    def _best(self, notes, seats, score):
        """Ties are broken alike for the whole pack."""
        return max(seats, key=lambda seat: (score(seat), self._draw(notes.day, seat).random()))

    def _choice(self, notes, prompt):
        seats = [int(c) for c in prompt.choices if c.isdecimal() and int(c) != notes.seat]
        if prompt.kind in ("kill", "shoot"):
            return self._victim(notes)
        if prompt.topic in ("exile", "runoff"):
            return self._bloc(notes, seats) or self._suspect(notes, seats)
        if prompt.kind == "stand":
            return "yes" if notes.seat == self._impostor(notes) else "pass"
        if seats:
            belief = as_if_good(notes)
            return self._best(notes, seats, lambda seat: -round(belief[seat], 6))
        return prompt.choices[0]

    def _victim(self, notes):
        cleared = {s for told in notes.reports.values() for s, wolf in told.items() if not wolf}
        framed = {s for told in notes.reports.values() for s, wolf in told.items() if wolf}

        def worth(seat):
            claim = notes.claims.get(seat)
            god = len(GODS) - GODS.index(claim) if claim in GODS else 0
            return god, claim != "villager", seat not in framed, seat in cleared

        return self._best(notes, notes.good, worth)

    def _suspect(self, notes, seats):
        belief = as_if_good(notes)
        named = Counter(target for seat, target in notes.named.items() if seat != notes.seat)
        pull = FOLLOWING / len(notes.alive)
        return self._best(notes, seats, lambda seat: round(belief[seat] + pull * named[seat], 6))

    def _bloc(self, notes, seats):
        """Whom the pack's ballots together would exile. A bloc that lost would only expose it."""
        good = [seat for seat in seats if seat not in notes.pack]
        wolves = len(notes.alive) - len(notes.good)
        if not good or len(notes.good) - wolves > NEAR_PARITY:
            return None
        heads = Counter(target for seat, target in notes.named.items() if seat in notes.good)
        target = self._best(notes, good, heads.__getitem__)
        return target if heads[target] + wolves > max(heads[s] for s in notes.pack) else None

    def _impostor(self, notes):
        """The wolf that has claimed, or else a living one, the king last."""
        claimed = [seat for seat in notes.claiming("seer") if seat in notes.pack]
        living = [seat for seat in sorted(notes.pack) if seat in notes.alive] or [notes.seat]
        rank = {s: (notes.pack[s] == "werewolf", self._draw("seer", s).random()) for s in living}
        return claimed[0] if claimed else max(living, key=rank.__getitem__)

    def _speech(self, notes, sort):
        # Like a wary seer, it claims on the first day only if it must.
        accused = list(notes.named.values()).count(notes.seat) > 1
        due = notes.day > 1 or notes.claiming("seer") or accused or sort != "speech"
        if due and notes.seat == self._impostor(notes):
            notes.claims[notes.seat] = "seer"
            reports = notes.reports.setdefault(notes.seat, {})
            for _ in range(len(reports), notes.day):
                reports.update(self._report(notes, reports))
            yield "I'm the seer."
            yield from (f"#{s} is {'a wolf' if wolf else 'good'}." for s, wolf in reports.items())
        if sort == "speech":
            others = [seat for seat in notes.alive if seat != notes.seat]
            yield f"I suspect #{self._suspect(notes, others)}."

    def _report(self, notes, reports):
        """Wolves turn up as often as they would for the seer, and never more than there can be."""
        draw = self._draw("report", len(reports))
        known = {notes.seat, *reports, *notes.proven}
        fresh = [s for s in notes.alive if s not in known and notes.claims.get(s) not in GODS]
        if not fresh:
            return {}
        belief = as_if_good(notes)
        target = draw.choice(fresh)
        if draw.random() >= belief[target]:
            return {target: False}
        framed = [seat for seat in fresh if seat not in notes.pack and belief[seat] > 0.1]
        return {draw.choice(framed): True} if framed else {target: False}
