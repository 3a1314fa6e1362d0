"""One game after another: both rematches, the score, and pings for a new table."""

import pytest

from tests.host.chat import NAMES, SIX, buttons, words
from tests.host.test_hosting import pinged


async def play(chat):
    """Ann and Bo, the wolves, lose to Cy, Di, Ed and Flo."""
    await chat.first_night()
    await chat.finish()


async def again(chat, who="Cy"):
    reply = await chat.command(who, "again")
    assert not reply.refused, words(*reply.messages)
    chat.code = reply.table
    return (await chat.moment()).table


async def play_again(chat):
    """The same game once more."""
    await again(chat)
    await chat.command("Ann", "start")
    for who, label in [("Ann", "Flo"), ("Bo", "Flo"), ("Cy", "Ann"), ("Di", "antidote")]:
        await chat.press(who, label)
    await chat.finish()


async def score(chat, who="Zed"):
    return words(*(await chat.command(who, "score")).messages)


async def test_again_keeps_the_host_seats_computer_players_deck_and_settings(chat):
    deck = "deck 2 werewolf, seer, 3 villager"
    await chat.gather(2, "classic", "addbot 3 sharp", deck, "set vote_time 90", "lang ko")
    await chat.command("Cy", "join")
    await chat.command("Ann", "start")
    await chat.command("Bo", "leave")
    await chat.command("Ann", "cancel")
    old = (await chat.moment()).table

    new = await again(chat)

    assert new.status == "lobby"
    assert [(p.name, p.person, p.bot) for p in new.players] == [
        (p.name, p.person, p.bot) for p in old.players
    ]
    assert new.bots == {3, 4, 5}
    assert (new.host, new.deck, new.options) == (old.host, old.deck, old.options)
    assert new.language == "ko"


async def test_a_second_press_opens_no_second_lobby(chat):
    await play(chat)
    offer = chat.public()[-1]
    same, empty, _ = buttons(offer.message)

    await chat.press("Cy", same)

    assert (await chat.press("Cy", same)).refused == "rematch-taken"
    assert (await chat.press("Di", empty)).refused == "rematch-taken"
    assert buttons(offer.message) == []


async def test_again_is_for_those_who_played_once_the_game_is_over(chat):
    assert (await chat.command("Ann", "again")).refused == "no-table"
    await chat.deal(*SIX)
    assert (await chat.command("Ann", "again")).refused == "not-over"
    await chat.command("Ann", "cancel")
    assert (await chat.command("Zed", "again")).refused == "rematch-not-yours"


async def test_anyone_may_leave_the_next_lobby_and_hosting_passes_on(chat):
    await play(chat)
    await again(chat)

    await chat.command("Di", "leave")
    await chat.command("Ann", "leave")

    table = (await chat.moment()).table
    assert [player.name for player in table.players] == ["Bo", "Cy", "Ed", "Flo"]
    assert (table.status, table.host.account) == ("lobby", "Bo")
    assert "#1 Bo is now the host." in chat.said()


async def test_with_one_person_the_button_deals_at_once_and_the_command_does_not(chat):
    await chat.gather(1, "one-night", "addbot 3", "start", "cancel")

    chat.code = (await chat.press("Ann", "Same players")).table
    assert (await chat.moment()).table.status == "playing"

    await chat.command("Ann", "cancel")
    assert (await again(chat, "Ann")).status == "lobby"


async def test_a_cancelled_game_shows_who_was_who_and_offers_both_rematches(chat):
    deck = "deck robber, werewolf, seer, 3 villager"
    commands = [deck, "set night quick"]
    await chat.deal("robber", "werewolf", "villager", people=3, game="one-night", commands=commands)
    await chat.press("Bo", "Pass")
    await chat.press("Ann", "Bo")
    await chat.command("Ann", "cancel")

    assert "1 · Ann: Robber → Werewolf\n2 · Bo: Werewolf → Robber" in chat.said()
    offered = [button.action.split()[1] for button in buttons(chat.public()[-1].message)]
    assert offered[:2] == ["again", "rematch"]


async def test_a_lobby_that_its_host_closed_goes_on_without_them(chat):
    await chat.gather(3)
    await chat.command("Ann", "leave")

    chat.code = (await chat.press("Cy", "Same players")).table

    table = (await chat.moment()).table
    assert ([p.name for p in table.players], table.host.account) == (["Bo", "Cy"], "Cy")
    assert buttons(chat.public()[0].message) == []


async def test_someone_removed_stays_out_when_the_same_players_go_again(chat):
    await chat.gather(3, "classic", "kick 2", "cancel")
    await again(chat)

    assert (await chat.command("Bo", "join")).refused == "removed"


