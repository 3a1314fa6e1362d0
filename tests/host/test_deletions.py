"""A turn's message is removed through the outbox, however far its post has got."""

from tests.host.chat import Chat, words
from tests.hosting import FakeClock
from wolfmoot.host.surface import TryLater


def turns(chat):
    """For each turn's message that was ever posted, whether it has been deleted."""
    found = (p for p in chat.public() if "you have the floor" in words(p.message, *p.earlier))
    return [post.deleted for post in found]


def refuse_channel(to, message):
    return TryLater("rate limit", after=5) if to.channel else None


async def test_a_prompt_that_closes_before_it_is_tried_is_never_posted(chat):
    await chat.first_night()
    chat.fail = refuse_channel
    await chat.command("Ann", "next")
    await chat.command("Ann", "next")
    chat.fail = lambda to, message: None
    await chat.wait(6)
    assert turns(chat) == [True, False]


async def test_a_prompt_that_may_have_been_posted_is_sent_again_and_then_deleted(chat):
    await chat.first_night()
    chat.fail = refuse_channel
    for _ in range(2):
        speaker = await chat.speaker()
        await chat.press(speaker, await own_turn(chat, speaker))
    chat.fail = lambda to, message: None
    await chat.wait(6)
    assert turns(chat) == [True, True, False]


async def own_turn(chat, who):
    return (await chat.command(who, "me")).messages[-1].buttons[0][0]


async def test_a_deletion_outlives_a_restart(location):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(location, clock):
        await chat.first_night()
        chat.fail = refuse_channel
        await chat.command("Ann", "next")
        assert turns(chat) == [False]
    chat.fail = lambda to, message: None
    async with chat.hosted(location, clock):
        assert turns(chat) == [True, False]


async def test_a_request_for_the_table_is_removed_once_it_is_settled(chat):
    await chat.gather(3)
    await chat.command("Bo", "host")
    asking = chat.public()[-1]
    assert not asking.deleted
    await chat.wait(31)
    assert asking.deleted
    assert "Bo is now the host" in chat.said()
