role-mechanical_wolf = 機械狼
    .words = 機械, 機器狼
about-classic-mechanical_wolf = 首夜必須學習一名玩家，並得知他的身分。之後被查驗具體身分時，你會顯示為該身分。第二夜起你擁有他的技能：預言家或通靈師的查驗、女巫的一瓶毒藥、獵人或狼王的槍（開槍會亮出你的真實身分），或是守衛的守護（你的守護還能擋毒）。學到其他狼人，則在你接手刀人後多一刀，整局一次。學到其他身分沒有技能。你不和狼隊見面，彼此互不相識，也不能自爆。狼隊全數出局後，由你接手刀人。
    .intro = 鐘錶匠造你，是要你看見什麼就學什麼。你第一眼看見的，是一匹狼。

ask-learn = ⚙️ 要學習誰？你會立刻得知他的身分，學到的技能從明晚起生效。一定要選，時間到會隨機決定。
    .title = 學習
event-learned = ⚙️ 你學習了 { $target }，他的身分是**{ $role }**。{ $power ->
        [check] 第二夜起，你每晚可以像預言家一樣查驗一名玩家。
        [inspect] 第二夜起，你每晚可以查驗一名玩家的具體身分。
        [protect] 第二夜起，你每晚可以守護一名玩家，能擋刀也能擋毒。
        [potion] 第二夜起，你有一瓶毒藥，但沒有解藥。
        [shoot] 第二夜起，你出局時可以開槍（不能開槍的死法除外）。開槍會亮出你機械狼的身分。
        [strike] 狼隊全數出局、由你接手刀人後，你可以多刀一次。
        [none] 這個身分不會給你技能，但被查驗具體身分時，你會顯示為該身分。
       *[other] { "" }
    }
ask-strike = ⚙️ 今晚除了原本的一刀，要再多刀一人嗎？整局只有一次。
    .title = 雙刀
choice-strike-seat = 刀 { $seat }
choice-strike-pass = 先留著
screen-act-strike = 多刀一人…
    .ask = ⚙️ 點選要多刀的玩家，再按確定。整局只有這一次。
event-struck = 第 { $night } 夜：你多刀了 { $target }。

deed-learn = { $place1 } 學習了 { $place2 }：{ $role1 }。
deed-strike = { $place1 } 多刀了 { $place2 }。
deed-strike-nobody = { $place1 } 沒有使用雙刀。
