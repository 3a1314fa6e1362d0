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
discord-not-joined = 我還沒加入這個伺服器，沒辦法在這裡發訊息。請伺服器管理員用下面的連結把我加進來，然後再試一次。
    .link = 把 Wolfmoot 加入伺服器
discord-private-thread = 我還不在這個私人討論串裡，沒辦法發訊息。請在這裡提及 **@Wolfmoot** 把我加進來再試一次，或改到頻道裡玩。
discord-locked-thread = 那個討論串已經鎖定，我沒辦法發訊息。請管理員解除鎖定，或換個地方玩。
discord-cannot-post = Discord 不允許我在那個頻道發訊息。請伺服器管理員檢查我的權限和 AutoMod 設定，或換個地方玩。
discord-dm-refused = 這則回覆只能給你看，但我無法私訊你。請在這個伺服器的隱私設定中允許私人訊息，或改用 `/werewolf`，它的回覆只有你看得到。
discord-try-again = 表單來不及開啟，請再試一次。
