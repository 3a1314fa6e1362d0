### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-link = 换设备
    .about = 换到另一台设备，用原本的座位继续玩
button-link = 换设备继续玩
link-about =
    用另一台设备扫描，或直接打开网址。链接只能用一次，{ $minutes } 分钟内有效。
    打开的人看得到你的身份，也能替你行动，请不要给别人。再生成一次链接，那台设备就会失去座位。
link-held = 另一台设备也在用你的座位。生成新链接的话，那台设备就会失去座位。
button-link-anew = 中断它，生成新链接
link-shut-out = 已经有了新的链接，所以这个浏览器失去了座位。想回来的话，请从目前有座位的设备获取链接。
refused-link-needs-browser = `换设备` 只能用在浏览器开的桌。聊天室里开的局，请直接在聊天室玩。
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = 座位链接的二维码
web-link-open = 你的座位
web-link-open-about = 这一局和接下来的每一局，都可以在这个浏览器用你的座位继续玩。
web-link-follow = 在这里继续
web-link-dead = 这个链接已经失效
web-link-dead-about = 链接只能用一次，几分钟后就会过期。请回到牌桌，在菜单里按“{ button-link }”获取新链接。
web-link-seated = 这个浏览器在那一桌已经有座位了
web-link-seated-about = 请改用别的浏览器或无痕窗口打开链接。
