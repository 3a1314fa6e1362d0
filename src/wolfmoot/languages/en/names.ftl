# How seats, cards and lists are named inside other sentences.
#
# Terms, in every English file:
# - The teams are the good side (the village in One Night), the wolves and the Tanner.
# - The host is the person who runs a table. Classic exiles and One Night executes.
# Forms: British spelling. The reader is "you", and any other player "they".

list-separator = { ", " }
list-divider = { " · " }
sentence-gap = { " " }
seat = #{ $number } { $name }
    .label = { $number } · { $name }
    .listed = #{ $number } { $name }
    .bare = #{ $number }
seat-nameless = Player
centre-card = centre card { $number }
    .label = Centre { $number }
role-count = { $role } ×{ $count }
language = English
game-classic = Classic Werewolf
    .words = classic
game-one-night = One Night Werewolf
    .words = one-night, one night, onenight
