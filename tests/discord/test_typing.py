import pytest

from tests.discord.recorder import note
from tests.discord.world import EMBED, SEND
from wolfmoot.model.request import Reply

ANSWER = (note("Here it is", preview="An answer"),)


@pytest.fixture
def sam(discord, surface):
    return discord.person("Sam")


async def heard(discord, recorder, sam):
    """The texts passed on so far. Events keep their order, so a last one marks the end."""
    await sam.type(sam.dm, "!end")
    await discord.until(lambda: recorder.heard and recorder.heard[-1][2] == "!end")
    return [call[2:] for call in recorder.heard[:-1]]


async def test_talk_is_passed_on_only_where_the_host_listens(discord, recorder, sam):
    await sam.type(discord.general, "I trust <@!42>")
    assert await heard(discord, recorder, sam) == [("I trust <@42>", False)]
    recorder.heard.clear()
    recorder.listening = False
    for text in (
        "Hello",
        "!시작",
        " ！참고",
        "!another-bots",
        f"{discord.mention}  시작",
        "<@42> 시작",
    ):
        await sam.type(discord.general, text)
    await sam.type(discord.general, f"<@&{discord.server.bot_role}> help")
    assert await heard(discord, recorder, sam) == [
        ("!시작", False),
        (" ！참고", False),
        ("시작", True),
        ("help", True),
    ]


async def test_other_bots_are_not_heard(discord, recorder, sam):
    await discord.person("Other", bot=True).type(discord.general, "!시작")
    assert await heard(discord, recorder, sam) == []


async def test_a_dm_has_no_channel_and_is_answered_there(discord, recorder, sam):
    recorder.reply = Reply(ANSWER)
    await sam.type(sam.dm, "Hello")
    (post,) = await discord.until(discord.sent)
    request = recorder.heard[0][1]
    assert (post.conversation, request.channel, request.person.space) == (sam.dm, None, "")


async def test_a_dm_is_taken_to_be_in_the_language_of_its_script(discord, recorder, sam):
    for text in ("내직업", "我的身分", "me"):
        await sam.type(sam.dm, text)
    await discord.until(lambda: len(recorder.heard) == 3)
    assert [heard[1].locale for heard in recorder.heard] == ["ko", "zh-TW", ""]


@pytest.mark.parametrize("personal", [False, True])
async def test_an_answer_goes_to_the_channel_unless_personal(discord, recorder, sam, personal):
    recorder.reply = Reply(ANSWER, personal=personal)
    await sam.type(discord.general, "!도움말")
    (post,) = await discord.until(discord.sent)
    assert post.conversation is (sam.dm if personal else discord.general)


async def test_a_refused_dm_leaves_a_hint_and_nothing_more(discord, recorder, sam):
    recorder.reply = Reply(ANSWER, personal=True)
    sam.close_dms()
    await sam.type(discord.general, "!도움말")
    (post,) = await discord.until(discord.sent)
    assert post.text == recorder.words("ko", "discord-dm-refused")


async def test_an_answer_shows_once_despite_repeats_and_faults(discord, surface, recorder, sam):
    recorder.reply = Reply(ANSWER)
    discord.repeat_events()
    discord.fail("dropped", call="post")
    await sam.type(discord.general, "!도움말")
    await discord.until(lambda: discord.calls["post"] == 3)
    await surface.drain(5)
    assert len(discord.sent()) == 1


@pytest.mark.parametrize(("denied", "name"), [(EMBED, "링크 첨부"), (SEND, "메시지 보내기")])
async def test_a_missing_permission_is_named_where_it_can_be(discord, recorder, sam, denied, name):
    discord.deny(discord.general, denied)
    await sam.type(discord.general, "!another-bots")
    await sam.type(discord.general, "!시작")
    (post,) = await discord.until(discord.sent)
    assert post.conversation is (discord.general if denied == EMBED else sam.dm)
    assert f"• {name}" in post.text
    assert "!시작" not in [call[2] for call in recorder.heard]


async def test_deletions_and_removal_reach_the_host_but_an_outage_does_not(discord, recorder, sam):
    general, server = discord.general, discord.server
    lone, last = (discord.channel(name, parent=general) for name in ("lone", "last"))
    post = await sam.type(discord.general, "")
    await discord.delete(post)
    purge = {"ids": ["7"], "channel_id": general.id, "guild_id": server.id}
    discord.gateway.emit(server, "MESSAGE_DELETE_BULK", purge)
    discord.delete_channel(lone)
    discord.delete_channel(general)
    discord.gateway.emit(server, "GUILD_DELETE", {"id": server.id, "unavailable": True})
    discord.remove_bot(other := discord.add_server())
    await discord.until(lambda: len(recorder.heard) >= 6)
    assert recorder.heard == [
        ("message_deleted", general.id, post.id),
        ("message_deleted", general.id, "7"),
        ("channel_gone", lone.id),
        ("channel_gone", general.id),
        ("channel_gone", last.id),
        ("space_gone", other.id),
    ]
