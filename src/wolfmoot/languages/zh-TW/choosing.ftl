# Choosing a board, a deck and house rules, drawing the seats, and picking two of them.

list-heading =
    { "" }
    ▸ **{ $heading }**

## Boards

button-boards = 板子一覽
boards-title = 板子一覽
boards-size = { $count } 人局
boards-row =
    { "**" }{ $name }**：{ $about }
    ↳ { $deck }
boards-how =
    { "" }
    房主可以從選單挑板子，也可以輸入名稱：`/werewolf set board 狼王守衛`
board-auto-about = 基本配置，會跟著人數自動調整。
lobby-board = **板子：{ $name }**。{ $about }
lobby-board-changed = **板子：**房主自訂配置，沿用「{ $name }」的規則。
refused-unknown-value-board = 沒有「{ $name }」這個板子。輸入 `/werewolf set board` 可以看全部的板子。
web-boards = 板子一覽
web-choose-board = 選板子
web-boards-how = 板子是現成的配置和規則，點一下就能套用。
web-boards-read = 板子是現成的配置和規則，只有房主可以選。

## The deck builder

button-cards = { menu-deck }
button-card-more = ＋ 加一張{ $role }
button-card-fewer = － 拿掉一張{ $role }
button-deck-done = 完成
cards-how = 從選單挑一個角色，先看規則，再決定要加入還是拿掉。
cards-side-wolf = 狼人
cards-side-god = 神職
cards-side-villager = 平民
cards-of-side =
    { "**" }{ $side }（{ $count }）：**{ $count ->
        [0] 無
       *[other] { $deck }
    }

## Settings

setting-implied = { $setting }（{ $note }）
setting-set-by = 依「{ $source }」

## Seats

notice-seats-drawn = 🔀 **座位抽好了。**這一局大家的號碼是：{ $seats }。
web-new-seat = 座位抽好了，你現在是：
web-tap-two = 點選兩位玩家，再按確定。
