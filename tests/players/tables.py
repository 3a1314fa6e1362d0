"""Ways to put computer players at a table."""

from tests.rules.classic.village import Village
from wolfmoot.model.message import plain
from wolfmoot.model.table import Player
from wolfmoot.players import Situation, take_turn
from wolfmoot.talk import hear
from wolfmoot.wording.events import remark
from wolfmoot.wording.translator import Translator


def spoken(speech, language, names=None):
    """A speech as the table reads it. Without names, seats go by number.

    People hold the even seats, since Korean names them otherwise than computer players.
    """
    players = [Player(name, bot=seat % 2 == 1) for seat, name in enumerate(names or (), 1)]
    translator = Translator(language, players)
    return plain(translator.run_on(remark(said, language) for said in speech))


def heard(text, speaker, names=None):
    names = names or [f"Player {seat}" for seat in range(1, 13)]
    return tuple(hear(text, speaker=speaker, names=names))


class Scripted(Village):
    """A Classic game told move by move, in which any seat can be asked what it would do."""

    def turn(self, level, seat, *, bots=None, now=None, seed="seed"):
        everyone = range(1, self.scene.players + 1)
        return take_turn(level, Situation(self.view(seat), frozenset(bots or everyone), seed, now))

    def choice(self, level, seat, kind, **situation):
        """None if it would let the prompt be."""
        answers = self.turn(level, seat, **situation).answers
        return next((choice for prompt, (choice,) in answers if prompt.kind == kind), None)

    def talk(self, words, until=None):
        """Each key says its words at once. Then the speeches run on to a seat, or to the vote."""
        self.last_words()
        for seat, text in words.items():
            self.say(seat, text)
        self.speeches_until(until) if until else self.speeches()


def meant(turn):
    """A turn's speech as statements, such as "claim seer, wolf 2"."""
    return ", ".join(f"{s.kind} {s.subject}" for said in turn.speech for s in said.means)


def topics_of(remarks):
    return [said.topic for said in remarks]
