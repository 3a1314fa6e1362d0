role-demon_hunter = Demon Hunter
    .words = demonhunter, dh
about-classic-demon_hunter = From the second night, you may hunt one player each night. A wolf dies at dawn; against anyone else, you do. No guard can stop a hunt, and poison does not kill you.
    .intro = You swore that your blade would never go home dry. You did not say whose blood it would be.

ask-hunt = 🗡️ Will you hunt tonight? A wolf dies at dawn. **Against anyone else, you die.**
    .title = Hunt
choice-hunt-seat = Hunt { $seat }
choice-hunt-pass = Hunt nobody
screen-act-hunt = Hunt someone…
    .ask = 🗡️ Tap the player to hunt, then confirm. If they are not a wolf, you die.
event-hunted = Night { $night }: you hunted { $target }.

deed-hunt = { $place1 } hunted { $place2 }.
deed-hunt-nobody = { $place1 } hunted nobody.
died-hunt = hunted down on night { $day }
died-failed-hunt = died of hunting a good player on night { $day }
