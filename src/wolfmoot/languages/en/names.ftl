# How seats, cards and lists are named inside other sentences.

list-separator = { ", " }
list-divider = { " · " }
sentence-gap = { " " }
seat = #{ $number } { $name }
    .label = { $number } · { $name }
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
