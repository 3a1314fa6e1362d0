"""Games that differ only in their secrets give the same `table` and `votes` at every step."""

from contextlib import AsyncExitStack

import pytest

from tests.host.chat import NAMES, Chat, words
from tests.hosting import FakeClock

ASKERS = ("Ann", "Cy", "Zed")


class Twins:
    def __init__(self, *chats):
        self.chats = chats
        self.seen = set()

    async def compare(self):
        for text in ("table", "votes"):
            shown = set()
            for chat in self.chats:
                for who in ASKERS:
                    (message,) = (await chat.host.command(chat.request(who), text)).messages
                    shown.add(repr(message).replace(chat.code, ""))
            assert len(shown) == 1
            self.seen.add(words(message))

    async def both(self, act):
        for chat in self.chats:
            await act(chat)
        await self.compare()

    async def answer(self, twin, seat, *choices):
        """One seat of one game answers its prompt. The other game may not be seen to lag."""
        await choose(self.chats[twin], seat, *choices)
        await self.compare()


async def choose(chat, seat, *choices):
    state = (await chat.moment()).state
    prompt = next(prompt for prompt in state.prompts(seat) if choices[0] in prompt.choices)
    reply = await chat.settled(chat.host.answer(chat.request(NAMES[seat - 1]), prompt.id, choices))
    assert not reply.refused


@pytest.fixture
async def twins(tmp_path):
    async with AsyncExitStack() as stack:
        hosted = (Chat().hosted(tmp_path / f"{name}.db", FakeClock()) for name in "ab")
        yield Twins(*[await stack.enter_async_context(one) for one in hosted])


async def deal_alike(twins, game, deck, *deals):
    """Deal each game its own cards from the same deck."""
    commands = ("set night fixed", f"deck {deck}")
    for chat, roles in zip(twins.chats, deals, strict=True):
        await chat.deal(*roles, people=len(roles), game=game, commands=commands)
    await twins.compare()


async def call_vote(twins):
    """The first speaker is drawn from the secret seed, so the games are compared after it."""
    for chat in twins.chats:
        for _ in range(3):
            if (await chat.moment()).state.step.dark:
                await chat.wait(60)
    await twins.both(lambda chat: chat.command("Ann", "callvote"))


async def test_classic(twins):
    await deal_alike(
        twins,
        "classic",
        "2 werewolf, seer, witch, hunter, 2 villager",
        ("werewolf", "werewolf", "seer", "witch", "hunter", "villager", "villager"),
        ("seer", "witch", "werewolf", "werewolf", "villager", "hunter", "villager"),
    )
    # One pack kills nobody. The other's victim is saved.
    for twin, seat, choice in [
        *((0, 1, "pass"), (0, 2, "pass"), (0, 3, "1"), (0, 4, "pass")),
        *((1, 1, "5"), (1, 3, "6"), (1, 4, "6"), (1, 2, "save")),
    ]:
        await twins.answer(twin, seat, choice)
    await twins.chats[0].host.talk(twins.chats[0].request("Ann"), "I'm the seer", "den")
    await twins.compare()
    await call_vote(twins)
    await twins.both(lambda chat: chat.type("Cy", "I'm the seer. Ann is a wolf"))

    # An open ballot is a secret too, and so is changing it.
    await choose(twins.chats[0], 1, "3")
    await twins.answer(1, 1, "5")
    await twins.answer(0, 1, "5")
    await twins.both(lambda chat: choose(chat, 2, "5"))
    await twins.both(lambda chat: chat.wait(60))

    # Ed is the hunter in one game, and holds his fire.
    await twins.both(lambda chat: choose(chat, 5, "done"))
    await twins.answer(0, 5, "pass")
    await twins.both(lambda chat: chat.wait(60))

    assert (await twins.chats[0].moment()).state.day == 2
    assert len(twins.seen) >= 10


async def test_one_night(twins):
    await deal_alike(
        twins,
        "one-night",
        "2 werewolf, seer, robber, troublemaker, villager",
        ("robber", "troublemaker", "seer"),
        ("werewolf", "villager", "werewolf"),
    )
    await twins.answer(0, 1, "3")
    await twins.answer(0, 2, "1", "3")
    await twins.answer(0, 3, "c1", "c2")
    await call_vote(twins)
    await twins.both(lambda chat: chat.type("Ann", "I robbed Cy and got the seer"))
    await choose(twins.chats[0], 1, "2")
    await twins.answer(1, 1, "3")

    assert any("I robbed #3 Cy" in shown for shown in twins.seen)
