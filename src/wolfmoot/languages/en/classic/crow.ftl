role-crow = Crow
    .words = raven
about-classic-crow = Each night you may curse one other player, but never the same one two nights running. In the next day's exile vote and its run-off, one more vote counts against them. The ballots show it as the crow's, without naming you.
    .intro = You only have to sit on a roof, and the neighbours start to wonder who lives under it.

ask-curse =
    { $about_count ->
        [0] 🪶 Whom do you curse tonight? One more vote counts against them in tomorrow's exile vote.
       *[other] 🪶 Whom do you curse tonight? One more vote counts against them in tomorrow's exile vote. It cannot be { $about } again.
    }
    .title = Curse
choice-curse-pass = Curse nobody
event-cursed = Night { $night }: you cursed { $target }.

deed-curse = { $place1 } cursed { $place2 }.
deed-curse-nobody = { $place1 } cursed nobody.
