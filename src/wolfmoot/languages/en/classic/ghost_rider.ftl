role-ghost_rider = Ghost Rider
    .words = ghostrider
about-classic-ghost_rider = You hunt with the pack, and no attack, poison or hunt can kill you at night. The first good player who checks, inspects or poisons you dies at dawn, though they still get their result. That happens once a game. You cannot self-destruct, and the pack cannot attack you.
    .intro = They buried you with your horse. It is unwise to look too closely at what came back.

deed-reflect = { $place1 } turned the power of { $place2 } back on them.
died-reflected = struck back by the ghost rider on night { $day }
