# Choosing a board, a deck and house rules, drawing the seats, and picking two of them.

list-heading =
    { "" }
    ▸ **{ $heading }**

## Boards

button-boards = Compare boards
boards-title = Boards
boards-size = For { $count } players
boards-row =
    { "**" }{ $name }**: { $about }
    ↳ { $deck }
boards-how =
    { "" }
    The host picks one in the lobby, or by its name: `/werewolf set board wolf king and guard`
board-auto-about = A simple deck that grows as players join.
lobby-board = **Board: { $name }.** { $about }
lobby-board-changed = **Board:** the host's own deck, with the house rules of { $name }.
refused-unknown-value-board = There is no board “{ $name }”. `/werewolf set board` lists them.
web-boards = Boards
web-choose-board = Choose a board
web-boards-how = A board is a ready-made deck with its house rules. Tap one to play it.
web-boards-read = A board is a ready-made deck with its house rules. Only the host can choose.

## The deck builder

button-cards = { menu-deck }
button-card-more = ＋ Add: { $role }
button-card-fewer = － Take out: { $role }
button-deck-done = Done
cards-how = Pick a role from a menu to read its rule. Then add it, or take it out.
cards-side-wolf = Wolves
cards-side-god = Gods
cards-side-villager = Villagers
cards-of-side =
    { "**" }{ $side } ({ $count }):** { $count ->
        [0] none
       *[other] { $deck }
    }

## Settings

setting-implied = { $setting } ({ $note })
setting-set-by = set by { $source }

## Seats

notice-seats-drawn = 🔀 **The seats have been drawn.** Everyone's number for this game: { $seats }.
web-new-seat = The seats have been drawn. You are now:
web-tap-two = Tap two seats, then confirm.
