"""The white wolf king may always self-destruct, and must take someone along when he does."""

from wolfmoot.rules.classic.roles.werewolf import Wolf


class WhiteWolfKing(Wolf):
    id = "white_wolf_king"
    self_destructs = "always"
    takes_along = True
    extra = True
