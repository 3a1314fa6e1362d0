### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

lobby-title = 🐺 { $game }
lobby-players =
    { "**" }玩家：{ $count } 人**（{ $size ->
        [exact] 需要 { $least } 人
       *[range] { $least }～{ $most } 人
    }）
lobby-seat = { $seat }
lobby-host = { $seat }（房主）
lobby-roles = **{ $count } 人配置：**{ $deck }
lobby-cards = **牌数：**{ $count }／{ $needed } 张
lobby-settings = **设置：**{ $settings }
lobby-language = **语言：**{ $language }
lobby-ready = 就等房主按下“开始”。
lobby-started = 游戏已经开始。
lobby-exists = 这个频道已经开了一桌。
lobby-seated = 好了，现在有 { $count } 位玩家。
greeting = 你已经入座。游戏开始后，身份会发到这里。
deck-is = 目前的配置：{ $deck }
language-is = 这里使用{ $language }。要更换请输入 `/werewolf lang`，再加上其中一个：{ $codes }
language-set = 语言已改为{ $language }。
language-kept = 已经开的这一桌不受影响。

button-join = ⭕ 加入
button-leave = ❌ 离开
button-start = ▶️ 开始
button-addbot = 🤖 加入电脑
button-removebot = 移除电脑
button-fill = 用电脑补满
button-with-level = { $label }（{ $level }）
button-restore = 沿用上次配置
button-card =
    { $number }. { $role }{ $count ->
        [0] { "" }
       *[other] { " " }×{ $count }
    }
button-deck = 恢复默认配置
button-settings = ⚙️ 设置
button-set = { $name } → { $value }
button-save = 保存
button-send = 发送
button-me = 我的身份
button-more = 更多…
button-tell = 快速发言…
button-next = 跳过这段发言
button-callvote = 直接投票
button-pause = 暂停
button-resume = 继续
button-cancel = 取消游戏
button-away = 交给电脑代打
button-back = 我回来了
button-rematch = 重新开桌报名
button-den = 对狼队友说话
menu-deck = 调整配置
menu-more = 玩家、访客、语言与其他
menu-cards = 更多角色、设置与语言

