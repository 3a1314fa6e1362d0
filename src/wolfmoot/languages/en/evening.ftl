# From one game to the next, and who is in charge.

## Hosting

command-host = host
    .about = Pass the table to another host, or ask to host it
button-host = 👑 Change the host
button-pass-hosting = Pass on hosting…
button-ask-hosting = Ask to be host
button-stay = I'm here: stay host
button-hand-over = Let them host
host-whom = Who should be the host?
host-asked = I have asked { $seat }. Unless they refuse within { $seconds } seconds, you will be the host.
alert-host = 👑 { $host }: { $seat } asks to be the host, and will be in { $seconds } seconds unless you refuse.
notice-host-stays = { $seat } is here, and stays the host.
refused-already-host = You are the host already.
refused-host-asked = { $seat } has already asked to be the host. That will be settled in a moment.
refused-host-refused =
    The host said no. You can ask again in { $minutes } { $minutes ->
        [one] minute
       *[other] minutes
    }.
refused-host-needs-a-person = A bot is playing { $seat }, and only a person can host.
refused-hosts-too-many = { $seat } already hosts { $most } open tables. Choose someone else.
refused-nobody-else = There is nobody else at the table.
refused-player-gone = That player is no longer at the table.
recap-host = **Host:** { $seat }
refused-host-asked-by-you = You have asked already. The host has a moment to answer.
screen-hint-host-stays = The host is here, and will start the game.

## The lobby

button-kick = Remove a player…
button-readmit = Let removed people back in
button-readmit-one = Let them join again
kick-whom = Whom do you want to remove?
kick-done = { "**" }{ $name }** is removed. Players now: { $count }.
readmit-done = Done. They can join again.
refused-removed = The host removed you from this table. You can join only if they let you back in.
screen-hint-removed = The host has removed you from the table. You can join again only if they let you back in.
name-taken = Someone else at this table is also called **{ $name }**. Another name would help everyone tell you apart.
button-other-name = Choose another name
button-keep-name = Keep my name
nick-set-in-lobby = You are now **{ $name }**, in the lobby and from here on.
alert-closing = ⏳ { $host }: nothing has happened in this lobby for a while, so it closes in { $minutes } minutes.
button-wait = Keep it open
table-glance =
    { $game } · { $status ->
        [lobby] gathering
       *[playing] in play
    } · { $count } seated · host { $host }
web-open-tables = Back to your tables
refused-host-has-too-many-tables = That game's host already has { $most } open tables. Press Rematch to host the next game yourself.
joined-late = This game has already started. You can watch it, and join the next one.

## The next game

command-again = again
    .about = Play again, with the same people in the same seats
    .words = play again, replay
command-score = score
    .about = Everyone's wins this evening
    .words = scores, scoreboard, wins
button-again = 🔁 Same players again
refused-not-over = This table is still open. Another game can follow once this one has ended.
score-title =
    🏆 **This evening, after { $games } { $games ->
        [one] game
       *[other] games
    }**
score-row =
    { $wins ->
        [0] No wins yet
        [1] 1 win
       *[other] { $wins } wins
    }: { $names }
score-none = No game has been finished this evening yet.
web-last-game = The last game
button-score = Score
screen-hint-closed-seated = This table is closed, but the evening can go on from here.

## Pings

command-notify = notify
    .about = Be pinged when a table opens in this channel, or stop that
option-switch = switch
    .about = On or off
button-notify = 🔔 Ping me for new games
button-notify-off = Stop pinging me
notify-on = 🔔 I will ping you when a table opens in this channel, at most once in { $minutes } minutes.
notify-off = 🔕 I will not ping you about new tables in this channel.
notify-opened = 🔔 A table of { $game } has opened.
refused-only-in-a-chat = That works only on Slack and Discord.
