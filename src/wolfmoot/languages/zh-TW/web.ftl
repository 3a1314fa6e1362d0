# The browser table. The `web-` entries go to the page as they are, so they take no arguments.

## The home page

web-tagline = 天黑請閉眼。這張桌上，有人沒睡。
web-name = 你的名字（可不填）
web-play-now = 立刻開玩
web-play-now-about = 你和五位電腦玩家
web-new-table = 開新房間
web-new-table-about = 把連結分享給朋友
web-language = 語言
web-home = 回首頁
web-missing = 找不到這個房間
web-missing-about = 請確認連結是否完整，或自己開一個房間。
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
web-tap = 在桌上點選目標。
web-tap-and-confirm = 在桌上點選目標，再按確定。
web-may-change = 已送出。點別的選項就能更改。
web-speak = 在輸入框打字，或直接開口說都可以。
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
web-veil = 天黑了
web-veil-about = 遮好螢幕，再點一下。
web-decoy = 現在沒有你的行動。隨便點一個人再按確定，別人才看不出來。
web-decoy-pass = 跳過
web-shared-screen = 開啟共用畫面
web-narrate = 語音旁白

## Talk

web-talk = 對話
web-feed = 對話與遊戲紀錄
web-widen = 放大對話區
web-message = 你的訊息
web-send = 送出
web-tell = 快速發言
web-rooms = 說給誰聽
web-room-table = 全場
web-room-den = 狼窩
web-room-dead = 亡者頻道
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
refused-too-fast = 操作太快了，每秒最多 10 次。
refused-bad-frame = 這不是本協定的動作，請參閱 docs/protocol.md。
refused-shared-screen = 共用畫面只能觀看，請用自己的裝置操作。
