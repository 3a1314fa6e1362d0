"""Villagers who play as careless people do. They use the public API alone."""

import random


class Silent:
    """Never says a word, and abstains."""

    def __init__(self, game, seed):
        self.game, self.draw = game, random.Random(seed)

    def act(self, seat):
        prompt = next((p for p in self.game.view(seat).prompts if p.answer is None), None)
        if prompt is None or prompt.deadline is None:
            return False
        others = [other for other in self.game.alive if other != seat]
        if prompt.choices == ("done",):
            self.game.say(seat, self.speech(others))
        self.game.answer(seat, prompt.kind, self.choice(seat, prompt.choices))
        return True

    def speech(self, others):
        return ""

    def choice(self, seat, choices):
        return choices[-1]


class Random(Silent):
    """Names anyone, and votes for anyone."""

    def speech(self, others):
        return f"I suspect #{self.draw.choice(others)}."

    def choice(self, seat, choices):
        seats = [choice for choice in choices if choice.isdecimal() and choice != str(seat)]
        return self.draw.choice(seats or choices)


class Boastful(Random):
    """Claims to be the seer, with made-up checks, or the witch."""

    def __init__(self, game, seed):
        super().__init__(game, seed)
        self.role = self.draw.choice(["seer", "witch"])

    def speech(self, others):
        verdict = self.draw.choice(["a wolf", "good", "good"]) if self.role == "seer" else "good"
        return f"I'm the {self.role}. #{self.draw.choice(others)} is {verdict}."


class Muddled(Random):
    """Has another role in every speech, and both accuses and clears the same player."""

    def speech(self, others):
        role, seat = self.draw.choice(["seer", "witch", "villager"]), self.draw.choice(others)
        verdicts = self.draw.sample([f"#{seat} is a wolf.", f"#{seat} is good."], 2)
        return " ".join([f"I'm the {role}.", *verdicts])


PEOPLE = {"silent": Silent, "random": Random, "boastful": Boastful, "muddled": Muddled}
