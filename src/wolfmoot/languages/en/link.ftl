### `link`: your seat in a browser.

command-link = link
    .about = Open your seat in a browser, or on another device
button-link = Continue on another device
link-about =
    Scan this with your other device, or open the address there. It works once, for { $minutes } minutes.
    Whoever opens it sees your card and plays your seat, so keep it to yourself. Asking for a new link shuts that device out.
link-held = Another device has your seat too. A new link shuts it out.
button-link-anew = Shut it out, and get a new link
link-shut-out = This browser no longer has the seat, because a newer link was made. To return, get a link from the device that has it.
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = QR code of the link to your seat
web-link-open = Your seat
web-link-open-about = This link lets this browser play your seat, in this game and its rematches.
web-link-follow = Continue here
web-link-dead = This link no longer works
web-link-dead-about = A link works once, and only for a few minutes. For a new one, choose “{ button-link }” in your table's menu, or “{ button-browser }” in a chat.
web-link-seated = This browser already has a seat at that table
web-link-seated-about = Open the link in another browser, or in a private window.

## A chat's table in a browser

button-browser = Open in browser
link-about-chat =
    This opens your seat in a browser, for this game and its rematches. You can act there or here. It works once, for { $minutes } minutes.
    Whoever opens it sees your card and plays your seat, so keep it to yourself. Asking for a new link shuts that browser out.
    What you say to the table in the browser is posted in the channel, and kept with the game.
link-talk-stays = What people type in the channel is not shown in the browser, so keep { $chat } in view. The host can change that with `/werewolf invite`.
screen-talk-stays = What people type in { $chat } is not shown here.
notice-dms-or-link = Or play in a browser, which needs no direct messages: `/werewolf link` opens your seat there.
refused-no-address = This server has no address that players' browsers can reach. Whoever runs it can set `WOLFMOOT_PUBLIC_URL`, or start it with `--lan`. `docs/guests.md` shows how to get an address.
refused-chat-down = Wolfmoot cannot reach this table's chat, so the game waits for everyone. You will get your time back.
refused-chat-behind = The chat has not caught up yet. Try that again in a moment.
refused-chat-moved-on = This table is closed, and its channel has moved on. Go to the newest table, or ask there for another game.
refused-profile-elsewhere = Profiles are not shared between a chat and the browser.
screen-hint-chat-down = { refused-chat-down }
web-shut-out = This browser no longer has the seat
web-shut-out-about = A newer link was made. To return, ask for a link again in the chat.
