# What only Discord needs to say. Permissions go by the names in Discord's own settings.

discord-command = 狼人殺
    .about = 來玩狼人殺
discord-more = 更多
    .about = 其他指令
discord-needs = 我還不能在那個頻道主持遊戲。請伺服器管理員幫我開啟以下權限：
    .view-channel = • **檢視頻道**
    .send-messages = • **發送訊息**
    .send-messages-in-threads = • **在討論串中傳送訊息**
    .embed-links = • **嵌入連結**
discord-dm-refused = 這則回覆只能給你看，但我無法私訊你。請在這個伺服器的隱私設定中允許私人訊息，或改用 `/werewolf`，它的回覆只有你看得到。
discord-try-again = 表單來不及開啟，請再試一次。
