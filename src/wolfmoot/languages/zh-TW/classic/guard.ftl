role-guard = 守衛
about-classic-guard = 每晚可以守護一名玩家（包括自己）不被狼人擊殺，但不能連續兩晚守同一人。守護擋不住毒藥；同守同救的玩家仍會死亡。
    .intro = 燈籠只有一盞，門卻有那麼多扇。平安醒來的人，不會知道你站了一整夜。

ask-protect =
    { $about_count ->
        [0] 🛡️ 今晚要守護誰？
       *[other] 🛡️ 今晚要守護誰？不能連續守護 { $about }。
    }
    .title = 守護
choice-protect-pass = 空守
event-guarded = 第 { $night } 夜：你守護了 { $target }。

deed-guard = { $place1 } 守護了 { $place2 }。
deed-guard-nobody = { $place1 } 空守。
