"""Internal. The roster: one file for each role, in the order in which decks and help list them."""

from wolfmoot.rules.classic.role import ROLES
from wolfmoot.rules.classic.roles.blood_moon import BloodMoon
from wolfmoot.rules.classic.roles.crow import Crow
from wolfmoot.rules.classic.roles.cupid import Cupid
from wolfmoot.rules.classic.roles.demon_hunter import DemonHunter
from wolfmoot.rules.classic.roles.dreamweaver import Dreamweaver
from wolfmoot.rules.classic.roles.gargoyle import Gargoyle
from wolfmoot.rules.classic.roles.ghost_rider import GhostRider
from wolfmoot.rules.classic.roles.gravekeeper import Gravekeeper
from wolfmoot.rules.classic.roles.guard import Guard
from wolfmoot.rules.classic.roles.half_blood import HalfBlood
from wolfmoot.rules.classic.roles.hidden_wolf import HiddenWolf
from wolfmoot.rules.classic.roles.hunter import Hunter
from wolfmoot.rules.classic.roles.idiot import Idiot
from wolfmoot.rules.classic.roles.knight import Knight
from wolfmoot.rules.classic.roles.magician import Magician
from wolfmoot.rules.classic.roles.mechanical_wolf import MechanicalWolf
from wolfmoot.rules.classic.roles.nightmare import Nightmare
from wolfmoot.rules.classic.roles.psychic import Psychic
from wolfmoot.rules.classic.roles.seer import Seer
from wolfmoot.rules.classic.roles.villager import Villager
from wolfmoot.rules.classic.roles.werewolf import Werewolf
from wolfmoot.rules.classic.roles.white_wolf_king import WhiteWolfKing
from wolfmoot.rules.classic.roles.wild_child import WildChild
from wolfmoot.rules.classic.roles.witch import Witch
from wolfmoot.rules.classic.roles.wolf_beauty import WolfBeauty
from wolfmoot.rules.classic.roles.wolf_king import WolfKing

__all__ = ["ROLES"]

_ROSTER = (
    Werewolf(),
    WolfKing(),
    WhiteWolfKing(),
    WolfBeauty(),
    Nightmare(),
    BloodMoon(),
    GhostRider(),
    Gargoyle(),
    HiddenWolf(),
    MechanicalWolf(),
    Seer(),
    Psychic(),
    Witch(),
    Knight(),
    Hunter(),
    Guard(),
    Idiot(),
    Dreamweaver(),
    Magician(),
    Gravekeeper(),
    DemonHunter(),
    Crow(),
    HalfBlood(),
    WildChild(),
    Cupid(),
    Villager(),
)
ROLES.update({role.id: role for role in _ROSTER})
