### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-wolf_beauty = 狼美人
    .words = 狼美
about-classic-wolf_beauty = 你和狼队友一起行动，每晚还可以魅惑一名玩家，对方不会知道。你出局时，最后被你魅惑的玩家跟着殉情，而且不能开枪；但你死于决斗时魅惑无效。你不能自爆，也不能被狼队自刀。
    .intro = 总有人抢着送你回家。他们说愿意跟你到天涯海角，其中一个真的会。

ask-charm = 🌹 今晚要魅惑谁？在你下次选择之前，只要你出局（决斗除外），对方就跟着殉情。不魅惑的话，之前的魅惑也会解除。
    .title = 魅惑
choice-charm-pass = 不魅惑
event-charmed = 第 { $night } 夜：你魅惑了 { $target }。

deed-charm = { $place1 } 魅惑了 { $place2 }。
deed-charm-nobody = { $place1 } 没有魅惑。
died-charm =
    { $night ->
        [yes] 第 { $day } 夜随狼美人殉情
       *[no] 第 { $day } 天随狼美人殉情
    }
