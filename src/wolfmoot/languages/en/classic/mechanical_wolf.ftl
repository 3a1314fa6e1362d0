role-mechanical_wolf = Mechanical Wolf
    .words = mech wolf, mechwolf, mech, mecha wolf, machine wolf, robot wolf
about-classic-mechanical_wolf = On the first night you must pick a player and learn their role. An inspection then shows you as that role, and from the second night you have its power: a seer's or psychic's look, a witch's poison, a hunter's or wolf king's shot, which shows your true card, or a guard's protection, which in your hands stops poison too. Any other wolf gives you one extra attack, for when you have the kill. Other roles give nothing. You are a lone wolf: you and the pack do not know each other, and you cannot self-destruct. Once the pack is dead, you take over the kill.
    .intro = The clockmaker built you to copy whatever you saw. The first thing you saw was a wolf.

ask-learn = ⚙️ Whose role do you learn? You are told it now, and have any power it gives from tomorrow night. You must pick: if time runs out, one is drawn at random.
    .title = Learn a role
event-learned = ⚙️ { $target } is the **{ $role }**, and you have learned that role. { $power ->
        [check] From the second night you may check one player each night, as the seer does.
        [inspect] From the second night you may inspect one player each night, and learn their exact role.
        [protect] From the second night you may protect one player each night, from attack and from poison.
        [potion] From the second night you have one poison, and no antidote.
        [shoot] From the second night you have a shot when you die, unless the way you die allows none. Shooting shows you as the Mechanical Wolf.
        [strike] Once the pack is dead and you have the kill, you have one extra attack.
        [none] It gives you no power, but an inspection shows you as that role.
       *[other] { "" }
    }
ask-strike = ⚙️ Will you use your extra attack tonight, besides the kill? You have one in the game.
    .title = Extra attack
choice-strike-seat = Attack { $seat }
choice-strike-pass = Keep it
screen-act-strike = Attack someone…
    .ask = ⚙️ Tap the player to attack, then confirm. It is your only extra attack.
event-struck = Night { $night }: you used your extra attack on { $target }.

deed-learn = { $place1 } learned the role of { $place2 }: { $role1 }.
deed-strike = { $place1 } made an extra attack on { $place2 }.
deed-strike-nobody = { $place1 } kept the extra attack.
