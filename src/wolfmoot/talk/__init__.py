"""Internal. Table talk: typed text to statements.

A message goes through four steps, a module each:

1. `spelling` puts it in one spelling.
2. `references` turns each seat, centre card, role and verdict into a one-character `marks` mark.
3. `parser` cuts it into clauses, mutes what is not asserted, and matches each language's rules.
4. `listener` turns the matches into statements, and remembers who is being spoken of.

`cues` finds what else the marked text carries, such as a question.

All that is particular to a language is in its own package, written as `grammar` describes.
"""

from wolfmoot.talk.parser import Heard, hear, listen, listen_in_den

__all__ = ["Heard", "hear", "listen", "listen_in_den"]
