"""Choosing a board, building a deck, the tournament's switch, and drawing the seats."""

import pytest

from tests.host.chat import NAMES, buttons, words
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.model.message import Button
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARDS
from wolfmoot.rules.classic.settings import TOURNAMENT_RULES

SIX_CARDS = "deck 2 werewolf, seer, 3 villager"


async def table_of(chat):
    return (await chat.moment()).table


async def say(chat, text, who="Ann"):
    return words(*(await chat.command(who, text)).messages)


async def changed(chat):
    """The settings that are not at their default, but for the board."""
    now = CLASSIC.resolve((await table_of(chat)).options)
    return {s.name: now[s.name] for s in CLASSIC.settings[1:] if now[s.name] != s.default}


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_board_and_role_can_be_typed_by_its_name(chat, language):
    await chat.gather(1)
    names = catalogue(language)
    for id, board in BOARDS.items():
        await say(chat, f"set board {names.words(f'value-board-{id}')[-1]}")
        await say(chat, "deck " + ", ".join(names.text(f"role-{card}") for card in board.deck))
        table = await table_of(chat)
        assert (table.options, table.deck) == ({"board": id}, board.deck)


@pytest.mark.parametrize("name", ["狼美人騎士", "狼美人骑士", "beauty12", "Wolf Beauty and Knight"])
async def test_the_lobby_tells_everyone_what_is_special_about_the_board(chat, name):
    await chat.gather(1, "classic", f"set board {name}")

    assert catalogue("en").text("value-board-beauty12.about") in chat.said()


async def test_the_boards_are_listed_by_size_and_the_host_picks_from_the_list(chat):
    await chat.gather(2)
    listed = await chat.command("Ann", "set board")
    lines = words(*listed.messages).split("\n")

    assert [line[2:] for line in lines if line.startswith("▸")] == [
        f"For {size} players" for size in (6, 9, 10, 12)
    ]
    assert sum(line.startswith("↳ Werewolf") for line in lines) == len(BOARDS)
    assert (await say(chat, "set board 6")).count("↳") == 1
    assert buttons(*(await chat.command("Bo", "set board")).messages) == []
    assert (await chat.follow("Bo", listed, "Cupid")).refused == "host-only"
    assert "to make 12" in words(*(await chat.follow("Ann", listed, "Cupid")).messages)
    assert "Did you mean cupid12?" in await say(chat, "set board cupid21")
    assert "no board “zzz”" in await say(chat, "set board zzz")


@pytest.mark.parametrize("board", ["beauty12", "dream12"])
async def test_a_board_replaces_the_deck_that_was_built(chat, board):
    await chat.gather(1, "classic", "set board beauty12", SIX_CARDS, f"set board {board}")

    assert (await table_of(chat)).deck is None


async def test_a_deck_built_on_a_board_keeps_its_house_rules_and_has_its_own_size(chat):
    await chat.gather(6, "classic", "set board beauty12", SIX_CARDS)
    assert "own deck, with the house rules of Wolf Beauty" in chat.said()
    await chat.press("Ann", "Standard deck")
    assert "6 more players are needed" in chat.said()
    await say(chat, SIX_CARDS)

    await chat.command("Ann", "start")

    options = (await chat.moment()).state.options
    assert options.items() >= {**TOURNAMENT_RULES, "board": "auto", "wolf_win": "side"}.items()


