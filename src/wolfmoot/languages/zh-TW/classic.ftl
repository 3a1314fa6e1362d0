# Classic Werewolf. Each role's own sentences are in its file under classic/.

## Help

help-classic-story =
    狼群混進了村子，白天的他們，和你的鄰居長得一模一樣。
    每個夜晚都有人倒下；每個白天，村民互相猜疑，再親手送走一個人。
    少數身懷異能的神職能夠扭轉局勢，前提是有人肯相信他們。
help-classic-howto =
    1. **發牌**：每個人會私下收到身分。狼隊成員互相認識，並有自己的狼窩。
    2. **夜晚**：狼人選擇擊殺目標，有夜間技能的玩家也各自暗中行動。
    3. **天亮**：公布死者，但不公布死因。只有首夜的死者有遺言。
    4. { $day_talk ->
        [free] **討論**：存活玩家自由發言，直到大家都準備好投票或時間到。可以跳身分、點狼，也可以說謊。
       *[turns] **發言**：存活玩家輪流發言，可以跳身分、點狼，也可以說謊。
    }
    5. **投票**：最高票者被放逐並發表遺言。平票則進入 PK，由其他玩家再投一次。
    接著再度入夜，直到分出勝負。出局的玩家請保持安靜。
help-classic-win =
    🏡 **好人陣營**（神職與村民）：所有狼人出局即獲勝。
    🐺 **狼人陣營**：村民全數出局、神職全數出局，或存活的狼人不少於好人即獲勝。可用 `wolf_win` 設定改為屠邊或屠城。
    雙方同時達成時，好人獲勝。已出局的玩家與所屬陣營同享勝利。
help-wakes-first = { $role }（僅首夜）
help-wakes-later = { $role }（第二夜起）
help-lone-wolves = **不見面的狼**不進狼窩，狼隊也不知道他是誰；狼隊全數出局後，由他接手刀人。不見面的狼：{ $roles }。

team-good = 好人陣營
team-wolves = 狼人陣營
label-wolf = 狼人
label-good = 好人
badge-sheriff = 警長
badge-candidate = 警上

phase-dawn = 天亮
phase-last-words = 遺言
phase-hush = 屏息以待
phase-speech = 發言
phase-exile = 放逐投票
phase-plea = PK 發言
phase-runoff = PK 投票
phase-stand = 上警
phase-campaign = 競選發言
phase-withdrawals = 退水環節
phase-election = 警長投票
phase-election-runoff = 警長 PK 投票
phase-direction = 發言順序
phase-badge = 移交警徽

## Night

event-pack_met =
    { $seats_count ->
        [1] 🐺 狼隊裡只有你一個，這裡是你的狼窩。
       *[other] 🐺 以下是你們的狼隊。狼窩裡的對話只有狼人看得到。
    }
event-packmate = { $seat }：**{ $role }**
ask-kill = 今晚要刀誰？以多數決為準，全員選完之前都可以改。
    .title = 狼人行動
ask-kill-final = 今晚要刀誰？以多數決為準，選了就不能改。
    .title = { ask-kill.title }
ask-kill-with-grace = 今晚要刀誰？以多數決為準，全員選完後還有 5 秒可以改。
    .title = { ask-kill.title }
choice-kill-pass = 不殺人
event-kill_decided =
    { $target ->
        [none] 第 { $night } 夜：狼隊空刀。
       *[other] 第 { $night } 夜：狼隊刀了 **{ $target }**。
    }

## Dawn and death

event-dawned =
    { $dead_count ->
        [0] ☀️ **第 { $day } 天**，天亮了。昨晚是平安夜。
       *[other] ☀️ **第 { $day } 天**，天亮了。昨晚死亡的是 **{ $dead }**。
    }
event-followed =
    { $seats_count ->
        [1] 💔 **{ $seats }** 跟著出局，沒有遺言，也不能開槍。
       *[other] 💔 **{ $seats }** 都跟著出局，沒有遺言，也不能開槍。
    }
event-perished = 💀 你已出局，不能再投票或在夜晚行動。除了輪到你的遺言，請保持安靜。
event-unmasked = { $seat } 的身分是**{ $role }**。
ask-last-words = { $seats }，請發表遺言。
    .title = 遺言
choice-last_words-done = 結束遺言
event-hushed = 全村屏息以待：{ $seat } 會不會開槍？
ask-shoot = 🔫 你可以開一槍，要帶走誰？開槍會公開你的身分，不開槍則不會。
    .title = 開槍
