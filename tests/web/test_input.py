"""Other sites, oversized or hurried input, and nonsense: each gets a refusal, and play goes on."""

import asyncio
import json
import random

import aiohttp
import pytest
from structlog.testing import capture_logs

from tests.web.browsing import one_loop
from tests.web.games import Party
from tests.web.serving import PATIENCE, new_cookie, open_site, text
from wolfmoot.host.tables import budget
from wolfmoot.surfaces.web import table_socket

pytestmark = one_loop


@pytest.fixture
def unhurried(monkeypatch):
    monkeypatch.setattr(table_socket, "BURST", 100_000)


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1", ""])
async def test_another_site_can_neither_post_nor_connect(site, origin):
    (host,) = await site.table("classic", "Ann")
    headers = host.cookie | {"Origin": origin}
    assert (await site.post(headers, new="classic")).status == 403
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await site.connect(host.path, headers)
    assert refused.value.status == 403


async def test_the_servers_own_and_public_addresses_are_let_in(tmp_path):
    async with open_site(tmp_path, public_url="https://Wolf.example:443/") as site:
        for origin in (site.url, "https://wolf.example"):
            headers = new_cookie() | {"Origin": origin}
            opened = await site.post(headers, new="classic")
            assert (await site.connect(opened.headers["Location"], headers)).seat == 1


async def test_every_answer_carries_a_strict_content_security_policy(site):
    (host,) = await site.table("classic", "Ann")
    for path in ("/", host.path, "/t/nothing", "/nowhere", "/static/main.js"):
        async with site.http.get(site.url + path) as response:
            policy = response.headers["Content-Security-Policy"]
        rules = dict(rule.split(" ", 1) for rule in policy.split("; "))
        assert rules["default-src"] == rules["frame-ancestors"] == rules["base-uri"] == "'none'"
        assert set(rules.values()) == {"'none'", "'self'", "'script'"}


async def test_a_frame_or_a_body_over_32_kib_is_refused(site):
    (host,) = await site.table("classic", "Ann")
    await host.socket.send_str('{"type": "ping"}'.ljust(32 * 1024))
    assert not (await host.replies.get())["refused"]
    await host.socket.send_str('{"type": "ping"}'.ljust(32 * 1024 + 1))
    await host.reading
    assert host.socket.close_code == 1009
    assert (await site.post(new="classic", name="x" * 32 * 1024)).status == 413


async def test_a_burst_of_30_is_served_and_a_flood_is_cut_off(site):
    host, other = await site.table("classic", "Ann", "Bo")
    for _ in range(1_000):
        await host.socket.send_json({"type": "ping"})
    await host.reading
    refusals = [host.replies.get_nowait()["refused"] for _ in range(host.replies.qsize())]
    assert refusals[:30] == [""] * 30
    assert refusals.count("too-fast") == 200
    assert host.socket.close_code == 1008
    await other.do("ping")


async def test_the_allowance_comes_back_at_ten_a_second(monkeypatch):
    now = 0
    limit = table_socket.ActionLimit()
    with monkeypatch.context() as patch:
        patch.setattr(asyncio.get_running_loop(), "time", lambda: now)
        assert sum([await limit.allow() for _ in range(50)]) == 30
        now += 1
        assert sum([await limit.allow() for _ in range(50)]) == 10
        now += 60
        assert sum([await limit.allow() for _ in range(50)]) == 30
    assert limit.refused == 20


async def test_talk_has_a_length_and_a_count(site, monkeypatch):
    monkeypatch.setattr(budget, "MOST_MESSAGES", 2)
    party = await Party.deal(site)
    await party.play_to("speak")
    said = [await party.host.send("talk", text="狼" * n) for n in (4_001, 0, 4_000, 1, 1)]
    refusals = [reply["refused"] for reply in said]
    assert refusals == ["talk-too-long", "talk-empty", "", "", "too-much-talk"]


async def test_a_name_must_be_short_and_visible(site):
    (host,) = await site.table("classic", "Ann")
    guest = await site.connect(host.path)
    for name in ("x" * 33, "\u200b\u202e"):
        assert (await guest.send("join", name=name))["refused"] == "bad-nickname"
        assert (await site.post(new="classic", name=name)).status == 400
    await guest.do("join", name="x" * 32)


