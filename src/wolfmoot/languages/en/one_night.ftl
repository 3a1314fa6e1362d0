# One Night Werewolf.

## The table

team-village = Village
team-tanner = Tanner
phase-discussion = Discussion
phase-execution = Execution vote
badge-shield = Shielded
refused-no-wolf-card = The deck needs at least one wolf. The Minion does not count as one.

setting-discussion_time = Discussion time
    .about = Seconds of free discussion before the vote.
setting-boxed = Boxed-game rules
    .about = Turns on both `shield_blocks_owner` and `tanner_spoils`.
setting-shield_blocks_owner = Shield stops its owner
    .about = A shielded Robber, Drunk or Insomniac does not act.
setting-tanner_spoils = Tanner spoils wins
    .about = If the Tanner dies the wolves cannot win, nor can a village with no wolves in it.

## The night, for every role

event-wake_order =
    Tonight's order: { $roles }.
    If your role has something to do, you will hear in private when its turn comes.
event-shielded = 🛡️ Shielded tonight: { $seats }. Nobody can choose a shielded player for a night action.
event-held_by_shield = 🛡️ You are shielded, so at this table you cannot act as the { $role } tonight.
event-night_passed = You did not use your power as the { $role }.
event-card_seen = { $seat } holds the **{ $role }** card.
event-centre_seen = You look at { $place } and see the **{ $role }**.
deed-held-by-shield = { $place1 } was shielded, and could not act as the { $role1 }.
deed-night-passed = { $place1 } had a choice as the { $role1 }, and passed.
deed-night-stopped = { $place1 } stopped there.
deed-card-looked = { $place1 }, as the { $role1 }, looked at the card of { $place2 } and saw the **{ $role2 }**.
deed-centre-looked = { $place1 }, as the { $role1 }, looked at { $place2 } and saw the **{ $role2 }**.

## The day

event-discussion_opened = ☀️ **Morning.** Cards may have moved in the night: you win or lose as the card that you hold now.
event-card_revealed = A card has been turned face up: { $seat } holds the **{ $role }**.
ask-discuss = Talk it over, and work out who is a wolf now. The vote opens early once everyone is ready.
    .title = Discussion
choice-discuss-done = Ready to vote
ask-execution = Vote for one other player. Whoever has the most votes dies, unless nobody has more than one.
    .title = Execution vote
event-executed =
    { $seats_count ->
        [0] Nobody who can die has more than one vote. **Nobody is executed.**
        [1] ⚰️ **{ $seats } is executed.**
       *[other] ⚰️ The vote is tied. **{ $seats } are executed.**
    }

## Why each team won or lost

# A verdict gives the reason alone: the headline has named the winners.
verdict-village-caught-wolf = A wolf died.
verdict-village-missed-wolves = { verdict-pack-escaped }
verdict-village-spared-all = No player was a wolf, and nobody died.
verdict-village-lost-only-tanner = No player was a wolf, and nobody but a Tanner died.
verdict-village-killed-needlessly = No player was a wolf, yet somebody died.
verdict-village-spoiled = No player was a wolf, and at this table a Tanner's death counts against the village.
verdict-pack-escaped = Every wolf got away.
verdict-pack-caught = { verdict-village-caught-wolf }
verdict-pack-spoiled = At this table a Tanner's death counts against the wolves.
verdict-minion-found-victim = With no wolf to serve, the Minion needed only to live and see a villager die.
verdict-minion-no-victim = With no wolf to serve, the Minion needed somebody to die.
verdict-minion-died = With no wolf to die for, a Minion died for nothing.
verdict-minion-spoiled = With no wolf to serve, the Minion needed the Tanner to live.
verdict-tanner-died = The Tanner died, which was the plan all along.
verdict-tanner-some-died = Only a Tanner who died got their wish.
verdict-tanner-lived = The Tanner is still alive, and sorry for it.

## Help

help-one-night-story =
    Something howled inside the village wall, and the gate had been barred since dusk.
    In the dark, neighbours pry, steal and meddle, until by morning some are not what they were when they went to bed. You may be the wolf yourself and not know it.
    There is one morning to piece the night together, and one vote.
help-one-night-howto =
    1. Each of 3 to 10 players is dealt a secret card. Three more lie face down in the centre.
    2. There is one night. You act, in private, as the card you were dealt. Some roles look at cards and some move them.
    3. In the morning everyone talks freely. Tell the truth or lie, and press Ready to vote when you have heard enough.
    4. Everyone votes for one other player. All those with the most votes die, unless nobody has more than one.
    5. The cards are turned over. You win or lose as the card that you **end** with.
help-one-night-win =
    Your team is that of the card you hold at the end.
    { "**" }Village**: wins if a wolf dies. If no player is a wolf, it wins if nobody but a Tanner dies.
    { "**" }Wolves**: win if a player is a wolf and no wolf dies. The Minion wins with them, dead or alive. If no player is a wolf, the Minion wins if somebody dies and no Minion or Tanner does.
    { "**" }Tanner**: wins by dying.
    Two teams can win together, and everyone can lose. Under boxed-game rules a Tanner's death also defeats the wolves, and a village with no wolves in it.

