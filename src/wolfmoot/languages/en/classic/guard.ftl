role-guard = Guard
about-classic-guard = Each night, protect one player from the wolves, yourself if you like, but never the same one two nights running. You cannot stop poison, and a victim who is both guarded and given the antidote dies.
    .intro = One lantern, and so many doors. Whoever wakes safe will never know you stood there.

ask-protect =
    { $about_count ->
        [0] 🛡️ Whom do you protect tonight?
       *[other] 🛡️ Whom do you protect tonight? It cannot be { $about } again.
    }
    .title = Protect
choice-protect-pass = Protect nobody
event-guarded = Night { $night }: you protected { $target }.

deed-guard = { $place1 } protected { $place2 }.
deed-guard-nobody = { $place1 } protected nobody.
