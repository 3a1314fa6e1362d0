"""Opening a table, taking seats at it, and starting its game."""

from wolfmoot.host.commands import names, opening
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import me, notify
from wolfmoot.host.messages.buttons import NO_TABLE, button
from wolfmoot.host.messages.editable import lobby_status
from wolfmoot.host.tables import dealing, decks, hosting, seating, stand_ins, visitors
from wolfmoot.model.record import Setup
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.game import Rules
from wolfmoot.rules.core.settings import BOT_LEVEL, Value
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import preferences
from wolfmoot.structs import replace
from wolfmoot.wording.phrase import Phrase, phrase, typed

PLAY_NOW_BOTS = 5
_BEST_BOTS: dict[str, Value] = {BOT_LEVEL.name: BOT_LEVEL.choices[-1]}


def default_game(ctx: Context) -> Rules:
    return names.game("one-night" if ctx.korean else "classic")


def new(ctx: Context) -> Reply:
    rules = names.game(ctx.text) if ctx.text else default_game(ctx)
    there = None if ctx.request.in_browser else ctx.unit.lock_at(ctx.channel)
    if there and there.table.status == "lobby":
        return _point_to_lobby(ctx)
    last = preferences.last_setup(ctx.tx, ctx.channel, rules.name)
    setup = Setup(None, last.options if last else _BEST_BOTS if ctx.request.guided else {})
    locked = opening.open_table(ctx, ctx.channel, rules.name, ctx.language, setup, ctx.person)
    opening.seat_sender(ctx, locked)
    notify.ping_subscribers(ctx, locked)
    return Reply(table=locked.table.code)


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
    if ctx.pressed or ctx.request.in_browser:
        return Reply()
    seated = [phrase("lobby-seated", count=len(table.players))] if table.is_open else []
    return ctx.reply(*seated, lobby_status(table))


def play_now(ctx: Context) -> Reply:
    """Deal a game for one person and the best computer players, with no lobby."""
    reply = new(ctx)
    locked = ctx.unit.lock(reply.table)
    assert locked
    locked.table = replace(locked.table, options=_BEST_BOTS)
    seating.add_bots(locked, PLAY_NOW_BOTS)
    dealing.deal(locked, ctx.unit.config, guided=ctx.request.guided)
    return reply


def join(ctx: Context) -> Reply:
    locked = ctx.lock()
    table = locked.table
    seat = table.seat_of(ctx.person)
    if seat and table.status == "playing" and table.player(seat).away:
        stand_ins.take_back(locked, seat)
        return me.me(ctx)
    if seat and table.is_open:
        raise Refused("already-seated")
    if table.status == "playing":
        buttons = () if ctx.request.in_browser else (ctx.buttons.press("notify on"),)
        return replace(ctx.reply(Phrase("joined-late"), buttons=buttons), refused="already-started")
    ctx.lock_lobby(host=False)
    if not visitors.may_join(table, ctx.person):
        raise Refused("not-invited")
    seat = opening.seat_sender(ctx, locked)
    return ask_for_another_name(ctx) if seating.namesakes(locked.table, seat) else confirm(ctx)


def ask_for_another_name(ctx: Context) -> Reply:
    """Offer to rename someone whose name another person at the table has."""
    translator = ctx.translator
    buttons = (
        button(translator, NO_TABLE, "nick", Phrase("button-other-name"), "primary"),
        button(translator, NO_TABLE, "dismiss", Phrase("button-keep-name")),
    )
    return ctx.reply(phrase("name-taken", name=typed(ctx.name)), buttons=buttons)


def wait(ctx: Context) -> Reply:
    """Keep an idle lobby open."""
    ctx.lock_lobby(host=False).seat_of(ctx.person)
    return Reply()


def leave(ctx: Context) -> Reply:
    locked = ctx.lock()
    seat, table = ctx.seat, locked.table
    if table.status == "playing":
        if table.player(seat).away:
            raise Refused("you-are-away")
        stand_ins.hand_over(locked, [seat], "away")
        if not locked.table.is_open:
            return Reply()
        return ctx.reply(Phrase("away-done"), buttons=ctx.buttons.in_play(locked.game, seat))
    ctx.lock_lobby(host=False)
    if table.host != ctx.person:
        seating.unseat(locked, seat)
    elif hosting.outlasts_host(table):
        seating.unseat(locked, seat)
        hosting.pass_to(locked, min(locked.table.people))
    else:
        locked.cancel("host-left")
    return confirm(ctx)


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
    seating.add_bots(locked, _count(numbers))
    return confirm(ctx)


def fill(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    if not (missing := decks.empty_seats(locked.table)):
        raise Refused("no-empty-seats")
    seating.add_bots(locked, missing)
    return Reply()


def remove_bots(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    count, bots = _count(ctx.words), sorted(locked.table.bots, reverse=True)
    if count > len(bots):
        raise Refused("too-few-bots", count=len(bots))
    for seat in bots[:count]:
        seating.unseat(locked, seat)
    return confirm(ctx)


def _count(words: list[str]) -> int:
    text = " ".join(words) or "1"
    if not (text.isdecimal() and len(text) < 6 and int(text) > 0):
        raise Refused("not-a-count", name=text)
    return int(text)


def start(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    dealing.deal(locked, ctx.unit.config, guided=ctx.request.guided)
    table = locked.table
    setup = Setup(table.deck, table.options)
    preferences.keep_setup(ctx.tx, ctx.person, table.game, setup)
    return Reply()
