### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-magician = 魔术师
    .words = 魔术, 魔术士
about-classic-magician = 每晚狼队睁眼前，你可以交换两名存活玩家（包括自己）的号码。当晚对其中一人使用的技能会落到另一人身上，没有人会知道。每个号码整局只能被交换一次。
    .intro = 两个杯子，一颗豆子，还有一匹自以为看得很清楚的狼。

ask-juggle = 🎩 今晚要交换哪两名玩家？对其中一人使用的技能会落到另一人身上。每个号码整局只能被交换一次。
    .title = 交换
choice-juggle-pass = 不交换
event-juggled = 第 { $night } 夜：你交换了 { $seats }。

deed-juggle = { $place1 } 交换了 { $place2 } 和 { $place3 }。
deed-juggle-nobody = { $place1 } 没有交换。
deed-redirected = 因为换号，实际落在 { $place2 } 身上。
deed-with-outcome = { $deed }{ $outcome }
