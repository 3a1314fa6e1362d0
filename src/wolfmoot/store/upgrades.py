"""Pure functions that bring the documents of earlier formats up to the present one."""

from typing import Any

Document = dict[str, Any]

# Format 1 kept a table's fields flat. For each group of format 2: their names now, and then.
_GROUPED = {
    "journal": {"length": "entries"} | {n: n for n in ("restarted_at", "erasures")},
    "computer": {
        "seed": "bot_seed",
        "due": "bots_at",
        "quiet_until": "quiet_until",
        "taken": "bot_turns",
    },
    "progress": {name: name for name in ("dawned", "answered_on", "unreachable")},
}
_SPENT = {"save": "antidote_spent", "poison": "poison_spent"}


def table_of_format_1(fields: Document) -> Document:
    for group, names in _GROUPED.items():
        fields[group] = {new: fields.pop(old) for new, old in names.items() if old in fields}
    return fields


def state_before_format_3(state: Document) -> Document:
    """Gives a Classic game its named den, its roles' marks, and its night as intents."""
    if den := state.pop("den", None):
        state["rooms"] = [{"name": "den", "seats": den}]
    if state["notes"]["game"] != "classic":
        return state
    state["marks"] = [mark for deed in state.get("log", ()) if (mark := _mark(deed, state["day"]))]
    notes, dead = state["notes"], state.get("dead", ())
    intents = [_intent("protect", seat) for seat in notes.pop("rescues", ())]
    if victim := notes.get("attacked"):
        intents.append(_intent("harm", victim, cause=_cause("attack"), kind="attack"))
    dooms, overnight = {}, {}
    for seat, name in notes.get("dooms", {}).items():
        if int(seat) in dead or name not in ("attack", "poison"):
            dooms[seat] = _cause(name)
        elif state["step"]["step"] == "classic_night":
            intents.append(_intent("harm", int(seat), cause=_cause(name), kind=name))
        else:
            overnight[seat] = _cause(name)
    notes |= {"intents": intents, "dooms": dooms, "overnight": overnight}
    return state


def _mark(deed: Document, today: int) -> Document | None:
    """What a role remembered by reading this entry of the log."""
    if deed["act"] in _SPENT:
        lasts = {"mark": _SPENT[deed["act"]]}
    elif deed["act"] == "guard" and deed["day"] + 1 >= today:
        lasts = {"mark": "last_pick", "until": deed["day"] + 1}
    else:
        return None
    source, holder = map(int, deed["places"])
    return {**lasts, "holder": holder, "source": source}


def _intent(act: str, target: int, **more: object) -> Document:
    return {"intent": act, "source": 0, "target": target, **more}


def _cause(name: str) -> Document:
    return {"name": name, "shot": name not in ("poison", "self-destruct")}
