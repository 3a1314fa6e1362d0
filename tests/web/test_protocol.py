"""The WebSocket protocol, as docs/protocol.md describes it."""

import asyncio
import re
import sys
from pathlib import Path

import aiohttp
import msgspec
import pytest

from tests.web.browsing import one_loop
from tests.web.games import Party
from tests.web.serving import new_cookie, open_site, text
from wolfmoot.model import protocol
from wolfmoot.store import StorageFailed, tables

pytestmark = one_loop
MANUAL = (Path(__file__).parents[2] / "docs" / "protocol.md").read_text(encoding="utf-8")


async def test_the_manual_names_every_field():
    shapes = [
        value
        for value in vars(protocol).values()
        if isinstance(value, type) and issubclass(value, msgspec.Struct)
        if value.__module__ == protocol.__name__
    ]
    fields = {field for shape in shapes for field in shape.__struct_fields__}
    assert len(fields) > 50
    assert {field for field in fields if f"`{field}`" not in MANUAL} == set()


@pytest.mark.parametrize("game", ["classic", "one-night"])
async def test_the_manuals_program_takes_a_seat_and_plays(site, game):
    (host,) = await site.table(game, "Ann", commands=["set night quick", "addbot 4"])
    program = re.search(r"```python\n(.*?)```", MANUAL, re.DOTALL)[1]
    player = await asyncio.create_subprocess_exec(
        sys.executable, "-c", program, site.url + host.path, stdout=asyncio.subprocess.PIPE
    )
    party = Party(site, [host])
    try:
        async with asyncio.timeout(120):
            while len(host.table["seats"]) < 6:
                await host.next_update()
            await host.do("command", text="start")
            await site.settle()
            while host.table["stage"] != "over":
                # The clock stands still while the table openly waits for the program.
                if host.table["seats"][5]["turn"] in ("speaking", "asked"):
                    await host.next_update()
                    await site.settle()
                else:
                    await party.step()
            printed, _ = await player.communicate()
    finally:
        if player.returncode is None:
            player.kill()
    assert printed.decode().strip() in ("You won!", "You lost this one.")
    assert (host.table["seats"][5]["name"], host.table["seats"][5]["computer"]) == ("Dice", False)


async def test_the_first_update_is_whole_and_later_ones_hold_only_changes(site):
    party = await Party.deal(site)
    await party.play_to("speak")
    late = await site.connect(party.host.path)
    assert set(late.updates[0]) == {"type", "now", "table", "roles", "you", "feed"}
    assert late.feed == [item for item in party.host.feed if item["where"] == "table"]
    await party.host.do("talk", text="Good morning.")
    await site.settle()
    assert set(late.updates[-1]) == {"type", "now", "feed"}
    assert [text(item["lines"]) for item in late.updates[-1]["feed"]] == ["Good morning."]


async def test_replies_come_in_order_and_repeat_the_id(site):
    (host,) = await site.table("classic", "Ann")
    for id, command in [("a", "addbot"), ("b", "start"), ("c", "help")]:
        await host.socket.send_json({"type": "command", "text": command, "id": id, "new": 1})
    replies = [await host.replies.get() for _ in range(3)]
    assert [(reply["id"], bool(reply["refused"])) for reply in replies] == [
        ("a", False),
        ("b", True),
        ("c", False),
    ]
    assert "4 more players" in text(replies[1]["messages"][0]["lines"])
    assert (await host.do("ping"))["now"] == site.host.clock.now()


async def test_a_stale_foreign_or_unlawful_answer_is_refused_and_nobody_else_hears(site):
    party = await Party.deal(site)
    seer, villager = party.the("seer"), party.the("villager")
    check = seer.prompt("check")["id"]
    sent = [len(client.updates) for client in party.clients]
    assert (await villager.send("answer", prompt=check, choices=["1"]))["refused"]
    assert (await seer.send("answer", prompt=check, choices=["99"]))["refused"] == "not-a-choice"
    await site.settle()
    assert [len(client.updates) for client in party.clients] == sent
    await party.play_to("speak")
    assert (await seer.send("answer", prompt=check, choices=["pass"]))["refused"] == "too-late"


