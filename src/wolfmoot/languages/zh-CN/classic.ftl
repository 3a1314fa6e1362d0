### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

help-classic-story =
    狼群混进了村子，白天的他们，和你的邻居长得一模一样。
    每个夜晚都有人倒下；每个白天，村民互相猜疑，再亲手送走一个人。
    少数身怀异能的神职能够扭转局势，前提是有人肯相信他们。
help-classic-howto =
    1. **发牌**：每个人会私下收到身份。狼队成员互相认识，并有自己的狼窝。
    2. **夜晚**：狼人选择击杀目标，有夜间技能的玩家也各自暗中行动。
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
help-wakes-first = { $role }（仅首夜）
help-wakes-later = { $role }（第二夜起）
help-lone-wolves = **不见面的狼**不进狼窝，狼队也不知道他是谁；狼队全数出局后，由他接手刀人。不见面的狼：{ $roles }。

team-good = 好人阵营
team-wolves = 狼人阵营
label-wolf = 狼人
label-good = 好人
badge-sheriff = 警长
badge-candidate = 警上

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
        [1] 🐺 狼队里只有你一个，这里是你的狼窝。
       *[other] 🐺 以下是你们的狼队。狼窝里的对话只有狼人看得到。
    }
event-packmate = { $seat }：**{ $role }**
ask-kill = 今晚要刀谁？以多数决为准，全员选完之前都可以改。
    .title = 狼人行动
ask-kill-final = 今晚要刀谁？以多数决为准，选了就不能改。
    .title = { ask-kill.title }
ask-kill-with-grace = 今晚要刀谁？以多数决为准，全员选完后还有 5 秒可以改。
    .title = { ask-kill.title }
choice-kill-pass = 不杀人
event-kill_decided =
    { $target ->
        [none] 第 { $night } 夜：狼队空刀。
       *[other] 第 { $night } 夜：狼队刀了 **{ $target }**。
    }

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
ending-none-counted = 算作平民的玩家一个也不剩，屠边。本局的平民：{ $roles }。
verdict-gods-devoured = 神职全数出局，屠边。
verdict-gods-lost = { verdict-gods-devoured }
verdict-parity-reached = 场上的好人不比狼多，再也投不出狼了。
verdict-majority-lost = { verdict-parity-reached }

deed-pick = { $place1 } 选择刀 { $place2 }。
deed-pick-nobody = { $place1 } 选择空刀。
deed-attack = 狼队刀了 { $place1 }。
deed-no-attack = 狼队空刀。
deed-rescues-cancel = { $place1 } 同守同救，还是出局了。
deed-unharmed = { $place1 } 免疫了这次伤害。
deed-stop-attack = { $role1 } { $place1 } 替 { $place2 } 挡下了狼刀。
deed-stop-poison = { $role1 } { $place1 } 替 { $place2 } 挡下了毒药。
deed-stop-hunt = { $role1 } { $place1 } 让 { $place2 } 没有因狩猎而死。
added-vote = { $role }加的一票
    .short = { $role }+1
deed-hold-fire = { $place1 }（{ $role1 }）没有开枪。
ending-died = { $line }（{ $how }）
ending-played-for = { $seats } 属于**{ $team }**。
ending-seat-as = { $seat }（{ $role }）
died-attack = 第 { $day } 夜被狼人杀害
died-exile = 第 { $day } 天被放逐
died-shot = 第 { $day } 天被开枪带走

setting-board = 板子
    .about = 选一个常见的板子和它的惯用规则，或依人数自动配置。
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
    .about = 一次开启警长、自爆、双爆吞警徽、死左死右和女巫不能自救。每一项仍然可以单独调整。不包含屠边：狼人胜利条件要另外设置。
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
refused-deck-needs-villager = 配置里至少要有一名村民，或算作平民的角色，例如丘比特。
refused-too-many-wolves = 狼人必须少于好人，但目前是 { $wolves } 名狼人对 { $good } 名好人。
