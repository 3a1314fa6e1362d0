"""`voice` and `unmute`: a table's voice channel, and being heard in it again."""

from contextlib import suppress

from wolfmoot.host.commands import names, opening
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages import voice as words
from wolfmoot.host.surface import voice_of
from wolfmoot.host.tables import muting
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.message import Line
from wolfmoot.model.person import Person
from wolfmoot.model.request import Reply, Request
from wolfmoot.model.table import Table
from wolfmoot.model.voice import Presence, Tie, has_voice
from wolfmoot.rules.core.settings import VOICE_MUTE
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.store import mutes
from wolfmoot.structs import replace
from wolfmoot.wording import lobby
from wolfmoot.wording.phrase import Phrase, phrase, seats


def voice(ctx: Context) -> Reply:
    """Tie the table to the host's voice channel and seat the people there.

    `off` unties it. People also type a value of `voice_mute` here, which sets that too.
    """
    if voice_of(ctx.surface) is None and not ctx.request.in_browser:
        raise Refused("voice-needs-discord")
    switch = names.find("value", ("on", "off"), ctx.text or "on")
    mode = names.find(f"value-{VOICE_MUTE.name}", VOICE_MUTE.choices, ctx.text)
    if not (switch or mode):
        raise Refused("not-a-switch", name=ctx.translator.text(Phrase("command-voice")))
    locked = lock_for_voice(ctx)
    if switch == "off":
        locked.table = replace(locked.table, voice=None)
        return ctx.reply(Phrase("voice-untied"))
    if (presence := _presence(ctx, locked.table.channel.space)) is None:
        raise Refused("voice-unseen")
    if (there := presence.connected.get(ctx.person.account)) is None:
        raise Refused("voice-join-first")
    if mode:
        locked.table = replace(
            locked.table, options={**locked.table.options, VOICE_MUTE.name: mode}
        )
    left = locked.table.voice.left if locked.table.voice else ()
    tie = Tie(there.channel, left, gathering=True, forbidden=presence.forbids_muting(there.channel))
    locked.table = replace(locked.table, voice=tie)
    seated, said = gather(ctx, locked), []
    if seated:
        said.append(phrase("voice-seated", seats=seats(seated)))
    if locked.table.status == "lobby" and (unseated := _unseated(locked.table, presence)):
        said.append(phrase("voice-unseated", count=len(unseated)))
    return describe(ctx, *said)


def lock_for_voice(ctx: Context) -> LockedTable:
    """Lock the host's table. Muting is no rule of play, so it can be changed during a game too."""
    if not has_voice(ctx.lock().table.channel):
        raise Refused("voice-needs-discord")
    locked = ctx.lock_as_host()
    if ctx.is_guest:
        raise Refused("not-for-guests")
    if locked.table.status == "lobby":
        ctx.lock_lobby(host=True)
    if tie := locked.table.voice:
        locked.table = replace(locked.table, voice=replace(tie, stopped=False))
    return locked


def describe(ctx: Context, *said: Phrase) -> Reply:
    """Say how the table's voice stands and what it lacks, with buttons for the other settings."""
    table = ctx.read().table
    mode = VOICE_MUTE.of(table.options)
    buttons = tuple(
        ctx.buttons.press(f"set {VOICE_MUTE.name} {other}", Phrase(f"button-mute-{other}"))
        for other in VOICE_MUTE.choices
        if other != mode
    )
    rule = lobby.setting(VOICE_MUTE, mode), Phrase(f"voice-rule-{mode}")
    message = ctx.message(*words.standing(table), *said, *rule, buttons=buttons)
    presence, channel = _presence(ctx, table.channel.space), table.voice and table.voice.channel
    if mode != "off" and presence and channel and presence.lacking.get(channel):
        needs = words.needs(ctx.translator, presence, channel)
        message = replace(message, lines=(*message.lines, *needs))
    return Reply((message,), replaces=ctx.pressed)


def _presence(ctx: Context, space: str) -> Presence | None:
    # By the person, since a linked browser has no chat of its own.
    channels = voice_of(ctx.surfaces.get(ctx.person.surface))
    return channels.presence(space) if channels else None


# Seating


def carry_over(ctx: Context, old: Table, locked: LockedTable) -> None:
    """Tie a rematch as the old table was, and seat the newcomers unless a guest is in charge."""
    if old.voice:
        left = [token for token in old.voice.left if not old.seat_with(token)]
        if old.host and old.closed_because == "host-left":
            left.append(old.token(old.host))
        by_guest = old.is_visitor(ctx.person) or locked.table.guest_hosts
        tie = Tie(
            old.voice.channel, tuple(left), gathering=not by_guest, forbidden=old.voice.forbidden
        )
        locked.table = replace(locked.table, voice=tie)
        gather(ctx, locked)


