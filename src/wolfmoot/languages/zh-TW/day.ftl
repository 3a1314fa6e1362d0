# The day: more time, warnings, confirmations and the free discussion.

## More time

command-extend = 延長
    .about = 把目前的發言、討論或投票延長一分鐘
    .words = 加時
button-extend = 延長一分鐘
notice-extended = ⏱️ 房主把時間延長了一分鐘。
refused-nothing-to-extend = 只有發言、討論和投票可以延長。
refused-already-extended = 這一分鐘已經加上去了。想再延長，請重新按**更多…**。
event-warned =
    ⏳ 還剩 { $minutes ->
        [0] { $seconds } 秒
       *[other] { $minutes } 分鐘
    }，還在等 { $seats }。

## The discussion

setting-day_talk = 白天發言方式
    .about = 白天由存活的玩家輪流發言，或是大家一起自由討論。
value-day_talk-turns = 輪流發言
value-day_talk-free = 自由討論
ask-free-talk = 🗣️ 請自由討論今天要放逐誰。所有人都準備好就提早投票。
    .title = 自由討論
button-unready = 取消準備
refused-nothing-to-take-back = 你還沒按準備投票，不用取消。

## Answers

answer-sure = 確定要「**{ $answer }**」嗎？確定後就不能反悔。
button-dismiss = 先不要
ask-shoot-none = 🔫 你不能開槍，但其他人並不知道。按下「不開槍」，遊戲就會繼續。
    .title = 開槍
choice-direction-seat = 從 { $seat } 開始
