# The table, in both games.

## The lobby

lobby-title = 🐺 { $game }
lobby-players =
    { "**" }玩家：{ $count } 人**（{ $size ->
        [exact] 需要 { $least } 人
       *[range] { $least }～{ $most } 人
    }）
lobby-seat = { $seat }
lobby-host = { $seat }（房主）
lobby-roles = **{ $count } 人配置：**{ $deck }
lobby-cards = **牌數：**{ $count }／{ $needed } 張
lobby-settings = **設定：**{ $settings }
lobby-language = **語言：**{ $language }
lobby-ready = 就等房主按下「開始」。
lobby-started = 遊戲已經開始。
lobby-exists = 這個頻道已經開了一桌。
lobby-seated = 好了，現在有 { $count } 位玩家。
greeting = 你已經入座。遊戲開始後，身分會傳到這裡。
deck-is = 目前的配置：{ $deck }
language-is = 這裡使用{ $language }。要更換請輸入 `/werewolf lang`，再加上其中一個：{ $codes }
language-set = 語言已改為{ $language }。
language-kept = 已經開的這一桌不受影響。

## Buttons

button-join = ⭕ 加入
button-leave = ❌ 離開
button-start = ▶️ 開始
button-addbot = 🤖 加入電腦
button-removebot = 移除電腦
button-fill = 用電腦補滿
button-with-level = { $label }（{ $level }）
button-restore = 沿用上次配置
button-card =
    { $number }. { $role }{ $count ->
        [0] { "" }
       *[other] { " " }×{ $count }
    }
button-deck = 恢復預設配置
button-settings = ⚙️ 設定
button-set = { $name } → { $value }
button-save = 儲存
button-send = 送出
button-me = 我的身分
button-more = 更多…
button-tell = 快速發言…
button-next = 跳過這段發言
button-callvote = 直接投票
button-pause = 暫停
button-resume = 繼續
button-cancel = 取消遊戲
button-away = 交給電腦代打
button-back = 我回來了
button-rematch = 重新開桌報名
button-den = 對狼隊友說話
menu-deck = 調整配置
menu-more = 玩家、訪客、語言與其他
menu-cards = 更多角色、設定與語言

## Settings

