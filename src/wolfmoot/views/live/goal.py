"""The parts of a role card that a browser is sent apart from the role's rule."""

from wolfmoot.wording.card import goal, present

__all__ = ["goal", "present"]
