# Classic Werewolf. Each role's own sentences are in its file under classic/.

## Help

help-classic-story =
    Wolves have come to the village, and by day they wear your neighbours' faces.
    Each night they take someone. Each day the village talks, points, and sends one of its own away.
    A few villagers, the gods, have powers that can turn the tide, if anyone believes them.
help-classic-howto =
    1. **The deal.** You are told your role in private. The wolves of the pack learn each other and share a den.
    2. **Night.** The wolves pick a victim, and whoever has a night power uses it in secret.
    3. **Dawn.** The dead are named, but not how they died. Only the first night's dead get last words.
    4. { $day_talk ->
        [free] **Discussion.** The living all talk freely, until everyone is ready to vote or time is up. Claim, accuse, bluff.
       *[turns] **Speeches.** The living speak in turn. Claim, accuse, bluff.
    }
    5. **The vote.** Whoever has most votes is exiled and gets last words. After a tie, the tied speak again and the others vote between them.
    Night falls again, and so on until one side has won. The dead stay silent.
help-classic-win =
    🏡 The **good side** (gods and villagers) wins when every wolf is dead.
    🐺 The **wolves** win when every villager is dead, or every god is dead, or they are at least as many as the living good players. The setting `wolf_win` can ask more of them.
    If both happen at once, the good side wins. The dead share their side's win.
help-wakes-first = { $role } (first night only)
help-wakes-later = { $role } (from the second night)
help-lone-wolves = A **lone wolf** is not in the den, and the pack does not know them. They take over the kill once the pack is dead. Lone wolves: { $roles }.

team-good = Good side
team-wolves = Wolves
label-wolf = wolf
label-good = good
badge-sheriff = Sheriff
badge-candidate = Candidate

phase-dawn = Dawn
phase-last-words = Last words
phase-hush = A held breath
phase-speech = Speeches
phase-exile = Exile vote
phase-plea = Run-off speeches
phase-runoff = Run-off vote
phase-stand = Standing for sheriff
phase-campaign = Campaign speeches
phase-withdrawals = Last withdrawals
phase-election = Sheriff's election
phase-election-runoff = Sheriff's run-off
phase-direction = Speaking order
phase-badge = The badge

## Night

event-pack_met =
    { $seats_count ->
        [1] 🐺 You hunt alone. This den is yours.
       *[other] 🐺 This is your pack. Only wolves can hear what is said in the den.
    }
event-packmate = { $seat }: **{ $role }**
ask-kill = Whom do you attack tonight? The pack follows the most picks. You can change yours until every wolf has picked.
    .title = The kill
ask-kill-final = Whom do you attack tonight? The pack follows the most picks. Yours is final.
    .title = { ask-kill.title }
ask-kill-with-grace = Whom do you attack tonight? The pack follows the most picks. You can change yours until 5 seconds after every wolf has picked.
    .title = { ask-kill.title }
choice-kill-pass = No kill
event-kill_decided =
    { $target ->
        [none] Night { $night }: the pack attacks nobody.
       *[other] Night { $night }: the pack attacks **{ $target }**.
    }

## Dawn and death

event-dawned =
    { $dead_count ->
        [0] ☀️ **Day { $day }.** It was a peaceful night: nobody died.
       *[other] ☀️ **Day { $day }.** The village wakes to find **{ $dead }** dead.
    }
event-followed =
    { $seats_count ->
        [1] 💔 **{ $seats }** dies too, with no last words and no shot.
       *[other] 💔 **{ $seats }** die too, with no last words and no shot.
    }
event-perished = 💀 You are dead. You no longer vote or act at night. Please stay silent, unless you are given last words.
event-unmasked = { $seat } was the **{ $role }**.
ask-last-words = { $seats }, your last words.
    .title = Last words
choice-last_words-done = End my last words
event-hushed = The village holds its breath. Does { $seat } have a parting shot?
ask-shoot = 🔫 You have one shot. Whom do you take with you? Shooting shows your role; holding fire does not.
    .title = Your shot
choice-shoot-seat = Shoot { $seat }
choice-shoot-pass = Hold fire
event-disarmed =
    { $poisoned ->
        [yes] You were poisoned, so you cannot shoot.
       *[no] The way you died leaves you no shot.
    }
