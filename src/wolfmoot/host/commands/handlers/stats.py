"""`stats`, `rank`, `nick` and `forget`: what is kept about a person."""

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.commands.handlers import lobby
from wolfmoot.host.messages.buttons import NO_TABLE, button
from wolfmoot.host.tables import evenings, seating
from wolfmoot.host.tables.locked_table import DAMAGED, LockedTable
from wolfmoot.model.message import Field, Form
from wolfmoot.model.person import LONGEST_NAME, Person, clean_name, nickname
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Player
from wolfmoot.rules.core.types import Refused
from wolfmoot.store import links, mutes, outbox, people, preferences, subscribers, tables
from wolfmoot.structs import replace
from wolfmoot.wording import records
from wolfmoot.wording.phrase import Phrase, phrase, typed


def stats(ctx: Context) -> Reply:
    profile = people.profile(ctx.tx, _whose(ctx))
    if not ctx.text:
        profile = replace(profile, name=ctx.name)
    return ctx.reply(
        *records.profile(profile, ctx.language), title=Phrase("stats-title"), personal=True
    )


def _whose(ctx: Context) -> Person:
    if not ctx.text:
        return ctx.person
    if account := names.account(ctx.text):
        return replace(ctx.person, account=account)
    table = loaded.table if (loaded := ctx.find()) else None
    if table is None or (person := table.people.get(names.seat(table, ctx.text))) is None:
        raise Refused("no-such-player")
    if person.surface != ctx.person.surface:
        raise Refused("profile-elsewhere")
    return person


def rank(ctx: Context) -> Reply:
    standings = people.ranking(ctx.tx, ctx.person.surface, ctx.person.space)
    return ctx.reply(*records.ranking(standings), title=Phrase("rank-title"))


def nick(ctx: Context) -> Reply:
    """Set the nickname from the command or from its form, or ask for one."""
    translator = ctx.translator
    if "name" not in ctx.values and not ctx.text:
        ask = button(translator, NO_TABLE, "nick", Phrase("button-nick"))
        if not ctx.pressed:
            return ctx.reply(phrase("nick-ask", name=records.named(ctx.name)), buttons=(ask,))
        field = Field("name", translator.text(Phrase("nick-field")), ctx.name, longest=LONGEST_NAME)
        save = translator.text(Phrase("button-save"))
        return Reply(form=Form(ask.label, save, ask.action, (field,)))
    name = nickname(ctx.values.get("name", ctx.text))
    if ctx.person.dm and not ctx.person.space:
        raise Refused("no-space-yet")
    people.set_nickname(ctx.tx, ctx.person, clean_name(ctx.request.name), name, ctx.unit.now)
    lobbies = [ctx.at(one.table.code) for one in ctx.own_tables() if one.table.status == "lobby"]
    if [there for there in lobbies if not _rename(there, ctx.person, name)]:
        return replace(lobby.ask_for_another_name(ctx), replaces=True)
    said = phrase("nick-set-in-lobby", name=typed(name)) if lobbies else None
    return replace(ctx.reply(said or phrase("nick-set", name=typed(name))), replaces=True)


def _rename(ctx: Context, person: Person, name: str) -> bool:
    """Rename a person in a lobby. Returns whether the name is theirs alone there."""
    locked = ctx.lock()
    if locked.table.status == "lobby" and (seat := locked.table.seat_of(person)):
        seating.rename(locked, seat, name)
        return not seating.namesakes(locked.table, seat)
    return True


def forget(ctx: Context) -> Reply:
    selves = _selves(ctx)
    if any(loaded.table.seat_of(person) for loaded in ctx.own_tables() for person in selves):
        raise Refused("forget-while-seated")
    if not ctx.pressed or ctx.text != "yes":
        sure = button(ctx.translator, NO_TABLE, "forget yes", Phrase("button-forget"), "danger")
        return ctx.reply(Phrase("forget-sure"), buttons=(sure,), personal=True)
    for person in selves:
        _erase(ctx, person)
    kept = [Phrase("forget-muted")] if mutes.spaces_of(ctx.tx, ctx.person) else []
    return ctx.reply(Phrase("forget-done"), *kept, personal=True)


def _selves(ctx: Context) -> list[Person]:
    """The sender, and in a DM that belongs to no server, who they are on every server."""
    sender, spaces = ctx.request.person, {ctx.person.space}
    if not sender.space:
        spaces |= {*people.spaces(ctx.tx, sender), *subscribers.spaces(ctx.tx, sender)}
    return [replace(sender, space=space) for space in sorted(spaces)]


def _erase(ctx: Context, person: Person) -> None:
    unscored: set[str] = set()
    for code in people.tables_of(ctx.tx, person, finished=True):
        if locked := ctx.unit.lock(code):
            _unname(locked, person)
            # From here too, since a damaged table can break the chain that leads back to this one.
            for start in (evenings.newest(ctx.tx, locked.table), code):
                _unscore(ctx, person, start, unscored)
    for code in links.erase(ctx.tx, person):
        if locked := ctx.unit.lock(code):
            _unscore(ctx, person, evenings.newest(ctx.tx, locked.table), unscored)
    subscribers.erase(ctx.tx, person)
    people.erase(ctx.tx, person)
    preferences.erase(ctx.tx, person)


def _unscore(ctx: Context, person: Person, code: str, done: set[str]) -> None:
    """Take someone out of an evening's score, from this table back to its first."""
    while code and code not in done and (locked := ctx.unit.lock(code)):
        done.add(code)
        evening = locked.table.evening
        locked.table = replace(locked.table, evening=evenings.without(evening, person))
        code = evening.previous


def _unname(locked: LockedTable, person: Person) -> None:
    table = locked.table
    players = tuple(Player("") if player.person == person else player for player in table.players)
    host = None if table.host == person else table.host
    locked.table = replace(table, players=players, host=host)
    locked.journal = replace(locked.journal, erasures=locked.journal.erasures + 1)
    if table.closed_because == DAMAGED:
        tables.erase_history(locked.tx, table.code)
    tables.erase_talk(locked.tx, table.code, table.seat_of(person) or 0)
    outbox.forget_refs(locked.tx, table.code)
