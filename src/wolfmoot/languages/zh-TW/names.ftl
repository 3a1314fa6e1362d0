# How seats, cards and lists are named inside other sentences.

list-separator = 、
list-divider = ；
sentence-gap = { "" }
seat = { $number }號 { $name }
    .label = { $number }號 { $name }
    .bare = { $number }號
seat-nameless = 玩家
centre-card = 第{ $number }張中央牌
    .label = 中央牌 { $number }
role-count = { $role }×{ $count }
language = 繁體中文
    .words = 中文, chinese
game-classic = 狼人殺
    .words = 經典
game-one-night = 一夜狼人
    .words = 一夜, 一夜終極狼人
