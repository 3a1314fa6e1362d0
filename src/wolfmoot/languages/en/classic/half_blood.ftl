role-half_blood = Half-Blood
    .words = half blood, halfblood
about-classic-half_blood = On the first night you must pick another player as your model. You win or lose with them, and are not told their side. Whichever it is, the seer sees you as good and you count as a villager.
    .intro = Your mother came from the village and your father from the wood. You are still deciding whom you take after.
    .win = 🌗 The **half-blood** counts as a villager, but wins or loses with the model picked on the first night.

team-model = Model's side
screen-goal-model = **You win** if your model does, dead or alive. The good side wins when every wolf is dead, and the wolves when { $rule }.

ask-follow-half_blood = 🌗 Who is your model? You win or lose with them, and are not told their side. You must pick: if time runs out, one is drawn at random.
    .title = Your model
event-model_chosen = Your model is **{ $target }**.

deed-follow = { $place1 } took { $place2 } as a model.
