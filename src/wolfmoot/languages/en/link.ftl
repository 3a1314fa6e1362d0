### `link`: your seat in another browser.

command-link = link
    .about = Continue in your seat on another device
button-link = Continue on another device
link-about =
    Scan this with your other device, or open the address there. It works once, for { $minutes } minutes.
    Whoever opens it sees your card and plays your seat, so keep it to yourself. Asking for a new link shuts that device out.
link-held = Another device has your seat too. A new link shuts it out.
button-link-anew = Shut it out, and get a new link
link-shut-out = This browser no longer has the seat, because a newer link was made. To return, get a link from the device that has it.
refused-link-needs-browser = `link` is for tables in the browser. A game in a chat is played in that chat.
refused-link-dead = { web-link-dead }
refused-link-seated = { web-link-seated }
web-link-qr = QR code of the link to your seat
web-link-open = Your seat
web-link-open-about = This link lets this browser play your seat, in this game and its rematches.
web-link-follow = Continue here
web-link-dead = This link no longer works
web-link-dead-about = A link works once, and only for a few minutes. For a new one, choose “{ button-link }” in your table's menu.
web-link-seated = This browser already has a seat at that table
web-link-seated-about = Open the link in another browser, or in a private window.
