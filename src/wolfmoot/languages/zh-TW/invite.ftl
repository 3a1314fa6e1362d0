### `invite`: guests at a chat's table.

command-invite = 邀請
    .about = 讓訪客用瀏覽器加入或旁觀，或停止邀請
button-invite = 邀請訪客
button-uninvite = 停止邀請
invite-title = 歡迎訪客加入
invite-address = 🔗 有這個網址的人都能在開局前用瀏覽器加入，也可以旁觀：{ $address }
invite-talk-kept = 📝 存活玩家白天在這裡的發言，訪客和旁觀的人都看得到，也會隨這一局和復盤保存。輸入 `/werewolf forget` 可以刪除自己的發言。
invite-screen = 開啟有語音主持的共用畫面
invite-withdrawn = 這個邀請已經關閉。
invite-posted = 邀請已經貼到頻道了。
invite-renewed = 邀請換了新的網址。原本旁觀的人和共用畫面都已斷線，要用新網址重新開啟。已經入座的訪客不受影響。
notice-invite-closed = 🔒 已停止邀請，不再開放新的人加入。已經入座的訪客可以繼續玩。
lobby-guest = { $seat }（訪客）
screen-talk-crosses = 這一桌也在 { $chat } 的頻道進行。你的公開發言會貼到頻道，也會隨這一局保存。頻道裡的發言要等開局後，在白天才會顯示在這裡。
screen-talk-ended = 遊戲已經結束，{ $chat } 頻道裡的回覆不會顯示在這裡。
screen-hint-uninvited = 房主已經停止邀請，不再開放新的人加入。你可以留下來旁觀。
screen-hint-host-uninvited = 你是房主。想分享連結，請在「{ web-menu }」裡按「{ button-invite }」；也可以加入電腦玩家，人到齊就開始吧。
screen-hint-host-guest = 你是房主。人不夠可以加入電腦玩家，人到齊就開始吧。
refused-not-invited = { screen-hint-uninvited }
refused-invite-needs-chat = 這一桌不需要另外邀請，直接分享網址就可以了。
refused-invite-by-guest = 只有在頻道裡的房主才能邀請訪客。
refused-invite-not-open = 這一桌目前沒有開放邀請。
refused-not-for-guests = 只有在頻道裡的房主才能這麼做。
refused-rematch-in-channel = 下一局要由頻道裡的人來開。
refused-kick-only-guests = 遊戲進行中只能踢出訪客。
notice-removed = 🚪 房主把 { $seat } 請出了這一桌，改由電腦代打。
