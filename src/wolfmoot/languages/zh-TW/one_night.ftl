# One Night Werewolf.

## The table

team-village = 村民陣營
team-tanner = 皮匠陣營
phase-discussion = 自由討論
phase-execution = 處決投票
badge-shield = 盾牌
refused-no-wolf-card = 配置裡至少要有一張狼人牌，爪牙不算。

setting-discussion_time = 討論時間
    .about = 投票前自由討論的秒數。
setting-boxed = 桌遊原版規則
    .about = 同時開啟 `shield_blocks_owner` 和 `tanner_spoils`。
setting-shield_blocks_owner = 盾牌封住本人能力
    .about = 拿到盾牌的強盜、酒鬼、失眠者不能行動。
setting-tanner_spoils = 皮匠攪局
    .about = 皮匠一死，狼人陣營就不能獲勝；場上沒有狼人時，村民陣營也算輸。

## The night, for every role

event-wake_order =
    今晚的行動順序：{ $roles }。
    夜裡有事要做的玩家，輪到時會私下收到通知。
event-shielded = 🛡️ { $seats } 拿到了盾牌，今晚不能被選為能力的對象。
event-held_by_shield = 🛡️ 你拿到了盾牌，依本局規則，今晚不能使用{ $role }的能力。
event-night_passed = 你沒有使用{ $role }的能力。
event-card_seen = { $seat } 的牌是**{ $role }**。
event-centre_seen = { $place }是**{ $role }**。
deed-held-by-shield = { $role1 } { $place1 } 被盾牌封住，沒能行動。
deed-night-passed = { $role1 } { $place1 } 沒有使用能力。
deed-night-stopped = { $place1 } 就此收手，沒有再看。
deed-card-looked = { $role1 } { $place1 } 查看了 { $place2 } 的牌，是**{ $role2 }**。
deed-centre-looked = { $role1 } { $place1 } 查看了{ $place2 }，是**{ $role2 }**。

## The day

event-discussion_opened = ☀️ **天亮了。**夜裡牌可能被換過，勝負要看你現在手上的牌。
event-card_revealed = 有一張牌被翻開了：{ $seat } 的牌是**{ $role }**。
ask-discuss = 請自由討論，找出現在誰是狼人。所有人都準備好就提早投票。
    .title = 自由討論
choice-discuss-done = 準備投票
ask-execution = 請投給自己以外的一位玩家。最高票的人會被處決，但至少要有兩票。
    .title = 處決投票
event-executed =
    { $seats_count ->
        [0] 能被處決的人都沒有超過一票，**沒有人被處決。**
        [1] ⚰️ **{ $seats } 被處決了。**
       *[other] ⚰️ 平票，**{ $seats } 一起被處決了。**
    }

## Why each team won or lost

# A verdict gives the reason alone: the headline has named the winners.
verdict-village-caught-wolf = 有狼人被抓到了。
verdict-village-missed-wolves = { verdict-pack-escaped }
verdict-village-spared-all = 場上沒有狼人，也沒有人死。
verdict-village-lost-only-tanner = 場上沒有狼人，死的也只有皮匠。
verdict-village-killed-needlessly = 場上沒有狼人，卻有人死了。
verdict-village-spoiled = 場上沒有狼人，而依本局規則，皮匠死了也算誤殺。
verdict-pack-escaped = 狼人一隻也沒被抓到。
verdict-pack-caught = { verdict-village-caught-wolf }
verdict-pack-spoiled = 依本局規則，皮匠一死，狼人活著也沒用。
verdict-minion-found-victim = 沒有狼人可以效忠的爪牙活了下來，還害死了村民。
verdict-minion-no-victim = 沒有狼人可以效忠的爪牙，沒能害死任何人。
verdict-minion-died = 沒有狼人可以掩護，爪牙白白送了命。
verdict-minion-spoiled = 沒有狼人時，皮匠一死，爪牙就白忙一場。
verdict-tanner-died = 皮匠如願以償地死了。
verdict-tanner-some-died = 只有死掉的皮匠如願，活下來的不算。
verdict-tanner-lived = 皮匠想死卻沒死成。

## Help

