role-wild_child = Wild Child
    .words = wildchild, wild kid
about-classic-wild_child = On the first night you must pick another player as your model. While they live, you count as a villager. When they die you secretly become a werewolf, win with the wolves, and meet the pack at the next nightfall.
    .intro = They found you in the wood and taught you to use a spoon. Only one of them was ever kind about it.
    .win = 🐾 The **wild child** is a villager until the model picked on the first night dies, and a wolf from that moment.

ask-follow-wild_child = 🐾 Who is your model? When they die, you become a werewolf. You must pick: if time runs out, one is drawn at random.
    .title = { ask-follow-half_blood.title }
event-turned = 🐺 Your model, { $model }, is dead. **You are now a Werewolf**, and hunt with the pack from the next nightfall. The table is not told.

deed-turn = { $place1 } became a werewolf when their model, { $place2 }, died.
