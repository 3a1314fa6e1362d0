### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-extend = 延长
    .about = 把目前的发言、讨论或投票延长一分钟
    .words = 加时
button-extend = 延长一分钟
notice-extended = ⏱️ 房主把时间延长了一分钟。
refused-nothing-to-extend = 只有发言、讨论和投票可以延长。
refused-already-extended = 这一分钟已经加上去了。想再延长，请重新按**更多…**。
event-warned =
    ⏳ 还剩 { $minutes ->
        [0] { $seconds } 秒
       *[other] { $minutes } 分钟
    }，还在等 { $seats }。

setting-day_talk = 白天发言方式
    .about = 白天由存活的玩家轮流发言，或是大家一起自由讨论。
value-day_talk-turns = 轮流发言
value-day_talk-free = 自由讨论
ask-free-talk = 🗣️ 请自由讨论今天要放逐谁。所有人都准备好就提前投票。
    .title = 自由讨论
button-unready = 取消准备
refused-nothing-to-take-back = 你还没按准备投票，不用取消。

answer-sure = 确定要“**{ $answer }**”吗？确定后就不能反悔。
button-dismiss = 先不要
ask-shoot-none = 🔫 你不能开枪，但其他人并不知道。按下“不开枪”，游戏就会继续。
    .title = 开枪
choice-direction-seat = 从 { $seat } 开始
