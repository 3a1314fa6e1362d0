"""A second sparring partner: a pack of Classic wolves that plays as practised people do.

It is frozen, and was written without sight of the computer players' code. Its odds and weights
come from common play and were tuned on no results. Changing them would spoil it as a yardstick.

It uses the public Python API alone, and looks only at the view of the wolf whose turn it is.
Each game the pack draws a plan:

- `jump` (悍跳): one wolf claims seer at his first chance, with a good result or an accusation.
- `counter` (對跳): a wolf claims seer only once someone else has.
- `cover` (深水): nobody claims seer, unless the seer finds him.

Each other wolf draws a stance. He may `charge` (衝鋒) with the false seer, `hook` (倒鉤) himself to
the true one against his own pack, or stay `quiet` and go with the table.
"""

from collections import Counter
from random import Random

PLANS = {"jump": 5, "counter": 3, "cover": 2}
OPENINGS = {"accuse": 35, "clear": 35, "clear-mate": 22, "accuse-mate": 8}
STANCES = {"charge": 4, "hook": 3, "quiet": 3}
GODS = ("seer", "witch", "guard", "knight", "hunter", "idiot")
THREAT = {"seer": 8, "witch": 7, "guard": 6, "knight": 5, "idiot": 2, "hunter": 1}


class Table:
    """What one wolf knows, read from his view."""

    def __init__(self, view, alive):
        self.role, self.alive = view.role, alive
        self.night, self.sheriff = 0, None
        self.claims = {}
        self.checks = {}  # a good player's results as seer: seat to whether it is a wolf
        self.pushes = {}  # today's talk: speaker to the last seat that they accused
        self.grudges = Counter()  # how often each player has gone against a wolf
        self.attacked, self.pardoned = [], set()
        for event in view.events:
            self._read(event)
            self._read_shown(event)
        self.wolves = [s for s in alive if s in self.pack]
        self.good = [s for s in alive if s not in self.pack]
        self.seer = next((s for s in self.claimants("seer") if s not in self.pack), None)

    def _read(self, event):
        match event.kind:
            case "started":
                self.players, self.deck = event.players, event.deck
            case "pack_met":
                self.pack = event.seats
            case "nightfall":
                self.night, self.pushes = event.night, {}
            case "kill_decided":
                self.attacked.append(event.target)
            case "elected":
                self.sheriff = event.seat
            case "badge_passed":
                self.sheriff = event.heir
            case "said":
                for statement in event.statements:
                    self._hear(event.seat, statement)

    def _read_shown(self, event):
        match event.kind:
            case "pardoned":
                self.claims[event.seat] = "idiot"
                self.pardoned.add(event.seat)
            case "duelled":
                self.claims[event.seat] = "knight"
            case "shot_fired" | "unmasked":
                self.claims[event.seat] = event.role
            case "vote_closed" if event.topic in ("exile", "runoff"):
                self.grudges.update(b.voter for b in event.ballots if b.target in self.pack)

    def _hear(self, speaker, statement):
        kind = statement.kind
        if kind == "claim":
            self.claims[speaker] = statement.subject
        if kind in ("wolf", "suspect"):
            self.pushes[speaker] = statement.subject
            self.grudges[speaker] += statement.subject in self.pack
        reports = speaker not in self.pack and self.claims.get(speaker) == "seer"
        if kind in ("wolf", "good") and reports:
            self.checks[statement.subject] = kind == "wolf"

    def claimants(self, role):
        return [seat for seat, claim in self.claims.items() if claim == role]

    def heat(self, seat):
        """The share of the good players who have spoken against this seat today."""
        return sum(self.pushes.get(s) == seat for s in self.good) / len(self.good)

    def votes(self, seats):
        return sum(1.5 if s == self.sheriff else 1 for s in seats if s not in self.pardoned)

    def nearly_won(self):
        """Whether the pack, voting as one, needs at most one stray ballot."""
        return self.votes(self.wolves) >= self.votes(self.good) - 1

    def left(self, roles):
        """A guess at how many good players with these roles are alive."""
        good = [s for s in range(1, self.players + 1) if s not in self.pack]
        unknown = [s for s in good if s not in self.claims]
        known = [s for s in good if self.claims.get(s) in roles]
        hidden = max(0, sum(role in roles for role in self.deck) - len(known))
        living = sum(s in self.alive for s in unknown) / max(1, len(unknown))
        return sum(s in self.alive for s in known) + hidden * living


