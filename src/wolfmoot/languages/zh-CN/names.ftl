### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

list-separator = 、
list-divider = ；
sentence-gap = { "" }
seat = { $number }号 { $name }
    .label = { $number }号 { $name }
    .listed = { $number }号 { $name }
    .bare = { $number }号
seat-nameless = 玩家
centre-card = 第{ $number }张中央牌
    .label = 中央牌 { $number }
role-count = { $role }×{ $count }
language = 简体中文
    .words = 简体, 简中, simplified chinese
game-classic = 狼人杀
    .words = 经典
game-one-night = 一夜狼人
    .words = 一夜, 一夜终极狼人
