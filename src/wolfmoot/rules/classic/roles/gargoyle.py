"""The gargoyle is a lone wolf who learns one other player's exact role each night."""

from wolfmoot.rules.classic.roles.psychic import Inspector
from wolfmoot.rules.classic.roles.werewolf import LoneWolf


class Gargoyle(LoneWolf, Inspector):
    id = "gargoyle"
