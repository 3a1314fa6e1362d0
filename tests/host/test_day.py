"""The day at a chat table: more time, confirmations, offers and the free discussion."""

import pytest

from tests.host.chat import NAMES, SIX, buttons, words
from tests.host.test_play import pinged
from wolfmoot.rules.core.events import Said

FREE = ("set night quick", "set day_talk free")


async def state(chat):
    return (await chat.moment()).state


async def until(chat, kind, step=10):
    for _ in range(200):
        if asked := next((q for q in (await state(chat)).questions if q.kind == kind), None):
            return asked
        await chat.wait(step)
    raise AssertionError(f"nobody was asked to {kind}")


async def day_with(chat, *roles, commands=()):
    """Deal these and the seer, a villager and a werewolf, up to seven, and sleep till day."""
    cards = (*roles, "werewolf", "seer", *["villager"] * (5 - len(roles)))
    commands = (f"deck {', '.join(cards)}", "set night quick", *commands)
    await chat.deal(*cards, people=7, commands=commands)
    await chat.wait(60)


def labels(post):
    return [button.label for button in buttons(post.message)]


async def test_the_host_adds_one_minute_however_often_the_button_is_pressed(chat):
    await chat.first_night()
    turn, more = chat.public()[-1], await chat.press("Ann", "More")
    closes = turn.message.closes

    assert not (await chat.follow("Ann", more, "Add a minute")).refused
    assert (await chat.follow("Ann", more, "Add a minute")).refused == "already-extended"
    assert turn.message.closes == closes + 60
    assert chat.said().count("The host has added a minute.") == 1

    more = await chat.press("Ann", "More")
    assert not (await chat.command("Ann", "extend")).refused
    assert turn.message.closes == closes + 120
    await chat.command("Ann", "next")
    assert (await chat.follow("Ann", more, "Add a minute")).refused == "too-late"


async def test_only_the_host_extends_and_not_at_night(chat):
    await chat.deal(*SIX)
    assert (await chat.command("Ann", "extend")).refused == "nothing-to-extend"
    assert "Add a minute" not in str(await chat.press("Ann", "More"))
    await until(chat, "speak", 60)
    assert (await chat.command("Bo", "extend")).refused == "host-only"
    assert "Add a minute" not in str(await chat.press("Bo", "More"))
    assert "added a minute" not in chat.said()


@pytest.mark.parametrize("game", ["classic", "one-night"])
async def test_one_who_takes_ready_back_is_awaited_and_warned(chat, game):
    await chat.deal(game=game, commands=FREE if game == "classic" else FREE[:1])
    await until(chat, "discuss", 60)
    card = chat.public()[-1]
    assert (await chat.press("Ann", "Not ready")).refused == "nothing-to-take-back"
    for who in NAMES[:5]:
        await chat.press(who, "Ready to vote")
    await chat.press("Bo", "Not ready")
    await chat.press("Flo", "Ready to vote")
    assert "Waiting for #2 Bo" in card.text

    await chat.wait(240)
    assert chat.public()[-1].text == "⏳ One minute left. Still waiting for #2 Bo."
    assert pinged(chat.public()[-1].message) == ["Bo"]
    await chat.press("Bo", "Ready to vote")
    assert (await state(chat)).extendable.kind == "vote"


@pytest.mark.parametrize(
    ("role", "label", "dead"),
    [
        ("knight", "Duel 4", (1,)),
        ("werewolf", "Self-destruct", (1,)),
        ("white_wolf_king", "Take 4", (1, 4)),
    ],
)
async def test_a_duel_or_a_self_destruction_is_confirmed_in_private(chat, role, label, dead):
    await day_with(chat, role, commands=["set self_destruct on"])
    offer, posts = chat.button("Ann", label), len(chat.posts)
    assert (await chat.press("Ed", offer)).refused == "not-yours"

    asked = await chat.press("Ann", offer)
    assert (asked.personal, asked.replaces) == (True, False)
    assert "are you sure?" in words(*asked.messages)
    declined = await chat.follow("Ann", asked, "Not now")
    assert (declined.messages, declined.replaces) == ((), True)
    assert ((await state(chat)).dead, len(chat.posts)) == ((), posts)

    asked = await chat.press("Ann", offer)
    done = await chat.follow("Ann", asked, label)
    assert (done.messages, done.replaces, (await state(chat)).dead) == ((), True, dead)
    assert (await chat.follow("Ann", asked, label)).refused == "too-late"