async def test_each_viewer_reads_their_own_language(site):
    party = await Party.deal(site)
    korean = await site.connect(party.host.path, query="&lang=ko")
    chinese = await site.connect(party.host.path, new_cookie() | {"Accept-Language": "zh-TW,en"})
    names = [client.parts["roles"]["seer"]["name"] for client in (party.host, korean, chinese)]
    assert names == ["Seer", "예언자", "預言家"]
    assert korean.events == chinese.events


async def test_another_version_and_an_unknown_table_are_turned_away(site):
    (host,) = await site.table("classic", "Ann")
    with pytest.raises(aiohttp.WSServerHandshakeError) as refused:
        await site.http.ws_connect(f"{site.url}{host.path}?v=2")
    assert refused.value.status == 400
    lost = await site.connect("/t/nothing")
    assert lost.socket.close_code == 4404
    async with site.http.get(f"{site.url}/t/nothing") as page:
        assert page.status == 404


async def test_every_button_and_setting_of_the_lobby_does_its_job(site):
    (host,) = await site.table("one-night", "Ann", commands=["addbot 2"])
    for more_or_fewer, role in [("deck", "dream_wolf"), ("fewer", "werewolf"), ("fewer", "seer")]:
        before = host.table["deck"]
        await host.do("press", action=host.you["controls"][more_or_fewer][role])
        await site.settle()
        wanted = before | {role: before.get(role, 0) + (1 if more_or_fewer == "deck" else -1)}
        assert host.table["deck"] == {card: count for card, count in wanted.items() if count}
    for dial in host.table["settings"]:
        other = next((value for value, _ in dial["options"] if value != dial["value"]), "77")
        await host.do("command", text=f"set {dial['name']} {other}")
        await site.settle()
        assert dial | {"value": other} in host.table["settings"]


async def test_forgetting_erases_talk_from_every_open_feed(site):
    party = await Party.deal(site)
    await party.play_to("speak")
    ann, bo, *_ = party.clients
    await bo.do("talk", text="My own words.")
    await party.finish(kill=lambda wolf: wolf.prompt("kill")["choices"][-2])
    assert "My own words." in str(ann.feed)
    asked = await bo.do("command", text="forget")
    await bo.do("press", action=asked["messages"][0]["buttons"][0][0]["action"])
    await site.settle()
    assert "My own words." not in str(ann.feed)
    assert ann.updates[-1]["reset"]


async def test_a_restart_in_mid_vote_keeps_the_ballots_and_the_prompt(tmp_path):
    async with open_site(tmp_path) as site:
        party = await Party.deal(site)
        await party.play_to("vote")
        wolf, prompt = party.the("werewolf").seat, party.host.prompt("vote")["id"]
        for client in party.clients[:3]:
            await client.answer("vote", wolf)
    async with open_site(tmp_path) as site:
        again = [await site.connect(client.path, client.cookie) for client in party.clients]
        assert [client.prompt("vote")["answer"] for client in again[2:4]] == [[str(wolf)], None]
        for client in again[3:]:
            await client.do("answer", prompt=prompt, choices=["pass"])
        await site.wait(10)
        assert {"kind": "exiled", "seat": wolf} in again[0].events


async def test_pages_and_sockets_say_to_try_again_while_the_database_is_out(site, monkeypatch):
    def fail(*_, **__):
        raise StorageFailed("gone")

    monkeypatch.setattr(tables, "load", fail)

    for path in ("/t/abc", "/t/abc/replay"):
        async with site.http.get(site.url + path) as page:
            assert (page.status, "nothing is lost" in await page.text()) == (503, True)
    with pytest.raises(aiohttp.WSServerHandshakeError, match="503"):
        await site.connect("/t/abc")
