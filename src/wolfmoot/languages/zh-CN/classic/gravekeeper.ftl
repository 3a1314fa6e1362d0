### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-gravekeeper = 守墓人
    .words = 守墓, 守墓者
about-classic-gravekeeper = 每晚你会得知当天被放逐的玩家是狼人还是好人。没有人被放逐，就没有信息。
    .intro = 人活着总在说谎。送到你这里的时候，都已经老实了。

event-grave_read =
    { $wolf ->
        [yes] 🪦 第 { $night } 夜：被放逐的 { $target } 是**狼人**。
       *[no] 🪦 第 { $night } 夜：被放逐的 { $target } 是**好人**。
    }

deed-grave-wolf = { $place1 } 得知被放逐的 { $place2 } 是狼人。
deed-grave-good = { $place1 } 得知被放逐的 { $place2 } 是好人。