def gather(ctx: Context, locked: LockedTable) -> list[Seat]:
    """Seat the people in the lobby's voice channel, as far as there is room.

    Where the channel cannot be seen from here, the process that sees it is left to do so.
    """
    table, seated = locked.table, []
    presence = _presence(ctx, table.channel.space)
    if not (presence and table.voice and table.voice.gathering):
        return []
    locked.table = replace(table, voice=replace(table.voice, gathering=False))
    for person in _unseated(table, presence) if table.status == "lobby" else ():
        if table.token(person) not in table.voice.left:
            request = Request(person, presence.connected[person.account].name, table.channel)
            theirs = Context(ctx.unit, request, ctx.surfaces, {}, ctx.prepared).at(table.code)
            with suppress(Refused):
                seated.append(opening.seat_sender(theirs, locked))
    return sorted(seated)


def _unseated(table: Table, presence: Presence) -> list[Person]:
    """The people in the table's voice channel who have no seat."""
    there = (
        Person(table.channel.surface, table.channel.space, account)
        for account, one in presence.connected.items()
        if table.voice and one.channel == table.voice.channel and not one.bot
    )
    return [person for person in there if not table.seat_of(person)]


# Unmuting


def unmute(ctx: Context) -> Reply:
    """Unmute the sender wherever they type it, or for a host the whole table.

    The button asks a host whom it is for. Its answers are `unmute me` and `unmute all`.
    """
    here = ctx.find()
    if voice_of(ctx.surface) is None and not (here and has_voice(here.table.channel)):
        raise Refused("voice-needs-discord")
    hosts = here and here.table.host == ctx.person and muting.mode(here.table) != "off"
    if hosts and ctx.pressed and not ctx.text:
        return _ask_whom(ctx)
    codes = {one.table.code for one in (here, *ctx.own_tables()) if one and one.table.voice}
    whole = codes if not ctx.pressed else {ctx.code} if ctx.words == ["all"] else set()
    said = [freed for code in sorted(codes) if (freed := _free(ctx.at(code), code in whole))]
    person, stuck = ctx.person, list[Line]()
    spaces = mutes.spaces_of(ctx.tx, person)
    ctx.unit.effects.unmuting |= {(person.surface, space) for space in (person.space, *spaces)}
    for space in spaces:
        stuck += _obstacle(ctx, space)
    if not (said or stuck):
        said.append(Phrase("unmute-lifting" if spaces else "unmute-not-ours"))
    message = ctx.message(*dict.fromkeys(said))
    return Reply((replace(message, lines=(*message.lines, *stuck)),), replaces=bool(ctx.text))


def _ask_whom(ctx: Context) -> Reply:
    press = ctx.buttons.press
    buttons = tuple(press(f"unmute {who}", Phrase(f"button-unmute-{who}")) for who in ("me", "all"))
    return replace(ctx.reply(Phrase("unmute-whom"), buttons=buttons), replaces=True)


def _free(ctx: Context, everyone: bool) -> Phrase | None:
    """Stop wanting the sender muted at one table, or if they host `everyone`. Says for how long."""
    locked = ctx.lock()
    table, tie = locked.table, locked.table.voice
    if tie is None or muting.mode(table) == "off" or not table.seat_of(ctx.person):
        return None
    if ctx.is_guest:
        return None
    if everyone and table.host == ctx.person:
        locked.table = replace(table, voice=replace(tie, stopped=True))
        return Phrase("unmute-all")
    freed = {**tie.freed, table.token(ctx.person): locked.game.day}
    locked.table = replace(table, voice=replace(tie, freed=freed))
    return Phrase("unmute-you")


def _obstacle(ctx: Context, space: str) -> tuple[Line, ...]:
    """What keeps the sender's mute in this server from being lifted, if anything."""
    if (presence := _presence(ctx, space)) is None:
        return ()
    translator = ctx.translator
    if (there := presence.connected.get(ctx.person.account)) is None:
        return translator.lines(Phrase("unmute-join-first"))
    if presence.lacking.get(there.channel):
        still = translator.lines(Phrase("voice-still-muted"))
        return (*still, *words.needs(translator, presence, there.channel))
    return ()
