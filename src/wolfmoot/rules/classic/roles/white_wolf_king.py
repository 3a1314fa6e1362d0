"""The white wolf king may always self-destruct, and must take someone along when he does."""

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.roles.werewolf import Wolf
from wolfmoot.rules.core.types import Seat


class WhiteWolfKing(Wolf):
    id = "white_wolf_king"
    extra = True

    def offer(self, play: ClassicPlay, seat: Seat) -> None:
        others = play.others(seat)
        play.ask(
            "explode",
            [seat],
            others,
            where="private",
            time=None,
            topic="explode-with",
            confirm=others,
        )
