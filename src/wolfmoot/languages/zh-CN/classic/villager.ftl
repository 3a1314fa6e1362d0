### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

about-classic-villager = 你没有特殊能力，只有发言和手中的一票。仔细听，找出狼人。
    .intro = 这些脸你看了一辈子。最近，有几张笑得慢了半拍。
