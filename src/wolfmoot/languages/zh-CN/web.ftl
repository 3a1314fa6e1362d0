### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

web-tagline = 天黑请闭眼。这张桌上，有人没睡。
web-name = 你的名字（可不填）
web-play-now = 立刻开玩
web-play-now-about = 你和五位高手级电脑玩家
web-new-table = 开新房间
web-new-table-about = 把链接分享给朋友
web-language = 语言
web-home = 回首页
web-missing = 找不到这个房间
web-missing-about = 请确认链接是否完整。如果这是邀请链接，可能已经关闭或换新了，请向房主要新的网址。你也可以自己开一个房间。
web-outage = Wolfmoot 暂时读不到数据
web-outage-about = 游戏已先停下来等你，进度不会丢失。请稍后刷新。
web-needs-script = 游戏需要 JavaScript，请开启后刷新。
screen-pitch-classic = 狼人每晚出没。轮流发言、找出破绽，趁还来得及把他们放逐。
screen-pitch-one-night = 只有一夜，只投一次票。牌会在夜里被换走，狼人说不定就是你。
screen-players = { $least }～{ $most } 人
screen-guest = 水獭
    .words = 豹猫, 白鹭, 野兔, 山雀, 蓝鹊, 树蛙, 小鹿, 黑熊, 海豚, 飞鼠, 企鹅, 河狸, 喜鹊, 海鸥, 刺猬, 松鼠, 麻雀, 壁虎, 熊猫

web-invite = 邀请朋友
web-link = 房间链接
web-qr = 房间链接的二维码
web-copy-link = 复制链接
web-copied = 已复制链接
web-link-is-local = 这个链接只能在这台电脑上打开。要让同一个网络的手机加入，请加上 --lan 启动 Wolfmoot。
web-join = 加入
web-deck = 配置
web-deck-build = 点角色就加一张，点“−”就少一张。
web-deck-read = 点角色可以看规则。
web-one-fewer = 少一张
web-settings = 设置
web-pace = 节奏
web-house-rules = 规则
web-settings-live = 修改后会立刻保存。
web-settings-read = 只有房主可以修改。

web-table = 游戏桌
web-now = 现在要做什么
web-paused = 已暂停
web-your-turn = 轮到你了
web-tap = 点击一位玩家。
web-tap-and-confirm = 在上方点击目标，再按确定。
web-your-choice = 你的选择：
web-back = 返回
web-got-it = 知道了
web-goal = 胜利条件
web-ballots = 票型
screen-heard-question = 向 { $seat } 提问。
web-speak = 在输入框打字，或直接开口说都可以。
web-speak-typed = 请打字发言，电脑玩家听不到你说话。
web-confirm = 确定
web-not-now = 先不要
web-hold = 按住看身份
web-hold-first = 先按住身份牌看身份。
web-first-game = 第一次玩？看看玩法
web-known = 你知道的事
web-roles = 角色介绍
web-rule = 规则
web-other-roles = 本局没有的角色
web-story = 本局回顾
web-move-again = 重看换牌
web-see-replay = 复盘
web-to-rematch = 前往下一局
web-is-you = 你
web-is-host = 房主
web-is-computer = 电脑玩家
web-is-dead = 已出局
web-is-won = 获胜
web-is-speaking = 发言中
web-is-asked = 考虑中
web-is-answered = 已决定
screen-lobby = 等待开局
screen-ready = 可以开始了。
screen-kick = 请人离开
screen-closed = 房间已关闭
screen-night = 第 { $day } 夜
screen-everyone = 各位

screen-goal-good = 狼人全数出局，**你就获胜**。{ $rule }，你就输了。
screen-goal-wolves = { $rule }，**你就获胜**。狼人全数出局，你就输了。
screen-wolves-need =
    { $rule ->
        [all] 好人全数出局
        [side] 村民或神职任一边全数出局
       *[side_or_parity] 村民或神职任一边全数出局，或狼人不少于好人
    }
    .counted =
        { $rule ->
            [all] 好人全数出局
            [side] 平民或神职任一边全数出局
           *[side_or_parity] 平民或神职任一边全数出局，或狼人不少于好人
        }
screen-gods = **神职**是有技能的好人。本局的神职：{ $roles }。
screen-villagers = 本局算作**平民**的有：{ $roles }。
villager-until-turned = { $role }（变狼之前）
card-first-dealt = 你原本的身份是{ $role }。
screen-goal-village-one-night =
    投票处决任何一只狼人，**你就获胜**。如果玩家中没有狼人，{ $tanner ->
        [yes] 除了皮匠谁都不能死。
       *[no] 谁都不能死。
    }
screen-goal-wolves-one-night = 玩家中有狼人，而且没有狼人死亡，**你就获胜**。
screen-goal-tanner-one-night = 只有自己死亡，**你才获胜**。
screen-goal-last-card = 如果你的牌在夜里被换走，胜负以新的牌为准。

web-claims = 自称：
web-reported = 玩家报的查验：
web-report-wolf = 查杀
web-report-good = 金水
web-report-says = 号说
web-report-clears = { web-report-says }
web-unproven = 这些只是发言，不一定是真的。
web-mark = 你的标记（别人看不到）
web-mark-wolf = 狼人
web-mark-good = 好人
web-mark-unsure = 待观察
web-is-marked = 你的标记：
web-no-record = 还没有发言或投票记录。

