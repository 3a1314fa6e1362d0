"""A browser at a chat's table is told what it cannot hear or do."""

import pytest

from tests.contract.mixed import mixed_evening
from tests.contract.scenes import rest
from tests.contract.test_guests import ANN, BEN, KIM, feed, say, with_guests
from tests.contract.venues import CHATS, ONLOOKER
from tests.web.serving import text


def latest(table, seat):
    return "\n".join(post.text for post in table.venue.people[seat].sees()[-3:])


@pytest.mark.parametrize("chat", CHATS)
async def test_a_link_alone_says_that_the_channel_is_not_shown(tmp_path, chat):
    async with mixed_evening(tmp_path, chat) as table:
        await table.gather("one-night", 3)
        ann = await table.venue.link(ANN)
        assert f"keep {chat.title()} in view" in latest(table, ANN)
        assert "Invite guests" in ann.you["hint"]
        assert "not shown here" in text(ann.table["notes"])
        await table.start()
        await rest(table)
        assert f"{chat.title()} is not shown here" in ann.table["unheard"]
        await table.venue.command(ANN, "invite")
        await rest(table)
        assert ann.table["unheard"] == ""


async def test_guests_and_onlookers_are_told_what_holds_at_each_stage(tmp_path):
    async with with_guests(tmp_path, "discord", "one-night") as table:
        venue = table.venue
        kim, watcher = venue.tabs[KIM], venue.tabs[ONLOOKER]
        assert "only once the game starts" in text(kim.table["notes"])
        await table.start()
        await table.play(until=lambda: table.state.discussion)
        await say(table, BEN, "hello <:Pog:123456789012345678>")
        assert "hello :Pog:" in feed(kim)
        assert "next game" in watcher.you["hint"]
        await venue.command(ANN, "invite off")
        await rest(table)
        assert "closed this table to newcomers" in watcher.you["hint"]
        assert watcher.you["controls"]["buttons"]
        await table.play()
        assert "closed this table to newcomers" in watcher.you["hint"]
        assert "replies in Discord are not shown" in kim.table["unheard"]


async def test_a_replaced_invitation_is_explained_to_both_sides(tmp_path):
    async with with_guests(tmp_path, "slack") as table:
        venue, first = table.venue, table.venue.address(0, "t")
        for command in ("invite", "invite off", "invite"):
            assert "sent away" not in latest(table, ANN)
            await venue.command(ANN, command)
            await rest(table)
        assert "sent away" in latest(table, ANN)
        assert "ask the host for the new address" in (await venue.fetch("GET", first))[1]
