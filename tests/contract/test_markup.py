"""Each chat's own markup, in names and commands."""

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS
from tests.slack.workspace import BOT


@pytest.fixture(params=CHATS)
async def table(request, tmp_path):
    async with evening(tmp_path, request.param) as table:
        yield table


async def test_a_name_keeps_its_emoji(table):
    await table.gather("one-night", 3)
    await table.venue.command(1, "nick 🐺Ann")
    await table.venue.command(2, "nick Ben👋🏽🇹🇼")
    await table.venue.people[3].type(table.venue.channel, "`!닉네임` 🐺Cat")
    await table.venue.command(3, "help")
    await table.wait()
    assert [player.name for player in table.table.players] == ["🐺Ann", "Ben👋🏽🇹🇼", "🐺Cat"]


@pytest.mark.parametrize("pasted", ["`!시작`", "```\n!시작\n```", "*!시작*", "{bot} `시작`"])
async def test_a_pasted_command_counts_with_its_marks(table, pasted):
    platform = table.venue.platform
    ann, bot = platform.person("Ann"), getattr(platform, "mention", f"<@{BOT}>")
    await ann.type(table.venue.channel, pasted.format(bot=bot))
    await platform.until(lambda: ann.offered(table.host.words("ko", "button-join")))


async def test_a_servers_own_emoji_goes_by_its_name_in_a_command(tmp_path):
    async with evening(tmp_path, "discord") as table:
        await table.gather("one-night", 2)
        await table.venue.people[1].type(table.venue.channel, "!닉네임 <a:howl:1234567890>Ann")
        await table.venue.command(2, "nick <:moon:1234567890>Ben")
        await table.wait()
        assert [player.name for player in table.table.players] == [":howl:Ann", ":moon:Ben"]


async def test_a_screen_reader_gets_all_that_no_lock_screen_must_hide(tmp_path):
    async with evening(tmp_path, "slack") as table:
        await table.gather("one-night", 3)
        await table.start()
        ann, village = table.venue.people[1], table.venue.channel
        act = await ann.command(village, "me")
        await table.wait()
        assert "you are the" in act.replies[0].preview
        assert act.replies[0].preview == act.replies[0].text
        assert "3 · Cat" in ann.sees(village)[0].preview
        assert {post.preview for post in ann.sees(ann.dm)} == {"🌙 Night 1"}
