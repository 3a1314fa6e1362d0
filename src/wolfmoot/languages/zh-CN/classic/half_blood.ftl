### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-half_blood = 混血儿
    .words = 混血, 混子
about-classic-half_blood = 首夜必须选一名其他玩家当榜样。你和榜样同胜负，但不会知道他的阵营。不论榜样是谁，预言家查验你都是好人，屠边时你算平民。
    .intro = 母亲来自村子，父亲来自森林。你还没想好自己比较像谁。
    .win = 🌗 **混血儿**算作平民，但胜负跟随首夜选的榜样。

team-model = 跟随榜样
screen-goal-model = 榜样获胜，**你就获胜**，不论他是否存活。所有狼人出局则好人获胜；{ $rule }则狼人获胜。

ask-follow-half_blood = 🌗 要选谁当榜样？你和他同胜负，但不会知道他的阵营。一定要选，时间到会随机决定。
    .title = 选择榜样
event-model_chosen = 你的榜样是 **{ $target }**。

deed-follow = { $place1 } 选了 { $place2 } 当榜样。
