# The browser table. The `web-` entries go to the page as they are, so they take no arguments.

## The home page

web-tagline = The village sleeps. Someone at this table does not.
web-name = Your name (optional)
web-play-now = Play now
web-play-now-about = You and five Sharp computer players
web-new-table = New table
web-new-table-about = Get a link to share with friends
web-language = Language
web-home = Home page
web-missing = There is no table here
web-missing-about = Check that you have the whole link. If it was an invitation, it may have been closed or replaced: ask the host for the new address. Or open a table of your own.
web-outage = Wolfmoot cannot reach its records
web-outage-about = Games are waiting, and nothing is lost. Reload the page in a moment.
web-needs-script = The table needs JavaScript. Turn it on and reload the page.
screen-pitch-classic = Night after night the wolves hunt. Speak, accuse and vote them out.
screen-pitch-one-night = One night, one vote. Cards move in the dark, so the wolf may be you.
screen-players = { $least } to { $most } players
screen-guest = Otter
    .words = Badger, Heron, Hare, Finch, Marten, Newt, Wren, Lynx, Moth, Stoat, Robin, Beaver, Magpie, Puffin, Hedgehog, Squirrel, Sparrow, Gecko, Panda

## The lobby

web-invite = Invite friends
web-link = This table's link
web-qr = A QR code of this table's link
web-copy-link = Copy link
web-copied = Link copied
web-link-is-local = This link works only on this computer. For phones on your network, start Wolfmoot with --lan.
web-join = Join
web-deck = The deck
web-deck-build = Tap a role to add a card, and − to take one out.
web-deck-read = Tap a role to read its rule.
web-one-fewer = One fewer
web-settings = Settings
web-pace = Pace
web-house-rules = House rules
web-settings-live = Each change is saved at once.
web-settings-read = Only the host can change these.

## The table

web-table = The table
web-now = What to do now
web-paused = Paused
web-your-turn = Your turn
web-tap = Tap a seat.
web-tap-and-confirm = Tap your choice above, then confirm.
web-your-choice = Your choice:
web-back = Back
web-got-it = Got it
web-goal = How you win
web-ballots = Votes
screen-heard-question = A question for { $seat }.
web-speak = Type what you have to say, or say it aloud.
web-speak-typed = Type it, so that the computer players can read it.
web-confirm = Confirm
web-not-now = Not now
web-hold = Hold to see role
web-hold-first = First, look at your card.
web-first-game = First game? See how to play
web-known = What you know
web-roles = Roles
web-rule = Rule
web-other-roles = Not in this deck
web-story = How it went
web-move-again = Watch the cards move
web-see-replay = Replay
web-to-rematch = Go to the rematch
web-is-you = you
web-is-host = host
web-is-computer = computer player
web-is-dead = dead
web-is-won = won
web-is-speaking = speaking
web-is-asked = deciding
web-is-answered = has decided
screen-lobby = Gathering
screen-ready = Ready to start.
screen-kick = Remove a player
screen-closed = Table closed
screen-night = Night { $day }
screen-everyone = Everyone

## How each side wins

screen-goal-good = **You win** when every wolf is dead. You lose when { $rule }.
screen-goal-wolves = **You win** when { $rule }. You lose when every wolf is dead.
screen-wolves-need =
    { $rule ->
        [all] every good player is dead
        [side] all the plain villagers or all the gods are dead
       *[side_or_parity] all the plain villagers or all the gods are dead, or the wolves are as many as the rest
    }
    .counted =
        { $rule ->
            [all] every good player is dead
            [side] all who count as villagers or all the gods are dead
           *[side_or_parity] all who count as villagers or all the gods are dead, or the wolves are as many as the rest
        }
screen-gods = A **god** is a good player with a power. At this table: { $roles }.
screen-villagers = Counted as **villagers**: { $roles }.
villager-until-turned = { $role } (until turned)
card-first-dealt = You began the game as the { $role }.
screen-goal-village-one-night = **You win** if the vote kills a wolf. If no player is a wolf, { $tanner ->
        [yes] nobody but a Tanner may die.
       *[no] nobody may die.
    }
screen-goal-wolves-one-night = **You win** if a player is a wolf and no wolf dies.
screen-goal-tanner-one-night = **You win** only if you die.
screen-goal-last-card = If your card is swapped in the night, you win or lose as the new one.

## A seat's sheet

web-claims = Claims to be:
web-reported = The checks that players report:
web-report-wolf = wolf
web-report-good = good
web-report-says = {" "}says
web-report-clears = { web-report-says }
web-unproven = Anyone can claim anything.
web-mark = Your own note, which nobody else sees
web-mark-wolf = Wolf
web-mark-good = Good
web-mark-unsure = Unsure
web-is-marked = your note:
web-no-record = No speeches or ballots yet.

