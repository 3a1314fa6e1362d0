"""The named sets of timers that a lobby can choose. A timer left out keeps its default."""

PRESETS: dict[str, dict[str, int]] = {
    "quick": {
        "night": 30,
        "speech": 20,
        "last_words": 15,
        "shot": 20,
        "vote": 30,
        "discussion": 120,
    },
    "standard": {},
    "slow": {
        **{"night": 900, "speech": 300, "last_words": 300, "shot": 600, "vote": 900},
        **{"discussion": 4 * 3600, "stand": 600, "direction": 300, "badge": 300},
    },
}

# What each preset chooses besides timers, in a game that has the setting.
CHOICES: dict[str, dict[str, str]] = {
    "quick": {"day_talk": "turns"},
    "standard": {"day_talk": "turns"},
    "slow": {"day_talk": "free"},
}
