"""Lets a test tell a game: a deal, and the moves as a moderator would describe them."""

from wolfmoot import Game
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.core import engine

SIX = "werewolf werewolf seer witch villager villager"
NINE = "werewolf werewolf werewolf seer witch knight villager villager villager"
TEN = "wolf_king werewolf werewolf seer witch knight villager villager villager villager"
HUNTER = (
    "wolf_king werewolf werewolf seer witch hunter guard idiot villager villager villager villager"
)

_POWERS = {kind for role in CLASSIC.roles.values() if role.wakes for kind in role.asks}
NIGHT_PROMPTS = (*sorted(_POWERS - {"potion"}), "kill", "potion")


def seated(cards, players=12):
    """A deal that starts with these cards, with villagers in the other seats."""
    return cards + " villager" * (players - len(cards.split()))


def _next_at_night(prompts):
    waiting = [p for p in prompts if p.kind in NIGHT_PROMPTS and p.answer is None]
    return min(waiting, key=lambda prompt: NIGHT_PROMPTS.index(prompt.kind), default=None)


def _answer_to(prompt, powers):
    """A power's choice is one value, a pair of seats, or a dict of those by who chooses."""
    choice = powers.get(prompt.kind, "pass")
    if isinstance(choice, dict):
        choice = choice.get(prompt.seat, "pass")
    return tuple(map(str, choice if isinstance(choice, tuple) else (choice,)))


class Village(Game):
    """The public `Game`, with shorthand that uses nothing else."""

    def __init__(self, deal, seed=1, **options):
        super().__init__("classic", deal=deal.split(), seed=seed, options=options)

    def asked(self, kind):
        return [prompt.seat for prompt in self.prompts if prompt.kind == kind]

    @property
    def kinds(self):
        return {prompt.kind for prompt in self.prompts}

    def prompt(self, seat, kind):
        (prompt,) = (p for p in self.prompts if (p.seat, p.kind) == (seat, kind))
        return prompt

    def choices(self, seat, kind):
        """As one string, such as "1 2 pass"."""
        return " ".join(self.prompt(seat, kind).choices)

    def told(self, kind, seat=1):
        return [event for event in self.view(seat).events if event.kind == kind]

    @property
    def scene(self):
        return self.view(1).scene

    @property
    def speaker(self):
        (seat,) = self.asked("speak")
        return seat

    def all_answer(self, kind, choice):
        for seat in self.asked(kind):
            self.answer(seat, kind, str(choice))

    def night(self, kill="pass", **powers):
        """Play the rest of the night, with choices by their prompt's kind. Everyone else passes."""
        assert self.scene.dark, f"it is not night: {self.kinds}"
        powers["kill"] = kill
        unused = {kind for kind, choice in powers.items() if choice != "pass"}
        while prompt := _next_at_night(self.prompts):
            self.answer(prompt.seat, prompt.kind, *_answer_to(prompt, powers))
            unused.discard(prompt.kind)
        assert self.result or not unused, f"nobody was asked to {unused}"

    @property
    def dawn(self):
        """The dead of the latest dawn."""
        return self.told("dawned")[-1].dead

    def knowers(self, kind):
        """The seats that have been told an event of this kind."""
        return [seat for seat in range(1, self.scene.players + 1) if self.told(kind, seat)]

    def causes(self):
        """Exile one player after another until the game ends. Returns how each seat died."""
        while not self.result:
            if "vote" in self.kinds:
                voter = self.asked("vote")[0]
                self.answer(voter, "vote", self.prompt(voter, "vote").choices[0])
            self.expire()
        deaths = self.told("ended")[0].deaths
        assert len(deaths) == len({death.seat for death in deaths}), "someone died twice"
        return {death.seat: death.cause for death in deaths}

    def _hear(self, kind):
        order = []
        while speakers := self.asked(kind):
            order += speakers
            self.answer(speakers[0], kind, "done")
        return order

    def last_words(self):
        """Hear them all. Returns who spoke, in order."""
        return self._hear("last_words")

    def speeches(self):
        return self._hear("speak")

    def speeches_until(self, seat):
        while self.speaker != seat:
            self.answer(self.speaker, "speak", "done")

    def vote(self, ballots):
        """Each key gets the votes of the seats under it. The rest do not vote."""
        assert "vote" in self.kinds, f"no vote is open: {self.kinds}"
        for target, voters in ballots.items():
            for voter in voters:
                self.answer(voter, "vote", str(target))
        self.expire()

    def day(self, exile="pass"):
        """Any last words, the speeches, and a vote in which all agree."""
        self.last_words()
        self.all_answer("direction", "up")
        self.speeches()
        self.vote({exile: self.asked("vote")})

    def exile(self, seat):
        """A day that exiles the seat, and its last words."""
        self.day(seat)
        self.last_words()

    def stand(self, *candidates):
        for seat in self.asked("stand"):
            self.answer(seat, "stand", "yes" if seat in candidates else "pass")

    @property
    def verdicts(self):
        (ending,) = self.told("ended")
        return [(verdict.team, verdict.won, verdict.reason) for verdict in ending.verdicts]


class Clocked:
    """The engine with a clock in hand, for the rules about time, which `Game` hides."""

    def __init__(self, deal, *, seed="1", people=(), **options):
        self.now = 0
        cards, options = deal.split(), {"night": "quick", **options}
        self.state, self.told, _ = engine.start(
            CLASSIC, cards, options=options, seed=seed, now=0, people=people
        )

    def do(self, input):
        self.state, told, _ = engine.step(self.state, input, self.now)
        self.told += told

    def question(self, kind):
        return next((question for question in self.state.questions if question.kind == kind), None)

    def answer(self, seat, kind, choice):
        (prompt,) = (prompt for prompt in self.state.prompts(seat) if prompt.kind == kind)
        self.do(engine.Choose(seat, prompt.id, (str(choice),)))

    def all_answer(self, kind, choice):
        for seat in self.question(kind).seats:
            self.answer(seat, kind, choice)

    def wait(self, seconds):
        until = self.now + seconds
        while self.state.due is not None and self.state.due <= until:
            self.now = self.state.due
            self.do(engine.Tick())
        self.now = until

    def wait_for(self, kind):
        """Let time run until such a question is open. Returns how long that took."""
        began = self.now
        while not self.question(kind):
            assert self.now - began < 86_400, f"no {kind} is ever asked"
            self.wait(self.state.due - self.now)
        return self.now - began

    def wait_for_night(self):
        while not self.state.step.dark:
            self.wait(self.state.due - self.now)

    def night(self, **powers):
        """Wait for night, and answer each prompt at once. Returns how long it took until dawn."""
        self.wait_for_night()
        began = self.now
        while self.state.step.dark:
            prompts = (prompt for seat in self.state.seats for prompt in self.state.prompts(seat))
            if prompt := _next_at_night(prompts):
                self.do(engine.Choose(prompt.seat, prompt.id, _answer_to(prompt, powers)))
            else:
                self.wait(self.state.due - self.now)
        return self.now - began

    def events(self, kind):
        return [told for told in self.told if told.event.kind == kind]

    @property
    def public(self):
        return [told.event for told in self.told if told.where == "table"]
