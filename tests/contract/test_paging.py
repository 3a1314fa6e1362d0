"""What does not fit in one post goes on in the next, also when the message is edited."""

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS, ONLOOKER
from wolfmoot.host.messages.buttons import Buttons
from wolfmoot.model.message import Button, Menu


@pytest.fixture(params=CHATS)
async def table(request, tmp_path):
    async with evening(tmp_path, request.param) as table:
        yield table


@pytest.fixture
def extra(monkeypatch):
    """Fill this list, and the lobby has a button and an option for each label in it."""
    labels, usual = [], Buttons.lobby

    def lobby(self):
        groups, menus = usual(self)
        made = [Button(label, f"- role {label[:3]}") for label in labels]
        options = [Button(one.label.upper(), f"{one.action} too") for one in made]
        return (*groups, tuple(made)), (*menus, Menu("Boards", tuple(options)))

    monkeypatch.setattr(Buttons, "lobby", lobby)
    return labels


def labels(count):
    return [f"{n:03} a role with a long name" for n in range(count)]


def posts(table):
    return [post for post in table.venue.people[ONLOOKER].sees() if post.readers is None]


async def shown(table):
    """The lobby's text and its extra labels, once all is sent."""
    for _ in range(4):
        await table.wait()
    found = [label for post in posts(table) for label in post.labels if label[:3].isdigit()]
    return "\n".join(post.text for post in posts(table)), found


def offered(count):
    return [*labels(count), *map(str.upper, labels(count))]


@pytest.mark.parametrize("count", [6, 60])
async def test_a_lobby_offers_everything_and_is_edited_in_place(table, extra, count):
    extra += labels(count)
    await table.gather("one-night", 1, late=1)
    before = posts(table)
    await table.venue.join(2)
    text, found = await shown(table)
    assert (text.count("2 · Ben"), found, posts(table)) == (1, offered(count), before)


@pytest.mark.parametrize(("before", "after"), [(0, 60), (60, 0)])
async def test_a_lobby_that_grows_or_shrinks_is_there_once(table, extra, before, after):
    extra += labels(before)
    await table.gather("one-night", 1, late=2)
    extra[:] = labels(after)
    for seat in (2, 3):
        await table.venue.join(seat)
        text, found = await shown(table)
        assert (text.count("1 · Ann"), text.count(f"{seat} · "), found) == (1, 1, offered(after))


async def test_a_started_lobby_keeps_its_text_and_no_page_of_buttons(table, extra):
    extra += labels(60)
    await table.gather("one-night", 3)
    first, *rest = posts(table)
    await table.start()
    assert (await shown(table))[1] == []
    assert ("3 · Cat" in first.text, first.deleted, first.labels) == (True, False, [])
    assert {post.deleted for post in rest} == {True}


@pytest.mark.parametrize(("page", "told"), [(0, True), (-1, False)])
async def test_a_lobby_that_loses_a_page_is_posted_again_whole(table, extra, page, told):
    extra += labels(60)
    await table.gather("one-night", 1, late=1)
    await shown(table)
    lost = posts(table)[page]
    if told:
        await table.venue.platform.delete(lost)
    else:
        lost.deleted = True
        await table.venue.command(2, "join")
    text, found = await shown(table)
    assert (text.count("1 · Ann"), found) == (1, offered(60))