## The roles, in night order

about-one-night-sentinel = You wake first, and may shield one other player. Nobody can choose that player for a night action. The table learns who is shielded, but not by whom.
    .intro = You make your round before the last lamp goes out. There is time to bar just one door.
ask-sentinel-shield = Whom do you shield? Nobody will be able to choose them tonight.
    .title = Shield
event-shield_placed = You shield { $seat }.
deed-shield-placed = { $place1 }, as the Sentinel, shielded { $place2 }.

about-one-night-doppelganger = You look at another player's card and become that role, with its team and its night action. Your card still shows the Doppelganger, and whoever ends with it has the role that you copied.
    .intro = Your mirror has been empty for years. Tonight you will borrow a face to put in it.
ask-doppelganger-copy = Whose role do you copy? If time runs out, a player is picked for you.
    .title = Copy a role
event-role_copied = You copy { $seat }, and are now the **{ $role }**.
deed-role-copied = { $place1 }, as the Doppelganger, copied { $place2 }. From then on the Doppelganger card counted as the **{ $role1 }**.

about-one-night-werewolf = You wake and learn who the other wolves are. If there are none, you may look at one centre card. Your team wins if no wolf dies.
    .intro = The moon clears the rooftops, and your collar grows tight. By breakfast you will need a good story.
event-wolves_seen =
    { $seats_count ->
        [0] 🐺 You are the only wolf tonight.
        [1] 🐺 Your fellow wolf is **{ $seats }**.
       *[other] 🐺 Your fellow wolves are **{ $seats }**.
    }
ask-werewolf-peek = As the lone wolf, you may look at one centre card.
    .title = Lone wolf
deed-wolf-met = { $place1 } woke as a wolf, and found { $rest } in the pack.
deed-wolf-alone = { $place1 } woke as the only wolf.

about-one-night-mystic_wolf = You are a werewolf in everything: you learn who the other wolves are, and may look at a centre card if there are none. You may also look at one other player's card.
    .intro = The others hunt by scent. You can smell a secret through a closed door.
ask-mystic_wolf-look = Whose card do you look at?
    .title = Wolf's sight

about-one-night-minion = You learn who the wolves are, and they do not learn of you. You win if no wolf dies, even if you do. If no player is a wolf, you win if somebody dies and no Minion or Tanner does.
    .intro = Each morning you sweep the paw prints from the lane. They have never asked who does it.
event-masters_seen =
    { $seats_count ->
        [0] 🐺 No player is a wolf as the night begins.
        [1] 🐺 The wolf you serve is **{ $seats }**.
       *[other] 🐺 The wolves you serve are **{ $seats }**.
    }
deed-minion-met = { $place1 } woke as the Minion, and learned that the pack was { $rest }.
deed-minion-alone = { $place1 } woke as the Minion, and found no wolf.

about-one-night-mason = You wake and learn who else is a Mason, or that nobody is.
    .intro = Two knocks, a pause, and one more. You hold your breath for the answer.
event-masons_seen =
    { $seats_count ->
        [0] No other Mason wakes tonight.
        [1] Your fellow Mason is **{ $seats }**.
       *[other] Your fellow Masons are **{ $seats }**.
    }
deed-mason-met = { $place1 } woke as a Mason, and met { $rest }.
deed-mason-alone = { $place1 } woke as the only Mason.

about-one-night-seer = You may look at one other player's card, or at two of the centre cards. What you see may still be moved afterwards.
    .intro = The candle gutters, and for one breath the dark is as clear as glass.
ask-seer-see = Look at one player's card, or at two centre cards.
    .title = Seer's look

about-one-night-apprentice_seer = You may look at one centre card.
    .intro = You have read only the first chapter, but your teacher is asleep and the book is open.
ask-apprentice_seer-look = Which centre card do you look at?
    .title = Centre card

about-one-night-investigator = You may look at up to two other players' cards, one after the other. If you see a wolf or the Tanner you stop, and your card counts as a Werewolf or a Tanner from then on, for whoever ends with it.
    .intro = You came to find out what walks here at night. The last one who came never wrote home.
ask-investigator-look = Whose card do you look at first? If it is a wolf or the Tanner, you become one.
    .title = Investigate
ask-investigator-look-again = You may look at one more player's card, at the same risk.
    .title = Look again
event-card_turned = What you saw has changed you. You look no further, and the card you were dealt now counts as the **{ $role }**.
deed-card-turned = That changed { $place1 }: from then on the { $role1 } card counted as the **{ $role2 }**.

about-one-night-robber = You may exchange your card with another player's, and look at your new one. You join its team but do not act as it. The other player is not told.
    .intro = Silver bores you. Tonight you mean to walk off with somebody's whole life.
ask-robber-rob = Whose card do you take, in exchange for yours?
    .title = Rob
