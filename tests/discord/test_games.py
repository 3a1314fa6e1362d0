"""Whole games, from the real host through the real library."""

import re

import pytest

from tests.discord.party import party
from tests.previews import harmless_previews
from wolfmoot.languages import catalogue


def role(language, name):
    return catalogue(language).text(f"role-{name}")


def shown(posts):
    return [[version.body for version in post.versions] for post in posts]


@pytest.mark.parametrize(("game", "language"), [("classic", "zh-TW"), ("one-night", "en")])
async def test_friends_and_bots_play_to_the_end(tmp_path, game, language):
    async with party(tmp_path, language, people=2) as table:
        await table.seat(game)
        await table.start()
        await table.play()
        await table.wait(2)
        discord = table.discord
        assert "🏆" in discord.transcript()
        assert not re.search(r"\{ ?\$", discord.transcript(edits=True))
        assert [post.labels for post in discord.sent() if post.labels and "⏳" in post.text] == []
        always = {table.words("greeting"), table.words("preview-night", day=1)}
        for person in table.people:
            previews = {post.preview for post in discord.sent(person.dm)}
            assert always <= previews <= harmless_previews(table.language)
        assert discord.limited.total() == 0


async def test_one_person_plays_with_eleven_computer_players(tmp_path):
    async with party(tmp_path, people=1) as table:
        await table.seat("classic")
        await table.people[0].command(table.channel, "addbot 11 simple")
        await table.click(table.people[0], "button-start")
        await table.play()
        ending = next(post for post in table.public() if "🏁" in post.text)
        assert len(set(re.findall(r"\d+ · 🤖", ending.text))) == 11
        assert (table.discord.calls["open_dm"], table.discord.limited.total()) == (1, 0)


async def test_one_night_in_korean_from_deck_to_rematch(tmp_path):
    async with party(tmp_path, "ko", people=4, names=("민준", "서연", "Jay", "지우")) as table:
        first, second, *_ = table.people
        await first.type(table.channel, "!시작")
        await table.seat()
        lobby = table.public()[0]
        assert "한밤의 늑대인간" in lobby.text
        await first.click(role("ko", "tanner"))
        await table.until(lambda: "8장" in lobby.text)
        assert "1장" in (await table.click(first, "button-start")).text
        await first.click(role("ko", "robber"))
        await table.until(lambda: role("ko", "robber") not in lobby.text)
        await table.click(first, "button-start")
        await table.play()
        ending = next(post for post in table.public() if "🏁" in post.text)
        assert all(person.name in ending.text for person in table.people)
        await table.click(second, "button-rematch")
        again = (await table.until(lambda: first.offered("참가")))[0]
        assert "1번 서연 (방장)" in again.text
        assert role("ko", "tanner") in again.text
        assert role("ko", "robber") not in again.text


async def test_a_wolf_with_closed_dms_plays_unseen(tmp_path):
    async with party(tmp_path, people=6) as table:
        discord, (ann, bo, _, di, *_) = table.discord, table.people
        di.close_dms()
        await table.seat("classic")
        await table.until(lambda: [post for post in table.public() if post.pings == {di.id}])
        await table.start()
        await table.until(lambda: ann.offered("No kill"))
        await table.wait(2)
        at_dusk = shown(table.public())

        await ann.type(ann.dm, "Shall we take **Bo**?")
        await ann.command(ann.dm, "me")
        seen = await look(table, di)
        assert "you are the Werewolf" in seen
        assert "Shall we take **Bo**?" in seen
        await di.click("Write to the den")
        await di.submit({table.words("den-field"): "No, Ed @everyone"})
        await table.until(lambda: "No, Ed" in discord.transcript(ann))
        await di.click("5 · Ed")
        await table.until(lambda: "#4 Di → 5 · Ed" in discord.transcript(ann, edits=True))
        assert shown(table.public()) == at_dusk

        await table.play()
        assert discord.sent(di.dm) == []
        assert "#4 Di picked #5 Ed" in discord.transcript(bo)
        for secret in ("Shall we", "No, Ed", "you are the Werewolf"):
            assert [p for p in table.people if secret in discord.transcript(p)] == [ann, di]


async def look(table, person):
    act = await table.click(person, "button-me")
    assert all(post.readers == {person.id} for post in act.posts)
    return act.text


async def test_no_name_can_ping_or_bend_the_markup(tmp_path):
    names = ("@everyone", "**x `y", "<@&1> ||z")
    async with party(tmp_path, names=names) as table:
        await table.seat("one-night")
        await table.start()
        await table.play()
        versions = [version for post in table.discord.posts for version in post.versions]
        assert set().union(*(v.pings for v in versions)) == {person.id for person in table.people}
        ending = next(post for post in table.public() if "🏁" in post.text)
        written = ending.body["embeds"][0]["description"]
        assert all(name in written for name in ("@\u200beveryone", r"\*\*x \`y", r"\<@&1\> \|\|z"))


async def test_without_the_intent_a_mention_and_buttons_play_a_game(tmp_path):
    async with party(tmp_path, "ko", before=lambda discord: discord.withhold_intent()) as table:
        await table.people[0].type(table.channel, f"{table.discord.mention} 시작")
        await table.seat()
        await table.start()
        await table.play()
        assert "🏆" in table.discord.transcript()