event-shot_fired = 🔫 { $seat } is the **{ $role }**, and shoots **{ $target }** dead.

## Day

event-speeches_opened = 🗣️ The speaking order: { $order }.
ask-speech = { $seats }, you have the floor.
    .title = Speech
choice-speak-done = End my speech

ask-exile = 🗳️ Whom do you exile? You can change your vote until it closes.
    .title = Exile vote
choice-vote-pass = Abstain
event-exile_tied = A tie between { $seats }. Each speaks once more, and then the others vote again.
ask-plea = { $seats }, tell the village why you should stay.
    .title = Run-off speech
ask-runoff = 🗳️ The run-off: which of { $about } do you exile? They have no vote this time.
    .title = Run-off vote
event-exiled = **{ $seat }** is exiled.
event-nobody_exiled =
    { $reason ->
        [tie] Another tie. Nobody is exiled today.
        [no-voters] Everyone is tied, so nobody is left to vote in a run-off. Nobody is exiled today.
       *[no-votes] No votes were cast. Nobody is exiled today.
    }

## The sheriff

event-election_called = ☀️ Morning comes. Before the night's news is told, the village elects a sheriff, whose exile vote counts 1.5.
ask-stand = Will you stand for sheriff? Those who stand do not vote in the election.
    .title = Standing for sheriff
choice-stand-yes = Stand
choice-stand-pass = Don't stand
event-stood = Standing for sheriff: { $seats }.
ask-campaign = { $seats }, why should you be sheriff?
    .title = Campaign speech
ask-withdraw = You may withdraw from the election until its vote opens. You will still have no vote in it.
    .title = Withdraw
choice-withdraw-yes = Withdraw
event-withdrew = { $seat } withdraws.
ask-election = 🗳️ Who should be sheriff? Those who stood have no vote.
    .title = Election
event-election_tied = A tie between { $seats }. Each speaks once more, and then the same voters vote again.
ask-election-runoff = 🗳️ The run-off: which of { $about } should be sheriff?
    .title = Run-off vote
event-elected =
    { $unopposed ->
        [yes] ⭐ **{ $seat }** is sheriff, unopposed.
       *[no] ⭐ **{ $seat }** is elected sheriff.
    }
event-election_postponed = The election is put off until tomorrow morning. A second self-destruct then would end it for good.
event-election_resumed = ☀️ Morning comes. Before the night's news is told, the election goes on, with no more speeches. Still standing: { $seats }.
ask-withdraw-last = { $seats }, this is your last chance to withdraw. The vote for sheriff follows.
    .title = { ask-withdraw.title }
choice-withdraw-pass = Stay in
event-nobody_elected =
    { $reason ->
        [none-left] No candidate is left, so this game has no sheriff.
        [self-destruct] The self-destruct ends the election, so this game has no sheriff.
        [no-candidates] Nobody stood, so this game has no sheriff.
        [no-voters] Everyone stood and nobody can vote, so this game has no sheriff.
        [tie] Another tie, so this game has no sheriff.
       *[no-votes] No votes were cast, so this game has no sheriff.
    }
ask-direction = ⭐ { $seats }, which way round do the speeches go? You speak last.
    .title = Speaking order
choice-direction-up = Up the seats
choice-direction-down = Down the seats
ask-badge = ⭐ { $seats }, who gets your badge? If you pick nobody, it is destroyed.
    .title = The badge
choice-badge-pass = Destroy it
event-badge_passed =
    { $heir ->
        [none] ⭐ The badge of { $seat } is destroyed. There is no sheriff from now on.
       *[other] ⭐ { $seat } passes the badge to **{ $heir }**.
    }

## The ending

# A verdict gives the reason alone: the headline has named the winners.
verdict-pack-hunted-down = The last wolf is dead.
verdict-pack-lost = { verdict-pack-hunted-down }
verdict-village-devoured = Not one good player is left alive.
verdict-village-lost = { verdict-village-devoured }
verdict-villagers-devoured = Every plain villager is dead.
verdict-villagers-lost = { verdict-villagers-devoured }
ending-none-counted = Nobody is left who counts as a villager: { $roles }.
verdict-gods-devoured = Every god is dead.
verdict-gods-lost = { verdict-gods-devoured }
verdict-parity-reached = Too few good players are left to outvote the pack.
verdict-majority-lost = { verdict-parity-reached }

