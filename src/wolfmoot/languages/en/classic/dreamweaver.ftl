role-dreamweaver = Dreamweaver
    .words = dream weaver, weaver, dreamcatcher
about-classic-dreamweaver = Each night you must put one other player in a dream. They are not told, and no attack, poison or hunt can kill them that night. But they die, with no shot, if you pick them two nights running, or if you die that night.
    .intro = Nothing can reach a sleeper in your web. Stay a second night, and nothing can wake them.

ask-dream =
    { $about_count ->
        [0] 💤 Who dreams tonight? They are safe from harm, but die if you die tonight. You must pick: if time runs out, one is drawn at random.
       *[other] 💤 Who dreams tonight? They are safe from harm, but die if you die tonight. **A second dream in a row kills**, and last night you picked { $about }. You must pick: if time runs out, one is drawn at random.
    }
    .title = Dream
event-dreamed = Night { $night }: you put { $target } in a dream.

deed-dream = { $place1 } put { $place2 } in a dream.
died-dream = died in a dream on night { $day }
