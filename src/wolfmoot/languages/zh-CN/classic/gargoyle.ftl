### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-gargoyle = 石像鬼
    .words = 石像
about-classic-gargoyle = 每晚可以查验一名其他玩家的具体身份。你不和狼队见面，彼此互不相识，也不能自爆。狼队全数出局后，由你接手刀人。
    .intro = 你在教堂屋顶蹲了三百年，从来没有人抬头看过。你倒是一直低头看着。