async def test_poison_is_confirmed_and_the_antidote_is_not(chat):
    await chat.deal(*SIX)
    await chat.press("Ann", "Flo")
    await chat.press("Bo", "Flo")
    asked = await chat.press("Di", "Poison 1")
    assert words(*asked.messages) == "Poison 1 · Ann: are you sure? It cannot be undone."
    assert "you poisoned" not in chat.told("Di")

    assert (await chat.press("Di", "antidote")).messages == ()
    assert (await chat.follow("Di", asked, "Poison 1")).refused == "too-late"


async def test_an_offer_is_sent_once_a_day_and_its_buttons_keep_their_targets(chat):
    await day_with(chat, "knight", "white_wolf_king", commands=["set self_destruct on"])
    take_knight, take_flo = chat.button("Bo", "Take 1"), chat.button("Bo", "Take 6")
    for command in ("next", "pause", "resume", "extend", "next"):
        await chat.command("Ann", command)
    await chat.confirm("Ann", "Duel 5")

    for who, title in (("Ann", "Duel"), ("Bo", "Self-destruct"), ("Cy", "Self-destruct")):
        (offer,) = (post for post in chat.private(who) if post.message.title == title)
        assert "Take 1 · Ann" not in labels(offer)
    assert (await chat.press("Bo", take_knight)).refused == "not-a-choice"
    await chat.follow("Bo", await chat.press("Bo", take_flo), "Take 6")
    assert (await state(chat)).dead == (1, 2, 6)


async def test_a_candidate_withdraws_from_the_campaign_card(chat):
    await day_with(chat, "guard", commands=["set sheriff on"])
    private = sum(bool(post.to.accounts) for post in chat.posts)
    for who in NAMES[:3]:
        await chat.press(who, "Stand")
    await chat.wait(20)
    withdraw = chat.button(None, "Withdraw")
    assert chat.public()[-1].message.title == "Campaign speech"

    assert (await chat.press("Di", withdraw)).refused == "not-yours"
    await chat.press("Cy", withdraw)
    assert "#3 Cy withdraws." in chat.said()
    await chat.press("Ann", withdraw)
    assert "#2 Bo is sheriff, unopposed." in chat.said()
    assert (await chat.press("Bo", withdraw)).refused == "too-late"
    assert sum(bool(post.to.accounts) for post in chat.posts) == private


@pytest.mark.parametrize(
    ("language", "passes", "ways"),
    [
        ("en", ("Protect nobody", "Check nobody"), ["Start with 2 · Bo", "Start with 7 · Gus"]),
        ("zh-TW", ("空守", "不查驗"), ["從 2號 Bo 開始", "從 7號 Gus 開始"]),
        ("ko", ("보호 안 함", "조사 안 함"), ["2번 Bo님부터", "7번 Gus님부터"]),
    ],
)
async def test_passes_and_directions_are_named_as_players_name_them(chat, language, passes, ways):
    await day_with(chat, "guard", commands=["set sheriff on", f"lang {language}"])
    for who, label in zip(("Ann", "Cy"), passes, strict=True):
        assert buttons(chat.private(who)[-1].earlier[0])[-1].label == label
    await chat.press("Ann", buttons(chat.public()[-1].message)[0])
    await chat.wait(20)

    assert labels(chat.public()[-1])[:2] == ways
    await chat.press("Ann", ways[1])
    assert await chat.speaker() == "Gus"


@pytest.mark.parametrize("level", ["simple", "sharp"])
async def test_computer_players_hold_fire_at_once_and_join_the_discussion(chat, level):
    cards = ("werewolf", "villager", "hunter", "seer", *["villager"] * 3)
    commands = (f"addbot 6 {level}", f"deck {', '.join(cards)}", "set day_talk free")
    await chat.deal(*cards[:2], people=1, commands=commands)
    await chat.press("Ann", "2 · ")
    began = chat.host.clock.now()
    await until(chat, "discuss", 2)
    assert "have a parting shot?" in chat.said()
    assert chat.host.clock.now() - began < 20

    for _ in range(15):
        await chat.wait(2)
    events = (await chat.moment()).history.view(1, ()).events
    assert {event.seat for event in events if isinstance(event, Said)} == set(range(2, 8))
    await chat.press("Ann", "Ready to vote")
    began = chat.host.clock.now()
    await until(chat, "vote", 2)
    assert chat.host.clock.now() - began < 10


async def test_the_slow_preset_frees_the_day_and_the_others_set_it_back(chat):
    await chat.gather(1, "classic", "set slow")
    options = (await chat.moment()).table.options
    assert (options["day_talk"], options["discussion_time"]) == ("free", 4 * 3600)
    for preset in ("quick", "standard"):
        await chat.command("Ann", "set slow")
        await chat.command("Ann", f"set {preset}")
        assert "day_talk" not in (await chat.moment()).table.options
