# The browser table. The `web-` entries go to the page as they are, so they take no arguments.

## The home page

web-tagline = 天黑請閉眼。這張桌上，有人沒睡。
web-name = 你的名字（可不填）
web-play-now = 立刻開玩
web-play-now-about = 你和五位高手級電腦玩家
web-new-table = 開新房間
web-new-table-about = 把連結分享給朋友
web-language = 語言
web-home = 回首頁
web-missing = 找不到這個房間
web-missing-about = 請確認連結是否完整。如果這是邀請連結，可能已經關閉或換新了，請向房主要新的網址。你也可以自己開一個房間。
web-outage = Wolfmoot 暫時讀不到資料
web-outage-about = 遊戲已先停下來等你，進度不會遺失。請稍後重新整理。
web-needs-script = 遊戲需要 JavaScript，請開啟後重新整理。
screen-pitch-classic = 狼人每晚出沒。輪流發言、找出破綻，趁還來得及把他們放逐。
screen-pitch-one-night = 只有一夜，只投一次票。牌會在夜裡被換走，狼人說不定就是你。
screen-players = { $least }～{ $most } 人
screen-guest = 水獺
    .words = 石虎, 白鷺, 野兔, 山雀, 藍鵲, 樹蛙, 山羌, 黑熊, 海豚, 飛鼠, 企鵝, 河狸, 喜鵲, 海鷗, 刺蝟, 松鼠, 麻雀, 壁虎, 貓熊

## The lobby

web-invite = 邀請朋友
web-link = 房間連結
web-qr = 房間連結的 QR code
web-copy-link = 複製連結
web-copied = 已複製連結
web-link-is-local = 這個連結只能在這台電腦上開啟。要讓同一個網路的手機加入，請加上 --lan 啟動 Wolfmoot。
web-join = 加入
web-deck = 配置
web-deck-build = 點角色就加一張，點「−」就少一張。
web-deck-read = 點角色可以看規則。
web-one-fewer = 少一張
web-settings = 設定
web-pace = 節奏
web-house-rules = 規則
web-settings-live = 修改後會立刻儲存。
web-settings-read = 只有房主可以修改。

## The table

web-table = 遊戲桌
web-now = 現在要做什麼
web-paused = 已暫停
web-your-turn = 輪到你了
web-tap = 點選一位玩家。
web-tap-and-confirm = 在上方點選目標，再按確定。
web-your-choice = 你的選擇：
web-back = 返回
web-got-it = 知道了
web-goal = 勝利條件
web-ballots = 票型
screen-heard-question = 向 { $seat } 提問。
web-speak = 在輸入框打字，或直接開口說都可以。
web-speak-typed = 請打字發言，電腦玩家聽不到你說話。
web-confirm = 確定
web-not-now = 先不要
web-hold = 按住看身分
web-hold-first = 先按住身分牌看身分。
web-first-game = 第一次玩？看看玩法
web-known = 你知道的事
web-roles = 角色介紹
web-rule = 規則
web-other-roles = 本局沒有的角色
web-story = 本局回顧
web-move-again = 重看換牌
web-see-replay = 復盤
web-to-rematch = 前往下一局
web-is-you = 你
web-is-host = 房主
web-is-computer = 電腦玩家
web-is-dead = 已出局
web-is-won = 獲勝
web-is-speaking = 發言中
web-is-asked = 考慮中
web-is-answered = 已決定
screen-lobby = 等待開局
screen-ready = 可以開始了。
screen-kick = 請人離開
screen-closed = 房間已關閉
screen-night = 第 { $day } 夜
screen-everyone = 各位

## How each side wins

screen-goal-good = 狼人全數出局，**你就獲勝**。{ $rule }，你就輸了。
screen-goal-wolves = { $rule }，**你就獲勝**。狼人全數出局，你就輸了。
screen-wolves-need =
    { $rule ->
        [all] 好人全數出局
        [side] 村民或神職任一邊全數出局
       *[side_or_parity] 村民或神職任一邊全數出局，或狼人不少於好人
    }
    .counted =
        { $rule ->
            [all] 好人全數出局
            [side] 平民或神職任一邊全數出局
           *[side_or_parity] 平民或神職任一邊全數出局，或狼人不少於好人
        }
screen-gods = **神職**是有技能的好人。本局的神職：{ $roles }。
screen-villagers = 本局算作**平民**的有：{ $roles }。
villager-until-turned = { $role }（變狼之前）
card-first-dealt = 你原本的身分是{ $role }。
screen-goal-village-one-night =
    投票處決任何一隻狼人，**你就獲勝**。如果玩家中沒有狼人，{ $tanner ->
        [yes] 除了皮匠誰都不能死。
       *[no] 誰都不能死。
    }
screen-goal-wolves-one-night = 玩家中有狼人，而且沒有狼人死亡，**你就獲勝**。
screen-goal-tanner-one-night = 只有自己死亡，**你才獲勝**。
screen-goal-last-card = 如果你的牌在夜裡被換走，勝負以新的牌為準。

## A seat's sheet

web-claims = 自稱：
web-reported = 玩家報的查驗：
web-report-wolf = 查殺
web-report-good = 金水
web-report-says = 號說
web-report-clears = { web-report-says }
web-unproven = 這些只是發言，不一定是真的。
web-mark = 你的標記（別人看不到）
web-mark-wolf = 狼人
web-mark-good = 好人
web-mark-unsure = 待觀察
web-is-marked = 你的標記：
web-no-record = 還沒有發言或投票紀錄。

