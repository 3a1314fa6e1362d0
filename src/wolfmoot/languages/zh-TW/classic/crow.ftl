role-crow = 烏鴉
about-classic-crow = 每晚可以詛咒一名其他玩家，但不能連續兩晚詛咒同一人。隔天的放逐投票和 PK 投票，對方都會多一票。票型會註明這是烏鴉的票，但不會公開你是誰。
    .intro = 你只要往哪家屋頂一站，鄰居就開始對那戶人家指指點點。

ask-curse =
    { $about_count ->
        [0] 🪶 今晚要詛咒誰？明天的放逐投票，對方會多一票。
       *[other] 🪶 今晚要詛咒誰？明天的放逐投票，對方會多一票。不能連續詛咒 { $about }。
    }
    .title = 詛咒
choice-curse-pass = 不詛咒
event-cursed = 第 { $night } 夜：你詛咒了 { $target }。

deed-curse = { $place1 } 詛咒了 { $place2 }。
deed-curse-nobody = { $place1 } 沒有詛咒。