deed-pick = { $place1 } picked { $place2 } for the kill.
deed-pick-nobody = { $place1 } picked no kill.
deed-attack = The wolves attacked { $place1 }.
deed-no-attack = The wolves attacked nobody.
deed-rescues-cancel = { $place1 } was protected twice over, and the two cancelled out.
deed-unharmed = { $place1 } was immune, and came to no harm.
deed-stop-attack = { $place1 }, the { $role1 }, kept { $place2 } safe from the attack.
deed-stop-poison = { $place1 }, the { $role1 }, kept { $place2 } safe from the poison.
deed-stop-hunt = { $place1 }, the { $role1 }, kept { $place2 } from dying in the hunt.
added-vote = the { $role }'s extra vote
    .short = +1 { $role }
deed-hold-fire = { $place1 }, the { $role1 }, held fire.
ending-died = { $line } ({ $how })
ending-played-for = { $seats } played for the **{ $team }**.
ending-seat-as = { $seat } ({ $role })
died-attack = killed by the wolves on night { $day }
died-exile = exiled on day { $day }
died-shot = shot on day { $day }

## Settings

setting-board = Board
    .about = A named deck with its usual house rules, or the standard deck for the number of players.
setting-sheriff = Sheriff
    .about = On day 1 the village elects a sheriff, whose exile vote counts 1.5, and who speaks last when players speak in turn.
setting-self_destruct = Self-destruct
    .about = During the speeches a wolf may show their card and die, ending the day with no vote.
setting-witch_self_save = Witch's self-save
    .about = When the witch may use the antidote on herself.
value-witch_self_save-first_night = First night only
value-witch_self_save-never = Never
value-witch_self_save-always = Any night
setting-wolf_win = Wolves' win
    .about = What the wolves must do to win.
value-wolf_win-side_or_parity = All villagers or all gods dead, or as many wolves as good
value-wolf_win-side = All villagers or all gods dead
value-wolf_win-all = Every good player dead
setting-reveal_on_death = Reveal on death
    .about = The role of each player who dies is announced.
setting-campaign_self_destruct = Self-destruct in the election
    .about = Whether a wolf may self-destruct during the campaign speeches, and how many must do so to leave the game without a sheriff.
value-campaign_self_destruct-off = Not allowed
value-campaign_self_destruct-one = One ends the election
value-campaign_self_destruct-two = Two end the election
setting-speech_order = Speaking order
    .about = Where the day's speeches start. They can start beside the night's victim, if there was exactly one.
value-speech_order-random = At random, or beside the sheriff
value-speech_order-from_dead = Beside the night's victim
setting-shuffle_seats = Shuffle seats
    .about = Seat numbers are drawn afresh at the deal.
setting-tournament = Tournament rules
    .about = One switch for a sheriff, self-destruct by day and in the election, speeches from the night's victim, and a witch who cannot save herself. Each can still be set on its own. The wolves' win is a separate setting, which this leaves alone.
setting-speech_time = Speech time
    .about = Seconds for each speech.
setting-last_words_time = Last words time
    .about = Seconds for last words.
setting-shot_time = Shot time
    .about = Seconds to decide on a parting shot.
setting-stand_time = Time to stand
    .about = Seconds to decide whether to stand for sheriff.
setting-direction_time = Speaking order time
    .about = Seconds for the sheriff to choose which way round the speeches go.
setting-badge_time = Badge time
    .about = Seconds for the sheriff to pass on the badge.

refused-deck-needs-wolf = The deck needs at least one wolf.
refused-deck-needs-god = The deck needs at least one god, such as the seer or the witch.
refused-deck-needs-villager = The deck needs at least one plain villager, or a role that counts as one, such as Cupid.
refused-too-many-wolves = The deck needs fewer wolves than good players. It has { $wolves } against { $good }.