choice-shoot-seat = 帶走 { $seat }
choice-shoot-pass = 不開槍
event-disarmed =
    { $poisoned ->
        [yes] 你是被毒死的，不能開槍。
       *[no] 你這次出局不能開槍。
    }
event-shot_fired = 🔫 { $seat } 是**{ $role }**，開槍帶走了 **{ $target }**。

## Day

event-speeches_opened = 🗣️ 發言順序：{ $order }。
ask-speech = { $seats }，輪到你發言。
    .title = 發言
choice-speak-done = 結束發言

ask-exile = 🗳️ 要放逐誰？截止前都可以改票。
    .title = 放逐投票
choice-vote-pass = 棄票
event-exile_tied = { $seats } 平票，進入 PK：各再發言一次，然後由其他玩家重新投票。
ask-plea = { $seats }，請進行 PK 發言。
    .title = PK 發言
ask-runoff = 🗳️ PK 投票：{ $about } 之中要放逐誰？PK 台上的玩家不能投票。
    .title = PK 投票
event-exiled = **{ $seat }** 被放逐了。
event-nobody_exiled =
    { $reason ->
        [tie] 再次平票，今天沒有人被放逐。
        [no-voters] 所有人都平票，沒有人能投 PK 票。今天沒有人被放逐。
       *[no-votes] 全員棄票，今天沒有人被放逐。
    }

## The sheriff

event-election_called = ☀️ 天亮了。公布昨晚的消息之前，先競選警長。警長的放逐票算 1.5 票。
ask-stand = 要上警嗎？上警的玩家不能投警長票。
    .title = 上警
choice-stand-yes = 上警
choice-stand-pass = 不上警
event-stood = 上警的玩家：{ $seats }。
ask-campaign = { $seats }，請發表競選發言。
    .title = 競選發言
ask-withdraw = 警長投票開始前，你可以退水。退水後仍然不能投警長票。
    .title = 退水
choice-withdraw-yes = 退水
event-withdrew = { $seat } 退水了。
ask-election = 🗳️ 警徽要投給誰？上過警的玩家不能投票。
    .title = 警長投票
event-election_tied = { $seats } 平票，進入 PK：各再發言一次，然後由警下玩家重新投票。
ask-election-runoff = 🗳️ PK 投票：{ $about } 之中，警徽要投給誰？
    .title = PK 投票
event-elected =
    { $unopposed ->
        [yes] ⭐ **{ $seat }** 自動當選警長。
       *[no] ⭐ **{ $seat }** 當選警長。
    }
event-election_postponed = 警長競選延到明天早上。到時再有狼人自爆，警徽就流失。
event-election_resumed = ☀️ 天亮了。公布昨夜的消息之前，先繼續警長競選，不再發言。仍在警上的玩家：{ $seats }。
ask-withdraw-last = { $seats }，這是最後的退水機會，接著就是警長投票。
    .title = { ask-withdraw.title }
choice-withdraw-pass = 不退水
event-nobody_elected =
    { $reason ->
        [none-left] 警上已經沒有人了，警徽流失。
        [self-destruct] 狼人自爆吞警徽，本局沒有警長。
        [no-candidates] 沒有人上警，本局沒有警長。
        [no-voters] 全員上警，沒有人能投票，警徽流失。
        [tie] 再次平票，警徽流失。
       *[no-votes] 全員棄票，警徽流失。
    }
ask-direction = ⭐ { $seats }，請決定發言方向。你最後發言。
    .title = 發言順序
choice-direction-up = 順序（號碼遞增）
choice-direction-down = 逆序（號碼遞減）
ask-badge = ⭐ { $seats }，警徽要移交給誰？不選就會撕掉警徽。
    .title = 移交警徽
choice-badge-pass = 撕掉警徽
event-badge_passed =
    { $heir ->
        [none] ⭐ { $seat } 撕掉了警徽，本局不再有警長。
       *[other] ⭐ { $seat } 把警徽移交給 **{ $heir }**。
    }

## The ending

