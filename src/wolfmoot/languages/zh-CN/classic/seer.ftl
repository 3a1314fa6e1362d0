### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

about-classic-seer = 每晚可以查验一名其他玩家，得知他是狼人还是好人。
    .intro = 碗里的水从来不说谎，难的是让别人相信。

ask-check = 🔮 今晚要查验谁？
    .title = 查验
choice-check-pass = 不查验
event-checked =
    { $wolf ->
        [yes] 🔮 第 { $night } 夜：{ $target } 是**狼人**。
       *[no] 🔮 第 { $night } 夜：{ $target } 是**好人**。
    }

deed-check-wolf = { $place1 } 查验了 { $place2 }：狼人。
deed-check-good = { $place1 } 查验了 { $place2 }：好人。
deed-check-nobody = { $place1 } 没有查验。
