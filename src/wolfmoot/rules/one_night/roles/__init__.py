"""Internal. One Night's roles, a file each, and the one table of the order in which they wake."""

from wolfmoot.rules.core.types import RoleId
from wolfmoot.rules.one_night.role import NightRole
from wolfmoot.rules.one_night.roles.apprentice_seer import ApprenticeSeer
from wolfmoot.rules.one_night.roles.bodyguard import Bodyguard
from wolfmoot.rules.one_night.roles.doppelganger import Doppelganger
from wolfmoot.rules.one_night.roles.dream_wolf import DreamWolf
from wolfmoot.rules.one_night.roles.drunk import Drunk
from wolfmoot.rules.one_night.roles.hunter import Hunter
from wolfmoot.rules.one_night.roles.insomniac import Insomniac
from wolfmoot.rules.one_night.roles.investigator import Investigator
from wolfmoot.rules.one_night.roles.mason import Mason
from wolfmoot.rules.one_night.roles.minion import Minion
from wolfmoot.rules.one_night.roles.mystic_wolf import MysticWolf
from wolfmoot.rules.one_night.roles.revealer import Revealer
from wolfmoot.rules.one_night.roles.robber import Robber
from wolfmoot.rules.one_night.roles.seer import Seer
from wolfmoot.rules.one_night.roles.sentinel import Sentinel
from wolfmoot.rules.one_night.roles.tanner import Tanner
from wolfmoot.rules.one_night.roles.troublemaker import Troublemaker
from wolfmoot.rules.one_night.roles.village_idiot import VillageIdiot
from wolfmoot.rules.one_night.roles.villager import Villager
from wolfmoot.rules.one_night.roles.werewolf import Werewolf
from wolfmoot.rules.one_night.roles.witch import Witch

# A stage's players are asked together. Running games store a stage's index.
STAGES: tuple[tuple[NightRole, ...], ...] = (
    (Sentinel(),),
    (Doppelganger(),),
    (
        Werewolf(),
        MysticWolf(),
        Minion(),
        Mason(),
        Seer(),
        ApprenticeSeer(),
        Investigator(),
        Robber(),
        Witch(),
        Troublemaker(),
        VillageIdiot(),
        Drunk(),
        Insomniac(),
        Revealer(),
    ),
)
SLEEPERS = (DreamWolf(), Hunter(), Bodyguard(), Tanner(), Villager())

WAKERS = tuple(role for stage in STAGES for role in stage)
ROLES: dict[RoleId, NightRole] = {role.id: role for role in (*WAKERS, *SLEEPERS)}
