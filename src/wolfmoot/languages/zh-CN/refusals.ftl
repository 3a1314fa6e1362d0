### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

refused-near-miss = 看不懂“{ $name }”。你是指 `{ $guess }` 吗？
refused-unknown-command = 没有“{ $name }”这个命令。请看 `/werewolf help commands`。
refused-takes-nothing = `{ $name }` 后面不用加任何字。要执行这个命令的话，请单独输入。
refused-only-commands = 其他玩家看不到这里的消息。我在这里只看得懂命令，例如 `我的身份` 或 `说明`。
refused-use-the-buttons = 投票开始时会出现按钮，请用按钮投票。输入 `/werewolf me` 可以再叫出来。
refused-unknown-topic = 没有关于“{ $name }”的说明。请看 `/werewolf help`。
refused-unknown-game = 没有“{ $name }”这种游戏。请选 `classic` 或 `one-night`。
refused-unknown-role = 这个游戏没有“{ $name }”这个角色。请看 `/werewolf help roles`。
refused-unknown-setting = 这个游戏没有“{ $name }”这项设置。输入 `/werewolf set` 可以看全部。
refused-unknown-preset = 没有“{ $name }”这种节奏。
refused-unknown-language = 不支持“{ $name }”。请选其中一个：{ $codes }
refused-not-a-count = “{ $name }”不是有效的人数。例如：`/werewolf addbot 2`
refused-not-a-switch = `{ $name }` 只能是 on 或 off。
refused-not-seconds = `{ $name }` 必须是 { $least } 到 { $most } 之间的整数（秒），也可以写成 `5分钟`。
refused-not-an-option = `{ $name }` 只能是：{ $options }。
refused-deck-needs-commas = 角色之间请用顿号或逗号分开：`/werewolf deck 2狼人、预言家、3村民`
refused-no-such-player = 找不到这位玩家。请 @ 对方，或输入这一桌的座位号或名字。
refused-not-in-a-channel = 这个命令只能在频道里使用。
refused-bad-nickname = 昵称要有 1 到 { $most } 个字，而且要看得见。
refused-no-space-yet = 昵称是跟着服务器的，请到服务器的频道里设置。
refused-forget-while-seated = 你还在游戏中。请先离开或玩完这局，再试一次。

refused-no-table = 这里还没开桌。输入 `/werewolf new` 开一桌吧。
refused-no-table-of-yours = 你目前不在任何一桌。请到频道里输入 `/werewolf new` 开桌。
refused-which-table = 不确定你指的是哪一桌。请到那一桌的频道输入。
refused-table-gone = 这个按钮所属的那一桌已经不在了。
refused-table-closed = 这一桌已经结束了。
refused-table-exists = 这个频道已经有一桌了。请等它结束，或到别的频道开桌。
refused-table-full =
    { $room ->
        [0] 已经满座了
       *[other] 只剩 { $room } 个座位
    }，这个游戏最多 { $most } 人。
refused-server-full = 服务器的桌数已达上限，请稍后再试。
refused-browser-full = 网页版的桌数已达上限，请稍后再试。
refused-network-full = 你所在的网络已经开了 { $most } 桌。你还是可以加入别桌，或等其中一桌结束后再开。
refused-too-many-own-tables = 你已经开了 { $most } 桌。请先玩完或取消其中一桌。
refused-host-only = 只有房主 { $seat } 可以这么做。
    .join = 想入座的话，请按“{ button-join }”。
refused-not-seated = 你不在这一桌。
refused-already-seated = 你已经入座了。
refused-kick-self = 你是房主。想解散的话请按“离开”。
refused-no-empty-seats = 人数已经够了。
refused-too-few-bots =
    这一桌{ $count ->
        [0] 没有电脑玩家
       *[other] 只有 { $count } 位电脑玩家
    }。
refused-nothing-to-restore = 你还没当过这个游戏的房主，没有配置可以沿用。
refused-too-few-players = 还差 { $count } 位玩家，至少要 { $least } 人。
refused-too-many-players = 多了 { $count } 位玩家，最多只能 { $most } 人。
refused-too-few-cards = 还差 { $count } 张牌。
refused-too-many-cards = 多了 { $count } 张牌。
refused-too-many-copies = { $role }最多只能放 { $most } 张。
refused-already-started = 游戏已经开始了。
refused-not-started = 游戏还没开始。
refused-rematch-not-yours = 只有上一局的玩家能接着开下一局。你可以用 `/werewolf new` 开新桌。
refused-rematch-taken = 已经有人开了新的一局。

refused-game-over = 这场游戏已经结束了。
refused-paused = 游戏暂停中。
refused-not-paused = 游戏没有暂停。
refused-too-late = 来不及了，这个环节已经结束。
refused-not-yours = 现在不是由你来选。
refused-not-asked = 这个座位目前没有“{ $name }”可以回答。
refused-dead-cannot-act = 你已经出局，不能投票或行动。
refused-already-answered = 你已经回答过了。
refused-same-answer = 你已经选这个了。
refused-not-a-choice = 不能选这个。
refused-not-yourself = 不能选自己。
refused-pick-two = 请选两个不同的目标。
refused-nobody-speaking = 现在没有人在发言。
refused-no-vote-to-call = 只有白天轮流发言或自由讨论时，才能直接进入投票。
refused-already-voted-to-cancel = 你已经同意取消了。
refused-you-are-away = 电脑正在替你代打。请先按**我回来了**或输入 `/werewolf join`。

refused-night-is-silent = 夜晚不能发言。
refused-dead-are-silent = 出局的玩家不能发言。
refused-not-in-den = 你不在狼窝里。狼窝只给已经相认、还活着的狼队友用，不和狼队见面的狼人进不去。
refused-not-in-dead = 只有出局的玩家能在这里说话。
refused-talk-empty = 消息是空的。
refused-talk-too-long = 一条消息最多 { $most } 个字。
refused-too-much-talk = 每人每局最多发 { $most } 条消息，你已经用完了。你还是可以投票和行动。
refused-too-many-controls = 暂停、代打这类操作，每人每局最多 { $most } 次，你已经用完了。你还是可以发言、投票和行动。
refused-too-many-picks = 每人每局最多改 { $most } 次选择，你已经用完了。以你最后一次的选择为准。
refused-too-much-text = 消息太长了。每人每局最多 { $most } 个字，你还剩 { $left } 个字。

refused-storage = Wolfmoot 存档失败，所以这个动作没有生效。请稍后再试。
refused-fault = Wolfmoot 发生错误，这个动作没有生效。错误已记录。
