### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-mechanical_wolf = 机械狼
    .words = 机械, 机器狼
about-classic-mechanical_wolf = 首夜必须学习一名玩家，并得知他的身份。之后被查验具体身份时，你会显示为该身份。第二夜起你拥有他的技能：预言家或通灵师的查验、女巫的一瓶毒药、猎人或狼王的枪（开枪会亮出你的真实身份），或是守卫的守护（你的守护还能挡毒）。学到其他狼人，则在你接手刀人后多一刀，整局一次。学到其他身份没有技能。你不和狼队见面，彼此互不相识，也不能自爆。狼队全数出局后，由你接手刀人。
    .intro = 钟表匠造你，是要你看见什么就学什么。你第一眼看见的，是一匹狼。

ask-learn = ⚙️ 要学习谁？你会立刻得知他的身份，学到的技能从明晚起生效。一定要选，时间到会随机决定。
    .title = 学习
event-learned = ⚙️ 你学习了 { $target }，他的身份是**{ $role }**。{ $power ->
        [check] 第二夜起，你每晚可以像预言家一样查验一名玩家。
        [inspect] 第二夜起，你每晚可以查验一名玩家的具体身份。
        [protect] 第二夜起，你每晚可以守护一名玩家，能挡刀也能挡毒。
        [potion] 第二夜起，你有一瓶毒药，但没有解药。
        [shoot] 第二夜起，你出局时可以开枪（不能开枪的死法除外）。开枪会亮出你机械狼的身份。
        [strike] 狼队全数出局、由你接手刀人后，你可以多刀一次。
        [none] 这个身份不会给你技能，但被查验具体身份时，你会显示为该身份。
       *[other] { "" }
    }
ask-strike = ⚙️ 今晚除了原本的一刀，要再多刀一人吗？整局只有一次。
    .title = 双刀
choice-strike-seat = 刀 { $seat }
choice-strike-pass = 先留着
screen-act-strike = 多刀一人…
    .ask = ⚙️ 点击要多刀的玩家，再按确定。整局只有这一次。
event-struck = 第 { $night } 夜：你多刀了 { $target }。

deed-learn = { $place1 } 学习了 { $place2 }：{ $role1 }。
deed-strike = { $place1 } 多刀了 { $place2 }。
deed-strike-nobody = { $place1 } 没有使用双刀。
