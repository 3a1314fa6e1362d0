### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

help-classic-story =
    狼群混进了村子，白天的他们，和你的邻居长得一模一样。
    每个夜晚都有人倒下；每个白天，村民互相猜疑，再亲手送走一个人。
    少数身怀异能的神职能够扭转局势，前提是有人肯相信他们。
help-classic-howto =
    1. **发牌**：每个人会私下收到身份。狼人互相认识，并有自己的狼窝。
    2. **夜晚**：狼人选择击杀目标，预言家同时查验一人，接着女巫决定是否用药。
    3. **天亮**：公布死者，但不公布死因。只有首夜的死者有遗言。
    4. { $day_talk ->
        [free] **讨论**：存活玩家自由发言，直到大家都准备好投票或时间到。可以跳身份、点狼，也可以说谎。
       *[turns] **发言**：存活玩家轮流发言，可以跳身份、点狼，也可以说谎。
    }
    5. **投票**：最高票者被放逐并发表遗言。平票则进入 PK，由其他玩家再投一次。
    接着再度入夜，直到分出胜负。出局的玩家请保持安静。
help-classic-win =
    🏡 **好人阵营**（神职与村民）：所有狼人出局即获胜。
    🐺 **狼人阵营**：村民全数出局、神职全数出局，或存活的狼人不少于好人即获胜。可用 `wolf_win` 设置改为屠边或屠城。
    双方同时达成时，好人获胜。已出局的玩家与所属阵营同享胜利。

about-classic-werewolf = 每晚和狼队友一起选择一名玩家击杀。白天请装成好人。
    .intro = 整条巷子你都去借过盐，谁家的门闩松了，你一清二楚。
about-classic-wolf_king = 你和狼队友一起行动。出局时可以开枪带走一名玩家，但被毒死或自爆时不能开枪。
    .intro = 这顶王冠是一道道伤疤换来的。就算要倒下，也得有人陪葬。
about-classic-white_wolf_king = 你和狼队友一起行动。白天发言阶段可以自爆并带走一名玩家，当天不投票。以其他方式出局时不能带人。
    .intro = 一个个寒冬染白了你的毛。你还剩最后一扑，要留到光天化日之下。
about-classic-seer = 每晚可以查验一名其他玩家，得知他是狼人还是好人。
    .intro = 碗里的水从来不说谎，难的是让别人相信。
about-classic-witch = 你有一瓶解药和一瓶毒药：解药能救被狼人击杀的人，毒药能毒死一名其他玩家。每晚最多用一瓶。除非本桌另有设置，只有首夜可以自救。
    .intro = 架上两个小瓶子，都没贴标签。到目前为止，你还没拿错过。
about-classic-knight = 整局一次，你可以在白天发言阶段与一名玩家决斗。对方是狼人则出局并立刻入夜；否则你以死谢罪。
    .intro = 从战场回来后，你把剑挂上了墙。今天早上，你又把它取了下来。
about-classic-hunter = 出局时可以开枪带走一名玩家，但被毒死时不能开枪。
    .intro = 你睡觉从不脱靴，枪膛里永远留着一发子弹。
about-classic-guard = 每晚可以守护一名玩家（包括自己）不被狼人击杀，但不能连续两晚守同一人。守护挡不住毒药；同守同救的玩家仍会死亡。
    .intro = 灯笼只有一盏，门却有那么多扇。平安醒来的人，不会知道你站了一整夜。
about-classic-idiot = 被投票放逐时，你会翻牌免死。之后仍可发言，但不能投票，也不能被投票。
    .intro = 你会跟稻草人打招呼，还会跟鹅吵架。谁都没办法真的生你的气。
about-classic-villager = 你没有特殊能力，只有发言和手中的一票。仔细听，找出狼人。
    .intro = 这些脸你看了一辈子。最近，有几张笑得慢了半拍。

team-good = 好人阵营
team-wolves = 狼人阵营
label-wolf = 狼人
label-good = 好人
label-attacked = 被刀
badge-sheriff = 警长
badge-candidate = 警上
badge-voteless = 无投票权

phase-dawn = 天亮
phase-last-words = 遗言
phase-hush = 屏息以待
phase-speech = 发言
phase-exile = 放逐投票
phase-plea = PK 发言
phase-runoff = PK 投票
phase-stand = 上警
phase-campaign = 竞选发言
phase-withdrawals = 退水环节
phase-election = 警长投票
phase-election-runoff = 警长 PK 投票
phase-direction = 发言顺序
phase-badge = 移交警徽

event-pack_met =
    { $seats_count ->
        [1] 🐺 你是唯一的狼，这里是你的狼窝。
       *[other] 🐺 以下是你们的狼队。狼窝里的对话只有狼人看得到。
    }
