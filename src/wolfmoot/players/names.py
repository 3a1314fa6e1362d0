"""What computer players are called.

None is an ordinary word or begins another, so that talk and commands can only mean one player.
"""

NAMES = (
    *("Ada", "Alice", "Arthur", "Bella", "Boris", "Carlos", "Chloe", "Clara", "Daniel", "Diana"),
    *("Edith", "Emma", "Ethan", "Felix", "Fiona", "George", "Greta", "Helen", "Hugo", "Irene"),
    *("Isaac", "Jacob", "Julia", "Kevin", "Laura", "Leon", "Lucy", "Megan", "Nora", "Oliver"),
    *("Owen", "Paula", "Quentin", "Rachel", "Simon", "Sophie", "Thomas", "Vera", "Wendy", "Zoe"),
)
