"""A role cannot be added that sharp players would misread without anyone noticing.

A failure here names what they have yet to be taught. Teach them, or say below why it cannot matter.
"""

from typing import ClassVar

import pytest

from wolfmoot.players import facts, knowledge
from wolfmoot.players.sharp.classic import AS_WOLF, DECISIONS, reader
from wolfmoot.rules.classic import CLASSIC
from wolfmoot.rules.classic.role import GOOD, WOLVES, ClassicRole, Wave
from wolfmoot.rules.classic.roles.werewolf import Wolf
from wolfmoot.rules.core.events import Event

READ_AS_NEEDED = {
    *("attack_seen", "saved", "dreamed", "juggled", "picked", "kill_decided"),
    *("exile_tied", "speeches_opened"),
}
"""The events that a decision looks up for itself."""
IGNORED = {
    "it only repeats the seat's own choice": "guarded cursed charmed haunted struck",
    "it only explains a prompt that does not come": "frightened sealed attack_barred "
    "self_save_barred disarmed",
    "the scene shows it": "election_called stood election_tied election_postponed election_resumed "
    "elected nobody_elected sheriff_asked hushed nobody_exiled",
    "the death that follows is read": "reprieve_ended",
    "a team-mate's card changes no choice": "packmate",
}

FACTS = {
    *("id", "team", "side", "most", "seen_as_wolf", "meets_pack", "shoots", "wakes", "asks"),
    *("turns", "reflects", "seals", "learns", "tells"),
    # What these decide shows in the prompts.
    *("attackable", "delays_pack", "wakes_once", "self_destructs", "takes_along", "extra"),
    "first_night",
}


def power(*powers):
    return lambda role: facts.power_of(role.id) in powers or bool({*powers} & {*role.asks[:1]})


def telling(*kinds):
    return lambda role: any(tag(event) in kinds for event in (*role.learns, *role.tells))


def either(*tests):
    return lambda role: any(test(role) for test in tests)


HOOKS = {
    **dict.fromkeys(("wake", "chose", "touches"), lambda role: bool(role.asks)),
    **dict.fromkeys(("offer", "offer_taken"), either(power("duel"), lambda r: isinstance(r, Wolf))),
    **dict.fromkeys(("wave", "could_shoot", "has_shot", "inspected_as"), power("learn")),
    "sees": power("check", "inspect", "learn"),
    "informs": either(power("bind", "frighten", "grave"), telling("pack_seen")),
    "plays_for": power("bind", "follow"),
    "founds": power("bind"),
    "dusk": lambda role: role.seals,
    "aimed_at": lambda role: role.reflects,
    "survives": either(power("hunt"), telling("reprieved"), lambda role: role.reflects),
    "dawned": telling("reprieved"),
    "votes_against": power("curse"),
    "survives_exile": telling("pardoned", "reprieved"),
    "brings": power("charm", "dream", "bind"),
    "witnesses": either(power("grave"), lambda role: role.turns),
}
"""For each moment at which a role can act, the facts by which the players allow for it."""


def tag(event):
    return event.__struct_config__.tag


def classic_events(base=Event):
    for event in base.__subclasses__():
        if event.__module__.startswith("wolfmoot.rules.classic"):
            yield event
        yield from classic_events(event)


def unread(events):
    read = {tag(event) for event in (*reader.HANDLERS, *knowledge.HANDLERS)} | READ_AS_NEEDED
    return sorted({tag(event) for event in events} - read - {*" ".join(IGNORED.values()).split()})


def misread(role):
    """All that the players would get wrong about a role."""
    wolf = role.side == "wolf"
    decided = {*DECISIONS, *(AS_WOLF if wolf else ())}
    yield from (f"prompt {kind}" for kind in role.asks if kind not in decided)
    yield from (f"event {kind}" for kind in unread((*role.learns, *role.tells)))
    for name in (name for name in dir(role) if not name.startswith("_")):
        if not callable(value := getattr(type(role), name)):
            if name not in FACTS:
                yield f"fact {name}"
        elif value is not getattr(ClassicRole, name, None) and not HOOKS.get(name, no)(role):
            yield f"hook {name}"
    assumed = {
        "only a wolf looks like one": wolf or not role.seen_as_wolf,
        "only a wolf meets the pack": wolf or not role.meets_pack,
        "a god has one card": role.side != "god" or role.most == 1,
        "only a villager turns, and only one": not role.turns or turners(role) == ["villager"],
        "a role has one power of its own": len(role.asks) < 2 or role.asks[0] == facts.LEARN,
        "a team is the side's, a model's or a couple's": role.team == (WOLVES if wolf else GOOD)
        or power("bind", "follow")(role),
    }
    yield from (assumption for assumption, holds in assumed.items() if not holds)


def no(role):
    return False


def turners(role):
    return [other.side for other in (CLASSIC.roles | {role.id: role}).values() if other.turns]


@pytest.mark.parametrize("role", CLASSIC.roles)
def test_the_role_is_understood(role):
    assert list(misread(CLASSIC.roles[role])) == []


def test_every_event_is_read_or_knowingly_ignored():
    events = list(classic_events())
    assert unread(events) == []
    excused = {*" ".join(IGNORED.values()).split(), *READ_AS_NEEDED}
    assert excused <= {tag(event) for event in events}


def test_a_planted_role_is_found_out():
    class Sniffed:
        __struct_config__ = type("Config", (), {"tag": "sniffed"})

    class Bear(ClassicRole):
        id = "bear"
        side = "god"
        seen_as_wolf = True
        wakes = Wave.WITH_PACK
        asks = ("sniff",)
        learns = (Sniffed,)
        growls: ClassVar[bool] = True

        def brings(self, play, seat, dying, cause):
            return {}

    assert list(misread(Bear())) == [
        "prompt sniff",
        "event sniffed",
        "hook brings",
        "fact growls",
        "only a wolf looks like one",
    ]
