role-knight = Knight
about-classic-knight = Once a game, during the day's speeches, you may duel a player. A wolf dies and the day ends at once; against anyone else, you die.
    .intro = You came home from the wars and hung up your sword. This morning you took it down again.

ask-duel = ⚔️ Until today's vote opens, you may duel one player. A wolf dies; against anyone else, you do. You have one duel in the game, and may keep it for another day.
    .title = Duel
choice-duel-seat = Duel { $seat }
event-duelled =
    ⚔️ { $seat } is the **Knight**, and challenges { $target }!
    { $won ->
        [yes] **{ $target } is a wolf**, and falls. The day ends with no vote.
       *[no] **{ $target } is good.** The knight pays with their life, and the day goes on.
    }

died-duel = killed in a duel on day { $day }
