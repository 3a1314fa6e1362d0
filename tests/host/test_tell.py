"""The statement menu."""

import pytest

from tests.host.chat import buttons
from wolfmoot.rules.core.statements import Claim, Wolf


@pytest.fixture
def location(tmp_path):
    """The menu is the same on either database."""
    return tmp_path


def labels(reply):
    return [button.label for button in buttons(*reply.messages)]


async def test_a_seers_report_takes_four_clicks_and_leaves_no_message(chat):
    await chat.first_night()
    posts = len(chat.public())

    replies = [await chat.press("Cy", chat.button(None, "More"))]
    for label in ("Tell the table", "found a wolf", "Ann"):
        replies.append(await chat.follow("Cy", replies[-1], label))

    assert [(len(r.messages), r.replaces) for r in replies[1:]] == [(1, True), (1, True), (0, True)]
    assert [post.text for post in chat.public()[posts:]] == [
        "#3 Cy: I am the Seer. #1 Ann is a wolf."
    ]
    assert (await chat.moment()).history.view(1, ()).heard == ((3, Claim("seer")), (3, Wolf(1)))


async def test_a_typed_command_opens_a_menu_of_its_own(chat):
    await chat.first_night()

    assert not (await chat.command("Cy", "tell")).replaces


async def test_back_undoes_one_choice_at_a_time(chat):
    await chat.deal("villager", people=3, game="one-night")
    await chat.wait(60)
    steps = [await chat.command("Ann", "tell")]
    for label in ("I swapped", "Bo"):
        steps.append(await chat.follow("Ann", steps[-1], label))

    reply = steps.pop()
    while steps:
        reply = await chat.follow("Ann", reply, "Back")
        assert (reply.messages, reply.replaces) == (steps.pop().messages, True)


@pytest.mark.parametrize(
    ("game", "people", "deck", "kinds"),
    [
        ("classic", 6, "2 werewolf, guard, idiot, 2 villager", ""),
        ("classic", 6, "2 werewolf, seer, witch, 2 villager", "checked-wolf checked-good"),
        ("one-night", 3, "werewolf, robber, drunk, 3 villager", "saw robbed drank"),
        (
            "one-night",
            3,
            "werewolf, troublemaker, sentinel, 2 mason, tanner",
            "saw swapped shielded partner",
        ),
    ],
)
async def test_the_menu_offers_what_the_deck_allows(chat, game, people, deck, kinds):
    await chat.deal(people=people, game=game, commands=("set night quick", f"deck {deck}"))
    while (await chat.moment()).state.step.dark:
        await chat.wait(60)

    menu = await chat.command("Ann", "tell")
    offered = [button.action.split()[-1] for button in buttons(*menu.messages)]
    *roles, _ = labels(await chat.follow("Ann", menu, "I am the"))

    assert offered == ["claim", "suspect", "wolf", "good", *kinds.split()]
    assert {role.lower() for role in roles} == {card.split()[-1] for card in deck.split(",")}


async def test_the_dead_can_be_reported_on_but_not_suspected(chat):
    await chat.first_night()
    await chat.exile("Bo")

    menu = await chat.command("Cy", "tell")

    assert "2 · Bo" in labels(await chat.follow("Cy", menu, "found a wolf"))
    assert "2 · Bo" not in labels(await chat.follow("Cy", menu, "I suspect"))


async def test_a_psychic_reports_an_exact_role_by_buttons(chat):
    deck = "deck werewolf, psychic, witch, 3 villager"
    await chat.deal("psychic", commands=(deck, "set night quick"))
    while not (await chat.moment()).state.floor:
        await chat.wait(60)

    reply = await chat.command("Ann", "tell")
    for label in ("As the Psychic", "Bo", "Witch"):
        reply = await chat.follow("Ann", reply, label)

    assert "I am the Psychic. I looked at #2 Bo and saw the Witch." in chat.said()
