### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-crow = 乌鸦
about-classic-crow = 每晚可以诅咒一名其他玩家，但不能连续两晚诅咒同一人。第二天的放逐投票和 PK 投票，对方都会多一票。票型会注明这是乌鸦的票，但不会公开你是谁。
    .intro = 你只要往哪家屋顶一站，邻居就开始对那户人家指指点点。

ask-curse =
    { $about_count ->
        [0] 🪶 今晚要诅咒谁？明天的放逐投票，对方会多一票。
       *[other] 🪶 今晚要诅咒谁？明天的放逐投票，对方会多一票。不能连续诅咒 { $about }。
    }
    .title = 诅咒
choice-curse-pass = 不诅咒
event-cursed = 第 { $night } 夜：你诅咒了 { $target }。

deed-curse = { $place1 } 诅咒了 { $place2 }。
deed-curse-nobody = { $place1 } 没有诅咒。
