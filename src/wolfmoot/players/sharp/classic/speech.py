from wolfmoot.players.remarks import remark
from wolfmoot.players.sharp.classic import claims, pack
def speech(mind, sort):
    said = claims.disclosure(mind, sort)
    mind = mind.having_said(said)
    if sort == "speech":
        t = pack.suspect(mind, mind.others) if mind.is_wolf else mind.best(mind.others, mind.case_against(mind.belief))
        said.append(remark("suspect", t))
    else: said.append(remark(sort))
    return said