help-one-night-story =
    村子的大門天黑前就閂上了，狼嚎卻是從圍牆裡面傳來的。
    黑暗中有人偷看、有人偷換、有人搗亂。一覺醒來，你未必還是昨晚的你，說不定自己成了狼人都不知道。
    大家只有一個早上可以拼湊真相，也只有一次投票。
help-one-night-howto =
    1. 3 到 10 位玩家各拿一張身分牌，另外三張蓋在中央。
    2. 夜晚只有一次。每個人依一開始拿到的牌私下行動，有的身分能看牌，有的能換牌。
    3. 天亮後自由討論，可以說實話，也可以說謊。想好了就按「準備投票」。
    4. 每人投給自己以外的一位玩家。最高票的人全部處決；沒有人超過一票，就沒有人死。
    5. 翻開所有的牌。勝負看的是你**最後手上的牌**。
help-one-night-win =
    你最後手上的牌屬於哪個陣營，你就屬於哪個陣營。
    { "**" }村民陣營**：只要有狼人死就獲勝。場上沒有狼人時，除了皮匠之外不能有人死。
    { "**" }狼人陣營**：場上有狼人，而且狼人都沒死就獲勝，爪牙就算死了也一起贏。場上沒有狼人時，要有人死，而且爪牙和皮匠都沒死，爪牙才獲勝。
    { "**" }皮匠陣營**：自己死了就獲勝。
    可能兩個陣營同時獲勝，也可能全部都輸。在桌遊原版規則下，皮匠一死狼人陣營就輸；場上沒有狼人時，村民陣營也輸。

## The roles, in night order

about-one-night-sentinel = 你最先醒來，可以把盾牌交給另一位玩家，今晚誰都不能對他使用能力。大家會知道誰有盾牌，但不知道是誰給的。
    .intro = 最後一盞燈熄滅前，你巡完了村子。剩下的時間，只夠守好一扇門。
ask-sentinel-shield = 要把盾牌交給誰？今晚誰都不能選他。
    .title = 給盾牌
event-shield_placed = 你把盾牌交給了 { $seat }。
deed-shield-placed = 哨兵 { $place1 } 把盾牌交給了 { $place2 }。

about-one-night-doppelganger = 你查看另一位玩家的牌，並變成那個身分，陣營和能力都跟著變。你的牌看起來仍是化身幽靈，最後誰拿到它，誰就是你複製的身分。
    .intro = 你的鏡子空了很多年。今晚，去借一張臉來照照。
ask-doppelganger-copy = 要複製誰的身分？時間到就隨機決定。
    .title = 複製身分
event-role_copied = 你複製了 { $seat } 的身分，現在你是**{ $role }**。
deed-role-copied = 化身幽靈 { $place1 } 複製了 { $place2 }，化身幽靈牌從此算作**{ $role1 }**。

about-one-night-werewolf = 你會在夜裡醒來，確認狼同伴。如果只有你一隻狼，可以查看一張中央牌。狼人都沒死，你的陣營就獲勝。
    .intro = 月亮爬上屋頂，領口越來越緊。天亮之前，你得編好一套說詞。
event-wolves_seen =
    { $seats_count ->
        [0] 🐺 你沒有同伴，今晚你是孤狼。
       *[other] 🐺 你的狼同伴是 **{ $seats }**。
    }
ask-werewolf-peek = 你是孤狼，可以查看一張中央牌。
    .title = 孤狼看牌
deed-wolf-met = 狼人 { $place1 } 醒來，確認了同伴 { $rest }。
deed-wolf-alone = 狼人 { $place1 } 醒來，發現自己是孤狼。

about-one-night-mystic_wolf = 你和狼人一樣會確認同伴，是孤狼時可以查看一張中央牌。此外，你還可以查看另一位玩家的牌。
    .intro = 別的狼聞得到獵物，你隔著門板就聞得到祕密。
ask-mystic_wolf-look = 要查看誰的牌？
    .title = 狼先知看牌

about-one-night-minion = 你知道誰是狼人，但狼人不知道你。只要狼人都沒死，你就算死了也獲勝。場上沒有狼人時，要有人死，而且爪牙和皮匠都沒死，你才獲勝。
    .intro = 每天清晨，你都把巷子裡的爪印掃乾淨。牠們從沒問過是誰掃的。
