import pytest

from tests.host.chat import NAMES, words
from wolfmoot.model.journal import Talk
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request


async def said(chat, who, command, **where):
    return words(*(await chat.command(who, command, **where)).messages)


async def play(chat):
    await chat.first_night()
    await chat.finish()


async def test_records_change_when_a_game_ends_and_the_dead_share_the_win(chat):
    await chat.first_night()
    assert "Flo has not finished a game" in await said(chat, "Flo", "stats")
    await chat.finish()
    await play(chat)

    profile = await said(chat, "Ann", "stats <@Flo>")
    assert "Flo: 2 wins in 2 games (100%)" in profile
    assert "Classic Werewolf, won as the Villager" in profile
    for group in ("Classic Werewolf", "Good side", "Villager"):
        assert f"• {group}: 2 wins in 2 games (100%)" in profile
    assert "Ann: 0 wins in 2 games (0%)" in await said(chat, "Ann", "stats")
    ranking = (await said(chat, "Ann", "rank")).splitlines()[1:-1]
    assert [row[:3] for row in ranking] == ["1. "] * 4 + ["5. "] * 2


@pytest.mark.parametrize(("people", "ranked"), [(2, False), (3, True)])
async def test_a_game_is_ranked_only_if_people_held_most_seats(chat, people, ranked):
    await chat.deal(people=people, game="one-night", commands=[f"addbot {4 - people}"])
    while (await chat.moment()).table.is_open:
        for who in NAMES[:people]:
            await chat.type(who, "hm")
        await chat.wait(300)

    assert "in 1 game" in await said(chat, "Ann", "stats")
    assert ("Ann" in await said(chat, "Ann", "rank")) == ranked


async def test_records_stay_in_their_workspace_and_a_dm_means_the_latest(chat):
    await chat.command("Cy", "nick Cyrus")
    await play(chat)

    assert "Cy has not finished" in await said(chat, "Cy", "stats", space="rival")
    assert "Nobody is ranked" in await said(chat, "Cy", "rank", space="rival")
    assert "Cyrus: 1 win" in await said(chat, "Cy", "stats", space="", channel=None)
    await chat.wait(1)
    await chat.command("Cy", "new", space="rival")
    assert "Cy has not finished" in await said(chat, "Cy", "stats", space="", channel=None)


async def test_a_nickname_reaches_a_lobby_at_once_and_tables_joined_afterwards(chat):
    await chat.command("Ann", "new")
    form = (await chat.follow("Ann", await chat.command("Ann", "nick"), "nickname")).form
    await chat.press("Ann", form, {"name": "  Ｑueen   Ann "})
    await chat.command("Ann", "new", channel="random")

    assert "1 · Ｑueen Ann (host)" in chat.said()
    assert "1 · Ｑueen Ann (host)" in chat.said("random")
    for name in ("x" * 33, "\u200b\u3164"):
        assert (await chat.command("Ann", f"nick {name}")).refused == "bad-nickname"


async def test_forget_asks_first_and_waits_for_the_game_to_end(chat):
    await chat.first_night()
    assert (await chat.command("Cy", "forget")).refused == "forget-while-seated"
    await chat.finish()

    assert (await chat.command("Cy", "forget yes")).refused
    sure = await chat.command("Cy", "forget")
    assert "1 win" in await said(chat, "Cy", "stats")
    await chat.follow("Cy", sure, "forget me")

    assert "not finished a game" in await said(chat, "Cy", "stats")
    assert "Cy" not in await said(chat, "Ann", "rank")
    assert "Cy" not in repr((await chat.moment()).table)


async def test_forget_erases_the_askers_talk_and_nobody_elses(chat):
    host = chat.host

    def visit(who, code=""):
        return Request(Person("web", "", who), who, Channel("web", "", code))

    code = (await host.command(visit("Ann"), "new one-night")).table
    for who, command in (("Bo", "join"), ("Cy", "join"), ("Ann", "start")):
        await host.command(visit(who, code), command)
    await chat.wait(60)
    await host.talk(visit("Ann", code), "pineapple", "table")
    await host.talk(visit("Bo", code), "mango", "table")
    assert (await host.talk(visit("Bo", code), "x" * 4001, "table")).refused == "talk-too-long"
    await host.command(visit("Ann", code), "cancel")

    await host.press(visit("Ann"), "- forget yes")

    moment = await chat.moment(code)
    assert [entry.text for entry in moment.journal if isinstance(entry, Talk)] == ["", "mango"]
    assert [player.name for player in moment.table.players] == ["", "Bo", "Cy"]


async def test_a_half_bloods_game_counts_for_the_team_of_the_model(chat):
    deck = "deck werewolf, seer, half-blood, 3 villager"
    await chat.deal("half_blood", "werewolf", "seer", commands=(deck, "set night quick"))
    await chat.press("Ann", "Bo")
    await chat.press("Cy", "Ann")
    await chat.press("Bo", "Cy")

    profile = await said(chat, "Ann", "stats")
    assert "won as the Half-Blood" in profile
    assert "By team\n• Wolves: 1 win" in profile
