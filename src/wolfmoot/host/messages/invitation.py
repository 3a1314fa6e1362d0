"""What a channel is told of an invitation to guests."""

from wolfmoot.host.messages.buttons import Buttons
from wolfmoot.model.message import Line, Message, Span
from wolfmoot.model.table import Table
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

KEY = "invitation"
"""Starts the key of each such post."""


def message(table: Table, site: str) -> Message:
    translator = Translator(table.language)
    label = translator.text(Phrase("invite-screen"))
    screen = Span(label, "link", ref=f"{_address(table, site)}?shared")
    title = translator.text(Phrase("invite-title"))
    said = (*lines(table, translator, site), (screen,))
    return Message(said, title, title, (Buttons(table, translator).inviting(),))


def withdrawn(table: Table) -> Message:
    """What the post becomes once its address is closed."""
    translator, closed = Translator(table.language), Phrase("invite-withdrawn")
    said = (*translator.lines(closed), *lines(table, translator, ""))
    return Message(said, preview=translator.text(closed))


def lines(table: Table, translator: Translator, site: str) -> tuple[Line, ...]:
    """The address while it is open, and the warning for as long as talk is kept.

    Each lobby of the evening repeats them, since its players may be others.
    """
    said = [Phrase("invite-talk-kept")] if table.shares_talk else []
    if table.evening.invitation.open and site:
        address = _address(table, site)
        said.insert(0, phrase("invite-address", address=Span(address, "link", ref=address)))
    return translator.lines(*said)


def _address(table: Table, site: str) -> str:
    return f"{site}/t/{table.evening.invitation.code}"
