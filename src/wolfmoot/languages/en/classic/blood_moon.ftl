role-blood_moon = Blood Moon
    .words = bloodmoon, blood moon apostle
about-classic-blood_moon = You hunt with the pack, and may always self-destruct during the day's speeches. On the night after you do, no god can act. If you are exiled as the last wolf, you are shown and attack once more: you die at dawn, unless that night has won you the game.
    .intro = You have prayed to the red moon all your life. It asks for one thing only, and you are ready to give it.

event-sealed = 🌑 Night { $night }: the blood moon's self-destruct has sealed the gods' powers. You cannot act tonight.
event-reprieved = 🌑 { $seat } is the **Blood Moon** and the last wolf, and outlives the vote by one night. After one more attack they die at dawn, unless it wins the game.
event-reprieve_ended = 🌑 The blood moon sets, and **{ $seat }** dies.

deed-seal = The self-destruct of { $place1 } sealed the gods' powers for the night.
died-reprieve = exiled, and died at dawn on day { $day }
