"""Logs, metrics, and the operator's commands on PostgreSQL."""

import json
import logging
import os
import socket
from contextlib import asynccontextmanager

import aiohttp
import pytest
import structlog
from prometheus_client.parser import text_string_to_metric_families

from tests import postgres
from tests.host.chat import NAMES, SIX, Chat
from tests.hosting import FakeClock
from tests.store.helpers import sql
from wolfmoot.cli import logs
from wolfmoot.cli.metrics import Metrics
from wolfmoot.host.surface import CannotStart, TryLater
from wolfmoot.rules.core import engine
from wolfmoot.store import StorageFailed, open_database

TOKEN = 'xoxb-1"2\\3'


@pytest.fixture
def logged(capsys):
    """Returns what has been logged, as a server would log it."""
    before, root = structlog.get_config(), logging.getLogger()
    handlers = root.handlers[:]

    def start():
        logs.configure([TOKEN])
        return lambda: capsys.readouterr().err

    yield start
    structlog.configure(**before)
    root.handlers[:] = handlers


@asynccontextmanager
async def scraper(host):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    metrics = Metrics(host, address="127.0.0.1", port=port)
    await metrics.start()

    async def scrape():
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
            return await response.text()

    try:
        yield scrape
    finally:
        await metrics.stop()


def samples(text):
    families = text_string_to_metric_families(text)
    return {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}


async def test_metrics_tell_of_tables_letters_and_outages(location):
    async with Chat().hosted(location, FakeClock()) as chat, scraper(chat.host) as scrape:
        await chat.deal(*SIX)
        chat.fail = lambda to, message: TryLater("down")
        await chat.command("Gus", "new", channel="other")
        await chat.host.set_online(chat.name, False)
        await chat.wait(7)

        found = samples(await scrape())

    assert found["wolfmoot_tables", "playing", "chat"] == 1
    assert found["wolfmoot_tables", "lobby", "chat"] == 1
    assert found["wolfmoot_offline_seconds", "chat"] == pytest.approx(7)
    assert found["wolfmoot_outbox_letters",] == found["wolfmoot_healthy",] == 1
    assert found["wolfmoot_outbox_wait_seconds",] == pytest.approx(7)
    assert found["wolfmoot_send_failures_total",] == 2
    assert found["wolfmoot_commit_seconds_count",] > found["wolfmoot_letters_sent_total",] > 6


async def test_a_metrics_port_in_use_is_named(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        with socket.create_server(("127.0.0.1", 0)) as taken:
            metrics = Metrics(chat.host, address="127.0.0.1", port=taken.getsockname()[1])
            with pytest.raises(CannotStart, match="WOLFMOOT_METRICS_PORT"):
                await metrics.start()


async def test_no_token_role_name_or_invitation_reaches_logs_or_metrics(
    location, logged, monkeypatch
):
    def quotes_the_game(state, *_):
        try:
            raise KeyError(state.deal)
        except KeyError as error:
            raise ValueError(state) from error

    read = logged()
    async with Chat().hosted(location, FakeClock()) as chat, scraper(chat.host) as scrape:
        await chat.deal(*SIX)
        seed = (await chat.moment()).state.seed
        chat.fail = lambda to, message: RuntimeError(to, message)
        await chat.press("Cy", "Ann")
        chat.fail = lambda to, message: TryLater(f"refused {TOKEN}")
        await chat.wait(1)
        logging.getLogger("aiohttp").warning("Bearer %s\nthe seer's payload", TOKEN)
        monkeypatch.setattr(engine, "step", quotes_the_game)
        await chat.press("Ann", "Flo")
        await chat.wait(60)
        text, metrics = read(), await scrape()

    lines = [json.loads(line) for line in text.splitlines()]
    events = {"send crashed", "send failed", "a request failed", "a table failed", "Bearer ***"}
    assert {line["event"] for line in lines} >= events
    assert all(line["level"] and line["timestamp"] for line in lines)
    assert "in quotes_the_game" in text and "KeyError" in text
    for secret in (*SIX, "xoxb", chat.code, repr(seed), *map(repr, NAMES)):
        assert secret.lower() not in (text + metrics).lower()


def test_doctor_looks_at_postgres_and_creates_nothing(cluster, wolfmoot):
    new = cluster.url(cluster.create())

    assert "will create the tables" in wolfmoot(new, "doctor").output
    assert sql(new, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []
    assert wolfmoot(cluster.emptied(), "doctor").exit_code == 0


def test_doctor_names_what_is_wrong_with_postgres(cluster, wolfmoot):
    newer = cluster.emptied()
    sql(newer, "UPDATE alembic_version SET version_num = '9999'")
    stranger = cluster.url("postgres", user="ann:hunter2")

    for url, cause in ((newer, "newer release"), (stranger, "password authentication failed")):
        result = wolfmoot(url, "doctor")
        assert result.exit_code == 1
        assert cause in result.output
        assert "hunter2" not in result.output


def test_backup_sends_postgres_to_pg_dump(wolfmoot):
    result = wolfmoot("postgresql://ann:hunter2@/games?host=/nowhere", "backup", "copy")

    assert result.exit_code == 1
    assert "pg_dump" in result.output
    assert "hunter2" not in result.output


async def test_a_pooler_in_transaction_mode_is_named_and_one_in_session_mode_works(
    cluster, wolfmoot
):
    if not postgres.pgbouncer():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PgBouncer is not installed")
    with cluster.pooled(cluster.create(), shared="transaction", own="session") as urls:
        result = wolfmoot(urls["shared"], "doctor")
        assert (result.exit_code, "pooler in transaction mode" in result.output) == (1, True)
        with pytest.raises(StorageFailed, match=r"PgBouncer.*pool_mode = session"):
            open_database(urls["shared"])

        assert wolfmoot(urls["own"], "doctor").exit_code == 0
        async with Chat().hosted(urls["own"], FakeClock()) as chat:
            assert (await chat.command("Ann", "new")).table
