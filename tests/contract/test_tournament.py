"""The tournament's boards and roles on each surface. A stand-in fails a payload past its limits."""

import pytest

from tests.contract.evening import NAMES, evening
from tests.contract.venues import CHATS, ONLOOKER, VENUES
from tests.host.chat import seed_that_deals
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.boards import BOARDS

# Each deck, and the prompts that people must have answered by the end of its game.
DECKS = {
    "nightmare wolf_beauty blood_moon mechanical_wolf magician psychic dreamweaver cupid"
    " wild_child villager villager villager": {
        *("frighten", "charm", "learn", "juggle", "inspect", "dream", "bind", "follow", "kill")
    },
    "ghost_rider gargoyle hidden_wolf gravekeeper demon_hunter crow half_blood villager villager": {
        *("inspect", "hunt", "curse", "follow", "kill")
    },
}
LONG_NAMES = [name.ljust(20, "ä") for name in NAMES]


def follow_the_draw(table, names):
    """The venue knows people by their seats, which the deal has changed."""
    people = table.venue.people
    people[1:] = [people[names.index(player.name) + 1] for player in table.table.players]


def test_the_decks_hold_every_role_that_the_tournament_adds():
    released = ("hunter9", "standard12", "king_guard12", "white_king12")
    new = {card for board in BOARDS.values() for card in board.deck}
    new -= {card for id in released for card in BOARDS[id].deck}
    assert len(new) >= 16
    assert new <= {card for deck in DECKS for card in deck.split()}


@pytest.mark.parametrize("venue", CHATS)
@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.split()[0])
async def test_a_game_of_the_new_roles_is_played_to_its_end(tmp_path, deck, venue):
    cards = deck.split()
    commands = (f"deck {','.join(cards)}", "set tournament on", "set night quick")
    async with evening(tmp_path, venue) as table:
        await table.gather("classic", len(cards), *commands, names=LONG_NAMES)
        await table.start()
        await table.play()

        shown = [line for seat in table.table.people for line in table.venue.sights(seat)]
        answered = {action.split()[2] for s in shown for action in s.ids if " answer " in action}
        assert DECKS[deck] <= {table.questions[id].kind for id in answered & {*table.questions}}
        assert not any("Time ran out." in sight.lines for sight in shown)


@pytest.mark.parametrize(("venue", "language"), [("slack", "en"), ("discord", "zh-TW")])
async def test_the_lobby_stays_one_post_while_a_board_is_picked_and_changed(
    tmp_path, venue, language
):
    async with evening(tmp_path, venue) as table:
        await table.gather("classic", 12, names=LONG_NAMES, language=language)
        for command in (
            *("set board wild12", "boards", "boards machine12", "cards"),
            *("cards guard", "cards guard 0", "cards crow", "cards crow 1"),
        ):
            await table.venue.click(1, command)
            await table.wait()

        assert {*table.table.deck} == {*BOARDS["machine12"].deck} - {"guard"} | {"crow"}
        assert len(table.venue.people[ONLOOKER].sees()) == 1


@pytest.mark.parametrize("venue", VENUES)
async def test_everyone_is_told_the_drawn_seats_and_gets_their_own_card(tmp_path, venue):
    async with evening(tmp_path, venue, seed="moves the host") as table:
        await table.gather("classic", 6, "set shuffle_seats on")
        await table.start()
        await table.wait()
        follow_the_draw(table, NAMES)

        names = [player.name for player in table.table.players]
        assert names[0] != "Ann"
        for seat, name in enumerate(names, 1):
            lines = [line for sight in table.venue.sights(seat) for line in sight.lines]
            drawn = next(line for line in lines if "seats have been drawn" in line)
            assert f"#{seat} {name}" in drawn.replace("@", "")
            card = table.state.deal[seat - 1]
            told = f"#{seat} {name}, you are the {card.title()}"
            assert any(line.startswith((told, f"{seat} is {card}")) for line in lines)
        await table.venue.click(names.index("Ann") + 1, "pause")
        await table.wait()
        assert table.state.paused_at is not None


async def choose(table, seat, kind, choice):
    """Press the button for this choice. Returns it, and the post that it was on."""
    await table.wait()
    asked = next(q for q in table.state.questions if q.kind == kind and seat in q.waiting)
    action = f"{table.code} answer {asked.id} {asked.choices.index(choice)}"
    found = next(pair for pair in table.venue.controls(seat) if pair[1].action == action)
    await table.venue.people[seat].press(*found)
    await table.wait()
    return found


@pytest.mark.parametrize("venue", CHATS)
async def test_a_wolf_candidate_postpones_the_election_and_a_rival_withdraws(tmp_path, venue):
    cards = ("nightmare", "werewolf", "seer", *["villager"] * 4)
    seed = seed_that_deals(CLASSIC.ordered(cards), cards[:3])
    async with evening(tmp_path, venue, seed) as table:
        commands = (f"deck {','.join(cards)}", "set tournament on", "set night quick")
        await table.gather("classic", 7, *commands)
        await table.start()

        async def quiet_night():
            for seat, kind in ((1, "kill"), (2, "kill"), (3, "check")):
                if seat not in table.state.dead:
                    await choose(table, seat, kind, "pass")

        # The second half of a double tap comes once the next wave is asking.
        await table.venue.people[1].press(*await choose(table, 1, "frighten", "pass"))
        await quiet_night()
        for seat in range(1, 8):
            await choose(table, seat, "stand", "yes" if seat in (2, 3, 4) else "pass")
        assert any(c.action.endswith(" offer withdraw") for _, c in table.venue.controls(2))
        await choose(table, 2, "explode", "yes")
        await table.venue.press(2, lambda action: action.endswith(" sure"))
        await table.play(until=lambda: table.state.day == 2)
        await choose(table, 1, "frighten", "pass")
        await quiet_night()
        await choose(table, 4, "withdraw", "yes")
        await choose(table, 3, "withdraw", "pass")
        await table.wait(20)

        assert table.state.notes.sheriff == 3
