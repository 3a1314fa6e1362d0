"""What each of Slack's error codes means for a message."""

from wolfmoot.host.surface import (
    ChannelGone,
    MessageGone,
    Rejected,
    SendFailed,
    TryLater,
    Unreachable,
)


class NotInvited(Unreachable):
    """The bot is not in the channel."""


class TokenRefused(TryLater):
    """Slack refuses the token. Messages are kept, so that games go on once it is mended."""


_MEANINGS: dict[type[SendFailed], tuple[str, ...]] = {
    NotInvited: ("not_in_channel", "channel_not_found"),
    ChannelGone: ("is_archived", "is_inactive"),
    MessageGone: ("message_not_found", "cant_update_message", "edit_window_closed"),
    TokenRefused: (
        "invalid_auth",
        "not_authed",
        "token_revoked",
        "token_expired",
        "account_inactive",
        "not_allowed_token_type",
    ),
    Rejected: (
        "invalid_blocks",
        "invalid_blocks_format",
        "invalid_arguments",
        "msg_too_long",
        "msg_blocks_too_long",
        "no_text",
    ),
    TryLater: (
        "internal_error",
        "fatal_error",
        "service_unavailable",
        "request_timeout",
        "team_added_to_org",
    ),
}
RATE_LIMITED = ("ratelimited", "rate_limited")
CURES = {
    "missing_scope": "Give the app the scopes that `wolfmoot setup slack` lists, and reinstall it.",
    "messages_tab_disabled": "Turn on the Messages tab under App Home in the app's settings.",
}


def failure(code: str) -> SendFailed:
    """The exception for an error code.

    One that is not listed is about a person, a restriction or the app, so it is `Unreachable`:
    someone has to act.
    """
    return next((kind for kind, codes in _MEANINGS.items() if code in codes), Unreachable)(code)
