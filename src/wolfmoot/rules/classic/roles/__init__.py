"""Internal. The roster: one file for each role, in the order in which decks and help list them."""

from wolfmoot.rules.classic.role import ROLES
from wolfmoot.rules.classic.roles.guard import Guard
from wolfmoot.rules.classic.roles.hunter import Hunter
from wolfmoot.rules.classic.roles.idiot import Idiot
from wolfmoot.rules.classic.roles.knight import Knight
from wolfmoot.rules.classic.roles.seer import Seer
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.classic.roles.werewolf import Werewolf
from wolfmoot.rules.classic.roles.white_wolf_king import WhiteWolfKing
from wolfmoot.rules.classic.roles.witch import Witch
from wolfmoot.rules.classic.roles.wolf_king import WolfKing

__all__ = ["ROLES"]

_ROSTER = (
    Werewolf(),
    WolfKing(),
    WhiteWolfKing(),
    Seer(),
    Witch(),
    Knight(),
    Hunter(),
    Guard(),
    Idiot(),
    Villager(),
)
ROLES.update({role.id: role for role in _ROSTER})
