"""Only a player's own words are heard, whatever markup their chat wraps them in."""

import pytest

from tests.contract.evening import evening
from tests.contract.venues import CHATS
from wolfmoot.rules.core.events import Said, Told
from wolfmoot.talk import hear

STRIKE = {"slack": "~", "discord": "~~"}
BOLD = {"slack": "*", "discord": "**"}
# What is typed, and the plain words that it amounts to.
MEANT = {
    "> I'm the seer": "",
    ">>> Ann said\nI'm the seer": "",
    "> I'm the seer\nCat is a wolf": "Cat is a wolf",
    "{strike}I'm the seer{strike}": "",
    "{strike}I'm the seer{strike} I'm the robber": "I'm the robber",
    "I'm the {bold}seer{bold}": "I'm the seer",
    "_I'm the seer_": "I'm the seer",
    "Cat is a 🐺": "Cat is a wolf",
    "Cat是🐺": "Cat is a wolf",
    "👋🏽 I'm the seer": "I'm the seer",
}


@pytest.mark.parametrize("name", CHATS)
async def test_quotes_and_struck_text_are_not_heard_and_emoji_are(tmp_path, name):
    async with evening(tmp_path, name) as table:
        await table.gather("one-night", 3)
        await table.start()
        await table.play(until=lambda: not table.state.step.dark)
        await table.wait()

        heard = {}
        for typed in MEANT:
            before = len(table.journal)
            text = typed.format(strike=STRIKE[name], bold=BOLD[name])
            await table.venue.people[2].type(table.venue.channel, text)
            # Events keep their order, so the answer to this comes after the talk is heard.
            await table.venue.command(2, "me")
            await table.settle()
            told = (entry.event for entry in table.journal[before:] if isinstance(entry, Told))
            heard[typed] = tuple(
                s for said in told if isinstance(said, Said) for s in said.statements
            )

        names = [player.name for player in table.table.players]
        assert heard == {
            typed: hear(words, speaker=2, names=names) for typed, words in MEANT.items()
        }
        assert sum(map(bool, heard.values())) == sum(map(bool, MEANT.values()))
