role-wild_child = 野孩子
    .words = 野孩
about-classic-wild_child = 首夜必須選一名其他玩家當榜樣。榜樣還活著，你就算平民；榜樣一出局，你就暗中變成狼人，改和狼人同勝負，並在下次入夜時見到狼隊。
    .intro = 他們把你從森林裡撿回來，教你拿湯匙。只有一個人從來沒笑過你。
    .win = 🐾 **野孩子**原本算作平民；首夜選的榜樣一出局，就變成狼人。

ask-follow-wild_child = 🐾 要選誰當榜樣？他一出局，你就會變成狼人。一定要選，時間到會隨機決定。
    .title = { ask-follow-half_blood.title }
event-turned = 🐺 你的榜樣 { $model } 出局了。**你現在是狼人**，下次入夜起和狼隊一起行動。這件事不會公布。

deed-turn = { $place1 } 因為榜樣 { $place2 } 出局，變成了狼人。
