### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

button-dead = 对出局的玩家说话
dead-title = 死者频道
dead-empty = 还没有人说话。
dead-field = 只有出局的玩家看得到
dead-talk-by = 👻 **{ $seat }：**
dead-relayed = 👻 你出局了，但阵营获胜你也算赢。想和其他出局的玩家聊天，直接在这里私信我，或按下面的按钮，游戏结束前活着的人都看不到。`我的身份` 这类命令在这里照样能用。
dead-still-in-den = Slack 没办法把你移出狼人的群聊，请别再在那里发言。
dead-reminder = 🤫 出局后除了遗言，游戏结束前请不要在频道发言。
dead-instead = 想聊的话，可以在这里和其他出局的玩家聊。
dead-which = 你同时在玩好几局，所以这条消息没有转给任何人。请选择要传到哪里。
refused-dead-alone = 目前出局的真人玩家只有你，所以这条消息没有转给任何人。
