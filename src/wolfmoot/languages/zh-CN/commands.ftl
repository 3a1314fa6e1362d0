### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

command-new = 开桌
    .about = 开一桌新游戏
command-join = 加入
    .about = 入座，或结束电脑代打
command-leave = 离开
    .about = 离桌；游戏中则交给电脑代打
command-addbot = 加入电脑
    .about = 加入电脑玩家
command-removebot = 移除电脑
    .about = 移除最后加入的电脑玩家
command-kick = 踢出
    .about = 把玩家请出这一桌
command-deck = 配置
    .about = 查看或自定义角色配置
command-set = 设置
    .about = 查看或修改这一桌的设置
command-lang = 语言
    .about = 设置这个频道的语言
command-start = 开始
    .about = 发牌并开始游戏
command-me = 我的身份
    .about = 查看自己的身份和已知信息，只有你看得到
    .words = 身份
command-table = 局势
    .about = 查看谁还活着、谁跳了什么身份、现在轮到谁
    .words = 存活, 存活名单, 存活玩家, 谁还活着, 谁活着, 谁死了, 出局名单, 玩家, 玩家列表, 名单, 座位, 轮到谁, 现况, 战况, 状态, 房主?, 房主是谁
command-votes = 票型
    .about = 查看每天谁投给谁
    .words = 票数, 投票结果, 投票记录, 谁投谁
command-tell = 快速发言
    .about = 不用打字，按按钮就能发言
command-next = 跳过
    .about = 跳过目前的发言
command-callvote = 直接投票
    .about = 结束发言，直接投票
command-pause = 暂停
    .about = 暂停游戏与计时
command-resume = 继续
    .about = 继续暂停中的游戏
command-cancel = 取消
    .about = 取消这一局；不是房主的话，算一票同意取消
command-stats = 战绩
    .about = 查看战绩
command-rank = 排行
    .about = 查看排行榜
    .words = 排行榜, 排名
command-nick = 昵称
    .about = 设置昵称
command-forget = 删除数据
    .about = 删除你的战绩和发言记录
command-help = 说明
    .about = 玩法说明
    .words = 规则, 帮助, 玩法
command-role = 角色
    .about = 查看角色的技能

option-game = 游戏
    .about = 狼人杀或一夜狼人
option-count = 人数
    .about = 几位
option-level = 等级
    .about = 电脑的等级
option-person = 玩家
    .about = 哪一位
option-roles = 角色
    .about = 例如：2狼人、预言家、3村民；或输入“自动”
option-setting = 项目
    .about = 要修改的设置
option-value = 值
    .about = 新的值
option-language = 语言
    .about = 游戏使用的语言
option-name = 名字
    .about = 新的昵称
option-topic = 主题
    .about = 想看的主题
option-role = 角色
    .about = 角色名称，或“全部”
word-all = 全部
    .words = 所有
word-auto = 自动
word-vote = 投票

topic-story = 故事背景
    .about = 这个游戏的故事
topic-howto = 游戏流程
    .about = 一局怎么进行
topic-roles = 角色列表
    .about = 各阵营有哪些角色
topic-order = 夜晚顺序
    .about = 晚上谁先行动
topic-win = 胜利条件
    .about = 各阵营怎么赢
topic-tips = 注意事项
    .about = 新手先看这里
topic-commands = 命令
    .about = 这份命令列表
help-title = 🐺 Wolfmoot 说明
help-heading = { $game }：{ $topic }
help-overview =
    我来当法官，大家都能下场玩。
    输入 `/werewolf 开桌` 玩狼人杀（6～12 人），或 `/werewolf 开桌 一夜狼人` 玩一夜狼人（3～10 人）。
    大家按“加入”，空位可以用电脑补，再由房主按“开始”。之后只要按按钮就行了。
    想多了解{ $game }，请按下面的按钮：
help-command = `/werewolf { $command }` { $about }
help-command-browser = `/{ $command }` { $about }
help-commands-note = 也可以先 @ 我，再输入命令。
help-tips =
    • 请允许我私信你，身份和夜晚行动都会通过私信发送。按**我的身份**也看得到，而且只有你看得到。
    • 不要截图，也不要贴出私信内容。用说的才好玩，贴脸、拿场外证据就没意思了。
    • 出局后除了遗言，请不要在场上发言，直到游戏结束。
    • 电脑听得懂“我是预言家”“3号查杀”这类发言。用语音玩的话，可以按**快速发言…**
    • 跟不上进度？按**局势**可以看谁还活着、谁跳了什么身份，也能查票型。
    • 临时有事？在**更多…**里可以交给电脑代打，回来再接手。
help-role = **{ $role }**（{ $team }）
help-team = **{ $team }：**{ $roles }
help-extra-roles = 房主可以另外加入的角色：
help-roles-more = 查看单一角色：`/werewolf 角色 预言家`；查看全部：`/werewolf 角色 全部`
help-wakes = { $number }. { $roles }
help-order-note = 没放进配置的角色会略过。不管谁先按，都照这个顺序结算。

stats-title = 战绩
stats-none = **{ $name }** 在这里还没有战绩。
stats-score = { $games } 场 { $wins } 胜（胜率 { $rate }%）
stats-overall = **{ $name }：**{ $score }
stats-last = 最近一局：{ $played }
stats-played =
    { $date }，{ $game }，{ $role }，{ $won ->
        [yes] 获胜
       *[no] 落败
    }
stats-by-game = **各游戏**
stats-by-team = **各阵营**
stats-by-role = **各角色**
stats-row = • { $name }：{ $score }
rank-title = 排行榜
rank-row = 第 { $place } 名 **{ $name }：**{ $score }
rank-note = 只计算真人玩家过半的对局。
rank-none = 排行榜还是空的。真人玩家过半的对局才会计入。
button-nick = 设置昵称
nick-ask = 你目前的名字是 **{ $name }**。想改成什么？请按下按钮，或直接输入：`/werewolf 昵称 小明`
nick-field = 昵称
nick-set = 之后入座时，你的名字会显示为 **{ $name }**。
button-forget = 确定删除
forget-sure = 这会删除你的战绩、昵称和发言，并从过去的对局中移除你的名字，而且无法复原。
forget-done = 已经删除你的所有数据。
