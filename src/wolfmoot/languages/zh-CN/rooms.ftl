### Written by scripts/simplified.py. Change zh-TW or scripts/simplified.tsv instead.

den-moved = 狼窝从现在起改到这里，请别再到先前的群聊发言。
rooms-both = 💬 你有两个私下说话的地方：狼窝，还有晚上的情侣频道。为了不传错人，请用下面的按钮发言，不要直接在这里打字。
rooms-which = 你有不只一个私下说话的地方，所以这条消息没有转给任何人。请选择要传到哪里。
button-lovers = 对情侣说话
lovers-title = 情侣频道
lovers-empty = { den-empty }
lovers-field = 只有你的情侣看得到
lovers-talk-by = 💘 **{ $seat }：**
lovers-relayed = 💬 晚上想和情侣说话，直接在这里私信我就好。游戏结束前，其他人看不到内容，也不会知道你们在聊。
lovers-computer = 💬 { refused-lover-is-computer }
refused-lover-is-computer = 你的情侣是电脑玩家，不会读私信，也不会回复。
refused-not-in-lovers = 这条消息没有转给任何人。情侣频道只在晚上开放给存活的情侣，面对面玩的时候不开放。
web-room-lovers = 情侣频道
web-to-lovers = 情侣
web-say-lovers = 对情侣说…
web-draft-aside = 现在换到另一个频道发言了。还没发送的消息已先收起来。
