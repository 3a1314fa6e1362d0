### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-link = 换设备
    .about = 在浏览器或另一台设备，用原本的座位继续玩
button-link = 换设备继续玩
link-about =
    用另一台设备扫描，或直接打开网址。链接只能用一次，{ $minutes } 分钟内有效。
    打开的人看得到你的身份，也能替你行动，请不要给别人。再生成一次链接，那台设备就会失去座位。
link-held = 另一台设备也在用你的座位。生成新链接的话，那台设备就会失去座位。
button-link-anew = 中断它，生成新链接
link-shut-out = 已经有了新的链接，所以这个浏览器失去了座位。想回来的话，请从目前有座位的设备获取链接。
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = 座位链接的二维码
web-link-open = 你的座位
web-link-open-about = 这一局和接下来的每一局，都可以在这个浏览器用你的座位继续玩。
web-link-follow = 在这里继续
web-link-dead = 这个链接已经失效
web-link-dead-about = 链接只能用一次，几分钟后就会过期。请回到牌桌，在菜单里按“{ button-link }”，或在聊天室按“{ button-browser }”获取新链接。
web-link-seated = 这个浏览器在那一桌已经有座位了
web-link-seated-about = 请改用别的浏览器或无痕窗口打开链接。

button-browser = 在浏览器开启
link-about-chat =
    这个链接会在浏览器开启你的座位，这一局和接下来的每一局都能用，两边都可以行动。链接只能用一次，{ $minutes } 分钟内有效。
    打开的人看得到你的身份，也能替你行动，请不要给别人。再生成一次链接，那个浏览器就会失去座位。
    你在浏览器的公开发言会贴到频道，也会随这一局保存。
link-talk-stays = 大家在频道里的发言不会显示在浏览器，请同时留意 { $chat }。房主输入 `/werewolf invite` 之后才会显示。
screen-talk-stays = 大家在 { $chat } 频道里的发言不会显示在这里。
notice-dms-or-link = 也可以改用浏览器玩，不需要私信：输入 `/werewolf link` 就能开启你的座位。
refused-no-address = 这台主机没有玩家的浏览器连得到的网址。请管理者设置 `WOLFMOOT_PUBLIC_URL`，或加上 `--lan` 启动。怎么获取网址，请看 `docs/guests.md`。
refused-chat-down = Wolfmoot 连不上这一桌的聊天室，所以大家都要等一下。等待的时间会补回来。
refused-chat-behind = 聊天室还没贴完前面的消息，请稍后再试一次。
refused-chat-moved-on = 这一桌已经结束，不能再从这里发言或开局。请到最新的一桌，或请人在频道里开下一局。
refused-profile-elsewhere = 聊天室和浏览器的战绩不互通。
screen-hint-chat-down = { refused-chat-down }
web-shut-out = 这个浏览器已经没有座位了
web-shut-out-about = 已经有了新的链接。想回来的话，请到聊天室再获取一次链接。
