"""A finished game's page and download, over HTTP."""

import re

import pytest
from msgspec import json

from tests.host.chat import Chat
from tests.hosting import FakeClock
from tests.web.finishing import fetch, finished, play_out, seen_by, story
from tests.web.serving import open_site, text
from wolfmoot.model.message import Span
from wolfmoot.rules.games import GAMES
from wolfmoot.surfaces.discord.markup import markdown
from wolfmoot.surfaces.slack.layout import elements
from wolfmoot.views.replay import odds, replays

PAGES = ("/replay", "/replay.json")


@pytest.fixture
def chat():
    return Chat()


@pytest.fixture
async def site(tmp_path, chat):
    async with open_site(tmp_path, new_seed=lambda: chat.seeds[0]) as site:
        chat.connect(site.host)
        yield site


async def chat_game(chat):
    """Ann and Bo are the wolves, Cy the seer and Di the witch. Returns the table's path."""
    await chat.first_night()
    await chat.type("Cy", "I am the seer, by my grandmother's teapot")
    await chat.finish()
    return f"/t/{chat.code}"


def told(steps):
    return "\n".join(text(step["item"]["lines"]) for step in steps)


async def downloaded(site, path):
    return json.decode((await fetch(site, f"{path}/replay.json"))[1])


async def statuses(site, path):
    return [(await fetch(site, path + page))[0].status for page in PAGES]


async def test_there_is_no_replay_until_the_game_has_ended(site):
    (ann,) = await site.table("one-night", "Ann", commands=("addbot 3",))
    assert await statuses(site, ann.path) == [404, 404]
    await ann.do("command", text="start")
    await site.settle()
    assert await statuses(site, ann.path) == [404, 404]
    await play_out(site, [ann])
    assert await statuses(site, ann.path) == [200, 200]


async def test_a_cancelled_game_is_as_missing_as_one_that_never_was(site):
    (ann,) = await site.table("one-night", "Ann", commands=("addbot 3", "start", "cancel"))
    assert ann.table["stage"] == "closed"
    assert await statuses(site, ann.path) == [404, 404]
    (_, cancelled), (_, unknown) = [await fetch(site, f"{p}/replay") for p in (ann.path, "/t/x")]
    assert cancelled == unknown
    assert "There is no replay here" in unknown


async def test_a_chats_game_has_a_replay_at_a_long_random_code_but_no_live_page(site, chat):
    path = await chat_game(chat)
    assert re.fullmatch("[a-z2-7]{16}", chat.code)
    assert await statuses(site, path) == [200, 200]
    assert (await fetch(site, path))[0].status == 404


async def test_with_all_secrets_shown_each_nights_deeds_come_before_its_dawn(site, chat):
    steps = seen_by(await story(site, await chat_game(chat)), 0)
    chapters = list(dict.fromkeys(step["chapter"] for step in steps))
    assert chapters == ["The deal", "Night 1", "Day 1", "Night 2", "Day 2", "Game over"]
    first, second = ([s for s in steps if s["chapter"] == f"Night {n}"] for n in (1, 2))
    assert "#3 Cy checked #1 Ann: a wolf." in told(first)
    assert "poisoned" in told(second)
    assert "poisoned" not in told(first)
    (attack,) = (step for step in first if "attacked" in told([step]))
    assert [(a["seat"], a["choice"]) for a in attack["arrows"]] == [(1, "6"), (2, "6")]


async def test_a_death_shows_on_the_step_that_tells_of_it(site, chat):
    replay = await story(site, await chat_game(chat))
    tables = [(step, replay["tables"][step["table"]]) for step in seen_by(replay, 5)]
    step, table = next(pair for pair in tables if pair[1]["seats"][1]["dead"])
    assert "exiled" in told([step])
    assert {ballot["choice"] for ballot in table["ballots"]} == {"2"}


@pytest.mark.parametrize("game", GAMES)
async def test_a_seats_steps_say_what_it_was_told_in_play_and_no_more(site, game):
    names = ("Ann", "Bo", "Cy")
    clients = await finished(site, game, *names, commands=("addbot 4",), says="Good morning")
    replay = await story(site, clients[0].path)
    for client in clients:
        *steps, _ = seen_by(replay, client.you["seat"])
        # In play the card is kept out of the feed, reminders are in it, and the ending is shorter.
        lines = [line for step in steps for line in told([step]).splitlines()]
        items = (i for i in client.feed[:-1] if i.get("event", {}).get("kind") != "reminded")
        live = [line for item in items for line in text(item["lines"]).splitlines()]
        about = text(replay["roles"][client.you["role"]]["about"]).splitlines()
        assert about[0] in lines
        card = lines.index(about[0])
        assert lines[: card - 1] + lines[card + len(about) :] == live


async def test_a_replays_link_does_not_give_away_the_next_games(site, chat):
    path = await chat_game(chat)
    following = (await chat.press("Cy", "Rematch")).table
    assert len(following) == len(chat.code)
    for page in PAGES:
        assert following not in (await fetch(site, path + page))[1]


