role-half_blood = 混血兒
    .words = 混血, 混子
about-classic-half_blood = 首夜必須選一名其他玩家當榜樣。你和榜樣同勝負，但不會知道他的陣營。不論榜樣是誰，預言家查驗你都是好人，屠邊時你算平民。
    .intro = 母親來自村子，父親來自森林。你還沒想好自己比較像誰。
    .win = 🌗 **混血兒**算作平民，但勝負跟隨首夜選的榜樣。

team-model = 跟隨榜樣
screen-goal-model = 榜樣獲勝，**你就獲勝**，不論他是否存活。所有狼人出局則好人獲勝；{ $rule }則狼人獲勝。

ask-follow-half_blood = 🌗 要選誰當榜樣？你和他同勝負，但不會知道他的陣營。一定要選，時間到會隨機決定。
    .title = 選擇榜樣
event-model_chosen = 你的榜樣是 **{ $target }**。

deed-follow = { $place1 } 選了 { $place2 } 當榜樣。
