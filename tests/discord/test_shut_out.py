"""Where the bot cannot post although it has its permissions, it says why and what to do."""

import pytest

from tests.discord.party import party
from wolfmoot.surfaces.discord.setup import invite_link


def told(table, person, key):
    sentence = table.words(key).replace("**", "")
    return [post for post in person.sees() if sentence in post.text]


@pytest.mark.parametrize("language", ["en", "zh-TW", "ko"])
async def test_a_private_thread_takes_a_table_once_the_bot_is_added(tmp_path, language):
    async with party(tmp_path, language, people=1) as table:
        (ann,) = table.people
        thread = table.discord.channel("ours", parent=table.channel, private=True)
        await ann.command(thread, "new")
        (notice,) = await table.until(lambda: told(table, ann, "discord-private-thread"))
        assert (notice.conversation, notice.readers) == (thread, {ann.id})
        await table.say(ann, table.discord.mention, thread)
        await ann.command(thread, "new")
        await table.until(lambda: ann.offered(table.words("button-join"), thread))


@pytest.mark.parametrize("typed", ["", "!시작", "!도움말"])
async def test_a_locked_thread_takes_a_table_once_it_is_unlocked(tmp_path, typed):
    async with party(tmp_path, "ko", people=1) as table:
        (ann,) = table.people
        thread = table.discord.channel("old", parent=table.channel)
        table.discord.lock(thread)
        await (table.say(ann, typed, thread) if typed else ann.command(thread, "new"))
        (notice,) = await table.until(lambda: told(table, ann, "discord-locked-thread"))
        assert (notice.conversation, notice.readers) == (ann.dm if typed else thread, {ann.id})
        table.discord.lock(thread, False)
        await ann.command(thread, "new")
        await table.until(lambda: ann.offered(table.words("button-join"), thread))


async def test_a_click_on_a_lobby_that_can_no_longer_be_edited_is_explained(tmp_path):
    async with party(tmp_path, people=2) as table:
        table.channel = table.discord.channel("old", parent=table.channel)
        ann, bo = table.people
        await ann.command(table.channel, "new")
        await table.until(lambda: bo.offered("Join"))
        table.discord.lock(table.channel)
        await bo.click("Join")
        await table.until(lambda: told(table, bo, "discord-locked-thread"))
        assert not told(table, ann, "discord-locked-thread")


async def test_a_server_without_the_bot_is_given_the_invite_and_no_table(tmp_path):
    async with party(tmp_path, people=1) as table:
        (ann,), discord = table.people, table.discord
        act = await ann.command(discord.channel("far", discord.add_server(has_bot=False)), "new")
        assert act.posts == told(table, ann, "discord-not-joined")
        assert f"({invite_link(discord.world.bot.id)})" in act.text
        assert "no seat at any table" in (await ann.command(ann.dm, "me")).text


@pytest.mark.parametrize("refusal", [(400, 200000), (403, 50013), (403, 50001)])
async def test_any_other_refusal_of_the_lobby_is_explained_once(tmp_path, refusal):
    async with party(tmp_path, people=1) as table:
        (ann,) = table.people
        table.discord.fail(refusal, 9, call="post", channel=table.channel)
        await ann.command(table.channel, "new")
        await table.until(lambda: told(table, ann, "discord-cannot-post"))
        await table.wait(60)
        assert len(told(table, ann, "discord-cannot-post")) == 1
