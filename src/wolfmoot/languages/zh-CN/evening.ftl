### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-host = 房主
    .about = 把房主交给别人，或申请当房主
    .words = 换房主, 转让房主
button-host = 👑 换房主
button-pass-hosting = 转让房主…
button-ask-hosting = 申请当房主
button-stay = 我还在，继续当
button-hand-over = 好，交给他
host-whom = 要把房主交给谁？
host-asked = 已经问 { $seat } 了。{ $seconds } 秒内没有拒绝，房主就换你当。
alert-host = 👑 { $host }，{ $seat } 想当房主。{ $seconds } 秒内没有拒绝，就会换人。
notice-host-stays = { $seat } 还在，继续当房主。
refused-already-host = 你已经是房主了。
refused-host-asked = { $seat } 已经在申请当房主了，等一下就有结果。
refused-host-refused = 房主刚才拒绝了。{ $minutes } 分钟后才能再申请。
refused-host-needs-a-person = { $seat } 现在是电脑在玩，房主只能交给真人。
refused-hosts-too-many = { $seat } 已经是 { $most } 桌的房主了，请改选别人。
refused-nobody-else = 这一桌没有其他人。
refused-player-gone = 这位玩家已经不在这一桌了。
recap-host = **房主：**{ $seat }
refused-host-asked-by-you = 你已经申请了，等房主回应一下。
screen-hint-host-stays = 房主还在，等他开始游戏。

button-kick = 踢出玩家…
button-readmit = 让被踢的人重新加入
button-readmit-one = 允许重新加入
kick-whom = 要踢出谁？
kick-done = 已踢出 **{ $name }**，现在有 { $count } 位玩家。
readmit-done = 好了，可以重新加入了。
refused-removed = 你被房主请出这一桌了，要房主同意才能再加入。
screen-hint-removed = 房主把你请出了这一桌。要房主同意，才能再加入。
name-taken = 这一桌也有人叫 **{ $name }**。换个名字，大家比较好认。
button-other-name = 换个名字
button-keep-name = 就用这个
nick-set-in-lobby = 改好了，你现在叫 **{ $name }**，之后的游戏也是。
alert-closing = ⏳ { $host }，这一桌好一阵子没有动静，{ $minutes } 分钟后就会解散。
button-wait = 再等一下
table-glance =
    { $game } · { $status ->
        [lobby] 等人中
       *[playing] 进行中
    } · { $count } 人 · 房主 { $host }
web-open-tables = 回到你的房间
refused-host-has-too-many-tables = 上一局的房主已经开了 { $most } 桌。请改按“重新开桌报名”，由你当房主。
joined-late = 这一局已经开始了。你可以先观战，下一局再加入。

command-again = 再一局
    .about = 原班人马、原本的座位，再玩一局
    .words = 再来一局, 再来, 再玩一局, 原班人马
command-score = 比分
    .about = 今天连续这几局，每个人赢了几场
    .words = 计分, 积分, 分数
button-again = 🔁 原班人马再战
refused-not-over = 这一桌还没结束，结束后才能开下一局。
score-title = 🏆 **目前比分（共 { $games } 局）**
score-row =
    { $wins ->
        [0] 还没赢过
       *[other] { $wins } 胜
    }：{ $names }
score-none = 还没有玩完任何一局。
web-last-game = 回顾上一局
button-score = 比分
screen-hint-closed-seated = 这一桌结束了，可以直接从这里开下一局。

command-notify = 通知
    .about = 这个频道开桌时通知我，或取消通知
    .words = 开桌通知, 提醒
option-switch = 开关
    .about = 开或关
button-notify = 🔔 开桌时叫我
button-notify-off = 不用再通知我
notify-on = 🔔 这个频道开桌时会提醒你，{ $minutes } 分钟内最多一次。
notify-off = 🔕 这个频道开桌时不会再提醒你。
notify-opened = 🔔 { $game }开桌了，快来！
refused-only-in-a-chat = 这个功能只能在 Slack 和 Discord 使用。
