### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

about-classic-witch = { witch-potions }除非本桌另有设置，只有首夜可以自救。
    .intro = 架上两个小瓶子，都没贴标签。到目前为止，你还没拿错过。
    .witch_self_save-first_night = { witch-potions }本桌只有首夜可以自救。
    .witch_self_save-never = { witch-potions }本桌全程不能自救。
    .witch_self_save-always = { witch-potions }本桌任何一晚都可以自救。
witch-potions = 你有一瓶解药和一瓶毒药：解药能救被狼人击杀的人，毒药能毒死一名其他玩家。每晚最多用一瓶。

label-attacked = 被刀
event-attack_seen =
    { $victim ->
        [none] 第 { $night } 夜：没有人被刀。
       *[other] 第 { $night } 夜：**{ $victim }** 被刀了。
    }
event-self_save_barred = 被刀的是你，但依本桌规则，你今晚和之后都不能自救。
ask-potion = 🧪 要用解药救 { $about }，还是选一名玩家下毒？今晚只能用一瓶药。
    .title = 女巫用药
ask-potion-save = 🧪 要用解药救 { $about } 吗？你的毒药已经用掉了。
    .title = 解药
ask-potion-poison = 🧪 今晚要用毒药吗？你选的玩家会在天亮时死亡。
    .title = 毒药
ask-potion-none = 🧪 你的毒药已经用掉了，今晚也没有你能救的人。
    .title = 女巫用药
choice-potion-save = 使用解药
choice-potion-seat = 毒 { $seat }
choice-potion-pass = 不用药
screen-act-potion = 使用毒药…
    .ask = ☠️ 点击要毒的玩家，再按确定。对方会在天亮时出局。
event-saved = 第 { $night } 夜：你对 { $target } 使用了解药。
event-poisoned = 第 { $night } 夜：你对 { $target } 使用了毒药。

deed-save = { $place1 } 对 { $place2 } 使用了解药。
deed-poison = { $place1 } 对 { $place2 } 使用了毒药。
deed-no-potion = { $place1 } 没有用药。
died-poison = 第 { $day } 夜被毒死
