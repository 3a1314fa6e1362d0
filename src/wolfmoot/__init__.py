"""Wolfmoot moderates Werewolf. `__all__` is the whole public surface; the rest is internal."""
