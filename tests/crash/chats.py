"""People in a channel of the Slack or the Discord stand-in."""

import asyncio
import math
import re
import time
from collections import defaultdict
from functools import partial
from itertools import pairwise

from tests.crash import ledger
from tests.crash.people import Circle, until
from tests.slack.workspace import BOT
from wolfmoot.host.messages.buttons import SURE
from wolfmoot.languages import catalogue
from wolfmoot.surfaces.discord.replies import PATIENCE

RESTARTED = catalogue("en").text("notice-restarted")
CLOSED = [catalogue("en").text(f"notice-closed-{why}") for why in ("abandoned", "fault")]
_DEADLINE = re.compile(r"(?:<!date\^|<t:)(\d+)")


def buttons(post, command):
    """The controls for one command, each with its table's code and its arguments."""
    for control in post.controls:
        code, name, *words = control.action.split()
        if name == command:
            yield control, code, words


def prompt_of(post):
    return next((words[0] for _, _, words in buttons(post, "answer")), None)


class Platform:
    """A stand-in, with each of the bot's posts handed to its readers as it arrives."""

    def __init__(self, trial, standin, keeper, method):
        self.trial, self.standin = trial, standin
        self.circles, self.players = {}, {}
        self.cards = {}
        """The newest post for each prompt in each conversation."""
        self.conversations = defaultdict(list)
        keep = getattr(keeper, method)

        def arrive(*arguments, **options):
            post = keep(*arguments, **options)
            if post.author not in self.players:
                self._hand_out(post)
            return post

        setattr(keeper, method, arrive)

    def _hand_out(self, post):
        if prompt := prompt_of(post):
            for account in post.readers or post.pings:
                self.players[account].show(prompt, post)
        if not post.only_for:
            self.conversations[post.conversation].append(post)
            if prompt:
                self.cards[post.conversation, prompt] = post
            if circle := self.circles.get(post.conversation):
                circle.show(post)
            self.trial.happened(f"send to {self.name}")

    def repeats(self, stops, history):
        """Posts that say just what the one before them said, with a server's end in between."""
        deals = [
            (after.at, {person.account for person in after.table.people.values()})
            for versions in history.values()
            for before, after in pairwise(versions)
            if after.state and not before.state
        ]
        return [
            f"{self.name} repeated {second.versions[0].text!r}"
            for posts in self.conversations.values()
            for first, second in pairwise(posts)
            if _content(first) == _content(second)
            # The server never knew of a repeat's first copy. One that it deleted was moved.
            and not first.deleted
            # Two restarts with only a quiet move between them are both announced.
            and first.versions[0].text != RESTARTED
            and any(first.versions[0].at - 1 < at < second.versions[0].at for at in stops)
            # The next game may deal a player the same card, with no DM since the last.
            and not any(
                first.versions[0].at < at < second.versions[0].at and players & set(first.readers)
                for at, players in deals
                if first.readers
            )
        ]

    def stale(self):
        """Once all games are over. Of a repeated post, only the second is known to the server."""
        asking = (post for post in self.cards.values() if prompt_of(post))
        return [f"{self.name} still asks {post.text!r}" for post in asking]


def _content(post):
    first = post.versions[0]
    return first.text.partition("⏳")[0], prompt_of(first)


class SlackPlatform(Platform):
    name = "slack"
    PROMPT_ACK = 1.0
    """An acknowledgement confirms only if it is this quick. A slow server sends one regardless."""

    def __init__(self, trial, slack):
        super().__init__(trial, slack, slack.workspace, "post")
        self._last_events = {}

    connected = property(lambda self: self.standin.sockets.open)

    async def deliver(self, deed, action):
        began = time.time()
        acked = (await deed()).acked
        if acked and time.time() - began < self.PROMPT_ACK:
            action.confirmed = time.time()
        return acked

    async def type(self, person, channel, text, action):
        """Slack sends a message event again until it is acknowledged."""
        sockets = self.standin.sockets
        with sockets.holding() as held:
            await person.type(channel, text)
        self._last_events[channel] = held
        while True:
            began = time.time()
            if all(await sockets.send_all(held)):
                break
            await until(lambda: self.connected, math.inf)
            self.trial.ledger.redelivered += 1
        if time.time() - began < self.PROMPT_ACK:
            action.confirmed = time.time()
        return True

    async def redeliver(self):
        """As if each channel's last acknowledgement had gone down with the server."""
        events = [event for held in self._last_events.values() for event in held]
        self.trial.ledger.redelivered += sum(await self.standin.sockets.send_all(events))


