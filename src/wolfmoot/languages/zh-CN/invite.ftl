### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-invite = 邀请
    .about = 让访客用浏览器加入或旁观，或停止邀请
button-invite = 邀请访客
button-uninvite = 停止邀请
invite-title = 欢迎访客加入
invite-address = 🔗 有这个网址的人都能在开局前用浏览器加入，也可以旁观：{ $address }
invite-talk-kept = 📝 存活玩家白天在这里的发言，访客和旁观的人都看得到，也会随这一局和复盘保存。输入 `/werewolf forget` 可以删除自己的发言。
invite-screen = 开启有语音主持的共享屏幕
invite-withdrawn = 这个邀请已经关闭。
invite-posted = 邀请已经贴到频道了。
invite-renewed = 邀请换了新的网址。原本旁观的人和共享屏幕都已断线，要用新网址重新开启。已经入座的访客不受影响。
notice-invite-closed = 🔒 已停止邀请，不再开放新的人加入。已经入座的访客可以继续玩。
lobby-guest = { $seat }（访客）
screen-talk-crosses = 这一桌也在 { $chat } 的频道进行。你的公开发言会贴到频道，也会随这一局保存。频道里的发言要等开局后，在白天才会显示在这里。
screen-talk-ended = 游戏已经结束，{ $chat } 频道里的回复不会显示在这里。
screen-hint-uninvited = 房主已经停止邀请，不再开放新的人加入。你可以留下来旁观。
screen-hint-host-uninvited = 你是房主。想分享链接，请在“{ web-menu }”里按“{ button-invite }”；也可以加入电脑玩家，人到齐就开始吧。
screen-hint-host-guest = 你是房主。人不够可以加入电脑玩家，人到齐就开始吧。
refused-not-invited = { screen-hint-uninvited }
refused-invite-needs-chat = 这一桌不需要另外邀请，直接分享网址就可以了。
refused-invite-by-guest = 只有在频道里的房主才能邀请访客。
refused-invite-not-open = 这一桌目前没有开放邀请。
refused-not-for-guests = 只有在频道里的房主才能这么做。
refused-rematch-in-channel = 下一局要由频道里的人来开。
refused-kick-only-guests = 游戏进行中只能踢出访客。
notice-removed = 🚪 房主把 { $seat } 请出了这一桌，改由电脑代打。
