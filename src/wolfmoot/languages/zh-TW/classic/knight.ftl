role-knight = 騎士
about-classic-knight = 整局一次，你可以在白天發言階段與一名玩家決鬥。對方是狼人則出局並立刻入夜；否則你以死謝罪。
    .intro = 從戰場回來後，你把劍掛上了牆。今天早上，你又把它取了下來。

ask-duel = ⚔️ 今天的發言結束前，你可以與一名玩家決鬥。對方是狼人則出局，否則你出局。整局只有一次，也可以留到之後再用。
    .title = 決鬥
choice-duel-seat = 決鬥 { $seat }
event-duelled =
    ⚔️ { $seat } 翻牌亮出**騎士**，向 { $target } 發起決鬥！
    { $won ->
        [yes] **{ $target } 是狼人**，當場出局。今天不投票，直接入夜。
       *[no] **{ $target } 是好人**。騎士以死謝罪，發言繼續。
    }

died-duel = 第 { $day } 天死於決鬥
