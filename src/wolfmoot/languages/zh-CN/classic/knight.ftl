### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-knight = 骑士
about-classic-knight = 整局一次，你可以在白天发言阶段与一名玩家决斗。对方是狼人则出局并立刻入夜；否则你以死谢罪。
    .intro = 从战场回来后，你把剑挂上了墙。今天早上，你又把它取了下来。

ask-duel = ⚔️ 今天的发言结束前，你可以与一名玩家决斗。对方是狼人则出局，否则你出局。整局只有一次，也可以留到之后再用。
    .title = 决斗
choice-duel-seat = 决斗 { $seat }
event-duelled =
    ⚔️ { $seat } 翻牌亮出**骑士**，向 { $target } 发起决斗！
    { $won ->
        [yes] **{ $target } 是狼人**，当场出局。今天不投票，直接入夜。
       *[no] **{ $target } 是好人**。骑士以死谢罪，发言继续。
    }

died-duel = 第 { $day } 天死于决斗
