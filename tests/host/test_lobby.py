import pytest

from tests.host.chat import NAMES, SIX, Chat, buttons, words
from tests.hosting import FakeClock
from wolfmoot.model.person import Channel, Person
from wolfmoot.model.request import Request


async def test_the_lobby_is_one_message_edited_in_place(chat):
    await chat.command("Ann", "new")
    await chat.press("Bo", "Join")
    await chat.press("Ann", "Add a bot")
    await chat.command("Ann", "set vote_time 90")

    (lobby,) = chat.public()
    assert "1 · Ann (host)\n2 · Bo\n3 · 🤖" in lobby.text
    assert "Roles for 6: Werewolf ×2, Seer, Witch and Villager ×2" in lobby.text
    assert "Settings: Vote time: 90 s\n" in lobby.text
    assert "3 more players are needed" in lobby.text


async def test_a_channel_has_one_table_but_a_person_may_sit_at_several(chat):
    await chat.deal(*SIX)
    assert (await chat.command("Gus", "new")).refused == "table-exists"

    await chat.deal("seer", channel="random")

    assert "Werewolf (Wolves)" in chat.told("Ann")
    roles = [post.text for post in chat.private("Ann") if "you are the" in post.text]
    assert [role.splitlines()[-1] for role in roles] == [
        "The table in general",
        "The table in random",
    ]


async def test_a_person_is_an_account_and_not_a_name(chat):
    await chat.command("Ann", "new")
    await chat.command("other", "join", name="Ann")

    assert "1 · Ann (host)\n2 · Ann" in chat.said()
    assert (await chat.command("other", "start", name="Ann")).refused == "host-only"
    assert (await chat.command("Ann", "join", name="Annie")).refused == "already-seated"


async def test_seats_close_up_when_someone_leaves_or_is_removed(chat):
    await chat.gather(5)
    await chat.press("Bo", "Leave")
    await chat.command("Ann", "kick <@Di>")

    assert "1 · Ann (host)\n2 · Cy\n3 · Ed\nRoles" in chat.said()
    assert (await chat.command("Ann", "kick 1")).refused == "kick-self"
    assert (await chat.command("Ann", "kick Zed")).refused == "no-such-player"


async def test_the_table_closes_when_its_host_leaves(chat):
    await chat.gather(3)
    join = chat.button("Di", "Join")
    await chat.press("Ann", "Leave")

    assert chat.said().endswith("The host left, so this table is closed.")
    assert [b.action.split()[1] for b in buttons(chat.public()[0].message)] == ["again", "rematch"]
    assert (await chat.press("Di", join)).refused == "table-closed"
    assert not (await chat.command("Bo", "new")).refused


async def test_a_lobby_closes_after_half_an_hour_untouched(chat):
    await chat.gather(1)
    await chat.wait(29 * 60)
    await chat.command("Bo", "join")
    await chat.wait(25 * 60)
    await chat.wait(4 * 60)
    assert "closed" not in chat.said()

    await chat.wait(61)

    assert "Nothing happened here for a long while" in chat.said()


async def test_a_closed_table_is_erased_after_a_week(chat):
    await chat.gather(1)
    join = chat.button("Bo", "Join")
    await chat.command("Ann", "cancel")
    await chat.wait(7 * 24 * 3600)

    assert (await chat.press("Bo", join)).refused == "table-gone"


@pytest.mark.parametrize(
    "command", ["start", "addbot", "removebot", "kick 1", "set night quick", "deck auto"]
)
async def test_only_the_host_runs_the_lobby(chat, command):
    await chat.gather(2, "classic", "addbot 4")
    before = chat.said()

    reply = await chat.command("Bo", command)

    assert words(*reply.messages) == "Only the host, #1 Ann, can do that."
    assert chat.said() == before


async def test_bots_fill_the_table_and_leave_newest_first(chat):
    await chat.gather(1, "classic", "addbot 2")
    await chat.command("Bo", "join")
    await chat.press("Ann", "Fill")
    names = [player.name for player in (await chat.moment()).table.players]
    assert len(set(names)) == 6

    await chat.command("Ann", "removebot 3")

    assert [p.name for p in (await chat.moment()).table.players] == [*names[:2], "Bo"]
    assert (await chat.command("Ann", "removebot 2")).refused == "too-few-bots"
    for count in ("0", "-1", "1.5", "9" * 30):
        assert (await chat.command("Ann", f"addbot {count}")).refused == "not-a-count"


async def test_a_bot_gives_up_its_name_to_a_person(chat):
    await chat.gather(1, "classic", "addbot")
    name = (await chat.moment()).table.players[1].name

    await chat.command("Bo", "join", name=name.upper())

    assert (await chat.moment()).table.players[1].name != name


async def test_a_full_table_takes_nobody_more(chat):
    await chat.gather(11)
    assert "room for only 1 more" in words(*(await chat.command("Ann", "addbot 2")).messages)
    await chat.command("Lu", "join")

    assert "The table is full" in words(*(await chat.command("Mo", "join")).messages)
    assert len((await chat.moment()).table.players) == 12


@pytest.mark.parametrize(
    ("people", "game", "commands", "missing"),
    [
        (4, "classic", [], "2 more players are needed"),
        (7, "classic", ["set board hunter9"], "2 more players are needed"),
        (10, "classic", ["set board hunter9"], "1 player too many"),
        (6, "classic", ["deck 3 werewolf, seer, 2 villager"], "fewer wolves than good"),
        (3, "one-night", ["deck werewolf 2, seer, robber, 3 villager"], "1 card too many"),
        (4, "one-night", ["deck 狼人、預言家、강도"], "needs 4 more cards"),
    ],
)
async def test_a_start_that_cannot_happen_says_what_is_missing(
    chat, people, game, commands, missing
):
    await chat.gather(people, game, *commands)

    assert missing in words(*(await chat.command("Ann", "start")).messages)
    assert missing in chat.said()


