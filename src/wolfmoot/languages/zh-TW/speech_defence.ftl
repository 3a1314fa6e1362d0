# How a sharp player answers its accusers and accounts for its ballot, in Classic.
# Every wording must be heard as exactly what players/remarks.py says that it means.

## Answers. The accuser comes first.

say-answer =
    .a = { $place1 }，你找錯人了。
    .b = { $place1 } 的話我聽到了，但出我只會浪費一天。
    .c = { $place1 }，你踩我其實沒有根據。
    .d = { $place1 }，矛頭別對著我，方向錯了。
    .e = { $place1 }，我沒做什麼值得你這樣點我的事。
    .f = { $place1 }，你這是用猜的，而且猜錯了。
    .g = { $place1 }，我沒什麼好藏的。
    .h = { $place1 }，等票型出來再下判斷吧。
say-answer-friend =
    .a = { $place1 }，我知道你是好意，但你看錯我了。
    .b = { $place1 }，我們別自己人打自己人。
    .c = { $place1 }，我對你沒意見，請再盤一次。
say-answer-crowd =
    .a = 這麼多人踩我，理由卻沒幾個。
    .b = 大家都衝著我來，但方向真的錯了。
    .c = 風向一面倒地吹到我這裡，也太順了。
    .d = 我知道點我的人很多，但出我就是錯的。
    .e = 你們大部分只是在跟風。
say-answer-report =
    .a = { $place1 }，你給我的那個結果是編的。
    .b = { $place1 }，我的底牌我清楚，跟你報的對不上。
    .c = 謝謝 { $place1 }，你報到我頭上，等於自己露了餡。
    .d = { $place1 }，真的驗過我就不會是那個結果。
say-answer-cleared =
    .a = { $place1 }，別忘了 { $place2 } 已經替我作保了。
    .b = { $place1 }，你漏聽了，{ $place2 } 的結果是站在我這邊的。
    .c = { $place1 }，你要踩我，就得連 { $place2 } 一起推翻。
say-answer-record =
    .a = { $place1 }，看我的票型，第{ $number }天我的票在 { $place2 } 身上。
    .b = { $place1 }，第{ $number }天我也投了 { $place2 }。
    .c = { $place1 }，第{ $number }天我就投過 { $place2 }，票型騙不了人。
say-caught =
    .a = 好吧，被你們抓到了，別高興得太早。
    .b = 抓得漂亮，其他的我一個字都不會講。
    .c = 不演了，祝大家今晚好夢。

## Why yesterday's ballot differed from its speech. Whom it voted for comes first.

say-changed-for-claim =
    .a = 昨天我講完，{ $place2 } 才亮出{ $role1 }，我的票因此改到 { $place1 } 身上。
    .b = 昨天我發言時還沒聽到 { $place2 } 的{ $role1 }身分，聽完才改票。
    .c = 我昨天的票跟發言不同，因為中間多了 { $place2 } 的{ $role1 }身分。
say-changed-off-claimant =
    .a = 昨天我本來點的是 { $place2 }，後來那邊亮了{ $role1 }，我不敢賭，票才改到 { $place1 } 身上。
    .b = 昨天我點完 { $place2 }，那邊就亮出{ $role1 }，我只好退而求其次，把票給了 { $place1 }。
say-changed-for-report =
    .a = 昨天 { $place2 } 的結果在我之後才報，我的票因此改到 { $place1 } 身上。
    .b = 昨天我發言時還沒聽到 { $place2 } 的結果，聽完才改票。
    .c = 我昨天的票跟發言不同，因為中間多了 { $place2 } 報的結果。
say-changed-for-table =
    .a = 昨天我點的是 { $place2 }，但 { $place1 } 那邊人比較多，我不想分票。
    .b = 昨天 { $place2 } 這個方向沒什麼人跟，我的票就跟著別人走了。
    .c = 昨天票留在 { $place2 } 身上看起來會浪費，所以我改了票。
say-changed-mind =
    .a = 昨天我點的是 { $place2 }，但到最後 { $place1 } 看起來更不妙。
    .b = 昨天我把所有發言重盤了一遍，票才改到 { $place1 } 身上。
    .c = 昨天那一票是我最後改的主意，從 { $place2 } 換成 { $place1 }。
