"""Where a message goes."""

from msgspec import Struct


class Address(Struct, frozen=True, omit_defaults=True):
    """A channel, or the private conversation with one account or, for a den, several."""

    surface: str
    space: str
    channel: str = ""
    accounts: tuple[str, ...] = ()

    @classmethod
    def of_key(cls, key: str) -> "Address":
        surface, space, channel, accounts = key.split(":", 3)
        return cls(surface, space, channel, tuple(filter(None, accounts.split(","))))

    @property
    def key(self) -> str:
        return f"{self.surface}:{self.space}:{self.channel}:{','.join(self.accounts)}"
