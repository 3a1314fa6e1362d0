"""A menu's next step replaces its own private message, alike on Slack and on Discord."""

import asyncio

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS
from tests.host.chat import seed_that_deals
from wolfmoot.host.tables.decks import deck_of
from wolfmoot.surfaces.discord import replies


@pytest.fixture(params=CHATS)
async def table(request, tmp_path):
    async with evening(tmp_path, request.param) as table:
        yield table


async def click(table, *labels):
    for label in labels:
        await table.venue.people[1].click(label)
        await table.wait()


def answers(table):
    """The replies that the host still sees."""
    return [post for post in table.venue.people[1].sees() if post.only_for]


async def begin(table):
    await table.gather("classic", 6, "set night quick")
    await table.start()
    await table.wait()
    return answers(table)


async def test_what_is_pressed_under_more_leaves_no_message(table):
    before = await begin(table)
    public, _ = table.venue.people[1].offered("More…")
    await click(table, "More…", "Pause")
    assert table.state.paused_at is not None
    await click(table, "More…", "Resume", "More…", "Cancel the game")
    (asking,) = answers(table)[len(before) :]
    assert "Cancel this game for everyone?" in asking.text
    await click(table, "Cancel the game")
    assert (table.table.status, answers(table)) == ("cancelled", before)
    assert (public.deleted, len(public.versions)) == (False, 1)


async def test_a_refusal_leaves_the_menu_as_it_is(table):
    before = await begin(table)
    await click(table, "More…")
    await table.venue.command(1, "pause")
    await click(table, "Pause")
    menu, refusal = answers(table)[len(before) :]
    assert ("Pause" in menu.labels, refusal.labels) == (True, [])


async def test_the_settings_stay_one_message_that_shows_each_change(table):
    await table.gather("classic", 1)
    await click(table, "⚙️ Settings", "Quick game")
    (shown,) = answers(table)
    assert "Speech time: 20 s" in shown.text
    await click(table, "Timers")
    await table.venue.people[1].submit({"Night time (seconds)": "45"})
    await table.wait()
    assert answers(table) == [shown]
    assert "Night time: 45 s" in shown.text
    assert shown.text.endswith("The settings are saved.")


async def test_a_confirmation_that_came_by_dm_is_replaced_too(table):
    await table.gather("classic", 1, "cancel")
    ann = table.venue.people[1]
    await ann.type(ann.dm, "forget")
    asking, _ = await table.venue.platform.until(lambda: ann.offered("Yes, forget me"))
    await table.wait()
    await click(table, "Yes, forget me")
    assert (ann.sees()[-1], asking.labels) == (asking, [])
    assert "Wolfmoot has forgotten you" in asking.text


async def test_a_second_card_is_picked_beside_the_prompt_which_stays(table, monkeypatch):
    await table.gather("one-night", 6, "set night quick")
    seed = seed_that_deals(deck_of(table.table), ("troublemaker",))
    monkeypatch.setitem(vars(table.host.config), "new_seed", lambda: seed)
    await table.start()
    before, ann = answers(table), table.venue.people[1]
    await table.play(until=lambda: any(q.kind == "swap" for q in table.state.questions))
    await table.wait()
    prompt, _ = ann.offered("2 · Ben")
    await click(table, "2 · Ben")
    assert len(answers(table)) == len(before) + 1
    assert "2 · Ben" in prompt.labels
    await click(table, "2 · Ben + 3 · Cat")
    await table.wait()
    assert answers(table) == before
    assert not prompt.deleted
    assert "✅ 2 · Ben + 3 · Cat" in prompt.text


async def test_a_slow_answer_on_discord_still_finds_its_menu(tmp_path, monkeypatch):
    async with evening(tmp_path, "discord") as table:
        before, press = await begin(table), table.host.press

        async def slowly(*arguments):
            await asyncio.sleep(0.01)
            return await press(*arguments)

        monkeypatch.setattr(replies, "PATIENCE", 0)
        monkeypatch.setattr(table.host, "press", slowly)
        await click(table, "More…")
        await table.venue.command(1, "pause")
        await click(table, "Pause", "Cancel the game")
        menu, refusal = answers(table)[len(before) :]
        assert "Cancel this game for everyone?" in menu.text
        await click(table, "Cancel the game")
        assert answers(table) == [*before, refusal]
