### Discord's voice channels. Permissions go by the names in Discord's own settings.

command-voice = 語音
    .about = 讓你所在的語音頻道裡的人入座，並設定何時靜音
    .words = 語音頻道, 靜音
command-unmute = 解除靜音
    .about = 解除你在語音頻道的靜音；房主使用會解除所有人
    .words = 開麥, 取消靜音
button-voice = 🔊 使用我的語音頻道
button-unmute = 🔊 解除靜音
button-unmute-me = 只有我
button-unmute-all = 所有人

setting-voice_mute = 語音靜音
    .about = 在這一桌的 Discord 語音頻道裡，什麼時候把誰靜音。
    .words = 語音, 靜音
value-voice_mute-off = 關
    .words = 關閉
value-voice_mute-night = 夜晚
value-voice_mute-turns = 夜晚和輪流發言
    .words = 輪流發言, 輪流
button-mute-off = 不靜音
button-mute-night = 夜晚靜音
button-mute-turns = 夜晚和輪流發言時靜音
voice-rule-off = 我不會把任何人靜音。
voice-rule-night = 夜晚所有玩家都會被靜音；出局的人除了遺言，會一直靜音到遊戲結束。
voice-rule-turns = 夜晚所有玩家都會被靜音；輪流發言時只有發言的人能開麥；出局的人會一直靜音到遊戲結束。

## `voice`

voice-tied = 🔊 **語音頻道：**{ $channel }
voice-not-tied = 🔇 要等房主進入語音頻道並輸入 `/werewolf voice`，靜音才會生效。
voice-guest-hosts = 🔊 訪客擔任房主時，不會將任何人靜音。
voice-untied = 這一桌不再使用語音頻道。我不會把任何人靜音，也不會再讓那裡的人自動入座。
voice-seated = 已經讓 { $seats } 入座。只想旁聽的人可以按「離開」。
voice-unseated = 頻道裡還有 { $count } 人沒有座位：他們已經離座、被請離，或是這一桌滿了。
voice-begun = 🔇 { $rule }有急事要說，請按「解除靜音」或輸入 `/werewolf unmute`。房主輸入這個指令的話，這一局所有人都不會再被靜音。
voice-stopped = 🔊 房主關閉了這一局的靜音。
voice-reason = 狼人殺遊戲
refused-voice-needs-discord = 語音頻道只能在 Discord 裡、用在 Discord 開的桌。
refused-voice-join-first = 請先進入這個伺服器的語音頻道，再試一次。
refused-voice-unseen = 我暫時看不到這個伺服器的語音頻道，請稍後再試。

## `unmute`

unmute-you = 🔊 下一次天黑之前，我不會再把你靜音。
unmute-whom = 要只解除你的靜音（到下一次天黑為止），還是解除所有人的靜音（到這一局結束）？
unmute-all = 🔊 正在解除所有人的靜音，這一局不會再靜音。想恢復請輸入 `/werewolf voice`。
unmute-lifting = 🔊 正在解除你的靜音。
unmute-join-first = 你在語音頻道裡，Discord 才允許我解除靜音。進入那個伺服器的任何一個語音頻道，我就會幫你解除。
voice-left-muted = 🔇 遊戲結束了，但你在靜音時離開了語音頻道，所以在那個伺服器還是靜音狀態。下次你進入那裡的語音頻道時，只要 Wolfmoot 正在運作，我就會幫你解除。也可以請管理員解除你的「伺服器端靜音」。
unmute-not-ours = 我沒有把你靜音。如果還是不能說話，請檢查自己的麥克風按鈕，或詢問管理員。
forget-muted = 你在之前的遊戲中被靜音，還沒解除。我只會保留這一筆紀錄，等你下次進入語音頻道、解除靜音後就刪除。

## Missing permissions

voice-cannot-mute = { $host }，Discord 不允許我把玩家靜音。遊戲會照常進行。
voice-cannot-unmute = { $host }，Discord 不允許我解除玩家的靜音。我會繼續嘗試，管理員也可以先手動解除「伺服器端靜音」。
voice-still-muted = 你在遊戲中被靜音，而 Discord 不允許我在這個頻道解除。請換一個語音頻道，或請管理員解除你的「伺服器端靜音」。
voice-needs = 請伺服器管理員幫我開啟 { $channel } 的以下權限：
    .mute-members = • **將成員靜音**
    .view-channel = • **檢視頻道**
    .connect = • **連接**
    .link = 重新邀請 Wolfmoot，並給予語音權限