## What to do now, when nothing is being asked

screen-hint-host = You are the host. Share the link or add computer players, then start.
screen-hint-seated = You have a seat. The host will start the game.
screen-hint-join = There is a seat for you.
screen-hint-full = The table is full. You can stay and watch.
screen-hint-scan = Scan the code to take a seat.
screen-hint-onlooker = You are watching, and can join the next game. Secrets are shown when this one ends.
screen-hint-shared = This screen shows only what everyone knows.
screen-hint-night = Nothing to do for now. Hold your card to see what you know, and wait for morning.
screen-hint-listen = Listen closely. You will be told when it is your turn.
screen-hint-wait = Waiting for the others.
screen-hint-act = It is your turn.
screen-hint-dead = You are dead, but you still win if your side does. Watch, and talk with the other dead.
screen-hint-away = A computer player is holding your seat.
screen-hint-paused = The game is paused, and its clocks with it.
screen-hint-won = You won!
screen-hint-lost = You lost this one.
screen-hint-over = The game is over. Stay here to join the next one.
screen-hint-closed = This table is closed. You can open another from the home page.

## One room, many phones

screen-together = Play in one room
screen-apart = Play apart
screen-nightfall = 🌙 **Night { $night }.** Everyone, pick up your phone and shield it. Keep doing what it says until morning.
web-room-night = Everyone, keep your eyes on your own phone. Hold its button to read, and answer each time it asks.
web-room-dawn = It is morning. Hold your card to see what you learned, then put your phone down.
web-hold-to-read = Hold to read
web-step-read = Shield your screen, and hold the button below to read what to do.
web-step-answer = Tap what it told you to, then confirm.
web-step-chosen = Hold to check your choice, or confirm.
web-step-too-brief = Keep your finger on the button while you read.
web-step-check = Now hold the button once more, to check that your answer was taken.
web-step-checked = If it asked you to choose, do so and confirm. Keep your phone in your hand.
web-step-again = Hold the button again. A question can come at any time of the night.
web-taken = Your answer was taken:
web-nothing-sent = That changed nothing.
web-not-allowed = You cannot choose this:
web-needs-letter = A seat alone is no answer here: tap a letter first.
web-incomplete = You had not finished choosing.
web-not-received = It came too late, or did not arrive.
web-choose-again = Choose again.
web-time-left = Time left:
web-decoy-rest = Nothing more is asked of you just now.
web-room-advice = Open a shared screen on a television or a laptop, and press “{ web-narrate }” there to have the game read aloud.
web-read-again = The question has changed. Let go, and hold again.
web-not-taken = Your answer was not taken.
web-then-seat = then a seat
web-no-choice = nothing yet
web-decoy = Nothing is asked of you just now. So that nobody can tell, make a pretend choice.
web-decoy-seat = Tap any seat, then confirm.
web-decoy-two = Tap any two seats, then confirm.
web-decoy-centre = Tap a centre card or two, then confirm.
web-decoy-a = Tap A, then confirm.
web-decoy-b = Tap B and any seat, then confirm.
web-decoy-pass = Tap Pass, then confirm.
web-pass = Pass
web-use-power = Use a power in secret…
web-shared-screen = Open a shared screen
web-narrate = Narrate

## Talk

web-talk = Talk
web-feed = What has been said and done
web-latest = Go to the latest
web-draft-kept = You now speak to the whole table. Your unsent private message was put aside.
web-message = Your message
web-send = Send
web-tell = Say it without typing
web-rooms = Who hears it
web-room-table = Table
web-room-den = Wolves only
web-room-dead = The dead only
web-to-table = { web-room-table }
web-to-den = Wolves
web-to-dead = Dead
web-room-private = Only you
web-say-table = Tell the table…
web-say-den = Tell the pack…
web-say-dead = Talk with the dead…
web-say-night = The village is asleep
web-say-nothing = You cannot talk now
web-understood = Heard as:

## The page

web-menu = Menu
web-sound = Sound on your turn
web-how-to = How to play
web-close = Close
web-notice = From the moderator
web-stats = My profile
web-reconnecting = Connection lost. Reconnecting…
web-not-sent = That may not have arrived. Check once you are connected again.
web-blocked = The table cannot connect. A VPN, a privacy relay or this network may be blocking WebSockets. Turn it off, or try another network or browser.
web-too-old = This browser is too old for Wolfmoot. It needs Safari 15.4, Chrome 105 or Firefox 121, or later.
web-may-sleep = This browser cannot keep the screen on here. Set a longer auto-lock while you play.
web-back-to-table = Back to the table
refused-too-fast = That is too fast. The limit is 10 actions a second.
refused-bad-frame = That is not an action of this protocol. See docs/protocol.md.
refused-shared-screen = A shared screen only watches. Play on your own device.
