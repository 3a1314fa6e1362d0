"""A release refuses a database that may hold a role, an event or a step that it lacks."""

import subprocess
import sys
from contextlib import closing

import pytest
from msgspec import Struct

from tests.host.chat import SIX, Chat
from tests.hosting import FakeClock, open_host
from tests.store.helpers import contents, sql
from wolfmoot.rules.codec import kinds_of
from wolfmoot.store import StorageFailed, open_database, vocabulary

# Nothing here tells the store what is new.
LATER_RELEASE = """
import sys
from wolfmoot.rules.classic.exile import Exiled
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.core.events import Told
from wolfmoot.rules.core.state import Step
from wolfmoot.rules.games import GAMES

class Piper(Villager):
    id = "piper"

class Banished(Exiled, frozen=True, tag="banished"): ...

class Matchmaking(Step, frozen=True, tag="matchmaking"): ...

GAMES["classic"].roles = {**GAMES["classic"].roles, "piper": Piper()}

from wolfmoot.rules.codec import load_told
from wolfmoot.store import documents, open_database

for event in (Exiled(1), Banished(1)):
    assert load_told(documents.write(Told(event, "table", ()))).event == event
open_database(sys.argv[1]).close()
"""


@pytest.fixture
def later(monkeypatch):
    """Makes this a release with one more role, until the patch is undone."""

    def upgrade(patch=monkeypatch):
        words = vocabulary.known() | {"classic role piper"}
        patch.setattr(vocabulary, "known", lambda: words)

    return upgrade


async def test_what_a_later_release_has_served_is_refused_by_name_and_left_alone(
    tmp_path, wolfmoot
):
    path = str(tmp_path / "wolfmoot.db")
    async with Chat().hosted(path, FakeClock()) as chat:
        await chat.deal(*SIX)
    subprocess.run([sys.executable, "-c", LATER_RELEASE, path], check=True)  # noqa: ASYNC221
    before = contents(path)
    lacks = "lacks: classic role piper, event banished, step matchmaking. Upgrade Wolfmoot"

    with pytest.raises(StorageFailed, match=lacks):
        open_database(path)

    for command in (["doctor"], ["copy", "other.db"]):
        result = wolfmoot(path, *command)
        assert (result.exit_code, lacks in result.output) == (1, True)
    assert contents(path) == before


def test_every_kind_of_stored_name_is_covered():
    assert vocabulary.known() >= {
        *("one-night role tanner", "classic setting night", "classic setting night quick"),
        *("event dealt", "kind claim", "value den", "language ko", "format 2"),
    }


async def test_on_postgres_the_two_releases_never_serve_together(cluster, later, monkeypatch):
    url = cluster.url(cluster.create())
    async with open_host(url):
        with monkeypatch.context() as patch, pytest.raises(StorageFailed, match="Stop every"):
            later(patch)
            open_database(url)

    with closing(open_database(url)) as older:
        with monkeypatch.context() as patch:
            later(patch)
            open_database(url).close()

        for start in (lambda: older.backend.attend(print), lambda: open_database(url)):
            with pytest.raises(StorageFailed, match="lacks: classic role piper"):
                start()


def test_a_release_that_only_adds_opens_what_an_older_one_left(tmp_path, later):
    open_database(path := str(tmp_path / "wolfmoot.db")).close()
    later()

    open_database(path).close()

    assert ("classic role piper",) in sql(path, vocabulary.WORDS)


def test_a_parent_is_a_kind_if_it_has_a_tag_of_its_own():
    class Base(Struct, tag_field="kind"): ...

    class Abstract(Base): ...

    class Shot(Abstract, tag="shot"): ...

    class AbstractShot(Shot): ...

    class LastShot(AbstractShot, tag="last_shot"): ...

    assert kinds_of(Base) == [Shot, LastShot]
