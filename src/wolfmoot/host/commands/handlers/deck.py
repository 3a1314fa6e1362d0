"""`deck`, and the buttons that build one."""

import re

from wolfmoot.host.commands import names
from wolfmoot.host.commands.context import Context
from wolfmoot.host.messages.editable import lobby_status
from wolfmoot.host.tables import decks
from wolfmoot.host.tables.locked_table import LockedTable
from wolfmoot.model.person import folded
from wolfmoot.model.request import Reply
from wolfmoot.rules.core.game import Role, Rules
from wolfmoot.rules.core.types import Refused
from wolfmoot.structs import replace
from wolfmoot.wording import lobby, reference
from wolfmoot.wording.phrase import Phrase, deck, phrase


def press_card(ctx: Context) -> Reply:
    locked = ctx.lock_lobby(host=True)
    facts = locked.rules.roles[names.need("role", locked.rules.roles, ctx.text)]
    # A chat's lobby has one button for a role, which must also take it out. The browser has two.
    copies = decks.deck_of(locked.table).count(facts.id) + 1
    _set_copies(locked, facts, copies if ctx.request.in_browser or copies <= facts.most else 0)
    return Reply()


def _set_copies(locked: LockedTable, facts: Role, copies: int) -> None:
    _check_copies(facts, copies)
    others = (card for card in decks.deck_of(locked.table) if card != facts.id)
    cards = locked.rules.ordered((*others, *[facts.id] * copies))
    locked.table = replace(locked.table, deck=cards)


def _check_copies(facts: Role, copies: int) -> None:
    if copies > facts.most:
        raise Refused("too-many-copies", role=facts.id, most=facts.most)


def build(ctx: Context) -> Reply:
    """Show the deck builder, a private message that each step replaces.

    Its words are `auto`, or a role to read about and then how many copies of it the deck is to
    hold. A button holds that number, so that a double tap adds one card.
    """
    locked = ctx.lock_lobby(host=True)
    rules, (name, copies, *_) = locked.rules, (*ctx.words, "", "")
    facts = rules.roles.get(name)
    if name == "auto":
        locked.table = replace(locked.table, deck=None)
    elif facts and re.fullmatch("[0-9]", copies):
        _set_copies(locked, facts, int(copies))
    table = locked.table
    buttons, menus = ctx.buttons.builder(facts)
    message = ctx.message(
        *lobby.deck_by_side(table, decks.plan(table)),
        lobby_status(table),
        Phrase("blank"),
        *(reference.about(rules, facts.id) if facts else [Phrase("cards-how")]),
        title=Phrase("menu-deck"),
        buttons=buttons,
        menus=menus,
    )
    return Reply((message,), replaces=True)


def set_deck(ctx: Context) -> Reply:
    """Show the deck, or set it: to `auto`, or to roles between commas, each with any count."""
    if ctx.text:
        locked = ctx.lock_lobby(host=True)
        auto = names.find("word", ("auto",), ctx.text)
        locked.table = replace(
            locked.table, deck=None if auto else tuple(_cards(locked.rules, folded(ctx.text)))
        )
    if ctx.code:
        return Reply()
    table = ctx.read().table
    shown = phrase("deck-is", deck=deck(decks.deck_of(table)))
    if table.status != "lobby":
        return ctx.reply(shown)
    buttons = (ctx.buttons.press("cards"),) if table.host == ctx.person else ()
    return ctx.reply(shown, lobby_status(table), buttons=buttons)


def _cards(rules: Rules, text: str) -> list[str]:
    cards: list[str] = []
    for part in filter(str.strip, re.split("[,、]", text)):
        counted = re.fullmatch(r"(\d{1,2}) ?[x×]? ?(\D+)|(\D+?) ?[x×]? ?(\d{1,2})", part.strip())
        name = (counted[2] or counted[3]) if counted else part.strip()
        facts = rules.roles[_card(rules, name)]
        cards += [facts.id] * (int(counted[1] or counted[4]) if counted else 1)
        _check_copies(facts, cards.count(facts.id))
    return cards


def _card(rules: Rules, name: str) -> str:
    named = [word for word in name.split() if names.find("role", rules.roles, word)]
    if len(named) > 1 and not names.find("role", rules.roles, name):
        raise Refused("deck-needs-commas")
    return names.need("role", rules.roles, name)
