### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

setting-stand_ins = 自动代打
    .about = 连续两次没投票、中间也没有动静的玩家，会由电脑代打。

alert-missed = ⚠️ 你刚刚没有投票。下一次再没投，就会由电脑代打。只要记得投票，或打字跟大家说句话，就不会被代打。
notice-missed = 💤 { $pinged } 连续两次没有投票，先由电脑代打。想回来的话请按**我回来了**。
notice-closed-unplayed = 还没有人行动，大家就都离开了，这场游戏已取消，不会留下记录。

web-stand-in = 🤖 代打
stand-in-ballot = { $seat }（代打）
stand-in-deed = { $deed }（🤖 代打）
ending-stand-ins = **白天的代打记录**
stood-in = 第 { $day } 天，电脑替 { $seat } { $acts }
stood-in-talk = 发言
stood-in-ballot = 投票
stood-in-choice = 做决定
