### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

about-classic-hunter = 出局时可以开枪带走一名玩家，但被毒死时不能开枪。
    .intro = 你睡觉从不脱靴，枪膛里永远留着一发子弹。
