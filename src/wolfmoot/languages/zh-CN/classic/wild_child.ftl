### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-wild_child = 野孩子
    .words = 野孩
about-classic-wild_child = 首夜必须选一名其他玩家当榜样。榜样还活着，你就算平民；榜样一出局，你就暗中变成狼人，改和狼人同胜负，并在下次入夜时见到狼队。
    .intro = 他们把你从森林里捡回来，教你拿勺子。只有一个人从来没笑过你。
    .win = 🐾 **野孩子**原本算作平民；首夜选的榜样一出局，就变成狼人。

ask-follow-wild_child = 🐾 要选谁当榜样？他一出局，你就会变成狼人。一定要选，时间到会随机决定。
    .title = { ask-follow-half_blood.title }
event-turned = 🐺 你的榜样 { $model } 出局了。**你现在是狼人**，下次入夜起和狼队一起行动。这件事不会公布。

deed-turn = { $place1 } 因为榜样 { $place2 } 出局，变成了狼人。
