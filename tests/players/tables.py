"""Ways to put computer players at a table."""

from wolfmoot.model.message import plain
from wolfmoot.model.table import Player
from wolfmoot.talk import hear
from wolfmoot.wording.events import remark
from wolfmoot.wording.voice import Voice


def spoken(speech, language, names=None):
    """A speech as the table reads it. Without names, seats go by number."""
    voice = Voice(language, [Player(name, bot=True) for name in names or ()])
    return plain(voice.run_on(remark(said, language) for said in speech))


def heard(text, speaker, names=None):
    names = names or [f"Player {seat}" for seat in range(1, 13)]
    return tuple(hear(text, speaker=speaker, names=names))
