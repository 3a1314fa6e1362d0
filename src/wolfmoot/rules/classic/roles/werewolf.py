"""The werewolf kills with the pack and, where the table allows it, may self-destruct."""

from typing import ClassVar, Literal

from wolfmoot.rules.classic.causes import Cause
from wolfmoot.rules.classic.death import die
from wolfmoot.rules.classic.election import blast_postpones
from wolfmoot.rules.classic.notes import ClassicPlay, doom, show
from wolfmoot.rules.classic.role import WOLVES, Choice, ClassicRole, Occasion, Wave
from wolfmoot.rules.classic.settings import CAMPAIGN_SELF_DESTRUCT, SELF_DESTRUCT
from wolfmoot.rules.classic.speeches import end_day
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.scene import Scene
from wolfmoot.rules.core.types import RoleId, Seat

BLAST = Cause("self-destruct", shot=False)
TAKEN = Cause("taken")


class Exploded(Event, frozen=True, tag="exploded"):
    seat: Seat
    role: RoleId
    target: Seat | None
    """Whoever is taken along, by a wolf who can do that."""

    def mark(self, scene: Scene) -> None:
        scene.revealed[self.seat] = self.role


class Wolf(ClassicRole):
    """What wolves have in common, unless a role says otherwise."""

    team = WOLVES
    side = "wolf"
    seen_as_wolf = True
    meets_pack = True
    wakes: ClassVar[Wave | None] = Wave.WITH_PACK
    self_destructs: ClassVar[Literal["never", "by-setting", "always"]] = "by-setting"
    """Whether it may during the day's talk. The election has a setting of its own."""
    takes_along: ClassVar[bool] = False

    def offer(self, play: ClassicPlay, seat: Seat, occasion: Occasion) -> None:
        if occasion == "campaign":
            allowed = play[CAMPAIGN_SELF_DESTRUCT] != "off"
            topic = "explode-postpone" if blast_postpones(play) else "explode-campaign"
        else:
            allowed = play[SELF_DESTRUCT] or self.self_destructs == "always"
            topic = "explode"
        if allowed and self.self_destructs != "never":
            choices = play.others(seat) if self.takes_along else ["yes"]
            topic += "-with" * self.takes_along
            play.ask(
                "explode", [seat], choices, where="private", time=None, topic=topic, confirm=choices
            )

    def offer_taken(self, play: ClassicPlay, choice: Choice) -> None:
        show(play, choice.seat)
        play.announce(Exploded(choice.seat, self.id, choice.target))
        doom(play, choice.seat, BLAST)
        if choice.target:
            doom(play, choice.target, TAKEN)
        end_day(play)
        die(play)


class LoneWolf(Wolf):
    """A wolf whom the pack does not know. The lone wolves form a pack once it is dead."""

    meets_pack = False
    self_destructs = "never"


class Werewolf(Wolf):
    id = "werewolf"
    most = 5
