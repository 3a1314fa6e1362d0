role-gravekeeper = 守墓人
    .words = 守墓, 守墓者
about-classic-gravekeeper = 每晚你會得知當天被放逐的玩家是狼人還是好人。沒有人被放逐，就沒有資訊。
    .intro = 人活著總在說謊。送到你這裡的時候，都已經老實了。

event-grave_read =
    { $wolf ->
        [yes] 🪦 第 { $night } 夜：被放逐的 { $target } 是**狼人**。
       *[no] 🪦 第 { $night } 夜：被放逐的 { $target } 是**好人**。
    }

deed-grave-wolf = { $place1 } 得知被放逐的 { $place2 } 是狼人。
deed-grave-good = { $place1 } 得知被放逐的 { $place2 } 是好人。
