### `invite`: guests at a chat's table.

command-invite = invite
    .about = Let guests join or watch from a browser, or stop that
button-invite = Invite guests
button-uninvite = Close the invitation
invite-title = Guests are welcome
invite-address = 🔗 Anyone with this address can join from a browser before a game starts, or watch: { $address }
invite-talk-kept = 📝 What the living players type here by day is shown to guests and onlookers, and is kept with the game and its replay. `/werewolf forget` erases yours.
invite-screen = Open a shared screen that narrates the game
invite-withdrawn = This invitation is closed.
invite-posted = The invitation is posted in the channel.
invite-renewed = The invitation has a new address. Anyone who was only watching, and any shared screen, has been sent away and needs the new one. Guests who have a seat stay.
notice-invite-closed = 🔒 The invitation is closed to newcomers. Guests who have a seat play on.
lobby-guest = { $seat } (guest)
screen-talk-crosses = This table is played in a { $chat } channel too. What you say to the table is posted there, and kept with the game. What is typed there is shown here only once the game starts, and only by day.
screen-talk-ended = The game is over, so replies in { $chat } are not shown here.
screen-hint-uninvited = The host has closed this table to newcomers. You can stay and watch.
screen-hint-host-uninvited = You are the host. For a link to share, choose “{ button-invite }” in the { web-menu }. Or add computer players, then start.
screen-hint-host-guest = You are the host. Add computer players if you need them, then start.
refused-not-invited = { screen-hint-uninvited }
refused-invite-needs-chat = This table needs no invitation: share its address.
refused-invite-by-guest = Only a host who is in the channel can invite guests.
refused-invite-not-open = This table has no open invitation.
refused-not-for-guests = Only a host who is in the channel can do that.
refused-rematch-in-channel = Someone who is in the channel must open the next game.
refused-kick-only-guests = During a game, only a guest can be removed.
notice-removed = 🚪 The host has removed { $seat }. A bot is playing that seat.
