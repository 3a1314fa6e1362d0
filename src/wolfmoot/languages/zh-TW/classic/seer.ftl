about-classic-seer = 每晚可以查驗一名其他玩家，得知他是狼人還是好人。
    .intro = 碗裡的水從來不說謊，難的是讓別人相信。

ask-check = 🔮 今晚要查驗誰？
    .title = 查驗
choice-check-pass = 不查驗
event-checked =
    { $wolf ->
        [yes] 🔮 第 { $night } 夜：{ $target } 是**狼人**。
       *[no] 🔮 第 { $night } 夜：{ $target } 是**好人**。
    }

deed-check-wolf = { $place1 } 查驗了 { $place2 }：狼人。
deed-check-good = { $place1 } 查驗了 { $place2 }：好人。
deed-check-nobody = { $place1 } 沒有查驗。
