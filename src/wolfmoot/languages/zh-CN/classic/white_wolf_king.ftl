### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-white_wolf_king = 白狼王
about-classic-white_wolf_king = 你和狼队友一起行动。白天发言阶段可以自爆并带走一名玩家，当天不投票。以其他方式出局时不能带人。
    .intro = 一个个寒冬染白了你的毛。你还剩最后一扑，要留到光天化日之下。

ask-explode-with = 💥 今天的发言结束前，你可以选一名玩家自爆带走：你的身份会公开，两人一起出局，今天不投票。不想自爆的话，不必理会这条消息。
    .title = 自爆
ask-explode-campaign-with = 💥 警长投票开始前，你可以选一名玩家自爆带走：你的身份会公开，两人一起出局，今天不放逐。**警徽会流失**，本局没有警长。不想自爆的话，不必理会这条消息。
    .title = { ask-explode.title }
ask-explode-postpone-with = 💥 警长投票开始前，你可以选一名玩家自爆带走：你的身份会公开，两人一起出局，今天不放逐。**警长竞选延到明天**，到时再有狼人自爆，警徽才会流失。不想自爆的话，不必理会这条消息。
    .title = { ask-explode.title }
choice-explode-seat = 带走 { $seat }

died-taken = 第 { $day } 天被自爆带走
