"""A person is greeted by DM once, and closed DMs are still found out before anyone must act."""

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS, ONLOOKER


async def cancel_and(table, rematch):
    await table.venue.command(1, "cancel")
    for _ in range(3):
        await table.wait()
    await table.venue.press(1, lambda action: action.endswith(f" {rematch}"))
    await table.wait()
    table.code = table.table.rematch
    await table.wait()


@pytest.mark.parametrize(("chat", "greetings"), [("slack", 0), ("discord", 1)])
async def test_no_rematch_brings_another_greeting(tmp_path, chat, greetings):
    async with evening(tmp_path, chat) as table:
        await table.gather("one-night", 3)
        await cancel_and(table, "again")
        await cancel_and(table, "rematch")
        await table.venue.join(2)
        await table.wait()
        assert (table.table.status, len(table.table.people)) == ("lobby", 2)
        assert [len(one.sees(one.dm)) for one in table.venue.people[1:]] == [greetings] * 3


@pytest.mark.parametrize("chat", CHATS)
async def test_dms_that_were_closed_since_are_found_out_at_the_deal(tmp_path, chat):
    async with evening(tmp_path, chat) as table:
        await table.gather("one-night", 3)
        ben = table.venue.people[2]
        if chat == "discord":
            ben.close_dms()
        else:
            ben.dm.error = "messages_tab_disabled"
        await cancel_and(table, "again")
        await table.start()
        for _ in range(3):
            await table.wait()
        posts = table.venue.people[ONLOOKER].sees()
        (told,) = (post for post in posts if "cannot send you direct messages" in post.text)
        assert ben.id in told.pings
        assert "My role" in told.labels
        assert table.state.step.dark