screen-hint-host = 你是房主。分享链接或加入电脑玩家，人到齐就开始吧。
screen-hint-seated = 你已入座，等房主开始游戏。
screen-hint-join = 还有空位，加入吧！
screen-hint-full = 房间已满，你可以留下来观战。
screen-hint-scan = 扫描二维码就能入座。
screen-hint-onlooker = 观战中，下一局就能加入。身份会在游戏结束时揭晓。
screen-hint-shared = 这个画面只显示公开信息。
screen-hint-night = 目前没有你的行动。可以按住身份牌看看已知的事，等待天亮。
screen-hint-listen = 仔细听，轮到你时会提醒你。
screen-hint-wait = 等待其他玩家。
screen-hint-act = 轮到你了。
screen-hint-dead = 你已出局，但阵营获胜你也算赢。可以继续观战，和其他出局的玩家聊天。
screen-hint-away = 电脑玩家正在帮你代打。
screen-hint-paused = 游戏已暂停，计时也停止了。
screen-hint-won = 你赢了！
screen-hint-lost = 这局你输了。
screen-hint-over = 游戏结束。留在这一页，就能加入下一局。
screen-hint-closed = 这个房间已关闭，可以回首页再开一间。

screen-together = 改成面对面玩
screen-apart = 改成线上玩
screen-nightfall = 🌙 **第 { $night } 夜，天黑了。**请大家拿起手机、遮好屏幕，照画面指示操作到天亮。
web-room-night = 请大家只看自己的手机。按住按钮看指示，每次询问都要回答。
web-room-dawn = 天亮了。请按住身份牌看看昨晚得知的事，再放下手机。
web-hold-to-read = 按住看指示
web-step-read = 遮好屏幕，按住下方的按钮看指示。
web-step-answer = 照指示点击，再按确定。
web-step-chosen = 可以按住检查选择，或直接按确定。
web-step-too-brief = 要一直按着按钮，才看得到指示。
web-step-check = 请再按住一次，看看回答有没有成立。
web-step-checked = 如果指示要你选，就点击后按确定。手机先别放下。
web-step-again = 请再按住看一次。夜里随时可能有新的问题。
web-taken = 回答已成立：
web-nothing-sent = 刚才的操作没有任何影响。
web-not-allowed = 不能选这个：
web-needs-letter = 这题不能只点玩家，要先点字母。
web-incomplete = 你还没有选完。
web-not-received = 回答太晚，或是没有送达。
web-choose-again = 请重新选择。
web-time-left = 剩余时间：
web-decoy-rest = 目前没有别的事要做。
web-room-advice = 请在电视或笔记本电脑上开启共享屏幕，再按“{ web-narrate }”，就会有语音主持。
web-read-again = 问题换了。请放开，再按住一次。
web-not-taken = 刚才的回答没有成立。
web-then-seat = 再点一位玩家
web-no-choice = 还没选
web-decoy = 现在没有你的行动。请假装操作一下，别人才看不出来。
web-decoy-seat = 随便点一位玩家，再按确定。
web-decoy-two = 随便点两位玩家，再按确定。
web-decoy-centre = 点一两张中央牌，再按确定。
web-decoy-a = 点 A，再按确定。
web-decoy-b = 点 B 和任何一位玩家，再按确定。
web-decoy-pass = 点“跳过”，再按确定。
web-pass = 跳过
web-use-power = 悄悄发动技能…
web-shared-screen = 开启共享屏幕
web-narrate = 语音旁白

web-talk = 对话
web-feed = 对话与游戏记录
web-latest = 看最新发言
web-draft-kept = 现在是对全场发言。还没发送的私聊消息已先收起来。
web-message = 你的消息
web-send = 发送
web-tell = 快速发言
web-rooms = 说给谁听
web-room-table = 全场
web-room-den = 狼窝
web-room-dead = 死者频道
web-to-table = { web-room-table }
web-to-den = { web-room-den }
web-to-dead = 亡者
web-room-private = 只有你看得到
web-say-table = 对全场说…
web-say-den = 对狼队友说…
web-say-dead = 和出局的玩家聊聊…
web-say-night = 天黑请闭眼
web-say-nothing = 现在不能发言
web-understood = 理解为：

web-menu = 菜单
web-sound = 轮到你时的提示音
web-how-to = 游戏玩法
web-close = 关闭
web-notice = 主持人的话
web-stats = 我的战绩
web-reconnecting = 连接中断，正在重新连接…
web-not-sent = 刚才的操作可能没有送达，请在连接恢复后确认。
web-blocked = 连不上房间。可能是 VPN、专用代理或这个网络挡住了 WebSocket。请先关闭，或换个网络、浏览器试试。
web-too-old = 这个浏览器太旧，无法运行 Wolfmoot。需要 Safari 15.4、Chrome 105 或 Firefox 121 以上的版本。
web-may-sleep = 这个浏览器无法让屏幕保持开启。游戏时请把自动锁定的时间调长。
web-back-to-table = 回到房间
refused-too-fast = 操作太快了，每秒最多 10 次。
refused-bad-frame = 这不是本协议的动作，请参阅 docs/protocol.md。
refused-shared-screen = 共享屏幕只能观看，请用自己的设备操作。
