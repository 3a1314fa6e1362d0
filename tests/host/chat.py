"""A chat platform in miniature, to play through the host as people would."""

import itertools
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import cache

from tests.hosting import open_host
from wolfmoot.host.tables.decks import deck_of
from wolfmoot.model.address import Address
from wolfmoot.model.message import Message, plain
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request
from wolfmoot.rules.core.chance import Chance

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lu"]
SIX = ("werewolf", "werewolf", "seer", "witch", "villager", "villager")


def words(*messages):
    return "\n".join(
        "\n".join(filter(None, (message.title, *map(plain, message.lines)))) for message in messages
    )


def buttons(*messages):
    return [
        button
        for message in messages
        for group in (*message.buttons, *(menu.options for menu in message.menus))
        for button in group
    ]


@cache
def seed_that_deals(deck, wanted):
    """A game's seed under which the first seats are dealt these roles."""
    seeds = map(str, itertools.count())
    return next(s for s in seeds if Chance(s, "deal").shuffled(deck)[: len(wanted)] == wanted)


@dataclass
class Post:
    to: Address
    message: Message
    nonce: str
    earlier: list = field(default_factory=list)
    deleted: bool = False
    """A deleted post keeps its place in the lists, with an empty message."""

    @property
    def text(self):
        return words(self.message)


class Chat:
    name = "chat"
    spacing = 0
    greets = False
    group_den = True

    def __init__(self):
        self.posts = []
        self.tried = []
        self.seeds = ["any"]
        self.fail = lambda to, message: None
        """Returns the exception with which a send or an edit should fail, if any."""

    def connect(self, host):
        self.host = host
        host.attach(self)

    @asynccontextmanager
    async def hosted(self, location, clock, **config):
        async with open_host(location, clock, new_seed=lambda: self.seeds[0], **config) as host:
            self.connect(host)
            await host.settle()
            yield self

    async def send(self, to, message, nonce):
        self.tried.append(nonce)
        if error := self.fail(to, message):
            raise error
        self.posts.append(Post(to, message, nonce))
        return str(len(self.posts) - 1)

    async def edit(self, to, ref, message):
        if error := self.fail(to, message):
            raise error
        post = self.posts[int(ref)]
        assert post.to == to
        post.earlier.append(post.message)
        post.message = message

    async def delete(self, to, ref):
        post = self.posts[int(ref)]
        if error := self.fail(to, post.message):
            raise error
        assert post.to == to
        post.earlier.append(post.message)
        post.message, post.deleted = Message(()), True

    # What people see

    def public(self, channel="general"):
        return [post for post in self.posts if post.to.channel == channel]

    def private(self, who):
        return [post for post in self.posts if who in post.to.accounts]

    def said(self, channel="general"):
        return words(*(post.message for post in self.public(channel)))

    def told(self, who):
        return words(*(post.message for post in self.private(who)))

    def button(self, who, label, channel="general"):
        """The latest button that this person can see with this in its label."""
        seen = [p for p in self.posts if p.to.channel == channel or who in p.to.accounts]
        for post in reversed(seen):
            for button in buttons(post.message):
                if label in button.label:
                    return button
        raise AssertionError(f"{who} sees no button {label!r}")

    # What people do

    def request(self, who, channel="general", space="acme", **more):
        where = Channel(self.name, space, channel) if channel else None
        return Request(Person(self.name, space, who), more.pop("name", who), where, **more)

    async def settled(self, asking):
        reply = await asking
        await self.host.settle()
        return reply

    async def command(self, who, text, **where):
        return await self.settled(self.host.command(self.request(who, **where), text))

    async def type(self, who, text, at=None, **where):
        return await self.settled(self.host.message(self.request(who, **where), text, at=at))

    async def press(self, who, button, values=None, **where):
        if isinstance(button, str):
            button = self.button(who, button, where.get("channel") or "general")
        return await self.settled(
            self.host.press(self.request(who, **where), button.action, values)
        )

    async def follow(self, who, reply, label, **where):
        """Press a button in a private reply."""
        (button,) = [b for b in buttons(*reply.messages) if label in b.label]
        return await self.press(who, button, **where)

    async def confirm(self, who, label):
        """Press a button that asks whether one is sure, and say so."""
        return await self.follow(who, await self.press(who, label), label)

    async def wait(self, seconds):
        await self.host.clock.advance(seconds)
        await self.host.settle()

    async def gather(self, people, game="classic", *commands, **where):
        """Open a lobby with this many people, in which the host then gives these commands."""
        self.code = (await self.command(NAMES[0], f"new {game}", **where)).table
        for who in NAMES[1:people]:
            await self.command(who, "join", **where)
        for command in commands:
            reply = await self.command(NAMES[0], command, **where)
            assert not reply.refused, words(*reply.messages)

    async def deal(self, *roles, people=6, game="classic", commands=("set night quick",), **where):
        """Start a game in which the first seats are dealt these roles."""
        await self.gather(people, game, *commands, **where)
        self.seeds[:] = [seed_that_deals(deck_of((await self.moment()).table), roles)]
        assert not (await self.command(NAMES[0], "start", **where)).refused

    async def first_night(self):
        """Ann and Bo are wolves, Cy the seer, Di the witch. She saves Flo, so nobody dies."""
        await self.deal(*SIX)
        await self.press("Ann", "Flo")
        await self.press("Bo", "Flo")
        await self.press("Cy", "Ann")
        await self.press("Di", "antidote")

    async def speaker(self):
        return NAMES[(await self.moment()).state.floor.seats[0] - 1]

    async def exile(self, who, voters=NAMES[:6]):
        await self.command("Ann", "callvote")
        for voter in voters:
            await self.press(voter, self.button(None, who))
        await self.wait(5)

    async def finish(self):
        """After `first_night`, Bo is exiled, and in the night Flo is killed and Ann poisoned."""
        await self.exile("Bo")
        await self.press("Bo", "last words")
        await self.press("Ann", "Flo")
        await self.press("Cy", "Check nobody")
        await self.confirm("Di", "Poison 1")

    async def moment(self, code=None):
        """Behind the curtain: for a test to find out what the players cannot."""
        following = self.host.follow(code or self.code)
        try:
            return await anext(following, None)
        finally:
            await following.aclose()
