"""How a sharp player treats people in One Night, and when it bluffs."""

import pytest

from tests.host.chat import Chat
from tests.hosting import FakeClock
from tests.players.night_tables import after_night, ballot, meant, speak, talk, topics, turn_of
from wolfmoot.players.sharp import suspicions
from wolfmoot.players.sharp.one_night.mind import Mind
from wolfmoot.players.sharp.one_night.reasons import Reasons
from wolfmoot.rules.core.statements import Claim, Suspect

# Seats 1 to 5, then the centre.
DEAL = "werewolf seer robber villager villager werewolf troublemaker villager"
BOTS = {1, 2, 3, 4}


def opened():
    game = after_night(DEAL, (2, 1), (3, 4))
    talk(game, (1, "I'm a villager"), (4, "I'm a villager"))
    for seat in (2, 3, 2, 3):
        speak(game, seat, bots=BOTS)
    return game


@pytest.mark.parametrize(
    "said",
    ["I'm a villager", "I'm the seer", "I suspect #4", "vote #1", "I trust #3", "I'm a wolf, jk"],
)
def test_a_persons_new_statement_is_answered_once_even_by_a_player_who_is_ready(said):
    game = opened()
    game.answer(2, "discuss", "done")
    talk(game, (5, said))

    assert any("5" in remark.places for remark in speak(game, 2, bots=BOTS))
    assert speak(game, 2, bots=BOTS) == ()


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("what's your role?", "as-role saw-card"),
        ("who do you suspect?", "reply-suspect"),
        ("why?", "i-saw-wolf"),
        ("who are you voting for?", "reply-vote"),
    ],
)
def test_it_answers_however_often_it_is_asked(question, answer):
    game = opened()
    for _ in range(4):
        talk(game, (5, f"#2, {question}"))
        assert topics(speak(game, 2, bots=BOTS)) == answer.split()


def test_it_asks_a_quiet_person_for_their_role():
    game = after_night(DEAL, (2, 1), (3, 4))
    asked = [said for seat in (1, 2, 3, 4, 2, 3) for said in speak(game, seat, bots=BOTS)]

    assert [said.places for said in asked if said.topic == "ask-role"] == [("5",)]


def test_a_withdrawn_claim_is_forgiven():
    def odds(*messages):
        game = after_night(DEAL, (3, 4))
        talk(game, *((5, text) for text in (*messages, "I'm a villager")))
        return suspicions(game.view(3))

    assert odds("I'm the seer", "Just kidding") == odds() != odds("I'm the seer")


def circling():
    """The seer has seen one wolf in the centre, and all but the person in seat 5 are ready."""
    deal = "villager seer troublemaker robber villager werewolf werewolf insomniac"
    game = after_night(deal, (2, "c1", "c3"))
    talk(game, (1, "I'm a villager"), (3, "I'm the troublemaker"), (4, "I'm the robber"))
    talk(game, (5, "I'm a villager"), (2, "I'm the seer. I saw the werewolf in centre card 1."))
    for seat in sorted(BOTS):
        talk(game, (seat, "Let's vote in a circle."))
        game.answer(seat, "discuss", "done")
    return game


@pytest.mark.parametrize(
    "said",
    [
        ["I'm actually the werewolf", "just kidding"],
        ["I'm actually the werewolf", "just kidding, I'm a villager"],
        ["I'm actually the werewolf", "just kidding", "I'm a villager"],
        ["I'm a wolf lol jk"],
    ],
)
def test_a_withdrawn_joke_is_no_news_on_which_to_break_its_word(said):
    game = circling()
    talk(game, *((5, text) for text in said))

    assert [Mind(game.view(seat)).hearing.news_for(seat) for seat in BOTS] == [[]] * 4
    assert [ballot(game, seat) for seat in sorted(BOTS)] == [2, 3, 4, 5]


def test_one_who_named_a_joker_for_the_joke_takes_it_back_aloud_however_much_it_has_said():
    game = after_night(DEAL, (2, 1))
    talk(game, (5, "I'm a villager"), (2, "I'm the seer. I saw #1 is a werewolf."))
    talk(game, (5, "I'm actually the werewolf"), *[(2, "vote #5")] * 3)
    game.answer(2, "discuss", "done")
    talk(game, (5, "just kidding"), (3, "I'm the robber"))

    assert Suspect(1) in meant(speak(game, 2, bots=BOTS))
    assert speak(game, 2, bots=BOTS) == ()
    assert ballot(game, 2) == 1


