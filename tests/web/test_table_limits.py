"""One visitor cannot take every table, with any number of cookies."""

import asyncio
from ipaddress import ip_network

import pytest
from aiohttp.test_utils import make_mocked_request
from structlog.testing import capture_logs

from tests.host.chat import Chat
from tests.hosting import FakeClock, open_host
from tests.store.helpers import contents
from tests.web.serving import new_cookie, open_site, text
from wolfmoot.host.commands import table_limits
from wolfmoot.host.transactions import set_aside
from wolfmoot.model.person import WEB, Channel, Person
from wolfmoot.model.request import Request
from wolfmoot.surfaces.web.networks import Networks

PROXIES = (ip_network("127.0.0.1"), ip_network("10.0.0.0/8"))
HOME, ELSEWHERE = "203.0.113.7", "198.51.100.9"


def via(address):
    """The headers of a new visitor, as a proxy passes them on."""
    return new_cookie() | {"X-Forwarded-For": address}


def visitor(name, network="", code=""):
    return Request(Person(WEB, "", name), name, Channel(WEB, "", code), network=network)


def network(peer, *forwarded):
    request = make_mocked_request("GET", "/", [("X-Forwarded-For", hops) for hops in forwarded])
    return Networks(PROXIES).of(request.clone(remote=peer))


@pytest.fixture
async def site(tmp_path):
    async with open_site(tmp_path, trusted_proxies=PROXIES) as site:
        yield site


@pytest.fixture
def two_each(monkeypatch):
    monkeypatch.setattr(table_limits, "MOST_FROM_NETWORK", 2)


async def test_an_address_opens_100_tables_and_is_told_why_it_gets_no_more(site):
    posts = [site.post({"X-Forwarded-For": HOME}, new="classic") for _ in range(103)]
    answers = await asyncio.gather(*posts)

    assert sorted(answer.status for answer in answers) == [303] * 100 + [400] * 3
    refused = await site.post(via(HOME), play="classic")
    assert "100 tables are already open from your network" in await refused.text()
    assert (await site.post(via(ELSEWHERE), new="classic")).status == 303


async def test_the_servers_own_machine_has_no_such_limit(site, two_each):
    assert [(await site.post(new="classic")).status for _ in range(3)] == [303] * 3


@pytest.mark.parametrize(
    ("peer", "forwarded", "meant"),
    [
        (HOME, [ELSEWHERE], HOME),
        (HOME, ["127.0.0.1"], HOME),
        ("127.0.0.1", [f"{ELSEWHERE}, {HOME}"], HOME),
        ("127.0.0.1", ["127.0.0.1", HOME], HOME),
        ("127.0.0.1", [f"{ELSEWHERE},{HOME} , 10.1.2.3"], HOME),
        ("::ffff:10.0.0.1", [f"{HOME}:5678"], HOME),
        (f"::ffff:{HOME}", [], HOME),
        ("10.0.0.1", ["[2001:db8:0:1::1]:443"], "2001:db8:0:ff:dead::beef"),
        ("fe80::1%eth0", [], "fe80::2"),
        ("127.0.0.1", ["127.0.0.1, unknown"], "no address"),
    ],
)
def test_a_request_counts_against_the_last_address_that_is_no_trusted_proxy(peer, forwarded, meant):
    assert network(peer, *forwarded) == network(meant) != ""


def test_neighbours_are_told_apart():
    addresses = (HOME, "203.0.113.8", "2001:db8::1", "2001:db8:0:100::1", "no address")
    assert len(set(map(network, addresses))) == len(addresses)
    assert network("::1") == network("::ffff:127.0.0.1") == ""


async def test_a_proxy_that_is_not_trusted_is_reported_once(tmp_path):
    async with open_site(tmp_path) as site:
        with capture_logs() as logs:
            for _ in range(3):
                await site.post(via(HOME), new="classic")
    assert ["WOLFMOOT_TRUSTED_PROXIES" in line["event"] for line in logs] == [True]


@pytest.mark.parametrize("way", ["new", "again", "rematch"])
async def test_a_table_opened_over_the_socket_counts_too(site, two_each, way):
    ann = via(HOME)
    path = (await site.post(ann, new="classic")).headers["Location"]
    client = await site.connect(path, ann)
    await client.do("command", text="cancel")
    other = via(HOME)
    last = [await site.post(headers, new="classic") for headers in (via(HOME), other)][-1]
    kind, fields = "command", {"text": way}
    if way == "rematch":
        kind, fields = "press", {"action": f"{path.removeprefix('/t/')} rematch"}

    assert (await client.send(kind, **fields))["refused"] == "network-full"
    await (await site.connect(last.headers["Location"], other)).do("command", text="cancel")
    await client.do(kind, **fields)
    assert (await site.post(via(HOME), new="classic")).status == 400


