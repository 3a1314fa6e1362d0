### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-psychic = 通灵师
    .words = 通灵, 通灵者
about-classic-psychic = 每晚可以查验一名其他玩家的具体身份。机械狼会显示为他学到的身份。
    .intro = 亡魂最爱说闲话，而且村里没有他们不认识的人。

ask-inspect = 👁️ 今晚要查验谁的具体身份？
    .title = 查验身份
choice-inspect-pass = 不查验
event-inspected = 👁️ 第 { $night } 夜：{ $target } 的查验结果是**{ $role }**。
tell-inspected = 我是通灵师，我验到…

deed-inspect = { $place1 } 查验了 { $place2 }：{ $role1 }。
deed-inspect-nobody = { $place1 } 没有查验。