async def test_one_cookie_opens_five_tables_and_the_server_has_a_limit_too(tmp_path):
    async with open_site(tmp_path, most_tables=6) as site:
        cookie = new_cookie()
        own = [(await site.post(cookie, new="classic")).status for _ in range(6)]
        others = [(await site.post(play="one-night")).status for _ in range(2)]
    assert (own, others) == ([303] * 5 + [400], [303, 400])


async def test_a_client_that_does_not_read_is_dropped(site, monkeypatch, unhurried):
    monkeypatch.setattr(table_socket, "PATIENCE", 0.05)
    # On loopback the kernel's buffers hold more than one seat may say.
    monkeypatch.setattr(budget, "MOST_CHARACTERS", 10**8)
    monkeypatch.setattr(budget, "MOST_MESSAGES", 4_000)
    party = await Party.deal(site)
    wolf, mate = party.every("werewolf")
    connections = site.surface._connections
    mate.socket._conn.transport.pause_reading()
    site.clients.remove(mate)
    for _ in range(4_000):
        await wolf.do("talk", text="狼" * 4_000, where="den")
        if len(connections) < 6:
            break
    assert len(connections) == 5
    mate.socket._conn.transport.resume_reading()
    await mate.reading
    monkeypatch.setattr(table_socket, "PATIENCE", PATIENCE)
    again = await site.connect(mate.path, mate.cookie)
    while len(again.feed) < len(wolf.feed):
        await again.next_update()
    assert len(mate.feed) < len(again.feed) == len(wolf.feed)
    assert len(again.updates) > 1


def nonsense(chance, prompt, code):
    odd = ["", " ", "\0", "\ud800", "{x}", "%s", "-1", "9" * 5_000, "²", "<b>", "\ue001", "c1", "1"]
    verbs = ["answer", "card", "form", "tell", "tell claim", "set", "deck", "kick", "addbot", "den"]
    verbs += ["role", "help", "preset", "speak", "stats", "nick", "next", "lang", "removebot"]

    def words():
        return " ".join(
            [chance.choice(verbs), *chance.choices([*odd, prompt], k=chance.randrange(3))]
        )

    frame = chance.choice(
        [
            {
                "type": "answer",
                "prompt": prompt,
                "choices": chance.choices(odd, k=chance.randrange(3)),
            },
            {
                "type": "talk",
                "text": words(),
                "where": chance.choice(["table", "den", "dead", "x"]),
            },
            {
                "type": "press",
                "action": f"{code} {words()}",
                "values": {"text": chance.choice(odd)},
            },
            {"type": "command", "text": words()},
            {"type": "join", "name": chance.choice(odd)},
        ]
    )
    if chance.random() < 0.2:
        frame[chance.choice([*frame, "id"])] = chance.choice([None, 1e400, [], {}, 7, *odd])
    data = bytearray(json.dumps(frame).encode()[:32_000])
    if chance.random() < 0.15:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


@pytest.mark.parametrize("stage", ["lobby", "night", "vote"])
async def test_fuzzed_frames_each_get_a_reply_and_break_nothing(site, stage, unhurried):
    chance = random.Random(stage)
    if stage == "lobby":
        clients, prompt = await site.table("classic", "Ann", "Bo"), ""
    else:
        party = await Party.deal(site)
        kind = "kill" if stage == "night" else "vote"
        clients, prompt = party.clients, (await party.play_to(kind)).prompt(kind)["id"]
    code = clients[0].path.removeprefix("/t/")
    deep = [b"[" * 30_000, b'{"type":"ping","x":' + b"[" * 15_000 + b"]" * 15_000 + b"}", b""]
    refusals = set()
    with capture_logs() as logs:
        for data in (*deep, *(nonsense(chance, prompt, code) for _ in range(300))):
            client = chance.choice(clients)
            await client.socket.send_bytes(data)
            reply = await asyncio.wait_for(client.replies.get(), PATIENCE)
            assert reply["refused"] not in ("fault", "storage"), data[:200]
            assert not reply["refused"] or text(reply["messages"][0]["lines"])
            refusals.add(reply["refused"])
        await site.settle()
    assert {"", "bad-frame"} < refusals
    assert [line for line in logs if line["log_level"] == "error"] == []
    assert not any(client.socket.closed for client in clients)


async def test_a_post_that_is_no_form_is_told_so(site):
    assert (await site.post(new="chess")).status == 400
    for kind in ("multipart/form-data", "application/x-www-form-urlencoded; charset=nothing"):
        async with site.http.post(site.url, data=b"\xff", headers={"Content-Type": kind}) as answer:
            assert answer.status == 400
