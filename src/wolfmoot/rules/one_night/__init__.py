"""Internal. One Night Werewolf: one night in which cards move, one discussion, one vote."""

from wolfmoot.rules.one_night.game import ONE_NIGHT

__all__ = ["ONE_NIGHT"]
