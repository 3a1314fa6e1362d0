# Why something was refused. Only the sender reads these.

## Commands

refused-near-miss = I don't know “{ $name }”. Did you mean `{ $guess }`?
refused-unknown-command = There is no command “{ $name }”. See `/werewolf help commands`.
refused-takes-nothing = Nothing goes after `{ $name }`. If you meant that command, send it alone.
refused-only-commands = Nobody at a table reads this. Here I only follow commands, such as `me` or `help`.
refused-use-the-buttons = Vote with the buttons that appear when a vote opens. `/werewolf me` shows them again.
refused-unknown-topic = There is no help on “{ $name }”. See `/werewolf help`.
refused-unknown-game = There is no game “{ $name }”. Choose `classic` or `one-night`.
refused-unknown-role = There is no role “{ $name }” in this game. See `/werewolf help roles`.
refused-unknown-setting = This game has no setting “{ $name }”. `/werewolf set` lists them.
refused-unknown-preset = There is no pace “{ $name }”.
refused-unknown-language = Wolfmoot does not speak “{ $name }”. Choose one of these: { $codes }
refused-not-a-count = “{ $name }” is not a number of bots. Try `/werewolf addbot 2`.
refused-not-a-switch = `{ $name }` is either on or off.
refused-not-seconds = `{ $name }` takes a whole number of seconds, from { $least } to { $most }, or a time such as `5 min`.
refused-not-an-option = `{ $name }` must be one of: { $options }.
refused-deck-needs-commas = Put a comma between roles: `/werewolf deck 2 werewolf, seer, 3 villager`
refused-no-such-player = Which player? Give a mention, a seat number or a name from this table.
refused-not-in-a-channel = That works only in a channel.
refused-bad-nickname = A nickname has 1 to { $most } characters, and must be visible.
refused-no-space-yet = Nicknames belong to a server. Set yours in a channel there.
refused-forget-while-seated = You are still at a table. Leave it or finish its game, then ask again.

## The table

refused-no-table = There is no table here. Open one with `/werewolf new`.
refused-no-table-of-yours = You have no seat at any table. Open one in a channel, with `/werewolf new`.
refused-which-table = I can't tell which table you mean. Type that in its channel.
refused-table-gone = That button belongs to a table that is no longer here.
refused-table-closed = That table is closed.
refused-table-exists = This channel already has a table. Wait for its game to end, or play in another channel.
refused-table-full =
    { $room ->
        [0] The table is full
       *[other] There is room for only { $room } more
    }: this game seats { $most }.
refused-server-full = This server has all the tables it can hold. Try again later.
refused-browser-full = This server has all the browser tables it can hold. Try again later.
refused-network-full = { $most } tables are already open from your network. You can still join one, or open yours when one of them ends.
refused-too-many-own-tables = You already host { $most } open tables. Finish or cancel one first.
refused-host-only = Only the host, { $seat }, can do that.
    .join = To take a seat, press { button-join }.
refused-not-seated = You have no seat at this table.
refused-already-seated = You already have a seat.
refused-kick-self = You are the host. Press Leave to close the table.
refused-no-empty-seats = There are enough players already.
refused-too-few-bots =
    This table has { $count ->
        [0] no bots
        [1] only one bot
       *[other] only { $count } bots
    }.
refused-nothing-to-restore = You have not hosted this game before, so there is no deck to restore.
refused-too-few-players =
    { $count } more { $count ->
        [one] player is
       *[other] players are
    } needed, to make { $least }.
refused-too-many-players =
    { $count } { $count ->
        [one] player
       *[other] players
    } too many: this takes at most { $most }.
refused-too-few-cards =
    The deck needs { $count } more { $count ->
        [one] card
       *[other] cards
    }.
refused-too-many-cards =
    The deck has { $count } { $count ->
        [one] card
       *[other] cards
    } too many.
refused-too-many-copies = Too many copies: a deck can hold at most { $most } of the { $role } card.
refused-already-started = The game has already started.
refused-not-started = The game has not started yet.
refused-rematch-not-yours = The rematch is for those who played. Open a table with `/werewolf new`.
refused-rematch-taken = The next game already has its table.

## In play

refused-game-over = That game is over.
refused-paused = The game is paused.
refused-not-paused = The game is not paused.
refused-too-late = Too late: that moment has passed.
refused-not-yours = That choice is not yours to make.
refused-not-asked = That seat has no open “{ $name }” prompt.
refused-dead-cannot-act = The dead neither vote nor act.
refused-already-answered = You have already answered.
refused-same-answer = That is your choice already.
refused-not-a-choice = That is not one of your choices.
refused-not-yourself = You cannot choose yourself.
refused-pick-two = Pick two different ones.
refused-nobody-speaking = Nobody has the floor just now.
refused-no-vote-to-call = The vote can be called only during the day's speeches or the discussion.
refused-already-voted-to-cancel = You have already voted to cancel.
refused-you-are-away = A bot is playing your seat. Take it back first, with **I'm back** or `/werewolf join`.

## Talk

refused-night-is-silent = The table is silent at night.
refused-dead-are-silent = The dead stay silent at the table.
refused-not-in-den = You are in no den. It is only for the living pack, once they have met, and a lone wolf is not one of them.
refused-not-in-dead = Only the dead can talk there.
refused-talk-empty = There is nothing to send.
refused-talk-too-long = A message can have at most { $most } characters.
refused-too-much-talk = You have sent { $most } messages, which is all that one player gets in a game. You can still vote and act.
refused-too-many-controls = You have paused, stepped away and the like { $most } times, which is all that one player gets in a game. You can still talk, vote and act.
refused-too-many-picks = You have changed your pick { $most } times, which is all that one player gets in a game. Your last pick stands.
refused-too-much-text = That is too long. One player gets { $most } characters in a game, and you have { $left } left.

## Faults

refused-storage = Wolfmoot could not save that, so nothing has changed. Try again in a moment.
refused-fault = Something went wrong in Wolfmoot, and nothing has changed. It has been logged.
