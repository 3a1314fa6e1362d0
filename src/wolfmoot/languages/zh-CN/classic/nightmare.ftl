### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-nightmare = 梦魇
    .words = 噩梦之影, 恶梦之影, 梦靥
about-classic-nightmare = 你和狼队友一起行动。每晚狼队睁眼前，你可以恐惧一名玩家，但不能连续两晚恐惧同一人。对方会知道自己被恐惧，当晚不能发动技能，当晚死亡也不能开枪。恐惧到狼队友的话，当晚不能刀人；首夜你要先选，才会见到队友。
    .intro = 你坐在床尾静静地等。他们总会醒来，却怎么也动不了。

ask-frighten =
    { $about_count ->
        [0] 😱 今晚要恐惧谁？对方今晚不能使用技能。恐惧到狼队友的话，今晚不能刀人。
       *[other] 😱 今晚要恐惧谁？对方今晚不能使用技能。恐惧到狼队友的话，今晚不能刀人。不能连续恐惧 { $about }。
    }
    .title = 恐惧
choice-frighten-pass = 不恐惧
event-haunted = 第 { $night } 夜：你恐惧了 { $target }。
event-frightened = 😱 第 { $night } 夜：你被梦魇恐惧了。今晚不能主动发动技能，今晚死亡也不能开枪。

deed-frighten = { $place1 } 恐惧了 { $place2 }。
deed-frighten-nobody = { $place1 } 没有恐惧任何人。
deed-attack-barred = 有狼人被恐惧，狼队不能刀人。

event-attack_barred = 第 { $night } 夜：有狼队友被恐惧，今晚不能刀人。
ask-kill-barred = 狼队今晚不能刀人。商量完就闭眼吧。
    .title = { ask-kill.title }
