about-classic-werewolf = 每晚和狼隊友一起選擇一名玩家擊殺。白天請裝成好人。
    .intro = 整條巷子你都去借過鹽，誰家的門閂鬆了，你一清二楚。

ask-explode = 💥 今天的發言結束前，你可以自爆：公開身分並出局，今天不投票。不想自爆的話，不必理會這則訊息。
    .title = 自爆
ask-explode-campaign = 💥 警長投票開始前，你可以自爆：公開身分並出局，今天不放逐。**警徽會流失**，本局沒有警長。不想自爆的話，不必理會這則訊息。
    .title = { ask-explode.title }
ask-explode-postpone = 💥 警長投票開始前，你可以自爆：公開身分並出局，今天不放逐。**警長競選延到明天**，到時再有狼人自爆，警徽才會流失。不想自爆的話，不必理會這則訊息。
    .title = { ask-explode.title }
choice-explode-yes = 自爆
event-exploded =
    { $target ->
        [none] 💥 { $seat } 自爆了，身分是**{ $role }**！今天不投票，直接入夜。
       *[other] 💥 { $seat } 自爆了，身分是**{ $role }**，並帶走了 **{ $target }**！今天不投票，直接入夜。
    }

died-self-destruct = 第 { $day } 天自爆
