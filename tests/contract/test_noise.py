"""Prompts that say nothing once they have closed are removed, alike on Slack and on Discord."""

import math

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS, ONLOOKER


@pytest.fixture(params=CHATS)
async def table(request, tmp_path):
    """A Classic game at its first speech."""
    async with evening(tmp_path, request.param) as table:
        table.on = request.param
        await table.gather("classic", 6, "set night quick", "set self_destruct on")
        await table.start()
        await table.play(until=lambda: table.state.floor)
        for _ in range(3):
            await table.wait()
        yield table


def asking(table, question):
    """Every post that ever held this question's buttons, in the channel."""
    posts = table.venue.people[ONLOOKER].sees(ever=True)
    return [p for p in posts if any(question.id in c.action for c in p.versions[0].controls)]


async def skip(table):
    await table.venue.command(1, "next")
    for _ in range(3):
        await table.wait()


def spoil_deletions(table, slack, discord, times):
    if table.on == "slack":
        table.venue.platform.faults.fail("chat.delete", slack, times=times)
    else:
        table.venue.platform.fail(discord, times, call="delete")


async def test_a_game_leaves_no_turn_no_ballot_and_no_lapsed_offer(table):
    await table.play()
    await table.wait(30)
    public = [q for q in table.questions.values() if q.where == "table"]
    assert {"speech", "exile"} <= {question.topic for question in public}
    # One each: our own deletion, which the platform reports back, brings no second copy.
    assert {tuple(post.deleted for post in asking(table, q)) for q in public} == {(True,)}

    private = [p for p in table.venue.platform.posts if p.readers and not p.only_for]
    assert any(post.deleted and "self-destruct" in post.text for post in private)
    left = "\n".join(post.text for post in private if not post.deleted)
    assert "The moment has passed" not in left
    assert "Whom do you check" in left
    assert "the ballots" in "\n".join(post.text for post in table.venue.people[ONLOOKER].sees())
    assert not table.venue.platform.limited["chat.delete"]


async def test_a_prompt_that_a_moderator_deleted_comes_back_only_until_it_closes(table):
    turn = table.state.floor
    await table.venue.platform.delete(*asking(table, turn))
    await table.venue.platform.until(lambda: len(asking(table, turn)) == 2)
    await skip(table)
    assert [post.deleted for post in asking(table, turn)] == [True, True]


async def test_a_prompt_that_is_gone_already_holds_nothing_up(table):
    first = table.state.floor
    asking(table, first)[0].deleted = True
    await skip(table)
    second = table.state.floor
    await skip(table)
    assert [post.deleted for turn in (first, second) for post in asking(table, turn)] == [
        True,
        True,
    ]
    assert not table.host.counts["send_failures"]


async def test_a_deletion_is_tried_again_after_a_fault(table):
    turn = table.state.floor
    spoil_deletions(table, "html", "503", times=1)
    await skip(table)
    assert table.host.counts["send_failures"] == 1
    assert [post.deleted for post in asking(table, turn)] == [True]


async def test_a_prompt_that_may_not_be_deleted_loses_its_buttons(table):
    turn = table.state.floor
    spoil_deletions(table, "cant_delete_message", (403, 50013), times=math.inf)
    await skip(table)
    (post,) = asking(table, turn)
    assert (post.deleted, post.controls, table.state.paused_at) == (False, [], None)
