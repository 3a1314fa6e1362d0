"""What a chat is told about a table's voice channel and its mutes."""

from collections.abc import Iterator

from wolfmoot.host.messages.buttons import Buttons, Group
from wolfmoot.host.tables import muting
from wolfmoot.model.message import Line, Span
from wolfmoot.model.table import Table
from wolfmoot.model.voice import Presence
from wolfmoot.rules.core.settings import VOICE_MUTE
from wolfmoot.wording.phrase import Phrase, phrase
from wolfmoot.wording.translator import Translator

_ALL_PERMISSIONS = ("mute-members", "view-channel", "connect")


def named(channel: str) -> Span:
    return Span(channel, "channel", ref=channel)


def standing(table: Table) -> Iterator[Phrase]:
    """The table's voice channel, or that its setting has none to act on."""
    if table.voice:
        yield phrase("voice-tied", channel=named(table.voice.channel))
        if table.guest_hosts and VOICE_MUTE.of(table.options) != "off":
            yield Phrase("voice-guest-hosts")
    elif VOICE_MUTE.of(table.options) != "off":
        yield Phrase("voice-not-tied")


def news(
    table: Table, was: Table | None, translator: Translator
) -> tuple[tuple[Line, ...], Group] | None:
    """The lines and buttons of a post, if muting has begun, changed or stopped during a game."""
    mode = _promised(table)
    if table.status != "playing" or mode == (_promised(was) if was else "off"):
        return None
    if mode == "off":
        # The loss of the permission is told when a call is refused.
        stopped = muting.mode(table) == "off"
        return (translator.lines(Phrase("voice-stopped")), ()) if stopped else None
    begun = phrase("voice-begun", rule=Phrase(f"voice-rule-{mode}"))
    return translator.lines(begun), (Buttons(table, translator).press("unmute"),)


def _promised(table: Table) -> str:
    return "off" if table.voice and table.voice.forbidden else muting.mode(table)


def needs(translator: Translator, presence: Presence, channel: str) -> tuple[Line, ...]:
    """The permissions to grant in a channel, or all that muting takes if none looks missing."""
    lacking = presence.lacking.get(channel) or _ALL_PERMISSIONS
    heading = phrase("voice-needs", channel=named(channel))
    lines = translator.lines(heading, *(Phrase(f"voice-needs.{name}") for name in lacking))
    label = translator.text(Phrase("voice-needs.link"))
    return (*lines, (Span(label, "link", ref=presence.grant_link),))