async def test_a_table_that_is_passed_on_still_counts_where_it_was_opened(site, two_each):
    ann = via(HOME)
    paths = [(await site.post(ann, new="classic")).headers["Location"] for _ in range(2)]
    await (await site.connect(paths[0], via(ELSEWHERE))).do("join", name="Bo")
    await (await site.connect(paths[0], ann)).do("command", text="host Bo")

    assert (await site.post(ann, new="classic")).status == 400


async def test_who_hosts_five_tables_can_neither_ask_for_a_sixth_nor_be_given_it(site):
    ann, bo = await site.table("classic", "Ann", "Bo")
    for _ in range(5):
        await site.post(bo.cookie, new="classic")

    assert (await bo.send("command", text="host"))["refused"] == "too-many-own-tables"
    refusal = (await ann.send("command", text="host Bo"))["messages"][0]
    assert "Bo already hosts 5 open tables" in text(refusal["lines"])


async def test_no_address_is_stored_and_its_digest_goes_when_the_table_closes(site, tmp_path):
    ann = via(HOME)
    client = await site.connect((await site.post(ann, new="classic")).headers["Location"], ann)
    while_open = repr(contents(str(tmp_path / "wolfmoot.db")))
    await client.do("command", text="cancel")

    assert network(HOME) in while_open
    assert HOME not in while_open
    assert network(HOME) not in repr(contents(str(tmp_path / "wolfmoot.db")))


async def test_a_table_that_is_set_aside_no_longer_counts(site, two_each):
    paths = [(await site.post(via(HOME), new="classic")).headers["Location"] for _ in range(2)]
    await site.host.runner.run(lambda unit: set_aside.game(unit, paths[0].removeprefix("/t/")))

    assert (await site.post(via(HOME), new="classic")).status == 303


async def test_the_count_outlives_a_restart(location, two_each):
    refusals = []
    for name in ("Ann", "Bo", "Cy"):
        async with open_host(location, FakeClock()) as host:
            refusals.append((await host.command(visitor(name, "home"), "new")).refused)
    assert refusals == ["", "", "network-full"]


async def test_two_processes_share_the_count_and_leave_room_for_each_others_chat(cluster, two_each):
    url, clock = cluster.emptied(), FakeClock()
    async with (
        Chat().hosted(url, clock, connections=3, most_tables=5) as chat,
        open_host(url, clock, connections=3, most_tables=5) as other,
    ):
        hosts = enumerate([chat.host, other] * 4)
        replies = await asyncio.gather(*(h.command(visitor(f"{n}", "x"), "new") for n, h in hosts))
        assert sum(not reply.refused for reply in replies) == 2
        more = [(await other.command(visitor(name), "new")).refused for name in "abc"]
        assert more == ["", "", "browser-full"]


@pytest.mark.parametrize(("chats", "share"), [(True, 8), (False, 10)])
async def test_a_fifth_of_the_tables_is_left_for_a_chat_that_is_turned_on(tmp_path, chats, share):
    async with open_site(tmp_path, most_tables=10, chats=chats) as site:
        opened = [(await site.post(new="classic")).status for _ in range(11)].count(303)
        chat = Chat()
        chat.connect(site.host)
        refusals = [(await chat.command("Ann", "new", channel=name)).refused for name in "abc"]
    assert (opened, refusals.count("")) == (share, 10 - share)


async def test_a_chats_own_tables_take_nothing_from_the_browsers_share(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock(), most_tables=10) as chat:
        await chat.command("Ann", "new")
        refusals = [(await chat.host.command(visitor(f"{n}"), "new")).refused for n in range(9)]
    assert refusals == [""] * 8 + ["browser-full"]


async def test_a_flood_of_refusals_is_logged_once_a_minute(site, two_each):
    with capture_logs() as logs:
        for _ in range(12):
            await site.post(via(HOME), new="classic")
        await site.wait(table_limits.LOG_EVERY + 1)
        await site.post(via(HOME), new="classic")

    assert [(line["limit"], line["count"]) for line in logs] == [
        ("network-full", 1),
        ("network-full", 10),
    ]
