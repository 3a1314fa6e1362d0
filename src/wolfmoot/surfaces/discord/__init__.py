"""Internal. Discord, through discord.py: its events in, its markup out."""

from wolfmoot.surfaces.discord.surface import DiscordSurface

__all__ = ["DiscordSurface"]