async def test_each_ending_and_score_show_the_evenings_wins(chat):
    await chat.command("Ann", "new")
    assert "No game" in await score(chat)
    await chat.command("Ann", "cancel")
    await play(chat)
    await play_again(chat)
    tally = "after 2 games\n2 wins: Cy, Di, Ed, Flo\nNo wins yet: Ann, Bo"

    assert tally in chat.public()[-1].text
    assert tally in await score(chat)

    await chat.press("Ed", "Rematch")
    await chat.command("Ed", "cancel")
    assert tally in await score(chat)

    await chat.command("Ann", "new")
    assert "No game" in await score(chat)


async def test_the_score_outlasts_a_cancelled_table_that_is_erased(chat):
    await play(chat)
    await again(chat)
    await chat.command("Ann", "cancel")
    await chat.wait(8 * 24 * 3600)

    assert await chat.moment() is None
    assert "1 win: Cy, Di, Ed, Flo" in await score(chat)
    assert (await again(chat)).evening.games == 1


async def test_forget_takes_a_name_out_of_the_score_of_games_that_it_missed(chat):
    await play(chat)
    codes = [chat.code]
    for _ in range(2):
        await again(chat)
        await chat.command("Flo", "leave")
        await chat.command("Ann", "cancel")
        codes.append(chat.code)

    await chat.follow("Flo", await chat.command("Flo", "forget"), "forget me")

    assert "1 win: Cy, Di, Ed\n" in await score(chat)
    for code in codes:
        assert "Flo" not in repr((await chat.moment(code)).table)


async def test_a_refusal_names_the_table_that_it_speaks_of(chat):
    await chat.gather(2, channel="random")

    (message,) = (await chat.command("Bo", "forget")).messages

    assert [s.ref for line in message.lines for s in line if s.kind == "channel"] == ["random"]


async def test_a_person_is_greeted_once(chat):
    chat.greets = True
    await chat.gather(2, "classic", "cancel")
    await again(chat, "Bo")
    await chat.command("Ann", "cancel")
    await chat.press("Bo", "Rematch")

    assert [len(chat.private(who)) for who in NAMES[:2]] == [1, 1]


async def opened(chat, **where):
    """Whom a new table pings."""
    before = len(chat.posts)
    await chat.gather(1, "classic", "cancel", **where)
    return [who for post in chat.posts[before:] for who in pinged(post)]


async def test_notify_pings_when_a_table_opens_here_at_most_once_in_half_an_hour(chat):
    for who in ("Ann", "Bo"):
        await chat.command(who, "notify")

    assert await opened(chat, channel="random") == []
    assert await opened(chat) == ["Bo"]
    await chat.command("Cy", "notify")
    await chat.wait(29 * 60)
    assert await opened(chat) == ["Cy"]
    await chat.wait(60)
    assert await opened(chat) == ["Bo"]


@pytest.mark.parametrize("way", ["notify", "notify off", "forget"])
async def test_the_pings_can_be_stopped(chat, way):
    await chat.command("Bo", "notify on")
    await chat.command("Bo", "notify on")

    reply = await chat.command("Bo", way)
    if way == "forget":
        await chat.follow("Bo", reply, "forget me")

    assert await opened(chat) == []


@pytest.mark.parametrize("who", ["Ann", "Di"])
async def test_an_empty_rematch_that_is_abandoned_leaves_the_evening_whole(chat, who):
    await play(chat)
    await chat.press("Di", "Rematch")
    await chat.command("Di", "leave")

    assert (await chat.press("Zed", "Same players")).refused == "rematch-not-yours"
    table = await again(chat, who)

    assert [player.name for player in table.players] == NAMES[:6]
    assert (table.host.account, table.evening.games) == ("Ann", 1)


async def test_whoever_is_second_to_go_on_is_led_to_the_lobby(chat):
    await play(chat)
    chat.code = (await chat.press("Di", "Rematch")).table

    reply = await chat.command("Ann", "again")
    await chat.follow("Ann", reply, "Join")

    assert reply.refused == "rematch-taken"
    assert len((await chat.moment()).table.people) == 2
    assert "1 win" in words(*(await chat.press("Ann", "Score")).messages)


async def test_someone_who_comes_late_is_told_of_the_next_game_and_can_be_pinged_for_it(chat):
    await chat.deal(*SIX)

    reply = await chat.command("Zed", "join")
    await chat.follow("Zed", reply, "Ping me")
    await chat.command("Ann", "cancel")
    await again(chat)

    assert "join the next one" in words(*reply.messages)
    assert pinged(chat.public()[-2]) == ["Zed"]
