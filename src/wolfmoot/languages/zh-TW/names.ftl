# How seats, cards and lists are named inside other sentences.
#
# Terms, in every Chinese file, as tables in Taiwan say them:
# - The teams are 好人陣營 (村民陣營 in One Night), 狼人陣營 and 皮匠陣營. The gods are 神職.
# - A player's role is a 身分, the deck is the 配置, the host is the 房主 and the den is the 狼窩.
# - Wolves 刀, the seer 查驗, the village 放逐 (處決 in One Night), and the dead are 出局.
# Forms:
# - The reader is 你, never 您. Marks are full-width.
# - A seat has a space on each side, since its name may be Latin. The translator drops a space that
#   falls beside a full-width mark.

list-separator = 、
list-divider = ；
sentence-gap = { "" }
seat = { $number }號 { $name }
    .label = { $number }號 { $name }
    .listed = { $number }號 { $name }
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
