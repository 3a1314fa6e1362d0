# Stand-ins: the computer players that hold the seats of people who are away.

setting-stand_ins = Automatic stand-ins
    .about = A bot takes the seat of anyone who misses two votes running without a word between.

## Leaving and coming back

alert-missed = ⚠️ You missed the vote. If you miss the next one too, a bot will take your seat. To keep it, vote, or type anything to the table.
notice-missed = 💤 { $pinged } has missed two votes, so a bot is playing that seat. To take it back, press **I'm back**.
notice-closed-unplayed = Everyone left before anyone had played, so this game is cancelled. It is not recorded.

## What they did

web-stand-in = 🤖 stand-in
stand-in-ballot = { $seat } (stand-in)
stand-in-deed = { $deed } (🤖 stand-in)
ending-stand-ins = **What stand-ins did by day**
stood-in = For { $seat }, on day { $day }: { $acts }
stood-in-talk = spoke
stood-in-ballot = voted
stood-in-choice = made a choice
