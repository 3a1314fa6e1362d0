"""A socket is sent only what its seat may see, and a seat belongs to its cookie alone."""

import json
import random
import re

import pytest

from tests.web.browsing import one_loop
from tests.web.games import MOVING, Party, first
from tests.web.serving import open_site, text

pytestmark = one_loop


async def watchers(party):
    """An onlooker, and a shared screen in a wolf's own browser."""
    site, path = party.site, party.host.path
    wolf = party.the("werewolf")
    return [await site.connect(path), await site.connect(path, wolf.cookie, "&shared")]


def frames(client):
    """All that was sent, but for the table's code and the players' tokens, which follow from it."""
    sent = json.dumps(client.updates).replace(client.path.removeprefix("/t/"), "CODE")
    return re.sub(r"(?<=CODE kick )\w+", "TOKEN", sent)


async def test_what_is_done_in_secret_changes_no_frame_of_anyone_else(tmp_path):
    async def play(site, busy):
        party = await Party.deal(site, "classic", 9, "deck 2 werewolf, seer, witch, 5 villager")
        others = await watchers(party)
        seer, (wolf, mate) = party.the("seer"), party.every("werewolf")
        victim, *living = party.every("villager")
        if busy:
            await wolf.answer("kill", seer.seat)
            await mate.do("talk", text="Not that one.", where="den")
            await site.settle()
        await seer.answer("check", wolf.seat if busy else victim.seat)
        await wolf.answer("kill", victim.seat)
        await site.settle()
        await party.play_to("vote", kill=victim)
        if busy:
            await wolf.do("talk", text="Vote with me.", where="den")
        await wolf.answer("vote", seer.seat if busy else "pass")
        await site.settle()
        unknowing = [frames(client) for client in (victim, *living, *others)]
        await victim.do("talk", text="It was them.", where="dead")
        await site.settle()
        assert [frames(client) for client in (*living, *others)] == unknowing[1:]
        return unknowing, frames(mate), frames(seer)

    async with open_site(tmp_path, new_seed=lambda: "the same") as site:
        calm, busy = await play(site, busy=False), await play(site, busy=True)
    assert calm[0] == busy[0]
    assert calm[1] != busy[1] and calm[2] != busy[2]


async def test_moving_cards_changes_no_frame_of_anyone_who_slept(tmp_path):
    async def play(site, **choices):
        party = await Party.deal(site, "one-night", 7, MOVING + ", 2 mason, tanner")
        asleep = [c for c in party.clients if c.you["role"] in ("villager", "mason", "tanner")]
        asleep.append(await site.connect(party.host.path))
        await party.play_to("discuss", **choices)
        return [frames(client) for client in asleep], [frames(c) for c in party.clients]

    async with open_site(tmp_path, new_seed=lambda: "the same") as site:
        calm = await play(site)
        busy = await play(site, rob=first("rob"), swap=first("swap", 2), see=["c1", "c2"])
    assert calm[0] == busy[0]
    assert calm[1] != busy[1]


@pytest.mark.parametrize("seed", range(3))
async def test_before_the_end_nobody_is_sent_a_role_that_they_do_not_know(site, seed):
    chance = random.Random(seed)
    party = await Party.deal(site, "classic", 7 + seed)
    viewers = [*party.clients, *await watchers(party)]

    def anyone(kind):
        return lambda client: chance.choice(client.prompt(kind)["choices"])

    await party.finish(**{kind: anyone(kind) for kind in ("kill", "check", "vote")})
    roles = "|".join(party.host.parts["roles"])
    assert any(seat["dead"] for seat in party.table["seats"])
    for viewer in viewers:
        *before, last = (u for u in viewer.updates if u.get("table", {}).get("stage") != "lobby")
        sent = [{**u, "roles": 0, "table": {**u.get("table", {}), "deck": 0}} for u in before]
        sent = re.sub(r'"deck": \[.*?\]', "", json.dumps(sent))
        assert set(re.findall(f'"({roles})"', sent)) == {viewer.you["role"]} - {None}
        assert len(last["table"]["ending"]["cards"]) == len(party.clients)
        rooms = {item["where"] for item in viewer.feed}
        assert ("den" in rooms) == (viewer.you["role"] == "werewolf")
        assert ("private" in rooms) == bool(viewer.seat)


async def test_a_shared_screen_and_an_onlooker_cannot_act(site):
    party = await Party.deal(site)
    onlooker, shared = await watchers(party)
    kill = {"prompt": party.the("werewolf").prompt("kill")["id"], "choices": ["1"]}
    assert (await shared.send("answer", **kill))["refused"] == "shared-screen"
    assert (await shared.send("command", text="me"))["refused"] == "shared-screen"
    assert (await onlooker.send("answer", **kill))["refused"]
    for room in ("table", "den", "dead"):
        assert (await onlooker.send("talk", text="Psst", where=room))["refused"]


async def test_a_second_tab_has_the_same_seat_and_a_namesake_does_not(site):
    party = await Party.deal(site)
    seer = party.the("seer")
    second = await site.connect(seer.path, seer.cookie)
    assert (second.you, second.feed) == (seer.you, seer.feed)
    await second.answer("check", party.the("werewolf").seat)
    await party.play_to("speak")
    assert "wolf" in text(seer.you["known"])
    namesake = await site.connect(seer.path)
    assert (await namesake.send("join", name=party.table["seats"][seer.seat - 1]["name"]))[
        "refused"
    ]
    assert namesake.seat is None


async def test_the_cookie_is_unguessable_and_hidden_from_scripts(site, tmp_path):
    cookies = [(await site.post(new="classic")).cookies["wolfmoot"] for _ in range(2)]
    weak = (await site.post({"Cookie": "wolfmoot=1"}, new="classic")).cookies["wolfmoot"]
    assert len({cookie.value for cookie in (*cookies, weak)}) == 3
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("wolfmoot.db*"))
    for cookie in (*cookies, weak):
        assert re.fullmatch(r"[\w-]{43}", cookie.value)
        assert (cookie["httponly"], cookie["samesite"], cookie["secure"]) == (True, "Lax", "")
        assert cookie.value.encode() not in stored


async def test_behind_https_the_cookie_is_secure(tmp_path):
    async with open_site(tmp_path, public_url="https://wolf.example") as site:
        assert (await site.post(new="classic")).cookies["wolfmoot"]["secure"]


async def test_table_codes_are_long_and_unrelated(site):
    codes = [(await site.post(new="classic")).headers["Location"][3:] for _ in range(5)]
    assert {len(code) for code in codes} == {16}
    assert len({code[:6] for code in codes}) == len({code[-6:] for code in codes}) == 5
