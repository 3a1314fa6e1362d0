role-psychic = Psychic
about-classic-psychic = Each night, inspect one other player and learn their exact role. A mechanical wolf shows as the role it has learned.
    .intro = The dead are terrible gossips, and they know everyone.

ask-inspect = 👁️ Whom do you inspect tonight? You learn their exact role.
    .title = Inspect
choice-inspect-pass = Inspect nobody
event-inspected = 👁️ Night { $night }: { $target } shows as the **{ $role }**.
tell-inspected = As the Psychic, I saw…

deed-inspect = { $place1 } inspected { $place2 }, and saw: { $role1 }.
deed-inspect-nobody = { $place1 } inspected nobody.
