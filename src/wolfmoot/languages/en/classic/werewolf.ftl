about-classic-werewolf = Each night, you and your pack pick someone to attack. By day, pass for one of the village.
    .intro = You have borrowed salt from every house on the lane. You know which latches are loose.

ask-explode = 💥 Until today's vote opens, you may self-destruct: you are shown and you die, and the day ends with no vote. Ignore this to stay hidden.
    .title = Self-destruct
ask-explode-campaign = 💥 Until the vote for sheriff opens, you may self-destruct: you are shown and you die, and the day ends with no exile. **The badge is destroyed**: this game will have no sheriff. Ignore this to stay hidden.
    .title = { ask-explode.title }
ask-explode-postpone = 💥 Until the vote for sheriff opens, you may self-destruct: you are shown and you die, and the day ends with no exile. **The election is put off until tomorrow**, when a second self-destruct would destroy the badge. Ignore this to stay hidden.
    .title = { ask-explode.title }
choice-explode-yes = Self-destruct
event-exploded =
    { $target ->
        [none] 💥 { $seat } self-destructs, and is shown as the **{ $role }**! The day ends with no vote.
       *[other] 💥 { $seat } self-destructs, is shown as the **{ $role }**, and takes **{ $target }** along! The day ends with no vote.
    }

died-self-destruct = self-destructed on day { $day }
