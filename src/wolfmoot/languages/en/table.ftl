# The table, in both games.

## The lobby

lobby-title = 🐺 { $game }
lobby-players =
    { "**" }Players: { $count }** ({ $size ->
        [exact] { $least } needed
       *[range] { $least } to { $most }
    })
lobby-seat = { $seat }
lobby-host = { $seat } (host)
lobby-roles = **Roles for { $count }:** { $deck }
lobby-cards = **Cards:** { $count } of { $needed }
lobby-settings = **Settings:** { $settings }
lobby-language = **Language:** { $language }
lobby-ready = Ready when the host presses Start.
lobby-started = The game has begun.
lobby-exists = This channel has a table open already.
lobby-seated = Done. Players now: { $count }.
greeting = You have a seat. Your role will arrive here when the game starts.
deck-is = The deck: { $deck }
language-is = The language here is { $language }. To change it, type `/werewolf lang` and one of these: { $codes }
language-set = The language is now { $language }.
language-kept = The table that is open here keeps its own.

## Buttons

button-join = ⭕ Join
button-leave = ❌ Leave
button-start = ▶️ Start
button-addbot = 🤖 Add a bot
button-removebot = Remove a bot
button-fill = Fill with bots
button-with-level = { $label } ({ $level })
button-restore = My last deck
button-card =
    { $number }. { $role }{ $count ->
        [0] { "" }
       *[other] { " " }×{ $count }
    }
button-deck = Standard deck
button-settings = ⚙️ Settings
button-set = { $name } → { $value }
button-save = Save
button-send = Send
button-me = My role
button-more = More…
button-tell = Tell the table…
button-next = Skip this speech
button-callvote = Vote now
button-pause = Pause
button-resume = Resume
button-cancel = Cancel the game
button-away = Let a bot play for me
button-back = I'm back
button-rematch = Rematch (empty table)
button-den = Write to the den
menu-deck = Edit the deck
menu-more = Players, guests, language and more
menu-cards = More roles, settings and language

## Settings

