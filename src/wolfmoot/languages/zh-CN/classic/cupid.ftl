### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-cupid = 丘比特
    .words = 邱比特, 爱神
about-classic-cupid = 首夜必须把两名玩家（可以包括自己）连成情侣。情侣互相认识，夜里可以私下交谈，一方出局，另一方就殉情。两人都是好人或都是狼人时，你跟随他们的阵营；人狼恋则你们会收到通知，自成第三方，其他人全数出局才获胜。预言家查验你是好人，屠边时你算平民。
    .intro = 你有两支箭，和糟糕透顶的眼光。
    .win = 💘 **丘比特**算作平民，胜负跟随情侣的阵营。人狼恋时，情侣和丘比特自成第三方：只要情侣还活着，其他阵营就不能获胜；其他人全数出局，第三方获胜。
    .goal = 人狼恋的情侣还活着时，其他阵营都不能获胜。

team-couple = 跟随情侣
team-lovers = 第三方阵营
    .members = { $seats } 属于**{ team-lovers }**。
label-lover = 情侣
screen-goal-couple = 情侣的阵营获胜，**你就获胜**。所有狼人出局则好人获胜；{ $rule }则狼人获胜。如果是人狼恋，你会收到通知。
screen-goal-lovers = 情侣都存活，而且丘比特以外的其他人全数出局，**你就获胜**。情侣出局则落败。

ask-bind = 💘 要把哪两名玩家连成情侣？可以包括自己。一方出局，另一方就殉情。一定要选，时间到会随机决定。
    .title = 连情侣
event-bound = 💘 你把 { $seats } 连成了情侣。
event-in_love = 💘 你和 **{ $lover }** 是情侣。一方出局，另一方就殉情。
event-allied = 💘 这是人狼恋，**情侣和丘比特从现在起自成第三方**。情侣都存活，而且丘比特以外的其他人全数出局，你们就获胜；情侣出局则落败。

deed-bind = { $place1 } 把 { $place2 } 和 { $place3 } 连成了情侣。
died-heartbreak =
    { $night ->
        [yes] 第 { $day } 夜殉情
       *[no] 第 { $day } 天殉情
    }
verdict-lovers-alone = 人狼恋的情侣活到了最后。
verdict-lovers-outlived = { verdict-lovers-alone }
verdict-lovers-dead = 人狼恋的情侣已经双双出局。
