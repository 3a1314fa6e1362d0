"""What must hold in every Classic game after every input, whatever its deck."""

from wolfmoot.rules.classic.notes import ClassicPlay
from wolfmoot.rules.classic.resolver import is_blocked
from wolfmoot.rules.classic.role import GOOD, WOLVES, roles_at

_ANYONES = ("kill", "shoot", "explode", "withdraw")


def check(state, told):
    play = ClassicPlay(state, 0)
    roles = dict(roles_at(play, state.seats))
    _check_prompts(play, roles)
    _check_rooms(play, roles, told)
    if state.ending:
        _check_ending(state, roles)
    else:
        assert any(roles[seat].side == "wolf" for seat in state.alive), "no wolf, and no end"
        assert [death.seat for death in state.deaths] == list(state.dead), "a death has no cause"


def _check_prompts(play, roles):
    state = play.state
    for question in state.questions:
        for seat in question.seats:
            if question.where == "private" and question.kind not in _ANYONES:
                assert question.kind in roles[seat].asks, "a role's facts leave out a prompt"
            if question.kind not in ("last_words", "shoot", "badge"):
                assert seat in state.alive, "the dead are asked to act"
            if state.step.dark and state.step.__struct_config__.tag != "first_wave":
                assert not is_blocked(play, seat), "a blocked player is prompted"


def _check_rooms(play, roles, told):
    state = play.state
    assert all(roles[seat].side == "wolf" for seat in state.den), "the den holds a good player"
    for item in told:
        if item.event.kind == "pack_met" and not all(roles[s].meets_pack for s in item.seats):
            dealt = {s for s in state.alive if roles[s].meets_pack and s not in play.notes.turned}
            assert not dealt, "a lone wolf has met the pack"
    if (room := state.room("lovers")) and len(alive := set(room.seats) - set(state.dead)) == 1:
        # Only a dawn that is due, or the blood moon's last night, can part them.
        (left,) = alive
        assert left in play.notes.overnight or left in play.notes.shown, "a lover lives on alone"


def _check_ending(state, roles):
    ending = state.ending
    (winner,) = (verdict.team for verdict in ending.verdicts if verdict.won)
    assert set(ending.teams) <= {verdict.team for verdict in ending.verdicts}, "a team is unjudged"
    assert ending.winners == tuple(s for s in state.seats if ending.teams[s - 1] == winner)
    wolves = [seat for seat in state.alive if roles[seat].side == "wolf"]
    assert (winner == GOOD) == (not wolves), "the good side has won against a living wolf"
    if winner not in (GOOD, WOLVES):
        assert set(state.alive) <= set(ending.winners), "a third team has won too early"
