"""The long crash trial: `python -m tests.crash.soak`. Its last line is JSON.

It exits with 1 if it found a fault, and then keeps the database and the server's log.
"""

import argparse
import asyncio
import json
import random
import secrets
import shutil
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.crash import audit, history
from tests.crash.trial import MOMENTS, open_trial

TIME_SCALE = 0.02
LONGEST_LIFE = 2.5
ROUND = 10
"""Kills between one SIGTERM and the next."""
GAMES = ("classic", "one-night")


async def soak(folder, location, kills, seed):
    began, chance, stops = time.monotonic(), random.Random(seed), []
    processes = 2 if history.is_postgres(location) else 1
    how = {"seed": seed, "time_scale": TIME_SCALE, "processes": processes}
    async with open_trial(folder, location, **how) as trial:
        trial.gather(GAMES)
        trial.gather(GAMES, idling=0.1)
        trial.gather_mixed(GAMES)
        trial.gather_in_voice("classic", "turns")
        trial.gather_in_voice("one-night", "night")
        while left := kills - trial.kills.total():
            moments = [chance.choice(MOMENTS) for _ in range(min(left, ROUND))]
            await trial.crash(moments, LONGEST_LIFE)
            server = chance.choice(trial.servers)
            stops.append(await trial.terminate(server))
            await trial.restart(server)
            games, errors = len(trial.ledger.tables), len(server.errors())
            print(f"{trial.kills.total()} kills, {games} games, {errors} errors logged", flush=True)
        await trial.finish(300)
        faults = trial.faults() | {"bad_exits": [f"exit code {code}" for code, _ in stops if code]}
        for kind, found in faults.items():
            for fault in found[:10]:
                print(f"{kind}: {fault}")
        return {
            "ok": not any(faults.values()),
            "seed": seed,
            "processes": processes,
            **_figures(trial),
            **{kind: len(found) for kind, found in faults.items()},
            "sigterms": len(stops),
            "slowest_stop_s": round(max(seconds for _, seconds in stops), 2),
            "seconds": round(time.monotonic() - began),
        }


def _figures(trial):
    ledger = trial.ledger
    confirmed = [action for action in ledger.actions if action.confirmed]
    waiting = audit.left_waiting(trial.history)
    return {
        "kills": trial.kills.total(),
        "kills_at": dict(trial.kills),
        "games": Counter(ledger.tables.values()),
        "games_with_guests": sum(bool(v[-1].table.guests) for v in trial.history.values()),
        "confirmed": Counter(action.surface for action in confirmed),
        "unconfirmed": len(ledger.actions) - len(confirmed),
        "redelivered": ledger.redelivered,
        "prompts_shown": len(ledger.prompts),
        "prompts_run_out": sum(1 for _ in waiting),
        "slack_posts": sum(map(len, trial.slack.conversations.values())),
        "slack_repeats": len(trial.slack.repeats(trial.stops, trial.history)),
        "discord_posts": sum(map(len, trial.discord.conversations.values())),
        "mute_calls": len(trial.voice.standin.calls),
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=secrets.randbelow(1_000_000))
    parser.add_argument(
        "--database", help="the URL of an empty PostgreSQL database, for two servers to share"
    )
    given = parser.parse_args()
    if given.kills < 1:
        parser.error("--kills must be 1 or more")
    if given.database and not history.is_postgres(given.database):
        parser.error("--database must be a postgresql:// URL")
    folder = Path(tempfile.mkdtemp(prefix="wolfmoot-soak-"))
    print(f"Seed {given.seed}, in {folder}", flush=True)
    location = given.database or str(folder / "wolfmoot.db")
    result = asyncio.run(soak(folder, location, given.kills, given.seed))
    if result["ok"]:
        shutil.rmtree(folder)
    print(json.dumps(result))
    raise SystemExit(not result["ok"])


if __name__ == "__main__":
    main()
