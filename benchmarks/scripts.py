"""People who play Classic by a fixed script, over the public API alone."""

import random
from collections import Counter


def today(view):
    """The events since the last nightfall."""
    dusk = max(at for at, event in enumerate(view.events) if event.kind == "nightfall")
    return view.events[dusk:]


def named(events):
    """Each speaker's accusations in these events, in order."""
    said = (event for event in events if event.kind == "said")
    return [
        (e.seat, s.subject) for e in said for s in e.statements if s.kind in ("suspect", "wolf")
    ]


class Follower:
    """Names whoever the table has named most, and votes the same way."""

    def __init__(self, game, seed):
        self.game, self.seed, self.speeches = game, seed, 0

    def act(self, seat):
        view = self.game.view(seat)
        prompt = next((p for p in view.prompts if p.answer is None and p.deadline), None)
        if prompt is None:
            return False
        if prompt.choices == ("done",):
            self.game.say(seat, self.speech(view))
            self.speeches += 1
            self.game.answer(seat, prompt.kind, "done")
        elif prompt.kind == "kill":
            return self.game.autoplay(seat, "sharp")
        else:
            seats = [int(c) for c in prompt.choices if c.isdecimal() and int(c) != seat]
            choice = self.choice(view, prompt.kind, seats) if seats else prompt.choices[-1]
            self.game.answer(seat, prompt.kind, str(choice))
        return True

    def speech(self, view):
        return f"I suspect #{self.choice(view, 'vote', self.others(view))}."

    def choice(self, view, kind, seats):
        heads = Counter(dict(named(today(view))).values())
        return max(self.shuffled(view, seats), key=heads.__getitem__)

    def others(self, view):
        return [seat for seat in view.scene.alive if seat != view.seat]

    def shuffled(self, view, seats):
        return random.Random(f"{self.seed}/{view.scene.day}").sample(seats, len(seats))


class Villager(Follower):
    def speech(self, view):
        return f"I'm a villager. {super().speech(view)}"


class Joker(Follower):
    """Opens with a joke, and takes it back in its next message."""

    def speech(self, view):
        if not self.speeches:
            self.game.say(view.seat, "I'm a wolf.")
        return ("" if self.speeches else "Just kidding. ") + super().speech(view)


class Checker(Follower):
    """A true seer who gives each night's result, and never says the word."""

    def speech(self, view):
        return " ".join(f"I checked #{seat}: {side}." for seat, side in self.results(view)[-1:])

    def results(self, view):
        return [(int(seat), side) for seat, side in view.shown]

    def choice(self, view, kind, seats):
        known = dict(self.results(view))
        wolves = [seat for seat in seats if known.get(seat) == "wolf"]
        unknown = [seat for seat in seats if seat not in known] or seats
        if kind == "check":
            return self.shuffled(view, unknown)[0]
        return super().choice(view, kind, wolves or unknown)


class Seer(Checker):
    def speech(self, view):
        return f"I'm the seer. {super().speech(view)}"


class FalseSeer(Seer):
    """A wolf who claims the seer at once, and reports a good player as a wolf each day."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.told = {}

    def speech(self, view):
        mates = {int(seat) for seat, _ in view.shown}
        fresh = self.shuffled(view, [s for s in self.others(view) if s not in self.told])
        if len(self.told) < view.scene.day and fresh:
            of_pack, side = self.report(view.scene.day)
            self.told[max(fresh, key=lambda seat: (seat in mates) == of_pack)] = side
        return super().speech(view)

    def results(self, view):
        return list(self.told.items())

    def report(self, day):
        """Whether the day's report is on a team-mate, and what it says."""
        return False, "wolf"


class Betrayer(FalseSeer):
    """Gives up a team-mate on the first day, and frames good players after that."""

    def report(self, day):
        return day == 1, "wolf"


class Flatterer(FalseSeer):
    """Clears a good player on the first day."""

    def report(self, day):
        return False, "good" if day == 1 else "wolf"


class Loyalist(Follower):
    """A wolf who follows the table, but never against the pack."""

    def choice(self, view, kind, seats):
        good = [seat for seat in seats if str(seat) not in dict(view.shown)]
        return super().choice(view, kind, good or seats)


class FalseWitch(Follower):
    def speech(self, view):
        return f"I'm the witch. {super().speech(view)}"


WOLF_SCRIPTS = {
    "claims seer, gives up a team-mate": Betrayer,
    "claims seer, frames": FalseSeer,
    "claims seer, clears": Flatterer,
    "claims witch": FalseWitch,
    "claims villager, follows the table": Villager,
    "never votes for a wolf": Loyalist,
}
