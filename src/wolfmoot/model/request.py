"""What a surface hands to the host, and what it gets back."""

import re

from msgspec import Struct

from wolfmoot.model.message import Form, Message
from wolfmoot.model.person import Channel, Person

MENTION = re.compile(r"<@([\w-]{1,64})>")
"""How a surface writes a mention of an account in any text that it passes on."""

LONGEST_TALK = 4_000
_OWN_EMOJI = re.compile(r"<a?(:\w+:)\d+>")


def emoji_by_name(text: str) -> str:
    """The text with each of a server's own emoji written `:name:`, as the person typed it."""
    return _OWN_EMOJI.sub(r"\1", text)


class Request(Struct, frozen=True):
    person: Person
    name: str
    """The person's name as the platform gives it. The host cleans it."""
    channel: Channel | None
    """Where it was sent, or None in a direct message. In the browser its id is the table's code."""
    locale: str = ""
    id: str = ""
    """The platform's id for this event. One that was seen before changes nothing."""
    guided: bool = False
    """Whether the client asks for what suits a person, and would surprise a program: the best
    computer players in a new table, and a game alone that waits while they read.
    """
    site: str = ""
    """In the browser, the server's address as the sender would give it to another device."""
    network: str = ""
    """A digest of a browser's address. Empty in a chat, and for the server's own machine."""
    tickets: tuple[str, ...] = ()
    """The `Invitation.ticket` of each invitation by which a browser has come."""

    @property
    def in_browser(self) -> bool:
        """Whether the sender has the table before them, kept up to date, and not a channel."""
        return self.person.dm is None


class Reply(Struct, frozen=True):
    """The answer to a request, given once any change is durable. It may be empty."""

    messages: tuple[Message, ...] = ()
    """The messages to show, which are for the sender alone."""
    refused: str = ""
    """Why nothing changed, as an identifier. `messages` says it in words."""
    personal: bool = False
    """Whether it must stay out of the channel, even in answer to a command that was typed there."""
    form: Form | None = None
    """A dialog to open, in answer to a press."""
    table: str = ""
    """The code of a table that the request opened or leads to."""
    replaces: bool = False
    """Whether it is a menu's next step, and takes the place of the private message that was
    pressed. With no messages, that one is removed. A message that others can see is never touched.
    """
    sign: Message | None = None
    """What to leave in the channel if a command that was typed there is answered by DM."""
