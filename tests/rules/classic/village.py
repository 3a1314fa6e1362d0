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

    def night(self, kill="pass", *, check="pass", protect="pass", potion="pass"):
        assert "kill" in self.kinds, f"it is not night: {self.kinds}"
        self.all_answer("check", check)
        self.all_answer("protect", protect)
        self.all_answer("kill", kill)
        self.all_answer("potion", potion)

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

    def events(self, kind):
        return [told for told in self.told if told.event.kind == kind]

    @property
    def public(self):
        return [told.event for told in self.told if told.where == "table"]
