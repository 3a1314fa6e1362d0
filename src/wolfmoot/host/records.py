"""Profiles, the ranking, nicknames, and being forgotten."""

from msgspec.structs import replace

from wolfmoot.host import lookup
from wolfmoot.host.call import Call
from wolfmoot.host.controls import NO_TABLE, button
from wolfmoot.host.sitting import Sitting
from wolfmoot.model.message import Field, Form
from wolfmoot.model.person import LONGEST_NAME, WEB, Person, clean_name, nickname
from wolfmoot.model.request import Reply
from wolfmoot.model.table import Player
from wolfmoot.rules.core.words import Refused
from wolfmoot.store import outbox, people, preferences, tables
from wolfmoot.wording import records
from wolfmoot.wording.phrase import Phrase, phrase, typed


def stats(call: Call) -> Reply:
    profile = people.profile(call.tx, _whose(call))
    if not call.text:
        profile = replace(profile, name=call.name)
    return call.reply(
        *records.profile(profile, call.language), title=Phrase("stats-title"), personal=True
    )


def _whose(call: Call) -> Person:
    if not call.text:
        return call.person
    if account := lookup.account(call.text):
        return replace(call.person, account=account)
    table = call.found.table if call.found else None
    if table is None or (person := table.people.get(lookup.seat(table, call.text))) is None:
        raise Refused("no-such-player")
    return person


def rank(call: Call) -> Reply:
    standings = people.ranking(call.tx, call.person.surface, call.person.space)
    return call.reply(*records.ranking(standings), title=Phrase("rank-title"))


def nick(call: Call) -> Reply:
    """Takes the name from the command or from its form, and asks for it if there is none."""
    voice = call.voice
    if "name" not in call.values and not call.text:
        if not call.pressed:
            ask = (button(voice, NO_TABLE, "nick", Phrase("button-nick")),)
            return call.reply(phrase("nick-ask", name=records.named(call.name)), buttons=ask)
        field = Field("name", voice.text(Phrase("nick-field")), call.name, longest=LONGEST_NAME)
        title, save = voice.text(Phrase("button-nick")), voice.text(Phrase("button-save"))
        return Reply(form=Form(title, save, f"{NO_TABLE} nick", (field,)))
    name = nickname(call.values.get("name", call.text))
    if call.person.surface != WEB and not call.person.space:
        raise Refused("no-space-yet")
    people.set_nickname(call.tx, call.person, clean_name(call.request.name), name)
    return call.reply(phrase("nick-set", name=typed(name)))


def forget(call: Call) -> Reply:
    person = call.person
    if any(sitting.table.seat_of(person) for sitting in call.own_tables):
        raise Refused("forget-while-seated")
    if not call.pressed or call.text != "yes":
        sure = button(call.voice, NO_TABLE, "forget yes", Phrase("button-forget"), "danger")
        return call.reply(Phrase("forget-sure"), buttons=(sure,), personal=True)
    for code in people.tables_of(call.tx, person, finished=True):
        if sitting := call.desk.sitting(code):
            _unname(sitting, person)
    people.erase(call.tx, person)
    preferences.erase(call.tx, person)
    return call.reply(Phrase("forget-done"), personal=True)


def _unname(sitting: Sitting, person: Person) -> None:
    table = sitting.table
    players = tuple(Player("") if player.person == person else player for player in table.players)
    host = None if table.host == person else table.host
    sitting.change(players=players, host=host, erasures=table.erasures + 1)
    tables.erase_talk(sitting.tx, table.code, table.seat_of(person) or 0)
    outbox.forget_refs(sitting.tx, table.code)
