"""Matches what the platform shows with our own calls, to see when a moderator has lifted a mute."""

from collections.abc import Container
from typing import Literal

from wolfmoot.model.voice import Presence

_Stage = Literal["muting", "muted", "unmuting", "unsure"]


class Echoes:
    """The platform shows a call's effect late. So an account that looks unmuted may yet turn muted.

    Its look is believed only if each call was seen to take effect before the next was made.
    """

    def __init__(self) -> None:
        self._stages: dict[str, _Stage] = {}

    def called(self, account: str, mute: bool) -> None:
        stage = self._stages.get(account)
        if mute:
            self._stages[account] = "muting" if stage is None else "unsure"
        else:
            self._stages[account] = "unmuting" if stage == "muted" else "unsure"

    def failed(self, account: str) -> None:
        """Note a call that may take effect at any time, or never."""
        self._stages[account] = "unsure"

    def lifted(self, recorded: Container[str], presence: Presence, calling: str) -> list[str]:
        """Note how everyone looks, and return those whose mute of ours someone else has lifted.

        `calling` is the account of the call in flight, if any.
        """
        found = []
        for account, there in presence.connected.items():
            stage = self._stages.get(account)
            if account == calling:
                continue
            if there.muted and account in recorded and stage in (None, "muting"):
                self._stages[account] = "muted"
            elif not there.muted and stage in ("muted", "unmuting"):
                del self._stages[account]
                found += [account] if stage == "muted" else []
        return found
