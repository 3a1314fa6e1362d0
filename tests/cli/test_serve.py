"""`wolfmoot serve` as a process of its own."""

import asyncio
import os
import sys
from contextlib import asynccontextmanager

import aiohttp
import pytest

from tests.discord.standin import Discord
from tests.slack.standin import Slack
from wolfmoot.cli import lan


@asynccontextmanager
async def started(port=0, program=("-m", "wolfmoot"), **environment):
    server = await asyncio.create_subprocess_exec(
        *(sys.executable, *program, "serve", "--port", str(port)),
        env=os.environ | environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    try:
        async with asyncio.timeout(60):
            yield server
    finally:
        if server.returncode is None:
            server.kill()
        await server.wait()


async def refusal(port=0, **environment):
    async with started(port, **environment) as server:
        _, errors = await server.communicate()
    assert server.returncode == 1
    assert b"Traceback" not in errors
    return errors.decode()


async def test_it_serves_with_no_set_up_and_keeps_its_port_and_file_to_itself(home):
    async with started() as server, aiohttp.ClientSession() as http:
        url = (await server.stdout.readline()).decode().split()[-1]
        port = url.rpartition(":")[2]
        assert url.startswith("http://127.0.0.1:")
        assert (await http.get(f"{url}/healthz")).status == 200
        assert list(home.rglob("wolfmoot.db"))

        assert f"Port {port} is already in use" in await refusal(port, WOLFMOOT_DATABASE="other.db")
        assert "Another Wolfmoot" in await refusal()

        server.terminate()
        assert await server.wait() == 0


async def test_swapped_slack_tokens_stop_the_start():
    async with Slack() as slack:
        settings = slack.environment
        bot, app = settings["SLACK_BOT_TOKEN"], settings["SLACK_APP_TOKEN"]
        said = await refusal(**settings | {"SLACK_BOT_TOKEN": app, "SLACK_APP_TOKEN": bot})

    assert "swapped" in said
    assert bot not in said
    assert app not in said


@pytest.mark.parametrize("name", ["SLACK_BOT_TOKEN", "SLACK_APP_TOKEN", "DISCORD_TOKEN"])
async def test_a_bad_token_stops_the_start_and_is_named(name):
    async with Slack() if "SLACK" in name else Discord() as platform:
        wrong = platform.environment[name] + "0"
        said = await refusal(**platform.environment | {name: wrong})

    assert name in said
    assert wrong not in said


def test_the_local_networks_address_is_shown_with_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(lan, "own_address", lambda: "192.168.1.20")

    lan.announce("http://127.0.0.1:8000")

    link, *code = capsys.readouterr().out.splitlines()
    assert "http://192.168.1.20:8000" in link
    assert len(code) > 10
    assert "█" in code[0]


async def test_sigterm_ends_a_start_that_is_waiting_for_the_database():
    script = """
import time
from wolfmoot.cli import main, server
server.LONGEST_STOP = 0.01
server.open_database = lambda location: (print(flush=True), time.sleep(600))
main()
"""
    async with started(program=("-c", script)) as server:
        await server.stdout.readline()
        server.terminate()

        assert await server.wait() == 0
