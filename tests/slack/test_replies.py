"""Answers reach the one who asked, and nobody else."""

import pytest

from tests.slack.faults import HTTP_FAULTS
from tests.slack.recorder import saying
from wolfmoot.host.surface import Unreachable
from wolfmoot.model.message import Button, Field, Form
from wolfmoot.model.request import Reply

BALLOT = saying("Ballot", buttons=((Button("Vote", "vote"),),))
SECRET = Reply((saying("Secret"),))
LEVELS = (("simple", "Simple"), ("sharp", "Sharp"))
FORM = Form(
    "A title far longer than a modal may have",
    "Save",
    "save",
    (Field("nick", "Name", "Ann"), Field("level", "Level", "simple", LEVELS), Field("n", "Note")),
)


def answers(slack):
    return [(p.conversation, p.readers) for p in slack.posts if p.text == "Secret"]


async def test_a_reply_to_a_click_leaves_the_message_alone(surface, slack, host, table, ann):
    await surface.send(table, BALLOT, "n")
    host.reply = SECRET
    await ann.click("Vote")
    await surface.settle()
    assert [(p.text, p.readers) for p in slack.posts] == [("Ballot", None), ("Secret", {ann.id})]


async def test_a_reply_can_outlast_its_url_and_have_buttons(surface, slack, host, village, ann):
    host.reply = Reply((*(saying(str(n)) for n in range(6)), BALLOT))
    await ann.command(village, "role all")
    await ann.click("Vote")
    assert [post.text for post in slack.posts[:7]] == [*"012345", "Ballot"]
    await surface.settle()
    assert {post.readers for post in slack.posts} == {frozenset({ann.id})}
    assert host.heard[1].text == "vote"


@pytest.mark.parametrize("fault", [f for f in HTTP_FAULTS if f not in ("timeout", "dropped")])
async def test_a_failed_url_falls_back_on_the_channel(surface, slack, host, village, ann, fault):
    host.reply = SECRET
    slack.faults.fail("response_url", fault)
    await ann.command(village, "me")
    await surface.settle()
    assert answers(slack) == [(village, {ann.id})]


async def test_a_reply_falls_back_on_a_direct_message(surface, slack, host, village, ann):
    host.reply = SECRET
    ann.left.add(village)
    await ann.type(village, "!help")
    await surface.settle()
    assert answers(slack) == [(ann.dm, {ann.id})]


async def test_a_typed_command_is_answered_in_its_thread(surface, slack, host, village, ann):
    host.reply = SECRET
    await ann.type(village, "!help", thread_ts="1.5")
    await surface.settle()
    assert (answers(slack), slack.posts[-1].thread) == ([(village, {ann.id})], "1.5")


async def test_a_personal_answer_to_a_typed_command_is_a_dm(surface, slack, host, village, ann):
    host.reply = Reply(SECRET.messages, personal=True)
    await ann.type(village, "!내정보")
    await surface.settle()
    assert (answers(slack), slack.posts[-1].only_for) == ([(ann.dm, {ann.id})], "")


@pytest.mark.parametrize("private", [False, True])
async def test_the_bot_asks_once_to_be_invited(surface, slack, table, village, private):
    village.invited, village.kind = False, "group" if private else "channel"
    act = await slack.person("小美", locale="zh-TW").command(village, "new")
    await surface.settle()
    for _ in range(2):
        with pytest.raises(Unreachable):
            await surface.send(table, BALLOT, "n")
    await surface.settle()
    [hint] = act.replies
    assert "請在這裡輸入 `/invite @Wolfmoot`" in hint.text


async def test_a_read_only_channel_is_explained(surface, table, village, ann):
    village.error = "restricted_action_read_only_channel"
    act = await ann.command(village, "new")
    await surface.settle()
    with pytest.raises(Unreachable):
        await surface.send(table, BALLOT, "n")
    await surface.settle()
    assert "Ask an admin" in act.replies[0].text


async def test_a_form_is_a_modal_that_remembers_its_channel(surface, slack, host, table, ann):
    await surface.send(table, BALLOT, "n")
    host.reply = Reply(form=FORM)
    await ann.click("Vote")
    await surface.settle()
    host.reply = SECRET
    await ann.submit({"Level": "Sharp", "Note": "<b> & c"})
    await surface.settle()
    opened, sent = host.heard
    assert (sent.text, sent.more) == ("save", {"nick": "Ann", "level": "sharp", "n": "<b> & c"})
    assert sent.request.channel == opened.request.channel
    assert sent.request.id != opened.request.id
    assert answers(slack) == [(slack.posts[0].conversation, {ann.id})]


async def test_a_form_that_comes_too_late_is_explained(surface, host, village, ann):
    host.reply = Reply(form=FORM)
    async with host.busy:
        act = await ann.command(village, "nick")
        host.skipped += 4
    await surface.settle()
    assert ann.modal is None
    assert "didn't open the form" in act.replies[0].text
