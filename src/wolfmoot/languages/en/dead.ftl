# The room of the dead, in a chat.

button-dead = Write to the dead
dead-title = The dead
dead-empty = Nobody has said anything here yet.
dead-field = Only the dead will read this
dead-talk-by = 👻 **{ $seat }:**{ " " }
dead-relayed = 👻 You are out, but you still win if your side does. To talk with the other dead, write to me in this conversation or press the button. The living cannot see it until the game is over. Commands such as `me` still work here.
dead-still-in-den = Slack keeps you in the wolves' group DM. Please write nothing more there.
dead-reminder = 🤫 The dead stay silent in the channel until the game ends, last words aside.
dead-instead = You can talk with the other dead here.
dead-which = You are in more than one game, so I passed that on to nobody. Choose where to write.
refused-dead-alone = You are the only person among the dead so far, so I passed that on to nobody.
