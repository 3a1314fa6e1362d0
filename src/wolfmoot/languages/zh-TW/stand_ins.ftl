# Stand-ins: the computer players that hold the seats of people who are away.

setting-stand_ins = 自動代打
    .about = 連續兩次沒投票、中間也沒有動靜的玩家，會由電腦代打。

## Leaving and coming back

alert-missed = ⚠️ 你剛剛沒有投票。下一次再沒投，就會由電腦代打。只要記得投票，或打字跟大家說句話，就不會被代打。
notice-missed = 💤 { $pinged } 連續兩次沒有投票，先由電腦代打。想回來的話請按**我回來了**。
notice-closed-unplayed = 還沒有人行動，大家就都離開了，這場遊戲已取消，不會留下紀錄。

## What they did

web-stand-in = 🤖 代打
stand-in-ballot = { $seat }（代打）
stand-in-deed = { $deed }（🤖 代打）
ending-stand-ins = **白天的代打紀錄**
stood-in = 第 { $day } 天，電腦替 { $seat } { $acts }
stood-in-talk = 發言
stood-in-ballot = 投票
stood-in-choice = 做決定
