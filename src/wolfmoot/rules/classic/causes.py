"""The causes of death that more than one role has to do with. A role can declare its own."""

from msgspec import Struct


class Cause(Struct, frozen=True, omit_defaults=True):
    """How a seat dies. Worded by the catalogue entry `died-<name>`."""

    name: str
    shot: bool = True
    """Whether a shooter who dies so may shoot."""
    last_words: bool = False
    """Whether it gives last words. The dead of the first dawn have them anyway."""


ATTACK = Cause("attack")
POISON = Cause("poison", shot=False)
EXILE = Cause("exile", last_words=True)
SHOT = Cause("shot")
