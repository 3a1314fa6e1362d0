role-cupid = Cupid
about-classic-cupid = On the first night you must bind two lovers, and may be one of them. They know each other, talk in private at night, and die together. If both are good or both are wolves, you win with their side. With one of each, you and they are told that you are a team of your own, which wins by outliving everyone else. The seer sees you as good, and you count as a villager.
    .intro = You have two arrows and dreadful judgement.
    .win = 💘 **Cupid** counts as a villager, and wins with the lovers' side. If one lover is a wolf and the other good, they and Cupid are a team of their own: nobody else can win while the lovers live, and they win when everyone else but Cupid is dead.
    .goal = While a wolf and a good player live as lovers, no other side can win.

team-couple = Lovers' side
team-lovers = Lovers and Cupid
    .members = { $seats } were a **team of their own**.
label-lover = lover
screen-goal-couple = **You win** with the lovers' side: the good side when every wolf is dead, or the wolves when { $rule }. If they are one of each, you will be told.
screen-goal-lovers = **You win** when both lovers live and everyone else but Cupid is dead. You lose if the lovers die.

ask-bind = 💘 Which two players fall in love? You may be one of them. When one dies, so does the other. You must pick: if time runs out, two are drawn at random.
    .title = The lovers
event-bound = 💘 You bound { $seats } as lovers.
event-in_love = 💘 You are in love with **{ $lover }**. When one of you dies, so does the other.
event-allied = 💘 One lover is a wolf and one is good, so **the lovers and Cupid are a team**. It wins when both lovers live and everyone else but Cupid is dead.

deed-bind = { $place1 } bound { $place2 } and { $place3 } as lovers.
died-heartbreak =
    { $night ->
        [yes] died of a broken heart on night { $day }
       *[no] died of a broken heart on day { $day }
    }
verdict-lovers-alone = The lovers, a wolf and a good player, have outlived both sides.
verdict-lovers-outlived = { verdict-lovers-alone }
verdict-lovers-dead = The lovers, a wolf and a good player, are dead.
