role-white_wolf_king = 白狼王
about-classic-white_wolf_king = 你和狼隊友一起行動。白天發言階段可以自爆並帶走一名玩家，當天不投票。以其他方式出局時不能帶人。
    .intro = 一個個寒冬染白了你的毛。你還剩最後一撲，要留到光天化日之下。

ask-explode-with = 💥 今天的發言結束前，你可以選一名玩家自爆帶走：你的身分會公開，兩人一起出局，今天不投票。不想自爆的話，不必理會這則訊息。
    .title = 自爆
ask-explode-campaign-with = 💥 警長投票開始前，你可以選一名玩家自爆帶走：你的身分會公開，兩人一起出局，今天不放逐。**警徽會流失**，本局沒有警長。不想自爆的話，不必理會這則訊息。
    .title = { ask-explode.title }
ask-explode-postpone-with = 💥 警長投票開始前，你可以選一名玩家自爆帶走：你的身分會公開，兩人一起出局，今天不放逐。**警長競選延到明天**，到時再有狼人自爆，警徽才會流失。不想自爆的話，不必理會這則訊息。
    .title = { ask-explode.title }
choice-explode-seat = 帶走 { $seat }

died-taken = 第 { $day } 天被自爆帶走
