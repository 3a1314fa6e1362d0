role-dreamweaver = 攝夢人
    .words = 攝夢, 攝夢師
about-classic-dreamweaver = 每晚必須選一名其他玩家夢遊。對方不會知道，當晚不會被刀死、毒死或獵殺。但連續兩晚夢遊，或你在當晚死亡，夢遊者就會死亡，而且不能開槍。
    .intro = 睡在你的網裡，什麼都傷不了他。再多睡一晚，就什麼都叫不醒他。

ask-dream =
    { $about_count ->
        [0] 💤 今晚要讓誰夢遊？對方免疫夜間傷害，但你今晚死亡的話，他也會死。一定要選，時間到會隨機決定。
       *[other] 💤 今晚要讓誰夢遊？對方免疫夜間傷害，但你今晚死亡的話，他也會死。**連續兩晚夢遊會死亡**，你昨晚選的是 { $about }。一定要選，時間到會隨機決定。
    }
    .title = 攝夢
event-dreamed = 第 { $night } 夜：你讓 { $target } 夢遊。

deed-dream = { $place1 } 讓 { $place2 } 夢遊。
died-dream = 第 { $day } 夜死於夢遊