event-packmate = { $seat }：**{ $role }**
ask-kill = 今晚要刀谁？以多数决为准，全员选完之前都可以改。
    .title = 狼人行动
ask-kill-final = 今晚要刀谁？以多数决为准，选了就不能改。
    .title = { ask-kill.title }
ask-kill-with-grace = 今晚要刀谁？以多数决为准，全员选完后还有 5 秒可以改。
    .title = { ask-kill.title }
event-attack_barred = 第 { $night } 夜：有狼队友被恐惧，今晚不能刀人。
ask-kill-barred = 狼队今晚不能刀人。商量完就闭眼吧。
    .title = { ask-kill.title }
choice-kill-pass = 不杀人
event-kill_decided =
    { $target ->
        [none] 第 { $night } 夜：狼队空刀。
       *[other] 第 { $night } 夜：狼队刀了 **{ $target }**。
    }

ask-check = 🔮 今晚要查验谁？
    .title = 查验
event-checked =
    { $wolf ->
        [yes] 🔮 第 { $night } 夜：{ $target } 是**狼人**。
       *[no] 🔮 第 { $night } 夜：{ $target } 是**好人**。
    }

event-attack_seen =
    { $victim ->
        [none] 第 { $night } 夜：没有人被刀。
       *[other] 第 { $night } 夜：**{ $victim }** 被刀了。
    }
event-self_save_barred = 被刀的是你，但你今晚不能自救。
ask-potion = 🧪 要用解药救 { $about }，还是选一名玩家下毒？今晚只能用一瓶药。
    .title = 女巫用药
ask-potion-save = 🧪 要用解药救 { $about } 吗？你的毒药已经用掉了。
    .title = 解药
ask-potion-poison = 🧪 今晚要用毒药吗？你选的玩家会在天亮时死亡。
    .title = 毒药
ask-potion-none = 🧪 你的毒药已经用掉了，今晚也没有你能救的人。
    .title = 女巫用药
choice-potion-save = 使用解药
choice-potion-seat = 毒 { $seat }
choice-potion-pass = 不用药
event-saved = 第 { $night } 夜：你对 { $target } 使用了解药。
event-poisoned = 第 { $night } 夜：你对 { $target } 使用了毒药。

ask-protect =
    { $about_count ->
        [0] 🛡️ 今晚要守护谁？
       *[other] 🛡️ 今晚要守护谁？不能连续守护 { $about }。
    }
    .title = 守护
event-guarded = 第 { $night } 夜：你守护了 { $target }。

event-dawned =
    { $dead_count ->
        [0] ☀️ **第 { $day } 天**，天亮了。昨晚是平安夜。
       *[other] ☀️ **第 { $day } 天**，天亮了。昨晚死亡的是 **{ $dead }**。
    }
event-followed =
    { $seats_count ->
        [1] 💔 **{ $seats }** 跟着出局，没有遗言，也不能开枪。
       *[other] 💔 **{ $seats }** 都跟着出局，没有遗言，也不能开枪。
    }
event-perished = 💀 你已出局，不能再投票或在夜晚行动。除了轮到你的遗言，请保持安静。
event-unmasked = { $seat } 的身份是**{ $role }**。
ask-last-words = { $seats }，请发表遗言。
    .title = 遗言
choice-last_words-done = 结束遗言
event-hushed = 全村屏息以待：{ $seat } 会不会开枪？
ask-shoot = 🔫 你可以开一枪，要带走谁？开枪会公开你的身份，不开枪则不会。
    .title = 开枪
choice-shoot-seat = 带走 { $seat }
choice-shoot-pass = 不开枪
event-disarmed =
    { $poisoned ->
        [yes] 你是被毒死的，不能开枪。
       *[no] 你这次出局不能开枪。
    }
event-shot_fired = 🔫 { $seat } 是**{ $role }**，开枪带走了 **{ $target }**。

event-speeches_opened = 🗣️ 发言顺序：{ $order }。
ask-speech = { $seats }，轮到你发言。
    .title = 发言
choice-speak-done = 结束发言
ask-duel = ⚔️ 今天的发言结束前，你可以与一名玩家决斗。对方是狼人则出局，否则你出局。整局只有一次，也可以留到之后再用。
    .title = 决斗
choice-duel-seat = 决斗 { $seat }
event-duelled =
    ⚔️ { $seat } 翻牌亮出**骑士**，向 { $target } 发起决斗！
    { $won ->
        [yes] **{ $target } 是狼人**，当场出局。今天不投票，直接入夜。
       *[no] **{ $target } 是好人**。骑士以死谢罪，发言继续。
    }
ask-explode = 💥 今天的发言结束前，你可以自爆：公开身份并出局，今天不投票。不想自爆的话，不必理会这条消息。
    .title = 自爆
ask-explode-with = 💥 今天的发言结束前，你可以选一名玩家自爆带走：你的身份会公开，两人一起出局，今天不投票。不想自爆的话，不必理会这条消息。
    .title = 自爆
