"""What each release stored still opens, whole, and plays on."""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.host.chat import words
from tests.hosting import FakeClock, open_host
from tests.releases.crowd import Crowd
from tests.releases.freeze import stop_of
from tests.web.serving import text
from wolfmoot.model.journal import Talk
from wolfmoot.model.person import Person
from wolfmoot.model.request import Request
from wolfmoot.store import people
from wolfmoot.views.replay.replays import Replays

RELEASES = ["0.1.0", "0.2.0", "0.3.0"]


@pytest.fixture(params=RELEASES)
def release(request):
    return Path(__file__).with_name(request.param)


@pytest.fixture
def held(release):
    return json.loads(Path(f"{release}.json").read_text())


@pytest.fixture
def database(release, tmp_path):
    (tmp_path / "wolfmoot.db").write_bytes(gzip.decompress(Path(f"{release}.db.gz").read_bytes()))
    return tmp_path / "wolfmoot.db"


@pytest.fixture
async def crowd(database, held):
    clock = FakeClock()
    await clock.advance(held["time"] + 600 - clock.now())
    async with open_host(database, clock) as host:
        crowd = Crowd(host)
        await host.settle()
        yield crowd


async def test_games_stopped_at_every_kind_of_step_play_to_the_end(crowd, held):
    for stop, code in held["stops"].items():
        assert stop_of((await crowd.moment(code)).state) == stop
    await crowd.command(held["lobby"], "start")
    await crowd.command(held["paused"], "resume")
    codes = [*held["stops"].values(), held["lobby"], held["paused"]]

    while playing := [code for code in codes if (await crowd.moment(code)).table.is_open]:
        if not any([await crowd.answer(code) for code in playing]):
            await crowd.wait(15)

    assert {(await crowd.moment(code)).table.status for code in codes} == {"over"}


async def test_letters_that_were_waiting_are_sent(crowd):
    for sink in crowd.sinks:
        assert "▶️ The game goes on." in words(*sink.sent)


async def test_a_finished_game_keeps_its_talk_its_records_and_its_erasures(crowd, held):
    moment = await crowd.moment(held["finished"])
    table = moment.table
    profile = await crowd.host.command(Request(table.people[1], "", table.channel), "stats")

    typed = [e.text for e in moment.journal if isinstance(e, Talk) and e.text is not None]
    assert typed == ["I'm the seer, 我是預言家", ""]
    assert [player.name for player in table.players[:3]] == ["Ann", "", "Cy"]
    assert moment.history.scene.phase == "over"
    assert "小明:" in words(*profile.messages)
    assert "in 1 game" in words(*profile.messages)
    assert (await crowd.moment(held["cancelled"])).table.closed_because == "host"


async def test_a_game_in_play_keeps_the_records_of_those_who_do_no_more(crowd, held):
    tables = [(await crowd.moment(code)).table for code in held["stops"].values()]
    code = next(table.code for table in tables if table.game == "one-night")

    while (table := (await crowd.moment(code)).table).is_open:
        await crowd.wait(300)

    profile = await crowd.host.database.run(lambda tx: people.profile(tx, table.people[1]))
    assert code in [played.table for played in profile.recent]


@pytest.mark.parametrize("release", RELEASES[:1], indirect=True)
async def test_a_visitor_who_had_only_chosen_a_name_keeps_it(database):
    visitor = Person("web", "", "zed")
    with closing(sqlite3.connect(database)) as old, old:
        columns = "person, surface, space, account, name, nickname"
        old.execute(
            f"INSERT INTO people ({columns}, last_seated, ranked_games, ranked_wins)"
            " VALUES (?, 'web', '', 'zed', '', 'Zed', 0, 0, 0)",
            [visitor.key],
        )

    async with open_host(database, clock := FakeClock()) as host:
        await clock.advance(3_600)
        await host.settle()
        assert await host.nickname(visitor) == "Zed"


async def test_a_finished_game_has_its_replay(crowd, held):
    replays = Replays(crowd.host.cache)

    async def read(make):
        _, pieces = await make(held["finished"], "en")
        return json.loads(b"".join([piece async for piece in pieces]))

    assert "🏁" in text((await read(replays.page))["steps"][-1]["item"]["lines"][:1])
    assert (await read(replays.download))["journal"][-1]["event"]["kind"] == "ended"


@pytest.mark.parametrize("release", RELEASES[1:], indirect=True)
async def test_an_evening_keeps_its_score_its_removals_and_its_request_to_host(crowd, held):
    await crowd.wait(30)
    first, table = [
        (await crowd.moment(held[game])).table for game in ("first_game", "second_game")
    ]

    removed = await crowd.host.command(Request(first.people[4], "", table.channel), "join")
    pings = await crowd.host.command(Request(first.host, "", table.channel), "notify")

    assert await crowd.host.newest(first.code) == table.code
    assert [score.name for score in table.evening.scores] == ["Ann", "Bo", "Cy", "Di"]
    assert table.host == table.people[2]
    assert removed.refused == "removed"
    assert "will not ping" in words(*pings.messages)


@pytest.mark.parametrize("release", RELEASES[2:], indirect=True)
async def test_a_mixed_table_keeps_its_guest_its_link_its_invitation_and_its_mutes(crowd, held):
    table = (await crowd.moment(held["mixed"])).table
    crowd.voice.muted = {table.people[seat].account: True for seat in (1, 2, 3)}

    await crowd.command(table.code, "cancel")
    await crowd.wait(30)

    assert table.people[4] == Person("web", "", "guest")
    assert table.acting_as(Person("web", "", "bo")) == table.people[2]
    assert (await crowd.host.invited_to(table.evening.invitation.code)).code == table.code
    assert not any(crowd.voice.muted.values())
