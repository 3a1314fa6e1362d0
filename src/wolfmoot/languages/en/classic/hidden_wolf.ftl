role-hidden_wolf = Hidden Wolf
    .words = hiddenwolf
about-classic-hidden_wolf = The seer sees you as good, and you are told who the pack are. You are a lone wolf: the pack does not know you, you are not in its den, and you cannot self-destruct. Once the pack is dead, you take over the kill.
    .intro = You have worn the fleece so long that the sheepdog licks your hand.

event-pack_seen =
    { $seats_count ->
        [1] 🐺 This wolf is the whole pack, and does not know who you are.
       *[other] 🐺 These wolves are the pack. They do not know who you are.
    }
