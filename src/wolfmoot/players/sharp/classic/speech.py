"""A speech: the speaker's own role, and then its suspect."""

from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import claims, pack
from wolfmoot.players.sharp.classic.mind import Mind
from wolfmoot.rules.classic.floor import Sort
from wolfmoot.rules.core.statements import Remark


def speech(mind: Mind, sort: Sort) -> list[Remark]:
    said = claims.disclosure(mind, sort)
    if sort != "speech":
        return [*said, remark(sort)]
    mind = mind.having_said(said)
    if mind.is_wolf:
        return [*said, remark("suspect", pack.suspect(mind, mind.others))]
    return [*said, remark("suspect", mind.best(mind.others, mind.case_against(mind.belief)))]