event-masters_seen =
    { $seats_count ->
        [0] 🐺 入夜時，沒有任何玩家是狼人。
       *[other] 🐺 你效忠的狼人是 **{ $seats }**。
    }
deed-minion-met = 爪牙 { $place1 } 醒來，得知狼人是 { $rest }。
deed-minion-alone = 爪牙 { $place1 } 醒來，沒有找到狼人。

about-one-night-mason = 你會在夜裡醒來，確認還有誰是守夜人，或是得知只有你一個。
    .intro = 敲兩下，停一停，再敲一下。你屏住呼吸，等著回音。
event-masons_seen =
    { $seats_count ->
        [0] 今晚沒有其他守夜人醒來。
       *[other] 你的守夜人同伴是 **{ $seats }**。
    }
deed-mason-met = 守夜人 { $place1 } 醒來，確認了同伴 { $rest }。
deed-mason-alone = 守夜人 { $place1 } 醒來，發現只有自己一個。

about-one-night-seer = 你可以查看另一位玩家的牌，或是兩張中央牌。你看過的牌之後仍可能被換走。
    .intro = 燭火晃了一下。就那麼一瞬間，黑夜變得像玻璃一樣透明。
ask-seer-see = 請選一位玩家，或是兩張中央牌來查看。
    .title = 預言家看牌

about-one-night-apprentice_seer = 你可以查看一張中央牌。
    .intro = 你才讀完第一章。不過師父睡著了，書又剛好攤開著。
ask-apprentice_seer-look = 要查看哪一張中央牌？
    .title = 查看中央牌

about-one-night-investigator = 你可以依序查看最多兩位其他玩家的牌。一看到狼或皮匠就得停下，你的牌從此算作狼人或皮匠，最後不管在誰手上都一樣。
    .intro = 你來調查夜裡出沒的東西。上一個來查的人，再也沒寄信回家。
ask-investigator-look = 要先查看誰的牌？看到狼或皮匠，你也會跟著變。
    .title = 調查
ask-investigator-look-again = 你可以再查看一位玩家的牌，風險和剛才一樣。
    .title = 繼續調查
event-card_turned = 你看到了不該看的東西。調查到此為止，你一開始拿到的牌從此算作**{ $role }**。
deed-card-turned = { $place1 } 因此變身，{ $role1 }牌從此算作**{ $role2 }**。

about-one-night-robber = 你可以和另一位玩家交換牌，並查看換來的牌。你會加入新牌的陣營，但不使用它的能力。對方不會知道。
    .intro = 金銀珠寶你早就偷膩了。今晚，你要偷走別人的整個人生。
ask-robber-rob = 要搶誰的牌？你的牌會換給他。
    .title = 搶牌
event-card_robbed = 你和 { $seat } 交換了牌，搶來的是**{ $role }**。
deed-card-robbed = 強盜 { $place1 } 搶走了 { $place2 } 的**{ $role2 }**牌，把**{ $role1 }**牌留給對方。

about-one-night-witch = 你可以查看一張中央牌。看了就必須把它和任何一位玩家的牌交換，換給自己也可以。
    .intro = 鍋子滾了，裡頭有東西在動。不分給別人嚐嚐就太可惜了。
ask-witch-look = 要查看哪一張中央牌？看了就必須把它換給一位玩家。
    .title = 查看中央牌
ask-witch-exchange = 要把這張牌換給誰？他的牌會放到中央。時間到就隨機決定。
    .title = 換牌給玩家
event-centre_given = 你把{ $place }和 { $seat } 的牌交換了。
deed-centre-given = 女巫 { $place1 } 把**{ $role1 }**牌換給了 { $place3 }，原本的**{ $role2 }**牌成了{ $place2 }。

about-one-night-troublemaker = 你可以交換另外兩位玩家的牌，但不能看。他們都不會知道。
    .intro = 夜這麼靜，每個人都乖乖待在原位。你實在受不了。
ask-troublemaker-swap = 請選兩位玩家，交換他們的牌。
    .title = 交換兩張牌
event-cards_swapped = 你交換了 { $seats } 的牌。
deed-cards-swapped = 搗蛋鬼 { $place1 } 交換了兩張牌：{ $place2 } 拿到**{ $role2 }**，{ $place3 } 拿到**{ $role1 }**。

