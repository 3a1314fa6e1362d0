"""The day's buttons, on each surface as a person finds them."""

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS, ONLOOKER

FREE_DAY = ("set night quick", "set day_talk free", "set self_destruct on")


async def click(table, seat, *labels):
    for label in labels:
        await table.venue.people[seat].click(label)
        await table.wait()


async def to_the_discussion(table):
    await table.gather("classic", 6, *FREE_DAY)
    await table.start()
    while not table.state.discussion:
        await table.wait(60)
    await table.wait()


@pytest.mark.parametrize("chat", CHATS)
async def test_a_free_day_in_a_chat(tmp_path, chat):
    async with evening(tmp_path, chat) as table:
        await to_the_discussion(table)
        length, wolf = table.state.discussion.seconds, table.state.den[0]
        await click(table, 2, "Ready to vote")
        assert 2 not in table.state.discussion.waiting
        await click(table, 2, "Not ready after all")
        assert 2 in table.state.discussion.waiting
        await click(table, 1, "More…", "Add a minute")
        assert table.state.discussion.seconds == pytest.approx(length * 360 / 300)

        seen = len(table.venue.sights(ONLOOKER))
        await click(table, wolf, "Self-destruct")
        assert (table.state.dead, len(table.venue.sights(ONLOOKER))) == ((), seen)
        await click(table, wolf, "✓ Self-destruct")
        assert table.state.dead == (wolf,)


async def test_a_free_day_in_the_browser_where_an_answer_is_one_step(tmp_path):
    async with evening(tmp_path, "browser") as table:
        await to_the_discussion(table)
        host, talk, wolf = table.venue.people[1], table.state.discussion, table.state.den[0]
        await host.do("answer", prompt=talk.id, choices=["done"])
        await table.settle()
        controls = {one["label"]: one["action"] for one in host.you["controls"]["buttons"][0]}
        for label in ("Not ready after all", "Add a minute"):
            await host.do("press", action=controls[label])
        await table.settle()
        assert 1 in table.state.discussion.waiting
        assert host.table["turn"]["seconds"] == pytest.approx(talk.seconds * 360 / 300)

        offer = next(prompt for prompt in table.state.prompts(wolf) if prompt.kind == "explode")
        await table.venue.people[wolf].do("answer", prompt=offer.id, choices=["yes"])
        await table.settle()
        assert table.state.dead == (wolf,)
