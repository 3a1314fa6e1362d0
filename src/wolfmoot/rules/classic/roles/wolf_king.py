"""The wolf king is a wolf in everything, and shoots when he dies."""

from wolfmoot.rules.classic.roles.werewolf import Wolf


class WolfKing(Wolf):
    id = "wolf_king"
    shoots = True