choice-explode-yes = 自爆
choice-explode-seat = 带走 { $seat }
event-exploded =
    { $target ->
        [none] 💥 { $seat } 自爆了，身份是**{ $role }**！今天不投票，直接入夜。
       *[other] 💥 { $seat } 自爆了，身份是**{ $role }**，并带走了 **{ $target }**！今天不投票，直接入夜。
    }

ask-exile = 🗳️ 要放逐谁？截止前都可以改票。
    .title = 放逐投票
choice-vote-pass = 弃票
event-exile_tied = { $seats } 平票，进入 PK：各再发言一次，然后由其他玩家重新投票。
ask-plea = { $seats }，请进行 PK 发言。
    .title = PK 发言
ask-runoff = 🗳️ PK 投票：{ $about } 之中要放逐谁？PK 台上的玩家不能投票。
    .title = PK 投票
event-exiled = **{ $seat }** 被放逐了。
event-nobody_exiled =
    { $reason ->
        [tie] 再次平票，今天没有人被放逐。
        [no-voters] 所有人都平票，没有人能投 PK 票。今天没有人被放逐。
       *[no-votes] 全员弃票，今天没有人被放逐。
    }
event-pardoned = 🃏 { $seat } 翻牌亮出**白痴**，免于放逐。之后仍可发言，但不能投票，也不能被投票。

event-election_called = ☀️ 天亮了。公布昨晚的消息之前，先竞选警长。警长的放逐票算 1.5 票。
ask-stand = 要上警吗？上警的玩家不能投警长票。
    .title = 上警
choice-stand-yes = 上警
choice-stand-pass = 不上警
event-stood = 上警的玩家：{ $seats }。
ask-campaign = { $seats }，请发表竞选发言。
    .title = 竞选发言
ask-withdraw = 警长投票开始前，你可以退水。退水后仍然不能投警长票。
    .title = 退水
choice-withdraw-yes = 退水
event-withdrew = { $seat } 退水了。
ask-election = 🗳️ 警徽要投给谁？上过警的玩家不能投票。
    .title = 警长投票
event-election_tied = { $seats } 平票，进入 PK：各再发言一次，然后由警下玩家重新投票。
ask-election-runoff = 🗳️ PK 投票：{ $about } 之中，警徽要投给谁？
    .title = PK 投票
event-elected =
    { $unopposed ->
        [yes] ⭐ **{ $seat }** 自动当选警长。
       *[no] ⭐ **{ $seat }** 当选警长。
    }
ask-explode-campaign = 💥 警长投票开始前，你可以自爆：公开身份并出局，今天不选警长，也不放逐。不想自爆的话，不必理会这条消息。
    .title = { ask-explode.title }
ask-explode-campaign-with = 💥 警长投票开始前，你可以选一名玩家自爆带走：你的身份会公开，两人一起出局，今天不选警长，也不放逐。不想自爆的话，不必理会这条消息。
    .title = { ask-explode.title }
event-election_postponed = 警长竞选延到明天早上。到时再有狼人自爆，警徽就流失。
event-election_resumed = ☀️ 天亮了。公布昨夜的消息之前，先继续警长竞选，不再发言。仍在警上的玩家：{ $seats }。
ask-withdraw-last = { $seats }，这是最后的退水机会，接着就是警长投票。
    .title = { ask-withdraw.title }
choice-withdraw-pass = 不退水
event-nobody_elected =
    { $reason ->
        [none-left] 警上已经没有人了，警徽流失。
        [self-destruct] 狼人自爆吞警徽，本局没有警长。
        [no-candidates] 没有人上警，本局没有警长。
        [no-voters] 全员上警，没有人能投票，警徽流失。
        [tie] 再次平票，警徽流失。
       *[no-votes] 全员弃票，警徽流失。
    }
ask-direction = ⭐ { $seats }，请决定发言方向。你最后发言。
    .title = 发言顺序
choice-direction-up = 顺序（号码递增）
choice-direction-down = 逆序（号码递减）
ask-badge = ⭐ { $seats }，警徽要移交给谁？不选就会撕掉警徽。
    .title = 移交警徽
choice-badge-pass = 撕掉警徽
event-badge_passed =
    { $heir ->
        [none] ⭐ { $seat } 撕掉了警徽，本局不再有警长。
       *[other] ⭐ { $seat } 把警徽移交给 **{ $heir }**。
    }

verdict-pack-hunted-down = 最后一匹狼也出局了。
verdict-pack-lost = { verdict-pack-hunted-down }
verdict-village-devoured = 好人全数出局，屠城。
verdict-village-lost = { verdict-village-devoured }
verdict-villagers-devoured = 村民全数出局，屠边。
verdict-villagers-lost = { verdict-villagers-devoured }
verdict-gods-devoured = 神职全数出局，屠边。
verdict-gods-lost = { verdict-gods-devoured }
verdict-parity-reached = 场上的好人不比狼多，再也投不出狼了。
verdict-majority-lost = { verdict-parity-reached }

