### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-demon_hunter = 猎魔人
    .words = 猎魔, 猎魔者
about-classic-demon_hunter = 第二夜起，每晚可以狩猎一名玩家。对方是狼人，就在天亮时死亡；否则死的是你。守卫挡不住狩猎，毒药也毒不死你。
    .intro = 你发过誓，刀出鞘就要见血。只是没说是谁的血。

ask-hunt = 🗡️ 今晚要狩猎吗？对方是狼人，就在天亮时死亡；**不是的话，死的是你**。
    .title = 狩猎
choice-hunt-seat = 狩猎 { $seat }
choice-hunt-pass = 不狩猎
screen-act-hunt = 发动狩猎…
    .ask = 🗡️ 点击要狩猎的玩家，再按确定。对方不是狼人的话，死的是你。
event-hunted = 第 { $night } 夜：你狩猎了 { $target }。

deed-hunt = { $place1 } 狩猎了 { $place2 }。
deed-hunt-nobody = { $place1 } 没有狩猎。
died-hunt = 第 { $day } 夜被猎魔人猎杀
died-failed-hunt = 第 { $day } 夜猎到好人而死
