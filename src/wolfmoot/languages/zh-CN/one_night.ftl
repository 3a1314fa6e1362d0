### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

team-village = 村民阵营
team-tanner = 皮匠阵营
phase-discussion = 自由讨论
phase-execution = 处决投票
badge-shield = 盾牌
refused-no-wolf-card = 配置里至少要有一张狼人牌，爪牙不算。

setting-discussion_time = 讨论时间
    .about = 投票前自由讨论的秒数。
setting-boxed = 桌游原版规则
    .about = 同时开启 `shield_blocks_owner` 和 `tanner_spoils`。
setting-shield_blocks_owner = 盾牌封住本人能力
    .about = 拿到盾牌的强盗、酒鬼、失眠者不能行动。
setting-tanner_spoils = 皮匠搅局
    .about = 皮匠一死，狼人阵营就不能获胜；场上没有狼人时，村民阵营也算输。

event-wake_order =
    今晚的行动顺序：{ $roles }。
    夜里有事要做的玩家，轮到时会私下收到通知。
event-shielded = 🛡️ { $seats } 拿到了盾牌，今晚不能被选为能力的对象。
event-held_by_shield = 🛡️ 你拿到了盾牌，依本局规则，今晚不能使用{ $role }的能力。
event-night_passed = 你没有使用{ $role }的能力。
event-card_seen = { $seat } 的牌是**{ $role }**。
event-centre_seen = { $place }是**{ $role }**。
deed-held-by-shield = { $role1 } { $place1 } 被盾牌封住，没能行动。
deed-night-passed = { $role1 } { $place1 } 没有使用能力。
deed-night-stopped = { $place1 } 就此收手，没有再看。
deed-card-looked = { $role1 } { $place1 } 查看了 { $place2 } 的牌，是**{ $role2 }**。
deed-centre-looked = { $role1 } { $place1 } 查看了{ $place2 }，是**{ $role2 }**。

event-discussion_opened = ☀️ **天亮了。**夜里牌可能被换过，胜负要看你现在手上的牌。
event-card_revealed = 有一张牌被翻开了：{ $seat } 的牌是**{ $role }**。
ask-discuss = 请自由讨论，找出现在谁是狼人。所有人都准备好就提前投票。
    .title = 自由讨论
choice-discuss-done = 准备投票
ask-execution = 请投给自己以外的一位玩家。最高票的人会被处决，但至少要有两票。
    .title = 处决投票
event-executed =
    { $seats_count ->
        [0] 能被处决的人都没有超过一票，**没有人被处决。**
        [1] ⚰️ **{ $seats } 被处决了。**
       *[other] ⚰️ 平票，**{ $seats } 一起被处决了。**
    }

verdict-village-caught-wolf = 有狼人被抓到了。
verdict-village-missed-wolves = { verdict-pack-escaped }
verdict-village-spared-all = 场上没有狼人，也没有人死。
verdict-village-lost-only-tanner = 场上没有狼人，死的也只有皮匠。
verdict-village-killed-needlessly = 场上没有狼人，却有人死了。
verdict-village-spoiled = 场上没有狼人，而依本局规则，皮匠死了也算误杀。
verdict-pack-escaped = 狼人一只也没被抓到。
verdict-pack-caught = { verdict-village-caught-wolf }
verdict-pack-spoiled = 依本局规则，皮匠一死，狼人活着也没用。
verdict-minion-found-victim = 没有狼人可以效忠的爪牙活了下来，还害死了村民。
verdict-minion-no-victim = 没有狼人可以效忠的爪牙，没能害死任何人。
verdict-minion-died = 没有狼人可以掩护，爪牙白白送了命。
verdict-minion-spoiled = 没有狼人时，皮匠一死，爪牙就白忙一场。
verdict-tanner-died = 皮匠如愿以偿地死了。
verdict-tanner-some-died = 只有死掉的皮匠如愿，活下来的不算。
verdict-tanner-lived = 皮匠想死却没死成。

