### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

about-classic-werewolf = 每晚和狼队友一起选择一名玩家击杀。白天请装成好人。
    .intro = 整条巷子你都去借过盐，谁家的门闩松了，你一清二楚。

ask-explode = 💥 今天的发言结束前，你可以自爆：公开身份并出局，今天不投票。不想自爆的话，不必理会这条消息。
    .title = 自爆
ask-explode-campaign = 💥 警长投票开始前，你可以自爆：公开身份并出局，今天不放逐。**警徽会流失**，本局没有警长。不想自爆的话，不必理会这条消息。
    .title = { ask-explode.title }
ask-explode-postpone = 💥 警长投票开始前，你可以自爆：公开身份并出局，今天不放逐。**警长竞选延到明天**，到时再有狼人自爆，警徽才会流失。不想自爆的话，不必理会这条消息。
    .title = { ask-explode.title }
choice-explode-yes = 自爆
event-exploded =
    { $target ->
        [none] 💥 { $seat } 自爆了，身份是**{ $role }**！今天不投票，直接入夜。
       *[other] 💥 { $seat } 自爆了，身份是**{ $role }**，并带走了 **{ $target }**！今天不投票，直接入夜。
    }

died-self-destruct = 第 { $day } 天自爆
