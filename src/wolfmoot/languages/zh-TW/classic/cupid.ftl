role-cupid = 丘比特
    .words = 邱比特, 愛神
about-classic-cupid = 首夜必須把兩名玩家（可以包括自己）連成情侶。情侶互相認識，夜裡可以私下交談，一方出局，另一方就殉情。兩人都是好人或都是狼人時，你跟隨他們的陣營；人狼戀則你們會收到通知，自成第三方，其他人全數出局才獲勝。預言家查驗你是好人，屠邊時你算平民。
    .intro = 你有兩支箭，和糟糕透頂的眼光。
    .win = 💘 **丘比特**算作平民，勝負跟隨情侶的陣營。人狼戀時，情侶和丘比特自成第三方：只要情侶還活著，其他陣營就不能獲勝；其他人全數出局，第三方獲勝。
    .goal = 人狼戀的情侶還活著時，其他陣營都不能獲勝。

team-couple = 跟隨情侶
team-lovers = 第三方陣營
    .members = { $seats } 屬於**{ team-lovers }**。
label-lover = 情侶
screen-goal-couple = 情侶的陣營獲勝，**你就獲勝**。所有狼人出局則好人獲勝；{ $rule }則狼人獲勝。如果是人狼戀，你會收到通知。
screen-goal-lovers = 情侶都存活，而且丘比特以外的其他人全數出局，**你就獲勝**。情侶出局則落敗。

ask-bind = 💘 要把哪兩名玩家連成情侶？可以包括自己。一方出局，另一方就殉情。一定要選，時間到會隨機決定。
    .title = 連情侶
event-bound = 💘 你把 { $seats } 連成了情侶。
event-in_love = 💘 你和 **{ $lover }** 是情侶。一方出局，另一方就殉情。
event-allied = 💘 這是人狼戀，**情侶和丘比特從現在起自成第三方**。情侶都存活，而且丘比特以外的其他人全數出局，你們就獲勝；情侶出局則落敗。

deed-bind = { $place1 } 把 { $place2 } 和 { $place3 } 連成了情侶。
died-heartbreak =
    { $night ->
        [yes] 第 { $day } 夜殉情
       *[no] 第 { $day } 天殉情
    }
verdict-lovers-alone = 人狼戀的情侶活到了最後。
verdict-lovers-outlived = { verdict-lovers-alone }
verdict-lovers-dead = 人狼戀的情侶已經雙雙出局。
