### `link`: your seat in a browser.

command-link = 換裝置
    .about = 在瀏覽器或另一台裝置，用原本的座位繼續玩
button-link = 換裝置繼續玩
link-about =
    用另一台裝置掃描，或直接開啟網址。連結只能用一次，{ $minutes } 分鐘內有效。
    開啟的人看得到你的身分，也能替你行動，請不要給別人。再產生一次連結，那台裝置就會失去座位。
link-held = 另一台裝置也在用你的座位。產生新連結的話，那台裝置就會失去座位。
button-link-anew = 中斷它，產生新連結
link-shut-out = 已經有了新的連結，所以這個瀏覽器失去了座位。想回來的話，請從目前有座位的裝置取得連結。
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = 座位連結的 QR 碼
web-link-open = 你的座位
web-link-open-about = 這一局和接下來的每一局，都可以在這個瀏覽器用你的座位繼續玩。
web-link-follow = 在這裡繼續
web-link-dead = 這個連結已經失效
web-link-dead-about = 連結只能用一次，幾分鐘後就會過期。請回到牌桌，在選單裡按「{ button-link }」，或在聊天室按「{ button-browser }」取得新連結。
web-link-seated = 這個瀏覽器在那一桌已經有座位了
web-link-seated-about = 請改用別的瀏覽器或無痕視窗開啟連結。

## A chat's table in a browser

button-browser = 在瀏覽器開啟
link-about-chat =
    這個連結會在瀏覽器開啟你的座位，這一局和接下來的每一局都能用，兩邊都可以行動。連結只能用一次，{ $minutes } 分鐘內有效。
    開啟的人看得到你的身分，也能替你行動，請不要給別人。再產生一次連結，那個瀏覽器就會失去座位。
    你在瀏覽器的公開發言會貼到頻道，也會隨這一局保存。
link-talk-stays = 大家在頻道裡的發言不會顯示在瀏覽器，請同時留意 { $chat }。房主輸入 `/werewolf invite` 之後才會顯示。
screen-talk-stays = 大家在 { $chat } 頻道裡的發言不會顯示在這裡。
notice-dms-or-link = 也可以改用瀏覽器玩，不需要私訊：輸入 `/werewolf link` 就能開啟你的座位。
refused-no-address = 這台主機沒有玩家的瀏覽器連得到的網址。請管理者設定 `WOLFMOOT_PUBLIC_URL`，或加上 `--lan` 啟動。怎麼取得網址，請看 `docs/guests.md`。
refused-chat-down = Wolfmoot 連不上這一桌的聊天室，所以大家都要等一下。等待的時間會補回來。
refused-chat-behind = 聊天室還沒貼完前面的訊息，請稍後再試一次。
refused-chat-moved-on = 這一桌已經結束，不能再從這裡發言或開局。請到最新的一桌，或請人在頻道裡開下一局。
refused-profile-elsewhere = 聊天室和瀏覽器的戰績不互通。
screen-hint-chat-down = { refused-chat-down }
web-shut-out = 這個瀏覽器已經沒有座位了
web-shut-out-about = 已經有了新的連結。想回來的話，請到聊天室再取得一次連結。
