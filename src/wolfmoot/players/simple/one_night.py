"""The simple player in One Night."""

from wolfmoot.players.draws import chance, offered, unanswered
from wolfmoot.players.night_story import last_known_role, true_story
from wolfmoot.players.remarks import remark, worded
from wolfmoot.players.simple.hearsay import Hearsay
from wolfmoot.players.turn import Situation, Turn
from wolfmoot.rules.core.events import Said
from wolfmoot.rules.core.prompts import Answer, Prompt
from wolfmoot.rules.core.statements import Robbed, Saw
from wolfmoot.rules.core.types import PASS, RoleId, Seat
from wolfmoot.rules.core.view import View
from wolfmoot.rules.one_night.role import VILLAGE, WOLVES
from wolfmoot.rules.one_night.roles import ROLES


def take_turn(situation: Situation) -> Turn:
    view = situation.view
    prompts = [prompt for prompt in unanswered(situation) if prompt.deadline is not None]
    if any(prompt.kind == "discuss" for prompt in prompts) and not _has_spoken(view):
        honest = ROLES[view.role].team == VILLAGE
        return Turn(speech=worded(situation, true_story(view) if honest else [remark("villager")]))
    return Turn(answers=tuple((prompt, _answer(situation, prompt)) for prompt in prompts))


def _has_spoken(view: View) -> bool:
    return any(isinstance(event, Said) and event.seat == view.seat for event in view.events)


def _answer(situation: Situation, prompt: Prompt) -> Answer:
    draw = chance(situation, prompt.topic)
    if prompt.kind == "vote":
        candidates = offered(prompt)
        return (str(draw.pick(_suspects(situation.view, candidates) or candidates)),)
    return draw.pick([answer for answer in prompt.answers if answer != (PASS,)] or prompt.answers)


def _suspects(view: View, candidates: list[Seat]) -> list[Seat]:
    seen = {place for place, label in view.shown if _is_wolf(label)}
    if ROLES[last_known_role(view)].team == WOLVES:
        return [seat for seat in candidates if str(seat) not in seen]
    for speaker, said in view.heard:
        if isinstance(said, Saw) and _is_wolf(said.role):
            seen.add(said.place)
        elif isinstance(said, Robbed) and said.role and _is_wolf(said.role):
            seen.add(str(speaker))  # A robber sees the card once it is his own.
    reported = Hearsay(view).wolves
    return [seat for seat in candidates if str(seat) in seen or seat in reported]


def _is_wolf(face: RoleId) -> bool:
    return face in ROLES and ROLES[face].wolf
