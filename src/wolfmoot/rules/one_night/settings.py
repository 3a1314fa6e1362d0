"""The settings that only One Night has."""

from wolfmoot.rules.core.settings import Setting

SHIELD_BLOCKS_OWNER = Setting("shield_blocks_owner", False)
TANNER_SPOILS = Setting("tanner_spoils", False)
BOXED = Setting("boxed", False, in_lobby=True)
"""Turns on `shield_blocks_owner` and `tanner_spoils`, as groups who know the boxed game expect."""
