### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-dreamweaver = 摄梦人
    .words = 摄梦, 摄梦师
about-classic-dreamweaver = 每晚必须选一名其他玩家梦游。对方不会知道，当晚不会被刀死、毒死或猎杀。但连续两晚梦游，或你在当晚死亡，梦游者就会死亡，而且不能开枪。
    .intro = 睡在你的网里，什么都伤不了他。再多睡一晚，就什么都叫不醒他。

ask-dream =
    { $about_count ->
        [0] 💤 今晚要让谁梦游？对方免疫夜间伤害，但你今晚死亡的话，他也会死。一定要选，时间到会随机决定。
       *[other] 💤 今晚要让谁梦游？对方免疫夜间伤害，但你今晚死亡的话，他也会死。**连续两晚梦游会死亡**，你昨晚选的是 { $about }。一定要选，时间到会随机决定。
    }
    .title = 摄梦
event-dreamed = 第 { $night } 夜：你让 { $target } 梦游。

deed-dream = { $place1 } 让 { $place2 } 梦游。
died-dream = 第 { $day } 夜死于梦游
