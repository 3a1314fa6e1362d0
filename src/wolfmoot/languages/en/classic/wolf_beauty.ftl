role-wolf_beauty = Wolf Beauty
    .words = beauty, beauty wolf, wolfbeauty
about-classic-wolf_beauty = You hunt with the pack. Each night you may also charm one player, who is not told. When you die, whoever you charmed last dies too, with no shot, unless you fell in a duel. You cannot self-destruct, and the pack cannot attack you.
    .intro = Someone always offers to walk you home. They would follow you anywhere, and one of them will.

ask-charm = 🌹 Whom do you charm tonight? Until your next choice, they die if you do, except by a duel. Passing ends any charm you hold.
    .title = Charm
choice-charm-pass = Charm nobody
event-charmed = Night { $night }: you charmed { $target }.

deed-charm = { $place1 } charmed { $place2 }.
deed-charm-nobody = { $place1 } charmed nobody.
died-charm =
    { $night ->
        [yes] died with the wolf beauty on night { $day }
       *[no] died with the wolf beauty on day { $day }
    }
