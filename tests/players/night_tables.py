"""One Night tables at which sharp players sit."""

from wolfmoot.rules.one_night.roles import ROLES

CARDS = [id for id, role in ROLES.items() for _ in range(role.most)]


def any_deal(draw, players):
    while True:
        deal = draw.sample(CARDS, players + 3)
        if any(ROLES[card].wolf for card in deal):
            return deal
