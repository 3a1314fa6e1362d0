"""Long talk is parsed outside the transaction, and nobody else waits for it."""

import asyncio
import threading

import pytest

from tests.host.chat import Chat
from tests.hosting import FakeClock
from tests.store.helpers import until
from tests.web.games import Party
from tests.web.serving import PATIENCE, open_site
from wolfmoot.rules.core.statements import Claim
from wolfmoot.talk import parser

LONG = "I am the seer. ".ljust(4_000, "z")


class SlowParser:
    """Holds up the parsing of `LONG` until it is told to go on."""

    def __init__(self, monkeypatch):
        self.began, self.go_on = 0, threading.Event()
        normalise = parser.normalise

        def held(text):
            if text == LONG:
                self.began += 1
                assert self.go_on.wait(PATIENCE)
            return normalise(text)

        monkeypatch.setattr(parser, "normalise", held)


@pytest.fixture
def slow(monkeypatch):
    slow = SlowParser(monkeypatch)
    yield slow
    slow.go_on.set()


@pytest.fixture
async def day(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        await chat.first_night()
        yield chat


async def heard(chat):
    return (await chat.moment()).history.view(1, ()).heard


@pytest.mark.parametrize("addressed", [False, True])
async def test_a_channels_long_message_holds_up_nobody_and_counts_once(day, slow, addressed):
    code, request = day.code, day.request("Cy", id="event-1")
    talking = asyncio.create_task(day.host.message(request, LONG, addressed))
    await until(lambda: slow.began)

    assert (await day.command("Gus", "new", channel="other")).table != code
    await day.type("Di", "I am the witch")
    slow.go_on.set()

    assert not (await talking).refused
    assert (await day.host.message(request, LONG, addressed)).refused == "repeated"
    assert await heard(day) == ((4, Claim("witch")), (3, Claim("seer")))
    assert slow.began == 1


async def test_in_the_browser_not_even_its_own_table_waits(tmp_path, slow):
    async with open_site(tmp_path) as site:
        party = await Party.deal(site)
        await party.play_to("speak")
        ann, bo = party.clients[:2]
        talking = asyncio.create_task(ann.do("talk", text=LONG))
        await until(lambda: slow.began)

        await bo.do("talk", text="I am the witch")
        slow.go_on.set()
        await talking
        await site.settle()

    said = [event["statements"] for event in bo.events if event["kind"] == "said"]
    assert [statement["subject"] for (statement,) in said] == ["witch", "seer"]


async def test_talk_that_is_refused_is_never_parsed(day, slow):
    await day.exile("Cy")
    await day.press("Cy", "last words")

    assert (await day.host.talk(day.request("Cy"), LONG, "table")).refused == "dead-are-silent"
    assert slow.began == 0


async def test_talk_is_refused_if_its_time_has_passed_while_it_was_parsed(day, slow):
    talking = asyncio.create_task(day.host.talk(day.request("Cy"), LONG, "table"))
    await until(lambda: slow.began)
    await day.exile("Bo")
    await day.press("Bo", "last words")
    slow.go_on.set()

    assert (await talking).refused == "night-is-silent"
    assert await heard(day) == ()