help-one-night-story =
    村子的大门天黑前就闩上了，狼嚎却是从围墙里面传来的。
    黑暗中有人偷看、有人偷换、有人捣乱。一觉醒来，你未必还是昨晚的你，说不定自己成了狼人都不知道。
    大家只有一个早上可以拼凑真相，也只有一次投票。
help-one-night-howto =
    1. 3 到 10 位玩家各拿一张身份牌，另外三张盖在中央。
    2. 夜晚只有一次。每个人依一开始拿到的牌私下行动，有的身份能看牌，有的能换牌。
    3. 天亮后自由讨论，可以说实话，也可以说谎。想好了就按“准备投票”。
    4. 每人投给自己以外的一位玩家。最高票的人全部处决；没有人超过一票，就没有人死。
    5. 翻开所有的牌。胜负看的是你**最后手上的牌**。
help-one-night-win =
    你最后手上的牌属于哪个阵营，你就属于哪个阵营。
    { "**" }村民阵营**：只要有狼人死就获胜。场上没有狼人时，除了皮匠之外不能有人死。
    { "**" }狼人阵营**：场上有狼人，而且狼人都没死就获胜，爪牙就算死了也一起赢。场上没有狼人时，要有人死，而且爪牙和皮匠都没死，爪牙才获胜。
    { "**" }皮匠阵营**：自己死了就获胜。
    可能两个阵营同时获胜，也可能全部都输。在桌游原版规则下，皮匠一死狼人阵营就输；场上没有狼人时，村民阵营也输。

about-one-night-sentinel = 你最先醒来，可以把盾牌交给另一位玩家，今晚谁都不能对他使用能力。大家会知道谁有盾牌，但不知道是谁给的。
    .intro = 最后一盏灯熄灭前，你巡完了村子。剩下的时间，只够守好一扇门。
ask-sentinel-shield = 要把盾牌交给谁？今晚谁都不能选他。
    .title = 给盾牌
event-shield_placed = 你把盾牌交给了 { $seat }。
deed-shield-placed = 哨兵 { $place1 } 把盾牌交给了 { $place2 }。

about-one-night-doppelganger = 你查看另一位玩家的牌，并变成那个身份，阵营和能力都跟着变。你的牌看起来仍是化身幽灵，最后谁拿到它，谁就是你复制的身份。
    .intro = 你的镜子空了很多年。今晚，去借一张脸来照照。
ask-doppelganger-copy = 要复制谁的身份？时间到就随机决定。
    .title = 复制身份
event-role_copied = 你复制了 { $seat } 的身份，现在你是**{ $role }**。
deed-role-copied = 化身幽灵 { $place1 } 复制了 { $place2 }，化身幽灵牌从此算作**{ $role1 }**。

about-one-night-werewolf = 你会在夜里醒来，确认狼同伴。如果只有你一只狼，可以查看一张中央牌。狼人都没死，你的阵营就获胜。
    .intro = 月亮爬上屋顶，领口越来越紧。天亮之前，你得编好一套说辞。
event-wolves_seen =
    { $seats_count ->
        [0] 🐺 你没有同伴，今晚你是孤狼。
       *[other] 🐺 你的狼同伴是 **{ $seats }**。
    }
ask-werewolf-peek = 你是孤狼，可以查看一张中央牌。
    .title = 孤狼看牌
deed-wolf-met = 狼人 { $place1 } 醒来，确认了同伴 { $rest }。
deed-wolf-alone = 狼人 { $place1 } 醒来，发现自己是孤狼。

about-one-night-mystic_wolf = 你和狼人一样会确认同伴，是孤狼时可以查看一张中央牌。此外，你还可以查看另一位玩家的牌。
    .intro = 别的狼闻得到猎物，你隔着门板就闻得到秘密。
ask-mystic_wolf-look = 要查看谁的牌？
    .title = 狼先知看牌

about-one-night-minion = 你知道谁是狼人，但狼人不知道你。只要狼人都没死，你就算死了也获胜。场上没有狼人时，要有人死，而且爪牙和皮匠都没死，你才获胜。
    .intro = 每天清晨，你都把巷子里的爪印扫干净。它们从没问过是谁扫的。