# A verdict gives the reason alone: the headline has named the winners.
verdict-pack-hunted-down = 最後一匹狼也出局了。
verdict-pack-lost = { verdict-pack-hunted-down }
verdict-village-devoured = 好人全數出局，屠城。
verdict-village-lost = { verdict-village-devoured }
verdict-villagers-devoured = 村民全數出局，屠邊。
verdict-villagers-lost = { verdict-villagers-devoured }
ending-none-counted = 算作平民的玩家一個也不剩，屠邊。本局的平民：{ $roles }。
verdict-gods-devoured = 神職全數出局，屠邊。
verdict-gods-lost = { verdict-gods-devoured }
verdict-parity-reached = 場上的好人不比狼多，再也投不出狼了。
verdict-majority-lost = { verdict-parity-reached }

deed-pick = { $place1 } 選擇刀 { $place2 }。
deed-pick-nobody = { $place1 } 選擇空刀。
deed-attack = 狼隊刀了 { $place1 }。
deed-no-attack = 狼隊空刀。
deed-rescues-cancel = { $place1 } 同守同救，還是出局了。
deed-unharmed = { $place1 } 免疫了這次傷害。
deed-stop-attack = { $role1 } { $place1 } 替 { $place2 } 擋下了狼刀。
deed-stop-poison = { $role1 } { $place1 } 替 { $place2 } 擋下了毒藥。
deed-stop-hunt = { $role1 } { $place1 } 讓 { $place2 } 沒有因狩獵而死。
added-vote = { $role }加的一票
    .short = { $role }+1
deed-hold-fire = { $place1 }（{ $role1 }）沒有開槍。
ending-died = { $line }（{ $how }）
ending-played-for = { $seats } 屬於**{ $team }**。
ending-seat-as = { $seat }（{ $role }）
died-attack = 第 { $day } 夜被狼人殺害
died-exile = 第 { $day } 天被放逐
died-shot = 第 { $day } 天被開槍帶走

## Settings

setting-board = 板子
    .about = 選一個常見的板子和它的慣用規則，或依人數自動配置。
setting-sheriff = 警長
    .about = 第一天競選警長。警長的放逐票算 1.5 票，輪流發言時最後發言。
setting-self_destruct = 自爆
    .about = 發言階段狼人可以公開身分並出局，當天不投票。
setting-witch_self_save = 女巫自救
    .about = 女巫什麼時候可以對自己使用解藥。
value-witch_self_save-first_night = 僅限首夜
value-witch_self_save-never = 不能自救
value-witch_self_save-always = 每晚都可以
setting-wolf_win = 狼人勝利條件
    .about = 狼人要做到什麼才算獲勝。
value-wolf_win-side_or_parity = 屠邊，或狼人不少於好人
value-wolf_win-side = 屠邊
value-wolf_win-all = 屠城
setting-reveal_on_death = 出局亮牌
    .about = 玩家出局時公布身分。
setting-campaign_self_destruct = 警上自爆
    .about = 狼人能不能在競選發言時自爆，以及要爆幾次才吞警徽。
value-campaign_self_destruct-off = 不能自爆
value-campaign_self_destruct-one = 單爆吞警徽
value-campaign_self_destruct-two = 雙爆吞警徽
setting-speech_order = 發言順序
    .about = 白天從誰開始發言。昨夜單死時，可以從死者旁邊開始。
value-speech_order-random = 隨機或警左警右
value-speech_order-from_dead = 死左死右
setting-shuffle_seats = 隨機座位
    .about = 發牌時重新抽座位號碼。
setting-tournament = 比賽規則
    .about = 一次開啟警長、自爆、雙爆吞警徽、死左死右和女巫不能自救。每一項仍然可以單獨調整。不包含屠邊：狼人勝利條件要另外設定。
setting-speech_time = 發言時間
    .about = 每次發言的秒數。
setting-last_words_time = 遺言時間
    .about = 發表遺言的秒數。
setting-shot_time = 開槍時間
    .about = 決定是否開槍的秒數。
setting-stand_time = 上警時間
    .about = 決定是否上警的秒數。
setting-direction_time = 發言方向時間
    .about = 警長決定發言方向的秒數。
setting-badge_time = 移交警徽時間
    .about = 警長移交警徽的秒數。

refused-deck-needs-wolf = 配置裡至少要有一名狼人。
refused-deck-needs-god = 配置裡至少要有一名神職，例如預言家或女巫。
refused-deck-needs-villager = 配置裡至少要有一名村民，或算作平民的角色，例如丘比特。
refused-too-many-wolves = 狼人必須少於好人，但目前是 { $wolves } 名狼人對 { $good } 名好人。
