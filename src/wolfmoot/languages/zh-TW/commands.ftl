# Commands, help and records.

## Each command's name, and what it does

command-new = 開桌
    .about = 開一桌新遊戲
command-join = 加入
    .about = 入座，或從電腦手上接回座位
command-leave = 離開
    .about = 離開，或在遊戲中交給電腦代打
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
    .about = 私下查看你的身分與已知情報
command-tell = 快速發言
    .about = 不用打字，用選的發言
command-next = 跳過
    .about = 跳過目前的發言
command-callvote = 直接投票
    .about = 結束發言，直接投票
command-pause = 暫停
    .about = 暫停遊戲與計時
command-resume = 繼續
    .about = 繼續暫停中的遊戲
command-cancel = 取消
    .about = 取消遊戲，或投票取消
command-stats = 戰績
    .about = 查看戰績
command-rank = 排行
    .about = 查看排行榜
command-nick = 暱稱
    .about = 設定暱稱
command-forget = 刪除資料
    .about = 刪除你的戰績與發言
command-help = 說明
    .about = 玩法說明
    .words = 規則, 幫助
command-role = 角色
    .about = 查看角色的能力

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
    .about = 英文、繁體中文或韓文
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
topic-howto = 遊戲流程
topic-roles = 角色列表
topic-order = 夜晚順序
topic-win = 勝利條件
topic-tips = 注意事項
topic-commands = 指令
help-title = 🐺 Wolfmoot 說明
help-heading = { $game }：{ $topic }
help-overview =
    我來當法官，大家都能下場玩。
    `/werewolf new` 開一桌狼人殺（6～12 人）；`/werewolf new one-night` 開一桌一夜狼人（3～10 人）。
    大家按「加入」，空位可以用電腦補，再由房主按「開始」。之後只要按按鈕就行了。
    進一步了解{ $game }：
help-command = `/werewolf { $command }` { $about }
help-korean-forms = 也可以直接在頻道輸入韓文指令：{ $forms }
help-tips =
    • 請開啟私訊，身分和夜晚行動都會傳到那裡。按**我的身分**也看得到，而且只有你看得到。
    • 不要截圖，也不要貼出私訊內容。用說的才好玩，拿證據就沒意思了。
    • 出局的玩家除了遺言之外，請安靜到遊戲結束。
    • 電腦聽得懂「我是預言家」「3號查殺」這類發言。用語音玩的話，可以按**快速發言…**
    • 臨時有事？在**更多…**裡可以交給電腦代打，回來再接手。
help-role = **{ $role }**（{ $team }）
help-team = **{ $team }：**{ $roles }
help-extra-roles = 房主可以另外加入的角色：
help-roles-more = 查看單一角色：`/werewolf role 預言家`；查看全部：`/werewolf role 全部`
help-wakes = { $number }. { $roles }
help-order-note = 沒放進配置的角色會略過。不管誰先回答，結果都照這個順序計算。

## Records

stats-title = 戰績
stats-none = **{ $name }** 還沒有在這裡玩完任何一局。
stats-score = { $games } 場 { $wins } 勝（勝率 { $rate }%）
stats-overall = **{ $name }：**{ $score }
stats-last = 最近一局：{ $played }
stats-played =
    { $date }，{ $game }，{ $role }，{ $won ->
        [yes] 獲勝
       *[no] 落敗
    }
stats-by-game = **依遊戲**
stats-by-team = **依陣營**
stats-by-role = **依角色**
stats-row = • { $name }：{ $score }
rank-title = 排行榜
rank-row = 第 { $place } 名 **{ $name }：**{ $score }
rank-note = 只計算真人玩家過半的對局。
rank-none = 排行榜還是空的。真人玩家過半的對局才會計入。
button-nick = 設定暱稱
nick-ask = 你目前的名字是 **{ $name }**。想改成什麼？請按下按鈕，或直接輸入：`/werewolf nick 小明`
nick-field = 暱稱
nick-set = 之後加入的遊戲，你的名字都會是 **{ $name }**。
button-forget = 確定刪除
forget-sure = 這會刪除你的戰績、暱稱和發言，並從過去的對局中移除你的名字，而且無法復原。
forget-done = 已經刪除你的所有資料。