class DiscordPlatform(Platform):
    name = "discord"

    def __init__(self, trial, discord):
        super().__init__(trial, discord, discord.world, "add_post")
        # So that a loaded machine fails no interaction. One ends with the server that has it.
        discord.rest.answer_within = 60

    connected = property(
        lambda self: self.standin.gateway.connected and self.standin.world.commands
    )

    async def deliver(self, deed, action):
        waiting, stops = asyncio.create_task(deed()), len(self.trial.stops)
        began, acked = time.time(), False
        try:
            while not waiting.done() and len(self.trial.stops) == stops:
                await asyncio.wait([waiting], timeout=0.1)
            acked = (await asyncio.wait([waiting], timeout=0.1))[0] and waiting.result().acked
            # A later answer may be only the deferral that a slow server sends.
            if acked and time.time() - began < PATIENCE:
                action.confirmed = time.time()
        finally:
            waiting.cancel()
        return bool(acked)

    async def type(self, person, channel, text, action):
        """Discord confirms no message, and may send one twice."""
        self.standin.repeat_events()
        self.trial.ledger.redelivered += 1
        await person.type(channel, text)
        return True


class ChatCircle(Circle):
    def __init__(self, platform, game, random, idling):
        super().__init__(platform.trial, game, random, idling)
        self.platform, self.name = platform, platform.name
        self.channel = platform.standin.channel(f"village-{len(platform.circles)}")
        platform.circles[self.channel] = self
        self.players = [Member(self, name) for name in ("Ann", "Ben", "Cat")]
        self.lobby, self.over = None, True

    in_lobby = property(lambda self: bool(self.lobby.controls))

    def show(self, post):
        for _, code, _ in buttons(post, "join"):
            self.lobby, self.code, self.over = post, code, False
        if any(code == self.code for _, code, _ in buttons(post, "rematch")):
            self.over = True
        self.over |= any(notice in post.text for notice in CLOSED)

    async def open(self):
        """What confirms a new table is its lobby."""
        while self.over:
            taken = await self.players[0].command(f"new {self.game}", ledger.Open())
            # A try on a dead socket can fail without yielding, and the loop must get to notice.
            await until(lambda: not self.over, 10 if taken else 0.1)

    def said(self):
        return [post.text for post in self.platform.conversations[self.channel]]

    def deadlines(self):
        cards = {id: post for p in self.players for id, post in p.cards.items() if prompt_of(post)}
        markup = {id: str(post.versions[-1]) for id, post in cards.items()}
        return {id: int(at[1]) for id, text in markup.items() if (at := _DEADLINE.search(text))}


class Member:
    def __init__(self, circle, name):
        self._circle, self._platform = circle, circle.platform
        self._person = self._platform.standin.person(name)
        self.who = self._person.id
        self._platform.players[self.who] = self
        self.cards, self._second_picks = {}, {}

    def show(self, prompt, post):
        (self._second_picks if post.only_for else self.cards)[prompt] = post
        self._circle.trial.ledger.prompts.add((self.who, prompt))

    def prompts(self):
        self.cards = {prompt: post for prompt, post in self.cards.items() if prompt_of(post)}
        return list(self.cards)

    def options(self, prompt):
        post = self._second_picks.pop(prompt, None) or self.cards[prompt]
        every = [(post, control, words[1:]) for control, _, words in buttons(post, "answer")]
        return [option for option in every if self._person.name not in option[1].label] or every

    def may_talk(self, prompt):
        return not self.cards[prompt].readers and len(self.options(prompt)) == 1

    async def command(self, text, deed):
        if text == "join":
            for control, _, _ in buttons(self._circle.lobby, "join"):
                return await self._do(
                    deed, partial(self._person.press, self._circle.lobby, control)
                )
            return True
        if text.startswith("addbot") and self._platform.name == "slack":
            return await self._type(deed, f"<@{BOT}> {text}")
        return await self._do(deed, partial(self._person.command, self._circle.channel, text))

    async def answer(self, prompt, option):
        post, control, positions = option
        numbers = tuple(int(word) for word in positions if word != SURE)
        deed = ledger.Answer(prompt, numbers, sure=SURE in positions)
        return await self._do(deed, partial(self._person.press, post, control))

    async def talk(self, text):
        return await self._type(ledger.Talk(), text)

    async def _type(self, deed, text):
        action = await self._attempt(deed)
        return await self._platform.type(self._person, self._circle.channel, text, action)

    async def _do(self, deed, doing):
        taken = await self._platform.deliver(doing, await self._attempt(deed))
        if taken:
            self._circle.trial.happened("confirmation")
        return taken

    async def _attempt(self, deed):
        await until(lambda: self._platform.connected, math.inf)
        self._circle.trial.happened("action")
        return self._circle.attempt(self, deed)
