role-idiot = Idiot
about-classic-idiot = If the village votes you out, you are shown and you live. From then on you speak, but neither vote nor can be voted for.
    .intro = You wave at scarecrows and argue with geese. Nobody can stay angry with you for long.

event-pardoned = 🃏 { $seat } is the **Idiot**, and the village has not the heart to exile them. They live and speak, but can neither vote nor be voted for.
badge-voteless = No vote
