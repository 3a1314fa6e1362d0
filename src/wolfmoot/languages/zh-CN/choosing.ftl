### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

list-heading =
    { "" }
    ▸ **{ $heading }**

button-boards = 板子一览
boards-title = 板子一览
boards-size = { $count } 人局
boards-row =
    { "**" }{ $name }**：{ $about }
    ↳ { $deck }
boards-how =
    { "" }
    房主可以从菜单挑板子，也可以输入名称：`/werewolf set board 狼王守卫`
board-auto-about = 基本配置，会跟着人数自动调整。
lobby-board = **板子：{ $name }**。{ $about }
lobby-board-changed = **板子：**房主自定义配置，沿用“{ $name }”的规则。
refused-unknown-value-board = 没有“{ $name }”这个板子。输入 `/werewolf set board` 可以看全部的板子。
web-boards = 板子一览
web-choose-board = 选板子
web-boards-how = 板子是现成的配置和规则，点一下就能套用。
web-boards-read = 板子是现成的配置和规则，只有房主可以选。

button-cards = { menu-deck }
button-card-more = ＋ 加一张{ $role }
button-card-fewer = － 拿掉一张{ $role }
button-deck-done = 完成
cards-how = 从菜单挑一个角色，先看规则，再决定要加入还是拿掉。
cards-side-wolf = 狼人
cards-side-god = 神职
cards-side-villager = 平民
cards-of-side =
    { "**" }{ $side }（{ $count }）：**{ $count ->
        [0] 无
       *[other] { $deck }
    }

setting-implied = { $setting }（{ $note }）
setting-set-by = 依“{ $source }”

notice-seats-drawn = 🔀 **座位抽好了。**这一局大家的号码是：{ $seats }。
web-new-seat = 座位抽好了，你现在是：
web-tap-two = 点击两位玩家，再按确定。
