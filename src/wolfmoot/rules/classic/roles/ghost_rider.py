"""The ghost rider takes no night harm, and once kills a good player who looks at or poisons him."""

from collections.abc import Iterator

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.intents import Harm, Intent, Look, NightHarm
from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.role import role_of
from wolfmoot.rules.classic.roles.werewolf import Wolf
from wolfmoot.rules.core.state import Mark
from wolfmoot.rules.core.types import Seat

REFLECTED = Cause("reflected")


class Reflection(Mark, frozen=True, tag="reflection"):
    pass


class GhostRider(Wolf):
    id = "ghost_rider"
    attackable = False
    reflects = True
    self_destructs = "never"
    extra = True

    def survives(self, play: ClassicPlay, seat: Seat, harm: NightHarm | None) -> bool:
        return harm is not None

    def aimed_at(self, play: ClassicPlay, intent: Intent) -> Iterator[Intent]:
        seat, source = intent.lands_on, intent.source
        provoked = isinstance(intent, Look) or (
            isinstance(intent, Harm) and intent.kind == "poison"
        )
        if provoked and role_of(play, source).side != "wolf" and not play.marks(Reflection, seat):
            play.mark(Reflection(source, seat))
            play.log("reflect", seat, source)
            yield Harm(REFLECTED, source=seat, target=source)
