### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-ghost_rider = 恶灵骑士
    .words = 恶灵, 恶夜骑士
about-classic-ghost_rider = 你和狼队友一起行动，夜里不会被刀死、毒死或猎杀。第一个查验你或对你下毒的好人会被反伤，在天亮时死亡，但仍会得到查验结果。反伤整局只有一次。你不能自爆，也不能被狼队自刀。
    .intro = 他们把你连人带马一起下葬。回来的是什么，最好别看得太仔细。

deed-reflect = { $place1 } 反伤了 { $place2 }。
died-reflected = 第 { $day } 夜被恶灵骑士反伤
