### `link`: your seat in another browser.

command-link = 換裝置
    .about = 換到另一台裝置，用原本的座位繼續玩
button-link = 換裝置繼續玩
link-about =
    用另一台裝置掃描，或直接開啟網址。連結只能用一次，{ $minutes } 分鐘內有效。
    開啟的人看得到你的身分，也能替你行動，請不要給別人。再產生一次連結，那台裝置就會失去座位。
link-held = 另一台裝置也在用你的座位。產生新連結的話，那台裝置就會失去座位。
button-link-anew = 中斷它，產生新連結
link-shut-out = 已經有了新的連結，所以這個瀏覽器失去了座位。想回來的話，請從目前有座位的裝置取得連結。
refused-link-needs-browser = `換裝置` 只能用在瀏覽器開的桌。聊天室裡開的局，請直接在聊天室玩。
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = 座位連結的 QR 碼
web-link-open = 你的座位
web-link-open-about = 這一局和接下來的每一局，都可以在這個瀏覽器用你的座位繼續玩。
web-link-follow = 在這裡繼續
web-link-dead = 這個連結已經失效
web-link-dead-about = 連結只能用一次，幾分鐘後就會過期。請回到牌桌，在選單裡按「{ button-link }」取得新連結。
web-link-seated = 這個瀏覽器在那一桌已經有座位了
web-link-seated-about = 請改用別的瀏覽器或無痕視窗開啟連結。
