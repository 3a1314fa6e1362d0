"""The Slack app that a workspace creates for itself, and how to create it."""

import json
from typing import Any

from wolfmoot.host.config import CHAT_ADVICE

COMMAND = "/werewolf"
NEEDED_SCOPES = (
    "commands",
    "chat:write",
    "im:write",
    "mpim:write",
    "users:read",
    "channels:history",
    "groups:history",
)
DM_SCOPE = "im:history"
"""The one optional scope. Without it, what is typed in a direct message to the bot goes unheard."""

_STEPS = f"""\
1. Open https://api.slack.com/apps and choose Create New App, then From a manifest.
2. Pick your workspace, paste the manifest below, and create the app.
3. Under Basic Information > App-Level Tokens, generate a token with the scope
   connections:write. It starts with xapp- and is your SLACK_APP_TOKEN.
4. Under Install App, install it to your workspace. The Bot User OAuth Token
   starts with xoxb- and is your SLACK_BOT_TOKEN.
5. Put both in the environment, or in a file named .env where you run Wolfmoot:
     SLACK_BOT_TOKEN=xoxb-...
     SLACK_APP_TOKEN=xapp-...
6. Check them with `wolfmoot doctor`, then run `wolfmoot serve`.
7. In a channel, type `/invite @Wolfmoot` and then `{COMMAND} new`.

{CHAT_ADVICE}
The manifest:
"""


def manifest() -> dict[str, Any]:
    return {
        "display_information": {
            "name": "Wolfmoot",
            "description": "Hosts games of Werewolf in your channels.",
            "background_color": "#1b1f3b",
        },
        "features": {
            "bot_user": {"display_name": "Wolfmoot", "always_online": True},
            "app_home": {"messages_tab_enabled": True, "messages_tab_read_only_enabled": False},
            "slash_commands": [
                {
                    "command": COMMAND,
                    "description": "Play Werewolf",
                    "usage_hint": "new | help",
                    "should_escape": True,
                }
            ],
        },
        "oauth_config": {"scopes": {"bot": [*NEEDED_SCOPES, DM_SCOPE]}},
        "settings": {
            "socket_mode_enabled": True,
            "token_rotation_enabled": False,
            "interactivity": {"is_enabled": True},
            "event_subscriptions": {
                "bot_events": [
                    "message.channels",
                    "message.groups",
                    "message.im",
                    "app_uninstalled",
                ]
            },
        },
    }


def instructions() -> str:
    return f"{_STEPS}\n{json.dumps(manifest(), indent=2)}"