## What to do now, when nothing is being asked

screen-hint-host = 你是房主。分享連結或加入電腦玩家，人到齊就開始吧。
screen-hint-seated = 你已入座，等房主開始遊戲。
screen-hint-join = 還有空位，加入吧！
screen-hint-full = 房間已滿，你可以留下來觀戰。
screen-hint-scan = 掃描 QR code 就能入座。
screen-hint-onlooker = 觀戰中，下一局就能加入。身分會在遊戲結束時揭曉。
screen-hint-shared = 這個畫面只顯示公開資訊。
screen-hint-night = 目前沒有你的行動。可以按住身分牌看看已知的事，等待天亮。
screen-hint-listen = 仔細聽，輪到你時會提醒你。
screen-hint-wait = 等待其他玩家。
screen-hint-act = 輪到你了。
screen-hint-dead = 你已出局，但陣營獲勝你也算贏。可以繼續觀戰，和其他出局的玩家聊天。
screen-hint-away = 電腦玩家正在幫你代打。
screen-hint-paused = 遊戲已暫停，計時也停止了。
screen-hint-won = 你贏了！
screen-hint-lost = 這局你輸了。
screen-hint-over = 遊戲結束。留在這一頁，就能加入下一局。
screen-hint-closed = 這個房間已關閉，可以回首頁再開一間。

## One room, many phones

screen-together = 改成面對面玩
screen-apart = 改成線上玩
screen-nightfall = 🌙 **第 { $night } 夜，天黑了。**請大家拿起手機、遮好螢幕，照畫面指示操作到天亮。
web-room-night = 請大家只看自己的手機。按住按鈕看指示，每次詢問都要回答。
web-room-dawn = 天亮了。請按住身分牌看看昨晚得知的事，再放下手機。
web-hold-to-read = 按住看指示
web-step-read = 遮好螢幕，按住下方的按鈕看指示。
web-step-answer = 照指示點選，再按確定。
web-step-chosen = 可以按住檢查選擇，或直接按確定。
web-step-too-brief = 要一直按著按鈕，才看得到指示。
web-step-check = 請再按住一次，看看回答有沒有成立。
web-step-checked = 如果指示要你選，就點選後按確定。手機先別放下。
web-step-again = 請再按住看一次。夜裡隨時可能有新的問題。
web-taken = 回答已成立：
web-nothing-sent = 剛才的操作沒有任何影響。
web-not-allowed = 不能選這個：
web-needs-letter = 這題不能只點玩家，要先點字母。
web-incomplete = 你還沒有選完。
web-not-received = 回答太晚，或是沒有送達。
web-choose-again = 請重新選擇。
web-time-left = 剩餘時間：
web-decoy-rest = 目前沒有別的事要做。
web-room-advice = 請在電視或筆電上開啟共用畫面，再按「{ web-narrate }」，就會有語音主持。
web-read-again = 問題換了。請放開，再按住一次。
web-not-taken = 剛才的回答沒有成立。
web-then-seat = 再點一位玩家
web-no-choice = 還沒選
web-decoy = 現在沒有你的行動。請假裝操作一下，別人才看不出來。
web-decoy-seat = 隨便點一位玩家，再按確定。
web-decoy-two = 隨便點兩位玩家，再按確定。
web-decoy-centre = 點一兩張中央牌，再按確定。
web-decoy-a = 點 A，再按確定。
web-decoy-b = 點 B 和任何一位玩家，再按確定。
web-decoy-pass = 點「跳過」，再按確定。
web-pass = 跳過
web-use-power = 悄悄發動技能…
web-shared-screen = 開啟共用畫面
web-narrate = 語音旁白

## Talk

web-talk = 對話
web-feed = 對話與遊戲紀錄
web-latest = 看最新發言
web-draft-kept = 現在是對全場發言。還沒送出的私下訊息已先收起來。
web-message = 你的訊息
web-send = 送出
web-tell = 快速發言
web-rooms = 說給誰聽
web-room-table = 全場
web-room-den = 狼窩
web-room-dead = 亡者頻道
web-to-table = { web-room-table }
web-to-den = { web-room-den }
web-to-dead = 亡者
web-room-private = 只有你看得到
web-say-table = 對全場說…
web-say-den = 對狼隊友說…
web-say-dead = 和出局的玩家聊聊…
web-say-night = 天黑請閉眼
web-say-nothing = 現在不能發言
web-understood = 理解為：

## The page

web-menu = 選單
web-sound = 輪到你時的提示音
web-how-to = 遊戲玩法
web-close = 關閉
web-notice = 主持人的話
web-stats = 我的戰績
web-reconnecting = 連線中斷，正在重新連線…
web-not-sent = 剛才的操作可能沒有送達，請在連線恢復後確認。
web-blocked = 連不上房間。可能是 VPN、私密轉送或這個網路擋住了 WebSocket。請先關閉，或換個網路、瀏覽器試試。
web-too-old = 這個瀏覽器太舊，無法執行 Wolfmoot。需要 Safari 15.4、Chrome 105 或 Firefox 121 以上的版本。
web-may-sleep = 這個瀏覽器無法讓螢幕保持開啟。遊戲時請把自動鎖定的時間調長。
web-back-to-table = 回到房間
refused-too-fast = 操作太快了，每秒最多 10 次。
refused-bad-frame = 這不是本協定的動作，請參閱 docs/protocol.md。
refused-shared-screen = 共用畫面只能觀看，請用自己的裝置操作。