async def test_the_download_holds_the_whole_game_and_nobodys_account(site):
    (ann,) = await finished(site, "one-night", "Ann", commands=("addbot 5",), says="I am the seer")
    await ann.do("talk", text="after the end")
    response, body = await fetch(site, f"{ann.path}/replay.json")
    assert response.content_type == "application/json"
    assert response.headers["Content-Disposition"].startswith("attachment")
    game = json.decode(body)
    assert (game["format"], game["game"]) == (1, "one-night")
    assert game["seats"][0] == {"seat": 1, "name": "Ann", "computer": False}
    events = [line["event"] for line in game["journal"] if line["type"] == "event"]
    assert [event for event in events if event in ann.events] == ann.events
    assert [event["seat"] for event in events if event["kind"] == "dealt"] == [1, 2, 3, 4, 5, 6]
    claim = {"type": "talk", "where": "table", "seats": [], "seat": 1, "text": "I am the seer"}
    assert claim | {"statements": [{"kind": "claim", "subject": "seer"}]} in game["journal"]
    assert "after the end" not in body
    assert not re.search("[0-9a-f]{32}", body + (await fetch(site, f"{ann.path}/replay"))[1])


async def test_a_forgotten_person_is_nameless_and_silent_though_the_replay_was_read_before(site):
    names = ("Zephyrine", "Bo")
    zephyrine, _ = await finished(
        site, "one-night", *names, commands=("addbot 2",), says="I am the seer, by my teapot"
    )
    path = zephyrine.path
    for page in PAGES:
        assert re.search("Zephyrine.*teapot", (await fetch(site, path + page))[1], re.S)
    await zephyrine.do("press", action="- forget yes")
    for page in PAGES:
        assert not re.search("Zephyrine|teapot", (await fetch(site, path + page))[1])
    game = await downloaded(site, path)
    assert [seat["name"] for seat in game["seats"][:2]] == [None, "Bo"]
    hers = [said for line in game["journal"] if (said := line.get("event", line)).get("seat") == 1]
    assert [said["statements"] for said in hers if "statements" in said] == [[], []]
    (step,) = (step for step in (await story(site, path))["steps"] if step["item"].get("seat") == 1)
    assert (told([step]), step["item"].get("understood")) == ("(erased)", None)


async def test_of_talk_in_a_channel_only_what_was_heard_shows_until_it_is_forgotten(site, chat):
    path = await chat_game(chat)

    async def heard():
        steps = (await story(site, path))["steps"]
        return [step["item"].get("understood") for step in steps if step["item"].get("seat") == 3]

    assert await heard() == [["I am the Seer."]]
    assert "teapot" not in (await fetch(site, f"{path}/replay.json"))[1]
    await chat.follow("Cy", await chat.command("Cy", "forget"), "forget")
    assert await heard() == [None]


@pytest.mark.parametrize(("game", "bots"), [("classic", 8), ("one-night", 4)])
async def test_the_chart_is_of_the_sharp_players_who_were_not_dealt_wolves(site, game, bots):
    (ann,) = await finished(site, game, "Ann", commands=(f"addbot {bots} sharp",))
    file = await downloaded(site, ann.path)
    dealt, chart = file["journal"][-1]["event"]["dealt"], file["suspicions"]
    teams = [GAMES[game].roles[role].team for role in dealt]
    assert chart["sharp"]
    assert chart["judges"] == [seat for seat in range(2, bots + 2) if teams[seat - 1] != "wolves"]
    assert 2 < len(chart["readings"]) <= odds.MOST_READINGS


async def test_with_no_sharp_player_the_chart_is_supposed_from_what_each_seat_knew(site, chat):
    chart = (await downloaded(site, await chat_game(chat)))["suspicions"]
    assert (chart["sharp"], chart["judges"]) == (False, [3, 4, 5, 6])
    at_dawn = chart["readings"][0]["odds"]
    seer, villager = at_dawn["3"], at_dawn["5"]
    assert seer["1"] == 1
    assert 0 < villager["1"] == villager["2"] < 1
    assert "2" not in chart["readings"][-1]["odds"]


async def test_the_odds_are_worked_out_once_and_only_so_many_are_kept(tmp_path, monkeypatch):
    weighed = []

    def weigh(table, journal):
        weighed.append(f"/t/{table.code}")
        return odds.weigh(table, journal)

    monkeypatch.setattr(replays, "weigh", weigh)
    monkeypatch.setattr(replays, "MOST_KEPT", 1)
    async with open_site(tmp_path) as site:
        games = [await finished(site, "one-night", "Ann", commands=("addbot 2",)) for _ in range(2)]
        one, two = (ann.path for (ann,) in games)
        for path in (one, one, two, one):
            assert await statuses(site, path) == [200, 200]
    assert weighed == [one, two, one]


async def test_a_replay_outlives_a_fault_in_its_chart(site, chat, monkeypatch):
    monkeypatch.setattr(odds, "suspicions", lambda view: 1 / 0)
    response, page = await fetch(site, f"{await chat_game(chat)}/replay")
    assert response.status == 200
    assert 'id="chart"' not in page


@pytest.mark.parametrize("public_url", [None, "https://wolves.example/"])
async def test_a_chat_is_given_the_link_only_if_the_server_has_an_address(tmp_path, public_url):
    async with Chat().hosted(tmp_path, FakeClock(), public_url=public_url) as chat:
        link = f"https://wolves.example{await chat_game(chat)}/replay"
    lines = chat.public()[-1].message.lines
    links = [span for line in lines for span in line if span.kind == "link"]
    assert links == ([Span("Watch the replay", "link", ref=link)] if public_url else [])
    if public_url:
        assert {"type": "link", "url": link, "text": "Watch the replay"} in elements(lines)
        assert markdown(lines[0]) == f"[Watch the replay]({link})"
