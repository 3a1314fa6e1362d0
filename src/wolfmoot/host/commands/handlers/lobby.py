"""Opening a table, taking seats at it, and starting its game."""

import base64
import secrets

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import me
from wolfmoot.host.commands.syntax import folded
from wolfmoot.host.messages import routing
from wolfmoot.host.messages.editable import lobby_status, where_line
from wolfmoot.host.tables import decks, stand_ins
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.letter import Letter
from wolfmoot.model.message import Message
from wolfmoot.model.person import WEB, Channel, clean_name
from wolfmoot.model.record import Setup
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Player, Table
from wolfmoot.players import NAMES
from wolfmoot.rules.core import engine
from wolfmoot.rules.core.chance import Chance
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import BOT_LEVEL
from wolfmoot.rules.core.types import Refused, Seat
from wolfmoot.store import people, preferences, tables
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

MOST_HOSTED = 5
PLAY_NOW_BOTS = 5


def default_game(ctx: Context) -> Rules:
    return names.game("one-night" if ctx.korean else "classic")


def new(ctx: Context) -> Reply:
    rules = names.game(ctx.text) if ctx.text else default_game(ctx)
    there = ctx.lock_if_any() if ctx.channel.surface != WEB else None
    if there and there.table.status == "lobby":
        return _point_to_lobby(ctx)
    last = preferences.last_setup(ctx.tx, ctx.channel, rules.name)
    setup = Setup(None, last.options if last else {})
    return Reply(table=_open(ctx, ctx.channel, rules.name, ctx.language, setup).table.code)


def _point_to_lobby(ctx: Context) -> Reply:
    """Refuse a second lobby, with the first one's button, since it may have scrolled away."""
    table, made = ctx.read().table, ctx.buttons
    buttons = [made.start()] if table.host == ctx.person else []
    buttons += [] if table.seat_of(ctx.person) else [made.press("join", style="primary")]
    reply = ctx.reply(Phrase("lobby-exists"), lobby_status(table), buttons=tuple(buttons))
    return replace(reply, refused="table-exists")


def confirm(ctx: Context) -> Reply:
    """Tell the sender of a typed command how the lobby stands, since it may be out of sight."""
    table = ctx.read().table
    if ctx.pressed or not table.in_chat:
        return Reply()
    seated = [phrase("lobby-seated", count=len(table.players))] if table.is_open else []
    return ctx.reply(*seated, lobby_status(table))


def play_now(ctx: Context) -> Reply:
    """Deal a game for one person and the best computer players, with no lobby."""
    reply = new(ctx)
    locked = ctx.unit.lock(reply.table)
    assert locked
    locked.table = replace(locked.table, options={BOT_LEVEL.name: BOT_LEVEL.choices[-1]})
    _add_bots(locked, PLAY_NOW_BOTS)
    _deal(ctx, locked)
    return reply


def rematch(ctx: Context) -> Reply:
    old = ctx.lock()
    table = old.table
    if table.is_open:
        raise Refused("table-exists")
    if table.seat_of(ctx.person) is None:
        raise Refused("rematch-not-yours")
    if table.rematch and (following := ctx.unit.lock(table.rematch)):
        if not table.in_chat and following.table.status != "cancelled":
            return Reply(table=table.rematch)
        if table.in_chat:
            raise Refused("rematch-taken")
    setup = Setup(table.deck, table.options)
    code = _open(ctx, table.channel, table.game, table.language, setup).table.code
    old.table = replace(old.table, rematch=code)
    return Reply(table=code)


def _open(ctx: Context, channel: Channel, game: str, language: str, setup: Setup) -> LockedTable:
    code = base64.b32encode(secrets.token_bytes(10)).decode().lower()
    if channel.surface == WEB:
        channel = replace(channel, id=code)
        if tables.count_open(ctx.tx, ctx.person) >= MOST_HOSTED:
            raise Refused("too-many-own-tables", most=MOST_HOSTED)
    elif tables.open_at(ctx.tx, channel):
        raise Refused("table-exists")
    if tables.count_open(ctx.tx) >= ctx.unit.config.most_tables:
        raise Refused("server-full")
    table = Table(
        code=code,
        channel=channel,
        game=game,
        language=language,
        host=ctx.person,
        players=(),
        touched=ctx.unit.now,
        options=setup.options,
        deck=setup.deck,
        group_den=bool(ctx.surface and ctx.surface.group_den),
    )
    locked = ctx.unit.add(table)
    _seat_person(ctx, locked)
    return locked


def join(ctx: Context) -> Reply:
    locked = ctx.lock()
    table = locked.table
    seat = table.seat_of(ctx.person)
    if seat and table.status == "playing" and table.player(seat).away:
        stand_ins.take_back(locked, seat)
        return me.me(ctx)
    if seat and table.is_open:
        raise Refused("already-seated")
    ctx.lock_lobby(host=False)
    _need_room(locked, 1)
    _seat_person(ctx, locked)
    return confirm(ctx)


