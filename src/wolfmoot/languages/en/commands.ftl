# Commands, help and records.

## Each command's name, and what it does

command-new = new
    .about = Open a table
command-join = join
    .about = Take a seat, or take yours back from a bot
command-leave = leave
    .about = Leave the lobby, or let a bot play your seat
command-addbot = addbot
    .about = Add computer players
command-removebot = removebot
    .about = Remove the newest computer players
command-kick = kick
    .about = Remove someone from the lobby
command-deck = deck
    .about = Show or build the deck
command-set = set
    .about = Show or change the table's settings
    .words = settings
command-lang = lang
    .about = Set this channel's language
    .words = language
command-start = start
    .about = Deal the cards and start
command-me = me
    .about = Your role and what you know, in private
    .words = status
command-table = table
    .about = Who is alive, what is claimed, and whose turn it is
    .words = alive, who, whos, who's, players, living, survivors, dead, seats, claims, turn, recap, summary, state, whose, time, started?, host?
command-votes = votes
    .about = Who voted for whom, day by day
    .words = ballots, tally, voted, votecount
command-tell = tell
    .about = Tell the table something without typing
command-next = next
    .about = Skip the current speech
command-callvote = callvote
    .about = End the talk and open the vote
command-pause = pause
    .about = Pause the game and its clocks
command-resume = resume
    .about = Go on after a pause
command-cancel = cancel
    .about = Cancel the game, or vote to cancel it
command-stats = stats
    .about = Show a profile
command-rank = rank
    .about = Show the ranking
command-nick = nick
    .about = Set your nickname
    .words = nickname
command-forget = forget
    .about = Erase your profile and your talk
command-help = help
    .about = How to play
    .words = rules
command-role = role
    .about = What a role does
    .words = roles

## Their arguments

option-game = game
    .about = Classic or One Night
option-count = count
    .about = How many
option-level = level
    .about = How well they play
option-person = person
    .about = Who
option-roles = roles
    .about = Such as: 2 werewolf, seer, 3 villager. Or: auto
option-setting = setting
    .about = Which setting
option-value = value
    .about = Its new value
option-language = language
    .about = The language to play in
option-name = name
    .about = Your new nickname
option-topic = topic
    .about = What to explain
option-role = role
    .about = A role's name, or all
word-all = all
    .words = every
word-auto = auto
word-vote = vote

## Help

topic-story = The story
    .about = The game's premise
topic-howto = How to play
    .about = How a game goes, step by step
topic-roles = Roles
    .about = The roles, by team
topic-order = Night order
    .about = Who wakes when
topic-win = How to win
    .about = How each team wins
topic-tips = Good to know
    .about = What a newcomer should know
topic-commands = Commands
    .about = This list
help-title = 🐺 Wolfmoot
help-heading = { $game }: { $topic }
help-overview =
    I moderate Werewolf, so that everyone can play.
    `/werewolf new` opens a table of Classic Werewolf, for 6 to 12. `/werewolf new one-night` opens One Night, for 3 to 10.
    Everyone presses Join, bots fill any empty seats, and the host presses Start. From then on, all you need is a button.
    More about { $game }:
help-command = `/werewolf { $command }` { $about }
help-command-browser = `/{ $command }` { $about }
help-commands-note = You can also mention me, and then type the command.
help-tips =
    • Keep your direct messages open: your role and night choices arrive there. **My role** shows them too, to you alone.
    • No screenshots, and no showing your messages. Saying what you saw is the game; proving it spoils it.
    • The dead stay silent until the end, last words aside.
    • Bots understand plain statements such as “I'm the seer” and “#3 is a wolf”. If you talk by voice, use **Tell the table…**
    • Lost track? **The table** shows who is alive and what they claim, and leads to the votes.
    • Called away? Under **More…** a bot can keep your seat until you are back.
help-role = **{ $role }** ({ $team })
help-team = **{ $team }:** { $roles }
help-extra-roles = Further roles, which the host can add:
help-roles-more = For one role's rule: `/werewolf role seer`. For all of them: `/werewolf role all`.
help-wakes = { $number }. { $roles }
help-order-note = Roles that are not in the deck are passed over. The outcome follows this order, whoever answers first.

## Records

stats-title = Profile
stats-none = **{ $name }** has not finished a game here yet.
stats-score =
    { $wins } { $wins ->
        [one] win
       *[other] wins
    } in { $games } { $games ->
        [one] game
       *[other] games
    } ({ $rate }%)
stats-overall = **{ $name }:** { $score }
stats-last = Last game: { $played }
stats-played =
    { $date }, { $game }, { $won ->
        [yes] won
       *[no] lost
    } as the { $role }
stats-by-game = **By game**
stats-by-team = **By team**
stats-by-role = **By role**
stats-row = • { $name }: { $score }
rank-title = Ranking
rank-row = { $place }. **{ $name }:** { $score }
rank-note = Only games in which people held more than half of the seats count.
rank-none = Nobody is ranked yet. A game counts if people hold more than half of its seats.
button-nick = Set my nickname
nick-ask = You play as **{ $name }**. What would you like to be called? Press the button, or add the name: `/werewolf nick Sam`
nick-field = Nickname
nick-set = At tables you join from now on, you are **{ $name }**.
button-forget = Yes, forget me
forget-sure = This erases your profile, your nickname and what you typed, and takes your name off past games. It cannot be undone.
forget-done = Done. Wolfmoot has forgotten you.
