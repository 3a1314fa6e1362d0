"""The house rules and the timers that only this game has."""

from wolfmoot.rules.core.settings import DISCUSSION_TIME, Options, Setting, Value

SHERIFF = Setting("sheriff", False)
SELF_DESTRUCT = Setting("self_destruct", False)
WITCH_SELF_SAVE = Setting("witch_self_save", "first_night", ("first_night", "never", "always"))
WOLF_WIN = Setting("wolf_win", "side_or_parity", ("side_or_parity", "side", "all"))
REVEAL_ON_DEATH = Setting("reveal_on_death", False)
DAY_TALK = Setting("day_talk", "turns", ("turns", "free"))
CAMPAIGN_SELF_DESTRUCT = Setting("campaign_self_destruct", "off", ("off", "one", "two"))
SPEECH_ORDER = Setting("speech_order", "random", ("random", "from_dead"))
SHUFFLE_SEATS = Setting("shuffle_seats", False)
TOURNAMENT = Setting("tournament", False)

TOURNAMENT_RULES: Options = {
    SHERIFF.name: True,
    SELF_DESTRUCT.name: True,
    CAMPAIGN_SELF_DESTRUCT.name: "two",
    SPEECH_ORDER.name: "from_dead",
    WITCH_SELF_SAVE.name: "never",
}
"""What `tournament` sets, unless the host has set it otherwise."""

SPEECH_TIME = Setting("speech_time", 40)
LAST_WORDS_TIME = Setting("last_words_time", 30)
SHOT_TIME = Setting("shot_time", 60)
STAND_TIME = Setting("stand_time", 20)
DIRECTION_TIME = Setting("direction_time", 20)
BADGE_TIME = Setting("badge_time", 30)

HOUSE_RULES: tuple[Setting[Value], ...] = (
    SHERIFF,
    SELF_DESTRUCT,
    WITCH_SELF_SAVE,
    WOLF_WIN,
    REVEAL_ON_DEATH,
    DAY_TALK,
    CAMPAIGN_SELF_DESTRUCT,
    SPEECH_ORDER,
    SHUFFLE_SEATS,
    TOURNAMENT,
)
TIMERS = (
    SPEECH_TIME,
    LAST_WORDS_TIME,
    SHOT_TIME,
    STAND_TIME,
    DIRECTION_TIME,
    BADGE_TIME,
    DISCUSSION_TIME,
)
