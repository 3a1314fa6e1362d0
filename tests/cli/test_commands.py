"""`setup`, `doctor` and `backup`."""

import asyncio
import json
import shutil

import pytest

from tests.discord.standin import Discord
from tests.host.chat import Chat
from tests.hosting import FakeClock
from tests.slack.standin import Slack
from tests.store.helpers import connect, ruin, sql
from wolfmoot.store import maintenance, open_database


@pytest.fixture
def file(home, monkeypatch):
    path = str(home / "live.db")
    open_database(path).close()
    monkeypatch.setenv("WOLFMOOT_DATABASE", path)
    return path


def test_setup_slack_prints_a_manifest_and_the_steps(wolfmoot):
    printed = wolfmoot("setup", "slack").output

    manifest, _ = json.JSONDecoder().raw_decode(printed[printed.index("{") :])
    assert manifest["features"]["slash_commands"][0]["command"] == "/werewolf"
    assert "SLACK_APP_TOKEN" in printed


def test_setup_discord_finds_the_application_in_the_token_and_ignores_wrong_settings(wolfmoot):
    token = "MTIzNDU2Nzg5MDEyMzQ1Njc4.secret.secret"

    printed = wolfmoot("setup", "discord", DISCORD_TOKEN=token, WOLFMOOT_LANG="fr").output

    assert "client_id=123456789012345678" in printed
    assert "secret" not in printed


def test_doctor_passes_a_new_installation_and_creates_nothing(wolfmoot, home):
    result = wolfmoot("doctor")

    assert result.exit_code == 0
    assert "will be created at the first start" in result.output
    assert "Slack is off" in result.output
    assert list(home.iterdir()) == []


def test_doctor_says_how_to_mend_a_damaged_database(wolfmoot, home):
    (home / "broken.db").write_text("not a database " * 100)

    result = wolfmoot("doctor", WOLFMOOT_DATABASE="broken.db")

    assert result.exit_code == 1
    assert "FAIL" in result.output
    assert "backup" in result.output


async def test_doctor_tries_the_tokens_without_showing_them(wolfmoot):
    async with Slack() as slack, Discord() as discord:
        settings = slack.environment | discord.environment
        sound = await asyncio.to_thread(wolfmoot, "doctor", **settings)
        slack.scopes = [scope for scope in slack.scopes if scope != "mpim:write"]
        settings["DISCORD_TOKEN"] += "x"
        broken = await asyncio.to_thread(wolfmoot, "doctor", **settings)

    assert (sound.exit_code, broken.exit_code) == (0, 1)
    assert "`link` and `invite` are off" in sound.output
    assert "mpim:write" in broken.output
    assert "refused DISCORD_TOKEN" in broken.output
    assert not [v for name, v in settings.items() if "TOKEN" in name and v in broken.output]


async def test_a_backup_taken_in_mid_game_plays_on(wolfmoot, home):
    clock, chat = FakeClock(), Chat()
    async with chat.hosted(home / "live.db", clock):
        await chat.first_night()
        result = wolfmoot("backup", "copy.db", WOLFMOOT_DATABASE="live.db")

    async with chat.hosted(home / "copy.db", clock):
        await chat.finish()

        assert result.exit_code == 0
        assert (await chat.moment()).table.status == "over"


async def test_a_backup_replaces_nothing_and_needs_a_database(wolfmoot, home):
    assert "no database" in wolfmoot("backup", "copy.db").output
    (home / "copy.db").write_text("precious")
    async with Chat().hosted(home / "live.db", FakeClock()):
        result = wolfmoot("backup", "copy.db", WOLFMOOT_DATABASE="live.db")

    assert (result.exit_code, (home / "copy.db").read_text()) == (1, "precious")
    assert "already exists" in result.output


def test_a_corrupt_database_makes_no_backup(wolfmoot, home, file):
    ruin(file, "seats")

    assert wolfmoot("backup", "copy.db").exit_code == 1
    assert not list(home.glob("copy*"))


def test_doctor_finds_a_locked_file_a_full_disk_and_another_programs_data(
    wolfmoot, home, file, monkeypatch
):
    monkeypatch.setattr(maintenance, "LONGEST_LOCK", 0)
    assert "is sound" in wolfmoot("doctor").output

    with connect(file) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert "is locked" in wolfmoot("doctor").output
    sql(file, "UPDATE alembic_version SET version_num = 'ae1027a6acf'")
    assert "another program's" in wolfmoot("doctor").output
    full = shutil.disk_usage(home)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: full)
    assert "is full" in wolfmoot("doctor").output


def test_doctor_passes_what_a_first_start_that_was_killed_leaves(wolfmoot):
    sql("new.db", "PRAGMA journal_mode=WAL")

    assert wolfmoot("doctor", WOLFMOOT_DATABASE="new.db").exit_code == 0
