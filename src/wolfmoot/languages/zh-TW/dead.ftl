# The room of the dead, in a chat.

button-dead = 對出局的玩家說話
dead-title = 亡者頻道
dead-empty = 還沒有人說話。
dead-field = 只有出局的玩家看得到
dead-talk-by = 👻 **{ $seat }：**
dead-relayed = 👻 你出局了，但陣營獲勝你也算贏。想和其他出局的玩家聊天，直接在這裡私訊我，或按下面的按鈕，遊戲結束前活著的人都看不到。`我的身分` 這類指令在這裡照樣能用。
dead-still-in-den = Slack 沒辦法把你移出狼人的群組私訊，請別再在那裡發言。
dead-reminder = 🤫 出局後除了遺言，遊戲結束前請不要在頻道發言。
dead-instead = 想聊的話，可以在這裡和其他出局的玩家聊。
dead-which = 你同時在玩好幾局，所以這則訊息沒有轉給任何人。請選擇要傳到哪裡。
refused-dead-alone = 目前出局的真人玩家只有你，所以這則訊息沒有轉給任何人。
