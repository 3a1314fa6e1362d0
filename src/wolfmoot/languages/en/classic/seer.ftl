about-classic-seer = Each night, check one other player and learn whether they are a wolf or good.
    .intro = The water in your bowl has never lied. Getting anyone to believe it is another matter.

ask-check = 🔮 Whom do you check tonight?
    .title = Check
choice-check-pass = Check nobody
event-checked =
    { $wolf ->
        [yes] 🔮 Night { $night }: { $target } is a **wolf**.
       *[no] 🔮 Night { $night }: { $target } is **good**.
    }

deed-check-wolf = { $place1 } checked { $place2 }: a wolf.
deed-check-good = { $place1 } checked { $place2 }: good.
deed-check-nobody = { $place1 } checked nobody.