setting-is = { $name }：{ $value }
settings-title = 设置
settings-row = { $setting }  `{ $name }`
settings-how = 选一种节奏，或打开表单修改。也可以输入命令：`/werewolf set vote_time 90`
settings-saved = 设置已保存。
form-rules =
    规则{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-timers =
    时间{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-seconds = { $name }（秒）
preset-quick = 快速局
    .words = 快, 快速, 快一点
preset-standard = 标准局
    .words = 标准, 正常, 默认
preset-slow = 慢慢玩一整天
    .words = 慢, 慢速, 慢速局, 慢慢玩, 慢一点
preset-done = 时间已设为“{ $preset }”。
value-on = 开
    .words = 开启, 打开
value-off = 关
    .words = 关闭
value-seconds = { $count } 秒
value-minutes = { $count } 分钟
value-hours = { $count } 小时
unit-seconds = 秒
    .words = 秒钟
unit-minutes = 分钟
    .words = 分
unit-hours = 小时
setting-bot_level = 电脑等级
    .about = 简单的电脑直来直往；高手会推理，也会骗人。
value-bot_level-simple = 简单
value-bot_level-sharp = 高手
setting-in_person = 面对面模式
    .about = 在浏览器中，每个人夜晚的画面都一样、都要点一下，而且不会发出声音。
setting-night = 夜晚长度
    .about = 避免从等待时间的长短猜出谁在行动。
value-night-masked = 随机等待
value-night-fixed = 固定等满
value-night-quick = 行动完就结束
setting-night_time = 夜晚行动时间
    .about = 每个夜晚行动的秒数。
setting-vote_time = 投票时间
    .about = 投票的秒数。
setting-vote_grace = 改票缓冲时间
    .about = 所有人都投完后，还能改票的秒数。

phase-night = 夜晚
phase-over = 游戏结束
event-started =
    🐺 **游戏开始**，共 { $players } 位玩家。身份已私下告知每个人。
    本局配置：{ $deck }。
event-dealt = { $seat }，你的身份是**{ $role }**（{ $team }）。
side-own = { $role }阵营
event-nightfall =
    🌙 { $night ->
        [1] { "**" }天黑请闭眼。**
       *[other] { "**" }第 { $night } 夜，天黑请闭眼。**
    }
event-reminded = ⏳ { $seats }，还剩 { $seconds } 秒，请尽快选择。
event-vote_closed = 🗳️ **{ $topic }结果**
ballots-for = **{ $target }** { $votes } 票：{ $voters }
ballots-blank = 弃票或未投：{ $voters }
choice-pass = 跳过
choice-done = 完成
answer-one = { $choice }
answer-pair = { $first }＋{ $second }
pick-second = 已选 { $first }，另一个要选谁？
ballot-cast = 你的选择：**{ $answer }**。投票结束前都可以改。
progress-pick = { $seat } → { $answer }
progress-done = ✅ { $seats }
progress-waiting = 还在等：{ $seats }
progress-chosen = ✅ { $answer }
progress-timed-out = 时间到。
progress-lapsed = 使用时机已经过了。
progress-closed = 投票已结束。
preview-private = 主持人的话
preview-night = 🌙 第 { $day } 夜
preview-day = ☀️ 第 { $day } 天
private-table = 牌桌：{ $channel }
more-prompt = 你想做什么？
away-done = 电脑正在替你代打，随时可以回来接手。
cancel-sure = 确定要取消整场游戏吗？这局不会留下记录。
cancel-vote-sure = 要投票取消这场游戏吗？过半玩家同意就会取消。
cancel-voted = 你同意取消：目前 { $count } 票，需要 { $needed } 票。

talk-by = **{ $seat }：**
talk-turn = **{ $seat }**（{ $turn }）：
talk-erased = （已删除）
den-title = 狼窝
den-relayed = 💬 想和狼队友讨论，直接在这里私信我就好，我只会转给还活着的狼人。
den-new-game = { "**" }这一局从这里开始。**
den-empty = 还没有人说话。
den-which = 你同时在好几桌当狼人，所以这条消息没有转给任何人。请选择要对哪一桌的狼队友说。
den-field = 只有狼人看得到
statement-claim = 我是{ $subject }。
statement-wolf = { $subject } 是狼。
statement-good = { $subject } 是好人。
statement-suspect = 我怀疑 { $subject }。
statement-saw = 我看了 { $place }，是{ $role }。
statement-robbed =
    我抢了 { $seat }{ $role ->
        [none] { "" }
       *[other] ，拿到{ $role }
    }。
statement-swapped = 我交换了 { $seats } 的牌。
statement-drank = 我拿了{ $place }。
statement-shielded = 我把盾牌给了 { $seat }。
statement-partner = { $seat } 是我的同伴。
tell-what = 你想对大家说什么？
tell-claim = 我的身份是…
tell-suspect = 我怀疑…
tell-wolf = …是狼
tell-good = …是好人
tell-saw = 我看了一张牌…
tell-robbed = 我抢了…
tell-swapped = 我交换了…
tell-drank = 我拿了中央牌…
tell-shielded = 我把盾牌给了…
tell-partner = 我的同伴是…
tell-pick-role =
    { "**" }{ $kind }**{ $count ->
        [0] { "" }
       *[other] （{ $chosen }）
    }哪个身份？
tell-pick-other =
    { "**" }{ $kind }**{ $count ->
        [0] 选谁？
       *[other] （{ $chosen }）另一位是谁？
    }
tell-pick-place = **{ $kind }**哪一张？
tell-pick-centre = **{ $kind }**哪一张？

notice-skipped = ⏭️ 房主跳过了 { $seat } 的发言。
notice-vote-called = ⏭️ 房主宣布直接投票。
notice-paused = ⏸️ 房主暂停了游戏，计时也停下了。
notice-resumed = ▶️ 游戏继续。
notice-restarted = ▶️ Wolfmoot 刚刚重新启动。游戏继续，中断的时间已经补回。
notice-reached = ▶️ Wolfmoot 刚才连不上这个频道。游戏继续，中断的时间已经补回。
notice-cancel-vote = { $seat } 想取消游戏：目前 { $count } 票，需要 { $needed } 票。
notice-dms-closed = { $pinged }，我没办法发私信给你。你还是可以玩：按这里的**我的身份**就能看身份、做行动。每个夜晚和出局时，记得再按来看看。
notice-away = 💤 { $seat } 暂时离开，由电脑代打。
notice-back = { $seat } 回来了。
notice-host = 现在由 { $pinged } 担任房主。
notice-closed-host = 房主取消了这场游戏。
notice-closed-host-left = 房主离开了，这一桌已经解散。
notice-closed-vote = 过半玩家同意，这场游戏已取消。
notice-closed-idle = 太久没有动静，这一桌已经解散。
notice-closed-paused = 游戏暂停超过 24 小时，已自动取消。
notice-closed-abandoned = 连续三天三夜没有人行动，这场游戏已取消。
notice-closed-unreachable = Wolfmoot 无法在这个频道发言，这一桌已经解散。
notice-closed-fault = 抱歉，Wolfmoot 发生错误，只能取消这场游戏。这局不会留下记录。

blank = { "" }
bullet = • { $text }
ending-winners =
    🏁 **{ $count ->
        [0] 没有人获胜。
       *[other] { $teams }获胜！
    }**
ending-roles = **身份揭晓**
ending-seat =
    { $seat }：{ $card }{ $dead ->
        [yes] { " 💀" }
       *[no] { "" }
    }{ $won ->
        [yes] { " 🏆" }
       *[no] { "" }
    }
ending-centre = { $place }：{ $card }
ending-no-wolf = { $seat } 最后是{ $role }，虽然属于狼人阵营，却不是狼人，所以死了也不算抓到狼。
card-became = { $dealt } → { $card }
card-counts-as = { $face }（视为{ $role }）
ending-log = **夜里发生的事**
ending-round = 第 { $day } 夜
rematch-offer = 要再来一局吗？
rematch-taken = 新的一局已经开在下面了。
