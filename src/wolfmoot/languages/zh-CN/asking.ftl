### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

button-table = 局势
button-votes = 票型
recap-night = 🌙 **第 { $day } 夜**
recap-phase = ☀️ **第 { $day } 天：{ $phase }**
recap-turn = 现在轮到：{ $seats }
recap-next = 还没发言：{ $seats }
recap-paused = ⏸️ 游戏暂停中。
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
        [shot_fired] 第 { $day } 天被开枪带走
        [duelled] 第 { $day } 天死于决斗
        [exploded] 第 { $day } 天因自爆出局
        [followed] 第 { $day } 天跟着出局
        [executed] 被处决
        [hunter_fired] 被猎人带走
       *[other] 第 { $day } 天出局
    }
recap-shown = 已翻牌，是**{ $role }**
recap-proven-wolf = 决斗证实是**狼人**
recap-proven-good = 决斗证实是**好人**
recap-claims =
    { $count ->
        [0] 自称{ $role }
       *[other] 自称{ $role }（之前说是{ $earlier }）
    }
recap-checks = 报{ $checks }
recap-check-wolf = 查杀 { $seat }
recap-check-good = 金水 { $seat }
recap-says = ↳“{ $statement }”
recap-deck = **配置：**{ $deck }
recap-day = **第 { $day } 天**
recap-no-votes = 目前还没有票型。投票结束后才会公布。
house-rules = **本桌规则：**{ $rules }
house-rules-none = **本桌规则：**全部照默认
tournament-rules = **比赛规则包含：**{ $rules }。详细说明请看 `/werewolf help howto`。

help-deck-here = **这一桌的配置：**{ $deck }
help-rule = • **{ $rule }**。{ $about }
help-roles-here = 这一桌的角色：
help-role-absent = 这一桌的配置里没有这个角色。
help-order-here =
    { $count ->
        [0] 这一桌没有会在晚上睁眼的角色。
       *[other] 以上是这一桌会在晚上睁眼的角色。不管谁先按，都照这个顺序结算。
    }
win-good = 🏡 **好人阵营**：狼人（{ $wolves }）全数出局即获胜。
win-wolves-side_or_parity = 🐺 **狼人阵营**：村民（{ $villagers }）全数出局、神职（{ $gods }）全数出局，或存活的狼人不少于好人即获胜。
win-wolves-side = 🐺 **狼人阵营**：屠边。村民（{ $villagers }）全数出局，或神职（{ $gods }）全数出局即获胜。
win-wolves-all = 🐺 **狼人阵营**：屠城。村民（{ $villagers }）和神职（{ $gods }）都要全数出局才获胜。
win-classic-note = 双方同时达成时，算好人赢。阵营获胜时，已出局的玩家也算赢。
win-final-card = 你的阵营看的是最后手上的那张牌。
win-village = 🏡 **村民阵营**：只要有狼人死就获胜。场上没有狼人时，要没有人死才获胜。
win-pack = 🐺 **狼人阵营**：场上有狼人，而且狼人都没死就获胜。
win-minion = **爪牙**：跟狼人一起赢，自己死了也算。场上没有狼人时，要有人死，而且死的都是村民阵营才获胜。
win-tanner = **皮匠阵营**：自己死了就获胜。这时狼人还是可以赢；场上没有狼人时，只要没有别人死，村民阵营也算赢。
win-tanner-spoils = **皮匠阵营**：自己死了就获胜。在这一桌，皮匠一死狼人阵营就输；场上没有狼人时，村民阵营也输。

tell-title = 快速发言
tell-checked-wolf = 我是预言家，查杀…
tell-checked-good = 我是预言家，金水…
tell-back = ← 上一步
