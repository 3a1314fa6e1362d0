"""Probes find a silent socket, and its games get the time back once."""

import asyncio
from types import SimpleNamespace

import pytest

from wolfmoot.host import liveness


class Socket:
    """Answers its probes as `answers` says, and closes when that runs out."""

    def __init__(self, answers):
        self.answers, self.received, self.now = list(answers), 0, 0

    @property
    def is_open(self):
        return bool(self.answers)

    async def probe(self):
        self.received += self.answers[0] == "+"

    async def sleep(self, seconds):
        self.now += seconds
        del self.answers[0]


@pytest.mark.parametrize(
    ("answers", "reports", "dead"),
    [
        ("++++", [], False),
        ("++-", [], False),
        ("++--++", [(6, 4), (10, 0)], False),
        ("+-+-++", [(4, 4), (6, 0), (8, 4), (10, 0)], False),
        ("+" + "-" * 9, [(4, 4)], True),
    ],
)
async def test_silence_is_dated_from_the_last_answered_probe(monkeypatch, answers, reports, dead):
    socket, made = Socket(answers), []
    monkeypatch.setattr(liveness, "asyncio", SimpleNamespace(sleep=socket.sleep))
    monkeypatch.setattr(liveness, "time", SimpleNamespace(monotonic=lambda: socket.now))

    async def report(silent):
        made.append((socket.now, silent))

    assert (await asyncio.wait_for(liveness.watch(socket, report), 1), made) == (dead, reports)


@pytest.mark.parametrize("outage", [10, 3600])
async def test_the_silence_before_an_outage_was_noticed_is_given_back(chat, outage):
    await chat.first_night()
    speaker = await chat.speaker()
    await chat.wait(35)
    await chat.host.set_online(chat.name, False, silent=4)
    await chat.wait(outage)
    await chat.host.set_online(chat.name, True)

    await chat.wait(8)
    assert await chat.speaker() == speaker
    await chat.wait(1.1)
    assert await chat.speaker() != speaker