deed-pick = { $place1 } 选择刀 { $place2 }。
deed-pick-nobody = { $place1 } 选择空刀。
deed-attack = 狼队刀了 { $place1 }。
deed-no-attack = 狼队空刀。
deed-check-wolf = { $place1 } 查验了 { $place2 }：狼人。
deed-check-good = { $place1 } 查验了 { $place2 }：好人。
deed-check-nobody = { $place1 } 没有查验。
deed-save = { $place1 } 对 { $place2 } 使用了解药。
deed-poison = { $place1 } 对 { $place2 } 使用了毒药。
deed-no-potion = { $place1 } 没有用药。
deed-guard = { $place1 } 守护了 { $place2 }。
deed-guard-nobody = { $place1 } 空守。
deed-rescues-cancel = { $place1 } 同守同救，还是出局了。
deed-attack-barred = 有狼人被恐惧，狼队不能刀人。
deed-redirected = 对 { $place1 } 使用的技能落到了 { $place2 } 身上。
deed-unharmed = { $place1 } 免疫了这次伤害。
added-vote = { $role }加的一票
deed-hold-fire = { $place1 }（{ $role1 }）没有开枪。
ending-died = { $line }（{ $how }）
died-attack = 第 { $day } 夜被狼人杀害
died-poison = 第 { $day } 夜被毒死
died-exile = 第 { $day } 天被放逐
died-shot = 第 { $day } 天被开枪带走
died-duel = 第 { $day } 天死于决斗
died-self-destruct = 第 { $day } 天自爆
died-taken = 第 { $day } 天被自爆带走

setting-board = 板子
    .about = 选一个常见的板子和它的惯用规则，或依人数自动配置。
value-board-auto = 依人数配置
value-board-hunter9 = 预女猎（9 人）
    .words = 预女猎
value-board-standard12 = 预女猎白（12 人）
    .words = 预女猎白, 标准场
value-board-king_guard12 = 狼王守卫（12 人）
    .words = 狼王守卫, 狼王守
value-board-white_king12 = 白狼王骑士（12 人）
    .words = 白狼王骑士, 白狼骑士
setting-sheriff = 警长
    .about = 第一天竞选警长。警长的放逐票算 1.5 票，轮流发言时最后发言。
setting-self_destruct = 自爆
    .about = 发言阶段狼人可以公开身份并出局，当天不投票。
setting-witch_self_save = 女巫自救
    .about = 女巫什么时候可以对自己使用解药。
value-witch_self_save-first_night = 仅限首夜
value-witch_self_save-never = 不能自救
value-witch_self_save-always = 每晚都可以
setting-wolf_win = 狼人胜利条件
    .about = 狼人要做到什么才算获胜。
value-wolf_win-side_or_parity = 屠边，或狼人不少于好人
value-wolf_win-side = 屠边
value-wolf_win-all = 屠城
setting-reveal_on_death = 出局亮牌
    .about = 玩家出局时公布身份。
setting-campaign_self_destruct = 警上自爆
    .about = 狼人能不能在竞选发言时自爆，以及要爆几次才吞警徽。
value-campaign_self_destruct-off = 不能自爆
value-campaign_self_destruct-one = 单爆吞警徽
value-campaign_self_destruct-two = 双爆吞警徽
setting-speech_order = 发言顺序
    .about = 白天从谁开始发言。昨夜单死时，可以从死者旁边开始。
value-speech_order-random = 随机或警左警右
value-speech_order-from_dead = 死左死右
setting-shuffle_seats = 随机座位
    .about = 发牌时重新抽座位号码。
setting-tournament = 比赛规则
    .about = 一次开启警长、自爆、双爆吞警徽、死左死右和女巫不能自救。每一项仍然可以单独调整。
setting-speech_time = 发言时间
    .about = 每次发言的秒数。
setting-last_words_time = 遗言时间
    .about = 发表遗言的秒数。
setting-shot_time = 开枪时间
    .about = 决定是否开枪的秒数。
setting-stand_time = 上警时间
    .about = 决定是否上警的秒数。
setting-direction_time = 发言方向时间
    .about = 警长决定发言方向的秒数。
setting-badge_time = 移交警徽时间
    .about = 警长移交警徽的秒数。

refused-deck-needs-wolf = 配置里至少要有一名狼人。
refused-deck-needs-god = 配置里至少要有一名神职，例如预言家或女巫。
refused-deck-needs-villager = 配置里至少要有一名村民。
refused-too-many-wolves = 狼人必须少于好人，但目前是 { $wolves } 名狼人对 { $good } 名好人。