def test_votes_that_a_joke_drew_go_back_to_where_they_were():
    game = after_night(DEAL, (2, "c2", "c3"))
    talk(game, (1, "I'm the seer"), (2, "I'm the seer"), (5, "I'm a villager"))
    talk(game, (1, "vote #5"), (2, "vote #1"), (3, "vote #1"))
    talk(game, (5, "I'm actually the werewolf"), *((seat, "vote #5") for seat in (2, 3, 4)))
    talk(game, (5, "just kidding"))

    assert Mind(game.view(2)).hearing.votes == {1: 5, 2: 1, 3: 1}
    named = [said for said in meant(speak(game, 2, bots=BOTS)) if isinstance(said, Suspect)]
    assert named == [Suspect(ballot(game, 2))] != [Suspect(5)]


@pytest.mark.parametrize(
    ("seen", "claimants", "clashes"),
    [
        (["c1"], [5], []),
        (["c1"], [1, 5], ["too-few-left"]),
        (["c1", "c2"], [5], ["i-saw-role-in-centre"] * 2),
    ],
)
def test_a_card_seen_in_the_centre_leaves_the_decks_other_copies(seen, claimants, clashes):
    cards = "tanner villager villager" if seen[1:] else "villager villager tanner"
    game = after_night(f"werewolf seer robber drunk {cards} werewolf", (2, "c1", "c2"))
    sights = " ".join(f"I saw the villager in centre card {place[1]}." for place in seen)
    talk(game, (2, f"I'm the seer. {sights}"), *((seat, "I'm a villager") for seat in claimants))
    mind = Mind(game.view(2))

    assert topics(Reasons(mind).clashes(5, mind.hearing.stories[5])) == clashes


@pytest.mark.parametrize(
    ("seat", "role", "topic"), [(3, "robber", "uncontested"), (4, "villager", "deny")]
)
def test_only_the_decks_one_card_is_defended_as_uncontested(seat, role, topic):
    game = after_night(DEAL)
    talk(game, (seat, f"I'm the {role}"))

    assert topics([Reasons(Mind(game.view(seat))).defence(5)]) == [topic]


def test_it_hears_a_person_propose_a_circle():
    game = after_night("seer villager robber werewolf werewolf villager", (1, "c1", "c2"))
    speak(game, 1)
    talk(game, (3, "I'm the robber"), (2, "I'm a villager. Let's vote in a circle."))

    assert "join-circle" in topics(speak(game, 1))


def test_with_no_news_it_does_not_trade_its_suspect_for_one_with_no_more_backing():
    game = after_night(DEAL)
    talk(game, *((seat, "I'm a villager") for seat in (1, 4, 5)), (2, "I'm the seer"))
    talk(game, (3, "I'm the robber"), (4, "vote #5"), (2, "vote #5"), (5, "vote #1"))

    assert Suspect(1) not in meant(speak(game, 4))
    assert ballot(game, 4) == 5


def test_a_villager_sometimes_bluffs_a_swap_and_then_takes_it_back():
    game = after_night(DEAL)
    bluffs = [n for n in range(60, 108) if "swapped" in topics(turn_of(game, 4, str(n)).speech)]
    speak(game, 4, str(bluffs[0]))
    talk(game, (2, "I'm the seer"))

    assert len(bluffs) < 16
    assert topics(speech := speak(game, 4, str(bluffs[0])))[0] == "bluffed"
    assert meant(speech) == (Claim("villager"),)


def test_a_wolf_does_not_confess_on_a_move_that_nobody_claimed():
    game = after_night("werewolf insomniac villager troublemaker seer robber werewolf", (4, 1, 2))
    talk(game, (2, "I was the insomniac. I woke up as the werewolf."), (3, "I'm a villager"))

    assert suspicions(game.view(1))[1] < 0.4
    assert Claim("werewolf") not in [said for _ in range(3) for said in meant(speak(game, 1))]


@pytest.mark.parametrize("game", ["one-night", "classic"])
async def test_in_a_channel_one_who_has_spoken_answers_a_question_at_once(tmp_path, game):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        commands = ("set night quick", "set bot_level sharp", "addbot 5")
        await chat.deal("villager", people=1, game=game, commands=commands)
        for _ in range(20):
            await chat.wait(2)
        moment = await chat.moment()
        said = [event for event in moment.history.view(1, ()).events if event.kind == "said"]
        seat = next(event.seat for event in reversed(said) if event.seat in moment.state.alive)

        await chat.type("Ann", f"#{seat}, who are you voting for?")
        await chat.wait(2)

        talk = (entry for entry in (await chat.moment()).journal if hasattr(entry, "remarks"))
        assert [(e.seat, topics(e.remarks)) for e in talk][-1] == (seat, ["reply-vote"])