event-masters_seen =
    { $seats_count ->
        [0] 🐺 入夜时，没有任何玩家是狼人。
       *[other] 🐺 你效忠的狼人是 **{ $seats }**。
    }
deed-minion-met = 爪牙 { $place1 } 醒来，得知狼人是 { $rest }。
deed-minion-alone = 爪牙 { $place1 } 醒来，没有找到狼人。

about-one-night-mason = 你会在夜里醒来，确认还有谁是守夜人，或是得知只有你一个。
    .intro = 敲两下，停一停，再敲一下。你屏住呼吸，等着回音。
event-masons_seen =
    { $seats_count ->
        [0] 今晚没有其他守夜人醒来。
       *[other] 你的守夜人同伴是 **{ $seats }**。
    }
deed-mason-met = 守夜人 { $place1 } 醒来，确认了同伴 { $rest }。
deed-mason-alone = 守夜人 { $place1 } 醒来，发现只有自己一个。

about-one-night-seer = 你可以查看另一位玩家的牌，或是两张中央牌。你看过的牌之后仍可能被换走。
    .intro = 烛火晃了一下。就那么一瞬间，黑夜变得像玻璃一样透明。
ask-seer-see = 请选一位玩家，或是两张中央牌来查看。
    .title = 预言家看牌

about-one-night-apprentice_seer = 你可以查看一张中央牌。
    .intro = 你才读完第一章。不过师父睡着了，书又刚好摊开着。
ask-apprentice_seer-look = 要查看哪一张中央牌？
    .title = 查看中央牌

about-one-night-investigator = 你可以依次查看最多两位其他玩家的牌。一看到狼或皮匠就得停下，你的牌从此算作狼人或皮匠，最后不管在谁手上都一样。
    .intro = 你来调查夜里出没的东西。上一个来查的人，再也没寄信回家。
ask-investigator-look = 要先查看谁的牌？看到狼或皮匠，你也会跟着变。
    .title = 调查
ask-investigator-look-again = 你可以再查看一位玩家的牌，风险和刚才一样。
    .title = 继续调查
event-card_turned = 你看到了不该看的东西。调查到此为止，你一开始拿到的牌从此算作**{ $role }**。
deed-card-turned = { $place1 } 因此变身，{ $role1 }牌从此算作**{ $role2 }**。

about-one-night-robber = 你可以和另一位玩家交换牌，并查看换来的牌。你会加入新牌的阵营，但不使用它的能力。对方不会知道。
    .intro = 金银珠宝你早就偷腻了。今晚，你要偷走别人的整个人生。
ask-robber-rob = 要抢谁的牌？你的牌会换给他。
    .title = 抢牌
event-card_robbed = 你和 { $seat } 交换了牌，抢来的是**{ $role }**。
deed-card-robbed = 强盗 { $place1 } 抢走了 { $place2 } 的**{ $role2 }**牌，把**{ $role1 }**牌留给对方。

about-one-night-witch = 你可以查看一张中央牌。看了就必须把它和任何一位玩家的牌交换，换给自己也可以。
    .intro = 锅子滚了，里头有东西在动。不分给别人尝尝就太可惜了。
ask-witch-look = 要查看哪一张中央牌？看了就必须把它换给一位玩家。
    .title = 查看中央牌
ask-witch-exchange = 要把这张牌换给谁？他的牌会放到中央。时间到就随机决定。
    .title = 换牌给玩家
event-centre_given = 你把{ $place }和 { $seat } 的牌交换了。
deed-centre-given = 女巫 { $place1 } 把**{ $role1 }**牌换给了 { $place3 }，原本的**{ $role2 }**牌成了{ $place2 }。

about-one-night-troublemaker = 你可以交换另外两位玩家的牌，但不能看。他们都不会知道。
    .intro = 夜这么静，每个人都乖乖待在原位。你实在受不了。
ask-troublemaker-swap = 请选两位玩家，交换他们的牌。
    .title = 交换两张牌
event-cards_swapped = 你交换了 { $seats } 的牌。
deed-cards-swapped = 捣蛋鬼 { $place1 } 交换了两张牌：{ $place2 } 拿到**{ $role2 }**，{ $place3 } 拿到**{ $role1 }**。

