role-wolf_beauty = 狼美人
    .words = 狼美
about-classic-wolf_beauty = 你和狼隊友一起行動，每晚還可以魅惑一名玩家，對方不會知道。你出局時，最後被你魅惑的玩家跟著殉情，而且不能開槍；但你死於決鬥時魅惑無效。你不能自爆，也不能被狼隊自刀。
    .intro = 總有人搶著送你回家。他們說願意跟你到天涯海角，其中一個真的會。

ask-charm = 🌹 今晚要魅惑誰？在你下次選擇之前，只要你出局（決鬥除外），對方就跟著殉情。不魅惑的話，之前的魅惑也會解除。
    .title = 魅惑
choice-charm-pass = 不魅惑
event-charmed = 第 { $night } 夜：你魅惑了 { $target }。

deed-charm = { $place1 } 魅惑了 { $place2 }。
deed-charm-nobody = { $place1 } 沒有魅惑。
died-charm =
    { $night ->
        [yes] 第 { $day } 夜隨狼美人殉情
       *[no] 第 { $day } 天隨狼美人殉情
    }
