# What a player can ask for: the table, the votes, help on this table, and the statement menu.

## The table and the votes

button-table = 場況
button-votes = 票型
recap-night = 🌙 **第 { $day } 夜**
recap-phase = ☀️ **第 { $day } 天：{ $phase }**
recap-turn = 現在輪到：{ $seats }
recap-next = 還沒發言：{ $seats }
recap-paused = ⏸️ 遊戲暫停中。
recap-alive = **存活 { $count } 人**
recap-dead = **出局 { $count } 人**
recap-seat =
    { $count ->
        [0] { $seat }
       *[other] { $seat }：{ $facts }
    }
recap-died =
    { $cause ->
        [dawned] 第 { $day } 夜倒牌
        [exiled] 第 { $day } 天被放逐
        [shot_fired] 第 { $day } 天被開槍帶走
        [duelled] 第 { $day } 天死於決鬥
        [exploded] 第 { $day } 天因自爆出局
        [followed] 第 { $day } 天跟著出局
        [executed] 被處決
        [hunter_fired] 被獵人帶走
       *[other] 第 { $day } 天出局
    }
recap-shown = 已翻牌，是**{ $role }**
recap-proven-wolf = 決鬥證實是**狼人**
recap-proven-good = 決鬥證實是**好人**
recap-claims =
    { $count ->
        [0] 自稱{ $role }
       *[other] 自稱{ $role }（之前說是{ $earlier }）
    }
recap-checks = 報{ $checks }
recap-check-wolf = 查殺 { $seat }
recap-check-good = 金水 { $seat }
recap-says = ↳「{ $statement }」
recap-deck = **配置：**{ $deck }
recap-day = **第 { $day } 天**
recap-no-votes = 目前還沒有票型。投票結束後才會公布。
house-rules = **本桌規則：**{ $rules }
house-rules-none = **本桌規則：**全部照預設
tournament-rules = **比賽規則包含：**{ $rules }。詳細說明請看 `/werewolf help howto`。

## Help at a table

help-deck-here = **這一桌的配置：**{ $deck }
help-rule = • **{ $rule }**。{ $about }
help-roles-here = 這一桌的角色：
help-role-absent = 這一桌的配置裡沒有這個角色。
help-order-here =
    { $count ->
        [0] 這一桌沒有會在晚上睜眼的角色。
       *[other] 以上是這一桌會在晚上睜眼的角色。不管誰先按，都照這個順序結算。
    }
win-good = 🏡 **好人陣營**：狼人（{ $wolves }）全數出局即獲勝。
win-wolves-side_or_parity = 🐺 **狼人陣營**：村民（{ $villagers }）全數出局、神職（{ $gods }）全數出局，或存活的狼人不少於好人即獲勝。
win-wolves-side = 🐺 **狼人陣營**：屠邊。村民（{ $villagers }）全數出局，或神職（{ $gods }）全數出局即獲勝。
win-wolves-all = 🐺 **狼人陣營**：屠城。村民（{ $villagers }）和神職（{ $gods }）都要全數出局才獲勝。
win-classic-note = 雙方同時達成時，算好人贏。陣營獲勝時，已出局的玩家也算贏。
win-final-card = 你的陣營看的是最後手上的那張牌。
win-village = 🏡 **村民陣營**：只要有狼人死就獲勝。場上沒有狼人時，要沒有人死才獲勝。
win-pack = 🐺 **狼人陣營**：場上有狼人，而且狼人都沒死就獲勝。
win-minion = **爪牙**：跟狼人一起贏，自己死了也算。場上沒有狼人時，要有人死，而且死的都是村民陣營才獲勝。
win-tanner = **皮匠陣營**：自己死了就獲勝。這時狼人還是可以贏；場上沒有狼人時，只要沒有別人死，村民陣營也算贏。
win-tanner-spoils = **皮匠陣營**：自己死了就獲勝。在這一桌，皮匠一死狼人陣營就輸；場上沒有狼人時，村民陣營也輸。

## The statement menu

tell-title = 快速發言
tell-checked-wolf = 我是預言家，查殺…
tell-checked-good = 我是預言家，金水…
tell-back = ← 上一步
