# What a player can ask for: the table, the votes, help on this table, and the statement menu.

## The table and the votes

button-table = The table
button-votes = Votes
recap-night = 🌙 **Night { $day }**
recap-phase = ☀️ **Day { $day }: { $phase }**
recap-turn = Waiting for { $seats }
recap-next = Still to speak: { $seats }
recap-paused = ⏸️ The game is paused.
recap-alive = **Alive: { $count }**
recap-dead = **Dead: { $count }**
recap-seat =
    { $count ->
        [0] { $seat }
       *[other] { $seat }: { $facts }
    }
recap-died =
    { $cause ->
        [dawned] died in night { $day }
        [exiled] exiled on day { $day }
        [shot_fired] shot on day { $day }
        [duelled] fell in a duel on day { $day }
        [exploded] died in a self-destruct on day { $day }
        [followed] died with another on day { $day }
        [executed] executed
        [hunter_fired] shot by the Hunter
       *[other] died on day { $day }
    }
recap-shown = shown as the **{ $role }**
recap-proven-wolf = shown to be **a wolf**
recap-proven-good = shown to be **good**
recap-claims =
    { $count ->
        [0] claims { $role }
       *[other] claims { $role } (earlier { $earlier })
    }
recap-checks = reports that { $checks }
recap-check-wolf = { $seat } is a wolf
recap-check-good = { $seat } is good
recap-says = ↳ “{ $statement }”
recap-deck = **The deck:** { $deck }
recap-day = **Day { $day }**
recap-no-votes = No ballots have been published. They are shown here once a vote closes.
house-rules = **House rules:** { $rules }
house-rules-none = **House rules:** the usual ones
tournament-rules = **Tournament rules mean:** { $rules }. `/werewolf help howto` explains each.

## Help at a table

help-deck-here = **This table's deck:** { $deck }
help-rule = • **{ $rule }.** { $about }
help-roles-here = The roles in this table's deck:
help-role-absent = This role is not in this table's deck.
help-order-here =
    { $count ->
        [0] No role in this table's deck wakes at night.
       *[other] These are the roles that wake at this table. The outcome follows this order, whoever answers first.
    }
win-good = 🏡 The **good side** wins when every wolf is dead: { $wolves }.
win-wolves-side_or_parity = 🐺 The **wolves** win when every villager is dead ({ $villagers }), or every god is dead ({ $gods }), or they are at least as many as the living good players.
win-wolves-side = 🐺 The **wolves** win when every villager is dead ({ $villagers }), or every god is dead ({ $gods }).
win-wolves-all = 🐺 The **wolves** win only when every good player is dead: all the villagers ({ $villagers }) and all the gods ({ $gods }).
win-classic-note = If both sides would win at once, the good side does. The dead share their side's win.
win-final-card = Your team is that of the card you hold at the end.
win-village = 🏡 The **village** wins if a wolf dies. If no player is a wolf, it wins if nobody dies.
win-pack = 🐺 The **wolves** win if a player is a wolf and no wolf dies.
win-minion = The **Minion** wins with the wolves, dead or alive. If no player is a wolf, the Minion wins if somebody dies and all the dead are of the village.
win-tanner = The **Tanner** wins by dying. The wolves can still win then, and so can a village with no wolves in it, if nobody else dies.
win-tanner-spoils = The **Tanner** wins by dying. At this table that death also defeats the wolves, and a village with no wolves in it.

## The statement menu

tell-title = Tell the table
tell-checked-wolf = As the Seer, I found a wolf…
tell-checked-good = As the Seer, I cleared…
tell-back = ← Back
