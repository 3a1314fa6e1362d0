about-classic-witch = { witch-potions } Unless the table has ruled otherwise, you can save yourself on the first night only.
    .intro = Two bottles stand on your shelf, and neither has a label. You have never mixed them up yet.
    .witch_self_save-first_night = { witch-potions } At this table you can save yourself on the first night only.
    .witch_self_save-never = { witch-potions } At this table you can never save yourself.
    .witch_self_save-always = { witch-potions } At this table you can save yourself on any night.
witch-potions = You have one antidote, which saves the wolves' victim, and one poison, which kills anyone else you choose. You may use one a night.

label-attacked = attacked
event-attack_seen =
    { $victim ->
        [none] Night { $night }: the wolves attacked nobody.
       *[other] Night { $night }: the wolves attacked **{ $victim }**.
    }
event-self_save_barred = That is you, and at this table you may not save yourself, tonight or on any later night.
ask-potion = 🧪 Save { $about } with your antidote, or pick a player to poison? You may use only one potion tonight.
    .title = Potions
ask-potion-save = 🧪 Save { $about } with your antidote? Your poison is spent.
    .title = Antidote
ask-potion-poison = 🧪 Will you use your poison tonight? The player you pick dies at dawn.
    .title = Poison
ask-potion-none = 🧪 Your poison is spent, and there is nobody you can save tonight.
    .title = Potions
choice-potion-save = Use the antidote
choice-potion-seat = Poison { $seat }
choice-potion-pass = Use nothing
screen-act-potion = Poison someone…
    .ask = ☠️ Tap the player to poison, then confirm. They die at dawn.
event-saved = Night { $night }: you gave the antidote to { $target }.
event-poisoned = Night { $night }: you poisoned { $target }.

deed-save = { $place1 } gave the antidote to { $place2 }.
deed-poison = { $place1 } poisoned { $place2 }.
deed-no-potion = { $place1 } used no potion.
died-poison = poisoned on night { $day }