event-card_robbed = You exchange cards with { $seat }. The card you took is the **{ $role }**.
deed-card-robbed = { $place1 }, as the Robber, took the **{ $role2 }** card from { $place2 } and left them the **{ $role1 }** card.

about-one-night-witch = You may look at one centre card. If you do, you must exchange it with any player's card, your own included.
    .intro = The pot is on, and something is stirring in it. It would be a shame not to share.
ask-witch-look = Which centre card do you look at? You must then give it to a player.
    .title = Centre card
ask-witch-exchange = Who gets that card? Theirs goes to the centre. If time runs out, a player is picked for you.
    .title = Give the card
event-centre_given = You exchange { $place } with the card of { $seat }.
deed-centre-given = { $place1 }, as the Witch, gave the **{ $role1 }** card to { $place3 }, whose **{ $role2 }** card became { $place2 }.

about-one-night-troublemaker = You may exchange the cards of two other players, without looking at them. Neither player is told.
    .intro = Such a quiet night, and everyone just where they belong. You cannot bear it.
ask-troublemaker-swap = Pick two players whose cards change places.
    .title = Swap cards
event-cards_swapped = You exchange the cards of { $seats }.
deed-cards-swapped = { $place1 }, as the Troublemaker, swapped two cards: { $place2 } got the **{ $role2 }** and { $place3 } got the **{ $role1 }**.

about-one-night-village_idiot = You may move every other player's card one seat up or down, without looking. Your own card and those of shielded players stay where they are.
    .intro = Everyone has left their boots on the doorstep. They would look so much nicer one house along.
ask-village_idiot-shift = Which way do the other players' cards move? They skip you and anyone shielded, and wrap round at the end.
    .title = Shift cards
choice-shift-up = To the next seat up
choice-shift-down = To the next seat down
event-cards_shifted = You pass the cards along { $seats }: each goes to the next player, and the last to the first.
deed-cards-shifted = { $place1 }, as the Village Idiot, moved the cards round the table.
deed-card-shifted = The **{ $role1 }** card went from { $place2 } to { $place3 }.

about-one-night-drunk = You must exchange your card with a centre card, without looking at it. You will not know what you have become.
    .intro = You only had the one. This is almost certainly your coat.
ask-drunk-drink = Which centre card do you take, unseen? If time runs out, one is picked for you.
    .title = Take a card
event-centre_taken = You exchange your card with { $place }, without looking.
deed-centre-taken = { $place1 }, as the Drunk, took { $place2 }, the **{ $role2 }**, and left the **{ $role1 }** card in its place.

about-one-night-insomniac = Once all the cards have moved, you look at the one you hold.
    .intro = Four thousand sheep, and still awake. Was that a footstep beside the bed?
event-own_card_seen = As the night ends, you hold the **{ $role }** card.
deed-own-card-looked = { $place1 }, as the Insomniac, checked their own card and saw the **{ $role1 }**.

about-one-night-revealer = You may look at one other player's card at the end of the night. Unless it shows a wolf or the Tanner, the whole table sees it in the morning.
    .intro = You never met a curtain that you could leave closed, or a secret that you could keep till noon.
ask-revealer-look = Whose card do you turn over? You will see it when the night ends.
    .title = Reveal
deed-card-revealed = { $place1 }, as the Revealer, turned up the card of { $place2 } for all to see: the **{ $role1 }**.
deed-card-concealed = { $place1 }, as the Revealer, saw that { $place2 } held the **{ $role1 }**, so the card stayed face down.

about-one-night-dream_wolf = You are a werewolf who sleeps through the night. You learn nothing, but the other wolves and the Minion learn of you. Your team wins if no wolf dies.
    .intro = The pack is howling for you. You roll over, and go on chasing rabbits.

about-one-night-hunter = You sleep through the night. If you end as the Hunter and die, the player you voted for dies too.
    .intro = You sleep soundly, as people do who keep a loaded gun under the bed.
event-hunter_fired =
    { $killed ->
        [yes] 🏹 { $seat } dies as the Hunter, and fires. **{ $target } dies too.**
       *[no] 🏹 { $seat } dies as the Hunter, and fires, but { $target } is protected.
    }

about-one-night-bodyguard = You sleep through the night. If you end as the Bodyguard, the player you vote for cannot die, by the vote or by the Hunter.
    .intro = You say little, and you fill a doorway. Whoever stands behind you goes home tonight.
event-bodyguarded = { $seat } ends as the Bodyguard, so **{ $target } cannot die**, and votes against them are set aside.

about-one-night-tanner = You sleep through the night. If you end as the Tanner, you win only by dying.
    .intro = Thirty years over the vats, and nobody will sit next to you. Just once, you would like to be chosen.

about-one-night-villager = You sleep through the night. Listen for the story that does not fit, and remember that your card may have been moved.
    .intro = You banked the fire, wound the clock and slept like a stone. That is the truth, and it sounds just like a lie.
