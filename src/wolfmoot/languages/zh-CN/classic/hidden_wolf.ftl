### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

role-hidden_wolf = 隐狼
about-classic-hidden_wolf = 预言家查验你的结果是好人。你知道狼队是谁，但他们不知道你；你不进狼窝，也不能自爆。狼队全数出局后，由你接手刀人。
    .intro = 这张羊皮你披得太久，连牧羊犬都会来舔你的手。

event-pack_seen =
    { $seats_count ->
        [1] 🐺 狼队只有以下这一匹狼，他不知道你是谁。
       *[other] 🐺 以下是狼队的成员，他们不知道你是谁。
    }