about-one-night-village_idiot = 你可以把其他玩家的牌全部往前或往後移一個座位，但不能看。你自己和有盾牌的玩家不動。
    .intro = 家家戶戶的靴子都擺在門口。你覺得全部挪到隔壁會比較好看。
ask-village_idiot-shift = 要把其他玩家的牌往哪邊移？會跳過你和有盾牌的玩家，頭尾相接。
    .title = 移動所有牌
choice-shift-up = 傳給下一號
choice-shift-down = 傳給上一號
event-cards_shifted = 你依 { $seats } 的順序把牌各傳給下一位，最後一位的牌傳給第一位。
deed-cards-shifted = 傻瓜 { $place1 } 把大家的牌移了一個座位。
deed-card-shifted = { $place2 } 的**{ $role1 }**牌到了 { $place3 } 手上。

about-one-night-drunk = 你必須把自己的牌和一張中央牌交換，而且不能看，所以你不知道自己變成了什麼。
    .intro = 你真的只喝了一杯。身上這件外套，應該是你的沒錯吧。
ask-drunk-drink = 要和哪一張中央牌交換？換來的牌不能看，時間到就隨機決定。
    .title = 換中央牌
event-centre_taken = 你把自己的牌和{ $place }交換了，沒有看是什麼。
deed-centre-taken = 酒鬼 { $place1 } 用**{ $role1 }**牌換走了{ $place2 }，拿到的是**{ $role2 }**。

about-one-night-insomniac = 所有的牌都換完之後，你會查看自己手上的牌。
    .intro = 羊都數到第四千隻了，還是睡不著。剛才床邊是不是有腳步聲？
event-own_card_seen = 天快亮了，你現在的牌是**{ $role }**。
deed-own-card-looked = 失眠者 { $place1 } 查看了自己的牌，是**{ $role1 }**。

about-one-night-revealer = 你可以在夜晚結束時查看另一位玩家的牌。只要不是狼或皮匠，天亮時那張牌就會公開。
    .intro = 看到窗簾你就想掀，聽到祕密你憋不到中午。
ask-revealer-look = 要翻開誰的牌？夜晚結束時你就會看到。
    .title = 揭密
deed-card-revealed = 揭密者 { $place1 } 公開了 { $place2 } 的牌，是**{ $role1 }**。
deed-card-concealed = 揭密者 { $place1 } 看到 { $place2 } 的牌是**{ $role1 }**，只好蓋了回去。

about-one-night-dream_wolf = 你是一覺睡到天亮的狼人。你不知道同伴是誰，但其他狼人和爪牙知道你。狼人都沒死，你的陣營就獲勝。
    .intro = 狼群在外頭叫你。你翻了個身，繼續在夢裡追兔子。

about-one-night-hunter = 你夜裡不會醒來。如果你最後是獵人而且死了，你投的那位玩家也會跟著死。
    .intro = 你睡得很安穩，畢竟床底下有一把上了膛的槍。
event-hunter_fired =
    { $killed ->
        [yes] 🏹 獵人 { $seat } 倒下前開了槍，**帶走了 { $target }。**
       *[no] 🏹 獵人 { $seat } 倒下前開了槍，但 { $target } 有保鑣保護，毫髮無傷。
    }

about-one-night-bodyguard = 你夜裡不會醒來。如果你最後是保鑣，你投的那位玩家不會被處決，也不會被獵人帶走。
    .intro = 你話不多，往門口一站就沒人過得去。站在你背後的人，一定回得了家。
event-bodyguarded = 保鑣 { $seat } 出手保護，**{ $target } 不會死**，得票也不列入計算。

about-one-night-tanner = 你夜裡不會醒來，而且自成一個陣營。如果你最後是皮匠，只有自己死了才獲勝。
    .intro = 守著臭皮缸三十年，沒人肯坐你旁邊。哪怕一次也好，你想被大家選中。

about-one-night-villager = 你夜裡不會醒來。仔細聽誰的說法兜不起來，也別忘了你的牌可能被換過。
    .intro = 你熄了爐火，關好門窗，一覺到天亮。句句屬實，聽起來卻像在說謊。
