"""People playing in one channel of the stand-in, with a real host on a fake clock."""

import random
from contextlib import AsyncExitStack

from tests.hosting import open_host
from wolfmoot.languages import catalogue
from wolfmoot.surfaces.slack import SlackSurface

NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay", "Gus", "Hal", "Ivy"]


def answers(post):
    """The buttons with which a post asks for a move."""
    return [control for control in post.controls if " answer " in control.value]


class Club:
    def __init__(self, slack, clock, path):
        self.slack = slack
        self.village = slack.channel("village")
        self.people = []
        self.language = "en"
        self._clock = clock
        self._path = path
        self._running = AsyncExitStack()
        self._random = random.Random(0)
        self._answered = set()

    async def start(self):
        hosting = open_host(self._path, self._clock, self.slack.time_scale)
        self.host = await self._running.enter_async_context(hosting)
        self.surface = SlackSurface(self.host, **self.slack.settings)
        await self.surface.start()
        self._running.push_async_callback(self.surface.stop)

    async def stop(self):
        await self._running.aclose()

    def word(self, key):
        return catalogue(self.language).text(key)

    def says(self, key):
        """The posts that hold this sentence."""
        sentence = self.word(key).replace("**", "").replace("`", "")
        return [post for post in self.slack.posts if sentence in post.text]

    async def wait(self, seconds=1):
        """Let this many of the game's seconds go by, one at a time."""
        await self._settle()
        for _ in range(seconds):
            await self._clock.advance(self.slack.time_scale)
            await self._settle()

    async def skip(self, seconds):
        """Jump ahead by seconds that no time scale shortens."""
        await self._clock.advance(seconds)
        await self._settle()

    async def wait_for(self, look, seconds=200):
        for _ in range(seconds):
            await self.wait()
            if found := look():
                return found
        raise AssertionError("waited in vain:\n" + self.slack.transcript()[-3_000:])

    async def press(self, person, key):
        label = self.word(key)
        act = await person.press(*await self.wait_for(lambda: person.offered(label)))
        await self.wait()
        return act

    async def command(self, person, text):
        act = await person.command(self.village, text)
        await self.wait()
        return act

    async def gather(self, names=NAMES[:6], *, game="classic", bots=0, language="en"):
        self.language = language
        self.people = [self.slack.person(name, locale=language) for name in names]
        await self.command(self.people[0], f"new {game}")
        for person in self.people[1:]:
            await self.press(person, "button-join")
        if bots:
            await self.command(self.people[0], f"addbot {bots} simple")

    async def begin(self, *names, **how):
        await self.gather(*names, **how)
        await self.press(self.people[0], "button-start")

    def ballot(self):
        """The open public vote, if there is one."""
        asking = (post for post in self.slack.posts if post.readers is None and answers(post))
        return next((post for post in asking if len(answers(post)) > 1), None)

    def rematch(self):
        return self.people[0].offered(self.word("button-rematch"))

    async def play(self, until=None):
        """Everyone answers at random to the end, or harms nobody until `until()` holds."""
        for _ in range(3_000):
            await self.wait()
            if found := (until or self.rematch)():
                return found
            await self._answer(harmless=until is not None)
        raise AssertionError("the game hangs:\n" + self.slack.transcript()[-3_000:])

    async def _answer(self, harmless):
        for post in [post for post in self.slack.posts if answers(post)]:
            asked = post.readers or post.versions[0].pings
            # The choice to do nothing comes last.
            choice = answers(post)[-1] if harmless else self._random.choice(answers(post))
            for person in self.people:
                if person.id in asked and (post, person) not in self._answered:
                    act = await person.press(post, choice)
                    self._answered |= {(post, person)} if act.acked else set()

    async def _settle(self):
        await self.surface.settle()
        await self.host.settle()
        await self.surface.settle()
