"""The hidden wolf is a lone wolf who knows the pack, and whom the seer sees as good."""

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.pack import Packmate
from wolfmoot.rules.classic.role import roles_at
from wolfmoot.rules.classic.roles.werewolf import LoneWolf
from wolfmoot.rules.core.events import Event
from wolfmoot.rules.core.types import Seat


class PackSeen(Event, frozen=True, tag="pack_seen"):
    seats: tuple[Seat, ...]


class HiddenWolf(LoneWolf):
    id = "hidden_wolf"
    seen_as_wolf = False
    wakes = None
    learns = (PackSeen, Packmate)
    extra = True

    def informs(self, play: ClassicPlay, seat: Seat) -> None:
        pack = play.state.den
        if play.state.day == 1 and seat not in pack:
            play.confide(seat, PackSeen(pack))
            for wolf, role in roles_at(play, pack):
                play.confide(seat, Packmate(wolf, role.id))
