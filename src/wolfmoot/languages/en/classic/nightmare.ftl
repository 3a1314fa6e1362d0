role-nightmare = Nightmare
    .words = nightmare wolf
about-classic-nightmare = You hunt with the pack. Each night, before it wakes, you may frighten one player, but never the same one two nights running. They are told, make no choice that night, and have no shot if they die in it. If you frighten one of the pack there is no attack, and on the first night you choose before you meet it.
    .intro = You sit on the foot of the bed and wait. They always wake, and they can never move.

ask-frighten =
    { $about_count ->
        [0] 😱 Whom do you frighten tonight? They lose their power for the night. If it is one of the pack, there is no attack.
       *[other] 😱 Whom do you frighten tonight? They lose their power for the night. If it is one of the pack, there is no attack. It cannot be { $about } again.
    }
    .title = Frighten
choice-frighten-pass = Frighten nobody
event-haunted = Night { $night }: you frightened { $target }.
event-frightened = 😱 Night { $night }: the nightmare has frightened you. You make no choice tonight, and have no parting shot if you die.

deed-frighten = { $place1 } frightened { $place2 }.
deed-frighten-nobody = { $place1 } frightened nobody.
deed-attack-barred = One of the pack was frightened, so there was no attack.

event-attack_barred = Night { $night }: one of the pack has been frightened, so there is no attack.
ask-kill-barred = The pack cannot attack tonight. Talk if you like, and then go back to sleep.
    .title = { ask-kill.title }
