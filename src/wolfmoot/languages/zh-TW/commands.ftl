# Commands, help and records.

## Each command's name, and what it does

command-new = 開桌
    .about = 開一桌新遊戲
command-join = 加入
    .about = 入座，或結束電腦代打
command-leave = 離開
    .about = 離桌；遊戲中則交給電腦代打
command-addbot = 加入電腦
    .about = 加入電腦玩家
command-removebot = 移除電腦
    .about = 移除最後加入的電腦玩家
command-kick = 踢出
    .about = 把玩家請出這一桌
command-deck = 配置
    .about = 查看或自訂角色配置
command-set = 設定
    .about = 查看或修改這一桌的設定
command-lang = 語言
    .about = 設定這個頻道的語言
command-start = 開始
    .about = 發牌並開始遊戲
command-me = 我的身分
    .about = 查看自己的身分和已知資訊，只有你看得到
    .words = 身分, 身份, 我的身份
command-table = 場況
    .about = 查看誰還活著、誰跳了什麼身分、現在輪到誰
    .words = 存活, 存活名單, 存活玩家, 誰還活著, 誰活著, 誰死了, 出局名單, 玩家, 玩家列表, 名單, 座位, 輪到誰, 現況, 局勢, 戰況, 狀態, 房主?, 房主是誰
command-votes = 票型
    .about = 查看每天誰投給誰
    .words = 票數, 投票結果, 投票紀錄, 投票記錄, 誰投誰
command-tell = 快速發言
    .about = 不用打字，按按鈕就能發言
command-next = 跳過
    .about = 跳過目前的發言
command-callvote = 直接投票
    .about = 結束發言，直接投票
command-pause = 暫停
    .about = 暫停遊戲與計時
command-resume = 繼續
    .about = 繼續暫停中的遊戲
command-cancel = 取消
    .about = 取消這一局；不是房主的話，算一票同意取消
command-stats = 戰績
    .about = 查看戰績
command-rank = 排行
    .about = 查看排行榜
    .words = 排行榜, 排名
command-nick = 暱稱
    .about = 設定暱稱
command-forget = 刪除資料
    .about = 刪除你的戰績和發言紀錄
command-help = 說明
    .about = 玩法說明
    .words = 規則, 幫助, 玩法
command-role = 角色
    .about = 查看角色的技能

## Their arguments

option-game = 遊戲
    .about = 狼人殺或一夜狼人
option-count = 人數
    .about = 幾位
option-level = 等級
    .about = 電腦的等級
option-person = 玩家
    .about = 哪一位
option-roles = 角色
    .about = 例如：2狼人、預言家、3村民；或輸入「自動」
option-setting = 項目
    .about = 要修改的設定
option-value = 值
    .about = 新的值
option-language = 語言
    .about = 遊戲使用的語言
option-name = 名字
    .about = 新的暱稱
option-topic = 主題
    .about = 想看的主題
option-role = 角色
    .about = 角色名稱，或「全部」
word-all = 全部
    .words = 所有
word-auto = 自動
word-vote = 投票

## Help

topic-story = 故事背景
    .about = 這個遊戲的故事
topic-howto = 遊戲流程
    .about = 一局怎麼進行
topic-roles = 角色列表
    .about = 各陣營有哪些角色
topic-order = 夜晚順序
    .about = 晚上誰先行動
topic-win = 勝利條件
    .about = 各陣營怎麼贏
topic-tips = 注意事項
    .about = 新手先看這裡
topic-commands = 指令
    .about = 這份指令列表
help-title = 🐺 Wolfmoot 說明
help-heading = { $game }：{ $topic }
help-overview =
    我來當法官，大家都能下場玩。
    輸入 `/werewolf 開桌` 玩狼人殺（6～12 人），或 `/werewolf 開桌 一夜狼人` 玩一夜狼人（3～10 人）。
    大家按「加入」，空位可以用電腦補，再由房主按「開始」。之後只要按按鈕就行了。
    想多了解{ $game }，請按下面的按鈕：
help-command = `/werewolf { $command }` { $about }
help-command-browser = `/{ $command }` { $about }
help-commands-note = 也可以先標記我，再輸入指令。
help-tips =
    • 請允許我私訊你，身分和夜晚行動都會用私訊傳。按**我的身分**也看得到，而且只有你看得到。
    • 不要截圖，也不要貼出私訊內容。用說的才好玩，貼臉、拿場外證據就沒意思了。
    • 出局後除了遺言，請不要在場上發言，直到遊戲結束。
    • 電腦聽得懂「我是預言家」「3號查殺」這類發言。用語音玩的話，可以按**快速發言…**
    • 跟不上進度？按**場況**可以看誰還活著、誰跳了什麼身分，也能查票型。
    • 臨時有事？在**更多…**裡可以交給電腦代打，回來再接手。
help-role = **{ $role }**（{ $team }）
help-team = **{ $team }：**{ $roles }
help-extra-roles = 房主可以另外加入的角色：
help-roles-more = 查看單一角色：`/werewolf 角色 預言家`；查看全部：`/werewolf 角色 全部`
help-wakes = { $number }. { $roles }
help-order-note = 沒放進配置的角色會略過。不管誰先按，都照這個順序結算。

## Records

stats-title = 戰績
stats-none = **{ $name }** 在這裡還沒有戰績。
stats-score = { $games } 場 { $wins } 勝（勝率 { $rate }%）
stats-overall = **{ $name }：**{ $score }
stats-last = 最近一局：{ $played }
stats-played =
    { $date }，{ $game }，{ $role }，{ $won ->
        [yes] 獲勝
       *[no] 落敗
    }
stats-by-game = **各遊戲**
stats-by-team = **各陣營**
stats-by-role = **各角色**
stats-row = • { $name }：{ $score }
rank-title = 排行榜
rank-row = 第 { $place } 名 **{ $name }：**{ $score }
rank-note = 只計算真人玩家過半的對局。
rank-none = 排行榜還是空的。真人玩家過半的對局才會計入。
button-nick = 設定暱稱
nick-ask = 你目前的名字是 **{ $name }**。想改成什麼？請按下按鈕，或直接輸入：`/werewolf 暱稱 小明`
nick-field = 暱稱
nick-set = 之後入座時，你的名字會顯示為 **{ $name }**。
button-forget = 確定刪除
forget-sure = 這會刪除你的戰績、暱稱和發言，並從過去的對局中移除你的名字，而且無法復原。
forget-done = 已經刪除你的所有資料。
