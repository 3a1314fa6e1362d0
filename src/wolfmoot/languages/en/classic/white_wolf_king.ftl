role-white_wolf_king = White Wolf King
about-classic-white_wolf_king = You hunt with the pack. During the day's speeches you may self-destruct and take one player with you, which ends the day with no vote. If you die any other way, you take nobody.
    .intro = Many winters have whitened your coat. You have one leap left, and you are saving it for daylight.

ask-explode-with = 💥 Until today's vote opens, you may self-destruct by picking a player to take with you. You are shown, you both die, and the day ends with no vote. Ignore this to stay hidden.
    .title = Self-destruct
ask-explode-campaign-with = 💥 Until the vote for sheriff opens, you may self-destruct by picking a player to take with you. You are shown, you both die, and the day ends with no exile. **The badge is destroyed**: this game will have no sheriff. Ignore this to stay hidden.
    .title = { ask-explode.title }
ask-explode-postpone-with = 💥 Until the vote for sheriff opens, you may self-destruct by picking a player to take with you. You are shown, you both die, and the day ends with no exile. **The election is put off until tomorrow**, when a second self-destruct would destroy the badge. Ignore this to stay hidden.
    .title = { ask-explode.title }
choice-explode-seat = Take { $seat }

died-taken = taken along by a self-destruct on day { $day }
