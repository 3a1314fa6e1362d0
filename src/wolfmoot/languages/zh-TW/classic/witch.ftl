about-classic-witch = { witch-potions }除非本桌另有設定，只有首夜可以自救。
    .intro = 架上兩個小瓶子，都沒貼標籤。到目前為止，你還沒拿錯過。
    .witch_self_save-first_night = { witch-potions }本桌只有首夜可以自救。
    .witch_self_save-never = { witch-potions }本桌全程不能自救。
    .witch_self_save-always = { witch-potions }本桌任何一晚都可以自救。
witch-potions = 你有一瓶解藥和一瓶毒藥：解藥能救被狼人擊殺的人，毒藥能毒死一名其他玩家。每晚最多用一瓶。

label-attacked = 被刀
event-attack_seen =
    { $victim ->
        [none] 第 { $night } 夜：沒有人被刀。
       *[other] 第 { $night } 夜：**{ $victim }** 被刀了。
    }
event-self_save_barred = 被刀的是你，但依本桌規則，你今晚和之後都不能自救。
ask-potion = 🧪 要用解藥救 { $about }，還是選一名玩家下毒？今晚只能用一瓶藥。
    .title = 女巫用藥
ask-potion-save = 🧪 要用解藥救 { $about } 嗎？你的毒藥已經用掉了。
    .title = 解藥
ask-potion-poison = 🧪 今晚要用毒藥嗎？你選的玩家會在天亮時死亡。
    .title = 毒藥
ask-potion-none = 🧪 你的毒藥已經用掉了，今晚也沒有你能救的人。
    .title = 女巫用藥
choice-potion-save = 使用解藥
choice-potion-seat = 毒 { $seat }
choice-potion-pass = 不用藥
screen-act-potion = 使用毒藥…
    .ask = ☠️ 點選要毒的玩家，再按確定。對方會在天亮時出局。
event-saved = 第 { $night } 夜：你對 { $target } 使用了解藥。
event-poisoned = 第 { $night } 夜：你對 { $target } 使用了毒藥。

deed-save = { $place1 } 對 { $place2 } 使用了解藥。
deed-poison = { $place1 } 對 { $place2 } 使用了毒藥。
deed-no-potion = { $place1 } 沒有用藥。
died-poison = 第 { $day } 夜被毒死