def _seat_person(ctx: Context, locked: LockedTable) -> None:
    table, name = locked.table, ctx.name
    locked.table = replace(locked.table, players=(*table.players, Player(name, ctx.person)))
    for seat in table.bots:
        if folded(table.player(seat).name) == folded(name):
            locked[seat] = replace(locked[seat], name=_bot_name(locked.table))
    people.sit(ctx.tx, ctx.person, clean_name(ctx.request.name), table.code, ctx.unit.now)
    if ctx.surface and ctx.surface.greets:
        translator = Translator(table.language)
        greeting = Phrase("greeting")
        lines = (*translator.lines(greeting), where_line(table, translator))
        to = routing.private(table, ctx.person.account)
        ctx.unit.send(
            Letter(table.code, to, Message(lines, "", translator.text(greeting)), probe=True)
        )


def leave(ctx: Context) -> Reply:
    locked = ctx.lock()
    seat, table = ctx.seat, locked.table
    if table.status == "playing":
        if table.player(seat).away:
            raise Refused("you-are-away")
        stand_ins.hand_over(locked, [seat], "away")
        return ctx.reply(Phrase("away-done"), buttons=ctx.buttons.in_play(locked.game, seat))
    ctx.lock_lobby(host=False)
    if table.host == ctx.person:
        locked.cancel("host-left")
    else:
        _unseat(locked, seat)
    return confirm(ctx)


def kick(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    seat = names.seat(locked.table, ctx.text)
    if seat == ctx.seat:
        raise Refused("kick-self")
    _unseat(locked, seat)
    return confirm(ctx)


def _unseat(locked: LockedTable, seat: Seat) -> None:
    players = list(locked.table.players)
    if person := players.pop(seat - 1).person:
        people.rise(locked.tx, person, locked.table.code)
    locked.table = replace(locked.table, players=tuple(players))


def add_bots(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    numbers = [word for word in ctx.words if not word.isalpha()]
    for word in ctx.words:
        if word.isalpha():
            level = names.find(f"value-{BOT_LEVEL.name}", BOT_LEVEL.choices, word) or word
            BOT_LEVEL.check(level)
            locked.table = replace(
                locked.table, options={**locked.table.options, BOT_LEVEL.name: level}
            )
    _add_bots(locked, _count(numbers))
    return confirm(ctx)


def fill(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    if not (missing := decks.empty_seats(locked.table)):
        raise Refused("no-empty-seats")
    _add_bots(locked, missing)
    return Reply()


def remove_bots(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    count, bots = _count(ctx.words), sorted(locked.table.bots, reverse=True)
    if count > len(bots):
        raise Refused("too-few-bots", count=len(bots))
    for seat in bots[:count]:
        _unseat(locked, seat)
    return confirm(ctx)


def _count(words: list[str]) -> int:
    text = " ".join(words) or "1"
    if not (text.isdecimal() and len(text) < 6 and int(text) > 0):
        raise Refused("not-a-count", name=text)
    return int(text)


def _add_bots(locked: LockedTable, count: int) -> None:
    _need_room(locked, count)
    for _ in range(count):
        table = locked.table
        locked.table = replace(
            locked.table, players=(*table.players, Player(_bot_name(table), bot=True))
        )


def _bot_name(table: Table) -> str:
    taken = {folded(player.name) for player in table.players}
    return secrets.choice([name for name in NAMES if folded(name) not in taken])


def _need_room(locked: LockedTable, count: int) -> None:
    most = locked.rules.most
    room = most - len(locked.table.players)
    if count > room:
        raise Refused("table-full", most=most, room=room)


def start(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    _deal(ctx, locked)
    table = locked.table
    setup = Setup(table.deck, table.options)
    preferences.keep_setup(ctx.tx, ctx.person, table.game, setup)
    if table.in_chat:
        preferences.keep_setup(ctx.tx, table.channel, table.game, setup)
    return Reply()


def _deal(ctx: Context, locked: LockedTable) -> None:
    table, config = locked.table, ctx.unit.config
    decks.check_ready(table)
    seed = config.new_seed()
    # A vote to close the lobby is not a vote against the game.
    players = tuple(replace(player, wants_cancel=False) for player in table.players)
    locked.table = replace(table, status="playing", players=players)
    locked.computer = replace(locked.computer, seed=config.new_seed())
    outcome = engine.start(
        locked.rules,
        Chance(seed, "deal").shuffled(decks.deck_of(table)),
        options=table.options,
        seed=seed,
        now=ctx.unit.now,
        people=table.people,
        time_scale=config.time_scale,
    )
    locked.take(outcome)
