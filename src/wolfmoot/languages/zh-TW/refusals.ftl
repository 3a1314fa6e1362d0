# Why something was refused. Only the sender reads these.

## Commands

refused-near-miss = 看不懂「{ $name }」。你是指 `{ $guess }` 嗎？
refused-unknown-command = 沒有「{ $name }」這個指令。請看 `/werewolf help commands`。
refused-takes-nothing = `{ $name }` 後面不用加任何字。要執行這個指令的話，請單獨輸入。
refused-only-commands = 其他玩家看不到這裡的訊息。我在這裡只看得懂指令，例如 `我的身分` 或 `說明`。
refused-use-the-buttons = 投票開始時會出現按鈕，請用按鈕投票。輸入 `/werewolf me` 可以再叫出來。
refused-unknown-topic = 沒有關於「{ $name }」的說明。請看 `/werewolf help`。
refused-unknown-game = 沒有「{ $name }」這種遊戲。請選 `classic` 或 `one-night`。
refused-unknown-role = 這個遊戲沒有「{ $name }」這個角色。請看 `/werewolf help roles`。
refused-unknown-setting = 這個遊戲沒有「{ $name }」這項設定。輸入 `/werewolf set` 可以看全部。
refused-unknown-preset = 沒有「{ $name }」這種節奏。
refused-unknown-language = 不支援「{ $name }」。請選其中一個：{ $codes }
refused-not-a-count = 「{ $name }」不是有效的人數。例如：`/werewolf addbot 2`
refused-not-a-switch = `{ $name }` 只能是 on 或 off。
refused-not-seconds = `{ $name }` 必須是 { $least } 到 { $most } 之間的整數（秒），也可以寫成 `5分鐘`。
refused-not-an-option = `{ $name }` 只能是：{ $options }。
refused-deck-needs-commas = 角色之間請用頓號或逗號分開：`/werewolf deck 2狼人、預言家、3村民`
refused-no-such-player = 找不到這位玩家。請標註對方，或輸入這一桌的座號或名字。
refused-not-in-a-channel = 這個指令只能在頻道裡使用。
refused-bad-nickname = 暱稱要有 1 到 { $most } 個字，而且要看得見。
refused-no-space-yet = 暱稱是跟著伺服器的，請到伺服器的頻道裡設定。
refused-forget-while-seated = 你還在遊戲中。請先離開或玩完這局，再試一次。

## The table

refused-no-table = 這裡還沒開桌。輸入 `/werewolf new` 開一桌吧。
refused-no-table-of-yours = 你目前不在任何一桌。請到頻道裡輸入 `/werewolf new` 開桌。
refused-which-table = 不確定你指的是哪一桌。請到那一桌的頻道輸入。
refused-table-gone = 這個按鈕所屬的那一桌已經不在了。
refused-table-closed = 這一桌已經結束了。
refused-table-exists = 這個頻道已經有一桌了。請等它結束，或到別的頻道開桌。
refused-table-full =
    { $room ->
        [0] 已經滿座了
       *[other] 只剩 { $room } 個位子
    }，這個遊戲最多 { $most } 人。
refused-server-full = 伺服器的桌數已達上限，請稍後再試。
refused-browser-full = 網頁版的桌數已達上限，請稍後再試。
refused-network-full = 你所在的網路已經開了 { $most } 桌。你還是可以加入別桌，或等其中一桌結束後再開。
refused-too-many-own-tables = 你已經開了 { $most } 桌。請先玩完或取消其中一桌。
refused-host-only = 只有房主 { $seat } 可以這麼做。
    .join = 想入座的話，請按「{ button-join }」。
refused-not-seated = 你不在這一桌。
refused-already-seated = 你已經入座了。
refused-kick-self = 你是房主。想解散的話請按「離開」。
refused-no-empty-seats = 人數已經夠了。
refused-too-few-bots =
    這一桌{ $count ->
        [0] 沒有電腦玩家
       *[other] 只有 { $count } 位電腦玩家
    }。
refused-nothing-to-restore = 你還沒當過這個遊戲的房主，沒有配置可以沿用。
refused-too-few-players = 還差 { $count } 位玩家，至少要 { $least } 人。
refused-too-many-players = 多了 { $count } 位玩家，最多只能 { $most } 人。
refused-too-few-cards = 還差 { $count } 張牌。
refused-too-many-cards = 多了 { $count } 張牌。
refused-too-many-copies = { $role }最多只能放 { $most } 張。
refused-already-started = 遊戲已經開始了。
refused-not-started = 遊戲還沒開始。
refused-rematch-not-yours = 只有上一局的玩家能接著開下一局。你可以用 `/werewolf new` 開新桌。
refused-rematch-taken = 已經有人開了新的一局。

## In play

refused-game-over = 這場遊戲已經結束了。
refused-paused = 遊戲暫停中。
refused-not-paused = 遊戲沒有暫停。
refused-too-late = 來不及了，這個環節已經結束。
refused-not-yours = 現在不是由你來選。
refused-not-asked = 這個座位目前沒有「{ $name }」可以回答。
refused-dead-cannot-act = 你已經出局，不能投票或行動。
refused-already-answered = 你已經回答過了。
refused-same-answer = 你已經選這個了。
refused-not-a-choice = 不能選這個。
refused-not-yourself = 不能選自己。
refused-pick-two = 請選兩個不同的目標。
refused-nobody-speaking = 現在沒有人在發言。
refused-no-vote-to-call = 只有白天輪流發言或自由討論時，才能直接進入投票。
refused-already-voted-to-cancel = 你已經同意取消了。
refused-you-are-away = 電腦正在替你代打。請先按**我回來了**或輸入 `/werewolf join`。

## Talk

refused-night-is-silent = 夜晚不能發言。
refused-dead-are-silent = 出局的玩家不能發言。
refused-not-in-den = 你不在狼窩裡。狼窩只給已經相認、還活著的狼隊友用，不和狼隊見面的狼人進不去。
refused-not-in-dead = 只有出局的玩家能在這裡說話。
refused-talk-empty = 訊息是空的。
refused-talk-too-long = 一則訊息最多 { $most } 個字。
refused-too-much-talk = 每人每局最多發 { $most } 則訊息，你已經用完了。你還是可以投票和行動。
refused-too-many-controls = 暫停、代打這類操作，每人每局最多 { $most } 次，你已經用完了。你還是可以發言、投票和行動。
refused-too-many-picks = 每人每局最多改 { $most } 次選擇，你已經用完了。以你最後一次的選擇為準。
refused-too-much-text = 訊息太長了。每人每局最多 { $most } 個字，你還剩 { $left } 個字。

## Faults

refused-storage = Wolfmoot 存檔失敗，所以這個動作沒有生效。請稍後再試。
refused-fault = Wolfmoot 發生錯誤，這個動作沒有生效。錯誤已記錄。
