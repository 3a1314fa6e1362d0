role-magician = 魔術師
    .words = 魔術, 魔術士
about-classic-magician = 每晚狼隊睜眼前，你可以交換兩名存活玩家（包括自己）的號碼。當晚對其中一人使用的技能會落到另一人身上，沒有人會知道。每個號碼整局只能被交換一次。
    .intro = 兩個杯子，一顆豆子，還有一匹自以為看得很清楚的狼。

ask-juggle = 🎩 今晚要交換哪兩名玩家？對其中一人使用的技能會落到另一人身上。每個號碼整局只能被交換一次。
    .title = 交換
choice-juggle-pass = 不交換
event-juggled = 第 { $night } 夜：你交換了 { $seats }。

deed-juggle = { $place1 } 交換了 { $place2 } 和 { $place3 }。
deed-juggle-nobody = { $place1 } 沒有交換。
deed-redirected = 因為換號，實際落在 { $place2 } 身上。
deed-with-outcome = { $deed }{ $outcome }
