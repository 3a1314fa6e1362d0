"""Opening a table, taking seats at it, and starting its game."""

import base64
import secrets

from msgspec.structs import replace

from wolfmoot.host import absence, decks, knowledge, lookup, mail
from wolfmoot.host.call import Call, folded
from wolfmoot.host.cards import lobby_status, where_line
from wolfmoot.host.sitting import Sitting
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
from wolfmoot.rules.core.words import Refused, Seat
from wolfmoot.store import people, preferences, tables
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.voice import Voice

MOST_HOSTED = 5
PLAY_NOW_BOTS = 5


def default_game(call: Call) -> Rules:
    return lookup.game("one-night" if call.korean else "classic")


def new(call: Call) -> Reply:
    rules = lookup.game(call.text) if call.text else default_game(call)
    if call.channel.surface != WEB and call.found and call.found.table.status == "lobby":
        return _point_to_lobby(call)
    last = preferences.last_setup(call.tx, call.channel, rules.name)
    setup = Setup(None, last.options if last else {})
    return Reply(table=_open(call, call.channel, rules.name, call.language, setup).table.code)


def _point_to_lobby(call: Call) -> Reply:
    """It may have scrolled away, so the button that they were after comes to them."""
    table, controls = call.sitting.table, call.controls
    buttons = [controls.start()] if table.host == call.person else []
    buttons += [] if table.seat_of(call.person) else [controls.press("join", style="primary")]
    reply = call.reply(Phrase("lobby-exists"), lobby_status(table), buttons=tuple(buttons))
    return replace(reply, refused="table-exists")


def confirm(call: Call) -> Reply:
    """A typed command edits a lobby that may be far up the channel, so its sender is told."""
    table = call.sitting.table
    if call.pressed or not table.in_chat:
        return Reply()
    seated = [phrase("lobby-seated", count=len(table.players))] if table.is_open else []
    return call.reply(*seated, lobby_status(table))


def play_now(call: Call) -> Reply:
    """One person against the best computer players, with no lobby."""
    reply = new(call)
    sitting = call.desk.sitting(reply.table)
    assert sitting
    sitting.change(options={BOT_LEVEL.name: BOT_LEVEL.choices[-1]})
    _add_bots(sitting, PLAY_NOW_BOTS)
    _deal(call, sitting)
    return reply


def rematch(call: Call) -> Reply:
    old = call.sitting
    table = old.table
    if table.is_open:
        raise Refused("table-exists")
    if table.seat_of(call.person) is None:
        raise Refused("rematch-not-yours")
    if table.rematch and (following := call.desk.sitting(table.rematch)):
        if not table.in_chat and following.table.status != "cancelled":
            return Reply(table=table.rematch)
        if table.in_chat:
            raise Refused("rematch-taken")
    setup = Setup(table.deck, table.options)
    code = _open(call, table.channel, table.game, table.language, setup).table.code
    old.change(rematch=code)
    return Reply(table=code)


def _open(call: Call, channel: Channel, game: str, language: str, setup: Setup) -> Sitting:
    code = base64.b32encode(secrets.token_bytes(10)).decode().lower()
    if channel.surface == WEB:
        channel = replace(channel, id=code)
        if tables.count_open(call.tx, call.person) >= MOST_HOSTED:
            raise Refused("too-many-own-tables", most=MOST_HOSTED)
    elif tables.open_at(call.tx, channel):
        raise Refused("table-exists")
    if tables.count_open(call.tx) >= call.desk.config.most_tables:
        raise Refused("server-full")
    table = Table(
        code=code,
        channel=channel,
        game=game,
        language=language,
        host=call.person,
        players=(),
        touched=call.desk.now,
        options=setup.options,
        deck=setup.deck,
        group_den=bool(call.surface and call.surface.group_den),
    )
    sitting = call.desk.open(table)
    _seat_person(call, sitting)
    return sitting


def join(call: Call) -> Reply:
    table = call.sitting.table
    seat = table.seat_of(call.person)
    if seat and table.status == "playing" and table.players[seat - 1].away:
        absence.take_back(call.sitting, seat)
        return knowledge.me(call)
    if seat and table.is_open:
        raise Refused("already-seated")
    sitting = call.lobby(host=False)
    _need_room(sitting, 1)
    _seat_person(call, sitting)
    return confirm(call)