setting-is = { $name }: { $value }
settings-title = Settings
settings-row = { $setting }  `{ $name }`
settings-how = Pick a pace, or open a form. A command works too: `/werewolf set vote_time 90`
settings-saved = The settings are saved.
form-rules =
    Rules{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-timers =
    Timers{ $pages ->
        [1] { "" }
       *[other] { " " }{ $page }/{ $pages }
    }
form-seconds = { $name } (seconds)
preset-quick = Quick game
    .words = fast, short
preset-standard = Standard pace
    .words = normal, default, usual
preset-slow = Over a working day
    .words = slowly, long, all day
preset-done = The timers are set: { $preset }.
value-on = on
value-off = off
value-seconds = { $count } s
value-minutes = { $count } min
value-hours = { $count } h
unit-seconds = seconds
    .words = s, sec, secs, second
unit-minutes = minutes
    .words = m, min, mins, minute
unit-hours = hours
    .words = h, hr, hrs, hour
setting-bot_level = Bot level
    .about = Simple bots are plain and predictable. Sharp ones reason and bluff.
value-bot_level-simple = Simple
value-bot_level-sharp = Sharp
setting-in_person = In one room
    .about = In the browser, every night screen looks alike and needs a tap, and nothing makes a sound.
setting-night = Night length
    .about = Keeps the length of a secret step from showing who acts in it.
value-night-masked = Masked by a random wait
value-night-fixed = Always the full time
value-night-quick = Ends when all have acted
setting-night_time = Night time
    .about = Seconds for each night action.
setting-vote_time = Vote time
    .about = Seconds for a vote.
setting-vote_grace = Time to change a vote
    .about = Seconds for which a vote stays open once everyone has voted.

## In play

phase-night = Night
phase-over = Game over
event-started =
    🐺 **The game begins**, with { $players } players. Each is told their role in private.
    The deck: { $deck }.
event-dealt = { $seat }, you are the **{ $role }** ({ $team }).
side-own = { $role }'s own side
event-nightfall =
    🌙 **Night{ $night ->
        [1] { "" }
       *[other] { " " }{ $night }
    } falls.** Everyone, close your eyes.
event-reminded = ⏳ { $seats }: { $seconds } seconds left to pick.
event-vote_closed = 🗳️ **{ $topic }: the ballots**
ballots-for = **{ $target }** gets { $votes }, from { $voters }
ballots-blank = Abstained or did not vote: { $voters }
choice-pass = Pass
choice-done = Done
answer-one = { $choice }
answer-pair = { $first } + { $second }
pick-second = { $first }, and which other?
ballot-cast = Your ballot: **{ $answer }**. You can change it until the vote closes.
progress-pick = { $seat } → { $answer }
progress-done = ✅ { $seats }
progress-waiting = Waiting for { $seats }
progress-chosen = ✅ { $answer }
progress-timed-out = Time ran out.
progress-lapsed = The moment has passed.
progress-closed = The vote has closed.
preview-private = A message from Wolfmoot
preview-night = 🌙 Night { $day }
preview-day = ☀️ Day { $day }
private-table = The table in { $channel }
more-prompt = What would you like to do?
away-done = A bot is playing your seat. Take it back whenever you like.
cancel-sure = Cancel this game for everyone? It will not be recorded.
cancel-vote-sure = Vote to cancel this game? It ends if more than half of the people agree.
cancel-voted = You voted to cancel: { $count } of the { $needed } votes needed.

## Talk

talk-by = **{ $seat }:**{ " " }
talk-turn = **{ $seat }** ({ $turn }):{ " " }
talk-erased = (erased)
den-title = The den
den-relayed = 💬 To talk to the pack, write to me in this conversation. I pass it on to the living wolves only.
den-new-game = { "**" }This game starts here.**
den-empty = Nobody has said anything here yet.
den-which = You are a wolf at more than one table, so I passed that on to nobody. Choose the den to write to.
den-field = Only the wolves will read this
statement-claim = I am the { $subject }.
statement-wolf = { $subject } is a wolf.
statement-good = { $subject } is good.
statement-suspect = I suspect { $subject }.
statement-saw = I looked at { $place } and saw the { $role }.
statement-robbed =
    I robbed { $seat }{ $role ->
        [none] { "" }
       *[other] { " " }and got the { $role }
    }.
statement-swapped = I swapped { $seats }.
statement-drank = I took { $place }.
statement-shielded = I shielded { $seat }.
statement-partner = { $seat } is my partner.
tell-what = What do you want to tell the table?
tell-claim = I am the…
tell-suspect = I suspect…
tell-wolf = … is a wolf
tell-good = … is good
tell-saw = I saw a card…
tell-robbed = I robbed…
tell-swapped = I swapped…
tell-drank = I took a centre card…
tell-shielded = I shielded…
tell-partner = My partner is…
tell-pick-role =
    { "**" }{ $kind }** { $count ->
        [0] { "" }
       *[other] ({ $chosen }){ " " }
    }Which role?
tell-pick-other =
    { "**" }{ $kind }** { $count ->
        [0] Who?
       *[other] ({ $chosen }) And who else?
    }
tell-pick-place = **{ $kind }** Which card?
tell-pick-centre = **{ $kind }** Which one?

## Notices

notice-skipped = ⏭️ The host has moved on from { $seat }.
notice-vote-called = ⏭️ The host has called the vote.
notice-paused = ⏸️ The host has paused the game. The clocks are stopped.
notice-resumed = ▶️ The game goes on.
notice-restarted = ▶️ Wolfmoot was restarted. The game goes on, and you have your time back.
notice-reached = ▶️ Wolfmoot could not reach this channel for a while. The game goes on, and you have your time back.
notice-cancel-vote = { $seat } votes to cancel the game: { $count } of the { $needed } votes needed.
notice-dms-closed = { $pinged }, I cannot send you direct messages. You can still play: press **My role** here to see your role and act. Press it again during each night, and if you die.
notice-away = 💤 A bot is playing for { $seat }, who has stepped away.
notice-back = { $seat } is back.
notice-host = { $pinged } is now the host.
notice-closed-host = The host cancelled this game.
notice-closed-host-left = The host left, so this table is closed.
notice-closed-vote = The players voted to cancel this game.
notice-closed-idle = Nothing happened here for a long while, so this table is closed.
notice-closed-paused = This game was paused for 24 hours, so it is cancelled.
notice-closed-abandoned = Nobody has played for three days and nights, so this game is cancelled.
notice-closed-unreachable = Wolfmoot cannot post in this channel, so this table is closed.
notice-closed-fault = Wolfmoot ran into a fault and had to cancel this game. Sorry. It is not recorded.

## The ending

blank = { "" }
bullet = • { $text }
ending-winners =
    🏁 **{ $count ->
        [0] Nobody wins.
       *[other] Victory: { $teams }
    }**
ending-roles = **Who was who**
ending-seat =
    { $seat }: { $card }{ $dead ->
        [yes] { " 💀" }
       *[no] { "" }
    }{ $won ->
        [yes] { " 🏆" }
       *[no] { "" }
    }
ending-centre = { $place }: { $card }
ending-no-wolf = { $seat } ended as the { $role }, who is on the wolves' side but is no wolf, so that death does not count for the village.
card-became = { $dealt } → { $card }
card-counts-as = { $face } (as { $role })
ending-log = **What happened in secret**
ending-round = Night { $day }
rematch-offer = Another game?
rematch-taken = The rematch has its own lobby, below.
