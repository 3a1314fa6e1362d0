### Discord's voice channels. Permissions go by the names in Discord's own settings.

command-voice = voice
    .about = Seat everyone in your Discord voice channel, and choose who is muted when
    .words = mute
command-unmute = unmute
    .about = Lift my mute in Discord voice, or everyone's if I am the host
button-voice = 🔊 Use my voice channel
button-unmute = 🔊 Unmute
button-unmute-me = Just me
button-unmute-all = Everyone

setting-voice_mute = Voice muting
    .about = Who is muted in the table's Discord voice channel, and when.
    .words = voice, mute, muting
value-voice_mute-off = off
value-voice_mute-night = at night
value-voice_mute-turns = at night and in turns
button-mute-off = Mute nobody
button-mute-night = Mute at night
button-mute-turns = Mute at night and in turns
voice-rule-off = I mute nobody.
voice-rule-night = I mute every player at night, and the dead until the end, last words aside.
voice-rule-turns = I mute every player at night, the dead until the end, and all but the speaker during a speech.

## `voice`

voice-tied = 🔊 **Voice channel:** { $channel }
voice-not-tied = 🔇 Nobody is muted until the host joins a voice channel and uses `/werewolf voice`.
voice-guest-hosts = 🔊 Nobody is muted while a guest is the host.
voice-untied = This table has no voice channel now. I will mute nobody, and seat nobody from there.
voice-seated = I have seated { $seats }. Anyone who only wants to listen can press Leave.
voice-unseated =
    { $count ->
        [one] One person there has no seat: they left it or were removed, or the table is full.
       *[other] { $count } people there have no seat: they left it or were removed, or the table is full.
    }
voice-begun = 🔇 { $rule } If you must speak, press Unmute or use `/werewolf unmute`. When the host types that command, everyone is unmuted for the rest of the game.
voice-stopped = 🔊 The host has turned muting off for this game.
voice-reason = A game of Werewolf
refused-voice-needs-discord = Voice channels work only in Discord, at a table that was opened there.
refused-voice-join-first = Join a voice channel of this server first, then try again.
refused-voice-unseen = I can't see this server's voice channels just now. Try again in a moment.

## `unmute`

unmute-you = 🔊 I won't mute you again until the next night falls.
unmute-whom = Unmute just you until the next night, or everyone for the rest of this game?
unmute-all = 🔊 I'm unmuting everyone for the rest of this game. To start muting again, use `/werewolf voice`.
unmute-lifting = 🔊 I'm unmuting you now.
unmute-join-first = Discord lets me lift your mute only while you are in a voice channel. Join any in that server, and I will.
voice-left-muted = 🔇 The game is over, but you are still muted in that server, because you left voice while muted. I will lift it when you next join a voice channel there while Wolfmoot is running. A moderator can lift your Server Mute too.
unmute-not-ours = I haven't muted you. If you are muted, check your own microphone button, or ask a moderator.
forget-muted = You are still muted from a game. I keep a note of that alone, until you next join a voice channel and I can lift it.

## Missing permissions

voice-cannot-mute = { $host }, Discord won't let me mute the players. The game goes on without that.
voice-cannot-unmute = { $host }, Discord won't let me unmute the players. I will keep trying, and a moderator can lift their Server Mute meanwhile.
voice-still-muted = You are still muted from a game, and Discord won't let me lift it here. Try another voice channel, or ask a moderator to lift your Server Mute.
voice-needs = Ask someone who manages the server to allow me this in { $channel }:
    .mute-members = • **Mute Members**
    .view-channel = • **View Channel**
    .connect = • **Connect**
    .link = Invite Wolfmoot again, with the permissions for voice
