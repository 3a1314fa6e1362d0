### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-wolf_king = 狼王
    .words = 黑狼王, 狼枪
about-classic-wolf_king = 你和狼队友一起行动。出局时可以开枪带走一名玩家，但被毒死或自爆时不能开枪。
    .intro = 这顶王冠是一道道伤疤换来的。就算要倒下，也得有人陪葬。
