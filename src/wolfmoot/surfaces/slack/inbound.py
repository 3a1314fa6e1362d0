"""Reads an envelope from Slack into a command, an interaction, a message or a removal."""

import re

from msgspec import Struct

from wolfmoot.host.commands.syntax import korean_form
from wolfmoot.surfaces.slack.layout import PRIVATE, Json
from wolfmoot.surfaces.slack.markup import as_typed
from wolfmoot.surfaces.slack.modal import submitted
from wolfmoot.surfaces.slack.origin import Origin

_SPOKEN = (None, "thread_broadcast", "file_share", "me_message")


class SlashCommand(Struct, frozen=True):
    origin: Origin
    text: str


class Interaction(Struct, frozen=True):
    origin: Origin
    action: str
    values: dict[str, str] = {}


class TypedMessage(Struct, frozen=True):
    origin: Origin
    text: str
    addressed: bool
    at: float

    @property
    def commands(self) -> bool:
        return self.addressed or self.text.startswith(("!", "！")) or korean_form(self.text)


class Deleted(Struct, frozen=True):
    conversation: str
    ts: str


class Uninstalled(Struct, frozen=True):
    pass


UserEvent = SlashCommand | Interaction | TypedMessage
Inbound = UserEvent | Deleted | Uninstalled


def read(envelope: Json, bot: str) -> Inbound | None:
    payload = envelope["payload"]
    event = payload.get("event_id") or payload.get("trigger_id") or envelope["envelope_id"]
    match envelope["type"], payload.get("type"):
        case "slash_commands", _:
            return _command(payload, event)
        case "interactive", "block_actions":
            return _click(payload, event)
        case "interactive", "view_submission":
            user = payload["user"]
            return Interaction(
                *submitted(payload["view"], event, user["id"], user.get("username", ""))
            )
        case "events_api", "event_callback":
            return _event(payload["event"], event, bot)
    return None


def _command(payload: Json, event: str) -> SlashCommand:
    place = payload.get("channel_name", "")
    origin = Origin(
        event,
        payload["user_id"],
        payload.get("user_name", ""),
        payload["channel_id"],
        private=place == "directmessage" or place.startswith("mpdm-"),
        response_url=payload.get("response_url", ""),
        trigger=payload.get("trigger_id", ""),
    )
    return SlashCommand(origin, as_typed(payload.get("text", "")))


def _click(payload: Json, event: str) -> Interaction:
    action, container = payload["actions"][0], payload.get("container", {})
    origin = Origin(
        event,
        payload["user"]["id"],
        payload["user"].get("username", ""),
        payload["channel"]["id"],
        private=action.get("block_id", "").startswith(PRIVATE),
        response_url=payload.get("response_url", ""),
        trigger=payload.get("trigger_id", ""),
        pressed=container.get("message_ts", ""),
        ephemeral=bool(container.get("is_ephemeral")),
    )
    return Interaction(origin, (action.get("selected_option") or action)["value"])


def _event(event: Json, event_id: str, bot: str) -> Inbound | None:
    if event["type"] == "app_uninstalled":
        return Uninstalled()
    if event["type"] != "message":
        return None
    if event.get("subtype") == "message_deleted":
        return Deleted(event["channel"], event["deleted_ts"])
    if event.get("subtype") not in _SPOKEN or event.get("bot_id") or event["user"] == bot:
        return None
    origin = Origin(
        event_id,
        event["user"],
        event.get("user_profile", {}).get("display_name", ""),
        event["channel"],
        private=event.get("channel_type") in ("im", "mpim"),
        thread=event.get("thread_ts", ""),
    )
    text = as_typed(event.get("text", "")).strip()
    rest = re.sub(rf"^<@{re.escape(bot)}>[\s:,：，]*", "", text)
    typed = TypedMessage(origin, rest, addressed=rest != text, at=float(event["ts"]))
    # In a group DM people are talking to each other, and none of it may be relayed to the dead.
    for_us = typed.addressed or korean_form(rest) or event.get("channel_type") != "mpim"
    return typed if for_us else None