about-one-night-village_idiot = 你可以把其他玩家的牌全部往前或往后移一个座位，但不能看。你自己和有盾牌的玩家不动。
    .intro = 家家户户的靴子都摆在门口。你觉得全部挪到隔壁会比较好看。
ask-village_idiot-shift = 要把其他玩家的牌往哪边移？会跳过你和有盾牌的玩家，头尾相接。
    .title = 移动所有牌
choice-shift-up = 传给下一号
choice-shift-down = 传给上一号
event-cards_shifted = 你依 { $seats } 的顺序把牌各传给下一位，最后一位的牌传给第一位。
deed-cards-shifted = 傻瓜 { $place1 } 把大家的牌移了一个座位。
deed-card-shifted = { $place2 } 的**{ $role1 }**牌到了 { $place3 } 手上。

about-one-night-drunk = 你必须把自己的牌和一张中央牌交换，而且不能看，所以你不知道自己变成了什么。
    .intro = 你真的只喝了一杯。身上这件外套，应该是你的没错吧。
ask-drunk-drink = 要和哪一张中央牌交换？换来的牌不能看，时间到就随机决定。
    .title = 换中央牌
event-centre_taken = 你把自己的牌和{ $place }交换了，没有看是什么。
deed-centre-taken = 酒鬼 { $place1 } 用**{ $role1 }**牌换走了{ $place2 }，拿到的是**{ $role2 }**。

about-one-night-insomniac = 所有的牌都换完之后，你会查看自己手上的牌。
    .intro = 羊都数到第四千只了，还是睡不着。刚才床边是不是有脚步声？
event-own_card_seen = 天快亮了，你现在的牌是**{ $role }**。
deed-own-card-looked = 失眠者 { $place1 } 查看了自己的牌，是**{ $role1 }**。

about-one-night-revealer = 你可以在夜晚结束时查看另一位玩家的牌。只要不是狼或皮匠，天亮时那张牌就会公开。
    .intro = 看到窗帘你就想掀，听到秘密你憋不到中午。
ask-revealer-look = 要翻开谁的牌？夜晚结束时你就会看到。
    .title = 揭密
deed-card-revealed = 揭密者 { $place1 } 公开了 { $place2 } 的牌，是**{ $role1 }**。
deed-card-concealed = 揭密者 { $place1 } 看到 { $place2 } 的牌是**{ $role1 }**，只好盖了回去。

about-one-night-dream_wolf = 你是一觉睡到天亮的狼人。你不知道同伴是谁，但其他狼人和爪牙知道你。狼人都没死，你的阵营就获胜。
    .intro = 狼群在外头叫你。你翻了个身，继续在梦里追兔子。

about-one-night-hunter = 你夜里不会醒来。如果你最后是猎人而且死了，你投的那位玩家也会跟着死。
    .intro = 你睡得很安稳，毕竟床底下有一把上了膛的枪。
event-hunter_fired =
    { $killed ->
        [yes] 🏹 猎人 { $seat } 倒下前开了枪，**带走了 { $target }。**
       *[no] 🏹 猎人 { $seat } 倒下前开了枪，但 { $target } 有保镖保护，毫发无伤。
    }

about-one-night-bodyguard = 你夜里不会醒来。如果你最后是保镖，你投的那位玩家不会被处决，也不会被猎人带走。
    .intro = 你话不多，往门口一站就没人过得去。站在你背后的人，一定回得了家。
event-bodyguarded = 保镖 { $seat } 出手保护，**{ $target } 不会死**，得票也不列入计算。

about-one-night-tanner = 你夜里不会醒来，而且自成一个阵营。如果你最后是皮匠，只有自己死了才获胜。
    .intro = 守着臭皮缸三十年，没人肯坐你旁边。哪怕一次也好，你想被大家选中。

about-one-night-villager = 你夜里不会醒来。仔细听谁的说法对不上，也别忘了你的牌可能被换过。
    .intro = 你熄了炉火，关好门窗，一觉到天亮。句句属实，听起来却像在说谎。