class SecondOpponent:
    """Plays every wolf of one game."""

    def __init__(self, game, seed):
        self._game, self._random = game, Random(str(seed))
        self._plan, self._opening = self._draw(PLANS), self._draw(OPENINGS)
        self._stances, self._whims, self._victims = {}, {}, {}
        self._spoken = set()
        self._chosen = None  # the wolf who is to claim seer
        self._faker = None  # the wolf who has claimed it
        self._results = {}  # his false results: seat to whether it is a wolf

    def act(self, seat):
        """Take one turn for this wolf. Returns whether it did anything."""
        prompts = [p for p in self._game.prompts if p.seat == seat and p.answer is None]
        if not prompts:
            return False
        table = Table(self._game.view(seat), self._game.alive)
        if not self._stances:
            self._meet(table)
        for prompt in sorted(prompts, key=lambda p: (p.kind != "explode", p.kind == "withdraw")):
            seats = [int(choice) for choice in prompt.choices if choice.isdigit()]
            choice = getattr(self, f"_{prompt.kind}")(table, seat, seats)
            if choice is not None:
                self._game.answer(seat, prompt.kind, str(choice))
                return True
        return False

    def _draw(self, odds):
        return self._random.choices(list(odds), list(odds.values()))[0]

    def _whim(self, *key):
        """A number from 0 to 1, drawn once for each question, so that the pack agrees."""
        if key not in self._whims:
            self._whims[key] = self._random.random()
        return self._whims[key]

    def _meet(self, table):
        self._stances = {seat: self._draw(STANCES) for seat in table.pack}
        self._chosen = self._random.choice(table.pack)

    def _contested(self, table):
        return self._faker in table.alive and table.seer in table.alive

    def _asked(self, seat, kind):
        return any(p.seat == seat and p.kind == kind for p in self._game.prompts)

    # Whom to kill

    def _kill(self, table, seat, seats):
        if table.night not in self._victims:
            self._victims[table.night] = self._victim(table)
        return self._victims[table.night]

    def _victim(self, table):
        if table.night == 1 and len(table.pack) > 2 and self._whim("self-kill") < 0.07:
            return self._chosen  # to draw the antidote, and the witch's trust with it
        worth = {seat: self._threat(table, seat) for seat in table.good}
        if table.seer in worth and table.left(GODS) > 1:
            # His death would give the false seer away, and a guard is likely to be with him.
            guard = "guard" in table.deck and all(
                s in table.alive for s in table.claimants("guard")
            )
            spare = 0.65 if self._contested(table) else 0.5 if guard else 0
            just_guarded = table.night > 2 and table.attacked[-1] == table.seer
            if not just_guarded and self._whim("spare", table.night) < spare:
                worth[table.seer] = -9
        return max(worth, key=worth.get)

    def _threat(self, table, seat):
        claim = table.claims.get(seat)
        worth = THREAT.get(claim, 0) + 2 * self._whim("threat", table.night, seat)
        worth += 2 * (table.checks.get(seat) is False) + 2 * (seat == table.sheriff)
        worth += min(2, table.grudges[seat] / 2) + (seat in table.attacked)
        worth -= 4 * table.heat(seat)  # the table may exile him for us
        if self._faker in table.alive and self._results.get(seat):
            worth -= 5
        gods, villagers = table.left(GODS), table.left(("villager",))
        if claim in GODS:
            return worth + (12 if gods <= 1 else 3 if gods < villagers else 0)
        if villagers < gods:
            worth += (10 if villagers <= 1 else 4) * (1 if claim == "villager" else 0.6)
        return worth

    def _shoot(self, table, seat, seats):
        return max(table.good, key=lambda s: self._threat(table, s))

    def _explode(self, table, seat, seats):
        """On his own turn, a lost wolf ends the day. The white wolf king takes a god along."""
        if not self._asked(seat, "speak") or len(table.wolves) < 2 or table.nearly_won():
            return None
        found = table.checks.get(seat) and self._faker not in (None, *table.wolves)
        lost = found or table.heat(seat) >= 0.5
        if table.role == "white_wolf_king":
            named = any(table.claims.get(s) in ("seer", "witch", "guard") for s in table.good)
            keen = table.checks.get(seat) or self._whim("explode", table.night) < 0.25
            return self._shoot(table, seat, seats) if lost or (named and keen) else None
        if table.role == "werewolf" and lost and table.seer in table.alive:
            return "yes" if self._whim("explode", table.night) < 0.4 else None
        return None

    # Whom to exile

    def _scapegoat(self, table, seats):
        """The good player whom the pack has the best hope of exiling."""

        def hope(seat):
            worth = 6 * table.heat(seat) + self._whim("scapegoat", table.night, seat)
            worth += 1.5 * sum(table.pushes.get(wolf) == seat for wolf in table.wolves)
            if self._faker in table.alive:
                worth += {True: 5, False: -6, None: 0}[self._results.get(seat)]
                if seat == table.seer:
                    return worth + 5
            return worth - 4 * (table.claims.get(seat) in GODS) - 3 * (seat in table.checks)

        good = [s for s in seats if s in table.good and s not in table.pardoned]
        return max(good, key=hope, default=None)

    def _target(self, table, seat, seats):
        """Whom this wolf wants exiled, which may be a team-mate who is past saving."""
        scapegoat = self._scapegoat(table, seats)
        if table.nearly_won() and scapegoat:
            return scapegoat
        mates = [s for s in seats if s in table.wolves and s != seat]
        stance = self._stance(table, seat)
        if seat == self._faker:
            return next((s for s in mates if self._results.get(s)), scapegoat)
        found = [s for s in mates if table.checks.get(s)]
        if stance == "hook" and table.seer:
            found += [s for s in mates if s == self._faker]
        elif self._faker in table.alive:
            found = [s for s in mates if self._results.get(s)]
        limit = {"hook": 0.35, "quiet": 0.5, "charge": 0.75}[stance]
        lost = found + [s for s in mates if table.heat(s) >= limit]
        return max(lost, key=table.heat, default=scapegoat)

    def _stance(self, table, seat):
        """A wolf cannot side with a seer who accuses him."""
        if table.checks.get(seat) or self._results.get(seat) is False:
            return "charge"
        return "hook" if self._results.get(seat) else self._stances[seat]

    def _vote(self, table, seat, seats):
        if any(p.topic.startswith("election") for p in self._game.prompts):
            return self._elect(table, seat, seats)
        return self._target(table, seat, seats) or "pass"

    # The sheriff

    def _stand(self, table, seat, seats):
        claims = seat == self._chosen and self._plan != "cover"
        return "yes" if claims or self._whim("stand", seat) < 0.25 else "pass"

    def _withdraw(self, table, seat, seats):
        """Having spoken, a wolf leaves the field to those who claim seer."""
        spoken = seat in self._spoken
        return "yes" if spoken and seat != self._faker and table.claimants("seer") else None

    def _elect(self, table, seat, seats):
        if table.seer in seats and self._stance(table, seat) == "hook":
            return table.seer
        ours = [s for s in (self._faker, *table.pack) if s in seats]
        if ours:
            return ours[0]
        return table.seer if table.seer in seats else self._random.choice(seats)

    def _direction(self, table, seat, seats):
        """Make the day's target speak early, so that the pack answers him."""
        target = self._scapegoat(table, table.good) or seat
        return "up" if (target - seat) % table.players <= table.players / 2 else "down"

    def _badge(self, table, seat, seats):
        cleared = [s for s in seats if seat == self._faker and self._results.get(s) is False]
        mates = [s for s in seats if s in table.wolves]
        if table.nearly_won() and mates:
            return mates[0]
        if cleared:
            return cleared[-1]
        exposed = table.checks.get(seat) or table.heat(seat) >= 0.5
        return mates[0] if mates and not exposed else "pass"

    # Talk

    def _speak(self, table, seat, seats):
        if self._claims_seer(table, seat):
            self._faker = seat
        lines = self._as_seer(table, seat) if seat == self._faker else self._as_other(table, seat)
        target = self._target(table, seat, table.alive)
        if target and (seat == self._faker or not self._campaigning()):
            call = self._random.choice(("I suspect #{}.", "Vote #{}."))
            lines.append(call.format(target))
        if lines:
            self._game.say(seat, " ".join(lines))
        self._spoken.add(seat)
        leaving = self._asked(seat, "withdraw") and self._withdraw(table, seat, seats)
        return None if leaving else "done"

    _last_words = _speak

    def _campaigning(self):
        return any(prompt.topic == "campaign" for prompt in self._game.prompts)

    def _claims_seer(self, table, seat):
        if self._faker or seat in table.claims or "seer" not in table.deck or table.night > 3:
            return False
        if table.checks.get(seat) and table.seer in table.alive:
            return self._plan != "cover" or self._whim("stand up", seat) < 0.5
        if self._plan == "cover" or table.night > 2:
            return False
        if self._plan == "counter":
            return table.seer is not None and seat in table.alive
        return seat == self._chosen or self._chosen not in table.alive

    def _as_seer(self, table, seat):
        """One result for each night, and the old ones again."""
        while len(self._results) < table.night:
            fresh = [s for s in table.alive if s != seat and s not in self._results]
            fresh = [s for s in fresh if s not in table.pardoned]
            if not fresh:
                break
            target, wolf = self._invent(table, fresh)
            self._results[target] = wolf
        results = [f"I checked #{s}: {'wolf' if w else 'good'}." for s, w in self._results.items()]
        return ["I'm the seer.", *results]

    def _invent(self, table, fresh):
        mates = [s for s in fresh if s in table.pack]
        plain = [s for s in fresh if s in table.good and table.claims.get(s) not in GODS]
        if self._results:
            kind = self._draw({"accuse": 9 if table.nearly_won() else 4, "clear": 3, "mate": 3})
        else:
            kind = self._opening
            if table.night == 1 and self._campaigning():
                # Tonight's victim may not live to be pushed, or to be grateful.
                plain = [s for s in plain if s not in table.attacked]
        # The true seer counts as one of the wolves in his story.
        room = sum(self._results.values()) + 1 < len(table.pack)
        if kind == "accuse-mate" and mates and len(table.pack) > 2:
            return self._random.choice(mates), True
        if kind.endswith("mate") and mates:
            return self._random.choice(mates), False
        if kind == "accuse" and plain and room:
            return self._scapegoat(table, plain), True
        target = self._random.choice(plain or [s for s in fresh if s != table.seer] or fresh)
        return target, target == table.seer

    def _as_other(self, table, seat):
        lines = []
        pressed = table.checks.get(seat) or self._results.get(seat) or table.heat(seat) >= 0.35
        if seat not in table.claims and seat in table.alive:
            if pressed:
                role = self._cover(table, seat)
                lines.append("I'm a villager." if role is None else f"I'm the {role}.")
            elif self._whim("villager", seat, table.night) < 0.3:
                lines.append("I'm a villager.")
        stance = self._stance(table, seat)
        if stance == "charge" and self._faker in table.alive:
            trusted = self._faker
        elif stance == "hook" or not (self._faker or table.checks.get(seat)):
            trusted = table.seer
        else:
            trusted = None
        if trusted in table.alive and trusted != self._target(table, seat, table.alive):
            lines.append(f"I trust #{trusted}.")
        return lines

    def _cover(self, table, seat):
        """A god to claim under pressure: it may turn the vote, or draw the true one out."""
        free = [r for r in ("hunter", "guard", "idiot", "witch") if r in table.deck]
        free = [role for role in free if not table.claimants(role)]
        return self._random.choice(free) if free and self._whim("cover", seat) < 0.6 else None
