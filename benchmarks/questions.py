"""Puts one question to a sharp player by name, and tells whether it was answered."""

import random

from wolfmoot import Game
from wolfmoot.model.journal import Talk
from wolfmoot.players import NAMES

QUESTIONS = {
    "en": {
        "role": ("{}, what's your role?", "What are you, {}?", "{} are you the seer?"),
        "suspect": ("{}, who do you suspect?", "hey {}, who do you think is a wolf"),
        "reason": ("{}, why?", "Why do you think that, {}?"),
        "vote": ("{}, who are you voting for?", "{} who will you vote for today?"),
    },
    "zh-TW": {
        "role": ("{}你是什麼身分？", "{}，你是預言家嗎？"),
        "suspect": ("{}你懷疑誰？", "{}，你覺得誰是狼"),
        "reason": ("{}，為什麼？", "{}你的理由是什麼？"),
        "vote": ("{}你要投誰？", "{}，這輪投誰"),
    },
    "ko": {
        "role": ("{}님 직업이 뭐예요?", "{}, 무슨 역할이에요?"),
        "suspect": ("{}님은 누가 의심돼요?", "{} 누가 늑대 같아요?"),
        "reason": ("{}님 왜요?", "{}, 이유가 뭐예요?"),
        "vote": ("{}님 누구한테 투표할 거예요?", "{} 누구 찍을 거야?"),
    },
}


def answered(name, language, seed):
    """Seat 1 asks at a random moment of the first day. Is the next thing said an answer to it?"""
    draw = random.Random(seed)
    players = 9 if name == "classic" else 5
    names = draw.sample(NAMES, players)
    game = Game(name, players=players, seed=seed, names=names)
    while game.view(1).scene.phase not in ("speech", "discussion"):
        _next_turn(game)
    for _ in range(draw.randrange(players - 2)):
        _next_turn(game)
    if game.result or 1 not in game.alive or game.view(1).scene.dark:
        return answered(name, language, f"{seed}+")
    seat, about = draw.choice(game.alive[1:]), draw.choice([*QUESTIONS[language]])
    had_spoken = bool(_speeches(game, seat))
    game.say(1, draw.choice(QUESTIONS[language][about]).format(names[seat - 1]))
    before = len(_speeches(game, seat))
    game.autoplay(seat, "sharp")
    while not had_spoken and len(_speeches(game, seat)) == before and not game.result:
        _next_turn(game)
    return any(_answers(speech, about) for speech in _speeches(game, seat)[before : before + 1])


def _next_turn(game):
    waiting = [prompt.seat for prompt in game.prompts if prompt.answer is None]
    waiting.sort(key=lambda seat: len(_speeches(game, seat)))
    if not any(game.autoplay(seat, "sharp") for seat in waiting):
        game.expire()


def _speeches(game, seat):
    talk = (entry for entry in game._journal if isinstance(entry, Talk))
    return [entry.remarks for entry in talk if (entry.seat, entry.where) == (seat, "table")]


def _answers(speech, about):
    kinds = {statement.kind for said in speech for statement in said.means}
    topics = {said.topic for said in speech}
    if about == "role":
        return "claim" in kinds or "reply-no-role" in topics
    if about == "reason":
        return any(not said.means and said.topic != "to-asker" for said in speech)
    return "suspect" in kinds or bool(topics & {"night-reply-circle", "reply-decline"})
