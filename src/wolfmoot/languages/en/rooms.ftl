### The private rooms of the living.

den-moved = The den is here from now on. Write nothing more in the earlier group DM.
rooms-both = 💬 You have two private rooms: the den, and at night the lovers'. So that nothing goes to the wrong one, write with these buttons and not in this conversation.
rooms-which = You have more than one private room, so I passed that on to nobody. Choose where to write.
button-lovers = Write to your lover
lovers-title = The lovers
lovers-empty = { den-empty }
lovers-field = Only your lover will read this
lovers-talk-by = 💘 **{ $seat }:**{ " " }
lovers-relayed = 💬 At night, write to me in this conversation to talk to your lover. Nobody else sees it, or that you have a room, until the game is over.
lovers-computer = 💬 { refused-lover-is-computer }
refused-lover-is-computer = Your lover is a computer player, and neither reads nor answers private messages.
refused-not-in-lovers = Nobody was sent that. The lovers' room is only for the living lovers, at night, and is not offered when you play in one room.
web-room-lovers = Lovers only
web-to-lovers = Lovers
web-say-lovers = Tell your lover…
web-draft-aside = You now speak in another room. Your unsent message was put aside.
