"""A whole game in a chat, played by two people who press the first button and some bots."""

from tests.host.chat import Chat
from tests.hosting import FakeClock

PEOPLE = {"Ann": "Ann", "Bo": "민준"}
"""Each account's name. One is said by its spelling, and one cannot be."""


async def whole_game(location, language, game, commands, seed="any"):
    """The chat as the game leaves it."""
    async with Chat().hosted(location, FakeClock(), language=language) as chat:
        chat.seeds[:] = [seed]
        await chat.gather(1, game)
        await chat.command("Bo", "join", name=PEOPLE["Bo"])
        for command in (*commands, "set night quick", "start"):
            assert not (await chat.command("Ann", command)).refused
        read = 0
        for _ in range(500):
            if (await chat.moment()).table.status == "over":
                return chat
            news, read = chat.posts[read:], len(chat.posts)
            for post in news:
                if post.message.closes and post.message.buttons:
                    for who in post.to.accounts or PEOPLE:
                        await _answer(chat, who, post)
            await chat.wait(10)
    raise AssertionError("the game did not end")


async def _answer(chat, who, post):
    # The other person's press may have closed it.
    if post.message.buttons:
        await chat.press(who, post.message.buttons[0][0], name=PEOPLE[who])
