"""What the operator is told, alike at the start, in the log and by `wolfmoot doctor`."""

PORTAL = "https://discord.com/developers/applications"

BAD_TOKEN = "Discord refused DISCORD_TOKEN."
NEW_TOKEN = (
    f"Open your application at {PORTAL}, choose Bot, then Reset Token, and set DISCORD_TOKEN to"
    " the new token alone (not the client secret or the public key)."
)
NO_INTENT = (
    "Discord has not granted the Message Content intent, so ! commands in channels are not seen and"
    " computer players do not hear table talk. Slash commands, buttons and whatever follows a"
    " mention of the bot all work."
)
TURN_ON_INTENT = (
    f"Open your application at {PORTAL}, choose Bot, turn on Message Content Intent, and restart"
    " Wolfmoot."
)
