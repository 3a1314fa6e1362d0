role-hidden_wolf = 隱狼
about-classic-hidden_wolf = 預言家查驗你的結果是好人。你知道狼隊是誰，但他們不知道你；你不進狼窩，也不能自爆。狼隊全數出局後，由你接手刀人。
    .intro = 這張羊皮你披得太久，連牧羊犬都會來舔你的手。

event-pack_seen =
    { $seats_count ->
        [1] 🐺 狼隊只有以下這一匹狼，他不知道你是誰。
       *[other] 🐺 以下是狼隊的成員，他們不知道你是誰。
    }
