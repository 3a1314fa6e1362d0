role-psychic = 通靈師
    .words = 通靈, 通靈者
about-classic-psychic = 每晚可以查驗一名其他玩家的具體身分。機械狼會顯示為他學到的身分。
    .intro = 亡魂最愛說閒話，而且村裡沒有他們不認識的人。

ask-inspect = 👁️ 今晚要查驗誰的具體身分？
    .title = 查驗身分
choice-inspect-pass = 不查驗
event-inspected = 👁️ 第 { $night } 夜：{ $target } 的查驗結果是**{ $role }**。
tell-inspected = 我是通靈師，我驗到…

deed-inspect = { $place1 } 查驗了 { $place2 }：{ $role1 }。
deed-inspect-nobody = { $place1 } 沒有查驗。