setting-is = { $name }：{ $value }
settings-title = 設定
settings-row = { $setting }  `{ $name }`
settings-how = 選一種節奏，或開啟表單修改。也可以輸入指令：`/werewolf set vote_time 90`
settings-saved = 設定已儲存。
form-rules =
    規則{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-timers =
    時間{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-seconds = { $name }（秒）
preset-quick = 快速局
    .words = 快, 快速, 快一點
preset-standard = 標準局
    .words = 標準, 正常, 預設
preset-slow = 慢慢玩一整天
    .words = 慢, 慢速, 慢速局, 慢慢玩, 慢一點
preset-done = 時間已設為「{ $preset }」。
value-on = 開
    .words = 開啟, 打開
value-off = 關
    .words = 關閉
value-seconds = { $count } 秒
value-minutes = { $count } 分鐘
value-hours = { $count } 小時
unit-seconds = 秒
    .words = 秒鐘
unit-minutes = 分鐘
    .words = 分
unit-hours = 小時
setting-bot_level = 電腦等級
    .about = 簡單的電腦直來直往；高手會推理，也會騙人。
value-bot_level-simple = 簡單
value-bot_level-sharp = 高手
setting-in_person = 面對面模式
    .about = 在瀏覽器中，每個人夜晚的畫面都一樣、都要點一下，而且不會發出聲音。
setting-night = 夜晚長度
    .about = 避免從等待時間的長短猜出誰在行動。
value-night-masked = 隨機等待
value-night-fixed = 固定等滿
value-night-quick = 行動完就結束
setting-night_time = 夜晚行動時間
    .about = 每個夜晚行動的秒數。
setting-vote_time = 投票時間
    .about = 投票的秒數。
setting-vote_grace = 改票緩衝時間
    .about = 所有人都投完後，還能改票的秒數。

## In play

phase-night = 夜晚
phase-over = 遊戲結束
event-started =
    🐺 **遊戲開始**，共 { $players } 位玩家。身分已私下告知每個人。
    本局配置：{ $deck }。
event-dealt = { $seat }，你的身分是**{ $role }**（{ $team }）。
side-own = { $role }陣營
event-nightfall =
    🌙 { $night ->
        [1] { "**" }天黑請閉眼。**
       *[other] { "**" }第 { $night } 夜，天黑請閉眼。**
    }
event-reminded = ⏳ { $seats }，還剩 { $seconds } 秒，請盡快選擇。
event-vote_closed = 🗳️ **{ $topic }結果**
ballots-for = **{ $target }** { $votes } 票：{ $voters }
ballots-blank = 棄票或未投：{ $voters }
choice-pass = 跳過
choice-done = 完成
answer-one = { $choice }
answer-pair = { $first }＋{ $second }
pick-second = 已選 { $first }，另一個要選誰？
ballot-cast = 你的選擇：**{ $answer }**。投票結束前都可以改。
progress-pick = { $seat } → { $answer }
progress-done = ✅ { $seats }
progress-waiting = 還在等：{ $seats }
progress-chosen = ✅ { $answer }
progress-timed-out = 時間到。
progress-lapsed = 使用時機已經過了。
progress-closed = 投票已結束。
preview-private = 主持人的話
preview-night = 🌙 第 { $day } 夜
preview-day = ☀️ 第 { $day } 天
private-table = 牌桌：{ $channel }
more-prompt = 你想做什麼？
away-done = 電腦正在替你代打，隨時可以回來接手。
cancel-sure = 確定要取消整場遊戲嗎？這局不會留下紀錄。
cancel-vote-sure = 要投票取消這場遊戲嗎？過半玩家同意就會取消。
cancel-voted = 你同意取消：目前 { $count } 票，需要 { $needed } 票。

## Talk

talk-by = **{ $seat }：**
talk-turn = **{ $seat }**（{ $turn }）：
talk-erased = （已刪除）
den-title = 狼窩
den-relayed = 💬 想和狼隊友討論，直接在這裡私訊我就好，我只會轉給還活著的狼人。
den-new-game = { "**" }這一局從這裡開始。**
den-empty = 還沒有人說話。
den-which = 你同時在好幾桌當狼人，所以這則訊息沒有轉給任何人。請選擇要對哪一桌的狼隊友說。
den-field = 只有狼人看得到
statement-claim = 我是{ $subject }。
statement-wolf = { $subject } 是狼。
statement-good = { $subject } 是好人。
statement-suspect = 我懷疑 { $subject }。
statement-saw = 我看了 { $place }，是{ $role }。
statement-robbed =
    我搶了 { $seat }{ $role ->
        [none] { "" }
       *[other] ，拿到{ $role }
    }。
statement-swapped = 我交換了 { $seats } 的牌。
statement-drank = 我拿了{ $place }。
statement-shielded = 我把盾牌給了 { $seat }。
statement-partner = { $seat } 是我的同伴。
tell-what = 你想對大家說什麼？
tell-claim = 我的身分是…
tell-suspect = 我懷疑…
tell-wolf = …是狼
tell-good = …是好人
tell-saw = 我看了一張牌…
tell-robbed = 我搶了…
tell-swapped = 我交換了…
tell-drank = 我拿了中央牌…
tell-shielded = 我把盾牌給了…
tell-partner = 我的同伴是…
tell-pick-role =
    { "**" }{ $kind }**{ $count ->
        [0] { "" }
       *[other] （{ $chosen }）
    }哪個身分？
tell-pick-other =
    { "**" }{ $kind }**{ $count ->
        [0] 選誰？
       *[other] （{ $chosen }）另一位是誰？
    }
tell-pick-place = **{ $kind }**哪一張？
tell-pick-centre = **{ $kind }**哪一張？

## Notices

notice-skipped = ⏭️ 房主跳過了 { $seat } 的發言。
notice-vote-called = ⏭️ 房主宣布直接投票。
notice-paused = ⏸️ 房主暫停了遊戲，計時也停下了。
notice-resumed = ▶️ 遊戲繼續。
notice-restarted = ▶️ Wolfmoot 剛剛重新啟動。遊戲繼續，中斷的時間已經補回。
notice-reached = ▶️ Wolfmoot 剛才連不上這個頻道。遊戲繼續，中斷的時間已經補回。
notice-cancel-vote = { $seat } 想取消遊戲：目前 { $count } 票，需要 { $needed } 票。
notice-dms-closed = { $pinged }，我沒辦法傳私訊給你。你還是可以玩：按這裡的**我的身分**就能看身分、做行動。每個夜晚和出局時，記得再按來看看。
notice-away = 💤 { $seat } 暫時離開，由電腦代打。
notice-back = { $seat } 回來了。
notice-host = 現在由 { $pinged } 擔任房主。
notice-closed-host = 房主取消了這場遊戲。
notice-closed-host-left = 房主離開了，這一桌已經解散。
notice-closed-vote = 過半玩家同意，這場遊戲已取消。
notice-closed-idle = 太久沒有動靜，這一桌已經解散。
notice-closed-paused = 遊戲暫停超過 24 小時，已自動取消。
notice-closed-abandoned = 連續三天三夜沒有人行動，這場遊戲已取消。
notice-closed-unreachable = Wolfmoot 無法在這個頻道發言，這一桌已經解散。
notice-closed-fault = 抱歉，Wolfmoot 發生錯誤，只能取消這場遊戲。這局不會留下紀錄。

## The ending

blank = { "" }
bullet = • { $text }
ending-winners =
    🏁 **{ $count ->
        [0] 沒有人獲勝。
       *[other] { $teams }獲勝！
    }**
ending-roles = **身分揭曉**
ending-seat =
    { $seat }：{ $card }{ $dead ->
        [yes] { " 💀" }
       *[no] { "" }
    }{ $won ->
        [yes] { " 🏆" }
       *[no] { "" }
    }
ending-centre = { $place }：{ $card }
ending-no-wolf = { $seat } 最後是{ $role }，雖然屬於狼人陣營，卻不是狼人，所以死了也不算抓到狼。
card-became = { $dealt } → { $card }
card-counts-as = { $face }（視為{ $role }）
ending-log = **夜裡發生的事**
ending-round = 第 { $day } 夜
rematch-offer = 要再來一局嗎？
rematch-taken = 新的一局已經開在下面了。
