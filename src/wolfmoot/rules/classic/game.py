"""Classic's decks and settings, and the order of each night and day."""

from collections import Counter
from collections.abc import Sequence

from wolfmoot.rules.classic import boards, settings
from wolfmoot.rules.classic.dawn import Dawn
from wolfmoot.rules.classic.election import Election, Resumption
from wolfmoot.rules.classic.exile import Exile
from wolfmoot.rules.classic.free_talk import FreeTalk
from wolfmoot.rules.classic.night import next_night
from wolfmoot.rules.classic.notes import ClassicNotes, ClassicPlay, ClassicStep
from wolfmoot.rules.classic.pack import gather_pack
from wolfmoot.rules.classic.role import ClassicRole, Wave
from wolfmoot.rules.classic.roles import ROLES
from wolfmoot.rules.classic.speeches import SpeakingOrder
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import COMMON, Options
from wolfmoot.rules.core.types import Refused, RoleId


class Opening(ClassicStep, frozen=True, tag="classic_opening"):
    def begin(self, play: ClassicPlay) -> None:
        if not any(ROLES[role].delays_pack for role in play.state.deal):
            gather_pack(play)
        play.plan(Dusk())


class Dusk(ClassicStep, frozen=True, tag="classic_dusk"):
    """Lays out a night and its day. Deaths, ties and duels add their own steps as they come."""

    def begin(self, play: ClassicPlay) -> None:
        election: list[ClassicStep] = []
        if play[settings.SHERIFF] and play.state.day == 0:
            election = [Election()]
        elif play.notes.postponed and play.state.day == 1:
            election = [Resumption()]
        talk = FreeTalk() if play[settings.DAY_TALK] == "free" else SpeakingOrder()
        play.plan(*next_night(play), *election, Dawn(), talk, Exile(), Dusk())


class Classic(Rules):
    name = "classic"
    fewest, most = min(boards.BY_PLAYERS), max(boards.BY_PLAYERS)
    roles: dict[RoleId, ClassicRole] = ROLES
    night_order = tuple(
        tuple(role.id for role in ROLES.values() if role.wakes is waking) for waking in Wave
    )
    settings = (boards.BOARD, *COMMON, *settings.HOUSE_RULES, *settings.TIMERS)

    def deck(self, players: int, options: Options) -> tuple[RoleId, ...]:
        board = boards.chosen(options)
        return self.ordered(board.deck if board else boards.BY_PLAYERS[players])

    def seats(self, options: Options) -> range:
        board = boards.chosen(options)
        return range(len(board.deck), len(board.deck) + 1) if board else super().seats(options)

    def implied(self, options: Options) -> Options:
        board = boards.chosen(options)
        brought = board.options if board else {}
        tournament = settings.TOURNAMENT.of({**brought, **options})
        return {**brought, **settings.TOURNAMENT_RULES} if tournament else brought

    def check_roles(self, deck: Sequence[RoleId], options: Options) -> None:
        sides = Counter(ROLES[role].side for role in deck)
        for side in ("wolf", "god", "villager"):
            if not sides[side]:
                raise Refused(f"deck-needs-{side}")
        good = len(deck) - sides["wolf"]
        if sides["wolf"] >= good:
            raise Refused("too-many-wolves", wolves=sides["wolf"], good=good)

    def opening(self) -> tuple[ClassicNotes, Opening]:
        return ClassicNotes(), Opening()


CLASSIC = Classic()
