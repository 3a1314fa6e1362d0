# The day: more time, warnings, confirmations and the free discussion.

## More time

command-extend = extend
    .about = Add a minute to the speech, discussion or vote
button-extend = Add a minute
notice-extended = ⏱️ The host has added a minute.
refused-nothing-to-extend = A minute can be added only to a speech, a discussion or a vote.
refused-already-extended = That minute has been added. For another, press **More…** again.
event-warned =
    ⏳ { $minutes ->
        [0] { $seconds } seconds
        [1] One minute
       *[other] { $minutes } minutes
    } left. Still waiting for { $seats }.

## The discussion

setting-day_talk = Day talk
    .about = Whether the living speak in turn each day, or share one free discussion.
value-day_talk-turns = Speeches in turn
value-day_talk-free = Free discussion
ask-free-talk = 🗣️ Talk freely: who should be exiled today? The vote opens early once everyone is ready.
    .title = Discussion
button-unready = Not ready after all
refused-nothing-to-take-back = You have not said that you are ready, so there is nothing to take back.

## Answers

answer-sure = **{ $answer }**: are you sure? It cannot be undone.
button-dismiss = Not now
ask-shoot-none = 🔫 You have no shot, but the table does not know that. Hold fire when you like, and the game goes on.
    .title = Your shot
choice-direction-seat = Start with { $seat }