def _seat_person(call: Call, sitting: Sitting) -> None:
    table, name = sitting.table, call.name
    sitting.change(players=(*table.players, Player(name, call.person)))
    for seat in table.bots:
        if folded(table.players[seat - 1].name) == folded(name):
            sitting.change_seat(seat, name=_bot_name(sitting.table))
    people.sit(call.tx, call.person, clean_name(call.request.name), table.code, call.desk.now)
    if call.surface and call.surface.greets:
        voice = Voice(table.language)
        greeting = Phrase("greeting")
        lines = (*voice.lines(greeting), where_line(table, voice))
        to = mail.private(table, call.person.account)
        call.desk.send(Letter(table.code, to, Message(lines, "", voice.text(greeting)), probe=True))


def leave(call: Call) -> Reply:
    seat, table = call.seat, call.sitting.table
    if table.status == "playing":
        if table.players[seat - 1].away:
            raise Refused("you-are-away")
        absence.hand_over(call.sitting, [seat], "away")
        return call.reply(
            Phrase("away-done"), buttons=call.controls.in_play(call.sitting.game, seat)
        )
    sitting = call.lobby(host=False)
    if table.host == call.person:
        sitting.cancel("host-left")
    else:
        _unseat(sitting, seat)
    return confirm(call)


def kick(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    seat = lookup.seat(sitting.table, call.text)
    if seat == call.seat:
        raise Refused("kick-self")
    _unseat(sitting, seat)
    return confirm(call)


def _unseat(sitting: Sitting, seat: Seat) -> None:
    players = list(sitting.table.players)
    if person := players.pop(seat - 1).person:
        people.rise(sitting.tx, person, sitting.table.code)
    sitting.change(players=tuple(players))


def add_bots(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    numbers = [word for word in call.words if not word.isalpha()]
    for word in call.words:
        if word.isalpha():
            level = lookup.find(f"value-{BOT_LEVEL.name}", BOT_LEVEL.choices, word) or word
            BOT_LEVEL.check(level)
            sitting.change(options={**sitting.table.options, BOT_LEVEL.name: level})
    _add_bots(sitting, _count(numbers))
    return confirm(call)


def fill(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    if not (missing := decks.empty_seats(sitting.table)):
        raise Refused("no-empty-seats")
    _add_bots(sitting, missing)
    return Reply()


def remove_bots(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    count, bots = _count(call.words), sorted(sitting.table.bots, reverse=True)
    if count > len(bots):
        raise Refused("too-few-bots", count=len(bots))
    for seat in bots[:count]:
        _unseat(sitting, seat)
    return confirm(call)


def _count(words: list[str]) -> int:
    text = " ".join(words) or "1"
    if not (text.isdecimal() and len(text) < 6 and int(text) > 0):
        raise Refused("not-a-count", name=text)
    return int(text)


def _add_bots(sitting: Sitting, count: int) -> None:
    _need_room(sitting, count)
    for _ in range(count):
        table = sitting.table
        sitting.change(players=(*table.players, Player(_bot_name(table), bot=True)))


def _bot_name(table: Table) -> str:
    taken = {folded(player.name) for player in table.players}
    return secrets.choice([name for name in NAMES if folded(name) not in taken])


def _need_room(sitting: Sitting, count: int) -> None:
    most = sitting.rules.most
    room = most - len(sitting.table.players)
    if count > room:
        raise Refused("table-full", most=most, room=room)


def start(call: Call) -> Reply:
    sitting = call.lobby(host=True)
    _deal(call, sitting)
    table = sitting.table
    setup = Setup(table.deck, table.options)
    preferences.keep_setup(call.tx, call.person, table.game, setup)
    if table.in_chat:
        preferences.keep_setup(call.tx, table.channel, table.game, setup)
    return Reply()


def _deal(call: Call, sitting: Sitting) -> None:
    table, config = sitting.table, call.desk.config
    decks.check_ready(table)
    seed = config.new_seed()
    # A vote to close the lobby is not a vote against the game.
    players = tuple(replace(player, wants_cancel=False) for player in table.players)
    sitting.change(status="playing", players=players, bot_seed=config.new_seed())
    outcome = engine.start(
        sitting.rules,
        Chance(seed, "deal").shuffled(decks.deck_of(table)),
        options=table.options,
        seed=seed,
        now=call.desk.now,
        people=table.people,
        time_scale=config.time_scale,
    )
    sitting.take(outcome)
