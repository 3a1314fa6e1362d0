### Time to read: a computer player's speech, and the card and the rules of a person alone.

button-moveon = Next speaker
button-begin = Begin without looking
screen-hint-waits-for-card = The night begins once you have seen your card.
screen-hint-waits-for-rules = The game waits while you read.
notice-closed-unattended = Nobody came back to this game, so it is cancelled. It is not recorded.
