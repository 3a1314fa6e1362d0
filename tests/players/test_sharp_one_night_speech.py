"""Whatever a sharp One Night player says is heard as exactly what it meant, in every language."""

import random

import pytest
from msgspec.structs import replace

from tests.host.chat import Chat
from tests.hosting import FakeClock
from tests.players.night_tables import any_deal, meant, turn_of
from tests.players.tables import heard, spoken
from wolfmoot import Game
from wolfmoot.languages import LANGUAGES, catalogue
from wolfmoot.players import NAMES
from wolfmoot.players.sharp.one_night.lines import line
from wolfmoot.rules.one_night.roles import ROLES


def misheard(speeches, language, draw):
    faults = []
    for speaker, speech in speeches:
        for names in (None, draw.sample(NAMES, 10)):
            text = spoken(speech, language, names)
            if set(got := heard(text, speaker, names)) != set(meant(speech)):
                faults.append(f"{text} -> {got}")
    return faults


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_wording_is_heard_as_it_was_meant(language):
    draw, words = random.Random(1), catalogue(language)
    speeches = []
    for key in words.names("say-night-"):
        topic = key.removeprefix("say-night-")
        # The parser gives these two roles a meaning of their own: a player's side.
        roles = ("villager", "werewolf", draw.choice(list(ROLES)))
        wordings = {spoken([line(topic, 2, 3, 4, role=role)], language): role for role in roles}
        for role in wordings.values():
            places = (2, "c2") if topic == "drank-it" else draw.sample(range(2, 11), 3)
            said = line(topic, *places, role=role, number=4)
            speeches += [(1, [replace(said, wording=n)]) for n in range(len(words.attributes(key)))]

    assert misheard(speeches, language, draw) == []


@pytest.fixture(scope="module")
def speeches():
    """All that is said in some whole games on random decks."""
    draw, said = random.Random(2), []
    for number in range(10):
        game = Game("one-night", deal=any_deal(draw, draw.randint(3, 7)), seed=number)
        while game.view(1).scene.phase != "execution":
            for seat in dict.fromkeys(prompt.seat for prompt in game.prompts):
                turn = turn_of(game, seat, str(number))
                if turn.speech:
                    said.append((seat, turn.speech))
                    game.say(seat, spoken(turn.speech, "en"))
                for prompt, answer in turn.answers:
                    game.answer(seat, prompt.kind, *answer)
    return said


@pytest.mark.parametrize("language", LANGUAGES)
def test_whole_messages_are_heard_as_they_were_meant(speeches, language):
    assert len(speeches) > 70
    assert misheard(speeches, language, random.Random(3)) == []


async def test_at_a_hosted_table_they_answer_a_person_and_wait_for_them(tmp_path):
    async with Chat().hosted(tmp_path, FakeClock()) as chat:
        commands = ("set night quick", "set bot_level sharp", "addbot 3")
        deal = ("villager", "seer", "werewolf", "robber")
        await chat.deal(*deal, people=1, game="one-night", commands=commands)
        for _ in range(5):
            await chat.wait(2)
        before = len(chat.public())

        await chat.type("Ann", "I'm a villager. Vote #3.")
        for _ in range(10):
            await chat.wait(2)

        assert len(chat.public()) >= before + 3
        assert (await chat.moment()).history.scene.phase == "discussion"
        await chat.press("Ann", "Ready")
        for _ in range(20):
            await chat.wait(2)
        assert (await chat.moment()).history.scene.phase == "execution"