async def test_the_builder_shows_a_rule_before_its_card_is_added(chat):
    await chat.gather(1)
    opened = await chat.press("Ann", "Edit the deck")
    assert [(m.placeholder, len(m.options)) for m in opened.messages[0].menus] == [
        (name, sum(facts.side == side for facts in CLASSIC.roles.values()))
        for name, side in (("Wolves", "wolf"), ("Gods", "god"), ("Villagers", "villager"))
    ]

    read = await chat.follow("Ann", opened, "Crow")
    assert "curse" in words(*read.messages)
    assert (await table_of(chat)).deck is None
    for _ in range(2):
        added = await chat.follow("Ann", read, "Add")
    assert "Gods (3): Seer, Witch and Crow" in words(*added.messages)
    assert "at most 1 of the Crow" in words(*(await chat.follow("Ann", added, "Add")).messages)
    await chat.follow("Ann", added, "Take out")
    assert "Crow" not in chat.said()


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("gargoyle, nightmare, hidden wolf, crow, cupid, villager", "It has 3 against 3"),
        ("2 werewolf, cupid, 3 villager", "at least one god"),
        ("4 werewolf, seer, witch, crow, hunter, 5 villager", "1 card too many"),
        (",", "needs 6 more cards"),
    ],
)
async def test_a_decks_fault_is_told_before_anyone_has_joined(chat, cards, reason):
    await chat.gather(1)

    assert reason in await say(chat, f"deck {cards}")
    assert reason in words(*(await chat.press("Ann", "Edit the deck")).messages)
    assert reason in await say(chat, "start")


@pytest.mark.parametrize("on", ["set tournament on", "set board ghost12"])
async def test_turning_tournament_off_undoes_only_what_it_implied(chat, on):
    await chat.gather(1, "classic", "set sheriff on", "set wolf_win all", on)
    await say(chat, "set speech_order random")
    await say(chat, "set campaign_self_destruct one")
    listed = await say(chat, "set")
    assert "Self-destruct: on (set by Tournament rules)" in listed
    assert "Sheriff: on  " in listed

    await say(chat, "set tournament off")
    own = {"sheriff": True, "wolf_win": "all", "campaign_self_destruct": "one"}
    assert await changed(chat) == own
    await say(chat, "set tournament on")
    assert await changed(chat) == {**TOURNAMENT_RULES, "tournament": True, **own}


async def test_a_form_keeps_only_what_the_host_changed_on_it(chat):
    await chat.gather(1, "classic", "set tournament on")
    listed = await chat.press("Ann", "Settings")
    forms = [(await chat.follow("Ann", listed, f"Rules {n}")).form for n in (1, 2, 3)]
    shown = {field.name: field.value for form in forms for field in form.fields}
    assert (shown["sheriff"], shown["speech_order"]) == ("true", "from_dead")
    assert all(len(form.action) <= 75 for form in forms)

    # The forms still show the tournament's values when they are sent.
    for form in forms:
        filled = shown | {"tournament": "false", "shuffle_seats": "true"}
        await chat.press("Ann", form, {field.name: filled[field.name] for field in form.fields})

    assert (await table_of(chat)).options == {"shuffle_seats": True}


async def test_drawn_seats_take_the_host_the_stand_ins_and_the_score_along(chat):
    await chat.gather(4, "classic", "addbot 2", SIX_CARDS, "set shuffle_seats on")
    wins = dict.fromkeys(NAMES[:4], 0)
    for game in ("first", "second"):
        before = (await table_of(chat)).players
        chat.seeds[:] = [game]
        await chat.command("Ann", "start")
        moment = await chat.moment()
        table, names = moment.table, [player.name for player in moment.table.players]
        assert names != [player.name for player in before]
        assert sorted(names) == sorted(player.name for player in before)
        assert moment.state.people == tuple(table.people)
        assert f"#{names.index('Bo') + 1} Bo, you are" in await say(chat, "me", "Bo")

        await chat.command("Bo", "leave")
        assert [p.name for p in (await table_of(chat)).players if p.away] == ["Bo"]
        assert (await chat.command("Cy", "pause")).refused == "host-only"
        while (moment := await chat.moment()).table.status == "playing":
            for question in moment.state.questions:
                for seat in set(question.waiting) - moment.table.bots:
                    first = question.choices.index(question.prompt(seat).choices[0])
                    answer = Button("", f"{chat.code} answer {question.id} {first} sure")
                    await chat.press(names[seat - 1], answer)
            await chat.wait(60)
        for who in wins:
            wins[who] += names.index(who) + 1 in moment.state.ending.winners
        chat.code = (await chat.command("Ann", "again")).table

    assert {s.name: s.wins for s in (await table_of(chat)).evening.scores if s.person} == wins
