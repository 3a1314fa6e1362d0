role-gravekeeper = Gravekeeper
    .words = grave keeper, gravedigger, grave digger, gk
about-classic-gravekeeper = Each night you are told whether the player exiled that day was a wolf or good. If nobody was exiled, you learn nothing.
    .intro = People lie all their lives. By the time they come to you, they have stopped.

event-grave_read =
    { $wolf ->
        [yes] 🪦 Night { $night }: { $target }, who was exiled, was a **wolf**.
       *[no] 🪦 Night { $night }: { $target }, who was exiled, was **good**.
    }

deed-grave-wolf = { $place1 } read the grave of { $place2 }: a wolf.
deed-grave-good = { $place1 } read the grave of { $place2 }: good.
