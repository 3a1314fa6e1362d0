role-wolf_king = 狼王
    .words = 黑狼王, 狼槍
about-classic-wolf_king = 你和狼隊友一起行動。出局時可以開槍帶走一名玩家，但被毒死或自爆時不能開槍。
    .intro = 這頂王冠是一道道傷疤換來的。就算要倒下，也得有人陪葬。
