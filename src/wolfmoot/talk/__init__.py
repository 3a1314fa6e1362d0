"""Internal. Table talk: typed text to statements and cues.

`parser` takes a message through these steps, a module each:

1. `markup` drops what is quoted or struck out, and `spelling` puts the rest in one spelling.
2. `references` turns each seat, centre card, role and verdict into a one-character `marks` mark.
   `wordlike` tells it where a name is only words.
3. `dialogue` spells out "you" and a bare answer.
4. `clauses` cuts it up, mutes what is not asserted, and matches each language's rules.
5. `listener` turns the matches into statements, and remembers who is being spoken of.

`questions` and `cues` read the marked text for what it carries without asserting it.

All that is particular to a language is in its own package, written as `grammar` describes.
"""

from wolfmoot.talk.parser import Heard, hear, listen, listen_in_den

__all__ = ["Heard", "hear", "listen", "listen_in_den"]
