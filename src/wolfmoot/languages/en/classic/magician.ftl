role-magician = Magician
about-classic-magician = Each night, before the wolves wake, you may exchange two living players, yourself if you like. For that night, whatever is aimed at one lands on the other, and nobody is told. Each player can be exchanged only once a game.
    .intro = Two cups, one pea, and a wolf who is quite sure which cup it is under.

ask-juggle = 🎩 Which two players do you exchange tonight? Whatever is aimed at one lands on the other. Each can be exchanged only once a game.
    .title = Exchange
choice-juggle-pass = Exchange nobody
event-juggled = Night { $night }: you exchanged { $seats }.

deed-juggle = { $place1 } exchanged { $place2 } and { $place3 }.
deed-juggle-nobody = { $place1 } exchanged nobody.
deed-redirected = The exchange sent that to { $place2 } instead.
deed-with-outcome = { $deed } { $outcome }
