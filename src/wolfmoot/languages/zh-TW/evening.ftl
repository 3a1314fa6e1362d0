# From one game to the next, and who is in charge.

## Hosting

command-host = 房主
    .about = 把房主交給別人，或申請當房主
    .words = 換房主, 轉讓房主
button-host = 👑 換房主
button-pass-hosting = 轉讓房主…
button-ask-hosting = 申請當房主
button-stay = 我還在，繼續當
button-hand-over = 好，交給他
host-whom = 要把房主交給誰？
host-asked = 已經問 { $seat } 了。{ $seconds } 秒內沒有拒絕，房主就換你當。
alert-host = 👑 { $host }，{ $seat } 想當房主。{ $seconds } 秒內沒有拒絕，就會換人。
notice-host-stays = { $seat } 還在，繼續當房主。
refused-already-host = 你已經是房主了。
refused-host-asked = { $seat } 已經在申請當房主了，等一下就有結果。
refused-host-refused = 房主剛才拒絕了。{ $minutes } 分鐘後才能再申請。
refused-host-needs-a-person = { $seat } 現在是電腦在玩，房主只能交給真人。
refused-hosts-too-many = { $seat } 已經是 { $most } 桌的房主了，請改選別人。
refused-nobody-else = 這一桌沒有其他人。
refused-player-gone = 這位玩家已經不在這一桌了。
recap-host = **房主：**{ $seat }
refused-host-asked-by-you = 你已經申請了，等房主回應一下。
screen-hint-host-stays = 房主還在，等他開始遊戲。

## The lobby

button-kick = 踢出玩家…
button-readmit = 讓被踢的人重新加入
button-readmit-one = 允許重新加入
kick-whom = 要踢出誰？
kick-done = 已踢出 **{ $name }**，現在有 { $count } 位玩家。
readmit-done = 好了，可以重新加入了。
refused-removed = 你被房主請出這一桌了，要房主同意才能再加入。
screen-hint-removed = 房主把你請出了這一桌。要房主同意，才能再加入。
name-taken = 這一桌也有人叫 **{ $name }**。換個名字，大家比較好認。
button-other-name = 換個名字
button-keep-name = 就用這個
nick-set-in-lobby = 改好了，你現在叫 **{ $name }**，之後的遊戲也是。
alert-closing = ⏳ { $host }，這一桌好一陣子沒有動靜，{ $minutes } 分鐘後就會解散。
button-wait = 再等一下
table-glance =
    { $game } · { $status ->
        [lobby] 等人中
       *[playing] 進行中
    } · { $count } 人 · 房主 { $host }
web-open-tables = 回到你的房間
refused-host-has-too-many-tables = 上一局的房主已經開了 { $most } 桌。請改按「重新開桌報名」，由你當房主。
joined-late = 這一局已經開始了。你可以先觀戰，下一局再加入。

## The next game

command-again = 再一局
    .about = 原班人馬、原本的座位，再玩一局
    .words = 再來一局, 再來, 再玩一局, 原班人馬
command-score = 比分
    .about = 今天連續這幾局，每個人贏了幾場
    .words = 計分, 積分, 分數
button-again = 🔁 原班人馬再戰
refused-not-over = 這一桌還沒結束，結束後才能開下一局。
score-title = 🏆 **目前比分（共 { $games } 局）**
score-row =
    { $wins ->
        [0] 還沒贏過
       *[other] { $wins } 勝
    }：{ $names }
score-none = 還沒有玩完任何一局。
web-last-game = 回顧上一局
button-score = 比分
screen-hint-closed-seated = 這一桌結束了，可以直接從這裡開下一局。

## Pings

command-notify = 通知
    .about = 這個頻道開桌時通知我，或取消通知
    .words = 開桌通知, 提醒
option-switch = 開關
    .about = 開或關
button-notify = 🔔 開桌時叫我
button-notify-off = 不用再通知我
notify-on = 🔔 這個頻道開桌時會標註你，{ $minutes } 分鐘內最多一次。
notify-off = 🔕 這個頻道開桌時不會再標註你。
notify-opened = 🔔 { $game }開桌了，快來！
refused-only-in-a-chat = 這個功能只能在 Slack 和 Discord 使用。
