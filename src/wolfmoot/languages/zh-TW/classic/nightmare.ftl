role-nightmare = 夢魘
    .words = 噩夢之影, 惡夢之影, 夢靨
about-classic-nightmare = 你和狼隊友一起行動。每晚狼隊睜眼前，你可以恐懼一名玩家，但不能連續兩晚恐懼同一人。對方會知道自己被恐懼，當晚不能發動技能，當晚死亡也不能開槍。恐懼到狼隊友的話，當晚不能刀人；首夜你要先選，才會見到隊友。
    .intro = 你坐在床尾靜靜地等。他們總會醒來，卻怎麼也動不了。

ask-frighten =
    { $about_count ->
        [0] 😱 今晚要恐懼誰？對方今晚不能使用技能。恐懼到狼隊友的話，今晚不能刀人。
       *[other] 😱 今晚要恐懼誰？對方今晚不能使用技能。恐懼到狼隊友的話，今晚不能刀人。不能連續恐懼 { $about }。
    }
    .title = 恐懼
choice-frighten-pass = 不恐懼
event-haunted = 第 { $night } 夜：你恐懼了 { $target }。
event-frightened = 😱 第 { $night } 夜：你被夢魘恐懼了。今晚不能主動發動技能，今晚死亡也不能開槍。

deed-frighten = { $place1 } 恐懼了 { $place2 }。
deed-frighten-nobody = { $place1 } 沒有恐懼任何人。
deed-attack-barred = 有狼人被恐懼，狼隊不能刀人。

event-attack_barred = 第 { $night } 夜：有狼隊友被恐懼，今晚不能刀人。
ask-kill-barred = 狼隊今晚不能刀人。商量完就閉眼吧。
    .title = { ask-kill.title }
