"""Counts the API calls and posts of 12-seat Classic games, and times each prompt's wait.

Run it from the repository's root: python -m benchmarks.chat
The real client libraries play against the stand-ins, at the time scale 1 and with the rate limits
in tests/slack/limits.py and tests/discord/traffic.py. Each call takes LATENCY seconds, and people
take seconds to answer. Idle time is skipped (see skipping.py). A prompt's wait runs from its commit
to the moment when the stand-in has its message. The posts left are those of Wolfmoot's that are
still in the channel half a minute after the end; people type nothing. The last line is JSON.
"""

import asyncio
import json
import logging
import os
import random
import statistics
import tempfile
import time
from contextlib import aclosing
from pathlib import Path
from unittest.mock import patch

import click
import structlog

from benchmarks.skipping import skipping
from tests.contract.evening import NAMES
from tests.contract.venues import CHATS, ONLOOKER
from tests.hosting import open_host
from wolfmoot.store import Database

LATENCY = 0.15
LONGEST_WAIT = 2.0
SEATS = 12
PEOPLE = (12, 1)


async def person(venue, seat, question, chance, is_open):
    """Reads, thinks and presses. Offers, such as the knight's duel, are left alone."""
    while is_open():
        await asyncio.sleep(chance.uniform(1, 20 if question.floor else 8))
        if is_open():
            await venue.answer(seat, question, chance)


async def play(host, venue, people, chance):
    """Returns when each prompt for a person was committed, and to which seats."""
    code = await venue.open("classic", NAMES[:people], "en")
    for seat in range(2, people + 1):
        await asyncio.sleep(chance.uniform(0, 3))
        await venue.join(seat)
    if people < SEATS:
        await venue.command(1, f"addbot {SEATS - people} simple")
    await venue.command(1, "set board king_guard12")
    await asyncio.sleep(2)
    asked = {}
    async with asyncio.TaskGroup() as tasks, aclosing(host.follow(code)) as snapshots:
        tasks.create_task(venue.command(1, "start"))
        async for moment in snapshots:
            if not moment.table.is_open:
                break
            for question in moment.state.questions if moment.state else ():
                seats = [seat for seat in question.seats if seat in moment.table.people]
                # An offer on the speaker's card has no message of its own.
                if seats and question.id not in asked and not question.on_floor:
                    asked[question.id] = time.time(), seats
                    for seat in seats if question.deadline else ():

                        def is_open(moment=moment, seat=seat, id=question.id):
                            now = moment.state.question(id)
                            return now and seat in now.waiting

                        tasks.create_task(person(venue, seat, question, chance, is_open))
    assert moment.table.status == "over", moment.table.closed_because
    await asyncio.sleep(30)
    return asked


def waits(venue, asked):
    """For each prompt and each of its people."""
    shown = {}
    for seat in range(1, len(venue.people)):
        for sight in venue.sights(seat):
            for words in map(str.split, sight.ids):
                if words[1] == "answer":
                    shown.setdefault((words[2], seat), sight.at)
    return [shown[id, seat] - at for id, (at, seats) in asked.items() for seat in seats]


async def game(platform, people, seed):
    loop, run = asyncio.get_running_loop(), Database.run
    with (
        tempfile.TemporaryDirectory() as folder,
        patch.object(Database, "run", lambda *a, **k: loop.keep_time_for(run(*a, **k))),
    ):
        async with (
            open_host(Path(folder), new_seed=lambda: f"chat-{seed}") as host,
            CHATS[platform](host, latency=LATENCY) as venue,
        ):
            began = time.time()
            waited = waits(venue, await play(host, venue, people, random.Random(seed)))
            return {
                "minutes": round((time.time() - began) / 60, 1),
                "calls": venue.platform.calls.total(),
                "by_method": dict(venue.platform.calls.most_common(5)),
                "posts_left": len(venue.people[ONLOOKER].sees(venue.channel)),
                "limited": venue.platform.limited.total(),
                "prompts": len(waited),
                "median_wait_s": round(statistics.median(waited), 2),
                "longest_wait_s": round(max(waited), 2),
            }


@click.command()
@click.option("--seed", default=0, show_default=True, help="Decides the deal and the answers.")
def main(seed):
    structlog.configure(wrapper_class=structlog.make_filtering_bound_logger(logging.WARNING))
    os.environ["no_proxy"] = "127.0.0.1"
    games = {}
    for platform in CHATS:
        for people in PEOPLE:
            name = f"{platform}_{people}_of_{SEATS}"
            with skipping() as runner:
                games[name] = runner.run(game(platform, people, seed))
            click.echo(f"{name}: {games[name]}", err=True)
    limited = sum(one["limited"] for one in games.values())
    longest = max(one["longest_wait_s"] for one in games.values())
    met = not limited and longest <= LONGEST_WAIT
    click.echo(json.dumps({"limited": limited, "longest_wait_s": longest, "met": met} | games))


if __name__ == "__main__":
    main()
