"""A SQLite file that is deleted or replaced under a running server."""

import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from structlog.testing import capture_logs

from tests.host.chat import SIX, Chat
from tests.hosting import FakeClock
from tests.store.helpers import errors, sql
from tests.web.finishing import fetch
from tests.web.serving import open_site
from wolfmoot.store import StorageFailed, maintenance, open_database


def copy(source, target):
    """In another process, since to close the file in this one would drop the server's locks."""
    subprocess.run(["cp", source, target], check=True)


def other_database(path):
    open_database(other := f"{path}.other").close()
    return Path(other)


def backup(path):
    maintenance.back_up(str(path), target := path.with_name("backup"))
    return target


MISHAPS = {
    "deleted": (lambda path: path.unlink(), "deleted, moved or replaced"),
    "moved": (lambda path: path.rename(path.with_name("moved")), "deleted, moved or replaced"),
    "replaced": (lambda path: other_database(path).rename(path), "deleted, moved or replaced"),
    "folder": (lambda path: shutil.rmtree(path.parent), "No copy of it could be saved"),
    "log": (lambda path: Path(f"{path}-wal").unlink(), "-wal, which is part of the database"),
    "overwritten": (lambda path: copy(other_database(path), path), "overwritten"),
    "restored": (lambda path: copy(backup(path), path), "overwritten"),
    "emptied": (lambda path: copy("/dev/null", path), "overwritten"),
    "log emptied": (lambda path: copy("/dev/null", f"{path}-wal"), "overwritten"),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "data" / "wolfmoot.db"


@pytest.mark.parametrize("mishap", MISHAPS)
async def test_every_action_is_refused_and_the_log_says_why_once(path, mishap):
    happen, cause = MISHAPS[mishap]
    async with Chat().hosted(path, FakeClock()) as chat:
        await chat.deal(*SIX)
        happen(path)

        with capture_logs() as logs:
            for who in ("Ann", "Bo", "Cy"):
                assert (await chat.press(who, "Flo")).refused == "storage"
                await chat.wait(60)

        assert not chat.host.healthy
        assert len(errors(logs)) == 1
        assert cause in logs[0]["cause"]


@pytest.mark.parametrize(
    ("mishap", "kept_in"),
    [("deleted", "*.rescued-*"), ("replaced", "*.rescued-*"), ("moved", "moved"), ("log", "*.db")],
)
async def test_what_was_confirmed_before_is_kept_and_what_was_refused_is_not(path, mishap, kept_in):
    chat, clock = Chat(), FakeClock()
    async with chat.hosted(path, clock):
        await chat.deal(*SIX)
        await chat.press("Ann", "Flo")
        MISHAPS[mishap][0](path)
        await chat.press("Bo", "Flo")

    async with chat.hosted(next(path.parent.glob(kept_in)), clock):
        kill = next(q for q in (await chat.moment()).state.questions if q.kind == "kill")
    assert kill.answers == {1: ("6",)}
    if mishap == "replaced":
        assert sql(str(path), "SELECT * FROM tables") == []


async def test_a_commit_during_which_the_file_goes_is_not_confirmed(path):
    with closing(open_database(str(path))) as database, pytest.raises(StorageFailed):
        await database.run(lambda tx: path.unlink())


async def test_checkpoints_are_no_mishap_but_a_copy_from_before_one_is(path):
    async with Chat().hosted(path, FakeClock()) as chat:
        for number in range(3):
            copy(path, path.with_name("earlier"))
            sql(str(path), "PRAGMA wal_checkpoint(TRUNCATE)")
            assert not (await chat.command("Ann", "new", channel=f"room{number}")).refused

        copy(path.with_name("earlier"), path)

        assert (await chat.command("Ann", "new")).refused == "storage"


@pytest.mark.parametrize("endings", [("-wal",), ("", "-wal"), ("", "-wal", "-shm")])
async def test_so_is_a_copy_from_just_one_action_ago(path, endings):
    async with Chat().hosted(path, FakeClock()) as chat:
        await chat.command("Ann", "new")
        for ending in endings:
            copy(f"{path}{ending}", path.with_name(f"earlier{ending}"))
        await chat.command("Bo", "join")

        for ending in endings:
            copy(path.with_name(f"earlier{ending}"), f"{path}{ending}")

        assert (await chat.command("Cy", "join")).refused == "storage"


async def test_the_site_answers_503(path):
    async with open_site(path) as site:
        path.unlink()

        assert (await site.post(new="classic")).status == 503
        await site.settle()
        assert (await fetch(site, "/healthz"))[0].status == 503
        assert not path.exists()
