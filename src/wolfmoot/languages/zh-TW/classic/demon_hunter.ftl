role-demon_hunter = 獵魔人
    .words = 獵魔, 獵魔者
about-classic-demon_hunter = 第二夜起，每晚可以狩獵一名玩家。對方是狼人，就在天亮時死亡；否則死的是你。守衛擋不住狩獵，毒藥也毒不死你。
    .intro = 你發過誓，刀出鞘就要見血。只是沒說是誰的血。

ask-hunt = 🗡️ 今晚要狩獵嗎？對方是狼人，就在天亮時死亡；**不是的話，死的是你**。
    .title = 狩獵
choice-hunt-seat = 狩獵 { $seat }
choice-hunt-pass = 不狩獵
screen-act-hunt = 發動狩獵…
    .ask = 🗡️ 點選要狩獵的玩家，再按確定。對方不是狼人的話，死的是你。
event-hunted = 第 { $night } 夜：你狩獵了 { $target }。

deed-hunt = { $place1 } 狩獵了 { $place2 }。
deed-hunt-nobody = { $place1 } 沒有狩獵。
died-hunt = 第 { $day } 夜被獵魔人獵殺
died-failed-hunt = 第 { $day } 夜獵到好人而死