async def test_a_role_button_adds_a_copy_and_wraps_past_the_limit(chat):
    await chat.gather(3, "one-night")
    labels = []
    for _ in range(4):
        await chat.press("Ann", "Mason")
        labels.append(chat.button("Ann", "Mason").label)
    await chat.command("Di", "join")

    assert labels == ["5. Mason ×1", "5. Mason ×2", "5. Mason", "5. Mason ×1"]
    assert "Insomniac" not in chat.said()
    await chat.press("Ann", "Standard deck")
    assert "Insomniac" in chat.said()


@pytest.mark.parametrize("game", ["classic", "one-night"])
async def test_the_lobby_fits_in_five_rows_of_five(chat, game):
    await chat.gather(1, game, "deck werewolf, seer")
    message = chat.public()[0].message

    assert sum(-(-len(group) // 5) for group in message.buttons) + len(message.menus) <= 5
    assert all(len(menu.options) <= 25 for menu in message.menus)
    actions = [button.action for button in buttons(message)]
    assert len(set(actions)) == len(actions)
    assert max(map(len, actions)) <= 75


async def test_the_host_restores_their_last_deck_and_the_channel_keeps_its_settings(chat):
    await chat.gather(3, "one-night", "deck 2 mason, werewolf, seer, drunk, tanner")
    assert (await chat.press("Ann", "My last deck")).refused == "nothing-to-restore"
    await chat.press("Ann", "Boxed")
    await chat.command("Ann", "start")
    await chat.command("Ann", "cancel")

    await chat.command("Bo", "new one-night")
    await chat.command("Ann", "new one-night", channel="random")
    assert "Boxed-game rules: on" in chat.public()[-1].text
    assert "Mason" not in chat.public()[-1].text
    assert "Boxed" not in chat.said("random")

    await chat.press("Ann", "My last deck", channel="random")
    assert "Mason ×2" in chat.said("random")
    assert "Tanner spoils wins: on" in chat.said("random")


async def test_a_board_is_one_choice_and_brings_its_house_rules(chat):
    await chat.gather(1, "classic", "deck werewolf, seer")
    await chat.press("Ann", "Hunter, Idiot")
    await chat.press("Ann", "Fill")

    assert "Players: 12" in chat.said()
    assert "Sheriff: on" in chat.said()
    await chat.command("Ann", "set sheriff off")
    assert "Sheriff" not in chat.said()
    assert not (await chat.command("Ann", "start")).refused


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("set vote_time 4", "from 5 to 86,400"),
        ("set vote_time 86401", "from 5 to 86,400"),
        ("set vote_time soon", "whole number of seconds"),
        ("set night slow", "one of: masked, fixed, quick"),
        ("set sheriff maybe", "either on or off"),
        ("set vote_tiem 30", "Did you mean vote_time?"),
        ("set colour red", "no setting “colour”"),
        ("addbot clever", "one of: simple"),
        ("deck 2 seer", "at most 1 of the Seer"),
        ("lang fr", "does not speak “fr”"),
    ],
)
async def test_a_wrong_setting_is_refused_with_its_cause(chat, command, reason):
    await chat.gather(1)

    assert reason in words(*(await chat.command("Ann", command)).messages)
    assert (await chat.moment()).table.options == {}


async def test_settings_change_by_preset_and_by_form(chat):
    await chat.gather(1)
    settings = await chat.press("Ann", "Settings")
    await chat.follow("Ann", settings, "Quick game")
    form = (await chat.follow("Ann", settings, "Timers 1")).form
    values = {field.name: field.value for field in form.fields}
    assert values["night_time"] == "30"

    wrong = await chat.press("Ann", form, values | {"night_time": "45", "vote_time": "1"})
    assert wrong.refused == "not-seconds"
    assert "Night time: 30 s" in chat.said()
    await chat.press("Ann", form, values | {"night_time": "45"})
    assert "Night time: 45 s" in chat.said()

    await chat.follow("Ann", settings, "working day")
    assert "Night time: 15 min" in chat.said()
    await chat.follow("Ann", settings, "Standard")
    assert (await chat.moment()).table.options == {}


async def test_a_rematch_is_an_empty_lobby_with_the_same_settings(chat):
    await chat.first_night()
    await chat.finish()
    rematch = chat.button("Cy", "Rematch")
    assert (await chat.press("Gus", rematch)).refused == "rematch-not-yours"

    await chat.press("Cy", rematch)

    assert "Players: 1 (6 to 12)\n1 · Cy (host)\n" in chat.public()[-1].text
    assert "Night length: Ends when all have acted" in chat.public()[-1].text
    assert buttons(chat.public()[-2].message) == []
    assert (await chat.press("Di", rematch)).refused == "rematch-taken"


async def test_open_tables_are_limited_for_a_browser_and_for_the_server(location):
    async with Chat().hosted(location, FakeClock(), most_tables=8) as chat:

        async def new(who):
            request = Request(Person("web", "", who), who, Channel("web", "", ""))
            return (await chat.host.command(request, "new")).refused

        assert [await new(NAMES[0]) for _ in range(6)] == [""] * 5 + ["too-many-own-tables"]
        assert [await new(NAMES[1]) for _ in range(2)] == ["", "browser-full"]
        in_chat = [await chat.command("Cy", "new", channel=name) for name in "abc"]
        assert [reply.refused for reply in in_chat] == ["", "", "server-full"]
