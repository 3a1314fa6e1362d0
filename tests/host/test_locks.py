"""A request locks its table only if it may change it."""

import pytest

from wolfmoot.store import tables


@pytest.fixture
def locks(monkeypatch):
    taken, load = [], tables.load

    def noting(tx, code, *, lock):
        taken.extend([code] * lock)
        return load(tx, code, lock=lock)

    monkeypatch.setattr(tables, "load", noting)
    return taken


@pytest.mark.parametrize("channel", ["general", None])
@pytest.mark.parametrize(
    "text", ["help", "help win", "role seer", "me", "table", "votes", "stats", "set", "nope"]
)
async def test_asking_takes_no_lock(chat, locks, text, channel):
    await chat.first_night()
    locks.clear()

    assert (await chat.command("Cy", text, channel=channel)).messages
    assert locks == []


async def test_a_change_takes_the_lock(chat, locks):
    await chat.first_night()
    locks.clear()

    await chat.command("Ann", "pause")

    assert set(locks) == {chat.code}
