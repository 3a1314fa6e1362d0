"""The night's kill: a wolf says what it would do, and lets a person in the pack decide."""

from wolfmoot.players.draws import offered
from wolfmoot.players.remarks import remark, worded
from wolfmoot.players.sharp.classic import pack
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.players.turn import Turn
from wolfmoot.rules.classic.night import Picked
from wolfmoot.rules.classic.settings import WOLF_WIN
from wolfmoot.rules.core.events import Nightfall
from wolfmoot.rules.core.prompts import Prompt
from wolfmoot.rules.core.statements import Remark
from wolfmoot.rules.core.words import PASS, Seat


def take_turn(mind: Mind, prompt: Prompt) -> Turn:
    return Turn(answers=((prompt, (str(pack.victim(mind, offered(prompt))),)),))
