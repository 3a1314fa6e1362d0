### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-voice = 语音
    .about = 让你所在的语音频道里的人入座，并设置何时静音
    .words = 语音频道, 静音
command-unmute = 解除静音
    .about = 解除你在语音频道的静音；房主使用会解除所有人
    .words = 开麦, 取消静音
button-voice = 🔊 使用我的语音频道
button-unmute = 🔊 解除静音
button-unmute-me = 只有我
button-unmute-all = 所有人

setting-voice_mute = 语音静音
    .about = 在这一桌的 Discord 语音频道里，什么时候把谁静音。
    .words = 语音, 静音
value-voice_mute-off = 关
    .words = 关闭
value-voice_mute-night = 夜晚
value-voice_mute-turns = 夜晚和轮流发言
    .words = 轮流发言, 轮流
button-mute-off = 不静音
button-mute-night = 夜晚静音
button-mute-turns = 夜晚和轮流发言时静音
voice-rule-off = 我不会把任何人静音。
voice-rule-night = 夜晚所有玩家都会被静音；出局的人除了遗言，会一直静音到游戏结束。
voice-rule-turns = 夜晚所有玩家都会被静音；轮流发言时只有发言的人能开麦；出局的人会一直静音到游戏结束。

voice-tied = 🔊 **语音频道：**{ $channel }
voice-not-tied = 🔇 要等房主进入语音频道并输入 `/werewolf voice`，静音才会生效。
voice-guest-hosts = 🔊 访客担任房主时，不会将任何人静音。
voice-untied = 这一桌不再使用语音频道。我不会把任何人静音，也不会再让那里的人自动入座。
voice-seated = 已经让 { $seats } 入座。只想旁听的人可以按“离开”。
voice-unseated = 频道里还有 { $count } 人没有座位：他们已经离座、被请离，或是这一桌满了。
voice-begun = 🔇 { $rule }有急事要说，请按“解除静音”或输入 `/werewolf unmute`。房主输入这个命令的话，这一局所有人都不会再被静音。
voice-stopped = 🔊 房主关闭了这一局的静音。
voice-reason = 狼人杀游戏
refused-voice-needs-discord = 语音频道只能在 Discord 里、用在 Discord 开的桌。
refused-voice-join-first = 请先进入这个服务器的语音频道，再试一次。
refused-voice-unseen = 我暂时看不到这个服务器的语音频道，请稍后再试。

unmute-you = 🔊 下一次天黑之前，我不会再把你静音。
unmute-whom = 要只解除你的静音（到下一次天黑为止），还是解除所有人的静音（到这一局结束）？
unmute-all = 🔊 正在解除所有人的静音，这一局不会再静音。想恢复请输入 `/werewolf voice`。
unmute-lifting = 🔊 正在解除你的静音。
unmute-join-first = 你在语音频道里，Discord 才允许我解除静音。进入那个服务器的任何一个语音频道，我就会帮你解除。
voice-left-muted = 🔇 游戏结束了，但你在静音时离开了语音频道，所以在那个服务器还是静音状态。下次你进入那里的语音频道时，只要 Wolfmoot 正在运作，我就会帮你解除。也可以请管理员解除你的“服务器端静音”。
unmute-not-ours = 我没有把你静音。如果还是不能说话，请检查自己的麦克风按钮，或询问管理员。
forget-muted = 你在之前的游戏中被静音，还没解除。我只会保留这一笔记录，等你下次进入语音频道、解除静音后就删除。

voice-cannot-mute = { $host }，Discord 不允许我把玩家静音。游戏会照常进行。
voice-cannot-unmute = { $host }，Discord 不允许我解除玩家的静音。我会继续尝试，管理员也可以先手动解除“服务器端静音”。
voice-still-muted = 你在游戏中被静音，而 Discord 不允许我在这个频道解除。请换一个语音频道，或请管理员解除你的“服务器端静音”。
voice-needs = 请服务器管理员帮我开启 { $channel } 的以下权限：
    .mute-members = • **将成员静音**
    .view-channel = • **查看频道**
    .connect = • **连接**
    .link = 重新邀请 Wolfmoot，并给予语音权限
